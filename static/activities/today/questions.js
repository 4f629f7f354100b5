/** The few questions that open a day. A child who leaves them halfway gets the rest, on the same device. */

import { forgetRule, showAnyNewRule } from "../../common/flash.js";
import { ownerOf } from "../../play/after.js";
import { addNotes, current } from "../../play/state.js";
import { Asker, anyBalloon, askAgainSoon } from "../asking/asker.js";
import { Log } from "../asking/log.js";
import { showProgress } from "../asking/stage.js";
import { thinkingMs } from "../asking/thinking.js";

/** @typedef {import("../../play/types.js").Question} Question */

const MOST_RUNS_SHOWN = 2;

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
 * @param {import("../../play/state.js").BegunQuestions | null} begun */
export async function askTheDaysQuestions(begun) {
  const state = current();
  const questions = begun?.rest ?? state.questions;
  const taps = (begun?.taps ?? []).map((ms) => ({ ms, spoken: 0 }));
  /** @type {Record<number, Log>} */
  const rounds = {};
  /** @param {number} total */
  function roundOf(total) {
    rounds[total] = rounds[total] ?? new Log("/api/rounds", { total, opening: true }, begun?.rounds[total]);
    return Object.assign(rounds[total], { taps });
  }
  const asker = new Asker();
  for (const total of Object.keys(begun?.rounds ?? {}))
    asker.firstTries.push(...roundOf(Number(total)).answers.map(({ answer }) => answer));
  let rest = questions;

  /** @param {Question} question @param {import("../asking/asker.js").Try} answer */
  function keep(question, answer) {
    roundOf(question.total).keep(answer);
    rest = rest.filter((other) => other !== question);
    const soFar = Object.fromEntries(Object.entries(rounds).map(([total, round]) => [total, round.soFar]));
    // It is kept even with no questions left, since the rounds are still to be closed.
    addNotes({ questions: { day: state.day, owner: ownerOf(state), rest, rounds: soFar, taps: taps.map(thinkingMs) } });
  }

  const { runs, isMixed } = runsOf(questions);
  for (const waiting of runs) {
    if (isMixed) forgetRule();
    else await showAnyNewRule(waiting[0].total);
    while (waiting.length) {
      const [question] = waiting.splice(0, 1);
      await anyBalloon(asker, roundOf(question.total), question);
      const atOnce = await asker.ask(question, (answer) => keep(question, answer));
      if (!atOnce && questions.includes(question)) askAgainSoon(waiting, question);
      showProgress(1 - rest.length / questions.length);
    }
  }
  for (const round of Object.values(rounds)) round.send(true);
  addNotes({ questions: undefined });
}
