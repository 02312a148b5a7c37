// Runs inside the gadget's frame.
/* global showWidget */
/* exported startInWiki */

/** @param {(link: string) => Promise<unknown>} startModule */
async function startInWiki(startModule) {
  document.title = 'SneakSense';
  document.documentElement.style.colorScheme = 'light dark';
  // The gadget sizes the frame, so the wheel always belongs to the article.
  document.body.style.cssText = 'margin:0;overflow:hidden';
  const [link, shareBase, language] = JSON.parse(window.name);
  await startModule(link);
  showWidget(link, shareBase, language);
}
