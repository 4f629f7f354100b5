/** Sums, and the bubble that shows what two numbers make. */

import { element, icon } from "./dom.js";
import { frame } from "./frames.js";
import { _ } from "./i18n.js";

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

/** @param {string} kind @param {(Node | string)[]} content */
export function bubble(kind, ...content) {
  return element("div", `bubble bubble-${kind}`, ...content);
}

/** @param {number} first @param {number} second @param {number} total */
export function resultBubble(first, second, total) {
  const parts = [frame(total, [first, second]), sum(first, second, first + second)];
  return first + second === total ? bubble("right", ...parts, icon("check")) : bubble("wrong", ...parts);
}

/** @param {number} given @param {number} total */
export const questionWords = (given, total) => _("%(given)s and what make %(total)s?", { given, total });

/** @param {number} first @param {number} second */
export const resultWords = (first, second) =>
  _("%(first)s and %(second)s make %(sum)s.", { first, second, sum: first + second });
