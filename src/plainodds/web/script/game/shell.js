// Wires a game's page: the cashier, the screen, the panels and the page's own life.

import { dialog, find, findAll, part, set } from "../dom.js";
import { joinSite } from "../site.js";
import { loadDecoration } from "./decorating.js";
import { listenForKeys } from "./keys.js";
import { Screen } from "./screen.js";
import { listenToPage, openCashier } from "./setup.js";
import { guardAgainstDoubleTaps, raiseShield } from "./shield.js";

/** @import { Prize } from "./readouts.js" */

/**
 * @typedef {object} Play What a way of playing gives to the shell.
 * @property {() => void} render its part of the page
 * @property {() => Prize | null} prize what the readouts show
 * @property {() => void} clear forget the round on show
 */

/** @param {(screen: Screen) => Play} setUp */
export async function runGame(setUp) {
  guardAgainstDoubleTaps();
  const cashier = await openCashier();
  const screen = new Screen(cashier);
  measureScene();
  const play = setUp(screen);
  cashier.addEventListener("clear", () => play.clear());
  cashier.addEventListener("change", () => {
    play.render();
    screen.render(play.prize());
  });
  listenToPanels(screen);
  listenToPage(cashier);
  guardLinks(screen);
  listenForKeys(cashier);
  find("#loading").remove();
  cashier.update();
  joinSite();
  // The first frame is painted first.
  requestAnimationFrame(() => setTimeout(() => loadDecoration(screen)));
}

/** Tells the styles how much room the scene has. Older browsers have no container queries. */
function measureScene() {
  const scene = find(".scene");
  function measure() {
    scene.style.setProperty("--scene-width", `${scene.clientWidth}px`);
    scene.style.setProperty("--scene-height", `${scene.clientHeight}px`);
  }
  measure();
  new ResizeObserver(measure).observe(scene);
}

/**
 * A panel's script is a bundle of its own, which loads when the panel is first opened.
 * @param {Screen} screen
 */
function listenToPanels(screen) {
  let loading = false;
  for (const [name, path] of [["history", "./history.js"], ["settings", "../settings.js"]]) {
    part(name).onclick = async () => {
      if (loading) return;
      set(part(name), "aria-busy", loading = true);
      try {
        const panel = await import(new URL(path, import.meta.url).href);
        await panel.open(screen.cashier);
        screen.notices.remove("no-panel");
      } catch {
        screen.notices.add("no-panel");
      }
      set(part(name), "aria-busy", loading = false);
    };
  }
  find("main").addEventListener("click", ({ target }) => {
    if (target instanceof Element) target.closest("[data-close]")?.closest("dialog")?.close();
  });
}

/**
 * Asks before one of the page's own links forfeits a round.
 * @param {Screen} screen
 */
function guardLinks({ cashier }) {
  const warning = dialog("leave-panel");
  addEventListener("pagehide", () => warning.close());
  cashier.addEventListener("change", () => {
    if (!warning.open || cashier.phase !== "idle") return;
    raiseShield(warning.getBoundingClientRect());
    warning.close();
  });
  for (const link of findAll("a[href]:not([href^='#'], [href^='mailto:'], [target])")) {
    link.addEventListener("click", (event) => {
      const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
      if (cashier.phase === "idle" || newTab) return;
      event.preventDefault();
      part("leave").onclick = () => location.assign(link.getAttribute("href") ?? "");
      warning.showModal();
    });
  }
}
