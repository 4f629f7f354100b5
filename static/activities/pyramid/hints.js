/** Hints, smallest first: a card that has a partner, then its ten frame, then the pair. */

import { call } from "../../common/api.js";
import { rankOf } from "../../common/cards.js";
import * as rules from "./rules.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {{move: string, step: number}} Hint
 */

const PATIENCE_MS = 1200;
const LAST_STEP = 3;

/** Best moves already known, by game and position. A child who follows them needs no network.
 * @type {Map<string, string>} */
const known = new Map();

/** @param {Game} game @param {string[]} moves */
const position = (game, moves) =>
  [game.record.id, ...moves.map((move) => move.split("+").sort().join("+"))].join(" ");

/** @param {Game} game */
async function learnBestLine(game) {
  const { cards, piles, rows, total } = game.record;
  const { moves } = game.progress;
  const body = { cards, piles, rows, total, moves };
  const reply = await call("/api/hints", { body, patience: PATIENCE_MS }).catch(() => null);
  /** @type {string[]} */
  const line = reply?.status === 200 ? reply.body.moves : [];
  remember(game, moves, line);
}

/** @param {Game} game @param {string[]} moves @param {string[]} line the best moves after those */
function remember(game, moves, line) {
  line.forEach((move, i) => known.set(position(game, [...moves, ...line.slice(0, i)]), move));
}

/** @param {rules.Table} table */
function anyMove(table) {
  return rules.takes(table)[0]?.join("+") ?? rules.turnOntoShortestPile(table);
}

/** The cards that a hint shows. The larger comes first, as its gap is the quicker to count.
 * @param {Hint} hint */
export function hintedCards({ move, step }) {
  if (rules.isTurn(move)) return [];
  const cards = move.split("+").sort((a, b) => rankOf(b) - rankOf(a));
  return step === LAST_STEP ? cards : cards.slice(0, 1);
}

/** @param {Game} game */
export async function giveHint(game) {
  const asked = position(game, game.progress.moves);
  if (!game.hint && !known.has(asked)) await learnBestLine(game);
  if (game.progress.over || asked !== position(game, game.progress.moves)) return;
  const move = game.hint?.move ?? known.get(asked) ?? anyMove(game.table);
  const step = move.includes("+") ? Math.min((game.hint?.step ?? 0) + 1, LAST_STEP) : 1;
  game.hint = { move, step };
  game.counting = null;
  game.add({ hint: step, cards: hintedCards(game.hint) });
}

/** Show the first move of a line as its last hint would. Later hints follow the line.
 * @param {Game} game @param {string[]} line */
export function showLine(game, line) {
  const [move] = line;
  remember(game, game.progress.moves, line);
  game.hint = { move, step: move.includes("+") ? LAST_STEP : 1 };
  game.add({ hint: game.hint.step, cards: hintedCards(game.hint) }, false);
}

/** Where the pointing hand goes for the hint that is showing. @param {Game} game */
export function hintTargets({ hint, choosingPile }) {
  if (!hint) return [];
  if (!rules.isTurn(hint.move)) return hintedCards(hint);
  return [choosingPile ? hint.move.replace("turn", "pile") : "stock"];
}
