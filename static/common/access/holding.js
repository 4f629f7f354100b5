/** Hold to press: a control that has been held for long enough lights up, and acts when it is let go. */

import { controlAround } from "../dom.js";
import { HOLD_MS, access } from "./settings.js";

/** The controls that are being held, each with its timer. @type {Map<Element, number>} */
const held = new Map();

/** @param {EventTarget | null} target */
function release(target) {
  for (const [control, timer] of held) {
    if (target && !(target instanceof Node && control.contains(target))) continue;
    clearTimeout(timer);
    control.removeAttribute("data-held");
    held.delete(control);
  }
}

/** @param {EventTarget | null} target */
function hold(target) {
  const control = access.hold && access.switches !== 1 && controlAround(target);
  if (!control || held.has(control)) return;
  control.setAttribute("data-held", "begun");
  held.set(
    control,
    window.setTimeout(() => control.setAttribute("data-held", "enough"), HOLD_MS),
  );
}

/** Whether a click by finger or mouse came of too short a press. @param {EventTarget | null} target */
export function isTooBrief(target) {
  const control = access.hold && controlAround(target);
  return Boolean(control && control.getAttribute("data-held") !== "enough");
}

/** @param {TouchEvent} event */
function onTouch({ touches, changedTouches }) {
  // A control that has left the page can take a finger away with no touchend.
  if (touches.length === changedTouches.length) release(null);
  for (const { target } of changedTouches) hold(target);
}

addEventListener("touchstart", onTouch, { passive: true });
// On the window, these come after touch.js has made its click.
addEventListener("touchend", ({ target }) => release(target));
addEventListener("touchcancel", ({ target }) => release(target));
addEventListener("mousedown", ({ target }) => {
  release(null);
  hold(target);
});
// The mouse's click comes after its button is up.
addEventListener("mouseup", () => {
  const controls = [...held.keys()];
  setTimeout(() => controls.forEach(release));
});
for (const type of ["contextmenu", "dragstart"])
  addEventListener(type, (event) => access.hold && event.preventDefault());
