/** Quick tens: a minute of "7 and what make ten?", with no clock in sight. */

import { byId, icon, pause } from "../../common/dom.js";
import { showAnyNewRule } from "../../common/flash.js";
import { ngettext } from "../../common/i18n.js";
import { addressOf, mayDeal } from "../../play/next.js";
import { whenSent } from "../../play/outbox.js";
import { Overlay } from "../../common/overlay.js";
import { ask, leaveFor, openShell } from "../../play/shell.js";
import { offerSound } from "../../common/sounds.js";
import { speak, spoken } from "../../common/speech.js";
import { showBackdrop } from "../../journey/backdrop.js";
import { friend } from "../../journey/friend.js";
import { celebrate, noteWhatIsOld } from "../../journey/celebrating.js";
import { Asker, RESULT_MS, anyBalloon, askAgainSoon } from "../asking/asker.js";
import { showProgress } from "../asking/stage.js";
import { Log } from "../asking/log.js";
import { questions } from "./questions.js";

const ROUND_MS = 60000;
/** A slow child still gets a round worth having, and a quick one an end. */
const FEWEST_QUESTIONS = 5;
const MOST_QUESTIONS = 40;
/** About the time that it takes to be shown a pair. */
const HELP_MS = 4000;
const BEFORE_NEWS_MS = 2000;

/** @param {ReturnType<typeof questions>} asking @param {Log} log */
async function playRound(asking, log) {
  const asker = new Asker();
  /** @type {import("../asking/asker.js").Question[]} */
  const waiting = [];
  for (let spent = 0, part = 0; part < 1;) {
    while (waiting.length < 3) waiting.push(asking.next().value);
    const [question] = waiting.splice(0, 1);
    await anyBalloon(asker, log, question);
    const atOnce = await asker.ask(question, log.keep);
    if (!atOnce) askAgainSoon(waiting, question);
    const count = log.answers.length;
    spent += log.answers[count - 1].ms + (atOnce ? RESULT_MS : HELP_MS);
    part = Math.min(count / FEWEST_QUESTIONS, Math.max(count / MOST_QUESTIONS, spent / ROUND_MS));
    byId("tens").textContent = String(count);
    showProgress(part);
  }
}

/** @param {import("../../play/types.js").State} state */
async function begin(state) {
  const { total, fluent, practise } = state.quick;
  noteWhatIsOld();
  showBackdrop(state.collection);
  if (!mayDeal(state, {})) await leaveFor(addressOf(state, { kind: "done" }));
  // A daily amount counts only pyramids.
  byId("ending").classList.toggle("done", Boolean(state.session) && state.allowance?.left === 1);
  const log = new Log("/api/rounds", { total });
  await showAnyNewRule(total);
  await playRound(questions(total, fluent, practise), log);
  log.send(true);
  byId("ending-title").textContent = ngettext(
    "You found %(num)s pair!",
    "You found %(num)s pairs!",
    log.answers.length,
  );
  byId("ending-stars").replaceChildren(...log.answers.map(() => icon("star")));
  friend("glad");
  speak(spoken("Well done!"));
  new Overlay(byId("ending")).open();
  await Promise.all([whenSent().then(() => ask({ stay: true })), pause(BEFORE_NEWS_MS)]);
  celebrate();
}

offerSound();
openShell().then(begin);
