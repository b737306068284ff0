// Numbers as a reader types them.

import { show } from "../page.js";
import { fraction } from "../rules/fraction.js";

/**
 * In the page's digits or Latin ones. A phone may offer only a comma for the point, so one is taken
 * as that, unless it could also stand before thousands.
 * @param {string} typed
 * @returns null for anything but a number of up to 12 digits on each side of its point
 */
export function readDecimal(typed) {
  const { digits, point, comma } = show.language;
  const latin = Array.from(
    typed.trim(),
    (sign) => digits.includes(sign) ? digits.indexOf(sign) : sign,
  );
  const [, whole, mark, part] = /^(\d{0,12})(\D?)(\d{0,12})$/.exec(latin.join("")) ?? [];
  if (!whole && !part) return null;
  if (!mark) return part ? null : fraction(BigInt(whole));
  const isAmbiguous = mark === comma && part.length === 3 && Number(whole) > 0;
  if (isAmbiguous || ![".", ",", point].includes(mark)) return null;
  return fraction(BigInt(whole + part), 10n ** BigInt(part.length));
}
