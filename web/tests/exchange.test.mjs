import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { linked, press } from './support/fields.mjs';
import { PHONE, assertAccessible, open } from './support/site.mjs';

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function paste(page, text) {
  await press(page, 'Import');
  await page.locator('dialog[open] textarea').fill(text);
  await page.keyboard.press('Enter');
}

test('a Mothball string opens in the Sneak view, in its own release', async (t) => {
  const page = await open(t, '#view=lineup');
  await paste(page, 'version("1.12.2") f(135.0055) sn(3)');
  await linked(page, 'view=sneak&version=1.12.2');
  assert.match(page.url(), /facing=135\.0055&keys=w\.sneak\*3/);
  assert.equal(await page.locator('dialog[open]').count(), 0);
});

test('an options.txt opens in the Mouse view, and its text is not kept', async (t) => {
  const page = await open(t, '#view=lineup');
  await paste(page, 'version:2567\nlastServer:secret.example:25565\nmouseSensitivity:0.25\n');
  await page.getByText('The file is from 1.16.1. The game will use 0.25.').waitFor();
  await linked(page, 'view=mouse&version=1.16.1&s=0.25');
  assert.equal(await page.locator('dialog[open] textarea').inputValue(), '');
});

test('a file that is dropped anywhere is imported, and the page stays', async (t) => {
  const page = await open(t, '#view=yaw');
  const drop = (text) =>
    page.locator('footer').evaluate((footer, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'dropped.txt'));
      const send = (kind) =>
        footer.dispatchEvent(new DragEvent(kind, { dataTransfer, bubbles: true, cancelable: true }));
      return { leftToBrowser: send('dragover') || send('drop') };
    }, text);
  assert.deepEqual(await drop('milk'), { leftToBrowser: false });
  await page.getByRole('alert').getByText('Nothing was imported. “milk”').waitFor();
  await drop('sn(3)');
  await linked(page, 'keys=w.sneak*3');
  assert.equal(await page.locator('dialog[open]').count(), 0);
});

test('a failed import selects the word at fault and changes nothing', async (t) => {
  const page = await open(t, '#view=lineup', { viewport: PHONE });
  await linked(page, 'v=1');
  const before = page.url();
  await paste(page, '#🙂# sn(2) <b>x</b> w');
  await page.getByRole('alert').getByText('Nothing was imported. “<b>x</b>” at character 11').waitFor();
  const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
  assert.equal(await page.locator('dialog[open] textarea').evaluate(selected), '<b>x</b>');
  await assertAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByText('12 taps to').waitFor();
  assert.equal(page.url(), before);
});

test('F3+C sets the start and shows its uncertainty', async (t) => {
  const page = await open(t, '#view=lineup');
  await paste(page, '/execute in minecraft:overworld run tp @s 100.42 70.00 -7.50 -450.00 12.00');
  await page.getByText('only good to ±0.005').waitFor();
  await linked(page, 'pos=100.42,70,-7.5&facing=-450');
  assert.match(page.url(), /view=lineup.*target=x:100\.5/);
});

test('the chosen steps are copied as Mothball, and any tick as a /tp', async (t) => {
  const page = await open(t, '#view=lineup&tab=export');
  await press(page, 'Copy Mothball');
  assert.match(
    await clipboard(page),
    /^x\(0\.3\d+\) z\(0\.5\) f\(-90\) s st\(6\) r\(sn\.s snst\(3\) st,3\) r\(snstj sna /
  );
  await page.getByRole('textbox', { name: 'Position after tick' }).fill('1');
  await press(page, 'Copy /tp');
  assert.match(await clipboard(page), /^\/tp @p 0\.4273999\d+ 64\.0 0\.5 -90\.0 0\.0$/);
  assert.match(await page.getByRole('row', { name: 'Mothball position' }).innerText(), /0\.3\s+0\.5/);
});

for (const format of ['MPK CSV', 'Cyv JSON']) {
  test(`a saved ${format} macro imports as the same keys`, async (t) => {
    const page = await open(t, '#view=lineup&tab=export');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, `Save ${format}`)]);
    await press(page, 'Play in Sneak');
    await linked(page, 'keys=');
    const other = await open(t, '#view=lineup');
    await press(other, 'Import');
    await other.getByRole('checkbox', { name: 'on my blocks' }).check();
    const file = {
      name: download.suggestedFilename(),
      mimeType: 'text/plain',
      buffer: await readFile(await download.path()),
    };
    await other.locator('dialog[open] input[type=file]').setInputFiles(file);
    await linked(other, 'keys=');
    assert.equal(new URL(other.url()).hash, new URL(page.url()).hash);
  });
}
