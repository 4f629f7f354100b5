/** What the table plays next: the server's last answer, and what has happened here since. */

import { whenSent } from "../../common/outbox.js";
import * as records from "../../common/records.js";
import { ask, leaveFor } from "../../common/shell.js";
import * as storage from "../../common/storage.js";
import { afterClear, nextPrize } from "../../journey/collection.js";
import { keptAnswer } from "../../offline/packs.js";
import { Deals } from "./deals.js";
import { keepEnd } from "./kept.js";

/**
 * @typedef {object} TableAnswer
 * @property {records.StoredGame | null} game the one to resume
 * @property {string} pass
 * @property {import("./rules.js").Deal[]} deals
 * @property {boolean} shared
 * @property {unknown} dealtFor
 * @property {Pick} picked
 * @property {boolean} firstGame
 * @property {boolean} guarded the next game must not be lost
 * @property {boolean} isLessonDue
 * @property {boolean} isDayComplete
 * @property {import("./turns.js").Face | null} companion
 * @property {boolean | null} sheetOpen
 * @property {boolean | null} sheetPinned
 * @property {Record<number, import("./sheet.js").Fading>} fading for each total
 *
 * @typedef {import("../../common/shell.js").Answer & import("../../journey/collection.js").Earned & TableAnswer} Answer
 * @typedef {{step: string, piles: number}} Pick an empty step follows the path
 */

/** How long a child who has asked for a game is kept waiting for the server. */
const PATIENCE_MS = 1200;
const CLASS_SPREAD_MS = 10000;

export class Next {
  /** @param {Answer} answer */
  constructor(answer) {
    this.answer = answer;
    this.answeredAt = Date.now();
    this.deals = new Deals();
    this.deals.take(answer);
    /** The finished games that the answer may not know of. @type {Set<string>} */
    this.finished = new Set();
    /** Those of them that were cleared. @type {Set<string>} */
    this.cleared = new Set();
    /** What was picked in the menu, until the server has heard of it. @type {Partial<Pick> | undefined} */
    this.unsentPick = undefined;
    this.asks = 0;
    // A class starts all at once, so its pages fill their hands a little later.
    setTimeout(() => this.fillHand(), answer.session ? Math.random() * CLASS_SPREAD_MS : 0);
  }

  get picked() {
    return { ...this.answer.picked, ...this.unsentPick };
  }

  /** What hides behind the next pyramid. */
  get prize() {
    return nextPrize([...this.cleared].reduce(afterClear, this.answer.collection));
  }

  /** @param {import("./game.js").Game} game one that has just ended */
  noteEnd({ record, table }) {
    const isCleared = !table.pyramid.some(Boolean);
    if (!this.finished.has(record.id)) keepEnd(this.answer.player, isCleared);
    this.finished.add(record.id);
    if (isCleared) this.cleared.add(record.id);
  }

  /** Whether the games of a turn, or of today, have all been played. */
  get isUsedUp() {
    const { allowance } = this.answer;
    return allowance !== null && this.finished.size >= allowance.left && Date.now() < this.answeredAt + (allowance.forMs ?? Infinity);
  }

  /** False where no answer came. @param {{deals?: number, patience?: number}} [options] */
  async refresh({ deals = 1, patience } = {}) {
    const known = [...this.finished].filter((id) => records.isSent(id));
    const body = this.unsentPick;
    const number = ++this.asks;
    const answer = await ask({ query: `deals=${deals}`, body, patience });
    // A slow answer can arrive after a later one, or after a pick that it does not know of.
    if (!answer || number !== this.asks || body !== this.unsentPick) return false;
    this.unsentPick = undefined;
    for (const id of known) for (const games of [this.finished, this.cleared]) games.delete(id);
    Object.assign(this, { answer: { ...this.answer, ...answer }, answeredAt: Date.now() });
    this.deals.take(answer);
    return true;
  }

  async fillHand() {
    while (this.deals.missing > 0 && !this.answer.go && (await this.refresh({ deals: this.deals.missing })));
    document.documentElement.dataset.inHand = String(this.deals.inHand.length);
  }

  /** @param {Partial<Pick>} pick */
  pick(pick) {
    this.unsentPick = { ...this.unsentPick, ...pick };
    this.deals.throwIn();
  }

  /** Ask, before a new game. Where the answer is that this page will not do, it leaves. */
  async mayStart() {
    await whenSent();
    const answered = await this.refresh({ patience: PATIENCE_MS });
    const { go, language, session } = this.answer;
    if (answered && (go || this.isUsedUp)) await leaveFor(go ?? (session ? "/class/done" : "/done"));
    if (answered && language !== document.documentElement.lang) await leaveFor(location.pathname + location.search);
    // Only a child who came from their home is led through the day.
    const known = answered ? this.answer : keptAnswer();
    if (known && location.search === "?today" && !session) await followTheDay(known);
    return !go && !this.isUsedUp;
  }
}

/** The day's happy ending comes once, and then the child may go on. @param {Answer} answer */
async function followTheDay({ player, day, isDayComplete, isLessonDue }) {
  if (isDayComplete && storage.read(`ended:${player}`) !== day) await leaveFor("/today/ending");
  if (isLessonDue) await leaveFor("/today");
}
