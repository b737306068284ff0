// What a page of release 0.1.0 says to its service worker, and does when it hears of an update.

const workers = navigator.serviceWorker;
const { build } = document.documentElement.dataset;
const announce = () => workers.controller?.postMessage({ build });
workers.addEventListener("controllerchange", announce);
workers.addEventListener("message", (event) => event.data === "newer-build" && location.reload());
const registration = await workers.register("../../worker.js", { updateViaCache: "none" });
announce();
setInterval(() => registration.waiting?.postMessage("take-over"), 1000);
await registration.update();
