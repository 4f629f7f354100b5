/** Help that is shown over the table, clear of the cards that it is about. */

import { BigFrame } from "../../common/big_frame.js";
import { rankOf } from "../../common/cards.js";
import { byId, pause } from "../../common/dom.js";
import { sum } from "../../common/equation.js";
import { flash, keepClear } from "../../common/flash.js";
import { crossesTen, isTeen } from "../../common/pairs.js";
import { largerFirst } from "./rules.js";

const LOOK_MS = 1100;

/** Until it has loaded, a teen's pairs are shown as any others are. @type {typeof import("./making_ten.js") | undefined} */
export let makingTen;

/** @param {number} total */
export async function loadHelpFor(total) {
  if (isTeen(total)) makingTen = await import("./making_ten.js").catch(() => undefined);
}

/** @param {string} move @param {Node[]} content */
function flashBeside(move, ...content) {
  const card = flash(...content);
  keepClear(
    card,
    largerFirst(move).flatMap((name) => byId("board").querySelector(`.card[data-target="${name}"]`) ?? []),
  );
  return card;
}

/** Count the gap of a pair's larger card. @param {string} move @param {number} total */
export async function showGap(move, total) {
  const rank = rankOf(largerFirst(move)[0]);
  const frame = new BigFrame(total).show([rank, 0]);
  const question = sum(rank, "?", total);
  const card = flashBeside(move, frame.root, question);
  card.dataset.gap = String(total - rank);
  await frame.countAlone(rank, total - rank, 1);
  question.replaceWith(sum(rank, total - rank, total));
  await pause(LOOK_MS);
  if (card.isConnected) showMakingTen(move);
  card.remove();
}

/** Where a pair crosses ten, show slowly what taking it will do. @param {string} move */
export function showMakingTen(move) {
  const [high, low] = largerFirst(move).map(rankOf);
  if (crossesTen(high, low)) makingTen?.showSlowly(high, low, (...content) => flashBeside(move, ...content));
}
