/** Which game a page opens with: the server's, unless the device began a later one offline. */

import * as records from "../../common/records.js";
import * as storage from "../../common/storage.js";
import * as rules from "./rules.js";

/** @typedef {{player: string, session: string | null}} Sitting */

/** @param {Sitting} sitting @param {string} id */
export function rememberGame({ player, session }, id) {
  storage.write(`playing:${player}`, { session, id });
}

/** @param {Sitting & {game: records.StoredGame, pass: string}} setup */
export function gameToResume({ game, player, session, pass }) {
  const offered = records.merge(game, pass);
  const last = storage.read(`playing:${player}`);
  const own = last?.session === session && records.load(last.id);
  if (!own || own.token || rules.replay(own, own.events).over) return offered;
  // Started now, it is also the game that the server offers next time.
  return { ...own, startedAt: Date.now() };
}
