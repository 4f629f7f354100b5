/** Quick tens: a minute of "7 and what make ten?", with no clock in sight. */

import { announce } from "../../common/announce.js";
import { newId } from "../../common/api.js";
import { clock } from "../../common/clock.js";
import { byId, element, icon, onCommand } from "../../common/dom.js";
import { bubble, questionWords, resultBubble, resultWords, sum } from "../../common/equation.js";
import { frame } from "../../common/frames.js";
import { _, ngettext } from "../../common/i18n.js";
import { post } from "../../common/outbox.js";
import { Overlay } from "../../common/overlay.js";
import { leaveFor, openShell } from "../../common/shell.js";
import { chime, offerSound } from "../../common/sounds.js";
import { speak } from "../../common/speech.js";
import { questions } from "./questions.js";

const ROUND_MS = 60000;
const RESULT_MS = 700;
/** A slow child still gets a round worth having, and a quick one an end. */
const FEWEST_QUESTIONS = 5;
const MOST_QUESTIONS = 40;

const id = newId();
let total = 10;
let pass = "";
/** @type {ReturnType<typeof questions>} */
let asking;
/** First tries only. @type {{given: number, answer: number, ms: number, minus?: true}[]} */
const answers = [];

/** @type {import("./questions.js").Question | null} */
let question = null;
let tried = false;
let spent = 0;

function ask() {
  question = asking.next().value;
  tried = false;
  const { given, minus } = question;
  const shown = minus ? element("span", "sum", `${total} − ${given} = `, element("span", "term-1", "?")) : sum(given, "?", total);
  byId("question").replaceChildren(bubble("question", shown));
  byId("question").dataset.given = String(given);
  byId("result").replaceChildren();
  announce(minus ? _("%(total)s take away %(given)s is what?", { total, given }) : questionWords(given, total));
  clock.lap();
}

/** @param {number} number */
function answer(number) {
  if (!question) return;
  const { given, minus } = question;
  const ms = clock.lap();
  spent += ms;
  if (!tried) {
    answers.push({ given, answer: number, ms, ...(minus && { minus }) });
    send(false);
  }
  tried = true;
  const right = given + number === total;
  // After a slip, the frame shows the gap to count.
  const gap = bubble("question", frame(total, [given]));
  byId("result").replaceChildren(resultBubble(given, number, total), right ? "" : gap);
  // A right answer moves on too soon to be read out.
  const made = resultWords(given, number);
  announce(made, right ? "" : made);
  chime(right ? "right" : "wrong");
  if (!right) return;
  question = null;
  delete byId("question").dataset.given;
  byId("tens").textContent = String(answers.length);
  spent += RESULT_MS;
  const count = answers.length;
  const part = Math.min(count / FEWEST_QUESTIONS, Math.max(count / MOST_QUESTIONS, spent / ROUND_MS));
  // It moves only with an answer, so it is no clock.
  byId("way").style.width = `${Math.min(100, 100 * part)}%`;
  setTimeout(part >= 1 ? finish : ask, RESULT_MS);
}

/** @param {boolean} over */
function send(over) {
  post({ id, path: "/api/rounds", pass, body: { total, answers, over } });
}

function finish() {
  send(true);
  byId("ending-title").textContent = ngettext("You found %(num)s pair!", "You found %(num)s pairs!", answers.length);
  byId("ending-stars").replaceChildren(...answers.map(() => icon("star")));
  speak(byId("ending-title").textContent ?? "");
  new Overlay(byId("ending")).open();
}

/** @param {import("../../common/shell.js").Answer & {total: number, fluent: number[], pass: string}} next */
function begin(next) {
  const left = next.allowance?.left ?? Infinity;
  if (left <= 0) return leaveFor("/done");
  ({ total, pass } = next);
  asking = questions(total, next.fluent);
  const keys = Array.from({ length: total - 1 }, (_value, i) => element("button", "button button-plain", String(i + 1)));
  for (const key of keys) Object.assign(key.dataset, { command: "answer", number: key.textContent });
  byId("numbers").replaceChildren(...keys);
  byId("numbers").classList.toggle("numbers-many", total > 10);
  // A daily amount counts only pyramids.
  byId("ending").classList.toggle("done", Boolean(next.session) && left === 1);
  onCommand({ answer: ({ number }) => answer(Number(number)) });
  ask();
}

offerSound();
openShell().then(begin);
