import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { button, field, linked, shows } from './support/fields.mjs';
import { open, siteUrl } from './support/site.mjs';
import { STILL, answer } from './support/sneak.mjs';

const goTo = (page, fragment) => page.evaluate((fragment) => (location.hash = fragment), fragment);

test('the address holds the settings without flooding the history, and its copy opens in a fresh profile', async (t) => {
  const page = await open(t);
  const entries = await page.evaluate(() => history.length);
  for (const percent of ['10', '20', '70']) {
    await field(page, 'Sensitivity').fill(percent);
    await linked(page, `s=${percent / 200}`);
  }
  assert.equal(await page.evaluate(() => history.length), entries);
  await button(page, 'Share').click();
  await button(page, 'Copy link').click();
  await shows(page, 'Copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${siteUrl}#v=1&view=mouse&version=1.8.9&s=0.35`);
  assert.equal(await answer(await open(t, link)), await answer(page));
});

test('editing the fragment changes the view, and a damaged one leaves it', async (t) => {
  const page = await open(t, '', STILL);
  await goTo(page, 'story=vine');
  await shows(page, 'Hangs still');
  await goTo(page, 'story=vine&pos=1,NaN,<img src=x>');
  await shows(page, 'This link could not be opened. pos: This must be a finite number');
  await shows(page, 'Hangs still');
  await goTo(page, 'story=let-go&<b>x</b>=1');
  await shows(page, 'The link’s “<b>x</b>” is not a known setting');
  await shows(page, 'leaves the edge without sneaking');
  await goTo(page, 'v=2');
  await shows(page, 'from a newer SneakSense');
});

test('a link that arrives while an edit waits to be written is not overwritten', async (t) => {
  for (const [link, shown] of [
    ['story=vine', 'Hangs still'],
    ['story=vine&pos=1', 'This link could not be opened'],
  ]) {
    const page = await open(t, '#view=mouse', STILL);
    await linked(page, 'v=1');
    await page.evaluate(() => {
      window.waiting = [];
      window.setTimeout = (task) => -window.waiting.push(task);
    });
    await field(page, 'Sensitivity').fill('70');
    await page.waitForFunction(() => window.waiting.length > 0);
    // The write falls due after the address has changed, and before the browser says so.
    await page.evaluate((link) => {
      location.hash = link;
      window.waiting.at(-1)();
    }, link);
    await shows(page, shown);
    assert.equal(await page.evaluate(() => location.hash), `#${link}`);
  }
});

test('the language comes from the link, else from the browser', async (t) => {
  const page = await open(t, '#story=vine', { ...STILL, locale: 'ja-JP' });
  await shows(page, 'つかまって止まります');
  assert.equal(await page.locator('html').getAttribute('lang'), 'ja');
  await page.getByRole('combobox', { name: '言語' }).selectOption('EN');
  await linked(page, 'lang=en');
  await shows(await open(t, page.url(), { locale: 'ja-JP' }), 'Hangs still');
});

test('Share gives wikitext and HTML, with a preview', async (t) => {
  const page = await open(t, '#story=shift-glitch&lang=en', STILL);
  await button(page, 'Share').click();
  const fragment = 'v=1&view=sneak&version=1.8.9&story=shift-glitch&lang=en';
  assert.equal(await field(page, 'Wikitext').inputValue(), `{{SneakSense|state=${fragment}}}`);
  await shows(page.frameLocator('iframe'), 'Falls by the shift glitch');
  await page.waitForFunction(() => {
    const frame = document.querySelector('iframe');
    return Math.abs(frame.contentDocument.querySelector('main').offsetHeight - frame.clientHeight) <= 1;
  });
  await button(page, 'Web page').click();
  assert.ok(
    (await field(page, 'HTML').inputValue()).includes(`${siteUrl}embed.html#${fragment.replaceAll('&', '&amp;')}"`)
  );
  await page.keyboard.press('Escape');
  await page.locator('iframe').waitFor({ state: 'detached' });
});

test('for wikis without scripts, each view gives a table, and a chart its SVG', async (t) => {
  for (const [view, cell] of [
    ['sneak', '| 24 ||'],
    ['lineup', '0.5003773'],
    ['yaw', '|-'],
    ['mouse', '0.3946504'],
  ]) {
    const page = await open(t, `#view=${view}`, STILL);
    await button(page, 'Share').click();
    await button(page, 'No scripts').click();
    const table = await field(page, 'The table as wikitext').inputValue();
    assert.ok(table.startsWith('{| class="wikitable"') && table.includes(cell), table);
    if (view !== 'mouse') continue;
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save the chart as SVG').click(),
    ]);
    assert.match(await readFile(await download.path(), 'utf8'), /^<svg[^]*<polyline/);
  }
});

test('past the stated length, Share offers the scene file and cuts nothing', async (t) => {
  const keys = Array.from({ length: 400 }, (_, turn) => `w.sneak:${turn}`).join('/');
  const page = await open(t, `#keys=${keys}`, STILL);
  await button(page, 'Share').click();
  await shows(page, 'Past 2,000');
  assert.ok((await field(page, 'Link').inputValue()).endsWith(keys));
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save scene file').click()]);
  assert.equal(JSON.parse(await readFile(await download.path(), 'utf8')).inputs.length, 400);
});
