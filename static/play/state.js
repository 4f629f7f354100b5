/**
 * The player state: the server's last word on a player, moved on by what they have done here since.
 * A family's device keeps it under one key for each player. A class's tablet holds it only in memory.
 */

import { call } from "../common/api.js";
import * as storage from "../common/storage.js";
import { afterGame, afterNight, afterParcel } from "./after.js";
import { whatsNext } from "./next.js";
import { unsent } from "./outbox.js";
import "./upgrade.js";

/**
 * @typedef {import("./types.js").State} State
 * @typedef {import("./records.js").GameRecord | import("./outbox.js").Parcel} Piece
 *
 * @typedef {object} BegunQuestions the day's questions, left halfway. The server offers none after the first answer.
 * @property {string} day
 * @property {string} owner
 * @property {import("./types.js").Question[]} rest
 * @property {Record<number, {id: string, answers: import("./types.js").Answer[]}>} rounds by their totals
 * @property {number[]} taps
 *
 * @typedef {object} Notes what only this device knows about a player
 * @property {string[]} [celebrated] what has been shown to them, or was old when they came here
 * @property {string} [endedOn] the day whose ending they last saw
 * @property {BegunQuestions} [questions]
 * @property {number} [total] the one that they last made, or 0 after a mix
 * @property {boolean} [hasBluff] they have reached six rows, so their home offers bluff
 * @property {boolean} [sheetOpen] a guest's
 * @property {State["spots"]} [spots] a guest's
 *
 * @typedef {object} Kept
 * @property {string} player
 * @property {State | null} state null where only notes have come from an earlier version
 * @property {number} dayEndsAt by the device's clock
 * @property {Notes} notes
 */

const DAY_MS = 24 * 60 * 60 * 1000;

/** This page's player. @type {Kept & {state: State}} */
let own;
/** The requests that are out, each with the play that its reply may not know of. @type {Set<Map<string, Piece>>} */
const requests = new Set();
let lastAsked = 0;
let lastAnswered = 0;

/** @param {State} state */
const belongsOnDevice = ({ signal, players, player }) => !signal && players.includes(player);

/** @param {string | null} player @returns {Kept | null} */
const stored = (player) => storage.read(`player:${player}`);

/** @returns {Kept[]} */
export const everyoneKept = () => storage.readAll("player:");

/** Their brothers and sisters lose them as a companion too. @param {string} player */
export function forget(player) {
  storage.remove(`player:${player}`);
  for (const { state, ...kept } of everyoneKept()) {
    if (!state?.players.includes(player)) continue;
    const players = state.players.filter((key) => key !== player);
    const companions = state.companions.filter(({ key }) => key !== player);
    storage.write(`player:${kept.player}`, { ...kept, state: { ...state, players, companions } });
  }
}

/** The key of whoever has the device, where that is known and they are kept. @returns {string | null} */
export const whoIsHere = () => storage.read("here");

/** @param {string | null} player */
export const noteWhoIsHere = (player) => storage.write("here", player);

/** @param {Kept | null} kept @returns {(Kept & {state: State}) | null} */
function broughtToToday(kept) {
  if (!kept?.state) return null;
  const nights = Math.floor((Date.now() - kept.dayEndsAt) / DAY_MS) + 1;
  if (nights <= 0) return { ...kept, state: kept.state };
  const day = new Date(Date.parse(kept.state.day) + nights * DAY_MS).toISOString().slice(0, 10);
  return { ...kept, state: afterNight(kept.state, day), dayEndsAt: kept.dayEndsAt + nights * DAY_MS };
}

/** @param {Kept & {state: State}} kept @param {Piece} piece */
function movedOn(kept, piece) {
  const isToday = piece.playedAt >= kept.dayEndsAt - DAY_MS;
  return {
    ...kept,
    state: "path" in piece ? afterParcel(kept.state, piece, isToday) : afterGame(kept.state, piece, isToday),
  };
}

/** Another tab may have moved it on. If one has signed the player out, this page goes on from memory. */
const latest = () => (own = broughtToToday((belongsOnDevice(own.state) && stored(own.player)) || own) ?? own);

/** Of the children who had the tab before, it remembers only that they have seen the day's ending.
 * @param {Kept} kept */
function saveNotesForTab({ player, state, notes }) {
  const others = Object.entries(storage.readForTab("notes") ?? {}).filter(([, { endedOn }]) => endedOn === state?.day);
  storage.writeForTab("notes", {
    ...Object.fromEntries(others.map(([key, { endedOn }]) => [key, { endedOn }])),
    [player]: notes,
  });
}

/** A player who has been forgotten is not written again. @param {Kept & {state: State}} kept */
function save(kept) {
  own = kept;
  if (!belongsOnDevice(kept.state)) saveNotesForTab(kept);
  else if (stored(kept.player)) storage.write(`player:${kept.player}`, kept);
}

export const current = () => latest().state;

/** @param {string | null} player @returns {State | null} */
export const keptState = (player) => broughtToToday(stored(player))?.state ?? null;

export const notes = () => latest().notes;

/** @param {Notes} changes */
export const addNotes = (changes) => save({ ...latest(), notes: { ...notes(), ...changes } });

/** @param {import("./next.js").Wish} wish */
export const next = (wish) => whatsNext(current(), wish, notes());

/** Move the state on by a piece of play, and a brother's or sister's too if they played it. @param {Piece} piece */
export function hearOf(piece) {
  for (const unheard of requests) unheard.set(piece.id, piece);
  save(movedOn(latest(), piece));
  const other = "companion" in piece && belongsOnDevice(own.state) && broughtToToday(stored(piece.companion ?? null));
  if (other) storage.write(`player:${other.player}`, movedOn(other, piece));
}

/** The newest deals know of the latest games, so they come first.
 * @param {import("./types.js").Hand} hand @param {import("./types.js").Hand | null | undefined} old @param {number} most */
function filledUp(hand, old, most) {
  return hand.isShared || hand.dealtFor !== old?.dealtFor
    ? hand
    : { ...hand, deals: [...hand.deals, ...old.deals].slice(0, most) };
}

/** @param {State} state @param {Piece[]} unheard @param {Partial<Kept> | null} old */
function keep(state, unheard, old) {
  const most = state.rules.dealsInHand;
  const hand = filledUp(state.hand, old?.state?.hand, most);
  const askedHand = state.askedHand && filledUp(state.askedHand, old?.state?.askedHand, most);
  const fresh = {
    player: state.player,
    state: { ...state, hand, askedHand },
    dayEndsAt: Date.now() + state.dayLeftMs,
    notes: old?.notes ?? {},
  };
  const kept = unheard.reduce(movedOn, fresh);
  if (belongsOnDevice(state)) storage.write(`player:${state.player}`, kept);
  return kept;
}

/** Take the server's word on this page's player. @param {State} state @param {Piece[]} [unheard] */
export function receive(state, unheard = unsent()) {
  const inMemory = own?.player === state.player ? own : { notes: storage.readForTab("notes")?.[state.player] };
  own = keep(state, unheard, belongsOnDevice(state) ? stored(state.player) : inMemory);
  noteWhoIsHere(belongsOnDevice(state) ? state.player : null);
}

/** A brother or sister may have played here since this player last heard from the server.
 * @param {import("./types.js").Companion} companion */
function withOwnAllowance(companion) {
  const allowance = keptState(companion.key)?.allowance;
  return allowance && allowance.left < (companion.allowance?.left ?? Infinity)
    ? { ...companion, allowance }
    : companion;
}

/** With no network, this page's player is whoever had the device last. False where nobody is kept. */
export function openKept() {
  const kept = broughtToToday(stored(whoIsHere()));
  if (!kept) return false;
  // Those deals were for the page that asked for them.
  const { state } = unsent().reduce(movedOn, { ...kept, state: { ...kept.state, askedHand: null } });
  save({ ...kept, state: { ...state, companions: state.companions.map(withOwnAllowance) } });
  return true;
}

/**
 * Ask the server. Null where it did not answer, or where a later request has been answered already.
 * @param {string} address @param {Parameters<typeof call>[1]} [options]
 * @returns {Promise<{answer: State | import("./types.js").Detour, unheard: Piece[]} | null>}
 */
export async function fetchState(address, options) {
  const number = ++lastAsked;
  const unheard = new Map(unsent().map((piece) => [piece.id, piece]));
  requests.add(unheard);
  const reply = await call(address, options).catch(() => null);
  requests.delete(unheard);
  if (reply?.status !== 200 || number < lastAnswered) return null;
  lastAnswered = number;
  return { answer: reply.body, unheard: [...unheard.values()] };
}

/** @param {State} state @param {import("./types.js").Hand} [hand] */
export const dealsMissing = (state, hand = state.hand) =>
  hand.isShared ? 0 : state.rules.dealsInHand - hand.deals.filter((deal) => !("isPlayed" in deal)).length;

/** Keep another player of this device, with a full hand. Slow deals come a few at a time. @param {string} player */
export async function renew(player) {
  let state = keptState(player);
  do {
    const unheard = unsent();
    const { status, body } = await call(
      `/api/state?player=${player}&deals=${Math.max(1, state ? dealsMissing(state) : Number.MAX_SAFE_INTEGER)}`,
    );
    if (status !== 200 || "go" in body) return;
    state = keep(body, unheard, stored(player)).state;
  } while (belongsOnDevice(state) && dealsMissing(state) > 0);
}
