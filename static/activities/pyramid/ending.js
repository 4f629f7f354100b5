/** The end of a game: a celebration for a clear, and otherwise what went well. */

import { byId, element, icon } from "../../common/dom.js";
import { _, ngettext } from "../../common/i18n.js";
import * as rules from "./rules.js";

const CONFETTI = 36;

/** @param {import("./game.js").Game} game @returns {[string, string]} a headline, and a line under it */
export function endingWords({ table, tens, record }) {
  const left = rules.score(table);
  const taken = table.pyramid.length - left;
  const { total } = table;
  const made =
    total === 10
      ? ngettext("You made %(num)s ten!", "You made %(num)s tens!", tens)
      : ngettext("You made %(total)s once!", "You made %(total)s, %(num)s times!", tens, { total });
  if (left === 0) return [_("You cleared the pyramid!"), made];
  if (tens === 0) return [_("Thanks for playing!"), _("New cards are ready for you.")];
  if (left === record.par) return [made, _("Nobody could have done better with these cards.")];
  if (left <= 3) return [made, ngettext("Only %(num)s card was left.", "Only %(num)s cards were left.", left)];
  const noSlips = !record.events.some((event) => event.wrong);
  if (noSlips && record.events.some(({ move }) => move?.includes("+"))) {
    return [made, _("Every pair you tried was right.")];
  }
  if (taken === 0) return [made, _("New cards are ready for you.")];
  return [made, ngettext("You took %(num)s card off the pyramid.", "You took %(num)s cards off the pyramid.", taken)];
}

/** @param {import("./game.js").Game} game */
export function drawEnding(game) {
  const cleared = rules.score(game.table) === 0;
  [byId("ending-title").textContent, byId("ending-words").textContent] = endingWords(game);
  byId("ending-mascot").replaceChildren(icon(cleared ? "mascot-cheer" : "mascot", "ending-mascot"));
  const stars = Array.from({ length: game.tens }, (_value, i) => {
    const star = icon("star");
    star.style.animationDelay = `${i * 70}ms`;
    return star;
  });
  byId("ending-stars").replaceChildren(...stars);
  byId("confetti").replaceChildren(...Array.from({ length: cleared ? CONFETTI : 0 }, scrap));
}

function scrap() {
  const node = element("span", "");
  node.style.left = `${Math.random() * 96}%`;
  node.style.animationDelay = `${Math.random() * 1.6}s`;
  return node;
}
