// What every page does once it is ready: add the publisher's services and keep the site offline.

import { page } from "./page.js";

const NUDGE_MS = 1000;
/** Someone who leaves sooner than this has no use for the nearby pages. */
const STAY_MS = 3000;

export function joinSite() {
  // Waiting for `load` means that a host that hangs holds up nothing.
  if (document.readyState !== "complete") return addEventListener("load", joinSite, { once: true });
  addServices();
  keepOffline().catch(() => {}); // Blocked storage and plain http have no service worker.
}

function addServices() {
  const { font, counter } = page;
  if (font) {
    add("link", { rel: "stylesheet", href: font.stylesheet }, () => {
      // Else text would be hidden for as long as the font's file hangs.
      document.fonts.forEach((face) => face.display = "swap");
      const family = font.family ? JSON.stringify(font.family) : null;
      document.documentElement.style.setProperty("--web-font", family);
    });
  }
  if (counter) {
    add("script", { src: counter.script, ...counter.attributes }, () => {
      // A counter may be waiting for these, which have passed.
      document.dispatchEvent(new Event("DOMContentLoaded", { bubbles: true }));
      dispatchEvent(new Event("load"));
    });
  }
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {() => void} onload
 */
function add(tag, attributes, onload) {
  const element = Object.assign(document.createElement(tag), { onload });
  for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
  document.head.append(element);
}

async function keepOffline() {
  const workers = navigator.serviceWorker;
  const { build } = document.documentElement.dataset;
  const askForRest = () => wantsRest() && workers.controller?.postMessage("rest");
  async function announce() {
    (await workers.ready).active?.postMessage({ build });
    // Safari cannot tell when it is idle.
    setTimeout(() => (globalThis.requestIdleCallback ?? setTimeout)(askForRest), STAY_MS);
  }
  workers.addEventListener("controllerchange", announce);
  workers.addEventListener("message", (event) => {
    // A page that was loaded past the worker is no older than it.
    if (event.data === "newer-build" && workers.controller) offerUpdate();
  });
  // Offline, or with the host in the middle of an upload, the worker that there is must still hear.
  announce();
  const registration = await workers.register(`${page.root}worker.js`, { updateViaCache: "none" });
  if (!registration) return; // Some tools block workers by answering with nothing.
  // If the old worker is busy at the wrong moment, Chromium leaves the new one waiting.
  setInterval(() => registration.waiting?.postMessage("take-over"), NUDGE_MS);
  await registration.update();
}

/** A game in a frame has no link to the other games. */
function wantsRest() {
  return self === top && !Reflect.get(navigator, "connection")?.saveData;
}

let touched = false;
// A reload would also cancel a navigation that has begun.
for (const type of ["pointerdown", "keydown", "click", "beforeunload"]) {
  addEventListener(type, () => touched = true, { capture: true, once: true });
}

/** A page that nobody has touched has no round to interrupt, and takes the new build at once. */
function offerUpdate() {
  if (touched) document.getElementById("update")?.removeAttribute("hidden");
  else location.reload();
}
