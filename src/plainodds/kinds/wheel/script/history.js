// A spin in the history.

import { drawnHistory } from "families/one_draw/script/history.js";

export const open = drawnHistory(() => []);
