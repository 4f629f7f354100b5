/** Tell a player who cannot see the screen, or cannot read it, what has just happened. */

import { byId } from "./dom.js";
import { speak, textOf } from "./speech.js";

/** A screen reader gets all the words, and the voice says those that are lines. Settles as `speak` does.
 * @param {import("./speech.js").Words[]} words */
export function announce(...words) {
  byId("announcer").textContent = textOf(...words);
  return speak(...words);
}
