/** The lessons past ten: ten and some more, making ten, doubles, and taking away back through ten. */

import { announce } from "../../common/announce.js";
import { BigFrame } from "../../common/big_frame.js";
import { pause } from "../../common/dom.js";
import { resultWords, splitSum, sum } from "../../common/equation.js";
import { _ } from "../../common/i18n.js";
import { numbersFrom } from "../../common/pairs.js";
import { chime } from "../../common/sounds.js";
import { numberLine, spoken } from "../../common/speech.js";
import { SLOW_SLIDE_MS, TwoFrames } from "../../common/two_frames.js";
import { friend } from "../../journey/friend.js";
import { sumWords, takeAway, takeAwayWords } from "../asking/forms.js";
import { nextClick, pointAt, setStage } from "../asking/stage.js";
import { BREATH_MS, alone, countByTouch, dwellOn, showSum, toTap, turnRound } from "./steps.js";
import { threeNumbers } from "./three_numbers.js";

/** @typedef {import("./steps.js").Lesson} Lesson */

/** The lessons that have no pair of their own, as in edu_pyramid/learning/evidence.py. */
const THREE_NUMBERS = -1;
const TAKING_AWAY = -2;

/** Point at a cell, and wait for a tap anywhere on its frame. @param {BigFrame} frame @param {Element} cell */
async function tapOn(frame, cell) {
  pointAt(cell);
  await nextClick(frame.root);
  pointAt(null);
  chime("pick");
}

/** @param {Node} written @param {import("../../common/speech.js").Line[]} said */
function conclude(written, ...said) {
  chime("right");
  friend("glad");
  return dwellOn(written, ...said);
}

/** @param {number} first @param {number} second */
const concludeSum = (first, second) => conclude(sum(first, second, first + second), resultWords(first, second));

/** A sum with its dots in sight, and then a gap whose dots hide.
 * @param {number} total @param {number} given @returns {Lesson["questions"]} */
function sumThenGap(total, given) {
  const other = total - given;
  const found = () => new BigFrame(total).show([given, 0], [other, 1]).markTen().root;
  const hiding = new BigFrame(total).show([given, 0], [other, "hidden"]).root;
  return [
    [
      { total, given, sum: true },
      { picture: new TwoFrames(given, other).root, found: found() },
    ],
    [
      { total, given },
      { picture: hiding, found: found() },
    ],
  ];
}

/** @param {number} more */
async function countOnFromTen(more) {
  const frame = toTap(new BigFrame(20, "button")).show([10, 0]).markTen();
  setStage({ picture: frame.root });
  await dwellOn(alone(10), spoken("That is %(whole)s, with no counting.", { whole: 10 }));
  announce(spoken("Tap, and count on from ten."));
  await countByTouch(frame, 0, 10 + more, 1, (number) => sum(10, number - 10, number), 10);
  const said = spoken("%(number)s is %(whole)s and %(more)s more.", { number: 10 + more, whole: 10, more });
  await conclude(sum(10, more, 10 + more), said);
}

/** A second teen shows that the way is the same for all of them.
 * @param {number} total @param {number} times @returns {Lesson} */
function tenAndMore(total, times) {
  const more = total - 10;
  const others = numbersFrom(2, 6).filter((number) => number !== more);
  const second = times % 2 ? () => turnRound(total, more, 10) : () => countOnFromTen(others[times % others.length]);
  return {
    name: "ten-and-more",
    parts: [() => countOnFromTen(more), second],
    questions: sumThenGap(total, times % 2 ? more : 10),
  };
}

/** @param {number} high @param {number} low */
async function slideToTen(high, low) {
  const frames = toTap(new TwoFrames(high, low, "button"), _("Slide a dot"));
  const said = [sumWords(high, low), spoken("Tap to slide the dots, and fill the ten.")];
  setStage({ question: sum(high, low, "?"), picture: frames.root, said });
  while (!frames.isTenFull) {
    await tapOn(frames, frames.nextDot);
    await frames.slide(1, SLOW_SLIDE_MS);
  }
  await dwellOn(splitSum(high, low), resultWords(high, 10 - high));
  await dwellOn(sum(10, high + low - 10, high + low), resultWords(10, high + low - 10));
  await concludeSum(high, low);
}

/** The pair, and then another that fills the same gap. Every other time, the smaller number is asked first.
 * @param {number} high @param {number} low @param {number} times @returns {Lesson} */
function makingTen(high, low, times) {
  const others = numbersFrom(11 - high, high - 1).filter((number) => number !== low);
  const other = others[(low + times) % others.length];
  const isTurned = times % 2 === 1;
  const second = isTurned || !other ? () => turnRound(high + low, low, high) : () => slideToTen(high, other);
  return {
    name: "making-ten",
    parts: [() => slideToTen(high, low), second],
    questions: sumThenGap(high + low, isTurned ? low : high),
  };
}

/** The child makes the second number just like the first. @param {number} half */
async function copy(half) {
  const frame = toTap(new BigFrame(20, "button")).show([half, 0]);
  setStage({ question: alone(half), picture: frame.root, said: [spoken("Tap the frame, and count with me.")] });
  await countByTouch(frame, 10, half, 1, (counted) => sum(half, counted));
}

/** @param {number} half */
async function joinFives(half) {
  const frames = toTap(new TwoFrames(half, half, "button"), _("Put the two fives together"));
  setStage({ picture: frames.root });
  await dwellOn(sum(half, half, "?"), spoken("This is a double. Both numbers are the same."));
  for (const cell of [...frames.cells.slice(0, 5), ...frames.cells.slice(10, 15)]) cell.classList.add("cell-whole");
  announce(
    spoken("%(number)s is %(whole)s and %(more)s more.", { number: half, whole: 5, more: half - 5 }),
    spoken("Tap to put the two fives together."),
  );
  await tapOn(frames, frames.cells[12]);
  await frames.joinFives();
  await dwellOn(sum(5, 5, 10), resultWords(5, 5));
  await dwellOn(sum(10, 2 * half - 10, 2 * half), resultWords(10, 2 * half - 10));
  await concludeSum(half, half);
}

/** A child who has met the double before need not count it out. @param {number} half @param {number} times @returns {Lesson} */
const double = (half, times) => ({
  name: "double",
  parts: [...(times % 2 ? [] : [() => copy(half)]), () => joinFives(half)],
  questions: sumThenGap(2 * half, half),
});

/** @param {number} total @param {number} taken */
async function backThroughTen(total, taken) {
  const [over, left] = [total - 10, total - taken];
  const frame = toTap(new BigFrame(total, "button"), _("Take one away")).show([total, 0]);
  const said = [takeAwayWords(total, taken), spoken("Tap to take some away, back to ten.")];
  setStage({ question: takeAway(total, taken, "?"), picture: frame.root, said });
  for (let gone = 1; gone <= taken; gone++) {
    await tapOn(frame, frame.cells[total - gone]);
    frame.show([total - gone, 0], [gone, "gone"]);
    announce(numberLine(gone));
    showSum(takeAway(total, gone > over ? `${over} − ${gone - over}` : gone));
    if (gone !== over) continue;
    frame.markTen();
    await pause(BREATH_MS);
    await dwellOn(takeAway(total, over, 10), spoken("That is %(whole)s, with no counting.", { whole: 10 }));
    announce(spoken("Now take away the rest."));
  }
  await pause(2 * BREATH_MS);
  await conclude(takeAway(total, taken, left), takeAwayWords(total, taken), numberLine(left));
}

/** Each time, another number is taken away. @param {number} total @param {number} times @returns {Lesson} */
function takingAway(total, times) {
  const crossing = numbersFrom(total - 9, 9);
  const [taught, other] = [1, 2].map((offset) => crossing[(times + offset) % crossing.length]);
  return {
    name: "taking-away",
    parts: [() => backThroughTen(total, taught)],
    questions: [other, taught].map((given) => [
      { total, given, minus: true },
      {
        picture: new BigFrame(total).show([total, 0]).markTen().root,
        found: new BigFrame(total).show([total - given, 0], [given, "gone"]).root,
      },
    ]),
  };
}

/** @param {number} total @param {number} low @param {number} times how often it has been taught */
export function teenLesson(total, low, times) {
  if (low === THREE_NUMBERS) return threeNumbers(total, times);
  if (low === TAKING_AWAY) return takingAway(total, times);
  if (low === total - 10) return tenAndMore(total, times);
  return 2 * low === total ? double(low, times) : makingTen(total - low, low, times);
}
