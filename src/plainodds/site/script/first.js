// Stands inside every page, and runs before any file is asked for.

// A host may serve a folder without adding its slash, and then every relative link would miss.
if (!/\/(index\.html)?$/.test(location.pathname)) {
  history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
}

// The browser may keep a 404 or half a script for ever, and without the script no worker mends it.
// So the page fetches such files afresh and reloads, but never twice in a row by itself.
const hasJustReloaded = history.state;
if (hasJustReloaded) history.replaceState(null, "");

/** @type {Promise<unknown>[]} */
const repairs = [];

addEventListener("error", (event) => {
  const { src, href } = /** @type {HTMLScriptElement & HTMLLinkElement} */ (event.target);
  const url = event.filename || src || href;
  // A game plays without its decoration, and may be in a round by now.
  if (/\/assets\/(?!.*decoration).*\.(js|css)$/.test(url) && document.readyState !== "complete") {
    repairs.push(
      fetch(url, { cache: "reload" }).then((got) => got.ok ? got.blob() : null).catch(() => null),
    );
  }
}, true);

addEventListener("load", async () => {
  if ((await Promise.all(repairs)).some(Boolean) && !hasJustReloaded) {
    history.replaceState(true, "");
    location.reload();
  }
});
