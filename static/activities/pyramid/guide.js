/** The pointing hand, which teaches a first game without words and then leaves. */

import { aloneWords } from "../../common/equation.js";
import { spoken } from "../../common/speech.js";
import { advisedMove, advisedTurn } from "./advice.js";
import { hintedCards } from "./hints.js";
import * as rules from "./rules.js";

/** @typedef {import("./game.js").Game} Game */

const PAIRS_SHOWN = 2;

/** @param {Game} game */
const advisedPile = (game) => advisedTurn(game).replace("turn", "pile");

/**
 * What the hand has still to show on this table: a take's cards, the stock, or a pile.
 * @param {Game} game @returns {string[]}
 */
export function toShow(game) {
  const { record, table, progress, choosingPile, selected } = game;
  if (progress.over) return [];
  const made = record.events.flatMap(({ move }) => (move ? [move] : []));
  const turns = made.filter(rules.isTurn).length;
  const pairs = made.filter((move) => move.includes("+")).length;
  const singles = made.length - turns - pairs;
  if (choosingPile) return game.isBeginner || turns < 3 ? [advisedPile(game)] : [];
  const takes = rules.takes(table);
  const pair = pairs < PAIRS_SHOWN && takes.find((cards) => cards.length === 2);
  const single = singles === 0 && takes.find((cards) => cards.length === 1);
  const wanted = pair && selected ? [selected, ...pair] : pair || single;
  if (wanted) return advisedMove(game, wanted).split("+");
  return takes.length === 0 && (game.isBeginner || turns < 2 || pairs < PAIRS_SHOWN) ? ["stock"] : [];
}

/**
 * The pieces to light up, for the hint that is showing or else for the first game. Each can be tapped
 * now without a mistake, whatever the child has picked.
 * @param {Game} game @returns {string[]}
 */
export function targets(game) {
  const { hint, guided, selected, choosingPile, table } = game;
  if (hint && rules.isTurn(hint.move)) return [choosingPile ? advisedPile(game) : "stock"];
  // The buttons for the piles lie over cards that the hint may name.
  if (hint && choosingPile) return [];
  const shown = hint ? hintedCards(hint) : guided;
  const isPair = hint ? hint.move.includes("+") : guided.length === 2;
  if (!selected || !isPair) return hint ? shown : shown.slice(0, 1);
  // A picked card that has no partner must be put down before any pair can be made.
  if (!rules.takes(table).some((take) => take.includes(selected))) return [selected];
  return shown.filter((card) => card !== selected && rules.sumOf([selected, card]) === table.total);
}

/** A screen reader calls a lit piece "current", which tells two cards of one number apart.
 * @param {Element | undefined} piece @param {boolean} isLit */
function light(piece, isLit) {
  piece?.classList.toggle("pointed", isLit);
  piece?.setAttribute("aria-current", String(isLit));
}

/**
 * Light up the named pieces, and point at the first.
 * @param {HTMLElement} hand @param {import("./board.js").Board} board @param {string[]} names
 */
export function point(hand, board, names) {
  const target = names[0];
  const node = target ? board.find(target) : undefined;
  for (const shown of board.root.querySelectorAll(".pointed")) light(shown, false);
  for (const name of names) light(board.find(name), true);
  hand.hidden = !node;
  if (!node) return;
  hand.dataset.target = target;
  hand.style.setProperty("--card", `${board.layout.card}px`);
  hand.style.transform = node.style.transform;
}

/** What the hand shows, as a line to say, if there is one. @param {Game} game */
export function words({ guided, table, selected }) {
  const { total } = table;
  if (guided.length === 2) return selected ? "" : spoken("Tap two cards that make %(total)s.", { total });
  if (guided[0] === "stock") return spoken("No pair? Tap the blue card.");
  return guided.length && rules.available(table).includes(guided[0]) ? aloneWords(total) : "";
}
