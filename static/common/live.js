/** Keeps the part of a page that has `data-poll` up to date. */

import { poll } from "./polling.js";

/** With a tablet's heartbeat, this brings a move to the board within 3.5 seconds. */
const EVERY_MS = 1100;

for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-poll]"))) {
  poll(part.dataset.poll ?? "", EVERY_MS, ({ html, phase }) => {
    // Someone else has paused or ended the session, or started the game.
    if (phase !== part.dataset.phase) return location.reload();
    const focused = part.contains(document.activeElement) && document.activeElement?.id;
    // The server drew and escaped it, as it does a whole page.
    part.innerHTML = html;
    if (focused) document.getElementById(focused)?.focus();
  });
}
