/** A picture over the game for a moment. It catches no tap, and goes at the first one. */

import { addNotes, notes } from "../play/state.js";
import { announce } from "./announce.js";
import { BigFrame } from "./big_frame.js";
import { element, pause } from "./dom.js";
import { spoken } from "./speech.js";

const RULE_MS = 2400;

export function clearFlash() {
  const card = document.querySelector(".flash");
  card?.remove();
  card?.dispatchEvent(new Event("gone"));
}

/** Settles at the tap that clears a card, or else takes it away after a time.
 * @param {Element} card @param {number} ms */
export async function untilGone(card, ms) {
  await Promise.race([pause(ms), new Promise((settle) => card.addEventListener("gone", settle))]);
  card.remove();
}

/** @param {Node[]} content */
export function flash(...content) {
  const card = element("div", "flash", ...content);
  card.setAttribute("aria-hidden", "true");
  clearFlash();
  document.body.append(card);
  return card;
}

/** Move a card to where it hides the least of some things. The first of them matters most.
 * @param {Element} card @param {Element[]} things */
export function keepClear(card, things) {
  /** @param {string} place */
  const hiddenFrom = (place) => {
    card.className = `flash ${place}`;
    const own = card.getBoundingClientRect();
    return things.reduce((area, thing, index) => {
      const box = thing.getBoundingClientRect();
      const width = Math.min(own.right, box.right) - Math.max(own.left, box.left);
      const height = Math.min(own.bottom, box.bottom) - Math.max(own.top, box.top);
      return area + Math.max(0, width) * Math.max(0, height) * (index ? 1 : 100);
    }, 0);
  };
  const places = ["", "flash-low", "flash-left", "flash-right"];
  const areas = places.map(hiddenFrom);
  card.className = `flash ${places[areas.indexOf(Math.min(...areas))]}`;
}

for (const type of ["touchstart", "mousedown", "keydown"]) addEventListener(type, clearFlash, { passive: true });

/** After a mix of totals, whichever comes next is shown as new. */
export const forgetRule = () => addNotes({ total: 0 });

/** Where this player last made another total, show and say the new one. Settles when it is over.
 * @param {number} total */
export async function showAnyNewRule(total) {
  if ((notes().total ?? 10) === total) return;
  addNotes({ total });
  const frame = new BigFrame(total).show([total, 0]);
  frame.cells.forEach((cell, place) => (cell.textContent = String(place + 1)));
  const card = flash(frame.root, element("span", "sum", "? + ? = ", element("span", "new-total", String(total))));
  card.dataset.rule = String(total);
  announce(spoken("Now we make %(total)s!", { total }));
  await untilGone(card, RULE_MS);
}
