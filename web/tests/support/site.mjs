// What a browser test imports.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { launchChromium } from './chromium.mjs';
import { serveSite } from './server.mjs';
import { appStarted, freshPage } from './visit.mjs';

export { assertAccessible } from './axe.mjs';
export { DESKTOP, PHONE, appStarted } from './visit.mjs';

const browser = await launchChromium();
const site = await serveSite();
after(() => {
  site.close();
  return browser.close();
});

/** Where `dist/` is served, ending in a slash. */
export const siteUrl = site.url;

/**
 * A blank page in a fresh profile that closes with the test `t`.
 * The test fails on any console error that does not match `options.allowErrors`.
 */
export async function blank(t, { allowErrors, ...options } = {}) {
  const { page, errors } = await freshPage(browser, options);
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(
      errors.filter((error) => !allowErrors?.test(error)),
      []
    );
  });
  return page;
}

/** Opens `#view=yaw`, `embed.html#view=yaw` or a whole address, as `blank` does, and waits for the app. */
export async function open(t, address = '', options = {}) {
  const page = await blank(t, options);
  await page.goto(new URL(address, siteUrl).href);
  await appStarted(page);
  return page;
}
