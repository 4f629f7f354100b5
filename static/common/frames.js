/** Ten frames: quantities as dots in rows of five. */

import { svg } from "./dom.js";

const CELL = 10;
const DOT = 3.6;
const BLOCK_GAP = 3;

/** Where a cell lies. Blocks of ten stand side by side, or stacked.
 * @param {number} cell @param {boolean} stacked */
function corner(cell, stacked) {
  const block = Math.floor(cell / 10);
  const x = (cell % 5) * CELL + (stacked ? 0 : block * (5 * CELL + BLOCK_GAP));
  const y = (cell % 10 < 5 ? 0 : CELL) + (stacked ? block * (2 * CELL + BLOCK_GAP) : 0);
  return { x, y };
}

/**
 * A frame of `total` cells, filled with a group of dots for each count. Dots past the total
 * spill out beside it. The second group is drawn as rings, so that colour is not the only sign.
 * @param {number} total @param {number[]} counts @param {{stacked?: boolean, marksMiss?: boolean}} [options]
 * `marksMiss` colours the cells that are still empty, or the ground under the dots that spill
 */
export function frame(total, counts, { stacked = false, marksMiss = false } = {}) {
  const filled = counts.reduce((sum, count) => sum + count, 0);
  const corners = Array.from({ length: Math.max(total, filled, 5) }, (_value, cell) => corner(cell, stacked));
  const width = Math.max(...corners.map(({ x }) => x)) + CELL + 2;
  const height = Math.max(...corners.map(({ y }) => y)) + CELL + 2;
  /** @param {string} className @param {number} from @param {number} to */
  const squares = (className, from, to) =>
    svg("path", {
      class: className,
      d: corners
        .slice(from, to)
        .map(({ x, y }) => `M${x} ${y}h${CELL}v${CELL}h${-CELL}z`)
        .join(""),
    });
  const miss = () => (filled > total ? squares("spill", total, filled) : squares("gap", filled, total));
  let drawn = 0;
  const groups = counts.map((count, group) => {
    const dots = corners.slice(drawn, (drawn += count)).map(({ x, y }) => dot(x, y, group));
    return svg("path", { class: `dots dots-${group}`, d: dots.join("") });
  });
  return svg(
    "svg",
    { class: "frame", viewBox: `-1 -1 ${width} ${height}`, width, height, "aria-hidden": "true" },
    squares("cells", 0, total),
    ...(marksMiss && filled !== total ? [miss()] : []),
    ...groups,
  );
}

/** @param {number} x @param {number} y @param {number} group */
function dot(x, y, group) {
  /** @param {number} r */
  const circle = (r) => `M${x + CELL / 2 - r} ${y + CELL / 2}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  return group === 0 ? circle(DOT) : circle(DOT) + circle(1.3);
}
