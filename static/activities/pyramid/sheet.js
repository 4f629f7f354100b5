/** The cheat sheet: the pairs that make the total, fading as the child learns them. */

import { element, icon } from "../../common/dom.js";
import { sum } from "../../common/equation.js";
import { frame } from "../../common/frames.js";
import { _ } from "../../common/i18n.js";
import { everyPair, isTeen } from "../../common/pairs.js";

/** @typedef {import("../../play/types.js").Fading} Fading */

/**
 * The event that opens the sheet at the start of a game, or null where it starts closed.
 * @param {Fading} fading @param {boolean | null} pinned by an adult @param {boolean} leftOpen
 * @returns {import("./rules.js").Action | null}
 */
export function openingSheet({ stage, pairs }, pinned, leftOpen) {
  if (pinned !== null) return pinned ? { sheet: true } : null;
  if (!leftOpen || stage === "closed") return null;
  return stage === "folded" ? { sheet: true, pairs } : { sheet: true };
}

/** The smaller number of each pair, with 0 for the card that goes alone. @param {number} total */
const allPairs = (total) => [...(isTeen(total) ? [] : [0]), ...everyPair(total)];

/** The table keeps room for the whole sheet even while it is closed, so that opening it moves no card.
 * @param {HTMLElement} table @param {number} total */
export function keepRoomForSheet(table, total) {
  table.classList.toggle("long-sheet", allPairs(total).length > 6);
  table.classList.toggle("teen", isTeen(total));
}

/**
 * @param {HTMLElement} root @param {number} total
 * @param {number[]} [pairs] those in sight, where the rest are folded away
 */
export function drawSheet(root, total, pairs) {
  const lines = (pairs ?? allPairs(total)).map((low) => {
    // Past ten the larger number comes first, so that the smaller is seen to fill its ten.
    const [first, second] = isTeen(total) ? [total - low, low] : [low, total - low];
    return element("li", "", frame(total, [first, second], { stacked: isTeen(total) }), sum(first, second));
  });
  if (pairs) {
    const unfold = element("button", "button button-plain unfold", icon("eye"));
    unfold.dataset.command = "unfold";
    unfold.setAttribute("aria-label", _("Show all the pairs"));
    lines.push(element("li", "", unfold));
  }
  root.replaceChildren(...lines);
}
