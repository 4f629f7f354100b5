/** With two switches, Space moves the light and Enter chooses. With one, either key or any tap chooses. */

import { choose, step, wait } from "./scanning.js";
import { HOLD_MS, access, isRepeat } from "./settings.js";

let holdTimer = 0;

/** @param {EventTarget | null} node */
export const takesText = (node) =>
  node instanceof Element && node.matches("textarea, select, input:not([type=radio], [type=checkbox])");

/**
 * Whether a touch is on a control of a page where the device changes hands. The finger may be
 * anyone's there, so the last child's settings must not change what it presses.
 * @param {EventTarget | null} node
 */
export const isForAnyone = (node) =>
  node instanceof Element && Boolean(node.closest(".for-anyone") && node.closest("a, button, .tap-guard"));

/** @param {() => void} action */
function down(action) {
  const act = () => isRepeat() || action();
  if (!access.hold) return void act();
  clearTimeout(holdTimer);
  wait("holding", true);
  holdTimer = window.setTimeout(() => {
    up();
    act();
  }, HOLD_MS);
}

function up() {
  clearTimeout(holdTimer);
  wait("holding", false);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!access.switches || ![" ", "Enter"].includes(event.key) || takesText(event.target)) return;
  // The browser would press the focused control as well.
  event.preventDefault();
  if (event.type === "keyup") up();
  else if (!event.repeat) down(access.switches === 2 && event.key === " " ? step : choose);
}

addEventListener("keydown", onKey, true);
addEventListener("keyup", onKey, true);
addEventListener("pointerdown", ({ target, button }) => {
  if (!access.switches || button !== 0) return;
  // A helper may need to type a table's code.
  wait("typing", takesText(target));
  if (access.switches === 1 && !takesText(target) && !isForAnyone(target)) down(choose);
});
addEventListener("focusout", ({ target }) => takesText(target) && wait("typing", false));
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, up);
// The focus stays with the light, wherever the tap lands.
addEventListener("mousedown", (event) => access.switches === 1 && !takesText(event.target) && event.preventDefault());
