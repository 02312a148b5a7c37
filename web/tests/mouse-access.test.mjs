// Every tab of the Mouse and Yaw views: accessible, whole on a phone, and steady at the ends of each range.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, assertAccessible, open } from './support/site.mjs';

async function eachTab(page, check) {
  for (const tab of await page.locator('.tabs button').all()) {
    await tab.click();
    await check();
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
}

for (const options of [
  { viewport: DESKTOP, theme: 'light', locale: 'en' },
  { viewport: PHONE, theme: 'dark', locale: 'ja' },
]) {
  test(`no violation at ${options.viewport.width} px, ${options.theme}, ${options.locale}`, async (t) => {
    for (const link of ['#view=mouse&s=1.2350601&wish=45&spyglass=1', '#view=yaw&yaw=135.0055']) {
      const page = await open(t, link, options);
      await eachTab(page, () => assertAccessible(page));
    }
  });
}

test('a speedrunner’s exact values show every column, at each width', async (t) => {
  for (const width of [360, 768, 1000, 1280]) {
    const page = await open(t, '#view=mouse&version=1.16.1&s=0.02291165&tab=turns', {
      viewport: { width, height: 800 },
    });
    const hidden = (tables) => tables.map((table) => table.scrollWidth - table.clientWidth);
    assert.deepEqual(await page.locator('.table').evaluateAll(hidden), [0, 0], `at ${width} px`);
  }
});

test('extreme values print no NaN and fit a phone', async (t) => {
  for (const keys of [
    's=-0.3333333&yaw=0&angle=0',
    's=1e12&yaw=3.4028235e38&wish=1e35&dpi=1&log=1',
    's=-1e12&yaw=-1e-45&wish=-1e-300&angle=-1000000&version=1.17',
    's=-0.33333334&yaw=-0&dpi=10000000&version=1.16.1',
    's=256&yaw=-1e20&version=1.19',
  ]) {
    for (const view of ['mouse', 'yaw']) {
      const page = await open(t, `#view=${view}&${keys}`, { viewport: PHONE });
      await eachTab(page, async () =>
        assert.doesNotMatch(await page.locator('main').innerText(), /NaN|\binf\b|18,446/)
      );
    }
  }
});
