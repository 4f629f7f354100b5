/** The cheat sheet: the pairs that make the total. */

import { element } from "../shared/dom.js";
import { frame } from "../shared/frames.js";
import { sum } from "./equation.js";

/** @param {HTMLElement} root @param {number} total */
export function drawSheet(root, total) {
  const smaller = Array.from({ length: Math.floor(total / 2) + 1 }, (_value, number) => number);
  const lines = smaller.map((low) =>
    element("li", "", frame(total, [low, total - low]), sum(low, total - low)),
  );
  root.classList.toggle("sheet-long", lines.length > 6);
  root.replaceChildren(...lines);
}
