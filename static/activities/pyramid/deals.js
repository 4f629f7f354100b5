/** The next deals, kept in hand so that a new game never waits for the network. */

import { call } from "../../common/api.js";

/**
 * @typedef {import("./rules.js").Deal} Deal
 * @typedef {import("./sheet.js").Fading} Fading
 * @typedef {{rows: number, total: number}} Shape
 */

const CHOICE_PATIENCE_MS = 2000;

/** The last resort offline: the card game as it is.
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
  /** @param {number} piles @param {{fading: Record<number, Fading>, step?: string, shared?: Deal[], inHand: Deal[]}} setup */
  constructor(piles, { fading, step, shared = [], inHand }) {
    /** The step that the child or the teacher picked. Empty follows the path. */
    this.step = step ?? "";
    /** The deals that a whole class plays, in turn. */
    this.shared = shared;
    this.piles = piles;
    /** How far the cheat sheet has faded, for each total. It comes with the deals. */
    this.fading = fading;
    this.inHand = inHand.filter((deal) => deal.piles === piles);
  }

  get query() {
    return `step=${this.step}&piles=${this.piles}`;
  }

  /** Get a deal that knows of the latest games, and keep one spare. @param {number} [patience] */
  async refresh(patience) {
    if (this.shared.length) return;
    const { query } = this;
    const reply = await call(`/api/deals?${query}`, { patience }).catch(() => null);
    if (reply?.status !== 200 || query !== this.query) return;
    this.inHand = [reply.body.deal, ...this.inHand.slice(0, 1)];
    this.fading = reply.body.fading;
  }

  /** @param {{step?: string, piles?: number}} choice */
  async choose(choice) {
    const before = this.query;
    Object.assign(this, choice);
    if (this.query === before) return;
    this.inHand = [];
    await this.refresh(CHOICE_PATIENCE_MS);
  }

  /** @param {Shape} shape what to shuffle where no deal is in hand */
  next(shape) {
    const [shared, ...later] = this.shared;
    if (shared) {
      this.shared = [...later, shared];
      return shared;
    }
    const deal = this.inHand.shift() ?? shuffled(shape, this.piles);
    if (this.inHand.length === 0) this.refresh();
    return deal;
  }
}
