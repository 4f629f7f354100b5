/** The lessons on counting and on one pair, with no reading. A pair is met in a ten frame, on fingers, or among finds that hide. */

import { announce } from "../../common/announce.js";
import { BigFrame } from "../../common/big_frame.js";
import { clock } from "../../common/clock.js";
import { element, pause } from "../../common/dom.js";
import { resultWords, sum } from "../../common/equation.js";
import { chime } from "../../common/sounds.js";
import { spoken, untilSaid } from "../../common/speech.js";
import { Asker } from "../asking/asker.js";
import { setStage, showProgress } from "../asking/stage.js";
import { BREATH_MS, LOOK_MS, alone, countByTouch, showSum, toTap, turnRound } from "./steps.js";
import { FINGERS, HIDERS, Things } from "./things.js";

/** @typedef {import("../asking/log.js").Log} Log */

/** @param {number} total @param {number} low @param {number} high */
async function fill(total, low, high) {
  const frame = toTap(new BigFrame(total, "button"));
  // Nobody needs to count out the first ten of twenty.
  const already = high > 10 ? 10 : 0;
  setStage({
    question: alone(already),
    picture: frame.show([already, 0]).root,
    said: [spoken("Tap the frame, and count with me.")],
  });
  await countByTouch(frame, 0, high, 0, alone, already);
  frame.show([high, 0]);
  showSum(sum(high, "?", total));
  announce(spoken("How many more make %(total)s?", { total }));
  await countByTouch(frame, high, low, 1, (counted) => sum(high, counted, counted === low ? total : undefined));
  chime("right");
  announce(resultWords(high, low));
  await Promise.all([untilSaid(), pause(LOOK_MS)]);
}

/** A full row is five without counting, and a full frame is ten. @param {number} total @param {number} low @param {number} high */
async function seeFiveAndMore(total, low, high) {
  const whole = high >= 10 ? 10 : 5;
  if (high < whole) return;
  const frame = new BigFrame(total).show([high, 0], [low, 1]);
  for (const cell of frame.cells.slice(0, whole)) cell.classList.add("cell-whole");
  const more = high - whole;
  const parts = element(
    "span",
    "sum",
    element("span", "whole", String(whole)),
    ...(more ? [" + ", alone(more), " = ", alone(high)] : []),
  );
  const said = more
    ? spoken("%(number)s is %(whole)s and %(more)s more.", { number: high, whole, more })
    : spoken("That is %(whole)s, with no counting.", { whole });
  setStage({ question: parts, picture: frame.root, said: [said] });
  await Promise.all([untilSaid(), pause(LOOK_MS + BREATH_MS)]);
}

/** Some go out of sight, and the rest are counted.
 * @param {Kind} kind @param {number} total @param {number} low @param {number} high */
async function hideSome(kind, total, low, high) {
  const things = toTap(new Things(kind, total, "button"));
  setStage({ question: alone(total), picture: things.root, said: [kind.here(total), kind.hide()] });
  await countByTouch(things, high, low, 1, (counted) => element("span", "sum term-1", String(counted)));
  await untilSaid();
  announce(spoken("Now count the others."));
  const already = high > 10 ? 10 : 0;
  await countByTouch(things, 0, high, 0, alone, already);
  showSum(sum(high, low, total));
  chime("right");
  await Promise.all([announce(resultWords(high, low)), pause(LOOK_MS)]);
}

/**
 * @typedef {import("./things.js").Kind} Kind
 * @typedef {object} Way
 * @property {string} name
 * @property {((total: number, low: number, high: number) => Promise<void>)[]} parts
 * @property {(total: number, given: number) => import("../asking/asker.js").Shown} shown
 */

/** @type {Way} */
const IN_A_FRAME = {
  name: "frame",
  parts: [fill, seeFiveAndMore, turnRound],
  shown: (total, given) => ({
    picture: new BigFrame(total).show([given, 0], [total - given, "hidden"]).root,
    found: new BigFrame(total).show([given, 0], [total - given, 1]).root,
    asks: HIDERS.asks(),
  }),
};

/** @param {Kind} kind @returns {Way} */
const inThings = (kind) => ({
  name: kind.className,
  parts: [(total, low, high) => hideSome(kind, total, low, high)],
  shown(total, given) {
    const { root } = new Things(kind, total).leave(given);
    return { picture: root, found: root, asks: kind.asks() };
  },
});

/** A pair that is taught again is taught another way. Only five and ten are whole hands.
 * @param {number} total @param {number} low @param {number} times how often it has been taught
 * @returns {import("./steps.js").Lesson} */
export function pairLesson(total, low, times) {
  const high = total - low;
  const ways = [IN_A_FRAME, ...(total === 5 || total === 10 ? [inThings(FINGERS)] : []), inThings(HIDERS)];
  const { name, parts, shown } = ways[times % ways.length];
  return {
    name,
    parts: parts.map((part) => () => part(total, low, high)),
    questions: [...new Set([high, low])].map((given) => [{ total, given }, shown(total, given)]),
  };
}

/** For a child who cannot yet say how many dots a frame holds. @param {Log} log */
export async function teachCounting(log) {
  const asker = new Asker();
  const amounts = log.answers.length ? [] : [3, 5, 4 + 2 * Math.ceil(2 * Math.random())];
  for (const [index, dots] of amounts.entries()) {
    showProgress(index / 5);
    const frame = toTap(new BigFrame(10, "button")).show([dots, 0]);
    setStage({ question: alone(0), picture: frame.root, said: [spoken("Tap the frame, and count with me.")] });
    await countByTouch(frame, 0, dots, 0, alone);
    await pause(BREATH_MS);
  }
  log.earlierMs = clock.lap();
  for (const dots of [2 + Math.floor(3 * Math.random()), 5 + Math.floor(3 * Math.random())].slice(log.answers.length)) {
    showProgress((3 + log.answers.length) / 5);
    await asker.askHowMany(dots, log.keep);
  }
}
