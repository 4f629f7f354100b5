/** A light that goes round whatever controls are in sight, and takes the keyboard's focus with it. */

import { access } from "./settings.js";

const CONTROLS = "a[href], button:enabled, summary, input:enabled:is([type=radio], [type=checkbox])";
/** These lead to pages that have no light, which a child with a switch could not leave. */
const UNLIT = "[data-unlit]";
/** These come last, and the light never starts on one, so that a hasty press does not leave the game. */
const ASIDES = ".tool, .doors *, .overlay-close";
/** Pages change by themselves, as when a lesson goes on or another player moves. */
const LOOK_MS = 150;

/** @type {HTMLElement | null} */
let lit = null;
/** @type {HTMLElement[]} */
let known = [];
let stepTimer = 0;
let lookTimer = 0;
/** @type {Set<string>} */
const waits = new Set();

/** @param {Element} control */
const isAside = (control) => control.matches(ASIDES);

/** @param {HTMLElement} control */
function isOffered(control) {
  if (control.matches(UNLIT) || control.closest("[inert], [aria-hidden=true], details:not([open]) > :not(summary)"))
    return false;
  return control.getClientRects().length > 0 && getComputedStyle(control).visibility === "visible";
}

function controls() {
  const all = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(CONTROLS))].filter(isOffered);
  return [...all.filter((control) => !isAside(control)), ...all.filter(isAside)];
}

/** With one switch, the light moves on by itself. With nothing lit it waits, as a lesson may be speaking. */
function planStep() {
  clearTimeout(stepTimer);
  if (access.switches === 1 && waits.size === 0)
    stepTimer = window.setTimeout(step, access.scan_seconds * (lit ? 1000 : 3000));
}

/** @param {HTMLElement | null} control */
function light(control) {
  lit?.removeAttribute("data-scanned");
  lit = control;
  lit?.setAttribute("data-scanned", "");
  lit?.focus();
  planStep();
}

/** Follow the page. True where the light had to move. */
function look() {
  const before = known;
  known = controls();
  const main = known.filter((control) => !isAside(control));
  const hasGone = lit !== null && !known.includes(lit);
  const hasNews = (!lit || isAside(lit)) && main.some((control) => !before.includes(control));
  if (waits.has("typing") || !(hasGone || hasNews)) return false;
  light(main[0] ?? null);
  return true;
}

export function step() {
  if (!look()) light(known[(lit ? known.indexOf(lit) + 1 : 0) % known.length] ?? null);
}

/** Press what is lit. The light stays, since counting takes several presses in one place. */
export function choose() {
  if (look() || !lit) return;
  lit.click();
  if (!look()) planStep();
}

/** Keep the light where it is, or let it go on. @param {"typing" | "holding"} reason @param {boolean} isWaiting */
export function wait(reason, isWaiting) {
  if (waits.has(reason) === isWaiting) return;
  if (isWaiting) waits.add(reason);
  else waits.delete(reason);
  planStep();
}

/** Start or stop, as the settings now say. */
export function restart() {
  clearInterval(lookTimer);
  known = [];
  light(null);
  if (access.switches) lookTimer = window.setInterval(look, LOOK_MS);
}

// A page may know better where to go next, such as to the piles after the stock.
addEventListener("focusin", ({ target }) => {
  if (
    access.switches &&
    target !== lit &&
    target instanceof HTMLElement &&
    target.matches(CONTROLS) &&
    isOffered(target) &&
    !isAside(target)
  )
    light(target);
});
