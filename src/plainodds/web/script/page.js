// What the build wrote into this page, and the page's language.

import { Numbers } from "./numbers.js";

/** @import { Language } from "./numbers.js" */

/**
 * @typedef {object} GameData
 * @property {string} name
 * @property {string} kind
 * @property {string} rules the hash of the game's rules
 * @property {number[]} modes
 * @property {Record<number, string>} modeNames in the page's language
 * @property {{ start: number, stakes: number[], stake: number }} wallet a load selects `stake`
 * @property {unknown} compiled what the game's kind compiled for its scripts
 */

/**
 * @typedef {object} PageData
 * @property {Language} language
 * @property {string} root the way from this page to the top of the site
 * @property {string[]} games the names of all the site's games
 * @property {Record<string, string | Record<string, string>>} messages a plural has several forms
 * @property {{ stylesheet: string, family?: string }} [font]
 * @property {{ script: string, attributes: Record<string, string> }} [counter]
 * @property {GameData} game on a game's page and its guide
 */

/** @type {PageData} */
export const page = JSON.parse(document.getElementById("page")?.textContent ?? "");

export const show = new Numbers(page.language);

/**
 * A message of this page with its {placeholders} filled in. A plural goes by `values.count`.
 * @param {string} key
 * @param {Record<string, string | number | bigint>} values
 */
export function say(key, values = {}) {
  const message = page.messages[key];
  const text = typeof message === "string" ? message : pluralForm(message, Number(values.count));
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "string" ? value : show.whole(value);
  });
}

/**
 * English forms go by the number itself, whatever the page's language is.
 * @param {Record<string, string>} forms
 * @param {number} count
 */
function pluralForm(forms, count) {
  const category = forms[1] ? count : new Intl.PluralRules(page.language.code).select(count);
  return forms[category] ?? forms.other;
}

/** @param {string | number} time */
export function showTime(time) {
  // With `hour12: false`, some browsers call the first hour of the day 24.
  /** @type {Intl.DateTimeFormatOptions} */
  const format = { dateStyle: "medium", timeStyle: "short", hourCycle: "h23" };
  return show.digits(new Date(time).toLocaleString(page.language.code, format));
}
