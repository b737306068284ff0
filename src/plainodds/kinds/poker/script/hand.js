// The five cards on the table, each a button that holds it.

import { cardOf } from "families/decisions/script/round.js";
import { cardName, renderCard, turnCard } from "web/script/cards.js";
import { find, part, set, write } from "web/script/dom.js";
import { say } from "web/script/page.js";
import { PLACES } from "./holds.js";

/** @import { PayTable } from "./hands.js" */

export const holdButtons = PLACES.map((place) => part(`hold-${place}`));

/**
 * @param {{ table: PayTable, cards: number[], held: number[] } | null} hand null lies face down
 * @param {number[]} best the places to mark as the best hold
 */
export function renderHand(hand, best) {
  holdButtons.forEach((button, place) => {
    const card = hand && cardOf(hand.cards[place]);
    const picture = find("svg", button);
    if (renderCard(picture, card) && card) turnCard(picture);
    const [isHeld, isBest] = [Boolean(hand?.held.includes(place)), best.includes(place)];
    const isWild = Boolean(hand?.table.isWild(hand.cards[place]));
    const name = isWild ? say("label-wild", { card: cardName(card) }) : cardName(card);
    set(button, "aria-label", isBest ? say("label-best", { card: name }) : name);
    set(button, "aria-pressed", isHeld);
    set(button, "data-wild", isWild);
    write(find(".tag-held", button), isHeld ? say("tag-held") : "");
    write(find(".tag-best", button), isBest ? say("tag-best") : "");
  });
}
