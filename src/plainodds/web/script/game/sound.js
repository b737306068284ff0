// Short synthesised tones. Play never waits for them, and goes on if they fail.

/** Semitones above the base note. */
const TUNES = { start: [0], safe: [7], loss: [-5], bust: [-12, -17] };
/** Only a gain gets a rising tune, and each grade gets two more of its notes. */
const RISING = [4, 7, 12, 16, 19, 24, 28, 31];
/** Two octaves of the major scale, in semitones from the safe note. Each safe move is one step. */
const SCALE = [-7, -5, -3, -2, 0, 2, 4, 5, 7, 9, 10, 12, 14, 16, 17];
/** A phone's speaker gives little below this, so a lower note is heard by its overtones. */
const BASE_HZ = 392;
const NOTE_SECONDS = 0.07;
const TICK_SECONDS = 0.012;
const TICK_SEMITONES = 19;

/** @type {AudioContext | undefined} */
let audio;
let on = false;

/** @param {boolean} wanted */
export function switchSound(wanted) {
  on = wanted;
}

/**
 * @param {keyof typeof TUNES | "tick"} tune a tick is short enough to come many times a second
 * @param {number} lift in semitones
 */
export function playSound(tune, lift = 0) {
  if (tune === "tick") playNotes([TICK_SEMITONES + lift], TICK_SECONDS);
  else playNotes(TUNES[tune].map((semitones) => semitones + lift), NOTE_SECONDS);
}

/**
 * Past the scale's end the pitch still rises, but too slowly to grow shrill.
 * @param {number} safeMoves
 */
export function playStep(safeMoves) {
  const pastTheEnd = SCALE[SCALE.length - 1] + (safeMoves - SCALE.length) / 4;
  playSound("safe", SCALE[safeMoves - 1] ?? pastTheEnd);
}

/** @param {number} grade from 1 to 4 */
export function playGain(grade) {
  playNotes(RISING.slice(0, 2 * grade), NOTE_SECONDS);
}

/**
 * @param {number[]} notes in semitones
 * @param {number} seconds from one note to the next
 */
function playNotes(notes, seconds) {
  if (!on || !wake() || !audio) return;
  for (const [index, semitones] of notes.entries()) {
    const start = audio.currentTime + index * seconds;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.type = semitones < 0 ? "sawtooth" : "triangle";
    tone.frequency.value = BASE_HZ * 2 ** (semitones / 12);
    volume.gain.value = semitones < 0 ? 0.08 : 0.15;
    // Not a ramp, which some browsers turn into a jump.
    volume.gain.setTargetAtTime(0, start, 0.6 * seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 3 * seconds);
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
