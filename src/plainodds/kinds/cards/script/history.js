export { open } from "families/one_draw/formula/script/history.js";
