/** Whatever is earned is shown and said, once on each device. A tap skips it. */

import { announce } from "../common/announce.js";
import { cardFace } from "../common/cards.js";
import { clock } from "../common/clock.js";
import { element, icon } from "../common/dom.js";
import { flash, untilGone } from "../common/flash.js";
import { _, ngettext } from "../common/i18n.js";
import { chime } from "../common/sounds.js";
import * as storage from "../common/storage.js";
import { medal, smallPyramid } from "./figures.js";

/**
 * @typedef {import("./collection.js").Earned} Earned
 * @typedef {{kind: string, keys: string[], words: string, draw: () => Node[]}} Occasion the keys name what it celebrates
 */

const SHOWN_MS = 3200;
/** The first two steps are where children start, so reaching those is no news. */
const FIRST_STEP_UP = 2;

/** @param {Earned} earned @param {Set<string>} seen @returns {Occasion[]} */
function occasions({ badges, reached, hasBareCards, byHeart }, seen) {
  /** @param {Earned["badges"][number]} badge */
  const keyOf = ({ low, high, level }) => `${low}+${high}:${level}`;
  const grown = badges.filter((badge) => badge.level && !seen.has(keyOf(badge)));
  const stepsSoFar = Array.from({ length: Math.max(0, reached.number + 1 - FIRST_STEP_UP) }, (_value, i) => `step:${i}`);
  const isBigger = reached.total === 10 && reached.level !== "tricky";
  return [
    { kind: "badge", keys: grown.map(keyOf), words: ngettext("Your badge has grown!", "Your badges have grown!", grown.length), draw: () => grown.slice(0, 5).map(medal) },
    { kind: "step", keys: stepsSoFar, words: isBigger ? _("A bigger pyramid!") : _("A new kind of pyramid!"), draw: () => [smallPyramid(reached)] },
    {
      kind: "bare",
      keys: hasBareCards ? ["bare"] : [],
      words: _("You don’t need the dots any more!"),
      draw: () => [cardFace("7H", 10), icon("play"), cardFace("7H", 10, { bare: true })],
    },
    ...byHeart.map((total) => ({
      kind: "by-heart",
      keys: [`heart:${total}`],
      words: _("You know all the pairs that make %(total)s by heart!", { total }),
      draw: () => [icon("mascot-cheer", "cheering"), element("span", "heart", icon("suit-H"), element("span", "", String(total)))],
    })),
  ].filter(({ keys }) => keys.some((key) => !seen.has(key)));
}

/** What a player had before they came to this device is not news. @param {Earned} earned */
export function noteWhatIsOld(earned) {
  const key = `celebrated:${earned.player}`;
  if (!storage.read(key)) storage.write(key, occasions(earned, new Set()).flatMap(({ keys }) => keys));
}

let isCelebrating = false;

/** Settles when there is nothing more to show. @param {Earned} earned */
export async function celebrate(earned) {
  const key = `celebrated:${earned.player}`;
  noteWhatIsOld(earned);
  if (isCelebrating) return;
  isCelebrating = true;
  clock.hold("celebrating", true);
  for (const { kind, keys, words, draw } of occasions(earned, new Set(storage.read(key)))) {
    const seen = storage.read(key);
    // The device forgets a player who signs out, even in another tab.
    if (!seen) break;
    storage.write(key, [...new Set([...seen, ...keys])]);
    const card = flash(element("div", "trophies", ...draw()), element("p", "", words));
    card.classList.add("celebration");
    card.dataset.occasion = kind;
    announce(words);
    chime("cleared");
    await untilGone(card, SHOWN_MS);
  }
  clock.hold("celebrating", false);
  isCelebrating = false;
}
