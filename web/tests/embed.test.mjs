// embed.html in a plain iframe on another origin, from a host that sends no CORS header.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { listen } from './support/server.mjs';
import { DESKTOP, PHONE, appStarted, assertAccessible, blank, open, siteUrl } from './support/site.mjs';

const VIEWS = ['mouse', 'yaw', 'sneak', 'lineup'];

/** The snippet and the sizing script of docs/embedding.md, in a long article. */
const article = (fragment) => `<!doctype html><link rel="icon" href="data:,">
<iframe src="${siteUrl}embed.html#${fragment}" title="SneakSense" loading="lazy" allow="clipboard-write"
  sandbox="allow-scripts allow-same-origin allow-downloads allow-popups allow-popups-to-escape-sandbox"
  style="width:100%;height:100px;border:0"></iframe>
<div style="height:5000px"></div>
<script>
  addEventListener('message', ({ source, data }) => {
    const frame = [...document.querySelectorAll('iframe')].find((frame) => frame.contentWindow === source);
    if (frame && data.sneaksense === 'height') frame.style.height = Math.min(data.height, 2000) + 'px';
  });
</script>`;

const host = await listen((request, response) => {
  response.writeHead(200, { 'content-type': 'text/html' }).end(article(request.url.slice(2)));
});
after(host.close);

async function embedded(t, fragment, options) {
  const page = await blank(t, options);
  await page.goto(`${host.origin}/?${fragment}`);
  const frame = await (await page.locator('iframe').elementHandle()).contentFrame();
  await frame.locator('canvas').first().waitFor();
  return { page, frame };
}

for (const view of VIEWS) {
  test(`the ${view} widget sizes its frame and leaves the wheel to the article`, async (t) => {
    const { page, frame } = await embedded(t, `view=${view}`);
    await frame.waitForFunction(() => innerHeight > 200 && document.documentElement.scrollHeight === innerHeight);
    await frame.locator('canvas').first().hover();
    await page.mouse.wheel(0, 300);
    await page.waitForFunction(() => scrollY >= 300);
  });

  test(`the ${view} widget is accessible and whole in each theme, language and size`, async (t) => {
    for (const [theme, locale, viewport] of [
      ['light', 'en', DESKTOP],
      ['dark', 'ja', PHONE],
    ]) {
      const page = await open(t, `embed.html#view=${view}`, { theme, locale, viewport, reducedMotion: 'reduce' });
      await page.locator('canvas').first().waitFor();
      assert.equal(await page.locator('html').getAttribute('lang'), locale);
      assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await assertAccessible(page);
    }
  });
}

test('the link opens the full page with the same settings', async (t) => {
  const { page, frame } = await embedded(t, 'view=yaw&version=1.16.5&yaw=5898195');
  const [opened] = await Promise.all([page.waitForEvent('popup'), frame.locator(`a[href^="${siteUrl}#"]`).click()]);
  await opened.waitForLoadState();
  await appStarted(opened);
  const settings = new URLSearchParams(new URL(opened.url()).hash.slice(1));
  assert.deepEqual([settings.get('view'), settings.get('version'), settings.get('yaw')], ['yaw', '1.16.5', '5898195']);
});

test('a link gets a module that can show it, however it names its view', async (t) => {
  const links = {
    '': 'mouse',
    'story=shift-glitch': 'sneak',
    'view=Line-up': 'lineup',
    'view=sneak&amp;VIEW=yaw': 'yaw',
  };
  for (const [link, view] of Object.entries(links)) {
    const page = await open(t, `embed.html#${link}`);
    await page.locator('canvas').first().waitFor();
    assert.equal(await page.locator(`a[href*="view=${view}"]`).count(), 1, link);
  }
});

test('a new fragment replaces the widget', async (t) => {
  const page = await open(t, 'embed.html#view=sneak');
  await page.evaluate(() => (location.hash = 'view=yaw&lang=ja'));
  await page.locator('html[lang=ja] a[href*="view=yaw"]').waitFor();
  assert.equal(await page.locator('a[href*="view=sneak"]').count(), 0);
});

test('a playing widget rests off screen and resumes on it', async (t) => {
  const { page, frame } = await embedded(t, 'view=sneak');
  await frame.evaluate(() => {
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (draw) => {
      window.lastRequest = performance.now();
      return request(draw);
    };
  });
  const polling = { polling: 100 };
  const playing = () => frame.waitForFunction(() => performance.now() - window.lastRequest < 100, null, polling);
  await playing();
  await page.evaluate(() => scrollTo(0, 3000));
  await frame.waitForFunction(() => performance.now() - window.lastRequest > 1500, null, polling);
  await page.evaluate(() => scrollTo(0, 0));
  await playing();
});
