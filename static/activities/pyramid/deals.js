/** Where the table's next deal comes from: the hand in the player state, or else a shuffle here. */

import { noteForReload } from "../../common/address.js";
import { ranksOf } from "../../common/pairs.js";
import { stepNamed } from "../../play/next.js";
import { ask, isOffline } from "../../play/shell.js";
import { current, dealsMissing } from "../../play/state.js";

/**
 * @typedef {import("./rules.js").Deal} Deal
 * @typedef {{rows: number, total: number}} Shape
 */

const CARD_GAME = { rows: 6, total: 10 };
/** How long a child who has asked for a game is kept waiting for the server. */
const PATIENCE_MS = 1200;
/** With no deal in hand they wait longer, since a shuffle may be far too hard for them. */
const EMPTY_HANDED_PATIENCE_MS = 6000;

/** For a pyramid that is picked while offline: the card game as it is.
 * @param {Shape} shape @param {number} piles @returns {Deal} */
function shuffled({ rows, total }, piles) {
  const suits = [...(total === 20 ? "CH" : "CDHS")];
  const ranks = ranksOf(total).map((rank) => (rank === 1 ? "A" : rank));
  const deck = ranks.flatMap((rank) => suits.map((suit) => rank + suit));
  const cards = [];
  while (deck.length) cards.push(...deck.splice(Math.floor(Math.random() * deck.length), 1));
  return { cards, piles, rows, total, level: "shuffled" };
}

export class Deals {
  /** @param {import("../../play/next.js").Wish} wish */
  constructor(wish) {
    this.wish = wish;
    /** What was picked in the menu, until the server has heard of it.
     * @type {{pick: import("../../play/types.js").Picked, shape: Shape} | null} */
    this.unsent = null;
    this.isFilling = false;
  }

  get picked() {
    return this.unsent?.pick ?? current().picked;
  }

  get hand() {
    const { hand, askedHand, session } = current();
    if (this.unsent) return null;
    // The kept state has deals only for the path.
    return this.wish.step && !session ? (askedHand ?? (isOffline() ? null : hand)) : hand;
  }

  get isEmptyHanded() {
    return !this.hand?.deals.length;
  }

  get missing() {
    const { hand } = this;
    return hand ? dealsMissing(current(), hand) : current().rules.dealsInHand;
  }

  /** @param {import("../../play/types.js").Picked} pick @param {Shape} shape */
  pick(pick, shape) {
    this.unsent = { pick, shape };
    // The pick takes the place of the step that the child had asked for.
    if (this.wish.step) noteForReload(history.state, location.pathname);
    this.wish.step = null;
  }

  /** Bring the state up to date, with a deal that knows of the latest games. False where no answer came.
   * @param {Parameters<typeof ask>[0]} [options] */
  async refresh(options) {
    const { unsent } = this;
    const isAnswered = await ask({ deals: 1, body: unsent?.pick, ...options });
    if (isAnswered && unsent === this.unsent) this.unsent = null;
    return isAnswered;
  }

  /** Give the server its chance to deal the game that is about to start. A replay needs no deal. */
  askForNext({ isReplay = false } = {}) {
    return this.refresh({ patience: this.isEmptyHanded && !isReplay ? EMPTY_HANDED_PATIENCE_MS : PATIENCE_MS });
  }

  /** Slow deals come a few at a time. The root element's `data-in-hand` then says how many there are. */
  async fill() {
    if (this.isFilling) return;
    this.isFilling = true;
    while (this.missing > 1 && (await this.refresh({ deals: this.missing, stay: true })));
    this.isFilling = false;
    this.showCount();
  }

  showCount() {
    document.documentElement.dataset.inHand = String(current().rules.dealsInHand - this.missing);
  }

  /** @returns {Deal} */
  next() {
    const [deal] = this.hand?.deals ?? [];
    if (!deal)
      return shuffled(this.unsent?.shape ?? stepNamed(current(), this.wish.step) ?? CARD_GAME, this.picked.piles);
    const { cards, piles, rows, total, level, step } = deal;
    return { cards, piles, rows, total, level, step };
  }
}
