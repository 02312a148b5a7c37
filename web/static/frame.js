// Fills a frame with the widget. embed.html and the wiki's frames share this.
/* global wasm_bindgen */
/* exported showWidget */

/** @type {{ free(): void } | undefined} */
let shownWidget;

/** Tells the embedding page how tall the frame should be, which also proves that the widget runs. */
const heightReporter = new ResizeObserver(([{ target }]) => {
  const height = Math.ceil(target.getBoundingClientRect().height);
  parent.postMessage({ sneaksense: 'height', height }, '*');
});

/**
 * Replaces whatever the frame shows. The module must have started.
 * @param {string} link a fragment without `#`
 * @param {string} shareBase the full page's address
 * @param {string} fallbackLanguage for a link that names none
 */
function showWidget(link, shareBase, fallbackLanguage) {
  shownWidget?.free();
  const main = document.createElement('main');
  const root = document.createElement('div');
  // The height then includes the margins of the widget's outermost parts.
  main.style.display = 'flow-root';
  main.append(root);
  document.body.replaceChildren(main);

  const adoptLanguage = () => {
    const labelled = root.lang ? root : root.querySelector('[lang]');
    document.documentElement.lang = labelled?.getAttribute('lang') ?? 'en';
  };
  new MutationObserver(adoptLanguage).observe(root, { childList: true, attributeFilter: ['lang'] });

  shownWidget = wasm_bindgen.mount(root, link, shareBase, fallbackLanguage);
  heightReporter.disconnect();
  heightReporter.observe(main);
}
