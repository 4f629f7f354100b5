/** What a child has, and what comes next. This is the twin of edu_pyramid/learning/finds.py. */

import { FINDS } from "./catalogue.js";

/**
 * @typedef {{finds: number, extras: number, gems: number}} Counts
 * @typedef {Counts & {hasClearedToday: boolean}} Collection
 * @typedef {{kind: "find" | "shiny" | "gift" | "little" | "gem", number: number}} Prize the number is a find's, or a gem's
 * @typedef {{hasGift?: boolean, littles?: number, isShiny?: boolean}} Trimmings
 */

const EXTRAS_A_FIND = 3;
const WELCOME = 3;

/** @param {Collection} collection @returns {keyof Counts} */
function nextCount({ finds, extras, hasClearedToday }) {
  if (finds < WELCOME || (!hasClearedToday && finds < 2 * FINDS.length)) return "finds";
  return extras < EXTRAS_A_FIND * Math.min(finds, FINDS.length) ? "extras" : "gems";
}

/** @param {keyof Counts} count @param {number} had how many of those came before it @returns {Prize} */
function prizeAfter(count, had) {
  if (count === "finds") return { kind: had < FINDS.length ? "find" : "shiny", number: had % FINDS.length };
  if (count === "gems") return { kind: "gem", number: had };
  return { kind: had % EXTRAS_A_FIND ? "little" : "gift", number: Math.floor(had / EXTRAS_A_FIND) };
}

/** @param {Collection} collection */
export function nextPrize(collection) {
  const count = nextCount(collection);
  return prizeAfter(count, collection[count]);
}

/** @param {Collection} collection @returns {Collection} */
export function afterClear(collection) {
  const count = nextCount(collection);
  return { ...collection, [count]: collection[count] + 1, hasClearedToday: true };
}

/** @param {Counts} before @param {Counts} after */
export function prizesBetween(before, after) {
  return /** @type {const} */ (["finds", "extras", "gems"]).flatMap((count) =>
    Array.from({ length: after[count] - before[count] }, (_value, i) => prizeAfter(count, before[count] + i)),
  );
}

/** @param {Counts} counts @param {number} number @returns {Trimmings} */
export function trimmingsOf({ finds, extras }, number) {
  const own = Math.max(0, Math.min(EXTRAS_A_FIND, extras - EXTRAS_A_FIND * number));
  return { hasGift: own > 0, littles: Math.max(0, own - 1), isShiny: finds - FINDS.length > number };
}
