/** A class's tablet follows the class: into a session, through a pause, and out again. */

import { call } from "../common/api.js";
import { clock } from "../common/clock.js";
import { byId, onCommand } from "../common/dom.js";
import { Overlay } from "../common/overlay.js";
import { poll } from "../common/polling.js";

/** @typedef {{classroom: string | null, pupil: string | null, session: string | null, paused: boolean}} Signal */

const EVERY_MS = 2500;
/** The board takes 15 silent seconds for offline. Moves speak for the tablet too. */
const REPORT_EVERY_MS = 5000;
const IDLE_MS = 40000;
const HAND_OVER_MS = 6000;

/** @param {Signal} opened how things stood when the page opened */
export function follow(opened) {
  const pause = new Overlay(byId("eyes-on-me"), (open) => {
    clock.hold("paused", open);
    // The teacher wants a quiet room.
    if (open) window.speechSynthesis?.cancel();
  });
  const putOffPoll = poll("/api/class/signal", EVERY_MS, (/** @type {Signal} */ signal) => {
    const samePupil = signal.pupil === opened.pupil && signal.classroom === opened.classroom;
    // From /play, the server sends the tablet on to wherever it should be.
    if (!samePupil || signal.session !== opened.session) location.replace(samePupil && signal.pupil && !signal.session ? "/mine" : "/play");
    else if (signal.paused) pause.open();
    else pause.close();
  });
  if (!opened.pupil || !opened.session) return;
  // The reply to a move says whether the session runs on, which spares a school most of its polls.
  addEventListener("delivered", (event) => /** @type {CustomEvent} */ (event).detail.running === opened.session && !pause.isOpen && putOffPoll());
  reportPresence();
  handOnWhenTurnIsOver(pause);
}

/** Tell the teacher's board that the tablet is there, and whether its child is idle or has a hand up. */
function reportPresence() {
  const hand = document.getElementById("raise-hand");
  const isRaised = () => hand?.getAttribute("aria-pressed") === "true";
  let heardAt = performance.now();
  /** A raising or lowering that the server has not heard of yet. @type {{hand?: boolean}} */
  let unsent = {};

  async function report() {
    heardAt = performance.now();
    const sent = unsent;
    const body = { idle: clock.counted > IDLE_MS, ...sent };
    const reply = await call("/api/class/presence", { body }).catch(() => null);
    if (reply?.status !== 200 || unsent !== sent) return;
    unsent = {};
    hand?.setAttribute("aria-pressed", String(reply.body.hand));
  }

  addEventListener("delivered", () => isRaised() || (heardAt = performance.now()));
  setInterval(() => !document.hidden && performance.now() - heardAt >= REPORT_EVERY_MS && report(), 1000);
  onCommand({
    hand() {
      unsent = { hand: !isRaised() };
      hand?.setAttribute("aria-pressed", String(unsent.hand));
      report();
    },
  });
}

/** At a station, the tablet moves on by itself, when it can reach the server. @param {Overlay} pause */
function handOnWhenTurnIsOver(pause) {
  const turnOver = document.getElementById("turn-over");
  let shownFor = 0;
  setInterval(() => {
    shownFor = turnOver?.offsetParent && !pause.isOpen ? shownFor + 1000 : 0;
    if (shownFor < HAND_OVER_MS || document.documentElement.dataset.link !== "up") return;
    shownFor = 0;
    turnOver?.querySelector("button")?.click();
  }, 1000);
}
