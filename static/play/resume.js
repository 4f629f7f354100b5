/** Which game a page opens with: the server's, unless the device began a later one offline. */

import * as records from "../shared/records.js";
import * as storage from "../shared/storage.js";
import * as rules from "./rules.js";

/** @param {string} player @param {string} id */
export function rememberGame(player, id) {
  storage.write(`playing:${player}`, id);
}

/** @param {{game: import("../shared/records.js").StoredGame, player: string, pass: string}} setup */
export function gameToResume({ game, player, pass }) {
  const offered = records.merge(game, pass);
  const own = records.load(storage.read(`playing:${player}`));
  if (!own || own.token || rules.replay(own, own.events).over) return offered;
  // Started now, it is also the game that the server offers next time.
  return { ...own, startedAt: Date.now() };
}
