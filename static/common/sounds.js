/** Soft sounds, made by the browser. Nothing depends on them. */

import { afterPaint, byId, onGesture } from "./dom.js";
import * as storage from "./storage.js";

/** Pitches in hertz, played one after another. */
const TUNES = {
  pick: [392],
  turn: [262],
  right: [523, 784],
  // Too many tumbles down from above, and too few starts to climb and stops short.
  over: [698, 587, 494, 415, 349],
  under: [247, 294],
  cleared: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.11;
const VOLUME = 0.07;

/** @type {AudioContext | undefined} */
let context;
let setting = true;
let isOn = false;

export const soundIsOn = () => isOn;

/** The device remembers a tap on the sound button, apart for the children whose adult has turned sound off.
 * @param {boolean} wanted the adult's setting */
export function followSoundSetting(wanted) {
  setting = wanted;
  isOn = storage.read(`sound:${setting}`) ?? setting;
  document.getElementById("sound")?.setAttribute("aria-pressed", String(isOn));
}

/** Wire the page's sound button, which mutes speech too. */
export function offerSound() {
  byId("sound").addEventListener("click", () => {
    storage.write(`sound:${setting}`, !isOn);
    followSoundSetting(setting);
    if (isOn) chime("pick");
  });
}

/** @param {keyof typeof TUNES} tune */
export function chime(tune) {
  if (!isOn || !window.AudioContext) return;
  afterPaint(() => TUNES[tune].forEach(playNote));
}

/** The sound system, asked to run. On iOS it starts suspended, and is "interrupted" after sleep. */
export function wake() {
  context = context ?? new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}

// A chime comes after its tap is over, when iOS would refuse to wake.
onGesture(() => isOn && window.AudioContext && wake());
// Starting the sound system takes long, so it is done while the first finger is still down.
addEventListener("pointerdown", () => {
  if (isOn && window.AudioContext) context = context ?? new AudioContext();
});

/** @param {number} frequency @param {number} index */
function playNote(frequency, index) {
  const audio = wake();
  const start = audio.currentTime + index * NOTE_SECONDS;
  const end = start + 3 * NOTE_SECONDS;
  const tone = new OscillatorNode(audio, { frequency });
  const level = new GainNode(audio, { gain: 0 });
  level.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + 0.015)
    .exponentialRampToValueAtTime(0.001, end);
  tone.connect(level).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}
