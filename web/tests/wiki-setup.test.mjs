// The page that gives an administrator the wiki pages to paste.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { PHONE, assertAccessible, blank, siteUrl } from './support/site.mjs';
import { generatedPages } from './support/wiki-setup.mjs';

test('the addresses are filled in, however they were typed', async (t) => {
  const pages = await generatedPages(await blank(t), siteUrl, " HTTPS://cdn.example/it's@1.0 ");
  const gadget = pages.get('MediaWiki:Gadget-SneakSense.js');
  assert.match(gadget, /CDN = 'https:\/\/cdn\.example\/it%27s@1\.0\/';/);
  assert(pages.get('Template:SneakSense').includes(`[${siteUrl}#{{{state|}}} `));
  assert(!pages.has('MediaWiki:SneakSense-widget.js'));
  assert(gzipSync(gadget).length < 2000);
});

test('a partial address gets a message and no pages', async (t) => {
  const page = await blank(t);
  assert.equal((await generatedPages(page, siteUrl, 'cdn.example/sneaksense')).size, 0);
  assert.match(await page.getByRole('alert').innerText(), /https:\/\//);
});

test('Copy copies the page', async (t) => {
  const page = await blank(t);
  const pages = await generatedPages(page, siteUrl, '');
  await page.getByRole('button', { name: 'Copy' }).last().click();
  await page.getByText('Copied').last().waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), pages.get('Template:SneakSense'));
});

test('it is accessible in Japanese, in the dark, on a phone', async (t) => {
  const page = await blank(t, { locale: 'ja', theme: 'dark', viewport: PHONE });
  await page.goto(`${siteUrl}wiki/`);
  assert.match(await page.getByLabel('Template:SneakSense').inputValue(), /SneakSense で開く/);
  await assertAccessible(page);
});
