/** The voice: a recorded clip for each whole line. docs/contributing.md says how to add one. */

import { afterPaint, pause } from "./dom.js";
import { _ as translate, fill } from "./i18n.js";
import { soundIsOn, wake } from "./sounds.js";

/**
 * @typedef {{text: string, clip: string}} Line its translated text, and the name of its clip
 * @typedef {Line | string} Words a plain string is only read, and never heard
 * @typedef {{lines: Line[], settle: () => void}} Utterance
 */

/** A line that came later than this would be about something else. */
const PATIENCE_MS = 2500;
/** A sound system that is allowed to start does so within this time. */
const WAKING_MS = 300;
const BETWEEN_LINES_MS = 200;
/** A decoded clip takes about 400 kB, so only the latest are kept. */
const MOST_DECODED = 40;

/** @type {Map<string, Promise<AudioBuffer | null>>} */
const decoded = new Map();
/** @type {Utterance | null} */
let current = null;
/** @type {AudioBufferSourceNode | undefined} */
let source;
let ending = Promise.resolve();
/** The latest lines, while the browser allows no sound until the page has been tapped. @type {Line[]} */
let heldBack = [];
let mustBeQuiet = false;
/** The last clip did not come in time, so nothing waits for the voice until one does. */
let isStalled = false;
/** @type {number | null} */
let fellSilent = 0;

/** When the voice last fell silent, by `performance.now()`: 0 if it has not spoken, and null while it speaks. */
export const silentSince = () => fellSilent;

/** Mark a line for translation and for the voice. Its clip is named as in edu_pyramid/voice.py.
 * @param {string} english @param {Record<string, number>} [values] @returns {Line} */
export function spoken(english, values = {}) {
  const words = fill(english, values).toLowerCase();
  return { text: translate(english, values), clip: (words.match(/[a-z0-9]+/g) ?? []).join("-") };
}

/** Text that cannot have a clip, such as one with a name, and the line to say in its place.
 * @param {string} text @param {Line} line @returns {Line} */
export const saidAs = (text, { clip }) => ({ text, clip });

/** @param {number} number */
export const numberLine = (number) => spoken("%(number)s", { number });

/** @param {Words[]} words */
export const textOf = (...words) =>
  words
    .map((each) => (typeof each === "string" ? each : each.text))
    .filter(Boolean)
    .join(" ");

/** The whole file is fetched, as an audio element would ask a cache for ranges of it. @param {Line} line */
function load({ clip }) {
  const language = document.documentElement.lang.split("-")[0];
  const loading =
    decoded.get(clip) ??
    fetch(new URL(`../voice/${language}/${clip}.mp3`, import.meta.url))
      .then((reply) => (reply.ok ? reply.arrayBuffer() : Promise.reject()))
      .then((bytes) => wake().decodeAudioData(bytes))
      .catch(() => {
        decoded.delete(clip);
        return null;
      });
  decoded.delete(clip);
  decoded.set(clip, loading);
  if (decoded.size > MOST_DECODED) decoded.delete([...decoded.keys()][0]);
  return loading;
}

const maySpeak = () => soundIsOn() && !mustBeQuiet && Boolean(window.AudioContext);

/** Load lines that must come on time, such as a count. @param {Line[]} lines */
export function preload(...lines) {
  afterPaint(() => maySpeak() && lines.forEach(load));
}

function finish() {
  current?.settle();
  current = null;
  fellSilent = fellSilent ?? performance.now();
}

/** Stop the voice, and forget what it had still to say. */
function hush() {
  source?.stop();
  source = undefined;
  heldBack = [];
  finish();
}

/** @param {boolean} isWanted whether to stop the voice, and keep it from starting again */
export function keepQuiet(isWanted) {
  mustBeQuiet = isWanted;
  if (isWanted) hush();
}

/** @param {Utterance} utterance */
async function play(utterance) {
  const audio = wake();
  audio.onstatechange = () => audio.state === "running" && speak(...heldBack);
  const clips = utterance.lines.map(load);
  if (isStalled) utterance.settle();
  if (audio.state !== "running") await Promise.race([audio.resume().catch(() => {}), pause(WAKING_MS)]);
  for (const loading of clips) {
    const buffer = await Promise.race([loading, pause(PATIENCE_MS)]);
    if (buffer && source) await pause(BETWEEN_LINES_MS);
    if (current !== utterance) return;
    isStalled = buffer === undefined;
    if (audio.state !== "running") {
      heldBack = utterance.lines;
      break;
    }
    if (!buffer) continue;
    source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start();
    fellSilent = null;
    // A timer still ends when the device sleeps, where the clip's own "ended" would never come.
    await pause(1000 * buffer.duration);
  }
  if (current === utterance) finish();
}

/**
 * Say lines one after another, in place of whatever was being said. With no line it changes nothing.
 * Settles when they have been said or cut short, and at once if the sound is off or the network has stalled.
 * A missing clip is skipped.
 * @param {Words[]} words @returns {Promise<void>}
 */
export function speak(...words) {
  const lines = words.filter((each) => typeof each !== "string");
  if (!lines.length || !maySpeak()) return Promise.resolve();
  hush();
  ending = new Promise((settle) => {
    const utterance = (current = { lines, settle });
    afterPaint(() => current === utterance && play(utterance));
  });
  return ending;
}

/** Settles when whatever is being said now has ended, or is cut short. */
export const untilSaid = () => ending;

document.getElementById("sound")?.addEventListener("click", hush);
