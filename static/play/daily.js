/** The daily amount that an adult may set. */

/** @typedef {{left: number, forMs: number}} Allowance games left today, and the time to midnight */

export class Daily {
  /** @param {Allowance | null} allowance */
  constructor(allowance) {
    this.left = allowance?.left ?? Infinity;
    this.midnight = Date.now() + (allowance?.forMs ?? 0);
    /** @type {Set<string>} */
    this.finished = new Set();
  }

  /** Count a finished game, and say whether it was the day's last. @param {string} id */
  endsWith(id) {
    return this.finished.add(id).size >= this.left && Date.now() < this.midnight;
  }
}
