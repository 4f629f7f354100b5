/** The three forms of a question: a gap, a take-away and a sum. Each has its own words, keys and help. */

import { BigFrame } from "../../common/big_frame.js";
import { element, pause } from "../../common/dom.js";
import {
  missBubble,
  missWords,
  questionWords,
  resultBubble,
  sum,
  verdict,
  verdictWords,
} from "../../common/equation.js";
import { crossesTen, isTeen } from "../../common/pairs.js";
import { spoken } from "../../common/speech.js";
import { SLOW_SLIDE_MS, TwoFrames } from "../../common/two_frames.js";

/**
 * @typedef {{total: number, given: number, minus?: boolean, sum?: boolean}} Question
 * @typedef {import("../../common/speech.js").Line} Line
 *
 * @typedef {object} Form
 * @property {Node} written
 * @property {Line} said
 * @property {number} right
 * @property {BigFrame} frame the question in dots, for a child who asks or who has missed
 * @property {(answer: number) => {shown: Node, said: import("../../common/speech.js").Words[]}} miss
 * @property {{said: Line, show: () => Promise<unknown>}} [way] how to go through ten, which follows the first miss
 * @property {() => Promise<unknown>} count leads to the answer, for a child who misses again
 * @property {() => BigFrame} found
 */

/** Every sum has the same keys, so that they say nothing of its total. */
const KEYS_FOR_A_SUM = 20;

/** The number on the last key. @param {Question} question */
export const lastKey = ({ total, sum }) => (sum ? KEYS_FOR_A_SUM : isTeen(total) ? 10 : total - 1);

/** @param {number} total @param {number | string} taken @param {number | string} [left] */
export function takeAway(total, taken, left) {
  const result = left === undefined ? [] : [" = ", element("span", "term-0", String(left))];
  return element("span", "sum", `${total} − `, element("span", "term-1", String(taken)), ...result);
}

/** @param {number} first @param {number} second */
export const sumWords = (first, second) => spoken("%(first)s and %(second)s make what?", { first, second });

/** @param {number} total @param {number} given */
export const takeAwayWords = (total, given) => spoken("%(total)s take away %(given)s is what?", { total, given });

/** @param {Question} question @returns {Form} */
function asGap({ total, given }) {
  const gap = total - given;
  const frame = new BigFrame(total).show([given, 0]);
  const way = {
    said: spoken("Fill the ten first."),
    show: async () => frame.cells.slice(given, 10).forEach((cell) => cell.classList.add("cell-next")),
  };
  return {
    written: sum(given, "?", total),
    said: questionWords(given, total),
    right: gap,
    frame,
    miss: (answer) => ({ shown: resultBubble(given, answer, total), said: verdictWords(given, answer, total) }),
    ...(crossesTen(given, gap) && { way }),
    count: () => frame.countAlone(given, gap, 1),
    found: () => new BigFrame(total).show([given, 0], [gap, 1]),
  };
}

/** A wrong number by itself, where no sum can show why it is wrong without giving the answer.
 * @param {number} right @returns {Form["miss"]} */
const plainMiss = (right) => (answer) => ({
  shown: missBubble(verdict(answer, right), element("span", "sum", String(answer))),
  said: [missWords(answer, right)],
});

/** Up to ten, a take-away is helped as the gap that it is. Past ten, it goes back through ten.
 * @param {Question} question @returns {Form} */
function asTakeAway(question) {
  const { total, given } = question;
  const left = total - given;
  const said = takeAwayWords(total, given);
  if (!crossesTen(given, left)) {
    const [taken, asked] = [element("span", "term-0", String(given)), element("span", "term-1", "?")];
    return { ...asGap(question), written: element("span", "sum", `${total} − `, taken, " = ", asked), said };
  }
  const frame = new BigFrame(total).show([total, 0]);
  async function show() {
    frame.show([10, 0], [total - 10, "gone"]).markTen();
    await pause(2 * SLOW_SLIDE_MS);
    frame.show([left, 0], [given, "gone"]);
  }
  return {
    written: takeAway(total, given, "?"),
    said,
    right: left,
    frame,
    miss: plainMiss(left),
    way: { said: spoken("Go back to ten first."), show },
    count: () => frame.countAlone(0, left, 0),
    found: () => new BigFrame(total).show([left, 0], [given, "gone"]),
  };
}

/** The frames have room for ten or twenty, since one that just fits would show the total.
 * @param {Question} question @returns {Form} */
function asSum({ total, given }) {
  const other = total - given;
  const together = () => new BigFrame(total > 10 ? 20 : 10).show([given, 0], [other, 1]);
  const form = { written: sum(given, other, "?"), said: sumWords(given, other), right: total, miss: plainMiss(total) };
  if (!isTeen(total)) {
    const frame = together();
    return { ...form, frame, count: () => frame.countAlone(given, other, 1, given), found: together };
  }
  const frame = new TwoFrames(given, other);
  const way =
    given === other
      ? { said: spoken("This is a double. Both numbers are the same."), show: () => frame.joinFives() }
      : { said: spoken("Fill the ten first."), show: () => frame.makeTen() };
  const found = () => new BigFrame(20).show([frame.high, frame.lowLook ? 0 : 1], [frame.low, frame.lowLook]).markTen();
  return {
    ...form,
    frame,
    ...(crossesTen(given, other) && { way }),
    count() {
      // The rest of a double lies in two rows, and is counted in one.
      if (given === other) frame.show([5, 0], [5, 1], [total - 10, 1]).markTen();
      return frame.countAlone(10, total - 10, frame.lowLook, 10);
    },
    found,
  };
}

/** @param {Question} question */
export const formOf = (question) => (question.sum ? asSum : question.minus ? asTakeAway : asGap)(question);
