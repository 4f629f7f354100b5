/** Whatever is earned is shown and said, once on each device. A tap skips it. */

import { announce } from "../common/announce.js";
import { cardFace } from "../common/cards.js";
import { clock } from "../common/clock.js";
import { element, icon } from "../common/dom.js";
import { flash, untilGone } from "../common/flash.js";
import { chime } from "../common/sounds.js";
import { spoken } from "../common/speech.js";
import { addNotes, current, notes } from "../play/state.js";
import { medal, smallPyramid } from "./figures.js";

/**
 * @typedef {{kind: string, keys: string[], words: import("../common/speech.js").Line, draw: () => Node[]}} Occasion the keys name what it celebrates
 */

const SHOWN_MS = 3200;
/** The first two steps are where children start, so reaching those is no news. */
const FIRST_STEP_UP = 2;

/** @param {import("../play/types.js").State} state @param {Set<string>} seen @returns {Occasion[]} */
function occasions({ badges, reached, hasBareCards, byHeart }, seen) {
  /** @param {import("../play/types.js").Badge} badge */
  const keyOf = ({ low, high, level }) => `${low}+${high}:${level}`;
  const grown = badges.filter((badge) => badge.level && !seen.has(keyOf(badge)));
  const stepsSoFar = Array.from(
    { length: Math.max(0, reached.number + 1 - FIRST_STEP_UP) },
    (_value, i) => `step:${i}`,
  );
  const isBigger = reached.total === 10 && reached.level !== "tricky";
  return [
    {
      kind: "badge",
      keys: grown.map(keyOf),
      words: grown.length === 1 ? spoken("Your badge has grown!") : spoken("Your badges have grown!"),
      draw: () => grown.slice(0, 5).map(medal),
    },
    {
      kind: "step",
      keys: stepsSoFar,
      words: isBigger ? spoken("A bigger pyramid!") : spoken("A new kind of pyramid!"),
      draw: () => [smallPyramid(reached)],
    },
    {
      kind: "bare",
      keys: hasBareCards ? ["bare"] : [],
      words: spoken("You don’t need the dots any more!"),
      draw: () => [cardFace("7H", 10), icon("play"), cardFace("7H", 10, { bare: true })],
    },
    ...byHeart.map((total) => ({
      kind: "by-heart",
      keys: [`heart:${total}`],
      words: spoken("You know all the pairs that make %(total)s by heart!", { total }),
      draw: () => [
        icon("mascot-cheer", "cheering"),
        element("span", "heart", icon("suit-H"), element("span", "", String(total))),
      ],
    })),
  ].filter(({ keys }) => keys.some((key) => !seen.has(key)));
}

/** What a player had before they came to this device is not news. */
export function noteWhatIsOld() {
  if (!notes().celebrated) addNotes({ celebrated: occasions(current(), new Set()).flatMap(({ keys }) => keys) });
}

let isCelebrating = false;

/** Settles when there is nothing more to show. */
export async function celebrate() {
  noteWhatIsOld();
  if (isCelebrating) return;
  isCelebrating = true;
  clock.hold("celebrating", true);
  for (const { kind, keys, words, draw } of occasions(current(), new Set(notes().celebrated))) {
    addNotes({ celebrated: [...new Set([...(notes().celebrated ?? []), ...keys])] });
    const card = flash(element("div", "trophies", ...draw()), element("p", "", words.text));
    card.classList.add("celebration");
    card.classList.toggle("celebration-slim", Boolean(document.querySelector("#ending:not([hidden])")));
    card.dataset.occasion = kind;
    announce(words);
    chime("cleared");
    await untilGone(card, SHOWN_MS);
  }
  clock.hold("celebrating", false);
  isCelebrating = false;
}
