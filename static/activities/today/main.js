/** What comes before the day's pyramids: placing a new child, a few questions, and any lessons. */

import { announce } from "../../common/announce.js";
import { byId, icon, pause } from "../../common/dom.js";
import { showAnyNewRule } from "../../common/flash.js";
import { _ } from "../../common/i18n.js";
import { whenSent } from "../../common/outbox.js";
import { ask, leaveFor, openShell } from "../../common/shell.js";
import { chime, offerSound } from "../../common/sounds.js";
import * as storage from "../../common/storage.js";
import { celebrate, noteWhatIsOld } from "../../journey/celebrating.js";
import { amend, keptAnswer } from "../../offline/packs.js";
import { Asker, askAgainSoon, setStage, showWay } from "../asking/asker.js";
import { Log } from "../asking/log.js";
import { teachCounting, teachPair } from "./lesson.js";

/**
 * @typedef {import("../asking/asker.js").Question} Question
 *
 * @typedef {object} TodayAnswer
 * @property {string} pass
 * @property {boolean} isChosen the lesson was asked for, so nothing else comes with it
 * @property {{numbers: number[], misses: number} | null} placing
 * @property {Question[]} questions
 * @property {{total: number, low: number} | null} lesson a low of 0 teaches counting a frame
 *
 * @typedef {import("../../common/shell.js").Answer & import("../../journey/collection.js").Earned & TodayAnswer} Answer
 */

const CHEER_MS = 1500;
const PATIENCE_MS = 3000;
/** Two of these frames must be counted right. */
const PLACING_DOTS = [3, 6, 8];

/** @param {Answer} answer @param {{numbers: number[], misses: number}} placing */
async function place({ pass }, { numbers, misses }) {
  const asker = new Asker();
  const counting = new Log("/api/lessons", pass, { total: 10, low: 0 });
  const results = [];
  for (const dots of PLACING_DOTS) {
    if (results.length < 2 || results[0] !== results[1]) results.push(await asker.askHowMany(dots, counting.keep));
    showWay(results.length / (PLACING_DOTS.length + numbers.length));
  }
  counting.send(true);
  if (results.filter(Boolean).length < 2) return;
  const round = new Log("/api/rounds", pass, { total: 10, opening: true });
  let missed = 0;
  for (const [index, given] of numbers.entries()) {
    if (missed < misses && !(await asker.ask({ total: 10, given }, round.keep))) missed++;
    showWay((PLACING_DOTS.length + index + 1) / (PLACING_DOTS.length + numbers.length));
  }
  round.send(true);
}

/** @param {Answer} answer */
async function openTheDay({ pass, player, questions }) {
  const asker = new Asker();
  for (const total of new Set(questions.map((question) => question.total))) {
    await showAnyNewRule(player, total);
    const round = new Log("/api/rounds", pass, { total, opening: true });
    const waiting = questions.filter((question) => question.total === total);
    for (let question; (question = waiting.shift()); ) {
      const atOnce = await asker.ask(question, round.keep);
      if (!questions.includes(question)) continue;
      if (!atOnce) askAgainSoon(waiting, question);
      showWay((questions.indexOf(question) + 1) / questions.length);
    }
    round.send(true);
  }
}

/** @param {Answer} answer @param {{total: number, low: number}} topic */
async function teach({ pass, player }, { total, low }) {
  const log = new Log("/api/lessons", pass, { total, low });
  if (low) await showAnyNewRule(player, total);
  await (low ? teachPair(total, low, log) : teachCounting(log));
  log.send(true);
}

/** The parts that the server holds to be due, in order, each by a name.
 * @param {Answer} answer @returns {[string, () => Promise<void>][]} */
function partsOf(answer) {
  const { placing, questions, lesson, isChosen } = answer;
  /** @type {[string, () => Promise<void>][]} */
  const lessons = lesson ? [[`lesson ${lesson.total} ${lesson.low}`, () => teach(answer, lesson)]] : [];
  if (isChosen) return lessons;
  if (placing) return [["placing", () => place(answer, placing)]];
  return questions.length ? [["questions", () => openTheDay(answer)], ...lessons] : lessons;
}

/** What a player's pack no longer holds to be due. @param {string} name */
function afterPart(name) {
  if (name === "placing") return { placing: null, questions: [] };
  return name === "questions" ? { questions: [] } : { lesson: null, isLessonDue: false };
}

/** A pack does not know which lesson a badge asked for, but the address does. @param {Answer} answer @returns {Answer} */
function withChosenLesson(answer) {
  if (!answer.isKept || location.pathname !== "/lesson") return answer;
  const asked = new URLSearchParams(location.search);
  return { ...answer, isChosen: true, lesson: { total: Number(asked.get("total") ?? 10), low: Number(asked.get("low") ?? 1) } };
}

/** @param {Answer} first */
async function begin(first) {
  noteWhatIsOld(first);
  const key = `today:${first.player}`;
  // On bad Wi-Fi the server may not know yet what has been done, so the device remembers too.
  const kept = storage.read(key);
  const done = new Set(kept?.day === first.day && !first.isChosen ? kept.done : []);
  for (let answer = first; ; ) {
    if (answer.go) await leaveFor(answer.go);
    const [name, run] = partsOf(answer).find(([name]) => !done.has(name)) ?? [];
    if (!run) await leaveFor(first.isChosen ? (byId("home").getAttribute("href") ?? "/mine") : "/play?today");
    document.body.dataset.part = name;
    showWay(0);
    await run?.();
    done.add(name);
    if (!first.isChosen) storage.write(key, { day: first.day, done: [...done] });
    if (!first.isChosen) amend(first.player, () => afterPart(String(name)));
    showWay(1);
    setStage({ picture: icon("mascot-cheer", "cheer") });
    announce(_("Well done!"));
    chime("cleared");
    const [latest] = await Promise.all([whenSent().then(() => ask({ patience: PATIENCE_MS })), pause(CHEER_MS)]);
    answer = latest ?? (first.isChosen ? null : keptAnswer()) ?? answer;
    await celebrate(answer);
  }
}

offerSound();
openShell().then(withChosenLesson).then(begin);
