/** The line above the table, which shows what the tapped cards make. */

import { rankOf } from "../shared/cards.js";
import { element, icon } from "../shared/dom.js";
import { frame } from "../shared/frames.js";

/** @param {number} first @param {number | string} second @param {number} [result] */
export function sum(first, second, result) {
  return element(
    "span",
    "sum",
    element("span", "term-0", String(first)),
    " + ",
    element("span", "term-1", String(second)),
    result === undefined ? "" : ` = ${result}`,
  );
}

/** @param {HTMLElement} root @param {string} kind @param {Node[]} content */
export function show(root, kind, ...content) {
  root.replaceChildren(element("div", `bubble bubble-${kind}`, ...content));
}

/** @param {HTMLElement} root @param {string[]} cards @param {number} total */
export function showResult(root, cards, total) {
  const [first, second = 0] = cards.map(rankOf);
  const right = first + second === total;
  const parts = [frame(total, [first, second]), sum(first, second, first + second)];
  show(root, right ? "right" : "wrong", ...parts, ...(right ? [icon("check")] : []));
}

/** @param {HTMLElement} root @param {string} card @param {number} total */
export function showQuestion(root, card, total) {
  show(root, "question", sum(rankOf(card), "?", total));
}
