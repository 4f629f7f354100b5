/** The device's copy of each game, kept until the server has all of it. */

import { newId } from "../common/api.js";
import * as storage from "../common/storage.js";

/**
 * @typedef {import("../activities/pyramid/rules.js").Deal} Deal
 * @typedef {import("../activities/pyramid/rules.js").GameEvent} GameEvent
 * @typedef {Deal & {id: string, token: string | null, events: GameEvent[]} & Judged} StoredGame
 * @typedef {{code?: string, par?: number | null}} Judged what only the server can work out
 *
 * @typedef {object} Delivery
 * @property {string} pass lets the outbox start this game for its player, under any sign-in
 * @property {number} acknowledged how many of the events the server is known to hold
 * @property {number} startedAt by the device's clock
 * @property {number} playedAt when the last move or wrong try was made
 * @property {{count: number, playedAt: number}[]} [sittings] the earlier ones, each with the events by its end
 * @property {boolean} [branch]
 * @property {string} [owner] whose state it moves on
 * @property {string | null} [companion] the key of the second player
 * @property {string} [replaces] the id of the game that the child gave up for this one
 *
 * @typedef {StoredGame & Delivery} GameRecord
 */

/** @type {((record: GameRecord) => void)[]} */
const listeners = [];
storage.watch((key, record) => key.startsWith("game:") && announce(record));

/** @param {GameRecord} record */
function announce(record) {
  for (const listener of listeners) listener(record);
}

/** Hear of changes made by the outbox or another tab. @param {typeof announce} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** @param {string} id @returns {GameRecord | null} */
export const load = (id) => storage.read(`game:${id}`);

/** @returns {GameRecord[]} oldest first */
export const all = () => storage.readAll("game:").sort((a, b) => a.startedAt - b.startedAt);

/** @param {GameRecord} record */
export const save = (record) => storage.write(`game:${record.id}`, record);

/** @param {string} id */
export const forget = (id) => storage.remove(`game:${id}`);

/** @param {GameRecord} record */
export const isUnsent = (record) => !record.token || record.acknowledged < record.events.length;

/** Change a record as it stands now, which may be taps later than the caller's copy.
 * @param {string} id @param {(record: GameRecord) => Partial<GameRecord>} change */
export function update(id, change) {
  const record = load(id);
  if (!record) return;
  const changed = { ...record, ...change(record) };
  save(changed);
  announce(changed);
}

/** @typedef {Pick<GameRecord, "pass" | "owner">} Sender */

/** @param {Deal} deal @param {Sender} sender @returns {GameRecord} */
export function fresh(deal, { pass, owner }) {
  const now = Date.now();
  const blank = { id: newId(), token: null, events: [], acknowledged: 0 };
  return { ...deal, ...blank, pass, owner, startedAt: now, playedAt: now };
}

/** @param {GameEvent} event */
export const isTry = ({ move, wrong }) => Boolean(move || wrong);

/** @param {GameRecord} record @param {GameEvent} event
 * @param {number} breakMs a longer pause ends a sitting @returns {GameRecord} */
export function withEvent(record, event, breakMs) {
  const { events, playedAt, sittings = [] } = record;
  const longer = { ...record, events: [...events, event] };
  if (!isTry(event)) return longer;
  const ended = Date.now() - playedAt > breakMs ? [{ count: events.length, playedAt }] : [];
  return { ...longer, playedAt: Date.now(), sittings: [...sittings, ...ended] };
}

/** @param {GameEvent[]} events @param {GameEvent[]} start */
export function beginsWith(events, start) {
  /** @param {GameEvent} event */
  const text = (event) => JSON.stringify(Object.entries(event).sort());
  return start.length <= events.length && start.every((event, i) => text(event) === text(events[i]));
}

/** Keep events that the server cannot take as a game of their own, which is not scored.
 * @param {GameRecord} record */
export function keepAsBranch(record) {
  save({ ...record, id: newId(), token: null, acknowledged: 0, branch: true });
}

/**
 * Bring the server's copy of a game together with the device's. The server's wins a dispute.
 * @param {StoredGame} stored @param {Sender} sender @returns {GameRecord}
 */
export function merge(stored, sender) {
  const own = load(stored.id);
  const ahead = own && beginsWith(own.events, stored.events);
  if (own && !ahead && !beginsWith(stored.events, own.events)) keepAsBranch(own);
  const merged = {
    ...(own ?? fresh(stored, sender)),
    ...stored,
    events: ahead ? own.events : stored.events,
    acknowledged: stored.events.length,
  };
  save(merged);
  announce(merged);
  return merged;
}
