// embed.html: the widget shows what the address's fragment says.
/* global boot, loadModule, showWidget */

document.getElementById('full-page')?.setAttribute('href', `./${location.hash}`);

// Another view may need another module.
addEventListener('hashchange', () => location.reload());

boot(async () => {
  const link = location.hash.slice(1);
  const site = new URL('./', location.href);
  await loadModule(link, site);
  showWidget(link, site.href, navigator.language);
});
