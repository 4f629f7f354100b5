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
import { setStage, showProgress } from "../asking/stage.js";
import { Log } from "../asking/log.js";
import { pairLesson, teachCounting } from "./lesson.js";
import { askTheDaysQuestions } from "./questions.js";
import { giveLesson } from "./steps.js";
import { teenLesson } from "./teens.js";

const CHEER_MS = 1500;
const PATIENCE_MS = 3000;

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
    await giveLesson(teenLesson(total, low, times), log);
  } else {
    await showAnyNewRule(total);
    await giveLesson(pairLesson(total, low, times), log);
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
    showProgress(0);
    if (due.kind === "lesson") await teach(due.topic, due.begun);
    else await askTheDaysQuestions(due.kind === "questions" ? due.begun : null);
    showProgress(1);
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
