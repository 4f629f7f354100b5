/** Which cards show their ten frames. A pair is named by its smaller number. */

import { rankOf } from "../../common/cards.js";
import { everyPair } from "../../common/pairs.js";

/** @param {string} card @param {number} total */
export const pairOf = (card, total) => Math.min(rankOf(card), total - rankOf(card));

/** @param {import("./rules.js").Deal} deal @param {import("./rules.js").Action[]} events */
export function framesAfter({ frames, total }, events) {
  return events.reduce((shown, event) => event.frames ?? shown, frames ?? everyPair(total));
}

/** A lone ten keeps its frame for as long as any pair does.
 * @param {string} card @param {number} total @param {number[]} frames */
export const hasFrame = (card, total, frames) =>
  rankOf(card) === total ? frames.length > 0 : frames.includes(pairOf(card, total));
