import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { button, field, linked, row, shows } from './support/fields.mjs';
import { PHONE, open } from './support/site.mjs';
import { STILL, above, answer, beside, dragFingers, sceneOf, textsOf, tick, watchTexts } from './support/sneak.mjs';

const reaches = (page, least) =>
  page.waitForFunction((least) => document.querySelector('input[type=range]').valueAsNumber >= least, least);

test('the view plays by itself, loops, and rests when paused', async (t) => {
  const page = await open(t, '#story=straight');
  await reaches(page, 26);
  await page.waitForFunction(() => document.querySelector('input[type=range]').valueAsNumber < 20);
  await button(page, 'Pause').click();
  await page.getByRole('slider', { name: 'Tick' }).fill('7');
  await button(page, 'Next tick').click();
  await button(page, 'Next tick').click();
  await button(page, 'Previous tick').click();
  await shows(page, 'Tick 8 of 26');
  await watchTexts(page);
  await page.waitForTimeout(300);
  assert.equal(await page.evaluate(() => window.paints), undefined);
});

test('under reduced motion a story stands still at its key tick', async (t) => {
  const page = await open(t, '#story=shift-glitch', STILL);
  await page.waitForTimeout(300);
  assert.equal(await tick(page), 13);
});

test('a caption and its answer follow the release', async (t) => {
  const page = await open(t, '#view=sneak', STILL);
  assert.match(await answer(page), /^Held at the edge from tick 24/);
  await page.getByRole('combobox', { name: 'Story' }).selectOption('A drop of 0.625');
  await shows(page, 'looks 1 down');
  assert.match(await answer(page), /^Goes over the edge in tick 14/);
  await button(page, 'Release 1.8.9 traced').click();
  await field(page, 'Any release by name').fill('1.11');
  await shows(page, '1.11 has no traces');
  await page.keyboard.press('Enter');
  await shows(page, 'looks 0.6 down');
  assert.equal(await answer(page), 'Held at the edge from tick 14, 0.0065 from falling.');
  await linked(page, 'version=1.11&story=drop-limit');
});

test('what a release lacks is named, and switching back loses nothing', async (t) => {
  const page = await open(t, '#version=1.19&blocks=blue_ice:-9,63,-9:9,63,9&swiftSneak=3', STILL);
  const before = await answer(page);
  const choose = async (group) => {
    await page.getByRole('button', { name: /^Release/ }).click();
    await button(page, group).click();
  };
  await choose('1.8–1.8.9');
  await shows(page, '1.8.9 has no blue ice');
  await shows(page, '1.8.9 has no Swift Sneak');
  assert.notEqual(await answer(page), before);
  await choose('1.19–1.19.3');
  assert.equal(await answer(page), before);
});

test('zoom reaches from the whole scene to a ten-thousandth of a block', async (t) => {
  const page = await open(t, '#story=kept-velocity', STILL);
  await watchTexts(page);
  await button(page, 'Zoom to the edge').click();
  assert.ok((await textsOf(beside(page))).includes('0.0065'));
  for (let times = 0; times < 9; times++) await above(page).press('+');
  assert.ok(parseFloat((await textsOf(above(page))).find((text) => text.endsWith('blocks'))) <= 1e-4);
  await button(page, 'Show the whole picture').click();
  assert.ok((await textsOf(above(page))).includes('1 block'));
});

test('one finger scrolls the page past a picture, and two zoom it', async (t) => {
  const page = await open(t, '#story=kept-velocity&tab=data', { ...STILL, viewport: PHONE, touch: true });
  await watchTexts(page);
  const { x, y } = await above(page).boundingBox();
  const point = (across, down) => [x + across, y + down];
  await dragFingers(page, [point(60, 120), point(10, 120)], [point(90, 120), point(300, 120)]);
  assert.ok(!(await textsOf(above(page))).includes('1 block'));
  await dragFingers(page, [point(20, 190), point(20, 70)]);
  await page.waitForFunction(() => scrollY > 0);
});

test('Why walks through the three loops and the collisions', async (t) => {
  const link = '#blocks=stone:-2,63,-2:3,63,0/-2,63,-2:0,63,3&pos=1.1,64,1.1&facing=-45&keys=w.sneak*16&tab=why';
  const page = await open(t, link, STILL);
  await watchTexts(page);
  const steps = await page.locator('.why-steps li').allInnerTexts();
  const order = ['X loop', 'Z loop', 'Joint loop', 'Collide Y'].map((name) =>
    steps.findIndex((step) => step.startsWith(name))
  );
  assert.ok(order[0] > 0 && order.every((place, at) => at === 0 || place > order[at - 1]), steps.join('\n'));
  await page
    .getByRole('button', { name: /Joint loop.*void/ })
    .first()
    .click();
  assert.ok((await textsOf(above(page))).includes('✕ void'));
});

test('Why says when it is safe to let go', async (t) => {
  const page = await open(t, '#story=kept-velocity&keys=w.sneak*30/sneak*10&tab=why', STILL);
  await shows(page, 'Letting go of every key now ends in a fall');
  await shows(page, /Hold sneak alone for \d more ticks/);
  await page.getByRole('slider', { name: 'Tick' }).fill('40');
  await shows(page, 'Safe to let go');
  await shows(page, 'Distance left before falling: 0.00075');
});

test('Compare names the first tick that differs and its rule', async (t) => {
  const page = await open(t, '#story=shift-glitch&version=1.16.1&tab=compare', STILL);
  await page.getByRole('button', { name: /^Compare with/ }).click();
  await button(page, '1.16.2–1.16.5').click();
  await shows(page, 'Only one falls, from tick 13');
  await shows(page, 'From 1.16.2 it also works just above it');
  await shows(page, /1\.16\.5 Held at the edge/);
  await linked(page, 'compare=1.16.5');
});

test('a point of the Map loads its run', async (t) => {
  const page = await open(t, '#story=shift-glitch&tab=map', STILL);
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  const legend = await page.locator('.legend').innerText();
  assert.match(legend, /Shift glitch\s+[1-9]/);
  await page.locator('canvas.map').click({ position: { x: 70, y: 175 } });
  await shows(page, /Start Z -0\.7\d+, Yaw .*: Held/);
  assert.match(await answer(page), /^Held/);
  assert.ok((await sceneOf(page)).start.pos[2] < -0.7);
  assert.equal(await page.locator('.legend').innerText(), legend);
});

test('a long Map can be cancelled and resumed', async (t) => {
  const page = await open(t, '#story=kept-velocity&keys=w.sneak*20000&tab=map', STILL);
  const done = () => page.getByRole('progressbar').evaluate((bar) => bar.value);
  await page.waitForFunction(() => document.querySelector('progress').value > 0);
  await button(page, 'Cancel').click();
  const stopped = await done();
  await page.waitForTimeout(200);
  assert.equal(await done(), stopped);
  await button(page, 'Go on').click();
  await page.waitForFunction((stopped) => document.querySelector('progress').value > stopped, stopped);
});

test('Data shows any tick of a long run, and saves every digit', async (t) => {
  const page = await open(t, '#story=kept-velocity&keys=w.sneak*10000&tab=data', STILL);
  await page.getByRole('slider', { name: 'Tick' }).fill('9999');
  await page.getByRole('checkbox', { name: 'All digits' }).check();
  assert.equal((await row(page, '9999'))[3], '1.2934941793308432');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as CSV').click()]);
  const lines = (await readFile(await download.path(), 'utf8')).trim().split('\n');
  assert.equal(lines.length, 10_002);
  assert.match(lines.at(-1), /^10000,w\.sneak,0,0\.5,64,1\.2934941793308432,/);
});

test('the table of ticks fits a phone', async (t) => {
  const page = await open(t, '#view=sneak&tab=data', { ...STILL, viewport: PHONE });
  for (const columns of ['Position', 'Velocity']) {
    await button(page, columns).click();
    assert.ok(await page.locator('.ticks .table').evaluate((table) => table.scrollWidth <= table.clientWidth));
  }
});

test('a run past the limit of the page says so', async (t) => {
  const page = await open(t, '#story=corner&keys=w.sneak*5000000', STILL);
  await shows(page, 'This run has 5,000,000 ticks. The page plays the first 100,000');
});
