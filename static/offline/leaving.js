/** A child's page is left only for one that will open, so that no child meets the browser's error page. */

import { call } from "../common/api.js";
import { pause } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { followLink } from "../common/polling.js";
import { keptState, whoIsHere } from "../play/state.js";
import { giveTo } from "./passing_on.js";
import { notify } from "./notice.js";
import { outageAdvice } from "./outage.js";

const PATIENCE_MS = 4000;
const RETRY_MS = 1500;

// eslint-disable-next-line no-restricted-properties -- without HTTPS there is none, and this is false
const hasWorker = () => Boolean(navigator.serviceWorker?.controller);
const opensOffline = () => hasWorker() && keptState(whoIsHere()) !== null;
const isReachable = () => call("/healthz", { patience: PATIENCE_MS }).then(Boolean, () => false);
const sayItMustWait = () => notify("offline", outageAdvice(_("No connection. Try again in a moment.")));

export async function whenReachable() {
  do await pause(RETRY_MS);
  while (!(await isReachable()));
}

/** Settles once another page can be opened. */
export async function whenFreeToLeave() {
  if (hasWorker() || (await isReachable())) return;
  sayItMustWait();
  await whenReachable();
}

/** Goes only if the server answers, and otherwise says so.
 * @param {() => void} go @param {() => void} [stay] */
export async function goIfReachable(go, stay) {
  const { dataset } = document.documentElement;
  if (dataset.wayOut) return;
  dataset.wayOut = "checking";
  const mayGo = await isReachable();
  delete dataset.wayOut;
  if (mayGo) return go();
  sayItMustWait();
  stay?.();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  const staysOnPage = link.getAttribute("href")?.startsWith("#");
  if (staysOnPage || opensOffline()) return;
  event.preventDefault();
  goIfReachable(() => followLink(link.href));
}

let isCleared = false;

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || isCleared || !(form instanceof HTMLFormElement)) return;
  const state = hasWorker() && keptState(submitter?.dataset.player ?? null);
  if (state) {
    event.preventDefault();
    giveTo(state);
  } else if (submitter && "requestSubmit" in form) {
    event.preventDefault();
    goIfReachable(() => {
      isCleared = true;
      form.requestSubmit(submitter);
      isCleared = false;
    });
  }
}

export function guardWaysOut() {
  addEventListener("click", onClick);
  addEventListener("submit", onSubmit);
}
