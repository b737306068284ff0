// The guide's card to try: any rank, and either first guess on it.

import { cardOf } from "families/decisions/script/round.js";
import { rankName, renderCard } from "web/script/cards.js";
import { find, findAll, lock, part, set, write } from "web/script/dom.js";
import { runGuide } from "web/script/guide.js";
import { showRate } from "web/script/guide/returns.js";
import { page, say, show } from "web/script/page.js";
import { ZERO } from "web/script/rules/fraction.js";
import { secureBytes } from "web/script/rules/random.js";
import { renderGuesses } from "./calls.js";
import { HIGHER, HiLoGame, isRight, LOWER, RANKS, times } from "./rules.js";

/** @import { HiLoData } from "./rules.js" */

const game = new HiLoGame(/** @type {HiLoData} */ (page.game.compiled));
const choices = findAll(".ranks button");
let [card, guess] = [Number(part("try-ranks").dataset.card), HIGHER];

/** The offer is taken from the card alone, so the rest of the board is of no account. */
function chosenPrize() {
  const { chance, multiplier } = game.startOn([card]).offers[guess];
  return { chance, multiplier: multiplier ?? ZERO };
}

function render() {
  const [{ offers }, { rank }] = [game.startOn([card]), cardOf(card)];
  if (!offers[guess].multiplier) guess = guess === HIGHER ? LOWER : HIGHER;
  renderCard(find(".playing-card", part("card")), cardOf(card));
  renderGuesses(offers, rank);
  offers.forEach(({ multiplier }, each) => {
    set(part(`guess-${each}`), "aria-pressed", each === guess);
    lock(part(`guess-${each}`), !multiplier);
  });
  choices.forEach((button, at) => {
    set(button, "aria-pressed", RANKS[at] === rank);
    button.classList.toggle("wins", isRight(rank, guess, RANKS[at]));
  });
  const { chance, multiplier } = chosenPrize();
  const text = say("trial", {
    ways: chance.top,
    multiplier: show.multiplier(multiplier),
    rtp: showRate(times(chance, multiplier)),
  });
  write(part("trial"), text, `${chance.top}`);
}

for (const button of choices) {
  button.onclick = () => {
    card = Number(button.dataset.card);
    render();
  };
}
for (const each of [HIGHER, LOWER]) {
  part(`guess-${each}`).onclick = () => {
    guess = each;
    render();
  };
}

runGuide(render, () => {
  const [first, made] = [card, guess];
  function play() {
    const [, ...others] = game.start(secureBytes).board;
    return game.guess(game.startOn([first, ...others]), made).multiplier;
  }
  const call = find(".call", part(`guess-${made}`)).textContent ?? "";
  const moves = say("played", { rank: rankName(cardOf(first).rank), call });
  return { play, prizes: [chosenPrize()], moves };
});
