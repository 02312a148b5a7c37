import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, field, shows } from './support/fields.mjs';
import { PHONE, open } from './support/site.mjs';
import * as sneak from './support/sneak.mjs';

const { STILL, above, answer, assertRunsAs, dragFingers, dragMouse, pixelOf, sceneOf, watchTexts } = sneak;

const run = (page, number) => page.getByRole('group', { name: `Run ${number}` });
const checkbox = (page, name) => page.getByRole('checkbox', { name });

async function middleOf(canvas) {
  await canvas.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await canvas.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('a story is rebuilt from nothing by mouse, and its link gives the same bits', async (t) => {
  const page = await open(t, '#view=sneak&tab=edit', STILL);
  await watchTexts(page);
  await button(page, 'New scene').click();
  await checkbox(page, 'By rectangle').check();
  await above(page).scrollIntoViewIfNeeded();
  await dragMouse(page, await pixelOf(page, -1, -1), await pixelOf(page, 1, 0));
  await button(page, 'Snow').click();
  await page.getByRole('combobox', { name: 'Form' }).selectOption('layers: 4 (0.375 high)');
  await dragMouse(page, await pixelOf(page, -1, 1), await pixelOf(page, 1, 2));
  await button(page, 'Add a run').click();
  await field(run(page, 1), 'Ticks').fill('32');
  await assertRunsAs(page, 'story=drop-limit');
  const reopened = await open(t, page.url(), STILL);
  assert.equal(await answer(reopened), await answer(page));
  assert.deepEqual(await sceneOf(reopened), await sceneOf(page));
});

test('a story is rebuilt from nothing by touch', async (t) => {
  const page = await open(t, '#view=sneak&tab=edit', { ...STILL, viewport: PHONE, touch: true });
  await watchTexts(page);
  await button(page, 'New scene').tap();
  await above(page).scrollIntoViewIfNeeded();
  await dragFingers(page, [await pixelOf(page, 0, -1), await pixelOf(page, 0, 0)]);
  await button(page, 'Add a run').tap();
  await field(run(page, 1), 'Ticks').fill('26');
  await button(page, 'Add a run').tap();
  for (const key of ['W', 'Sneak']) await button(run(page, 2), key).tap();
  await field(run(page, 2), 'Ticks').fill('10');
  await assertRunsAs(page, 'story=let-go');
  assert.deepEqual((await sceneOf(page)).blocks, [{ block: 'stone', from: [0, 63, -1], to: [0, 63, 0] }]);
});

test('a story is rebuilt from nothing by keyboard', async (t) => {
  const page = await open(t, '#view=sneak&tab=edit', STILL);
  await button(page, 'New scene').press('Enter');
  const keys = 'Enter PageDown ArrowDown Enter';
  for (const key of keys.split(' ')) await above(page).press(key);
  await button(page, 'Add a run').press('Enter');
  await field(run(page, 1), 'Ticks').press('Control+a');
  await page.keyboard.type('32');
  await assertRunsAs(page, 'story=drop-one');
  assert.deepEqual(
    (await sceneOf(page)).blocks.map((fill) => fill.from),
    [
      [0, 63, 0],
      [0, 62, 1],
    ]
  );
});

test('erasing cuts a hole, and a post beside a block is declined', async (t) => {
  const page = await open(t, '#story=kept-velocity&tab=edit', STILL);
  await watchTexts(page);
  await button(page, 'Paint').click();
  await button(page, 'Lone fence post').click();
  await page.mouse.click(...(await pixelOf(page, 0, 1)));
  await shows(page, 'the game would join a fence or pane');
  assert.match(page.url(), /story=kept-velocity/);
  await button(page, 'Erase').click();
  await page.mouse.click(...(await pixelOf(page, 0, 0)));
  await shows(page, 'Falls: there is no ground under the start');
});

test('a drag moves the start, makes the story the user’s own, and is one step to undo', async (t) => {
  const page = await open(
    t,
    '#blocks=stone:-2,63,-2:2,63,2/1,64,-2:1,65,2&pos=0,64,0&facing=0&keys=sneak*5&tab=edit',
    STILL
  );
  const first = await sceneOf(page);
  const [x, y] = await middleOf(above(page));
  await dragMouse(page, [x, y], [x + 39, y]);
  assert.equal((await sceneOf(page)).start.pos[0], 1 - Math.fround(0.3));
  await page.keyboard.press('Control+z');
  assert.deepEqual(await sceneOf(page), first);
  await checkbox(page, 'Snap').uncheck();
  await dragMouse(page, [x, y + 36], [x - 80, y + 84]);
  const { yaw } = (await sceneOf(page)).start;
  assert.ok(yaw > 42 && yaw < 45, `${yaw}`);
  await button(page, 'Undo').click();
  await button(page, 'Redo').click();
  assert.equal((await sceneOf(page)).start.yaw, yaw);
});

test('keys are painted on the lanes', async (t) => {
  const page = await open(t, '#story=kept-velocity&tab=edit', STILL);
  const lanes = page.locator('canvas.lanes');
  await lanes.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await lanes.boundingBox();
  const sneakLane = (tick) => [x + 62 + ((width - 62) * (tick - 0.5)) / 60, y + 18 + ((height - 18) * 5.5) / 7];
  await dragMouse(page, sneakLane(21), sneakLane(32));
  await assertRunsAs(page, 'story=kept-velocity&keys=w.sneak*20/w*12');
  await shows(page, 'in tick 21 the player leaves the edge');
});

test('a bad value stands beside its error and leaves the picture', async (t) => {
  const page = await open(t, '#story=kept-velocity&tab=edit', STILL);
  await field(page, 'Z').fill('０，９');
  const good = await answer(page);
  await field(page, 'Velocity X').fill('1e9');
  await shows(page, 'past the limit of 64 blocks a tick');
  assert.equal(await answer(page), good);
  await field(page, 'Speed').fill('2');
  await assertRunsAs(page, 'story=kept-velocity&pos=0.5,64,0.9&speed=2');
});

/** Waits until live play has gone on for `ticks` more. */
async function playsOn(page, ticks) {
  await watchTexts(page);
  const hasPlayed = (wait) => {
    const shown = /Live: tick (\d+)/.exec(document.querySelector('canvas.scene').texts);
    return shown && shown[1] - (wait.from ??= shown[1]) >= wait.ticks;
  };
  await page.waitForFunction(hasPlayed, await page.evaluateHandle((ticks) => ({ ticks }), ticks));
}

test('live play becomes the inputs as one undo step, and takes no key at other times', async (t) => {
  const page = await open(t, '#story=kept-velocity&tab=edit', STILL);
  await button(page, 'Play live').click();
  await page.keyboard.down('ShiftLeft');
  await page.keyboard.down('KeyW');
  await playsOn(page, 30);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await playsOn(page, 3);
  await page.keyboard.press('Escape');
  await page.keyboard.up('ShiftLeft');
  await page.keyboard.up('KeyW');
  const { inputs } = await sceneOf(page);
  assert.deepEqual(
    inputs.slice(-2).map((input) => input.keys),
    [['forward', 'sneak'], []]
  );
  await assertRunsAs(await open(t, page.url(), STILL), new URL(page.url()).hash);
  const isTaken = () =>
    page.evaluate(() => !dispatchEvent(new KeyboardEvent('keydown', { code: 'Space', cancelable: true })));
  assert.equal(await isTaken(), false);
  await button(page, 'Undo').click();
  await assertRunsAs(page, 'story=kept-velocity');
});

test('live play works by touch', async (t) => {
  const page = await open(t, '#story=straight&tab=edit', { ...STILL, viewport: PHONE, touch: true });
  await button(page, 'Play live').tap();
  await button(page, 'Jump').tap();
  await playsOn(page, 3);
  await button(page, 'Stop and keep the run').tap();
  assert.deepEqual((await sceneOf(page)).inputs[0].keys, ['jump']);
});

test('a scene file is saved and opened, and a bad one changes nothing', async (t) => {
  const page = await open(t, '#story=wall-fall&version=1.20.1&tab=edit', STILL);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save scene file').click()]);
  const other = await open(t, '#view=sneak&tab=edit', STILL);
  await other.getByLabel('Open scene file').setInputFiles(await download.path());
  await assertRunsAs(other, 'story=wall-fall&version=1.20.1');
  await other
    .getByLabel('Open scene file')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('{"format":9}') });
  await shows(other, 'from a newer SneakSense');
  await assertRunsAs(other, 'story=wall-fall&version=1.20.1');
});

test('a story chosen during live play opens as it is', async (t) => {
  const page = await open(t, '#story=straight&tab=edit', STILL);
  await button(page, 'Play live').click();
  await page.keyboard.press('Space');
  await playsOn(page, 3);
  await page.getByRole('combobox', { name: 'Story' }).selectOption('Hanging on a vine');
  await assertRunsAs(page, 'story=vine');
});
