/** The guided opening of a first game: one thing to tap at a time, with a hand that points at it. */

import { rankOf } from "../common/cards.js";
import { element, icon } from "../common/dom.js";
import { _ } from "../common/i18n.js";

/** @typedef {import("./types.js").View} View @typedef {import("./asking.js").Question} Question */

/** @param {View} view @param {boolean} claiming */
function advice({ phase, flipped, hand, players, claims }, claiming) {
  if (phase === "look") return _("These cards are yours. Try not to get pebbles!");
  if (phase === "again") return _("You told the truth, so the robot took the pebbles. Now pass.");
  if (phase === "answer") return _("%(name)s says: “I have it!” It may be a bluff. Say “Show me!”", { name: players[claims[0].seat].name });
  const rank = rankOf(flipped[flipped.length - 1]);
  const match = 10 - rank;
  const holdsIt = hand.some((card) => card && rankOf(card) === match);
  if (phase === "show") return holdsIt ? _("The robot says: “Show me!” Show your %(match)s.", { match }) : _("Caught! Show a card. A bluff that is caught costs pebbles.");
  if (claiming) return _("Give the pebble to this robot.");
  if (holdsIt) return _("%(rank)s and %(match)s make ten. You have the %(match)s! Say “I have it!”", { rank, match });
  return flipped.length === 2 ? _("You have no %(match)s. Pretend that you do! That is a bluff.", { match }) : _("You have no %(match)s. This time, pass.", { match });
}

export const pointer = () => element("span", "guide-hand", icon("pointer"));

/** Narrow a question to the choice that the opening wants.
 * @param {Question} question @param {View} view @param {import("./types.js").Draft} draft @returns {Question} */
export function guided(question, view, { claiming = false }) {
  if (!view.guide) return question;
  const { kind, target, place } = view.guide;
  const options = (question.options ?? []).filter(({ dataset }) => dataset.choice === (claiming ? String(target) : kind));
  for (const button of options) {
    button.classList.remove("button-plain");
    button.append(pointer());
  }
  return { ...question, prompt: advice(view, claiming), options, onlyPlace: place };
}
