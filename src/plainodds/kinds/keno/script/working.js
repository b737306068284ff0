// A keno draw in words.

import { say } from "web/script/page.js";

/** @param {{ score: number }} draw */
export function working({ score }) {
  return say(score ? "why-hits" : "why-no-hits", { count: score });
}
