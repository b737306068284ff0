{# Runs before any file is asked for. Every space is squeezed out of it, so it has no keywords. #}
{# A host may serve a folder without adding its slash, and then every relative link would miss. #}
/\/(index\.html)?$/.test(location.pathname) ||
  history.replaceState(null, "", location.pathname + "/" + location.search + location.hash);

{# The browser may keep a 404 or half a script for ever, and without the script no worker mends it. #}
addEventListener("error", (event, url) => {
  url = event.filename || event.target.src || event.target.href;
  /\/assets\/.*\.(js|css)$/.test(url) && document.readyState != "complete" &&
    fetch(url, { cache: "reload" }).then((got) => got.ok && got.blob()).then(
      (got) => got && !history.state && (history.replaceState(1, ""), location.reload()),
      () => {}
    );
}, true);
