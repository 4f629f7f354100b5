/** What comes before the day's pyramids: a few questions, and any lessons. */

import { announce } from "../../common/announce.js";
import { byId, icon, pause } from "../../common/dom.js";
import { showAnyNewRule } from "../../common/flash.js";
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
import { teachCounting, teachPair } from "./lesson.js";

/** @typedef {import("../../play/types.js").State} State */

const CHEER_MS = 1500;
const PATIENCE_MS = 3000;

/** @param {State} state */
async function openTheDay({ questions }) {
  const asker = new Asker();
  for (const total of new Set(questions.map((question) => question.total))) {
    await showAnyNewRule(total);
    const round = new Log("/api/rounds", { total, opening: true });
    const waiting = questions.filter((question) => question.total === total);
    for (let question; (question = waiting.shift());) {
      await anyBalloon(asker, round, question);
      const atOnce = await asker.ask(question, round.keep);
      if (!questions.includes(question)) continue;
      if (!atOnce) askAgainSoon(waiting, question);
      showWay((questions.indexOf(question) + 1) / questions.length);
    }
    round.send(true);
  }
}

/** A `low` of 0 teaches counting a frame.
 * @param {import("../../play/types.js").Topic} topic @param {import("../../play/types.js").Begun | null} begun */
async function teach({ total, low }, begun) {
  const log = new Log("/api/lessons", { total, low }, begun);
  if (low) await showAnyNewRule(total);
  await (low ? teachPair(total, low, log) : teachCounting(log));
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
