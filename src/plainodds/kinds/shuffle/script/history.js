export { open } from "formula/history.js";
