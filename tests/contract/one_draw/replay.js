// Plays a ticket of any one-draw kind.

import { OneDrawGame } from "families/one_draw/script/rules.js";
import { fractionText } from "web/script/rules/fraction.js";

let game;

/** `script` is the kind's script/rules.js. That of the kind `dice` exports `diceRules`. */
export default function replay(compiled, { kind, mode, ticket, pick }, script) {
  game ??= new OneDrawGame(compiled, script[`${kind}Rules`](compiled));
  const draw = game.settle(mode, game.rules.result(mode, BigInt(ticket)), pick);
  return {
    tickets: compiled.modes[mode].tickets,
    result: draw.result,
    score: draw.score,
    multiplier: fractionText(draw.multiplier),
  };
}
