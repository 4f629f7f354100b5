/** A player's thinking time: it runs only while they can see the game and act on it. */

const TICK_MS = 1000;
const LONGEST_MS = 60 * 60 * 1000;

class Clock {
  constructor() {
    this.counted = 0;
    this.checked = performance.now();
    /** @type {Set<string>} */
    this.holds = new Set(document.hidden ? ["hidden"] : []);
    setInterval(() => this.count(), TICK_MS);
    document.addEventListener("visibilitychange", () => this.hold("hidden", document.hidden));
  }

  count() {
    const now = performance.now();
    // A device that sleeps without warning misses its ticks, so the gap is not counted.
    if (this.holds.size === 0) this.counted += Math.min(now - this.checked, 2 * TICK_MS);
    this.checked = now;
  }

  /** @param {string} reason @param {boolean} held */
  hold(reason, held) {
    this.count();
    if (held) this.holds.add(reason);
    else this.holds.delete(reason);
  }

  /** The time since the last lap. It is never 0, which marks what the page did by itself.
   * @param {number} [animation] how long the page will take to show what happens now */
  lap(animation = 0) {
    this.count();
    const ms = Math.min(Math.max(1, Math.round(this.counted)), LONGEST_MS);
    this.counted = -animation;
    return ms;
  }
}

/** A page has one, so that whatever covers the game can hold it. */
export const clock = new Clock();
