/** A class's tablet follows the class: into a session, through a pause, and out again. */

import { isAt, rooted } from "../common/address.js";
import { clock } from "../common/clock.js";
import { byId } from "../common/dom.js";
import { Overlay } from "../common/overlay.js";
import { poll } from "../common/polling.js";
import { keepQuiet } from "../common/speech.js";
import * as storage from "../common/storage.js";
import { keepHeartbeat } from "../play/heartbeat.js";

/** @typedef {import("../play/types.js").Signal} Signal */

const EVERY_MS = 2500;
const PASS_ON_MS = 6000;

/** @param {Signal} opened how things stood when the page opened */
export function follow(opened) {
  if (hasMissedTheStart(opened)) return location.replace(rooted("/play"));
  const pause = new Overlay(byId("eyes-on-me"), (open) => {
    clock.hold("paused", open);
    // The teacher wants a quiet room.
    keepQuiet(open);
  });
  /** @param {Signal} signal */
  function obey(signal) {
    const samePupil = signal.pupil === opened.pupil && signal.classroom === opened.classroom;
    // A tablet that has lost its class must not start a guest's game, which would count for nobody.
    if (opened.classroom && !signal.classroom) location.replace(rooted("/"));
    // From /play, the server sends the tablet on to wherever it should be.
    else if (!samePupil || signal.session !== opened.session)
      location.replace(rooted(samePupil && signal.pupil && !signal.session ? "/mine" : "/play"));
    else if (signal.paused) pause.open();
    else pause.close();
  }
  if (!opened.pupil || !opened.session) return poll("/api/class/signal", EVERY_MS, obey);
  keepHeartbeat(obey);
  passOnWhenTurnIsOver(pause);
}

/** A session that starts while the child's home is loading is already in the page's first signal.
 * @param {Signal} opened */
function hasMissedTheStart({ session }) {
  const isNew = Boolean(session) && storage.readForTab("session") !== session;
  if (isNew) storage.writeForTab("session", session);
  return isNew && isAt("/mine");
}

/** At a station, the tablet moves on by itself, when it can reach the server. @param {Overlay} pause */
function passOnWhenTurnIsOver(pause) {
  const turnOver = document.getElementById("turn-over");
  let shownFor = 0;
  setInterval(() => {
    shownFor = turnOver?.offsetParent && !pause.isOpen ? shownFor + 1000 : 0;
    if (shownFor < PASS_ON_MS || document.documentElement.dataset.link !== "up") return;
    shownFor = 0;
    turnOver?.querySelector("button")?.click();
  }, 1000);
}
