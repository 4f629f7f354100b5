/** Two numbers, each in a ten frame of its own. Dots slide from one frame to the other to make a ten. */

import { BigFrame } from "./big_frame.js";
import { element, isMotionReduced, pause } from "./dom.js";

/** How long a dot takes to slide when the move is being taught. */
export const SLOW_SLIDE_MS = 700;

export class TwoFrames extends BigFrame {
  /** The larger number has the top frame, and each keeps the look of its place in the sum.
   * @param {number} first @param {number} second @param {"div" | "button"} [tag] */
  constructor(first, second, tag) {
    super(20, tag);
    this.high = Math.max(first, second);
    this.low = Math.min(first, second);
    /** @type {0 | 1} */
    this.lowLook = first < second ? 0 : 1;
    /** How many dots have slid over. */
    this.slid = 0;
    this.show([this.high, this.lowLook ? 0 : 1], [10 - this.high, "empty"], [this.low, this.lowLook]);
    if (this.high === 10) this.markTen();
  }

  get isTenFull() {
    return this.high + this.slid === 10;
  }

  /** The cell of the dot that slides next. */
  get nextDot() {
    return this.cells[9 + this.low - this.slid];
  }

  /** Move dots to other places, all at once.
   * @param {[from: number, to: number][]} moves @param {number} ms */
  async move(moves, ms) {
    const looks = moves.map(([from]) => (this.cells[from].classList.contains("cell-0") ? "cell-0" : "cell-1"));
    for (const place of moves.flat()) this.cells[place].className = "cell";
    const dots = moves.map(([from, to], i) => {
      const [start, end] = [this.cells[from], this.cells[to]];
      const dot = end.appendChild(element("span", `cell sliding ${looks[i]}`));
      const away = `translate(${start.offsetLeft - end.offsetLeft}px, ${start.offsetTop - end.offsetTop}px)`;
      if (!isMotionReduced()) dot.animate({ transform: [away, "none"] }, { duration: ms, easing: "ease-in-out" });
      return dot;
    });
    await pause(ms);
    for (const dot of dots) dot.remove();
    moves.forEach(([, to], i) => (this.cells[to].className = `cell ${looks[i]}`));
  }

  /** Slide dots from the end of the smaller number into the ten. @param {number} count @param {number} ms */
  async slide(count, ms) {
    /** @type {[number, number][]} */
    const moves = Array.from({ length: count }, (_value, i) => [
      9 + this.low - this.slid - i,
      this.high + this.slid + i,
    ]);
    this.slid += count;
    await this.move(moves, ms);
    if (this.isTenFull) this.markTen();
  }

  /** Fill the ten slowly, a dot at a time. It stops if the frames leave the page. */
  async makeTen() {
    while (!this.isTenFull && this.root.isConnected) await this.slide(1, SLOW_SLIDE_MS);
  }

  /** A double makes its ten from two full rows, so the middle rows change places. */
  async joinFives() {
    /** @type {[number, number][]} */
    const moves = [];
    for (let place = 5; place < this.high; place++) moves.push([place, place + 5]);
    for (let place = 10; place < 15; place++) moves.push([place, place - 5]);
    await this.move(moves, 2 * SLOW_SLIDE_MS);
    this.markTen();
  }
}
