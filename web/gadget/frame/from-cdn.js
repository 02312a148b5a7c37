// The gadget checks this script's hash, and this script checks those of the files that it loads.
/* global loadModule, startInWiki */
startInWiki((link) => loadModule(link, new URL('../', /** @type {HTMLScriptElement} */ (document.currentScript).src)));
