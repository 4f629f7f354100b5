/** The next deals, kept in hand so that a new game never waits for the network. */

/**
 * @typedef {import("./rules.js").Deal} Deal
 * @typedef {{rows: number, total: number}} Shape
 */

/** As in edu_pyramid/store/limits.py. */
export const DEALS_IN_HAND = 10;

/** For a pyramid that is picked while offline: the card game as it is.
 * @param {Shape} shape @param {number} piles @returns {Deal} */
function shuffled({ rows, total }, piles) {
  const suits = [...(total === 20 ? "CH" : "CDHS")];
  const ranks = Array.from({ length: total }, (_value, i) => (i === 0 ? "A" : i + 1));
  const deck = ranks.flatMap((rank) => suits.map((suit) => rank + suit));
  const cards = [];
  while (deck.length) cards.push(...deck.splice(Math.floor(Math.random() * deck.length), 1));
  return { cards, piles, rows, total, level: "shuffled" };
}

export class Deals {
  constructor() {
    /** @type {Deal[]} */
    this.inHand = [];
    /** Once the hand is empty these come round again, since they still suit the child. @type {Deal[]} */
    this.played = [];
    this.dealtFor = "";
    /** The deals are a whole class's, and come in a fixed order. */
    this.shared = false;
  }

  get missing() {
    return this.shared ? 0 : DEALS_IN_HAND - this.inHand.length;
  }

  /** The newest deals know of the latest games, so they come first.
   * @param {{deals?: Deal[], dealtFor: unknown, shared: boolean}} answer */
  take({ deals, dealtFor, shared }) {
    if (!deals) return;
    // A child's own step means nothing to a class's deals.
    const key = shared ? "class" : JSON.stringify(dealtFor);
    if (key !== this.dealtFor) this.throwIn();
    else if (shared) return;
    Object.assign(this, { shared, dealtFor: key });
    this.inHand = shared ? deals : [...deals, ...this.inHand].slice(0, DEALS_IN_HAND);
  }

  throwIn() {
    Object.assign(this, { inHand: [], played: [], dealtFor: "" });
  }

  /** @param {Shape} shape what to shuffle where there is no deal at all @param {number} piles */
  next(shape, piles) {
    const deal = this.inHand.shift() ?? this.played.shift();
    if (deal) this.played.push(deal);
    return deal ?? shuffled(shape, piles);
  }
}
