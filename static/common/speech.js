/** Reading aloud, with the device's own voices only, so that no word leaves it. */

import { onGesture } from "./dom.js";
import { soundIsOn } from "./sounds.js";

const RATE = 0.92;
/** iOS can lose words that come straight after a cancel. */
const AFTER_CANCEL_MS = 80;
/** Apple's joke and robot voices. Safari gives their ids, and other browsers only their names. */
const NOVELTY_ID = /^com\.apple\.(eloquence|speech\.synthesis\.voice)\./;
const NOVELTY_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** The latest words, until the device begins to say them. */
let waiting = "";
/** iOS drops all speech on a page until some has been asked for during a tap. */
let isAllowed = false;
let pause = 0;
/** The latest words, which have no end while they are being said. @type {{ended?: number} | null} */
let said = null;

/** When the voice last fell silent, by `performance.now()`: 0 if it has not spoken, and null while it speaks. */
export const silentSince = () => (said ? (said.ended ?? null) : 0);

/** A natural voice matters most, and then the reader's region. Safari calls every voice the default.
 * @param {SpeechSynthesisVoice} voice */
function merit(voice) {
  const tests = [
    !NOVELTY_NAME.test(voice.name),
    !NOVELTY_ID.test(voice.voiceURI),
    voice.lang.replace("_", "-") === navigator.language,
    voice.default,
  ];
  return tests.reduce((sum, passed) => 2 * sum + Number(passed), 0);
}

/** Browsers load their voices late, and some only once they have been asked. */
function bestVoice() {
  const language = document.documentElement.lang.split("-")[0];
  const own = (window.speechSynthesis?.getVoices() ?? []).filter(
    (each) => each.localService && each.lang.startsWith(language),
  );
  return own.sort((a, b) => merit(b) - merit(a))[0];
}

/** Hand the waiting words to the device. False where it is muted, or has no voice for them. */
function sayWaiting() {
  clearTimeout(pause);
  pause = 0;
  const voice = soundIsOn() && bestVoice();
  if (!voice) return false;
  const text = waiting;
  /** @type {{ended?: number}} */
  const these = {};
  const onend = () => (these.ended = performance.now());
  const onstart = () => {
    said = these;
    isAllowed = true;
    if (waiting === text && !pause) waiting = "";
  };
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE, onstart, onend }),
  );
  return true;
}

/** Say something, in place of whatever was being said. With no voice, it stays silent.
 * @param {string} text */
export function speak(text) {
  waiting = soundIsOn() ? text : "";
  if (!waiting || !window.speechSynthesis || pause) return;
  if (speechSynthesis.speaking || speechSynthesis.pending) {
    speechSynthesis.cancel();
    pause = window.setTimeout(sayWaiting, AFTER_CANCEL_MS);
  } else sayWaiting();
}

window.speechSynthesis?.addEventListener?.("voiceschanged", () => waiting && speak(waiting));
// With no words waiting this says nothing, which still allows the words that come later.
onGesture(() => {
  if (!isAllowed) isAllowed = window.speechSynthesis?.speaking || sayWaiting();
});
