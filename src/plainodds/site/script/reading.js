// For the pages that are read and not played: the notice of an update, and links that save a file.

document.querySelector("#update button")?.addEventListener("click", () => {
  document.getElementById("update")?.setAttribute("hidden", "");
});

for (const link of document.links) {
  if (link.hasAttribute("download")) link.addEventListener("click", saveFromOfflineCopy);
}

/**
 * Chromium does not ask the service worker for a download, which would therefore fail offline.
 * @param {Event} event
 */
async function saveFromOfflineCopy(event) {
  if (!navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const { href, pathname } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  const file = await fetch(href).then((got) => got.ok ? got.blob() : null).catch(() => null);
  const link = document.createElement("a");
  // A browser would add .txt to the name of a file that the host calls text.
  link.href = file
    ? URL.createObjectURL(file.slice(0, file.size, "application/octet-stream"))
    : href;
  link.download = decodeURIComponent(pathname.slice(pathname.lastIndexOf("/") + 1));
  link.click();
}
