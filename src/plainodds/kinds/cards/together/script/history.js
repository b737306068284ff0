// A deal with several bets in the history.

import { betsHistory } from "families/one_draw/together/script/history.js";
import { names, resultRow } from "families/one_draw/together/script/pieces.js";

export const open = betsHistory(names, (result) => [resultRow(result)]);
