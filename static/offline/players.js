/**
 * The players whom this device keeps, in a list for each installation that has answered at this
 * address. Only a player's own installation can say that they are to be forgotten.
 */

import { call } from "../common/api.js";
import * as storage from "../common/storage.js";
import { packOf } from "./packs.js";

/** The kinds of key that end in a player's. Unsent games and parcels are not among them. */
const OF_A_PLAYER = ["pack", "celebrated", "ended", "playing", "sheet", "spots", "today", "total"];
/** Version 0.1.0 kept one list, and did not note whose it was. */
const UNCLAIMED = "players";

/** @param {string} installation @returns {string[]} */
export const playersOf = (installation) => storage.read(`players:${installation}`) ?? [];

/** Those to offer with no network: the last installation's that had any. @returns {string[]} */
export const playersToOffer = () => storage.read(`players:${storage.read("installation")}`) ?? storage.read(UNCLAIMED) ?? [];

export const keepsAnyone = () => storage.readAll("players").some((players) => players.length > 0);

/** The unclaimed list, if the installation that answers now knows a pass from it as its own.
 * @returns {Promise<string[]>} */
async function claim() {
  /** @type {string[]} */
  const players = storage.read(UNCLAIMED) ?? [];
  const pass = players.map(packOf).find(Boolean)?.pass;
  if (pass && !(await call("/api/offline", { headers: { "X-Player-Pass": pass } })).isFromIssuer) return [];
  storage.remove(UNCLAIMED);
  return players;
}

/** @param {string} installation @param {string[]} players */
export async function keepOnly(installation, players) {
  for (const player of [...(await claim()), ...playersOf(installation)]) {
    if (!players.includes(player)) for (const kind of OF_A_PLAYER) storage.remove(`${kind}:${player}`);
  }
  storage.write(`players:${installation}`, players);
  if (players.length) storage.write("installation", installation);
}
