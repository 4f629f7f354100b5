/** Each player's pack: the server's last word on them, with what they have done here since. */

import * as storage from "../common/storage.js";

/**
 * @typedef {object} Extras
 * @property {string} keptOn the device's date when the pack was last true
 * @property {import("../activities/pyramid/rules.js").Deal[]} playedDeals they come round again once `deals` is empty
 * @property {import("../activities/asking/asker.js").Question[]} laterQuestions
 * @property {number | null} dailyGames
 * @property {number} [gamesToday] those finished on this device
 *
 * @typedef {import("../activities/pyramid/next.js").Answer & import("../activities/today/main.js").Answer & Extras} Pack
 */

/** The page is the service worker's blank copy, so the server was out of reach a moment ago. */
export const isBlankPage = document.documentElement.hasAttribute("data-blank");

/** What any page's answer says anew, whatever the page asked for. */
const ALWAYS_TRUE = /** @type {const} */ (["face", "allowance", "sound", "access", "csrf", "day", "collection", "yesterday", "spots", "badges", "reached", "isDayComplete"]);

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/** @param {Pack} pack @returns {Pack} */
const onANewDay = (pack) => ({
  ...pack,
  keptOn: today(),
  day: today(),
  yesterday: pack.collection,
  collection: { ...pack.collection, hasClearedToday: false },
  allowance: pack.dailyGames ? { left: pack.dailyGames, forMs: null } : null,
  questions: pack.laterQuestions,
  isDayComplete: false,
  gamesToday: 0,
});

/** @param {string | null} player @returns {Pack | null} */
export function packOf(player) {
  const pack = storage.read(`pack:${player}`);
  return pack && pack.keptOn !== today() ? onANewDay(pack) : pack;
}

/** Nothing happens for a player who has no pack.
 * @param {string} player @param {(pack: Pack) => Partial<Pack>} change */
export function amend(player, change) {
  const pack = packOf(player);
  if (pack) storage.write(`pack:${player}`, { ...pack, ...change(pack) });
}

/** The key of whoever has the device, where that is known and they may have a pack. @returns {string | null} */
export const whoIsHere = () => storage.read("here");

/** @param {string | null} player */
export const noteWhoIsHere = (player) => storage.write("here", player);

/** @param {Partial<Pack> & import("../common/shell.js").Answer} answer one that the server has just given */
export function noteAnswer(answer) {
  // A class's work must not show at home, nor a pupil become the family's child offline.
  if (answer.signal) return noteWhoIsHere(null);
  noteWhoIsHere(answer.player);
  amend(answer.player, () => Object.fromEntries(ALWAYS_TRUE.filter((field) => field in answer).map((field) => [field, answer[field]])));
}

/** What stands in for the server's answer. */
export function keptAnswer() {
  const pack = packOf(whoIsHere());
  return pack && { ...pack, deals: [...pack.deals, ...pack.playedDeals], isKept: true };
}
