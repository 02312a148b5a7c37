// The Sneak view in Chromium: a playing frame, the Map, an edit to a large scene, and memory over a long play.
import { launchChromium } from '../web/tests/support/chromium.mjs';
import { serveSite } from '../web/tests/support/server.mjs';
import { appStarted, freshPage } from '../web/tests/support/visit.mjs';
import { timeEdits } from './support/edits.mjs';
import { printTable } from './support/timing.mjs';

const [site, browser] = await Promise.all([serveSite(), launchChromium()]);

/** @param {string} address */
async function open(address) {
  const { page } = await freshPage(browser);
  await page.goto(site.url + address);
  await appStarted(page);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const metrics = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  return { page, session, metrics };
}

/**
 * A walled field strewn with single blocks, and a walk through it that turns every ten ticks.
 * @type {(blocks: number, ticks: number) => string}
 */
function largeScene(blocks, ticks) {
  const side = Math.ceil(Math.sqrt(blocks));
  const kinds = ['stone_slab.bottom', 'white_carpet', 'snow.3', 'oak_stairs.east.bottom', 'stone'];
  const strewn = Array.from(
    { length: blocks },
    (_, at) => `${kinds[(at * 7) % 5]}:${2 + (at % side) * 2},64,${2 + Math.floor(at / side) * 2}`
  );
  const runs = Array.from(
    { length: ticks / 10 },
    (_, at) => `${['w', 'w.sprint.jump', 'wa.sneak'][at % 3]}*10:${((at * at * 37) % 360) - 180}`
  );
  const far = side * 2 + 2;
  return `blocks=stone:-1,63,-1:${far + 1},66,${far + 1}/air:0,64,0:${far},66,${far}/${strewn.join('/')}&keys=${runs.join('/')}`;
}

async function playingFrames() {
  const rows = [['Scene', 'Frames', 'Script and layout, ms a frame']];
  const scenes = [
    ['corner', '#story=corner&keys=w.sneak*400'],
    ['corner, in the widget', 'embed.html#view=sneak&story=corner&keys=w.sneak*400'],
    ['corner, Data open', '#story=corner&keys=w.sneak*400&tab=data'],
    ['10,000 ticks, 1,000 blocks', `#${largeScene(1000, 10_000)}`],
  ];
  for (const [name, address] of scenes) {
    const { page, session, metrics } = await open(address);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.waitForTimeout(1000);
    const before = await metrics();
    const frames = await page.evaluate(async () => {
      let count = 0;
      for (const end = performance.now() + 4000; performance.now() < end; count++)
        await new Promise(requestAnimationFrame);
      return count;
    });
    const after = await metrics();
    const seconds = ['ScriptDuration', 'LayoutDuration', 'RecalcStyleDuration'].reduce(
      (sum, name) => sum + after[name] - before[name],
      0
    );
    rows.push([name, String(frames), ((seconds * 1000) / frames).toFixed(1)]);
    await page.context().close();
  }
  printTable('Four seconds of play, with the processor slowed four times', rows);
}

async function maps() {
  const rows = [['Scene, 40 ticks', 'Whole after, ms', 'Tasks over 50 ms']];
  const scenes = [
    ['corner', 'story=corner&keys=w.sneak*40'],
    ['half step, 1.16.5', 'story=step-fall&version=1.16.5&keys=w.sneak*40'],
    ['shift glitch, 26.2', 'story=shift-glitch&version=26.2&keys=w.sprint*4/w.jump.sprint/w.sprint*7/w.sneak*28'],
  ];
  for (const [name, link] of scenes) {
    const { page } = await open(`#${link}`);
    await page.waitForTimeout(500);
    const [time, long] = await page
      .getByRole('button', { name: 'Map' })
      .evaluate(async (/** @type {HTMLElement} */ tab) => {
        let long = 0;
        new PerformanceObserver((list) => (long += list.getEntries().length)).observe({ type: 'longtask' });
        const start = performance.now();
        tab.click();
        do await new Promise((resume) => setTimeout(resume));
        while (document.querySelector('progress'));
        return [performance.now() - start, long];
      });
    rows.push([name, time.toFixed(0), String(long)]);
    await page.context().close();
  }
  printTable('A map of 256 × 256 runs', rows);
}

async function edits() {
  const rows = [['Ticks', 'Blocks', 'Median, ms', 'Slowest, ms', 'Within 16 ms']];
  for (const [blocks, ticks] of [
    [10, 100],
    [1000, 10_000],
    [10_000, 100_000],
  ]) {
    const { page } = await open(`#${largeScene(blocks, ticks)}&tab=edit`);
    await page.waitForTimeout(500);
    const values = Array.from({ length: 100 }, (_, edit) => 0.4 + edit / 97);
    rows.push([
      String(ticks),
      String(blocks),
      ...(await timeEdits(page.getByRole('textbox', { name: 'X', exact: true }), values)),
    ]);
    await page.context().close();
  }
  printTable('Moving the start in the editor', rows);
}

/** `PLAY_MINUTES=10` makes it the long run. */
async function memory() {
  const { page, session, metrics } = await open('#story=shift-glitch&tab=data');
  const rows = [['After', 'JavaScript heap, kB', 'wasm memory, kB', 'Nodes', 'Listeners']];
  const minutes = Number(process.env.PLAY_MINUTES ?? 0.3);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await page.waitForTimeout(minutes * 15_000);
    await session.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await metrics();
    const { result } = await session.send('Runtime.evaluate', { expression: 'WebAssembly.Memory.prototype' });
    const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: String(result.objectId) });
    const functionDeclaration =
      'function () { return this.reduce((sum, memory) => sum + memory.buffer.byteLength, 0); }';
    const wasm = await session.send('Runtime.callFunctionOn', { objectId: objects.objectId, functionDeclaration });
    const sizes = [JSHeapUsedSize / 1000, wasm.result.value / 1000, Nodes, JSEventListeners];
    rows.push([`${(minutes * 60 * share).toFixed(0)} s`, ...sizes.map((size) => size.toFixed(0))]);
  }
  printTable('Memory while a story loops', rows);
}

// `node bench/sneak.bench.mjs maps` prints that table alone.
for (const table of [playingFrames, maps, edits, memory]) {
  if (table.name.includes(process.argv[2] ?? '')) await table();
}
site.close();
await browser.close();
