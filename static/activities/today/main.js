/** What comes before the day's pyramids: a few questions, and any lessons. */

import { announce } from "../../common/announce.js";
import { byId, icon, pause } from "../../common/dom.js";
import { forgetRule, showAnyNewRule } from "../../common/flash.js";
import { isTeen } from "../../common/pairs.js";
import { whenSent } from "../../play/outbox.js";
import { ask, leaveFor, openShell } from "../../play/shell.js";
import { chime, offerSound } from "../../common/sounds.js";
import { spoken } from "../../common/speech.js";
import { showBackdrop } from "../../journey/backdrop.js";
import { friend } from "../../journey/friend.js";
import { celebrate, noteWhatIsOld } from "../../journey/celebrating.js";
import { addressOf } from "../../play/next.js";
import { current, next } from "../../play/state.js";
import { Asker, anyBalloon, askAgainSoon } from "../asking/asker.js";
import { setStage, showWay } from "../asking/stage.js";
import { Log } from "../asking/log.js";
import { pairLesson, teachCounting } from "./lesson.js";
import { follow } from "./steps.js";
import { teenLesson } from "./teens.js";

/** @typedef {import("../../play/types.js").State} State */
/** @typedef {import("../../play/types.js").Question} Question */

const MOST_RUNS_SHOWN = 2;
const CHEER_MS = 1500;
const PATIENCE_MS = 3000;

/**
 * The questions in runs that each begin by showing their total. A day of short runs or of sums is one mixed run,
 * with nothing shown first: that would be tiresome, and would give a sum away.
 * @param {Question[]} questions
 */
function runsOf(questions) {
  const totals = [...new Set(questions.map(({ total }) => total))];
  const runs = totals.map((total) => questions.filter((question) => question.total === total));
  const hasShortRuns = runs.length > MOST_RUNS_SHOWN || runs.some((run) => run.length === 1);
  const isMixed = hasShortRuns || questions.some(({ sum }) => sum);
  return { runs: isMixed ? [[...questions]] : runs, isMixed };
}

/** Each total's answers are a round of their own, and each round is judged by all of the day's plain taps.
 * @param {State} state */
async function openTheDay({ questions }) {
  const asker = new Asker();
  const { runs, isMixed } = runsOf(questions);
  /** @type {Record<number, Log>} */
  const rounds = {};
  /** @type {Log["taps"]} */
  const taps = [];
  for (const waiting of runs) {
    if (isMixed) forgetRule();
    else await showAnyNewRule(waiting[0].total);
    for (let question; (question = waiting.shift());) {
      const { total } = question;
      const round = (rounds[total] = rounds[total] ?? new Log("/api/rounds", { total, opening: true }));
      round.taps = taps;
      await anyBalloon(asker, round, question);
      const atOnce = await asker.ask(question, round.keep);
      if (questions.includes(question)) {
        if (!atOnce) askAgainSoon(waiting, question);
        showWay((questions.indexOf(question) + 1) / questions.length);
      }
    }
  }
  for (const round of Object.values(rounds)) round.send(true);
}

/** A `low` of 0 teaches counting a frame.
 * @param {import("../../play/types.js").Topic} topic @param {import("../../play/types.js").Begun | null} begun */
async function teach({ total, low }, begun) {
  const log = new Log("/api/lessons", { total, low }, begun);
  // A state that an earlier version kept does not say.
  const times = current().timesTaught?.[`${total} ${low}`] ?? 0;
  if (!low) await teachCounting(log);
  else if (isTeen(total)) {
    // These lessons lead up to their total, so it is not shown first.
    forgetRule();
    await follow(teenLesson(total, low, times), log);
  } else {
    await showAnyNewRule(total);
    await follow(pairLesson(total, low, times), log);
  }
  log.send(true);
}

/** @returns {import("../../play/next.js").Wish} */
function wishInAddress() {
  if (!location.pathname.endsWith("/lesson")) return { day: true };
  const asked = new URLSearchParams(location.search);
  return { lesson: { total: Number(asked.get("total") ?? 10), low: Number(asked.get("low") ?? 1) } };
}

async function begin() {
  const wish = wishInAddress();
  showBackdrop(current().collection);
  noteWhatIsOld();
  do {
    const due = next(wish);
    const address = addressOf(current(), due);
    if (address !== "/today") await leaveFor(address);
    document.body.dataset.part = due.kind === "lesson" ? `lesson ${due.topic.total} ${due.topic.low}` : due.kind;
    showWay(0);
    if (due.kind === "lesson") await teach(due.topic, due.begun);
    else await openTheDay(current());
    showWay(1);
    setStage({ picture: icon("star", "cheer") });
    friend("glad");
    announce(spoken("Well done!"));
    chime("cleared");
    await Promise.all([whenSent().then(() => ask({ patience: PATIENCE_MS })), pause(CHEER_MS)]);
    await celebrate();
  } while (wish.day);
  leaveFor(byId("home").getAttribute("href") ?? "/mine");
}

offerSound();
openShell().then(begin);
