/** Hints, smallest first: a card that has a partner, then its ten frame, then the pair. */

import { advisedMove, learnBestLine, positionOf, rememberLine } from "./advice.js";
import * as rules from "./rules.js";
import { showMakingTen } from "./showing.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {{move: string, step: number}} Hint
 */

const LAST_STEP = 3;

/** The cards that a hint shows. @param {Hint} hint */
export function hintedCards({ move, step }) {
  if (rules.isTurn(move)) return [];
  const cards = rules.largerFirst(move);
  return step === LAST_STEP ? cards : cards.slice(0, 1);
}

/** Show a hint, and record it. Whatever the child had begun that would spoil its move is put down.
 * @param {Game} game @param {Hint} hint @param {boolean} byPlayer */
export function showHint(game, hint, byPlayer) {
  game.hint = hint;
  if (!hint.move.split("+").includes(game.selected ?? "")) game.selected = null;
  if (!rules.isTurn(hint.move)) game.choosingPile = false;
  const cards = hintedCards(hint);
  // An empty list of cards is the mark of a beginner's nudge, which the child did not ask for.
  game.add(cards.length ? { hint: hint.step, cards } : { hint: hint.step }, byPlayer);
}

/** @param {Game} game */
export async function giveHint(game) {
  const asked = positionOf(game);
  if (!game.hint) await learnBestLine(game);
  if (game.progress.over || asked !== positionOf(game)) return;
  const move = advisedMove(game);
  const step = move.includes("+") ? Math.min((game.hint?.step ?? 0) + 1, LAST_STEP) : 1;
  game.counting = null;
  showHint(game, { move, step }, true);
  if (step === LAST_STEP) showMakingTen(move);
}

/** Show the first move of a line as its last hint would. Later hints follow the line.
 * @param {Game} game @param {string[]} line */
export function showLine(game, line) {
  rememberLine(game, line);
  const move = advisedMove(game);
  showHint(game, { move, step: move.includes("+") ? LAST_STEP : 1 }, false);
}
