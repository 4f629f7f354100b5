/**
 * Turns a child's taps into clicks. The browser makes no click after a long press, nor while a
 * thumb rests on the glass, and it makes two of a double tap. Keys and the mouse never come here.
 */

import "./access/follow.js";
import { controlAround, element } from "./dom.js";

/** From lifting a finger to putting it down again. */
const DOUBLE_TAP_MS = 300;
/** How far a finger may slip, and the zoom drift, before a tap is a drag or a pinch. */
export const SLIP_PIXELS = 24;
const ZOOM_DRIFT = 0.1;

/** The fingers on the glass that may still be taps, oldest first, with the control under each.
 * @type {Map<number, Element>} */
const pressing = new Map();
/** Every finger, and the zoom, as they were when the latest finger landed. */
let landed = {
  fingers: /** @type {Pick<Touch, "identifier" | "screenX" | "screenY" | "clientX" | "clientY">[]} */ ([]),
  zoom: 1,
};

const guard = element("div", "tap-guard");
guard.hidden = true;
guard.setAttribute("aria-hidden", "true");
document.body.append(guard);
let guardTimer = 0;

const zoom = () => window.visualViewport?.scale ?? 1;

/**
 * Cover a control's place for a moment, to catch the second half of a double tap. It is the place
 * that is covered, because another card often takes it. A script that waits until its target can
 * be hit, as browser drivers do, loses no tap.
 * @param {Element} control
 */
function guardPlaceOf(control) {
  const { left, top, width, height } = control.getBoundingClientRect();
  guard.hidden = false;
  Object.assign(guard.style, { width: `${width}px`, height: `${height}px`, transform: "" });
  // On a zoomed page, Safari measures from a different corner than it positions from. Asking costs a layout.
  const corner = zoom() === 1 ? { left: 0, top: 0 } : guard.getBoundingClientRect();
  guard.style.transform = `translate(${left - corner.left}px, ${top - corner.top}px)`;
  clearTimeout(guardTimer);
  guardTimer = window.setTimeout(() => (guard.hidden = true), DOUBLE_TAP_MS);
}

/** @param {Touch} finger */
function hasSlipped({ identifier, screenX, screenY }) {
  const start = landed.fingers.find((finger) => finger.identifier === identifier);
  return Boolean(start && Math.hypot(screenX - start.screenX, screenY - start.screenY) > SLIP_PIXELS);
}

/** @param {Touch} finger @param {TouchEvent} event */
function lift(finger, event) {
  const { identifier, clientX, clientY } = finger;
  const control = pressing.get(identifier);
  if (!control) return;
  // A small slip over the control's edge is still a tap.
  const start = hasSlipped(finger) ? undefined : landed.fingers.find((each) => each.identifier === identifier);
  const isTap = [finger, start].some(
    (at) => at && controlAround(document.elementFromPoint(at.clientX, at.clientY)) === control,
  );
  // A finger that stayed down through the whole of this tap is resting, and presses nothing.
  const resting = isTap ? [...pressing.keys()].slice(0, [...pressing.keys()].indexOf(identifier)) : [];
  for (const done of [...resting, identifier]) pressing.delete(done);
  if (!isTap) return;
  if (event.cancelable) event.preventDefault();
  if (!control.hasAttribute("data-fast-taps")) guardPlaceOf(control);
  // The count of 1 tells it from a click made by a key.
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
}

/** @param {TouchEvent} event */
function onStart({ touches, changedTouches }) {
  // A scroll, a pinch or a control that has left the page can take a finger away with no touchend.
  if (touches.length === changedTouches.length) pressing.clear();
  // Safari updates its Touch objects in place, so the starting points are copied.
  landed = {
    fingers: [...touches].map(({ identifier, screenX, screenY, clientX, clientY }) => ({
      identifier,
      screenX,
      screenY,
      clientX,
      clientY,
    })),
    zoom: zoom(),
  };
  for (const { identifier, target } of changedTouches) {
    const control = controlAround(target);
    pressing.delete(identifier);
    if (control) pressing.set(identifier, control);
  }
}

/** @param {TouchEvent} event */
function onMove({ touches }) {
  const hasZoomed = Math.abs(zoom() / landed.zoom - 1) > ZOOM_DRIFT;
  if (touches.length > 1 && (hasZoomed || [...touches].some(hasSlipped))) pressing.clear();
}

/** @param {TouchEvent} event */
function onEnd(event) {
  // The guard may have gone by now, and the browser would then click what was under it.
  if (event.target === guard && event.cancelable) event.preventDefault();
  // The browser has taken a lone finger for a scroll.
  if (!event.cancelable && event.touches.length === 0) pressing.clear();
  for (const finger of event.changedTouches) lift(finger, event);
}

document.addEventListener("touchstart", onStart, { passive: true });
document.addEventListener("touchmove", onMove, { passive: true });
document.addEventListener("touchend", onEnd);
document.addEventListener("scroll", () => pressing.clear(), { capture: true, passive: true });
