// The guide's hand to try: any five cards, with what each hold of them is worth.

import { DECK } from "families/decisions/script/round.js";
import { findAll, make, part, set, write } from "web/script/dom.js";
import { runGuide } from "web/script/guide.js";
import { page, say, show } from "web/script/page.js";
import { fractionText } from "web/script/rules/fraction.js";
import { secureBytes } from "web/script/rules/random.js";
import { cardSign, heldCards, worthInWords } from "./advice.js";
import { holdButtons, renderHand } from "./hand.js";
import { PayTable } from "./hands.js";
import { holdOf, rankedHolds } from "./holds.js";
import { deal, draw, toggled } from "./rules.js";

/** @import { PokerData } from "./hands.js" */
/** @import { Hold } from "./holds.js" */

const data = /** @type {PokerData} */ (page.game.compiled);
const lists = /** @type {HTMLSelectElement[]} */ (findAll(".card-lists select"));
let cards = lists.map((list) => Number(list.dataset.card));
/** @type {PayTable} set when the guide starts */
let table;
/** @type {Hold[]} */
let holds = [];
/** @type {number[]} */
let held = [];

/** @param {number[]} hand */
function lay(hand) {
  [cards, holds] = [hand, rankedHolds(table, hand)];
  lists.forEach((list, place) => list.value = `${hand[place]}`);
  render();
}

function render() {
  const [hold, best] = [holdOf(holds, held), holds[0]];
  renderHand({ table, cards, held }, best.places);
  write(part("trial"), worthInWords(cards, hold, best), fractionText(hold.value));
  part("holds").replaceChildren(...holds.map((each) => {
    const texts = [heldCards(cards, each.places), show.multiplier(each.value)];
    const row = make("tr", "", ...texts.map((text) => make("td", "", text)));
    set(row, "aria-current", each === hold);
    return row;
  }));
}

lists.forEach((list, place) => {
  for (let card = 0; card < DECK; card++) list.add(new Option(cardSign(card), `${card}`));
  // A card that is in the hand already changes places with this one.
  list.onchange = () => {
    const chosen = Number(list.value);
    lay(cards.map((card, at) => at === place ? chosen : card === chosen ? cards[place] : card));
  };
  holdButtons[place].onclick = () => {
    held = toggled(held, place);
    render();
  };
});
part("deal").onclick = () => {
  held = [];
  lay(deal(table, secureBytes).seen);
};

function playBest() {
  const round = deal(table, secureBytes);
  return draw({ ...round, held: rankedHolds(table, round.seen)[0].places }).multiplier;
}

runGuide((mode) => {
  table = new PayTable(data, mode);
  lay(cards);
}, () => ({ play: playBest, moves: say("played-best") }));
