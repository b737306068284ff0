// The guide's spin to try. It uses the game's own rules, and no coins.

import { part, write } from "web/script/dom.js";
import { runGuide } from "web/script/guide.js";
import { fractionText } from "web/script/rules/fraction.js";
import { secureBytes } from "web/script/rules/random.js";
import { Reels } from "./reels.js";
import { drawRound } from "./rules.js";
import { data, whyRound, whyWin } from "./words.js";

const reels = new Reels();
part("result").append(reels.element);

/** @param {number} mode */
function spinIn(mode) {
  const round = drawRound(data, mode, secureBytes);
  const [paid] = round.spins;
  reels.rest(paid);
  reels.mark(paid.wins);
  const sentences = new Set([...paid.wins.map((win) => whyWin(win, paid)), whyRound(round)]);
  write(part("trial"), [...sentences].join("\n"), fractionText(round.multiplier));
  part("again").onclick = () => spinIn(mode);
}

runGuide(spinIn, (mode) => ({ play: () => drawRound(data, mode, secureBytes).multiplier }));
