import assert from 'node:assert/strict';
import axe from 'axe-core';

/** Fails with the list of axe-core's violations in a page or frame. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], iframes: false }));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)
  );
  assert.deepEqual(found, []);
}
