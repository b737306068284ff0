// What only adorns a game arrives once it is playable, and the game plays right without it.

import { find, findAll, loadStyles } from "../dom.js";
import { playSound } from "./sound.js";

/** @import { Screen } from "./screen.js" */

/**
 * The effects that a kind's decoration offers to its game, by name. None is there at first.
 * @typedef {Record<string, ((...values: any[]) => void) | undefined>} Decoration
 */

/**
 * What a decoration.js exports as `decorate`. It is a bundle of its own, whose copy of sound.js
 * would never be switched on, so it is handed the game's.
 * @typedef {(screen: Screen, sound: typeof playSound) => Decoration | void} Decorate
 */

/**
 * A script waits for the styles, so that what it adds is never seen bare.
 * @param {Screen} screen
 */
export async function loadDecoration(screen) {
  const { content } = /** @type {HTMLTemplateElement} */ (find("#decoration"));
  const urls = findAll("script", content).map((script) => script.getAttribute("src") ?? "");
  const [scripts] = await Promise.all([
    Promise.all(urls.map((url) => import(new URL(url, location.href).href))),
    loadStyles(content),
  ]).catch(() => [[]]);
  for (const script of scripts) {
    Object.assign(screen.decoration, script.decorate(screen, playSound));
  }
}
