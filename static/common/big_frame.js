/** A ten frame that is big enough to teach with. Its places fill and are counted one by one. */

import { element, pause } from "./dom.js";
import { chime } from "./sounds.js";
import { numberLine, preload, speak, untilSaid } from "./speech.js";

/** The beat of a count. A longer number holds the next dot back until it has been said. */
const COUNT_MS = 600;

export class BigFrame {
  /** @param {number} total @param {"div" | "button"} [tag] */
  constructor(total, tag = "div") {
    this.cells = Array.from({ length: total }, () => element("span", "cell"));
    this.root = element(tag, total > 10 ? "big-frame big-frame-double" : "big-frame", ...this.cells);
    if (tag === "div") this.root.setAttribute("aria-hidden", "true");
    preload(...this.cells.map((_cell, place) => numberLine(place + 1)));
  }

  /** Each group is a count and how it looks: 0 for dots, 1 for rings, "hidden" under a cover, "gone" for
   * dots that are crossed out, or "empty".
   * @param {...[number, 0 | 1 | "hidden" | "gone" | "empty"]} groups */
  show(...groups) {
    const looks = groups.flatMap(([count, look]) => Array(count).fill(look));
    this.cells.forEach((cell, place) => {
      cell.className = place < looks.length ? `cell cell-${looks[place]}` : "cell";
      cell.textContent = "";
    });
    return this;
  }

  /** Light up the first ten places as one whole. */
  markTen() {
    for (const cell of this.cells.slice(0, 10)) cell.classList.add("cell-whole");
    return this;
  }

  /** Fill one place, and show and say its number in the count. Settles when that has been said.
   * @param {number} place @param {0 | 1} look @param {number} number */
  count(place, look, number) {
    Object.assign(this.cells[place], { className: `cell cell-${look} counted`, textContent: String(number) });
    if (place === 9 && this.cells.length > 10) this.markTen();
    chime("pick");
    return speak(numberLine(number));
  }

  /** Count some places by itself. It stops if the frame leaves the page.
   * @param {number} from @param {number} count @param {0 | 1} look @param {number} [already] the number to count on from */
  async countAlone(from, count, look, already = 0) {
    await Promise.all([untilSaid(), pause(COUNT_MS)]);
    for (let number = 1; number <= count && this.root.isConnected; number++)
      await Promise.all([this.count(from + number - 1, look, already + number), pause(COUNT_MS)]);
  }
}
