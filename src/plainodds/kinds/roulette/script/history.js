// A spin in the history.

import { betsHistory } from "families/one_draw/together/script/history.js";
import { names } from "./pockets.js";

export const open = betsHistory(names);
