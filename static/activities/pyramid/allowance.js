/** How many games an adult has allowed: a daily amount, or a turn in a session. */

/** @typedef {{left: number, forMs?: number}} Amount games left, and how long that holds */

export class Allowance {
  /** @param {Amount | null} allowance */
  constructor(allowance) {
    this.left = allowance?.left ?? Infinity;
    this.lapses = Date.now() + (allowance?.forMs ?? Infinity);
    /** @type {Set<string>} */
    this.finished = new Set();
  }

  /** Count a finished game, and say whether it was the last. @param {string} id */
  endsWith(id) {
    return this.finished.add(id).size >= this.left && Date.now() < this.lapses;
  }
}
