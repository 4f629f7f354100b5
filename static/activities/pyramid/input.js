/** Clicks, drags and keys on the board, turned into a game's actions. common/touch.js makes taps clicks. */

import { mayDrag } from "../../common/access/settings.js";
import { allowDragging } from "./drag.js";
import { giveHint } from "./hints.js";
import * as rules from "./rules.js";

/** @typedef {{game: import("./game.js").Game, board: import("./board.js").Board}} Play */

/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

let isPlayedByKeys = false;

/** The buttons that can be pressed, from left to right. @param {HTMLElement} root */
function playable(root) {
  /** @type {NodeListOf<HTMLElement>} */
  const buttons = root.querySelectorAll("button:enabled:not([hidden])");
  return [...buttons].sort((a, b) => a.getBoundingClientRect().left - b.getBoundingClientRect().left);
}

/** @param {Play} play @param {string} target */
function press({ game }, target) {
  if (target === "stock") game.tapStock();
  else if (target === "finish") game.finish();
  else if (target.startsWith("pile:")) game.turn(Number(target.slice("pile:".length)));
  else {
    game.tapCard(target);
    game.noticeTap();
  }
}

/** A pressed button often leaves the table, and would take the keyboard's place with it.
 * @param {Play} play @param {HTMLElement} pressed */
function keepFocus({ game, board }, pressed) {
  const buttons = playable(board.root);
  if (game.choosingPile) board.drops[0].focus();
  else if (pressed.classList.contains("drop") && buttons.includes(board.stock)) board.stock.focus();
  else if (!buttons.includes(pressed)) buttons[0]?.focus();
}

/** Where a key pressed a button that has gone since, the keyboard goes to the board. @param {HTMLElement} root */
export function regainFocus(root) {
  if (!isPlayedByKeys) return;
  const focused = document.activeElement;
  const isLost = !focused || focused.matches("body, :disabled") || focused.getClientRects().length === 0;
  if (isLost) playable(root)[0]?.focus();
}

/** @param {HTMLElement} root @param {() => Play} current */
export function listen(root, current) {
  allowDragging(root, (card, landing) => current().game.dropCard(card, landing), mayDrag);

  root.addEventListener("click", (event) => {
    const { game, board } = current();
    const pressed = event.target;
    if (pressed instanceof HTMLElement && pressed.dataset.target) {
      press(current(), pressed.dataset.target);
      // A click made by a key has no count.
      if (event.detail === 0) keepFocus(current(), pressed);
    } else {
      // A tap on a covered card shows what is in its way.
      const slot = board.slotAt(event);
      if (slot < 0 || game.progress.over) return;
      board.wiggle(rules.covering(game.table, slot));
      game.noticeTap();
    }
  });

  // Off the board too, a button may go once it is pressed: Undo, for one.
  document.addEventListener("click", (event) => {
    isPlayedByKeys = event.detail === 0;
    regainFocus(root);
  });

  root.addEventListener("keydown", (event) => {
    const { game } = current();
    const focused = /** @type {HTMLElement} */ (event.target);
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey || current().board.view.frozen) return;
    if (event.key in ARROWS) {
      const buttons = playable(root);
      buttons[(buttons.indexOf(focused) + ARROWS[event.key] + buttons.length) % buttons.length]?.focus();
      return event.preventDefault();
    }
    if (key === "h") giveHint(game);
    else if (key === "escape") game.choose(null, false);
    else if (key === "t") game.tapStock();
    else if (key === "f") game.toggleFrames();
    else if (key === "u") game.undo();
    else if (game.choosingPile && /^[1-3]$/.test(key)) game.turn(Number(key));
    else return;
    keepFocus(current(), focused);
  });
}
