/** How a card looks and what it is called. Its size is the CSS variable --card. */

import { element, icon } from "./dom.js";
import { frame } from "./frames.js";
import { _ } from "./i18n.js";

/** @param {string} card */
export function rankOf(card) {
  return card[0] === "A" ? 1 : parseInt(card, 10);
}

/** @param {string} card */
export function cardName(card) {
  const rank = card[0] === "A" ? _("ace") : rankOf(card);
  /** @type {Record<string, string>} */
  const names = {
    C: _("%(rank)s of clubs", { rank }),
    D: _("%(rank)s of diamonds", { rank }),
    H: _("%(rank)s of hearts", { rank }),
    S: _("%(rank)s of spades", { rank }),
  };
  return names[card.slice(-1)];
}

/** @param {string} card @param {number} total */
export function cardFace(card, total) {
  const suit = card.slice(-1);
  return element(
    "span",
    `card-face suit-${suit}`,
    element("span", rankOf(card) > 9 ? "numeral numeral-wide" : "numeral", String(rankOf(card))),
    icon(`suit-${suit}`, "suit"),
    frame(total, [rankOf(card)], { stacked: true }),
  );
}
