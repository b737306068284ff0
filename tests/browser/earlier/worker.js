// The service worker of release 0.1.0, unchanged below this line. A build fills in FILES and BUILD.
//
// Pages come from this build's cache alone. Their scripts and styles live in a folder named by
// its hash, so a page that is still open from an older build can only ever get its own files.

/// <reference no-default-lib="true" />
/// <reference lib="es2022" />
/// <reference lib="webworker" />

const BUILD = "";
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", worker.location.href);
// The path keeps two sites on one origin out of each other's caches.
const PREFIX = `plainodds:${ROOT.pathname}:`;
const CACHE = PREFIX + BUILD;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  else event.waitUntil(greet(event));
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT.href)) event.respondWith(answer(event.request));
});

/** Keeps every file or none, so a half-uploaded site never replaces a whole one. */
async function install() {
  const files = await Promise.all(FILES.map(async (file) => {
    const isPage = file === "" || file.endsWith("/");
    const url = new URL(file, ROOT);
    const response = await fetch(url, { cache: file.startsWith("assets/") ? "default" : "reload" });
    const body = await response.blob();
    const type = response.headers.get("content-type") ?? "";
    // Some hosts answer for a missing file with a page of their own.
    const ours = isPage ? (await body.text()).includes(BUILD) : !type.includes("html");
    if (!response.ok || !ours) throw new Error(`${url} is not from build ${BUILD}.`);
    return { url, copy: new Response(body, { headers: { "content-type": type } }) };
  }));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ url, copy }) => cache.put(url, copy)));
  await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const path = url.origin + url.pathname.replace(/index\.html$/, "");
  const isAsset = path.startsWith(`${ROOT.href}assets/`);
  for (const cacheName of isAsset ? await ownCaches() : [CACHE]) {
    const kept = await caches.match(path, { cacheName });
    if (kept) return kept;
  }
  const isFolder = await caches.match(`${path}/`, { cacheName: CACHE });
  return isFolder ? Response.redirect(`${path}/`) : fetch(request);
}

/**
 * Tells a page of an older build that there is a new one. Older builds are dropped once no page
 * can be using them.
 * @param {ExtendableMessageEvent} event
 */
async function greet({ data, source }) {
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return;
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  // A page of a build that was never cached came from the network, and a reload would not help it.
  if (others.includes(PREFIX + data.build)) return source?.postMessage("newer-build");
  if (data.build !== BUILD || (await worker.clients.matchAll()).length > 1) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
