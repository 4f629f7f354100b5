/** How a card looks and what it is called. Its size is the CSS variable --card. */

import { element, icon } from "./dom.js";
import { frame } from "./frames.js";
import { _ } from "./i18n.js";

/** @param {string} card */
export function rankOf(card) {
  return { A: 1, J: 11, Q: 12, K: 13 }[card[0]] ?? parseInt(card, 10);
}

/** A rank of the 52-card pack, in words where it has a name. @param {number} rank */
export function rankName(rank) {
  return { 1: _("ace"), 11: _("jack"), 12: _("queen"), 13: _("king") }[rank] ?? String(rank);
}

/** @param {string} card */
export function cardName(card) {
  const rank = /^\d/.test(card) ? rankOf(card) : rankName(rankOf(card));
  /** @type {Record<string, string>} */
  const names = {
    C: _("%(rank)s of clubs", { rank }),
    D: _("%(rank)s of diamonds", { rank }),
    H: _("%(rank)s of hearts", { rank }),
    S: _("%(rank)s of spades", { rank }),
  };
  return names[card.slice(-1)];
}

/** @param {string} card @param {number} total
 * @param {{lettered?: boolean, bare?: boolean}} [options] lettered as in the 52-card pack; bare of its ten frame */
export function cardFace(card, total, { lettered = false, bare = false } = {}) {
  const suit = card.slice(-1);
  const numeral = lettered ? card.slice(0, -1) : String(rankOf(card));
  return element(
    "span",
    `card-face suit-${suit}`,
    element("span", numeral.length > 1 ? "numeral numeral-wide" : "numeral", numeral),
    icon(`suit-${suit}`, "suit"),
    bare || rankOf(card) > total ? icon(`suit-${suit}`, "pip") : frame(total, [rankOf(card)], { stacked: true }),
  );
}
