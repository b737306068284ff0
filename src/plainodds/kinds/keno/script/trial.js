// The guide's card to try.

import { tryDraws } from "one_draw/trial.js";
import { findAll } from "site/dom.js";
import { page } from "site/page.js";
import { kenoRules } from "./rules.js";

/** @import { KenoData } from "./rules.js" */

tryDraws(kenoRules(/** @type {KenoData} */ (page.game.own)), (scene, { pick, result }) => {
  findAll(".cell", scene).forEach(({ classList }, at) => {
    classList.toggle("picked", pick.includes(at + 1));
    classList.toggle("drawn", result.includes(at + 1));
  });
});
