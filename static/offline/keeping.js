/** Installs the app for use with no network, and keeps the state of each of the device's players and no others. */

import { isAt, rooted } from "../common/address.js";
import { call } from "../common/api.js";
import { pause } from "../common/dom.js";
import * as storage from "../common/storage.js";
import { whenSent } from "../play/outbox.js";
import {
  current,
  dealsMissing,
  everyoneKept,
  forget,
  keptState,
  noteWhoIsHere,
  renew,
  whoIsHere,
} from "../play/state.js";
import { keepLanguage } from "./passing_on.js";

/** @typedef {{installation: string, players: string[]}} Players */

/** The page that is opening needs the Wi-Fi first. */
const HEAD_START_MS = 1500;
const { dataset } = document.documentElement;
const isShell = document.querySelector("meta[name=asks]") !== null;
const isTable = document.getElementById("table") !== null;
const isFrontPage = isAt("/");

/** @returns {Promise<Players>} */
async function askForPlayers() {
  const before = whoIsHere();
  const { status, body } = await call("/api/players");
  if (status !== 200) throw new Error(`The server answered ${status}`);
  if (whoIsHere() === before) noteWhoIsHere(body.here);
  return body;
}

/** A page of play has been told already. @returns {Promise<Players>} */
async function playersInState() {
  while (!dataset.shell || "kept" in dataset) {
    await new Promise((settle) =>
      new MutationObserver(settle).observe(document.documentElement, { attributeFilter: ["data-shell", "data-kept"] }),
    );
  }
  return current();
}

/** Only a player's own installation can say that they are to be forgotten. @param {Players} answer */
async function keepOnly({ installation, players }) {
  /** @param {import("../play/types.js").State} state */
  const isFromHere = async (state) =>
    state.installation
      ? state.installation === installation
      : (await call("/api/players", { headers: { "X-Player-Pass": state.pass } })).isFromIssuer;
  for (const { player, state } of everyoneKept())
    if (state && !players.includes(player) && (await isFromHere(state))) forget(player);
  if (players.length) storage.write("installation", installation);
}

/** A browser may empty the caches and keep the worker. @param {ServiceWorkerRegistration} registration */
const haveWorkerFillCache = ({ active }) =>
  new Promise((settle, fail) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (data ? settle : fail)(data);
    active?.postMessage("fill", [port2]);
  });

/** The front page renews everyone. A child's own pages change nothing for a brother or sister.
 * @param {string} player */
function needsRenewing(player) {
  const state = keptState(player);
  return isFrontPage || (isShell && !isTable && (!state || dealsMissing(state) > 1));
}

/** The root element's `data-offline` is "ready" once all is kept. An adult's page fetches no state. */
export async function keepForOffline() {
  // eslint-disable-next-line no-restricted-properties -- without HTTPS there is none
  const workers = navigator.serviceWorker;
  if (!everyoneKept().length && !workers) return;
  const answer = await (isShell ? playersInState() : askForPlayers());
  await keepOnly(answer);
  if (!workers) return;
  await pause(HEAD_START_MS);
  if (!workers.controller) await workers.register(rooted("/worker.js"));
  await haveWorkerFillCache(await workers.ready);
  await whenSent();
  // Firefox would put the question to a child, so there only the family page asks.
  if (answer.players.length && !navigator.userAgent.includes("Firefox/")) storage.askToPersist();
  await keepLanguage(document.documentElement.lang);
  for (const player of answer.players.filter(needsRenewing)) await renew(player);
  dataset.offline = "ready";
  const theirs = answer.players.flatMap((player) => keptState(player)?.language ?? []);
  const { keepClips } = await import("./clips.js");
  await keepClips(isShell ? [document.documentElement.lang, ...theirs] : theirs);
}
