/** The rules. This is the twin of edu_pyramid/solitaire, and is tested on the same cases. */

import { rankOf } from "../../common/cards.js";

/**
 * @typedef {{cards: string[], piles: number, rows: number, total: number, level?: string, step?: string | null, frames?: number[]}} Deal
 *
 * @typedef {object} Table
 * @property {number} total
 * @property {(string | null)[]} pyramid
 * @property {string[]} stock
 * @property {string | null} turned
 * @property {string[][]} piles
 *
 * @typedef {import("../../play/types.js").GameEvent} GameEvent
 * @typedef {Omit<GameEvent, "ms">} Action
 * @typedef {{table: Table, moves: string[], over: boolean}} Progress
 */

/** As in solitaire/events.py. */
const MAX_EVENTS = 2000;

/** A game that can hold no more has ended. @param {Action[]} events */
export const isFull = (events) => events.length >= MAX_EVENTS;

/** @param {number} rows */
export const pyramidSize = (rows) => (rows * (rows + 1)) / 2;

/** @param {number} slot */
export const rowOf = (slot) => Math.floor((Math.sqrt(8 * slot + 1) - 1) / 2);

/** @param {Deal} deal @returns {Table} */
export function start({ cards, piles, rows, total }) {
  const size = pyramidSize(rows);
  const empty = Array.from({ length: piles }, () => []);
  return { total, pyramid: cards.slice(0, size), stock: cards.slice(size), turned: null, piles: empty };
}

/** @param {(string | null | undefined)[]} slots @returns {string[]} */
const cardsIn = (slots) => slots.flatMap((card) => (card ? [card] : []));

/** The cards that lie on a slot in the pyramid. @param {Table} table @param {number} slot */
export function covering(table, slot) {
  const left = slot + rowOf(slot) + 1;
  return cardsIn(table.pyramid.slice(left, left + 2));
}

/** @param {Table} table */
export function available(table) {
  const uncovered = table.pyramid.filter((_card, slot) => covering(table, slot).length === 0);
  return cardsIn([...uncovered, table.turned, ...table.piles.map((pile) => pile[pile.length - 1])]);
}

/** @param {string[]} cards */
export const sumOf = (cards) => cards.reduce((sum, card) => sum + rankOf(card), 0);

/** @param {Table} table */
export function takes(table) {
  const cards = available(table);
  const groups = cards.flatMap((card, i) => [[card], ...cards.slice(i + 1).map((other) => [card, other])]);
  return groups.filter((group) => sumOf(group) === table.total);
}

/** @param {Table} table */
export const score = (table) => cardsIn(table.pyramid).length;

/** @param {Table} table */
export const isOver = (table) => score(table) === 0 || table.stock.length + takes(table).length === 0;

/** @param {string} move */
export const isTurn = (move) => move.startsWith("turn");

/** The cards of a take. The larger comes first, as its gap is the quicker to count. @param {string} move */
export const largerFirst = (move) => move.split("+").sort((a, b) => rankOf(b) - rankOf(a));

/** @param {Table} table */
export function turnOntoShortestPile({ piles }) {
  const heights = piles.map((pile) => pile.length);
  return `turn:${heights.indexOf(Math.min(...heights)) + 1}`;
}

/** The table after a move, or null where the move is illegal.
 * @param {Table} table @param {string} move @returns {Table | null} */
export function play(table, move) {
  if (score(table) === 0) return null;
  const turn = /^turn(?::([1-9]))?$/.exec(move);
  return turn ? turnOnto(table, Number(turn[1] ?? 1) - 1) : take(table, move.split("+"));
}

/** @param {Table} table @param {number} target @returns {Table | null} */
function turnOnto(table, target) {
  const { stock, turned } = table;
  if (target >= table.piles.length || stock.length === 0) return null;
  const piles = table.piles.map((pile, i) => (turned && i === target ? [...pile, turned] : pile));
  return { ...table, stock: stock.slice(1), turned: stock[0], piles };
}

/** @param {Table} table @param {string[]} cards @returns {Table | null} */
function take(table, cards) {
  const free = available(table).filter((card) => cards.includes(card));
  if (cards.length > 2 || free.length !== cards.length || sumOf(cards) !== table.total) return null;
  /** @param {string | null} card */
  const kept = (card) => (card && cards.includes(card) ? null : card);
  const piles = table.piles.map((pile) => pile.filter(kept));
  return { ...table, pyramid: table.pyramid.map(kept), turned: kept(table.turned), piles };
}

/** The table that a game's events lead to, and the moves that stand.
 * @param {Deal} deal @param {Action[]} events @returns {Progress} */
export function replay(deal, events) {
  /** @type {string[]} */
  const moves = [];
  for (const { move, undo } of events) {
    if (move) moves.push(move);
    if (undo) moves.pop();
  }
  const table = moves.reduce((before, move) => play(before, move) ?? before, start(deal));
  return { table, moves, over: isOver(table) || isFull(events) || events.some((event) => event.finish) };
}

/** One more event, which is not an undo, without replaying those before it.
 * @param {Progress} progress @param {Action} action @returns {Progress} */
export function after(progress, { move, finish }) {
  if (!move) return { ...progress, over: progress.over || Boolean(finish) };
  const table = play(progress.table, move) ?? progress.table;
  return { table, moves: [...progress.moves, move], over: isOver(table) };
}
