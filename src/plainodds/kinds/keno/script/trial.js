// The guide's card to try.

import { tryDraws } from "families/one_draw/script/trial.js";
import { findAll } from "web/script/dom.js";
import { page } from "web/script/page.js";
import { kenoRules } from "./rules.js";
import { working } from "./working.js";

/** @import { KenoData } from "./rules.js" */

tryDraws(kenoRules(/** @type {KenoData} */ (page.game.compiled)), (scene, draw) => {
  const { pick, result } = draw;
  findAll(".cell", scene).forEach(({ classList }, at) => {
    classList.toggle("picked", pick.includes(at + 1));
    classList.toggle("drawn", result.includes(at + 1));
  });
  return working(draw);
});
