/** Makes any page follow a child's settings for pressing. Its own script still listens only for clicks. */

import { isTooBrief } from "./holding.js";
import { restart } from "./scanning.js";
import { access, isRepeat } from "./settings.js";
import { isForAnyone, takesText } from "./switches.js";

/** @param {import("./settings.js").Access} wanted */
export function followAccess(wanted) {
  const before = JSON.stringify([access.switches, access.scan_seconds]);
  Object.assign(access, wanted);
  document.documentElement.classList.toggle("holds", access.hold);
  if (JSON.stringify([access.switches, access.scan_seconds]) !== before) restart();
}

/** @param {MouseEvent} event */
function isUnwanted({ target, detail }) {
  // A label passes its click on to its field, and that is no second press.
  if (takesText(target) || target instanceof HTMLInputElement) return false;
  const isControl = target instanceof Element && target.closest("a, button");
  // A click with no count comes from a key, a screen reader, or a switch that has been checked already.
  if (detail === 0) return !access.switches && isRepeat();
  if (isForAnyone(target)) return false;
  return access.switches === 1 || isTooBrief(target) || Boolean(isControl && isRepeat());
}

/** @param {MouseEvent} event */
function filter(event) {
  if (!isUnwanted(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("click", filter, true);

// A page that the server draws for a child says this itself. A shell is told when it asks.
const drawn = document.querySelector("meta[name=access]")?.getAttribute("content");
if (drawn) followAccess(JSON.parse(drawn));
