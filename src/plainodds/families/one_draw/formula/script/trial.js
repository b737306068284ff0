// The guide's draw to try, in a game with formulas.

import { tryDraws } from "../../script/trial.js";
import { find } from "web/script/dom.js";
import { say } from "web/script/page.js";
import { numberName, renderResult, working } from "./pieces.js";

/** @param {import("../../script/rules.js").Rules} rules */
export function tryFormulas(rules) {
  tryDraws(rules, (scene, draw) => {
    renderResult(find(".row", scene), draw);
    const picked = draw.pick.map((face) => say("picked", { face: numberName(face) }));
    return [...picked, working(draw)].join(" ");
  });
}
