/** A pair like 8 and 5 at the table, whose dots slide over to fill the ten. Only a teen's game loads this. */

import { element, pause } from "../../common/dom.js";
import { resultWords, splitSum, sum } from "../../common/equation.js";
import { speak, spoken, untilSaid } from "../../common/speech.js";
import { TwoFrames } from "../../common/two_frames.js";

const LOOK_MS = 1100;

/** What the pair becomes when it is taken.
 * @param {number[]} ranks @param {number} delay before the dots slide @param {number} ms how long they take */
export function joined(ranks, delay, ms) {
  const [high, low] = [Math.max(...ranks), Math.min(...ranks)];
  const frames = new TwoFrames(high, low);
  const written = sum(high, low);
  pause(delay)
    .then(() => frames.slide(10 - high, ms))
    .then(() => written.replaceWith(sum(10, high + low - 10)));
  return element("div", "whole-frame joined making-ten", frames.root, written);
}

/** The same move as help, a dot at a time.
 * @param {number} high @param {number} low @param {(...content: Node[]) => Element} show puts up its card */
export async function showSlowly(high, low, show) {
  const frames = new TwoFrames(high, low);
  const card = show(frames.root, sum(high, low));
  await Promise.all([untilSaid(), pause(LOOK_MS)]);
  if (card.isConnected) speak(spoken("Fill the ten first."));
  card.lastChild?.replaceWith(splitSum(high, low));
  await frames.makeTen();
  await Promise.all([untilSaid(), pause(LOOK_MS)]);
  card.lastChild?.replaceWith(sum(10, high + low - 10, high + low));
  if (card.isConnected) await Promise.all([speak(resultWords(10, high + low - 10)), pause(2 * LOOK_MS)]);
  card.remove();
}
