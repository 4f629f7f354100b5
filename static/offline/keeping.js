/** Installs the app for use with no network, and keeps a pack for each of the device's players and no others. */

import { DEALS_IN_HAND } from "../activities/pyramid/deals.js";
import { call } from "../common/api.js";
import { pause } from "../common/dom.js";
import { whenSent } from "../common/outbox.js";
import * as storage from "../common/storage.js";
import { keepLanguage } from "./handing_over.js";
import { noteWhoIsHere, packOf, today, whoIsHere } from "./packs.js";
import { keepOnly, keepsAnyone, playersOf } from "./players.js";

/** The page that is opening needs the Wi-Fi first. */
const HEAD_START_MS = 1500;

/** Slow deals come a few at a time, so it asks until the hand is full.
 * @param {string} installation @param {string} player */
async function renewPack(installation, player) {
  for (let isFull = false; !isFull; ) {
    const wanted = Math.max(1, DEALS_IN_HAND - (packOf(player)?.deals.length ?? 0));
    const { status, body } = await call(`/api/offline/${player}?deals=${wanted}`);
    if (status !== 200 || !playersOf(installation).includes(player)) return;
    const old = packOf(player);
    const stillSuit = old && JSON.stringify(old.dealtFor) === JSON.stringify(body.dealtFor) ? old.deals : [];
    const deals = [...body.deals, ...stillSuit].slice(0, DEALS_IN_HAND);
    storage.write(`pack:${player}`, { ...body, deals, playedDeals: [], keptOn: today() });
    isFull = deals.length === DEALS_IN_HAND;
  }
}

/** @returns {Promise<{installation: string, players: string[]}>} */
async function renewPlayers() {
  const before = whoIsHere();
  const { status, body } = await call("/api/offline");
  if (status !== 200) throw new Error(`The server answered ${status}`);
  await keepOnly(body.installation, body.players);
  if (whoIsHere() === before) noteWhoIsHere(body.here);
  return body;
}

/** The root element's `data-offline` is "ready" once all is kept.
 * @param {ServiceWorkerContainer} workers */
export async function keepForOffline(workers) {
  // Whoever has signed out or been deleted is forgotten at once.
  if (keepsAnyone()) await renewPlayers();
  await pause(HEAD_START_MS);
  await workers.register("/worker.js");
  await workers.ready;
  await whenSent();
  // Until the server has heard of everything, a pack knows more than it does.
  if (document.documentElement.dataset.outbox === "waiting") return;
  const { installation, players } = await renewPlayers();
  // Firefox would put the question to a child, so there only the family page asks.
  if (players.length && !navigator.userAgent.includes("Firefox/")) storage.askToPersist();
  await keepLanguage(document.documentElement.lang);
  // A child's own pages change nothing for a brother or sister.
  const isOwnPage = "shell" in document.documentElement.dataset;
  for (const player of players) if (!isOwnPage || player === whoIsHere() || !packOf(player)) await renewPack(installation, player);
  document.documentElement.dataset.offline = "ready";
}
