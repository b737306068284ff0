// A draw in the history of a game with formulas.

import { drawnHistory } from "../../script/history.js";
import { describe, make } from "web/script/dom.js";
import { page, say, show } from "web/script/page.js";
import { data, numberName, plainPiece, renderResult, resultText } from "./pieces.js";

export const open = drawnHistory(function* ({ rules, mode, result, score, pick = [] }) {
  // Under other rules the faces may have been others, so only their numbers are sure.
  const isCurrent = rules === page.game.rules && mode in data.formulas;
  const name = isCurrent ? numberName : (/** @type {number} */ value) => show.whole(value);
  yield isCurrent
    ? renderResult(make("div", "row"), { mode, result, pick, score })
    : describe(make("div", "row", ...result.map(plainPiece)), resultText(result, name));
  for (const face of pick) yield make("p", "", say("picked", { face: name(face) }));
});
