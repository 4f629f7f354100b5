/** The answers of one round or lesson, sent whole after each so that none is lost. */

import { newId } from "../../common/api.js";
import { post } from "../../common/outbox.js";

export class Log {
  /** @param {"/api/rounds" | "/api/lessons"} path @param {string} pass @param {object} setUp */
  constructor(path, pass, setUp) {
    this.parcel = { id: newId(), path, pass };
    this.setUp = setUp;
    /** @type {import("./asker.js").Answer[]} */
    this.answers = [];
    /** Time that belongs to the next answer, such as the teaching before it. */
    this.earlierMs = 0;
    /** @type {import("./asker.js").Keep} */
    this.keep = (answer) => {
      this.answers.push({ ...answer, ms: answer.ms + this.earlierMs });
      this.earlierMs = 0;
      this.send(false);
    };
  }

  /** @param {boolean} over */
  send(over) {
    post({ ...this.parcel, body: { ...this.setUp, answers: this.answers, over } }, over);
  }
}
