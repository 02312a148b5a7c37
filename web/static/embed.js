// embed.html: the widget shows what the address's fragment says.
/* global started, showWidget */

document.getElementById('full-page')?.setAttribute('href', `./${location.hash}`);

started.then((running) => {
  if (!running) return;
  const show = () => showWidget(location.hash.slice(1), new URL('./', location.href).href, navigator.language);
  addEventListener('hashchange', show);
  show();
});
