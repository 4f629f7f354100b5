/** Help that is shown over the table, clear of the cards that it is about. */

import { BigFrame } from "../../common/big_frame.js";
import { rankOf } from "../../common/cards.js";
import { byId, pause } from "../../common/dom.js";
import { resultWords, splitSum, sum } from "../../common/equation.js";
import { flash, keepClear } from "../../common/flash.js";
import { crossesTen } from "../../common/pairs.js";
import { speak, spoken, untilSaid } from "../../common/speech.js";
import { TwoFrames } from "../../common/two_frames.js";

const LOOK_MS = 1100;

/** The larger comes first. @param {string} move */
const cardsOf = (move) => move.split("+").sort((a, b) => rankOf(b) - rankOf(a));

/** @param {string} move @param {Node[]} content */
function flashBeside(move, ...content) {
  const card = flash(...content);
  keepClear(
    card,
    cardsOf(move).flatMap((name) => byId("board").querySelector(`.card[data-target="${name}"]`) ?? []),
  );
  return card;
}

/** Count the gap of a pair's larger card. @param {string} move @param {number} total */
export async function showGap(move, total) {
  const rank = rankOf(cardsOf(move)[0]);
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
export async function showMakingTen(move) {
  const [high, low] = cardsOf(move).map(rankOf);
  if (!crossesTen(high, low)) return;
  const frames = new TwoFrames(high, low);
  const card = flashBeside(move, frames.root, sum(high, low));
  await Promise.all([untilSaid(), pause(LOOK_MS)]);
  if (card.isConnected) speak(spoken("Fill the ten first."));
  card.lastChild?.replaceWith(splitSum(high, low));
  await frames.makeTen();
  await Promise.all([untilSaid(), pause(LOOK_MS)]);
  card.lastChild?.replaceWith(sum(10, high + low - 10, high + low));
  if (card.isConnected) await Promise.all([speak(resultWords(10, high + low - 10)), pause(2 * LOOK_MS)]);
  card.remove();
}
