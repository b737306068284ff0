// Short synthesised tones. Play never waits for them, and goes on if they fail.

/** Semitones above the base note. Only a net gain gets a rising tune. */
const TUNES = { start: [0], safe: [7], win: [4, 7, 12, 16], loss: [-5], bust: [-12, -17] };
const BASE_HZ = 392;
const NOTE_SECONDS = 0.07;

/** @type {AudioContext | undefined} */
let audio;
let on = false;

/** @param {boolean} wanted */
export function switchSound(wanted) {
  on = wanted;
}

/**
 * @param {keyof typeof TUNES} tune
 * @param {number} lift in semitones
 */
export function playSound(tune, lift = 0) {
  if (!on || !wake() || !audio) return;
  for (const [index, semitones] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.type = "triangle";
    tone.frequency.value = BASE_HZ * 2 ** ((semitones + lift) / 12);
    volume.gain.value = 0.15;
    // Not a ramp, which some browsers turn into a jump.
    volume.gain.setTargetAtTime(0, start, 0.6 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  }
}

/** A locked phone leaves audio "suspended" or "interrupted", and only a tap may resume it. */
function wake() {
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
    return true;
  } catch {
    return false;
  }
}

addEventListener("click", () => on && wake());
