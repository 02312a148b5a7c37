import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, field } from './support/fields.mjs';
import { DESKTOP, PHONE, assertAccessible, open } from './support/site.mjs';
import { STILL } from './support/sneak.mjs';

const TABS = ['why', 'edit', 'compare', 'map', 'data'];
const VIEWS = ['mouse', 'yaw', 'sneak', 'lineup'];

async function check(page, what) {
  await assertAccessible(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${what} is too wide`);
}

for (const [size, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  for (const [theme, locale] of [
    ['light', 'en'],
    ['dark', 'en'],
    ['light', 'ja'],
    ['dark', 'ja'],
  ]) {
    test(`no axe violation on a ${size}, ${theme}, in ${locale}`, async (t) => {
      const page = await open(t, '#view=yaw', { ...STILL, viewport, theme, locale });
      const links = [...VIEWS.map((view) => `view=${view}`), ...TABS.map((tab) => `story=shift-glitch&tab=${tab}`)];
      for (const link of links) {
        await page.evaluate((link) => (location.hash = link), link);
        await page.waitForFunction(() => location.hash.startsWith('#v=1'));
        await check(page, link);
      }
      await page.locator('header .opener').click();
      await check(page, 'the release picker');
      await page.keyboard.press('Escape');
      await page.locator('.settings > .primary').click();
      await page.locator('dialog[open] .joined button').last().click();
      await check(page, 'Share');
    });
  }
}

test('a tab at the foot of the screen scrolls its panel into sight', async (t) => {
  const page = await open(t, '#view=mouse', { viewport: PHONE, touch: true });
  await button(page, 'Turns').evaluate((tab) => tab.scrollIntoView({ block: 'end' }));
  await button(page, 'Turns').tap();
  const angle = await field(page, 'Angle').elementHandle();
  await page.waitForFunction((angle) => angle.getBoundingClientRect().bottom < innerHeight - 100, angle);
});
