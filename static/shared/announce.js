/** Tell a player who cannot see the screen what has just happened. */

import { byId } from "./dom.js";

/** @param {string} text */
export function announce(text) {
  byId("announcer").textContent = text;
}
