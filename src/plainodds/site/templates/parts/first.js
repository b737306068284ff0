{# Runs before any file is asked for. #}
{# A host may serve a folder without adding its slash, and then every relative link would miss. #}
/\/(index\.html)?$/.test(location.pathname) ||
  history.replaceState(null, "", location.pathname + "/" + location.search + location.hash);

{# The browser may keep a 404 or half a script for ever, and without the script no worker mends it. #}
addEventListener("error", (event) => {
  const url = event.filename || event.target.src || event.target.href;
  /\/assets\/.*\.(js|css)$/.test(url) && document.readyState != "complete" &&
    fetch(url, { cache: "reload" }).then((answer) => answer.ok && answer.blob()).then((whole) => {
      whole && !history.state && (history.replaceState(1, ""), location.reload());
    }, () => {});
}, true);
