// Fills a frame with the widget. embed.html and the wiki's frames share this.
/* global wasm_bindgen */
/* exported showWidget */

/** @type {{ free(): void } | undefined} */
let shownWidget;

/** Tells the embedding page how tall the frame should be, which also proves that the widget runs. */
function reportHeight() {
  const height = Math.ceil(document.querySelector('main')?.getBoundingClientRect().height ?? 0);
  if (height > 0) parent.postMessage({ sneaksense: 'height', height }, '*');
}

const heightWatcher = new ResizeObserver(reportHeight);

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
  heightWatcher.disconnect();
  heightWatcher.observe(main);
  // Browsers hold back the observer in a frame that is hidden or off screen.
  setTimeout(reportHeight);
}
