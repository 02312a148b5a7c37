// Fills a frame with the widget. embed.html and the wiki's frames share this.
/* global wasm_bindgen */
/* exported showWidget */

/**
 * Replaces whatever the frame shows. The module must have started.
 * @param {string} link a fragment without `#`
 * @param {string} shareBase the full page's address
 * @param {string} fallbackLanguage for a link that names none
 */
function showWidget(link, shareBase, fallbackLanguage) {
  const main = document.createElement('main');
  // The height then includes the margins of the widget's outermost parts.
  main.style.display = 'flow-root';
  document.body.replaceChildren(main);
  wasm_bindgen.mount(main, link, shareBase, fallbackLanguage);

  // Tells the embedding page how tall the frame should be, which also proves that the widget runs.
  const report = () => {
    document.documentElement.lang = main.querySelector('[lang]')?.getAttribute('lang') ?? 'en';
    const height = Math.ceil(main.getBoundingClientRect().height);
    if (height > 0) parent.postMessage({ sneaksense: 'height', height }, '*');
    return height > 0;
  };
  new ResizeObserver(report).observe(main);
  // Browsers hold back the observer in a frame that is hidden or off screen. A wiki's frame is hidden until the first
  // report, and in a collapsed section there is no height to report until the reader opens it.
  const reportOnceLaidOut = () => report() || setTimeout(reportOnceLaidOut, 250);
  setTimeout(reportOnceLaidOut);
}
