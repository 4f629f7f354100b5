/** What just happened. A reveal shows its equation. */

import { rankOf } from "../common/cards.js";
import { element } from "../common/dom.js";
import { bubble, resultBubble } from "../common/equation.js";
import { _, ngettext } from "../common/i18n.js";
import { spoken } from "../common/speech.js";
import { drawFace } from "./faces.js";
import { drawCard, drawPebbles } from "./pieces.js";

/** @typedef {import("./types.js").View} View @typedef {import("./types.js").Outcome} Outcome */

/** @param {View} view @param {Outcome} outcome */
export function told({ players }, { kind, seat, taker, pebbles, matched }) {
  const name = players[seat].name;
  const takes = ngettext("%(name)s takes %(num)s pebble.", "%(name)s takes %(num)s pebbles.", pebbles, {
    name: players[taker].name,
  });
  if (kind === "recite")
    return pebbles ? `${_("%(name)s forgot some.", { name })} ${takes}` : _("%(name)s remembered them all!", { name });
  if (kind === "accept") return `${_("%(taker)s believed %(name)s.", { name, taker: players[taker].name })} ${takes}`;
  return `${matched ? _("%(name)s had a match!", { name }) : _("%(name)s showed no match!", { name })} ${takes}`;
}

/** The news without its names, for the voice. @param {View} view @param {Outcome} outcome */
export function toldAloud({ seat }, { kind, taker, pebbles, matched }) {
  const shown =
    kind === "show" || kind === "again" ? [matched ? spoken("It was a match!") : spoken("It was not a match!")] : [];
  return pebbles && taker === seat ? [...shown, spoken("The pebbles go to you.")] : shown;
}

/** @param {View} view @param {Outcome} outcome */
function equation(view, { flipped, shown: [card], matched }) {
  if (view.house.make_ten) return resultBubble(rankOf(flipped), rankOf(card), 10);
  const same = `${flipped.slice(0, -1)} ${matched ? "=" : "≠"} ${card.slice(0, -1)}`;
  return bubble(matched ? "right" : "wrong", element("span", "sum", same));
}

/** @param {View} view */
export function drawNews(view) {
  const outcome = view.outcomes[view.outcomes.length - 1];
  if (!outcome) return [];
  const cards = outcome.shown.map((card, place) => {
    const node = drawCard(view, card);
    node.classList.toggle("forgotten", outcome.kind === "recite" && outcome.named[place] !== rankOf(card));
    return node;
  });
  const revealed = outcome.kind === "show" || outcome.kind === "again";
  const pictures = cards.length ? element("div", "reveal", ...cards, revealed ? equation(view, outcome) : "") : "";
  const taken = outcome.pebbles
    ? element("span", "taken", drawFace(view, outcome.taker, "oops"), "+", drawPebbles(outcome.pebbles))
    : "";
  // The sentence beside it says the same.
  if (taken) taken.setAttribute("aria-hidden", "true");
  return [pictures, element("p", "", taken, told(view, outcome))];
}
