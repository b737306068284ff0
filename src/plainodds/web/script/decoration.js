// What adorns every game's page. It arrives once the game is playable.

import { listLatestRounds } from "./decoration/latest.js";
import { clearSparks, throwSparks } from "./decoration/sparks.js";

/** @type {import("./game/decorating.js").Decorate} */
export function decorate({ cashier }) {
  listLatestRounds(cashier);
  // The frame in which a result lands is full already, so its sparks wait for the next.
  cashier.addEventListener("gain", () => {
    requestAnimationFrame(() => setTimeout(() => throwSparks(cashier.grade)));
  });
  cashier.addEventListener("change", () => cashier.verdict === "loss" && clearSparks());
}
