// SneakSense: shows the template's links as widgets in sandboxed frames.
/* global mw */
(function () {
  var SITE = 'SITE_ADDRESS';
  var CDN = 'CDN_ADDRESS'; // Empty if the widget is stored on the wiki.
  var DARK = '.skin-theme-clientpref-night,.wgl-theme-dark,.theme-fandomdesktop-dark,.view-dark,.client-darkmode';

  var source = CDN
    ? CDN + 'wiki/SCRIPT_FILE" crossorigin integrity="SCRIPT_INTEGRITY'
    : mw.util.getUrl('MediaWiki:SneakSense-widget.js', { action: 'raw', ctype: 'text/javascript', v: 'SCRIPT_FILE' });

  mw.util.addCSS(
    '.sneaksense iframe{display:block;width:100%;height:0;border:0;color-scheme:light}' +
      '.sneaksense a:not([hidden])~iframe{visibility:hidden}' +
      '.skin-theme-clientpref-os .sneaksense iframe{color-scheme:light dark}' +
      (':is(' + DARK + ') .sneaksense iframe{color-scheme:dark}')
  );

  /** @param {HTMLAnchorElement} link */
  function addFrame(link) {
    var chosen = mw.config.get('wgUserLanguage');
    var article = link.closest('[lang]');
    var language = article && chosen === mw.config.get('wgContentLanguage') ? article.getAttribute('lang') : chosen;
    var frame = document.createElement('iframe');
    // An editor's text travels as the frame's name, never as HTML.
    frame.name = JSON.stringify([link.hash.split('#').pop(), SITE, language]);
    frame.title = link.textContent;
    frame.allow = 'clipboard-write';
    frame.sandbox = 'allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox';
    frame.srcdoc = '<!doctype html><body><script src="' + source + '"></script>';
    link.after(frame);
  }

  var nearScreen = new IntersectionObserver(
    function (entries) {
      entries.forEach(function (entry) {
        var link = entry.target.querySelector('a');
        if (entry.isIntersecting && link && !entry.target.querySelector('iframe')) addFrame(link);
      });
    },
    { rootMargin: '600px' }
  );

  // Only a running widget sends its height, so the link stays if anything fails.
  addEventListener('message', function (event) {
    document.querySelectorAll('iframe').forEach(function (frame) {
      if (frame.contentWindow === event.source && frame.matches('.sneaksense a+*') && event.data.height > 0) {
        frame.style.height = Math.min(event.data.height, 2000) + 'px';
        /** @type {HTMLElement} */ (frame.previousElementSibling).hidden = true;
      }
    });
  });

  mw.hook('wikipage.content').add(function (content) {
    content.find('.sneaksense').each(function (_, box) {
      nearScreen.observe(box);
    });
  });
})();
