import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, chartOf, field, linked, row, shows } from './support/fields.mjs';
import { open } from './support/site.mjs';

const PERCENT = 'Sensitivity';
const RAW = 'Value in options.txt';
const STEP = 'One count turns';
const values = (page) => Promise.all([PERCENT, RAW, STEP].map((name) => field(page, name).inputValue()));

test('each field updates the others, the sentence and the working', async (t) => {
  const page = await open(t, '#view=mouse');
  await shows(page, 'One count turns 0.15°; 300 counts turn 45°.');
  await field(page, PERCENT).fill('２００ ％');
  await shows(page, 'The menu shows HYPERSPEED!!!');
  assert.deepEqual((await values(page)).slice(1), ['1', '0.6144']);
  assert.match(await page.getByRole('group', { name: 'The working' }).textContent(), /0\.8.*4\.096.*0\.6144°/);
  await field(page, RAW).fill(' 0,25 ');
  assert.equal(await field(page, PERCENT).inputValue(), '50');
  await linked(page, 's=0.25');
});

test('a wanted step gives the best value, and survives a change of release', async (t) => {
  const page = await open(t, '#view=mouse&version=1.8.9&s=1.2350600');
  await shows(page, 'One count turns 0.9999998°');
  await field(page, STEP).fill('45');
  await shows(page, 'No value turns exactly 45°');
  await field(page, STEP).fill('1');
  await shows(page, '1.2350601 turns exactly 1°');
  for (const [release, text] of [
    ['1.20.1', 'reads it as true or false and uses 1.'],
    ['26.2', 'refuses it and uses the default, 0.5.'],
    ['1.8.9', 'One count turns 1°; 45 counts turn 45°.'],
  ]) {
    await page.locator('.release .opener').click();
    await field(page, 'Any release by name').fill(release);
    await page.keyboard.press('Escape');
    await shows(page, text);
  }
});

test('a doubtful unit shows both readings, and a bad value loses nothing', async (t) => {
  const page = await open(t, '#view=mouse');
  await field(page, RAW).fill('70');
  await shows(page, 'Read as 70%, the value 0.35.');
  await field(page, PERCENT).fill('0.7');
  await button(page, 'I meant 140%, the value 0.7').click();
  await shows(page, 'The menu shows 140%');
  await field(page, RAW).fill('NaN');
  await shows(page, 'must be a finite number');
  assert.equal(await field(page, PERCENT).inputValue(), '140');
});

test('a field keeps the focus while notes come and go', async (t) => {
  const page = await open(t, '#view=mouse&version=1.19&tab=turns');
  for (const [name, text, raw] of [
    [RAW, '15.25', '15.25'],
    [PERCENT, '1500', '7.5'],
    [STEP, '0.15', '0.49999997'],
  ]) {
    await field(page, name).clear();
    await page.keyboard.type(text);
    assert.equal(await field(page, name).inputValue(), text);
    assert.ok(Math.abs((await field(page, RAW).inputValue()) - raw) < 1e-7);
  }
});

test('the point follows a click, a drag and the keys; the chart zooms and pans', async (t) => {
  const page = await open(t, '#view=mouse');
  const chart = await chartOf(page);
  const raw = async () => Number(await field(page, RAW).inputValue());
  await chart.canvas.press('ArrowRight');
  assert.equal(await raw(), 0.52);
  await page.mouse.move(...(await chart.handle()));
  await page.mouse.down();
  await page.mouse.move(...chart.at(0.1));
  await page.mouse.up();
  assert.ok((await raw()) < 0);

  const valueAt = async (share) => (await page.mouse.click(...chart.at(share, 0.1)), raw());
  const span = async () => (await valueAt(0.8)) - (await valueAt(0.3));
  const whole = await span();
  await button(page, 'Zoom in').click();
  assert.ok(Math.abs((await span()) / whole - 0.5) < 0.02);
  const before = await valueAt(0.5);
  await page.mouse.move(...chart.at(0.8, 0.1));
  await page.mouse.down();
  await page.mouse.move(...chart.at(0.3, 0.1), { steps: 3 });
  await page.mouse.up();
  assert.ok(Math.abs((await valueAt(0.5)) - before - whole / 2) < 0.02);

  await button(page, 'Log').click();
  for (let times = 0; times < 6; times++) await button(page, 'Zoom out').click();
  assert.ok((await valueAt(0.9)) > 1e6 && (await valueAt(0.1)) < -1e6);
});

test('the chart reads out under the pointer, and lets the wheel scroll', async (t) => {
  const page = await open(t, '#view=mouse&tab=table');
  const chart = await chartOf(page);
  await page.mouse.move(...chart.at((1 + 0.42) / 1.74, 0.1));
  assert.ok((await chart.texts()).includes('1 (200%) → 0.6144°'));
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
});

test('the table corrects the wiki', async (t) => {
  const page = await open(t, '#view=mouse');
  await button(page, 'Table').click();
  assert.deepEqual(await row(page, '1.2350600'), ['1°', '1.2350600', '0.9999998°', '1.2350601', '1°', 'exact']);
  await button(page, '1.2350601').click();
  await shows(page, 'One count turns 1°');
});

test('a turn can miss its sine entry, and an exact value nearby mends it', async (t) => {
  const page = await open(t, '#view=mouse&s=0.3946504&tab=turns');
  assert.deepEqual(await row(page, 'at a time'), ['One count at a time', '44.999886', '-0.00011', '8191 (misses)']);
  await field(page, RAW).fill('0.023');
  const [value, ...rest] = await row(page, '3/256');
  assert.deepEqual(rest, ['4%', '3/256°', '3,840', '801']);
  await button(page, value).click();
  assert.deepEqual(await row(page, 'at a time'), ['One count at a time', '45', '0', '8192']);
  await field(page, 'Angle').fill('0.1');
  await shows(page, 'No value near yours');
});

test('DPI and distance convert both ways', async (t) => {
  const page = await open(t, '#view=mouse&tab=dpi');
  await shows(page, 'At 800 DPI, a full turn takes 7.62 cm (3 inches).');
  await field(page, 'Inches a turn').fill('6');
  assert.equal(await field(page, 'Mouse DPI').inputValue(), '400');
  await page.getByLabel('A new distance changes').selectOption('Sensitivity');
  await field(page, 'Centimetres a turn').fill('4,572');
  await shows(page, 'can mean 4.572 or 4572');
  await field(page, 'Centimetres a turn').fill('4.572');
  await shows(page, 'One count turns 0.5°');
});

test('options.txt comes in by picker, drop and paste, and keeps its secrets', async (t) => {
  const page = await open(t, '#view=mouse&tab=options');
  const secret = 'lastServer:secret.example\n';
  const buffer = Buffer.from(`version:3120\r\n${secret}mouseSensitivity:-0.2\r\n`);
  await page.getByLabel('Choose the file').setInputFiles({ name: 'options.txt', mimeType: 'text/plain', buffer });
  await shows(page, 'The file is from 1.19.2. The game will use 0.');

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'options.txt'));
    return transfer;
  }, `${secret}MouseSensitivity:0.3`);
  await page.locator('.panel .drop-zone').dispatchEvent('drop', { dataTransfer });
  await shows(page, 'Line 2: the game ignores this line.');

  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await field(page, 'Paste its text here').press('ControlOrMeta+v');
  };
  await paste(`version:1343\n${secret}mouseSensitivity:0.23943663`);
  await shows(page, 'The menu will show “47%”. The slider can reach this value.');
  await paste('A shopping list');
  await shows(page, 'This is not an options.txt');
  await linked(page, 'version=1.12.2&s=0.23943663');
  assert.doesNotMatch(page.url() + (await page.content()), /secret/);
  assert.equal(await field(page, 'Paste its text here').inputValue(), '');

  await page.locator('.options-line').getByRole('button').click();
  await shows(page, 'Copied');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), 'mouseSensitivity:0.23943663');
});

const readings = (page, yaw, pitch) => shows(page, `Yaw${yaw}°Pitch${pitch}°`);

test('the pad turns by keys, with invert, the clamp and the spyglass', async (t) => {
  const page = await open(t, '#view=mouse&tab=try&version=1.8.9');
  const pad = page.getByRole('application', { name: 'Try-it pad' });
  await pad.press('Shift+ArrowRight');
  await readings(page, 15, 0);
  await page.getByLabel('Invert mouse').check();
  for (let times = 0; times < 7; times++) await pad.press('Shift+ArrowDown');
  await readings(page, 15, -90);
  await page.getByLabel('Spyglass').check();
  await shows(page, '1.8.9 has no “Spyglass” option.');
  await button(page, 'Back to yaw 0').click();
  await page.goto(page.url().replace(/#.*/, '#view=mouse&tab=try&version=1.17&spyglass=1'));
  await page.locator('.notice').waitFor({ state: 'detached' });
  await pad.press('ArrowLeft');
  await readings(page, -0.018750003, 0);
});

test('the pad takes the pointer, and the smooth camera glides on', async (t) => {
  const page = await open(t, '#view=mouse&tab=try&version=26.2&smooth=1');
  await page.getByRole('application', { name: 'Try-it pad' }).click();
  await shows(page, 'Esc gives the pointer back.');
  await page.evaluate(() => document.dispatchEvent(new MouseEvent('mousemove', { movementX: 100 })));
  const yaw = () => page.locator('.pad-readings dd').first().textContent();
  const seen = new Set();
  while (seen.size < 5) seen.add(await yaw());
  await page.evaluate(() => document.exitPointerLock());
  await shows(page, 'Click to take the pointer');
});

test('the pad says when counts are not raw', async (t) => {
  const page = await open(t, '#view=mouse&tab=try');
  await page.evaluate(() => {
    Element.prototype.requestPointerLock = async ({ unadjustedMovement }) => {
      if (unadjustedMovement) throw new DOMException('', 'NotSupportedError');
    };
  });
  await page.getByRole('application', { name: 'Try-it pad' }).click();
  await shows(page, 'cannot give raw counts');
});
