/** Where each card goes, so that the cards are as big as the space allows. */

import { pyramidSize, rowOf } from "./rules.js";

// All in card widths.
const HEIGHT = 4 / 3;
const PITCH = 1.06;
const TRAY_PITCH = 1.12;
const TRAY_GAP = 0.3;
const MARGIN = 0.2;
/** How much of a covered card shows: its numeral at least, and always less than all of it. */
const LEAST_STEP = 0.44 * HEIGHT;
const MOST_STEP = 0.86 * HEIGHT;

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{card: number, pyramid: Point[], stock: Point, turned: Point, piles: Point[]}} Layout
 * @typedef {{width: number, height: number, slots: Point[], beside: boolean}} Tray
 */

/** @param {number} piles @returns {Tray} */
function trayBelow(piles) {
  const xs = [0, 1, ...[2.3, 3.3, 4.3].slice(0, piles)].map((slot) => slot * TRAY_PITCH);
  const slots = xs.map((x) => ({ x, y: 0 }));
  return { width: xs[xs.length - 1] + 1, height: HEIGHT, slots, beside: false };
}

/** @param {number} piles @returns {Tray} */
function trayBeside(piles) {
  const cells =
    piles === 1
      ? [
          [0, 0],
          [0, 1],
          [0, 2],
        ]
      : [
          [0, 0],
          [0, 1],
          [1, 0],
          [1, 1],
          [1, 2],
        ];
  const pitch = HEIGHT + TRAY_PITCH - 1;
  const slots = cells.map(([column, row]) => ({ x: column * (TRAY_PITCH + 0.1), y: row * pitch }));
  const width = slots[slots.length - 1].x + 1;
  return { width, height: 2 * pitch + HEIGHT, slots, beside: true };
}

/** @param {Tray} tray @param {number} rows @param {number} width @param {number} height @returns {Layout} */
function arrange(tray, rows, width, height) {
  const base = (rows - 1) * PITCH + 1;
  const under = tray.beside ? 0 : TRAY_GAP + tray.height;
  const across = tray.beside ? base + TRAY_GAP + tray.width : Math.max(base, tray.width);
  const least = Math.max(HEIGHT + (rows - 1) * LEAST_STEP + under, tray.height);
  const card = Math.floor(Math.min(width / (across + MARGIN), height / (least + MARGIN)));
  const step = Math.min(MOST_STEP, (height / card - MARGIN - under - HEIGHT) / (rows - 1));
  const tall = HEIGHT + (rows - 1) * step;
  const left = (width / card - across) / 2;
  const top = (height / card - tall - under) / 2;
  const middle = tray.beside ? left + base / 2 : width / card / 2;
  const trayLeft = tray.beside ? left + base + TRAY_GAP : middle - tray.width / 2;
  const trayTop = tray.beside ? (height / card - tray.height) / 2 : top + tall + TRAY_GAP;

  /** @param {number} x @param {number} y */
  const pixels = (x, y) => ({ x: Math.round(x * card), y: Math.round(y * card) });
  const pyramid = Array.from({ length: pyramidSize(rows) }, (_value, slot) => {
    const row = rowOf(slot);
    return pixels(middle - 0.5 + (slot - pyramidSize(row) - row / 2) * PITCH, top + row * step);
  });
  const [stock, turned, ...piles] = tray.slots.map(({ x, y }) => pixels(trayLeft + x, trayTop + y));
  return { card, pyramid, stock, turned, piles };
}

/** @param {{rows: number, piles: number}} deal @param {number} width @param {number} height */
export function layOut({ rows, piles }, width, height) {
  const below = arrange(trayBelow(piles), rows, width, height);
  const beside = arrange(trayBeside(piles), rows, width, height);
  return beside.card > below.card ? beside : below;
}
