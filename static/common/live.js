/** Keeps the part of a page that has `data-poll` up to date. */

import { poll } from "./polling.js";

/** With a tablet's heartbeat, this brings a move to the board within 3.5 seconds. */
const EVERY_MS = 1100;

for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-poll]"))) {
  poll(part.dataset.poll ?? "", EVERY_MS, ({ html, phase, classCode }) => {
    // Someone else has paused or ended the session, started the game, or changed the class's code.
    if (phase !== part.dataset.phase || classCode !== part.dataset.classCode) return location.reload();
    const focused = part.contains(document.activeElement) && document.activeElement?.id;
    // The server drew and escaped it, as it does a whole page.
    part.innerHTML = html;
    if (focused) document.getElementById(focused)?.focus();
  });
}
