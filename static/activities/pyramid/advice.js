/**
 * Which move to show a child. Hint, the pointing hand, stepping in and the game that cannot be lost
 * all ask here, so no help points at a move that the game would refuse.
 */

import { call } from "../../common/api.js";
import * as rules from "./rules.js";

/** @typedef {import("./game.js").Game} Game */

const PATIENCE_MS = 1200;

/** Best moves already known, by game and position. A child who follows them needs no network.
 * @type {Map<string, string>} */
const bestMoves = new Map();

/** @param {Game} game @param {string[]} [moves] */
export const positionOf = (game, moves = game.progress.moves) =>
  [game.record.id, ...moves.map((move) => move.split("+").sort().join("+"))].join(" ");

/** @param {Game} game @param {string[]} line the best moves after `moves` @param {string[]} [moves] */
export function rememberLine(game, line, moves = game.progress.moves) {
  line.forEach((move, i) => bestMoves.set(positionOf(game, [...moves, ...line.slice(0, i)]), move));
}

/** Ask the server for the best moves from here, unless they are known. @param {Game} game */
export async function learnBestLine(game) {
  if (bestMoves.has(positionOf(game))) return;
  const { cards, piles, rows, total } = game.record;
  const { moves } = game.progress;
  const body = { cards, piles, rows, total, moves };
  const reply = await call("/api/hints", { body, patience: PATIENCE_MS }).catch(() => null);
  if (reply?.status === 200) rememberLine(game, reply.body.moves, moves);
}

/** @param {Game} game */
function hasPassedAMatch({ record, progress }) {
  let table = rules.start(record);
  for (const move of progress.moves) {
    if (rules.isTurn(move) && rules.takes(table).length) return true;
    table = rules.play(table, move) ?? table;
  }
  return false;
}

/**
 * Whether the game refuses to turn a card, because it must not be lost and a match shows. Taking
 * every match is sure to win only from the first move on, so a game that was taken up after a match
 * had been passed is free to turn.
 * @param {Game} game
 */
export const mustTake = (game) => game.isGuarded && rules.takes(game.table).length > 0 && !hasPassedAMatch(game);

/** The turn to show a child who is choosing a pile. @param {Game} game */
export function advisedTurn(game) {
  const turn = [game.hint?.move, bestMoves.get(positionOf(game))].find((move) => move && rules.isTurn(move));
  return turn ?? rules.turnOntoShortestPile(game.table);
}

/**
 * The first of these that the game accepts: the hint that is showing, a take with a wanted card, the
 * best move, any pair, a lone card, and a turn.
 * @param {Game} game @param {string[]} [wanted] cards that the child is after, the likeliest first
 */
export function advisedMove(game, wanted = []) {
  const takes = rules.takes(game.table).sort((a, b) => b.length - a.length);
  const moves = [
    game.hint?.move,
    ...wanted.map((card) => takes.find((take) => take.includes(card))?.join("+")),
    bestMoves.get(positionOf(game)),
    takes[0]?.join("+"),
  ];
  return moves.find((move) => move && !(rules.isTurn(move) && mustTake(game))) ?? advisedTurn(game);
}
