export { Cashier as Table } from "./cashier.js";
