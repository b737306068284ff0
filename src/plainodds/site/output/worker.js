// The service worker: it keeps one build for offline play. The build puts `self.site` first.
//
// A page is kept together with all that it needs, or not at all, and only if it carries this
// build's mark. Scripts and styles live in folders named by their hashes, so a page can only ever
// get its own.

/// <reference no-default-lib="true" />
/// <reference lib="es2022" />
/// <reference lib="webworker" />

/**
 * @typedef {object} List offline.json. Paths start at the top of the site.
 * @property {Record<string, number>} pages the number of each one's kit, likeliest page first
 * @property {{ needs: string[], extras: string[] }[]} kits a page works without its extras
 * @property {string[]} spare files that no page needs, such as icons
 * @property {Record<string, string>} hashes of the files that are not pages
 * @property {Record<string, number>} sizes compressed, of all that may be fetched ahead
 */

/** @type {{ build: string, list: string, index: string, allowance: number }} */
const { build: BUILD, list: LIST_HASH, index: INDEX, allowance: ALLOWANCE } = Reflect.get(
  self,
  "site",
);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", worker.location.href);
// The path keeps two sites on one origin out of each other's caches.
const PREFIX = `plainodds:${ROOT.pathname}:`;
const CACHE = PREFIX + BUILD;
const LIST = "offline.json";
const NOT_FOUND = "404.html";
const MOST_MISSES = 3;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const { data, source } = event;
  if (data === "take-over") worker.skipWaiting();
  else event.waitUntil(data === "rest" ? keepNearby(source) : greet(data.build, source));
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT.href)) event.respondWith(answer(event.request));
});

/** Takes over only with every page that is open or was kept, so an update never costs one. */
async function install() {
  const copy = await download(LIST, LIST_HASH);
  /** @type {List} */
  const list = await copy.clone().json();
  /** @type {{ url: string }[]} */
  const wanted = [...await worker.clients.matchAll({ includeUncontrolled: true })];
  for (const name of await ownCaches()) wanted.push(...await (await caches.open(name)).keys());
  await keep(list, wanted.map(({ url }) => pageAt(list, url)).filter((page) => page !== undefined));
  await put(LIST, copy);
  await keep(list, [NOT_FOUND]).catch(() => {});
  await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const path = pathOf(request.url);
  // A page that is still open from an older build gets its files from that build's cache.
  for (const name of path.startsWith("assets/") ? [CACHE, ...await ownCaches()] : [CACHE]) {
    const copy = await kept(path, name).catch(() => {});
    if (copy) return copy;
  }
  const list = await readList().catch(() => {});
  const page = list && pageAt(list, request.url);
  if (page && page !== path) return Response.redirect(ROOT + page + new URL(request.url).search);
  const isOurs = list && (page === path || list.hashes[path]);
  const copy = isOurs && await keep(list, [path]).then(() => kept(path), () => {});
  // The host may have a newer build by now. Its page is shown, but never kept with this one's.
  return copy || fetch(request).catch(() => whenOffline(request, !!isOurs));
}

/**
 * The site's own 404 page, which can also say that a page is not on this device.
 * @param {Request} request
 * @param {boolean} exists
 */
async function whenOffline(request, exists) {
  const copy = request.mode === "navigate" && await kept(NOT_FOUND);
  if (!copy) return Response.error();
  const html = (await copy.text()).replace("<body", exists ? '<body class="offline"' : "<body");
  return new Response(html, { status: exists ? 503 : 404, headers: copy.headers });
}

/**
 * Keeps the page that has just opened, and tells it if it is of an older build. Older builds are
 * dropped once no page can be using them.
 * @param {string} build the page's
 * @param {ExtendableMessageEvent["source"]} source
 */
async function greet(build, source) {
  if (isReplaced() || !(source instanceof Client)) return;
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  const list = await readList();
  const page = pageAt(list, source.url);
  if (build !== BUILD) {
    // A page that is newer than this worker came from the host, and a reload would not help it.
    const isOlder = others.includes(PREFIX + build) || page !== undefined && await kept(page);
    return isOlder && source.postMessage("newer-build");
  }
  if (page !== undefined) await keep(list, [page]);
  // A page that was loading while this worker took over has been left out.
  await worker.clients.claim();
  if ((await worker.clients.matchAll()).length <= 1 && !isReplaced()) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
  if (page !== undefined) await keep(list, kitOf(list, page).extras).catch(() => {});
}

/**
 * One page or file at a time, to leave the line free. A host that has moved on fails them all.
 * @param {ExtendableMessageEvent["source"]} source
 */
async function keepNearby(source) {
  const list = await readList();
  const page = source instanceof Client && pageAt(list, source.url);
  // The top of the site is in no language, so nothing is near it.
  if (!page) return;
  let misses = 0;
  for (const path of withinAllowance(list, nearestFirst(list, page))) {
    if (misses > MOST_MISSES || isReplaced()) return;
    await keep(list, [path]).catch(() => misses++);
  }
}

/**
 * The pages of the same game, then the others of the same language, each with its extras.
 * @param {List} list
 * @param {string} page
 */
function nearestFirst(list, page) {
  const [language, game] = page.split("/");
  const pages = Object.keys(list.pages).filter((path) => path in list.sizes);
  const under = (/** @type {string} */ folder) => pages.filter((path) => path.startsWith(folder));
  const near = [...under(`${language}/${game}/`), NOT_FOUND, "", ...under(`${language}/`)];
  return [...near.flatMap((path) => [path, ...kitOf(list, path).extras]), ...list.spare];
}

/**
 * What is kept already counts too. Else each visit would fetch further, and in the end everything.
 * @param {List} list
 * @param {string[]} paths
 */
function withinAllowance(list, paths) {
  const counted = new Set();
  let left = ALLOWANCE;
  return paths.filter((path) => {
    const added = [path, ...kitOf(list, path).needs].filter((file) => !counted.has(file));
    const cost = added.reduce((sum, file) => sum + list.sizes[file], 0);
    if (!added.length || cost > left) return false;
    left -= cost;
    for (const file of added) counted.add(file);
    return true;
  });
}

/**
 * @param {List} list
 * @param {string} path
 */
function kitOf(list, path) {
  return list.kits[list.pages[path]] ?? { needs: [], extras: [] };
}

/**
 * Keeps all of these and what they need, or none.
 * @param {List} list
 * @param {string[]} paths
 */
async function keep(list, paths) {
  const all = [...new Set([...paths.flatMap((path) => kitOf(list, path).needs), ...paths])];
  const copies = await Promise.all(
    all.map(async (path) => await kept(path) ? undefined : download(path, list.hashes[path])),
  );
  for (const [at, copy] of copies.entries()) if (copy) await put(all[at], copy);
}

/**
 * A checked copy. The browser's own cache costs no data, but may hold a 404 or half a file.
 * @param {string} path
 * @param {string} [integrity] a page has none
 */
function download(path, integrity) {
  /** @param {RequestCache} cache */
  async function attempt(cache) {
    const file = integrity || path === NOT_FOUND ? path : path + INDEX;
    const response = await fetch(ROOT + file, { cache, integrity });
    const body = await response.blob();
    // Some hosts answer for a missing page with another, so the mark includes the page's path.
    const whole = (/** @type {string} */ html) =>
      html.includes(BUILD) && html.includes(`data-path="${path}"`) && html.includes("</html>");
    if (!integrity && !whole(await body.text())) throw new Error(file);
    // A fresh Response forgets any redirect, which a navigation would refuse.
    const copy = new Response(body, { headers: response.headers });
    for (const name of ["content-encoding", "content-length", "vary"]) copy.headers.delete(name);
    return copy;
  }
  return attempt("force-cache").catch(() => attempt("reload"));
}

/**
 * Another app on the origin may have emptied the cache.
 * @returns {Promise<List>}
 */
async function readList() {
  if (!await kept(LIST)) await put(LIST, await download(LIST, LIST_HASH));
  return (await kept(LIST))?.json();
}

/**
 * The page of this build at an address, which may lack its last slash.
 * @param {List} list
 * @param {string} url
 */
function pageAt(list, url) {
  const paths = url.startsWith(ROOT.href) ? [pathOf(url), `${pathOf(url)}/`] : [];
  return paths.find((path) => Number.isInteger(list.pages[path]));
}

/** @param {string} url */
function pathOf(url) {
  return new URL(url).pathname.slice(ROOT.pathname.length).replace(/(^|\/)index\.html$/, "$1");
}

/** @param {string} path */
function kept(path, cacheName = CACHE) {
  return caches.match(ROOT + path, { cacheName });
}

/**
 * @param {string} path
 * @param {Response} copy
 */
async function put(path, copy) {
  await (await caches.open(CACHE)).put(ROOT + path, copy);
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

function isReplaced() {
  return worker.registration.installing || worker.registration.waiting;
}
