/** The answers of one round or lesson, sent whole after each so that none is lost. */

import { newId } from "../../common/api.js";
import { ownerOf } from "../../play/after.js";
import { post } from "../../play/outbox.js";
import { current, hearOf } from "../../play/state.js";
import { thinkingMs } from "./thinking.js";

export class Log {
  /** @param {"/api/rounds" | "/api/lessons"} path @param {object} setUp
   * @param {Pick<import("../../play/types.js").Begun, "id" | "answers"> | null} [begun] the one to go on with */
  constructor(path, setUp, begun) {
    this.parcel = { id: begun?.id ?? newId(), path, pass: current().pass, owner: ownerOf(current()) };
    this.setUp = setUp;
    /** @type {import("./asker.js").Try[]} */
    this.answers = [...(begun?.answers ?? [])];
    /** A round's plain taps. @type {import("./thinking.js").Timing[]} */
    this.taps = [];
    /** Time that belongs to the next answer, such as the teaching before it. */
    this.earlierMs = 0;
    /** @type {import("./asker.js").Keep} */
    this.keep = (answer) => {
      this.answers.push({ ...answer, ms: answer.ms + this.earlierMs });
      this.earlierMs = 0;
      this.send(false);
    };
  }

  /** What another page needs in order to go on with it. Its times leave out any listening. */
  get soFar() {
    const answers = this.answers.map(({ spoken = 0, ...answer }) => ({
      ...answer,
      ms: thinkingMs({ ms: answer.ms, spoken }),
    }));
    return { id: this.parcel.id, answers };
  }

  /** @param {boolean} over */
  send(over) {
    const taps = this.taps.length ? { taps: this.taps.map(thinkingMs) } : {};
    const body = { ...this.setUp, answers: this.soFar.answers, ...taps, over };
    const parcel = { ...this.parcel, body, playedAt: Date.now() };
    hearOf(parcel);
    post(parcel, over);
  }
}
