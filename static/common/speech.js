/** Reading aloud, with the device's own voices only, so that no word leaves it. */

import { soundIsOn } from "./sounds.js";

const RATE = 0.92;

/** Browsers load their voices late, and some only once they have been asked. */
function voice() {
  const language = document.documentElement.lang.split("-")[0];
  const own = (window.speechSynthesis?.getVoices() ?? []).filter((each) => each.localService && each.lang.startsWith(language));
  const local = own.find((each) => each.lang.replace("_", "-") === navigator.language);
  return local ?? own.find((each) => each.default) ?? own[0];
}

let waiting = "";
window.speechSynthesis?.addEventListener?.("voiceschanged", () => waiting && speak(waiting));

/** Say something, in place of whatever was being said. With no voice, it stays silent.
 * @param {string} text */
export function speak(text) {
  if (!soundIsOn()) return;
  const chosen = voice();
  waiting = chosen ? "" : text;
  if (!chosen) return;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate: RATE });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
