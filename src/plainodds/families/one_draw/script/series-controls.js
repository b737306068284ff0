// The buttons that start and stop draws, and what the page says of them.

import { part, write } from "web/script/dom.js";
import { say, show } from "web/script/page.js";
import { parseAmount } from "web/script/rules/wallet.js";

/** @import { Screen } from "web/script/game/screen.js" */
/** @typedef {import("./series.js").Series<any>} Series */

/**
 * @param {Screen} screen
 * @param {Series} series
 * @param {() => string | null | undefined} whyNotReady what the player has still to choose
 */
export function controlSeries(screen, series, whyNotReady) {
  const whyNot = () => screen.cashier.whyLocked("start")?.text ?? whyNotReady();
  screen.control(part("start"), whyNot, () => series.play(1));
  screen.control(part("auto"), whyNot, () => series.play(series.pace.series));
  screen.control(part("stop"), () => series.canStop ? null : say("no-stop"), () => series.stop());
  for (const type of ["visibilitychange", "close"]) {
    document.addEventListener(type, () => series.resume(), true);
  }
}

export function isHeld() {
  return document.hidden || Boolean(document.querySelector("dialog[open]"));
}

/** @param {Series} series */
export function renderSeries({ started, planned, cashier: { phase } }) {
  write(part("series"), phase !== "idle" && planned > 1 ? say("series", { started, planned }) : "");
}

/**
 * @param {Series} series
 * @param {Record<string, string>} [figures] of the draw that has landed, if one has
 */
export function seriesNews({ started, planned, stopped, net, cashier }, figures) {
  const { phase, result } = cashier;
  if (planned === 1) {
    if (!figures || !result) return say("drawing");
    return parseAmount(result.return)
      ? say("drawn", figures)
      : say("drawn-nothing", { stake: result.stake });
  }
  const key = phase === "idle" ? "series-over" : stopped ? "stopping" : "series-so-far";
  return say(key, { count: started, net: show.net(net) });
}
