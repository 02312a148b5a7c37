// Reading the Sneak view as a user does.
import assert from 'node:assert/strict';
import { fromLink, simulate } from '../../../dist/api/sneaksense.mjs';

export const STILL = { reducedMotion: 'reduce' };

export const above = (page) => page.locator('canvas.scene').first();

export const beside = (page) => page.locator('canvas.scene').last();

export const answer = (page) => page.locator('.answer').innerText();

export const tick = async (page) => Number(await page.getByRole('slider', { name: 'Tick' }).inputValue());

/** The scene in the address, once the page has written it. */
export async function sceneOf(page) {
  // Once the page has rendered, a timer of its own cannot overtake the one that writes the address.
  const settled = () =>
    new Promise((resolve) =>
      requestIdleCallback(() => setTimeout(() => resolve(location.hash), 450), { timeout: 2000 })
    );
  return fromLink(await page.evaluate(settled)).scene;
}

export async function assertRunsAs(page, link) {
  assert.deepEqual(simulate(await sceneOf(page)), simulate(fromLink(link).scene));
}

/** From now on, each canvas keeps the texts of its latest picture. */
export const watchTexts = (page) =>
  page.evaluate(() => {
    const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      this.canvas.texts = [];
      window.paints = (window.paints ?? 0) + 1;
      clearRect.apply(this, area);
    };
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      this.canvas.texts?.push(text);
      fillText.call(this, text, ...place);
    };
  });

export const textsOf = (canvas) => canvas.evaluate((element) => element.texts ?? []);

/** A pixel over the cell at `x`, `z`, found by the coordinates that the brush shows. Needs `watchTexts`. */
export async function pixelOf(page, x, z) {
  const box = await above(page).boundingBox();
  const at = [box.x + box.width / 2, box.y + box.height / 2];
  for (let tries = 0; tries < 60; tries++) {
    await page.mouse.move(...at);
    const label = (await textsOf(above(page))).find((text) => /^-?\d+, \d+, -?\d+$/.test(text));
    const [seenX, , seenZ] = label.split(', ').map(Number);
    if (seenX === x && seenZ === z) return at;
    at[0] += 14 * Math.sign(x - seenX);
    at[1] += 14 * Math.sign(z - seenZ);
  }
  assert.fail(`no cell ${x}, ${z} in the picture`);
}

export async function dragMouse(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 5 });
  await page.mouse.up();
}

/** Moves each finger from its first point to its second. */
export async function dragFingers(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, share) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: fingers.map(([from, to], id) => ({
        id,
        x: from[0] + (to[0] - from[0]) * share,
        y: from[1] + (to[1] - from[1]) * share,
      })),
    });
  await touch('touchStart', 0);
  for (const share of [0.2, 0.4, 0.6, 0.8, 1]) await touch('touchMove', share);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
