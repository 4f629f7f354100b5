/** The stage of questions and lessons: a sum, a picture, the keys, and the friend who asks. */

import { announce } from "../../common/announce.js";
import { byId, element, icon } from "../../common/dom.js";
import { bubble, verdict } from "../../common/equation.js";
import { chime } from "../../common/sounds.js";
import { friend } from "../../journey/friend.js";

/** Point the hand at one thing, or at nothing. @param {Element | null} node */
export function pointAt(node) {
  document.querySelector(".pointing")?.remove();
  document.querySelector(".wanted")?.classList.remove("wanted");
  node?.append(icon("pointer", "pointing"));
  node?.classList.add("wanted");
  if (node) friend("point", node);
}

/** Put things on the stage. What is not named is taken off it.
 * @param {{question?: Node, picture?: Node, keys?: Node[], said?: import("../../common/speech.js").Words[]}} parts */
export function setStage({ question, picture, keys = [], said }) {
  const hadFocus = document.activeElement !== document.body;
  byId("question").replaceChildren(question ? bubble("question", question) : "");
  delete byId("question").dataset.given;
  byId("picture").replaceChildren(picture ?? "");
  byId("result").replaceChildren();
  if (keys[0] !== byId("numbers").firstChild) byId("numbers").replaceChildren(...keys);
  byId("numbers").classList.toggle("numbers-many", keys.length > 10);
  byId("numbers").classList.toggle("numbers-ten", keys.length === 10);
  if (said) announce(...said);
  friend(keys.length > 1 ? "ask" : "wait");
  // The button that had the keyboard may just have gone.
  if (hadFocus && document.activeElement === document.body)
    document.querySelector("main")?.querySelector("button")?.focus();
}

/** @type {Map<number, HTMLButtonElement[]>} */
const keypads = new Map();

/** The keys from 1 upward. They last between questions, so the keyboard keeps its place. @param {number} most */
export function keysUpTo(most) {
  const keys =
    keypads.get(most) ??
    Array.from({ length: most }, (_value, i) => element("button", "button button-plain", String(i + 1)));
  keypads.set(most, keys);
  return keys;
}

/** Settles at the next click on a node. @param {Element} node @returns {Promise<Event>} */
export const nextClick = (node) => new Promise((settle) => node.addEventListener("click", settle, { once: true }));

/** @returns {Promise<number>} */
function nextKey() {
  const listening = new AbortController();
  return new Promise((settle) => {
    /** @param {Event} event */
    const onClick = ({ target }) => {
      const key = target instanceof Element && target.closest("button");
      if (!key) return;
      listening.abort();
      settle(Number(key.textContent));
    };
    byId("numbers").addEventListener("click", onClick, { signal: listening.signal });
  });
}

/**
 * Wait for the right key. The first miss calls `help`, and a later one `stepIn`, after which the
 * hand shows the key. Returns whether the first try was right.
 * @param {number} right @param {HTMLButtonElement[]} keys @param {number} missesAllowed
 * @param {{first: (number: number) => void, help: (number: number) => void, stepIn: () => Promise<unknown>}} on
 */
export async function untilRight(right, keys, missesAllowed, on) {
  let isOpen = true;
  for (let misses = 0; ;) {
    const number = await nextKey();
    if (misses === 0) on.first(number);
    chime(verdict(number, right));
    if (number === right) {
      isOpen = false;
      pointAt(null);
      friend("glad");
      return misses === 0;
    }
    friend("wait");
    if (++misses <= missesAllowed) on.help(number);
    if (misses === missesAllowed) on.stepIn().then(() => isOpen && pointAt(keys[right - 1]));
  }
}

/** @param {number} part of the way to the end. It moves only with an answer, so it is no clock. */
export function showProgress(part) {
  byId("way").style.width = `${Math.min(100, 100 * part)}%`;
}
