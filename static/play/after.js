/**
 * How the state moves on with each piece of play, until the server says so itself. Hearing of the
 * same piece again changes nothing, so a piece can be applied without knowing whether the server has it.
 */

import * as rules from "../activities/pyramid/rules.js";
import { afterClear } from "../journey/collection.js";
import { isTry } from "./records.js";

/**
 * @typedef {import("./types.js").State} State
 * @typedef {import("./records.js").GameRecord} GameRecord
 * @typedef {import("./types.js").DealInHand & {isPlayed?: boolean}} DealInHand
 */

/** Whose play it is, and where. A child's games at home, in class and in a session wait apart.
 * @param {State} state */
export const ownerOf = ({ player, signal, session }) => [player, signal?.classroom, session].join();

/** @param {{events: rules.GameEvent[]}} game */
export const isBegun = ({ events }) => events.some(isTry);

/** Idle time is not practice. A state that an earlier version kept has no rule for it.
 * @param {State} state @param {{ms: number}[]} log */
const practised = ({ rules }, log) => log.reduce((sum, { ms }) => sum + Math.min(ms, rules.longestStepMs ?? ms), 0);

/** A deal that has been played goes to the back, and comes round again if no new ones arrive.
 * @param {import("./types.js").Hand} hand @param {string[]} cards */
function afterDeal(hand, cards) {
  /** @param {DealInHand} deal */
  const isIt = (deal) => String(deal.cards) === String(cards);
  const played = hand.deals.filter(isIt).map((deal) => ({ ...deal, isPlayed: true }));
  return { ...hand, deals: [...hand.deals.filter((deal) => !isIt(deal)), ...played] };
}

/** What a finished game brings to either of its players.
 * @template {Pick<import("./types.js").Companion, "allowance" | "collection">} Player
 * @param {Player} player @param {boolean} isCleared @returns {Player} */
const afterFinish = (player, isCleared) => ({
  ...player,
  allowance: player.allowance && { ...player.allowance, left: player.allowance.left - 1 },
  collection: isCleared && player.collection ? afterClear(player.collection) : player.collection,
});

/** @param {State} state @param {GameRecord} record @returns {State} */
function afterEnd(state, record) {
  const isCleared = rules.score(rules.replay(record, record.events).table) === 0;
  const other = record.owner === ownerOf(state) ? record.companion : record.owner?.split(",")[0];
  const tens = record.events.filter(({ move }) => move && !rules.isTurn(move)).length;
  return {
    ...afterFinish(state, isCleared),
    companions: state.companions.map((each) => (each.key === other ? afterFinish(each, isCleared) : each)),
    today: {
      finished: [...state.today.finished, record.id],
      ms: { ...state.today.ms, [record.id]: practised(state, record.events) },
    },
    isFirstGame: state.isFirstGame && tens < state.rules.tensToLearn,
  };
}

/** @param {State} state @param {GameRecord} record a game as it stands now
 * @param {boolean} isToday an earlier day's game takes nothing from today's amount @returns {State} */
export function afterGame(state, record, isToday) {
  const isOwn = record.owner === ownerOf(state);
  const isShared = record.companion === state.player && !state.signal;
  if (record.branch || !(isOwn || isShared)) return state;
  // The game that it took the place of may be unsent too, and so have been heard of again just now.
  if (state.today.finished.includes(record.id))
    return { ...state, games: state.games.filter(({ id }) => id !== record.replaces) };
  const { over } = rules.replay(record, record.events);
  const moved = over && isToday ? afterEnd(state, record) : state;
  if (!isOwn) return moved;
  const known = state.games.find(({ id }) => id === record.id);
  // The child may have gone further with it on another device.
  const game = known && known.events.length > record.events.length ? known : /** @type {any} */ (record);
  const others = state.games.filter((other) => other !== known && other.id !== record.replaces && isBegun(other));
  return {
    ...moved,
    games: over ? others : [game, ...others],
    hand: afterDeal(state.hand, record.cards),
    askedHand: state.askedHand && afterDeal(state.askedHand, record.cards),
  };
}

/** @param {State} state @param {import("./outbox.js").Parcel} parcel @param {boolean} isToday @returns {State} */
export function afterParcel(state, { id, path, owner, body }, isToday) {
  if (owner !== ownerOf(state)) return state;
  if (path === "/api/spots") return { ...state, spots: { ...state.spots, ...body.spots } };
  const { total, low = 0, answers, over } = body;
  const begun = over ? null : { id, total, low, answers };
  const isLesson = path === "/api/lessons";
  const moved = { ...state };
  if (isToday) moved.today = { ...state.today, ms: { ...state.today.ms, [id]: practised(state, answers) } };
  if (isToday && (over || !isLesson)) moved.questions = [];
  if (isLesson) {
    if (begun || state.begunLesson?.id === id) moved.begunLesson = begun;
    if (over && state.lesson?.total === total && state.lesson?.low === low) moved.lesson = null;
  }
  return moved;
}

/** @template {Pick<import("./types.js").Companion, "allowance" | "collection">} Player
 * @param {Player} player @returns {Player} */
const rested = (player) => ({
  ...player,
  allowance: player.allowance?.daily ? { ...player.allowance, left: player.allowance.daily } : null,
  collection: player.collection && { ...player.collection, hasClearedToday: false },
});

/** @param {State} state @param {string} day the new one @returns {State} */
export const afterNight = (state, day) => ({
  ...rested(state),
  companions: state.companions.map(rested),
  day,
  today: { finished: [], ms: {} },
  yesterday: state.collection,
  questions: state.laterQuestions,
});
