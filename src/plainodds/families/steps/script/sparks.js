// Short-lived pieces that fly over a cell. They take no taps, and only move and fade.

import { find, make } from "web/script/dom.js";

const EASE_OUT = "cubic-bezier(.15, .7, .3, 1)";

/**
 * Plays a piece's one animation, and then removes it.
 * @param {HTMLElement} piece
 * @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing
 */
export function playOnce(piece, frames, timing) {
  // A busy page may remove it late, so it keeps its last frame until then.
  const animation = piece.animate(frames, { ...timing, fill: "forwards" });
  animation.onfinish = animation.oncancel = () => piece.remove();
}

/**
 * A mine or a trap goes off: a flash, a ring, shards, and a jolt of the whole picture.
 * @param {HTMLElement} cell
 * @param {number} delay in milliseconds
 */
export function burst(cell, delay) {
  const add = piecesOver(cell);
  const timing = { delay, easing: EASE_OUT };
  const swell = (/** @type {number} */ to) => ({ transform: ["scale(.3)", `scale(${to})`] });
  playOnce(add("flash"), { ...swell(2.6), opacity: [1, 1, 0] }, { ...timing, duration: 520 });
  playOnce(add("ring"), { ...swell(3.2), opacity: [1, 0] }, { ...timing, duration: 700 });
  for (let shard = 0; shard < 10; shard++) {
    const [turn, reach] = [`rotate(${shard * 36 + 11}deg)`, 1 + shard % 3 * 0.35];
    const transform = [turn, `${turn} translateY(${reach}em) rotate(200deg) scale(.5)`];
    playOnce(add("shard"), { transform, opacity: [1, 1, 1, 0] }, { ...timing, duration: 750 });
  }
  const jolts = [0, -4, 4, -2, 1, 0].map((pixels) => `translateX(${pixels}px)`);
  find(".scene").animate({ transform: jolts }, { delay, duration: 280 });
}

/**
 * Stars twinkle round a cell.
 * @param {HTMLElement} cell
 * @param {number} delay in milliseconds
 * @param {number} stars up to three
 */
export function twinkle(cell, delay, stars) {
  const add = piecesOver(cell);
  ["-.2em, -.22em", ".3em, -.08em", "-.1em, .24em"].slice(0, stars).forEach((place, at) => {
    const transform = [0, 1 - at / 4, 0].map((size, beat) => {
      return `translate(${place}) rotate(${beat * 60}deg) scale(${size})`;
    });
    const timing = { delay: delay + at * 110, duration: 480, easing: "ease-in-out" };
    playOnce(add("star"), { transform, opacity: [1, 1] }, timing);
  });
}

/**
 * Gives a way to add pieces at a cell's middle. To a piece, 1em is the size of that cell.
 * @param {HTMLElement} cell
 */
function piecesOver(cell) {
  const scene = find(".scene");
  const [inner, outer] = [cell.getBoundingClientRect(), scene.getBoundingClientRect()];
  const place = {
    left: `${inner.left + inner.width / 2 - outer.left}px`,
    top: `${inner.top + inner.height / 2 - outer.top}px`,
    fontSize: `${Math.max(32, Math.min(inner.width, inner.height))}px`,
  };
  const layer = scene.querySelector(".cell-sparks") ??
    scene.appendChild(make("div", "cell-sparks"));
  return (/** @type {string} */ look) => {
    const piece = layer.appendChild(make("i", look));
    Object.assign(piece.style, place);
    return piece;
  };
}
