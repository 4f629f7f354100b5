/** The game on the table: its record, and what each tap does to it. */

import { pressesAreDeliberate } from "../../common/access/settings.js";
import { rankOf } from "../../common/cards.js";
import { clock } from "../../common/clock.js";
import { everyPair } from "../../common/pairs.js";
import { mustTake } from "./advice.js";
import { drainSoon } from "../../play/outbox.js";
import * as records from "../../play/records.js";
import { current } from "../../play/state.js";
import { framesAfter, hasFrame, pairOf } from "./frames.js";
import * as rules from "./rules.js";
import { DELAY_MS, isInTrouble, stepIn } from "./stepping_in.js";

/**
 * @typedef {import("../../play/records.js").GameRecord} GameRecord
 * @typedef {import("./rules.js").Action} Action
 */

/** How long cards take to settle, as in board.css. */
const MOVE_MS = 250;
const TURNS_BEFORE_OFFER = 4;

export class Game {
  /**
   * @param {GameRecord} record
   * @param {(action: Action | null) => void} onChange
   * @param {boolean} isGuarded no match may be passed by, so that the game cannot be lost
   */
  constructor(record, onChange, isGuarded) {
    this.isGuarded = isGuarded;
    /** What clearing it earns. @type {import("../../journey/collection.js").Prize | null} */
    this.prize = null;
    this.record = record;
    this.onChange = onChange;
    this.progress = rules.replay(record, record.events);
    /** @type {string | null} */
    this.selected = null;
    this.choosingPile = false;
    /** The cards that the pointing hand is showing. @type {string[]} */
    this.guided = [];
    /** @type {import("./hints.js").Hint | null} */
    this.hint = null;
    /** The gap that the child is counting. @type {{card: string, count: number} | null} */
    this.counting = null;
    this.nudged = false;
    /** When each card was tapped, since the last move. @type {number[]} */
    this.taps = [];
    this.helpTimer = 0;
  }

  get frames() {
    return framesAfter(this.record, this.record.events);
  }

  /** @param {string} card */
  hasFrame(card) {
    return hasFrame(card, this.table.total, this.frames);
  }

  /** The first steps of the path come with nudges. */
  get isBeginner() {
    return this.record.level === "sure";
  }

  get isUntouched() {
    return !this.record.events.some(records.isTry);
  }

  get table() {
    return this.progress.table;
  }

  get tens() {
    return this.progress.moves.filter((move) => !rules.isTurn(move)).length;
  }

  /** It never looks for a match, since that would be a hint which the record does not show. */
  get mayWantHint() {
    const latest = this.progress.moves.slice(-TURNS_BEFORE_OFFER);
    return latest.filter(rules.isTurn).length === TURNS_BEFORE_OFFER;
  }

  /** The last event that showed or hid the cheat sheet. */
  get sheet() {
    return this.record.events.filter((event) => "sheet" in event).pop();
  }

  /** Follow a change made by the outbox or another tab. True where the events differ.
   * @param {GameRecord} record */
  follow(record) {
    const known = this.record.events;
    const same = record.events.length === known.length && records.beginsWith(record.events, known);
    this.record = record;
    if (!same) this.settle(null);
    return !same;
  }

  /** @param {string} card */
  tapCard(card) {
    const first = this.selected;
    if (!rules.available(this.table).includes(card)) return;
    if (rankOf(card) === this.table.total) this.take([card]);
    else if (first === null || first === card) this.choose(first ? null : card, false);
    else if (rules.sumOf([first, card]) === this.table.total) this.take([first, card]);
    else this.showWrong(first, card);
  }

  /**
   * As a tap on each, whatever was picked before. A lone ten is taken wherever it is dropped, and
   * the turned card is discarded onto any pile that does not show its partner.
   * @param {string} card @param {import("./drag.js").Landing} landing
   */
  dropCard(card, { onto, pile }) {
    const free = rules.available(this.table);
    if (!free.includes(card)) return;
    if (rankOf(card) === this.table.total) return this.take([card]);
    const other = onto && free.includes(onto) ? onto : null;
    if (other && rules.sumOf([card, other]) === this.table.total) this.take([card, other]);
    else if (pile && card === this.table.turned) {
      if (this.allowTurn()) this.turn(pile);
    } else if (other) this.showWrong(card, other);
    if (other) this.noticeTap();
  }

  /** A mistake brings back the frames of the pair that was wanted. @param {string} first @param {string} second */
  showWrong(first, second) {
    this.add({ wrong: `${first}+${second}` });
    this.showFrames([pairOf(first, this.table.total)]);
  }

  /** Call it after each tap on a card, even a covered one. */
  noticeTap() {
    if (!pressesAreDeliberate()) this.taps.push(performance.now());
    if (this.helpTimer || !isInTrouble(this) || (this.hint && this.selected)) return;
    this.helpTimer = window.setTimeout(() => {
      this.helpTimer = 0;
      stepIn(this);
    }, DELAY_MS);
  }

  /** No help that is on its way comes any more. */
  stopHelping() {
    clearTimeout(this.helpTimer);
    Object.assign(this, { helpTimer: 0, taps: [] });
  }

  /** @param {number[]} pairs */
  showFrames(pairs) {
    const frames = everyPair(this.table.total).filter((low) => pairs.includes(low) || this.frames.includes(low));
    if (frames.length > this.frames.length) this.add({ frames }, false);
  }

  /** All the frames, or else those that the game began with. */
  toggleFrames() {
    const all = everyPair(this.table.total);
    this.add({ frames: this.frames.length < all.length ? all : framesAfter(this.record, []) });
  }

  /** Whether a card may be turned now. Where a match holds it back, this gives the help for it. */
  allowTurn() {
    if (this.table.stock.length === 0) return false;
    if (this.choosingPile) return true;
    if (this.isBeginner && !this.nudged && !this.hint && rules.takes(this.table).length) {
      this.nudged = true;
      this.selected = null;
      this.add({ hint: 1, cards: [] });
      return false;
    }
    if (!mustTake(this)) return true;
    stepIn(this);
    return false;
  }

  tapStock() {
    if (!this.allowTurn()) return;
    if (this.table.turned && this.table.piles.length > 1) this.choose(null, true);
    else this.turn(1);
  }

  /** @param {number} pile */
  turn(pile) {
    const move = `turn:${pile}`;
    if (rules.play(this.table, move)) this.add({ move });
  }

  /** Count one more place of a card's gap, or start again. @param {string} card */
  count(card) {
    const before = this.counting?.card === card ? this.counting.count : null;
    const count = ((before ?? 0) % (this.table.total - rankOf(card))) + 1;
    this.counting = { card, count };
    this.onChange(null);
  }

  undo() {
    if (this.progress.moves.length) this.add({ undo: true });
  }

  finish() {
    if (this.table.stock.length === 0) this.add({ finish: true });
  }

  /** @param {string | null} card @param {boolean} choosingPile */
  choose(card, choosingPile) {
    this.selected = card;
    this.choosingPile = choosingPile;
    if (card !== this.counting?.card) this.counting = null;
    this.onChange(null);
  }

  /** @param {string[]} cards */
  take(cards) {
    const move = cards.join("+");
    this.add(cards.some((card) => this.guided.includes(card)) ? { move, guided: true } : { move });
  }

  /** @param {Action} action @param {boolean} [byPlayer] false for what the page does itself */
  add(action, byPlayer = true) {
    // Another tab may have moved since this one last drew.
    if (this.follow(records.load(this.record.id) ?? this.record) || this.progress.over) return;
    const ms = byPlayer ? clock.lap(action.move || action.undo ? MOVE_MS : 0) : 0;
    this.record = records.withEvent(this.record, { ...action, ms }, current().rules.breakMs);
    records.save(this.record);
    this.settle(action);
    drainSoon(this.progress.over);
  }

  /** @param {Action | null} action */
  settle(action) {
    const { events } = this.record;
    this.progress =
      action && !action.undo && !rules.isFull(events)
        ? rules.after(this.progress, action)
        : rules.replay(this.record, events);
    const isHelp = action && ("sheet" in action || "hint" in action || "frames" in action);
    if (!isHelp) {
      this.selected = null;
      this.choosingPile = false;
      this.counting = null;
    }
    if (!isHelp && !action?.wrong) {
      this.hint = null;
      this.nudged = false;
      this.stopHelping();
    }
    this.onChange(action);
  }
}
