/**
 * In a session, a tablet makes one request every few seconds. It carries the child's play, if there
 * is any, and whether they are idle or have a hand up. The reply brings the class's signal.
 */

import { call } from "../common/api.js";
import { clock } from "../common/clock.js";
import { onCommand } from "../common/dom.js";
import { carry, drain } from "./outbox.js";
import { isLeaving } from "../common/polling.js";

/** As long as it can be, while a pause reaches the tablet within three seconds. */
const EVERY_MS = 2700;
const PATIENCE_MS = 5000;
const IDLE_MS = 40000;

/** @param {(signal: import("./types.js").Signal) => void} obey */
export function keepHeartbeat(obey) {
  const hand = document.getElementById("raise-hand");
  const { dataset } = document.documentElement;
  /** A raising or lowering that the server has not heard of yet. @type {boolean | undefined} */
  let unsentHand;
  let replies = 0;
  let timer = 0;

  const report = () => ({ idle: clock.counted > IDLE_MS, hand: unsentHand });

  function wait() {
    clearTimeout(timer);
    timer = window.setTimeout(beat, EVERY_MS);
  }

  /** @param {{hand: boolean, signal: import("./types.js").Signal}} news @param {{hand?: boolean}} sent */
  function hear(news, sent) {
    replies++;
    dataset.link = "up";
    wait();
    if (sent.hand === unsentHand) unsentHand = undefined;
    hand?.setAttribute("aria-pressed", String(unsentHand ?? news.hand));
    if (!isLeaving()) obey(news.signal);
  }

  async function beat() {
    const before = replies;
    await drain();
    if (replies !== before) return;
    // A hidden page still follows the class, but must not tell the board that a child is there.
    const sent = report();
    const reply = await (
      document.hidden ? askOnly() : call("/api/class/presence", { body: sent, patience: PATIENCE_MS })
    ).catch(() => null);
    if (reply?.status === 200) return hear(reply.body, document.hidden ? {} : sent);
    // The cookie has changed under the page, and its token with it.
    if (reply && !isLeaving()) return location.reload();
    dataset.link = "lost";
    wait();
  }

  async function askOnly() {
    const { status, body } = await call("/api/class/signal", { patience: PATIENCE_MS });
    return { status, body: { signal: body, hand: hand?.getAttribute("aria-pressed") === "true" } };
  }

  carry({ report, hear });
  onCommand({
    hand() {
      unsentHand = hand?.getAttribute("aria-pressed") !== "true";
      hand?.setAttribute("aria-pressed", String(unsentHand));
      beat();
    },
  });
  beat();
}
