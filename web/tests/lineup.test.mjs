import assert from 'node:assert/strict';
import { test } from 'node:test';
import { field, linked, press, shows } from './support/fields.mjs';
import { PHONE, assertAccessible, open } from './support/site.mjs';

const TWO_AXES =
  '#view=lineup&blocks=stone:-9,63,-9:9,63,9&pos=0.3,64,0.3&facing=30&target=x:0.5,z:0.7&tolerance=0.002&maxTaps=14' +
  '&taps=sW,sS,sA,sD,uW,uS,uA,uD,rW,aW,aS,aA,aD';

const steps = (page) => page.locator('.steps li').allTextContents();

/** The middle of the picture's target strip, found by the cursor that it shows. */
async function findTarget(page) {
  const canvas = page.locator('canvas');
  const { x, y, width, height } = await canvas.boundingBox();
  const level = y + height - 60;
  for (let at = x + width / 2 - 60; at < x + width; at += 6) {
    await page.mouse.move(at, level);
    if ((await canvas.evaluate((element) => element.style.cursor)) === 'grab') return [at + 11, level];
  }
  assert.fail('no target in the picture');
}

for (const host of ['', 'embed.html']) {
  test(`${host || 'the page'} opens on a line-up beside a wall`, async (t) => {
    const page = await open(t, `${host}#view=lineup`);
    assert.equal(await page.locator('.answer').innerText(), '12 taps to X\u00a00.50038, with 0.00012 to spare.');
    assert.deepEqual(await steps(page), ['Sprint W ×1', 'Sneak S ×3', 'Air W ×8']);
    await shows(page, /Works facing -95\.\d+° to -84\.\d+°/);
  });
}

test('the chosen answer goes into the link, which the widget replays', async (t) => {
  const page = await open(t, TWO_AXES);
  await shows(page, '16 answers in all 2,340,495 combinations');
  await press(page, '1rW 7sA 1aA');
  await linked(page, 'steps=1rW,7sA,1aA');
  const link = new URL(page.url()).hash;
  for (const host of ['', 'embed.html']) {
    const opened = await open(t, host + link);
    await shows(opened, '9 taps to');
    assert.deepEqual(await steps(opened), ['Sprint W ×1', 'Sneak A ×7', 'Air A ×1']);
  }
});

test('with no answer the nearest miss is shown, and a bad value keeps it', async (t) => {
  const page = await open(t, '#view=lineup');
  await field(page, 'Most taps').fill('2');
  await shows(page, /A miss: 1 tap to X\s0\.50538.*0\.0049 outside/);
  await shows(page, 'No answer in all 33 combinations');
  await field(page, 'Target X').fill('half');
  await shows(page, '“half” is not a number');
  assert.deepEqual(await steps(page), ['Walk W ×1']);
});

test('a lean is offered once it is turned on', async (t) => {
  const page = await open(t, '#view=lineup&tab=start&maxTaps=13');
  await field(page, 'Start X').fill('2.9');
  await press(page, 'Lean');
  await shows(page, 'Lean S ×1');
});

test('another release gets its own answer', async (t) => {
  const page = await open(t, '#view=lineup&version=1.16.5&maxTaps=30');
  await linked(page, 'steps=');
  await shows(page, 'to spare');
  assert.notDeepEqual(await steps(page), ['Sprint W ×1', 'Sneak S ×3', 'Air W ×8']);
});

test('the target is moved and sized by mouse and keyboard, and a drag is one step to undo', async (t) => {
  const page = await open(t, '#view=lineup');
  const drag = async ([x, y], by) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + by, y, { steps: 4 });
    await page.mouse.up();
  };
  const [x, y] = await findTarget(page);
  await drag([x, y], 60);
  assert.ok(Number(await field(page, 'Target X').inputValue()) > 0.55);
  await page.keyboard.press('Control+z');
  await shows(page, '12 taps to');
  assert.equal(await field(page, 'Target X').inputValue(), '0.5');
  await drag([x + 30, y], 20);
  assert.ok(Number(await field(page, 'Tolerance ±').inputValue()) > 0.02);
  await page.locator('canvas').press('ArrowLeft');
  await linked(page, 'target=x:0.49&');
});

test('a finger drags the target', async (t) => {
  const page = await open(t, '#view=lineup', { viewport: PHONE, touch: true });
  const [x, y] = await findTarget(page);
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x, y }]);
  for (const by of [20, 40]) await touch('touchMove', [{ x: x + by, y: y - by }]);
  await touch('touchEnd', []);
  await linked(page, 'target=x:0.6');
});

test('a long search shows progress, leaves the page alive, and can be cancelled', async (t) => {
  const page = await open(t, TWO_AXES.replace('0.002', '0').replace('maxTaps=14', 'maxTaps=100'));
  await press(page, 'Diagonal');
  await page.getByRole('progressbar').waitFor();
  await press(page, 'Cancel');
  await shows(page, /Cancelled\. Every combination of fewer than \d+ taps was tried/);
  await shows(page, 'A miss');
  await press(page, 'Go on');
  await shows(page, /Trying \d+ of up to 100 taps/);
  await field(page, 'Most taps').fill('5');
  await shows(page, 'No answer in all');
});

test('one click plays the answer in the Sneak view', async (t) => {
  const page = await open(t, '#view=lineup');
  await press(page, 'Play in Sneak');
  await linked(page, 'view=sneak');
  assert.match(page.url(), /keys=w\.sprint\/idle\*6\/s\.sneak\//);
});

test('the search’s own choice neither hides a link’s note nor stands in the way of undo', async (t) => {
  const page = await open(t, '#view=lineup&tolerance=0.01&colour=red');
  await shows(page, '1 tap to');
  await shows(page, '“colour” is not a known setting');
  await field(page, 'Target X').fill('0.6');
  await press(page, 'Taps');
  await page.keyboard.press('Control+z');
  await shows(page, '1 tap to');
});

test('a start in the void says so', async (t) => {
  await shows(await open(t, '#view=lineup&blocks=none'), 'never comes to rest');
});

test('every tab is accessible and fits a phone', async (t) => {
  for (const [tab, options] of [
    ['taps', { viewport: PHONE, locale: 'ja' }],
    ['start', { theme: 'dark' }],
    ['export', { viewport: PHONE, theme: 'dark' }],
  ]) {
    const page = await open(t, `${TWO_AXES}&tab=${tab}`, options);
    await page.locator('.finder table').waitFor();
    await assertAccessible(page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), tab);
  }
  await assertAccessible(await open(t, 'embed.html#view=lineup', { viewport: PHONE }));
});
