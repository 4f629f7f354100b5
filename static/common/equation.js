/** Sums, and the bubble that shows what two numbers make. */

import { element, icon } from "./dom.js";
import { frame } from "./frames.js";
import { saidAs, spoken } from "./speech.js";

/** @param {number} first @param {number | string} second @param {number | string} [result] */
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

/** Making ten, written out: 8 + 5 is 8 + 2 + 3. @param {number} high @param {number} low */
export const splitSum = (high, low) => sum(high, `${10 - high} + ${high + low - 10}`);

/** @param {string} kind @param {(Node | string)[]} content */
export function bubble(kind, ...content) {
  return element("div", `bubble bubble-${kind}`, ...content);
}

/** How a try compares with what was wanted. Each verdict has its own look, and its own tune for `chime`.
 * @param {number} made @param {number} wanted */
export const verdict = (made, wanted) => (made === wanted ? "right" : made > wanted ? "over" : "under");

/** @param {number} first @param {number} second @param {number} total */
export function resultBubble(first, second, total) {
  const kind = verdict(first + second, total);
  const parts = [frame(total, [first, second], { marksMiss: true }), sum(first, second, first + second)];
  return kind === "right" ? bubble("right", ...parts, icon("check")) : missBubble(kind, ...parts);
}

/** @param {string} kind "over" or "under" @param {Node[]} content */
export const missBubble = (kind, ...content) =>
  bubble(`wrong bubble-${kind}`, ...content, icon(`cup-${kind}`, "icon cup"));

/** @param {number} made @param {number} wanted */
export const missWords = (made, wanted) =>
  made > wanted ? spoken("That is too many.") : spoken("That is not enough.");

/** @param {number} given @param {number} total */
export const questionWords = (given, total) => spoken("%(given)s and what make %(total)s?", { given, total });

/** @param {number} first @param {number} second */
export const resultWords = (first, second) =>
  spoken("%(first)s and %(second)s make %(sum)s.", { first, second, sum: first + second });

/** What a try made. The voice has no clip for a wrong sum, and says which way it missed.
 * @param {number} first @param {number} second 0 for a card alone @param {number} total @returns {import("./speech.js").Words[]} */
export function verdictWords(first, second, total) {
  const made = resultWords(first, second);
  if (first + second !== total) return [made.text, missWords(first + second, total)];
  return [second ? made : saidAs(made.text, aloneWords(total))];
}

/** @param {number} rank */
export const aloneWords = (rank) => spoken("%(rank)s goes alone", { rank });
