/**
 * Dragging a card onto another or onto a pile, by finger or mouse. Only the card's face moves. Its
 * button stays, so a card that is let go over its own place is a tap, as common/touch.js and the
 * mouse see it.
 */

import { isMotionReduced } from "../../common/dom.js";
import { SLIP_PIXELS } from "../../common/touch.js";

/**
 * @typedef {{clientX: number, clientY: number}} Point
 * @typedef {{card: HTMLElement, face: HTMLElement, pointer: number, from: Point, isLifted: boolean}} Drag
 * @typedef {{onto: string | null, pile: number | null}} Landing the free card and the pile under a drop
 * @typedef {(card: string, landing: Landing) => void} OnDrop
 */

const MOUSE = -1;
/** A finger that has been down for this long when another lands is resting, and no half of a pinch. */
const RESTING_MS = 500;
const SETTLE_MS = 250;

/** @type {Drag | null} */
let drag = null;
let lastLanding = -Infinity;

/** @param {EventTarget | null} node @returns {HTMLElement | null} */
const freeCard = (node) => (node instanceof Element ? node.closest(".card:enabled") : null);

/** It looks under the guard that a tap has left. @param {Point} point */
const cardAt = ({ clientX, clientY }) =>
  freeCard(document.elementsFromPoint(clientX, clientY).find((node) => !node.matches(".tap-guard")) ?? null);

/** @param {Point} point @param {HTMLElement} dragged @returns {Landing} */
function landingAt(point, dragged) {
  const card = cardAt(point);
  const slot = [...document.querySelectorAll("[data-pile]")].find((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return point.clientX > left && point.clientX < right && point.clientY > top && point.clientY < bottom;
  });
  return {
    onto: (card !== dragged && card?.dataset.target) || null,
    pile: Number(slot?.getAttribute("data-pile")) || null,
  };
}

/** @param {EventTarget | null} target @param {number} pointer @param {Point} point */
function grab(target, pointer, { clientX, clientY }) {
  const card = freeCard(target);
  const face = card?.firstElementChild;
  if (card && face instanceof HTMLElement) drag = { card, face, pointer, from: { clientX, clientY }, isLifted: false };
}

/** @param {Drag} held @param {Point} point */
function carry(held, { clientX, clientY }) {
  const [x, y] = [clientX - held.from.clientX, clientY - held.from.clientY];
  if (Math.hypot(x, y) > SLIP_PIXELS) held.isLifted = true;
  if (!held.isLifted) return;
  held.card.classList.add("dragged");
  held.face.style.transform = `translate(${x}px, ${y}px)`;
}

function putBack() {
  if (drag?.isLifted) {
    const { card, face } = drag;
    const { transform } = face.style;
    card.classList.remove("dragged");
    face.style.transform = "";
    if (!isMotionReduced()) face.animate([{ transform }, { transform: "none" }], SETTLE_MS);
  }
  drag = null;
}

/** True where it was a drop, and so no tap. @param {Drag} held @param {Point} point @param {OnDrop} onDrop */
function letGo({ card, face, isLifted }, point, onDrop) {
  if (!isLifted || cardAt(point) === card) {
    putBack();
    return false;
  }
  // A child aims with the card, which may be held by its corner.
  const { x, y, width, height } = face.getBoundingClientRect();
  const landings = [point, { clientX: x + width / 2, clientY: y + height / 2 }].map((each) => landingAt(each, card));
  putBack();
  if (card.isConnected)
    onDrop(
      card.dataset.target ?? "",
      landings.find(({ onto }) => onto) ?? landings.find(({ pile }) => pile) ?? landings[0],
    );
  return true;
}

/** @param {TouchEvent} event */
const carrier = ({ changedTouches }) => [...changedTouches].find(({ identifier }) => identifier === drag?.pointer);

/** Pointer events would not do, since the browser cancels them once a thumb rests on the glass.
 * @param {HTMLElement} root @param {OnDrop} onDrop @param {() => boolean} mayDrag */
function followFingers(root, onDrop, mayDrag) {
  /** @param {TouchEvent} event */
  function onStart({ touches, changedTouches, timeStamp }) {
    const isPinch = changedTouches.length > 1 || (touches.length > 1 && timeStamp - lastLanding < RESTING_MS);
    lastLanding = timeStamp;
    if (drag?.isLifted && touches.length > 1) return;
    putBack();
    if (!isPinch && mayDrag()) grab(changedTouches[0].target, changedTouches[0].identifier, changedTouches[0]);
  }
  /** @param {TouchEvent} event */
  function onMove(event) {
    const finger = carrier(event);
    if (!drag || !finger) return;
    // Otherwise the browser would scroll or zoom.
    if (event.cancelable) event.preventDefault();
    carry(drag, finger);
  }
  document.addEventListener("touchstart", onStart, { passive: true });
  root.addEventListener("touchmove", onMove, { passive: false });
  root.addEventListener("touchcancel", putBack);
  // After touch.js, which must see the table as it was before the drop.
  addEventListener("touchend", (event) => {
    const finger = carrier(event);
    if (drag && finger && letGo(drag, finger, onDrop) && event.cancelable) event.preventDefault();
  });
}

/** @param {HTMLElement} root @param {OnDrop} onDrop @param {() => boolean} mayDrag */
function followMouse(root, onDrop, mayDrag) {
  let hasDropped = false;
  root.addEventListener("mousedown", (event) => event.button === 0 && mayDrag() && grab(event.target, MOUSE, event));
  addEventListener("mousemove", (event) => {
    if (drag?.pointer !== MOUSE) return;
    if (event.buttons) carry(drag, event);
    else putBack();
  });
  addEventListener("mouseup", (event) => {
    hasDropped = drag?.pointer === MOUSE && letGo(drag, event, onDrop);
    if (hasDropped) setTimeout(() => (hasDropped = false));
  });
  // The browser ends a drag with a click on the board, which would count as a tap on a covered card.
  addEventListener("click", (event) => hasDropped && event.target === root && event.stopPropagation(), true);
}

/** @param {HTMLElement} root @param {OnDrop} onDrop @param {() => boolean} mayDrag */
export function allowDragging(root, onDrop, mayDrag) {
  followFingers(root, onDrop, mayDrag);
  followMouse(root, onDrop, mayDrag);
}
