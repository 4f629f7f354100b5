/** What a child has, and what comes next. This is the twin of edu_pyramid/learning/finds.py. */

import { FINDS } from "./catalogue.js";

/**
 * @typedef {{finds: number, extras: number, gems: number}} Counts
 * @typedef {Counts & {hasClearedToday: boolean}} Collection
 * @typedef {{kind: "find" | "shiny" | "gift" | "little" | "gem", number: number}} Prize the number is a find's, or a gem's
 * @typedef {{hasGift?: boolean, littles?: number, isShiny?: boolean}} Trimmings
 */

export const EXTRAS_A_FIND = 3;
const WELCOME = 3;
/** These finds all shine before the last place opens. */
export const FIRST_FINDS = 72;

/** How many finds a child has. The rest of the count is shines. @param {number} finds */
export const foundBy = (finds) => Math.min(finds, Math.max(FIRST_FINDS, finds - FIRST_FINDS), FINDS.length);

/** @param {Collection} collection @returns {keyof Counts} */
function nextCount({ finds, extras, hasClearedToday }) {
  if (finds < WELCOME || (!hasClearedToday && finds < 2 * FINDS.length)) return "finds";
  return extras < EXTRAS_A_FIND * foundBy(finds) ? "extras" : "gems";
}

/** @param {keyof Counts} count @param {number} had how many of those came before it @returns {Prize} */
export function prizeAfter(count, had) {
  if (count === "finds") {
    const found = foundBy(had);
    return foundBy(had + 1) > found ? { kind: "find", number: found } : { kind: "shiny", number: had - found };
  }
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
