/** Tell a player who cannot see the screen, or cannot read it, what has just happened. */

import { afterPaint, byId } from "./dom.js";
import { speak } from "./speech.js";

/** @param {string} text for a screen reader @param {string} [aloud] the part that is read aloud */
export function announce(text, aloud = text) {
  byId("announcer").textContent = text;
  if (aloud) afterPaint(() => speak(aloud));
}
