import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, chartOf, field, linked, row, shows } from './support/fields.mjs';
import { PHONE, open } from './support/site.mjs';

test('a yaw shows its float, its facing and what it does to turning and moving', async (t) => {
  const page = await open(t, '#view=yaw&version=1.8.9');
  for (const [yaw, ...texts] of [
    ['270', '-90.0° east', 'one count turns 0.15°.'],
    ['−389,51', '-29.5° south', 'As a float, this is -389.510009765625.'],
    ['135.0055', 'multiplies movement by 1.00005.'],
    ['5,898,195', 'one count is lost; 2 at once turn 0.5°.', 'multiplies movement by 1.00306.'],
    ['11796400', 'along one axis only'],
    ['-11796569', 'The player is frozen'],
    ['9e9', 'hangs the game'],
    ['1e39', 'must be a finite number'],
  ]) {
    await field(page, 'Yaw').fill(yaw);
    for (const text of texts) await shows(page, text);
  }
  await linked(page, 'yaw=9000000000');
});

test('the buttons step to significant and half angles', async (t) => {
  const page = await open(t, '#view=yaw&yaw=135.003&tab=angles');
  assert.equal((await row(page, 'Significant angle'))[1], '135');
  await page.getByRole('row', { name: 'Faster half angle' }).getByRole('button').last().click();
  assert.equal(await field(page, 'Yaw').inputValue(), '135.0055');
  assert.deepEqual(await row(page, 'Cosine entry'), ['Cosine entry', '40961']);
});

test('the limits give the distance, or say where the sensitivity stalls', async (t) => {
  const page = await open(t, '#view=yaw');
  await button(page, 'Limits').click();
  assert.deepEqual((await row(page, '0.5° steps')).slice(1, 4), ['4,194,304°', '27,962,026', '888 m']);
  assert.equal((await row(page, 'Freeze (+)'))[4], 'Stalls first, at 4,194,304°. It takes 4 counts at once.');
  await field(page, 'Sensitivity').fill('200');
  assert.match((await row(page, 'Freeze (+)'))[4], /^[\d,]+ counts$/);
});

test('the chart marks the freeze only where there is one', async (t) => {
  for (const [version, freezes] of [
    ['1.21.10', ['Freeze (+)', 'Freeze (−)']],
    ['1.21.11', []],
  ]) {
    const chart = await chartOf(await open(t, `#view=yaw&version=${version}`, { viewport: PHONE }));
    const marks = (await chart.texts()).filter((text) => /steps|Freeze|Hang/.test(text));
    assert.deepEqual(marks, ['0.5° steps', '1° steps', ...freezes, 'Hang']);
  }
});

test('a finger drags the point, and scrolls the page anywhere else', async (t) => {
  const page = await open(t, '#view=yaw&yaw=-1000&tab=angles', { viewport: PHONE, touch: true });
  const chart = await chartOf(page);
  const devtools = await page.context().newCDPSession(page);
  const swipe = async ([x, y], across, down) => {
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x, y });
    for (const part of [0.3, 0.6, 1]) await touch('touchMove', { x: x + across * part, y: y + down * part });
    await touch('touchEnd');
  };
  await swipe(await chart.handle(), 80, -60);
  assert.ok(Number(await field(page, 'Yaw').inputValue()) < -1e5);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipe(chart.at(0.9, 0.9), 0, -120);
  await page.waitForFunction(() => scrollY > 0);
});
