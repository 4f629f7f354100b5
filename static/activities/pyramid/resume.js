/** Which game a page opens with: the server's, unless the device has gone on with another offline. */

import * as records from "../../common/records.js";
import * as storage from "../../common/storage.js";
import * as rules from "./rules.js";

/** @typedef {import("./next.js").Answer} Answer */

/** The outbox may send and forget these while the first answer, which lacks them, is on its way. */
const unsentAtFirst = records.all();

/** @param {Answer} answer @param {string} id */
export function rememberGame({ player, session }, id) {
  storage.write(`playing:${player}`, { session, id });
}

/** @param {Answer} answer @returns {records.GameRecord | null} */
export function gameToResume({ game, player, session, pass }) {
  const last = storage.read(`playing:${player}`);
  const wanted = [game?.id, last?.session === session && last.id];
  for (const record of unsentAtFirst) if (wanted.includes(record.id) && !records.load(record.id)) records.save(record);
  const own = last?.session === session && last.id !== game?.id && records.load(last.id);
  const isUnderWay = own && records.isUnsent(own) && own.events.some(records.isTry) && !rules.replay(own, own.events).over;
  return isUnderWay ? own : game && records.merge(game, pass);
}
