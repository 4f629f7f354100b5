/**
 * A child's page holds nothing of the child. It asks the server what comes next: when it opens,
 * between games, and whenever the device may have changed hands. Offline, it follows the last answer,
 * or the player's pack.
 */

import { whenFreeToLeave } from "../offline/leaving.js";
import { isBlankPage, keptAnswer, noteAnswer } from "../offline/packs.js";
import { follow } from "../sessions/follow.js";
import { followTurn } from "../sessions/turn.js";
import { followAccess } from "./access/follow.js";
import { call } from "./api.js";
import { avatar, pause } from "./dom.js";
import { followSoundSetting } from "./sounds.js";
import * as storage from "./storage.js";

/**
 * @typedef {object} Answer
 * @property {string} player a key for the child, or for the guest
 * @property {{name: string, avatar: string} | null} face
 * @property {string[]} traits those that are true of guest, child, pupil, session and stations
 * @property {string | null} session
 * @property {import("../sessions/follow.js").Signal | null} signal on a class's tablet
 * @property {string | null} go where the device must go before anyone plays here
 * @property {{left: number, forMs: number | null} | null} allowance games left, and for how long
 * @property {number | null} turnMs what is left of a timed turn
 * @property {boolean} sound
 * @property {import("./access/settings.js").Access} access
 * @property {string} language
 * @property {string} csrf
 * @property {boolean} [isKept] it comes from the player's pack, and not from the server
 */

const RETRY_MS = 1500;
/** How long the server is waited for, where the player's pack would do. */
const PATIENCE_WITH_PACK_MS = isBlankPage ? 1000 : 3000;
const asks = document.querySelector("meta[name=asks]")?.getAttribute("content") ?? "";
/** A blank page serves for every wish, so the wish is still in the page's own address. */
const address = isBlankPage ? asks + location.search : asks;

/** The answer with which the page opened. @type {Answer | undefined} */
let first;

/** Show each part whose `data-when` holds, such as "session !stations", and fill in the rest.
 * @param {Answer} answer */
function dress({ traits, face, sound, access, csrf }) {
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-when]"))) {
    part.hidden = !part.dataset.when?.split(" ").every((trait) => traits.includes(trait.replace("!", "")) !== trait.startsWith("!"));
  }
  for (const place of face ? document.querySelectorAll("[data-face]") : []) {
    place.replaceChildren(avatar(face?.avatar ?? ""));
    if (place.hasAttribute("role")) place.setAttribute("aria-label", face?.name ?? "");
  }
  const token = document.querySelector("meta[name=csrf-token]") ?? document.head.appendChild(document.createElement("meta"));
  Object.assign(token, { name: "csrf-token", content: csrf });
  for (const field of document.getElementsByName("csrf_token")) field.setAttribute("value", csrf);
  followSoundSetting(sound);
  followAccess(access);
}

/** Leave the page. It never settles, so whoever awaits it does nothing more.
 * @param {string} path @returns {Promise<never>} */
export function leaveFor(path) {
  whenFreeToLeave().then(() => location.replace(path));
  return new Promise(() => {});
}

/**
 * Null where the server did not answer. Where another player has the device by now, or another
 * session has begun, the page leaves at once. What it has not sent yet stays in the outbox.
 * @param {{query?: string, body?: object, patience?: number}} [options]
 * @returns {Promise<any>} an Answer, with the page's own fields
 */
export async function ask({ query = "", ...options } = {}) {
  const reply = await call(query ? `${address}${address.includes("?") ? "&" : "?"}${query}` : address, options).catch(() => null);
  if (reply?.status !== 200) return null;
  /** @type {Answer} */
  const answer = reply.body;
  noteAnswer(answer);
  document.documentElement.removeAttribute("data-kept");
  // A table that counts for nobody would look just like the child's own.
  if (first && first.player !== answer.player) await leaveFor(answer.go ?? (answer.face ? "/play" : "/"));
  if (first && first.session !== answer.session) await leaveFor(answer.session ? "/play" : "/mine");
  dress(answer);
  followTurn(answer.turnMs, endTurn);
  return answer;
}

/** Only the server knows whether a pause has made the turn longer. Offline, play goes on. */
async function endTurn() {
  const answer = await ask();
  if (!answer) followTurn(RETRY_MS, endTurn);
  else if (answer.go) leaveFor(answer.go);
}

/**
 * The page's first answer, from the player's pack if need be. With none it waits for the network.
 * @param {() => unknown} [askAgain] run when the page comes back into sight, or another tab opens one
 * @returns {Promise<any>}
 */
export async function openShell(askAgain = () => ask()) {
  let answer;
  while (!(answer = (await ask(keptAnswer() ? { patience: PATIENCE_WITH_PACK_MS } : {})) ?? keptAnswer())) {
    if (isBlankPage) await leaveFor("/");
    document.documentElement.dataset.link = "lost";
    await pause(RETRY_MS);
  }
  delete document.documentElement.dataset.link;
  if (answer.go) await leaveFor(answer.go);
  first = answer;
  if (answer.isKept) dress(answer);
  document.documentElement.toggleAttribute("data-kept", Boolean(answer.isKept));
  document.documentElement.dataset.shell = "open";
  if (answer.signal) follow(answer.signal);
  document.addEventListener("visibilitychange", () => document.hidden || askAgain());
  storage.watch((key) => key === "visit" && askAgain());
  return answer;
}
