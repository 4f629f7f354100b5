/** Where the friend stands at the table, and how it takes what happens there. */

import { afterPaint, byId } from "../../common/dom.js";
import { friend } from "../../journey/friend.js";
import * as rules from "./rules.js";

/** In card widths, and in pixels. */
const LARGEST = { cards: 2.2, pixels: 220 };
/** The ground is chosen unless the friend would be less than this share of its size in the sky. */
const GROUND_SHARE = 0.8;

/** Give the friend the biggest square in a left corner of the board that no card can reach.
 * @param {import("./board.js").Board} board */
export function seatFriend({ root, layout }) {
  const slots = [...layout.pyramid, layout.stock, layout.turned, ...layout.piles];
  const lowest = root.clientHeight - (layout.card * 4) / 3;
  /** @param {(y: number) => number} roomAt */
  const side = (roomAt) =>
    Math.min(LARGEST.cards * layout.card, LARGEST.pixels, ...slots.map(({ x, y }) => Math.max(x, roomAt(y))));
  const [sky, ground] = [side((y) => y), side((y) => lowest - y)];
  const isGrounded = ground >= GROUND_SHARE * sky;
  byId("friend").classList.toggle("friend-grounded", isGrounded);
  byId("friend").style.setProperty("--friend", `${Math.floor(0.95 * (isGrounded ? ground : sky))}px`);
}

/** The friend answers just after a tap has painted, so that it never slows one.
 * @param {import("./game.js").Game} game @param {rules.Action | null} action what has just happened */
export function react(game, action) {
  afterPaint(() => {
    const pointed = document.querySelector("#board .pointed");
    if (action?.move && !rules.isTurn(action.move)) friend("glad");
    else if (game.progress.over) friend(game.tens ? "glad" : "greet");
    else if (pointed) friend("point", pointed);
    else if (action?.wrong || game.selected || game.choosingPile) friend("ask");
    else friend(game.isUntouched ? "greet" : "wait");
  });
}
