/** The pointing hand, which teaches a first game without words and then leaves. */

import { _ } from "../../common/i18n.js";
import * as rules from "./rules.js";

/** @typedef {import("./game.js").Game} Game */

const PAIRS_SHOWN = 2;

/**
 * What the hand has still to show on this table: a take's cards, the stock, or a pile.
 * @param {Game} game @returns {string[]}
 */
export function lesson({ record, table, progress, choosingPile }) {
  if (progress.over) return [];
  const made = record.events.flatMap(({ move }) => (move ? [move] : []));
  const turns = made.filter(rules.isTurn).length;
  const pairs = made.filter((move) => move.includes("+")).length;
  const singles = made.length - turns - pairs;
  if (choosingPile) return turns < 3 ? [rules.turnOntoShortestPile(table).replace("turn", "pile")] : [];
  const takes = rules.takes(table);
  const pair = pairs < PAIRS_SHOWN && takes.find((cards) => cards.length === 2);
  const single = singles === 0 && takes.find((cards) => cards.length === 1);
  const mustTurn = takes.length === 0 && (turns < 2 || pairs < PAIRS_SHOWN);
  return pair || single || (mustTurn ? ["stock"] : []);
}

/** A screen reader calls a lit piece "current", which tells two cards of one number apart.
 * @param {Element | undefined} piece @param {boolean} isLit */
function light(piece, isLit) {
  piece?.classList.toggle("pointed", isLit);
  piece?.setAttribute("aria-current", String(isLit));
}

/**
 * Light up the targets, and point at the first.
 * @param {HTMLElement} hand @param {import("./board.js").Board} board @param {string[]} targets
 */
export function point(hand, board, targets) {
  const target = targets[0];
  const node = target ? board.find(target) : undefined;
  for (const shown of board.root.querySelectorAll(".pointed")) light(shown, false);
  for (const name of targets) light(board.find(name), true);
  hand.hidden = !node;
  if (!node) return;
  hand.dataset.target = target;
  hand.style.setProperty("--card", `${board.layout.card}px`);
  hand.style.transform = node.style.transform;
}

/** The lesson in words, for a device that can read aloud. @param {Game} game */
export function lessonWords({ guided, table, selected }) {
  const { total } = table;
  if (guided.length === 2) return selected ? "" : _("Tap two cards that make %(total)s.", { total });
  if (guided[0] === "stock") return _("No pair? Tap the blue card.");
  return guided.length && rules.available(table).includes(guided[0]) ? _("%(rank)s goes alone", { rank: total }) : "";
}
