/** What all lessons are made of: things to tap and count, time to look, and two questions at the end. */

import { announce } from "../../common/announce.js";
import { BigFrame } from "../../common/big_frame.js";
import { clock } from "../../common/clock.js";
import { byId, element, icon, pause } from "../../common/dom.js";
import { bubble, resultWords, sum } from "../../common/equation.js";
import { _ } from "../../common/i18n.js";
import { spoken, untilSaid } from "../../common/speech.js";
import { friend } from "../../journey/friend.js";
import { Asker } from "../asking/asker.js";
import { nextClick, pointAt, setStage, showProgress } from "../asking/stage.js";

/**
 * @typedef {import("./things.js").Things} Things
 *
 * @typedef {object} Lesson
 * @property {string} name
 * @property {(() => Promise<void>)[]} parts
 * @property {[import("../asking/forms.js").Question, import("../asking/asker.js").Shown][]} questions
 */

/** Time to look at a picture, and to hear one sentence about it. */
export const LOOK_MS = 2400;
export const BREATH_MS = 700;

/** @param {Node} shown */
export const showSum = (shown) => byId("question").replaceChildren(bubble("question", shown));

/** @template {BigFrame | Things} Picture @param {Picture} frame @param {string} [label] */
export function toTap(frame, label = _("Count one more")) {
  frame.root.dataset.fastTaps = "";
  frame.root.setAttribute("aria-label", label);
  return frame;
}

/** The child taps once for each place. A tap anywhere on the frame will do.
 * @param {BigFrame | Things} frame @param {number} from @param {number} count @param {0 | 1} look
 * @param {(counted: number) => Node} written @param {number} [already] counted before the first tap */
export async function countByTouch(frame, from, count, look, written, already = 0) {
  for (let number = already + 1; number <= count; number++) {
    const cell = frame.cells[from + number - 1];
    cell.classList.add("cell-next");
    pointAt(cell);
    await nextClick(frame.root);
    frame.count(from + number - 1, look, number);
    announce(String(number));
    showSum(written(number));
  }
  pointAt(null);
  friend("glad");
  await pause(BREATH_MS);
}

/** @param {string} picture @param {string} label @param {Parameters<typeof setStage>[0]} parts */
async function waitForButton(picture, label, parts) {
  const button = element("button", "button", icon(picture));
  button.setAttribute("aria-label", label);
  setStage({ ...parts, keys: [button] });
  pointAt(button);
  await nextClick(button);
}

/** @param {number} number */
export const alone = (number) => element("span", "sum term-0", String(number));

/** @param {number} total @param {number} low @param {number} high */
export async function turnRound(total, low, high) {
  const frame = new BigFrame(total).show([high, 0], [low, 1]);
  await waitForButton("turn-round", _("Turn it round"), {
    question: sum(high, low, total),
    picture: frame.root,
    said: [spoken("Now turn it round.")],
  });
  const turned = element("span", "sum", element("span", "term-1", String(low)), " + ", alone(high), ` = ${total}`);
  frame.show([low, 1], [high, 0]).root.classList.add("turning");
  setStage({ question: turned, picture: frame.root, said: [resultWords(low, high)] });
  await Promise.all([untilSaid(), pause(LOOK_MS)]);
}

/** Show a sum and say it, and leave time for both.
 * @param {Node} written @param {import("../../common/speech.js").Line[]} said */
export async function dwellOn(written, ...said) {
  showSum(written);
  await Promise.all([announce(...said), pause(LOOK_MS)]);
}

/** @param {Lesson} lesson @param {import("../asking/log.js").Log} log */
export async function giveLesson({ name, parts, questions }, log) {
  const asker = new Asker();
  document.body.dataset.way = name;
  clock.lap();
  // A lesson that was left among its questions goes on from there.
  for (const [index, part] of log.answers.length ? [] : parts.entries()) {
    showProgress((0.75 * index) / parts.length);
    await part();
  }
  showProgress(0.75);
  log.earlierMs = clock.lap();
  for (const [question, shown] of questions.slice(log.answers.length)) await asker.ask(question, log.keep, shown);
}
