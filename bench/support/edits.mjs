const FRAME_MS = 16;

/**
 * Types each value into a field, and gives the median time, the slowest, and how many took at most a frame.
 * @param {import('playwright-core').Locator} field
 * @param {number[]} values
 */
export async function timeEdits(field, values) {
  const times = await field.evaluate(timeEach, values);
  const within = times.filter((time) => time <= FRAME_MS).length;
  return [times[times.length >> 1].toFixed(1), times[times.length - 1].toFixed(1), `${within} of ${times.length}`];
}

/**
 * Runs in the page. Times each edit with its render, its drawing and the layout that follows.
 * @param {HTMLInputElement} input
 * @param {number[]} values
 */
async function timeEach(input, values) {
  const times = [];
  let painted;
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    painted = true;
    clearRect.apply(this, area);
  };
  for (const value of values) {
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    const [start, before] = [performance.now(), document.body.textContent];
    painted = false;
    input.value = value.toPrecision(7);
    input.dispatchEvent(new InputEvent('input', { bubbles: true }));
    // Yew renders in microtasks.
    for (let turn = 0; turn < 20; turn++) await null;
    // After 16 ms Yew yields to the browser, and goes on later.
    while (!painted && document.body.textContent === before) {
      if (performance.now() > start + 5000) throw new Error(`The page did not answer ${input.value}.`);
      await new Promise((resume) => setTimeout(resume));
    }
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    if (input.ariaInvalid) throw new Error(`The page refused ${input.value}.`);
  }
  return times.sort((a, b) => a - b);
}
