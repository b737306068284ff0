// Sparks rise from the foot of the stage when a gain lands: none for a small one, and more, higher
// and for longer with each grade.

import { make, part, prefersStillness } from "../dom.js";

/** By grade. */
const SPARKS = [0, 0, 8, 16, 30];
/** Steps of this share of the width never bunch up, however many are taken. */
const GOLDEN = 0.618;

/** @param {number} grade */
export function throwSparks(grade) {
  clearSparks();
  if (!SPARKS[grade] || prefersStillness()) return;
  const sparks = Array.from({ length: SPARKS[grade] }, (_, index) => {
    const spark = make("i", "");
    spark.style.setProperty("--across", `${index * GOLDEN % 1}`);
    spark.style.setProperty("--turn", `${index / SPARKS[grade]}`);
    return spark;
  });
  const shower = make("div", "sparks", ...sparks);
  const stage = part("stage");
  shower.style.setProperty("--rise", `${stage.clientHeight * grade / 4.5}px`);
  shower.style.setProperty("--time", `${400 + 300 * grade}ms`);
  sparks[sparks.length - 1].onanimationend = () => shower.remove();
  stage.append(shower);
}

export function clearSparks() {
  document.querySelector(".sparks")?.remove();
}
