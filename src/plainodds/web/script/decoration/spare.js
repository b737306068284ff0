// A wide screen has spare room beside the stage. A phone has none, and is spared filling it.

import { find } from "../dom.js";

/**
 * Calls back whenever that room appears, changes size or goes.
 * @param {(isShown: boolean) => void} listener
 */
export function watchSpareRoom(listener) {
  const watcher = new ResizeObserver(([{ contentRect }]) => listener(contentRect.width > 0));
  watcher.observe(find(".spare"));
}
