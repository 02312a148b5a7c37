// Takes pictures of dist/. Run it without arguments for its usage.
import { parseArgs } from 'node:util';
import { launchChromium } from './chromium.mjs';
import { serveSite } from './server.mjs';
import { appStarted, freshPage } from './visit.mjs';

const USAGE = `node web/tests/support/screenshot.mjs ADDRESS OUT.png [ADDRESS OUT.png ...] [options]
  ADDRESS           '#view=yaw' or 'embed.html#view=yaw'
  --size 360x740    the window; the picture shows the whole page
  --scale 2         the pixel ratio
  --dark
  --locale ja
  --click SELECTOR  a Playwright selector, such as 'text=Share'; may be repeated
  --wait 500        milliseconds before the picture`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '1280x800' },
    scale: { type: 'string', default: '1' },
    dark: { type: 'boolean' },
    locale: { type: 'string', default: 'en-US' },
    click: { type: 'string', multiple: true, default: [] },
    wait: { type: 'string', default: '500' },
  },
});
if (positionals.length === 0 || positionals.length % 2 === 1) {
  console.error(USAGE);
  process.exit(2);
}

const [width, height] = values.size.split('x').map(Number);
const [site, browser] = await Promise.all([serveSite(), launchChromium()]);
try {
  for (let at = 0; at < positionals.length; at += 2) {
    const { page, errors } = await freshPage(browser, {
      viewport: { width, height },
      deviceScaleFactor: Number(values.scale),
      theme: values.dark ? 'dark' : 'light',
      locale: values.locale,
    });
    try {
      await page.goto(site.url + positionals[at]);
      await appStarted(page);
      for (const selector of values.click) await page.locator(selector).first().click();
      await page.waitForTimeout(Number(values.wait));
      await page.screenshot({ path: positionals[at + 1], fullPage: true });
    } finally {
      for (const error of errors) console.error(error);
      await page.context().close();
    }
  }
} finally {
  site.close();
  await browser.close();
}
