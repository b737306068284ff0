// What `plainodds play` serves as the service worker. It answers no request, so every page is
// fresh, and it clears away the offline copy that a built site or an earlier release left here.

/// <reference no-default-lib="true" />
/// <reference lib="es2022" />
/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(dropCopies()));
worker.addEventListener("message", ({ data, source }) => {
  if (data === "take-over") worker.skipWaiting();
  else if (data.build && data.build !== "live") source?.postMessage("newer-build");
});

async function dropCopies() {
  const names = (await caches.keys()).filter((name) => name.startsWith("plainodds:/:"));
  await Promise.all(names.map((name) => caches.delete(name)));
}
