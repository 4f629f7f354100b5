/**
 * What every page of play does with the player state. It asks for it when it opens, between games,
 * and whenever the device may have changed hands. With no network it opens the kept one.
 */

import { rooted } from "../common/address.js";
import { followAccess } from "../common/access/follow.js";
import { avatar, pause } from "../common/dom.js";
import { followSoundSetting } from "../common/sounds.js";
import * as storage from "../common/storage.js";
import { whenFreeToLeave, whenReachable } from "../offline/leaving.js";
import { follow } from "../sessions/follow.js";
import { followTurn } from "../sessions/turn.js";
import { hasSentSince, unsent, whenSent } from "./outbox.js";
import { isUnsent } from "./records.js";
import { current, fetchState, keptState, openKept, receive, whoIsHere } from "./state.js";

/** @typedef {import("./types.js").State} State */

const RETRY_MS = 1500;
const page = document.documentElement;
/** The page is the service worker's blank copy, so the server was out of reach a moment ago. */
const isBlankPage = page.hasAttribute("data-blank");
/** How long the server is waited for, where the kept state would do. */
const PATIENCE_MS = isBlankPage ? 1000 : 3000;
const asks = document.querySelector("meta[name=asks]")?.getAttribute("content") ?? "";

/** The state with which the page opened. @type {State | undefined} */
let first;

/** Whether the page is going by the kept state, as the server has not answered yet. */
export const isOffline = () => page.hasAttribute("data-kept");

/** Show each part whose `data-when` holds, such as "session !stations", and fill in the rest.
 * @param {State} state */
function dress({ traits, face, sound, access, csrf }) {
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-when]"))) {
    part.hidden = !part.dataset.when
      ?.split(" ")
      .every((trait) => traits.includes(trait.replace("!", "")) !== trait.startsWith("!"));
  }
  for (const holder of face ? document.querySelectorAll("[data-face]") : []) {
    holder.replaceChildren(avatar(face?.avatar));
    if (holder.hasAttribute("role")) holder.setAttribute("aria-label", face?.name ?? "");
  }
  document.getElementById("friend")?.setAttribute("data-animal", face?.avatar ?? "mascot");
  const token =
    document.querySelector("meta[name=csrf-token]") ?? document.head.appendChild(document.createElement("meta"));
  Object.assign(token, { name: "csrf-token", content: csrf });
  for (const field of document.getElementsByName("csrf_token")) field.setAttribute("value", csrf);
  followSoundSetting(sound);
  followAccess(access);
}

/** Leave the page. It never settles, so whoever awaits it does nothing more.
 * @param {string} path @returns {Promise<never>} */
export function leaveFor(path) {
  whenFreeToLeave().then(() => location.replace(rooted(path)));
  return new Promise(() => {});
}

/** @param {State} state @param {Parameters<typeof receive>[1]} [unheard] */
async function take(state, unheard) {
  // A table that counts for nobody would look just like the child's own.
  if (first && first.player !== state.player) await leaveFor(state.face ? "/play" : "/");
  if (first && first.session !== state.session) await leaveFor(state.session ? "/play" : "/mine");
  receive(state, unheard);
  page.removeAttribute("data-kept");
  dress(state);
  followTurn(state.turnMs, endTurn);
}

/**
 * Bring the state up to date, and say whether the server answered. Where the device must be elsewhere
 * by now, the page leaves, unless it is to `stay`. What it has not sent yet stays in the outbox.
 * @param {{deals?: number, body?: object, patience?: number, stay?: boolean}} [options]
 */
export async function ask({ deals = 0, stay = false, ...options } = {}) {
  const address = new URL(asks, location.href);
  // The cached page has no query built in, so the child's wish is passed on from the page's own address.
  for (const [name, value] of new URLSearchParams(location.search))
    if (name === "today" || name === "step") address.searchParams.set(name, value);
  if (deals) address.searchParams.set("deals", String(deals));
  const reply = await fetchState(address.pathname + address.search, options);
  if (!reply) return false;
  const { answer, unheard } = reply;
  if (!("go" in answer)) await take(answer, unheard);
  else if (stay) followTurn(answer.turnMs, endTurn);
  else await leaveFor(answer.go);
  return !("go" in answer);
}

/** Only the server knows whether a pause has made the turn longer. Offline, play goes on. */
async function endTurn() {
  if (!(await ask())) followTurn(RETRY_MS, endTurn);
}

async function getFirstState() {
  const drawnIn = document.getElementById("state")?.textContent;
  if (drawnIn) {
    const unheard = unsent();
    // On slow Wi-Fi, play can reach the server after it has drawn the page.
    const mayBeStale =
      hasSentSince(Date.now() - performance.now()) || unheard.some((piece) => "events" in piece && isUnsent(piece));
    if (mayBeStale && (await whenSent().then(() => ask({ patience: PATIENCE_MS })))) return;
    return take(JSON.parse(drawnIn), unheard);
  }
  const kept = keptState(whoIsHere());
  while (!(await ask(kept ? { patience: PATIENCE_MS } : {}))) {
    if (openKept()) {
      page.setAttribute("data-kept", "");
      return dress(current());
    }
    if (isBlankPage) await leaveFor("/");
    page.dataset.link = "lost";
    await pause(RETRY_MS);
  }
  delete page.dataset.link;
}

/** @param {() => unknown} askAgain */
async function askWhenBack(askAgain) {
  while (isOffline()) await whenReachable().then(askAgain);
}

/**
 * Settles with the page's first state. Where none is kept, it waits for the network.
 * @param {() => unknown} [askAgain] run when the page comes back into sight, another tab opens one, or the server is back
 */
export async function openShell(askAgain = () => ask({ stay: true })) {
  await getFirstState();
  first = current();
  page.dataset.shell = "open";
  if (first.signal) follow(first.signal);
  document.addEventListener("visibilitychange", () => document.hidden || askAgain());
  storage.watch((key) => key === "visit" && askAgain());
  askWhenBack(askAgain);
  return first;
}
