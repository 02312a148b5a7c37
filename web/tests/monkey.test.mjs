// Random clicks, drags and keys. `MONKEY_ACTIONS` and `MONKEY_SEED` make other and longer runs of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromLink } from '../../dist/api/sneaksense.mjs';
import { open } from './support/site.mjs';
import { dragMouse } from './support/sneak.mjs';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 100);
const KEYS = 'Tab Enter Escape Space ArrowLeft ArrowUp ArrowRight PageUp + - [ w Control+z Control+y'.split(' ');
const TEXTS = ['', '0', '-1', '0,5', '1e9', '1e-300', 'NaN', '64', '255', '29999999', '<b>', '１２', '5000', '1.16'];
const CONTROLS = 'main :is(button, input:not([type=file]), select, canvas):visible';

const STARTS = [
  'story=step-fall&tab=edit',
  'story=ladder&tab=why',
  'story=wall-fall&tab=map',
  'view=lineup',
  'view=mouse',
];

for (const [number, start] of STARTS.entries()) {
  test(`random use from ${start} raises no error and leaves a good link`, async (t) => {
    let state = Number(process.env.MONKEY_SEED ?? 1) * 7919 + number;
    const roll = (below) => (state = (state * 48_271) % 2_147_483_647) % below;
    const pick = (choices) => choices[roll(choices.length)];
    const page = await open(t, `#${start}`);
    for (let done = 0; done < ACTIONS; done++) {
      const controls = await page.locator(roll(40) ? CONTROLS : 'nav button').elementHandles();
      const control = pick(controls);
      const { tag, type, options, box } = await control.evaluate((element) => {
        element.scrollIntoView({ block: 'center' });
        const { x, y, width, height } = element.getBoundingClientRect();
        return {
          tag: element.tagName,
          type: element.type,
          options: element.options?.length,
          box: { x, y, width, height },
        };
      });
      const point = () => [box.x + (box.width * roll(100)) / 100, box.y + (box.height * roll(100)) / 100];
      if (tag === 'SELECT' && options)
        await control.selectOption({ index: roll(options) }, { force: true }).catch(() => {});
      else await dragMouse(page, point(), point());
      if (type === 'text') {
        await page.keyboard.press('Control+a');
        await page.keyboard.insertText(pick(TEXTS));
      }
      if (roll(3) === 0) await page.keyboard.press(pick(KEYS));
      await Promise.all(controls.map((handle) => handle.dispose()));
    }
    await page.waitForTimeout(300);
    assert.deepEqual(fromLink(await page.evaluate(() => location.hash)).notes, []);
  });
}
