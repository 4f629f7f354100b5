/** A total shown in things, of which some go out of sight: fingers that fold, or finds that hide. */

import { element } from "../../common/dom.js";
import { chime } from "../../common/sounds.js";
import { numberLine, preload, speak, spoken } from "../../common/speech.js";
import { foundBy } from "../../journey/collection.js";
import { figure } from "../../journey/figures.js";
import { current } from "../../play/state.js";

/**
 * @typedef {import("../../common/speech.js").Line} Line
 * @typedef {object} Kind
 * @property {string} className
 * @property {(place: number) => Node | string} draw
 * @property {(total: number) => Line} here
 * @property {() => Line} hide
 * @property {() => Line} asks
 */

/** @type {Kind} */
export const FINGERS = {
  className: "fingers",
  draw: () => "",
  here: (total) => (total === 5 ? spoken("Here are five fingers.") : spoken("Here are ten fingers.")),
  hide: () => spoken("Tap to fold some down, and count with me."),
  asks: () => spoken("How many are folded down?"),
};

/** The child's newest finds come first, and come round again where there are too few. @type {Kind} */
export const HIDERS = {
  className: "hiders",
  draw(place) {
    const owned = Math.max(1, foundBy(current().collection.finds));
    return figure(owned - 1 - (place % owned));
  },
  here: (total) => spoken("Here are %(total)s friends.", { total }),
  hide: () => spoken("Tap to help some hide, and count with me."),
  asks: () => spoken("How many are hiding?"),
};

export class Things {
  /** @param {Kind} kind @param {number} total @param {"div" | "button"} [tag] */
  constructor(kind, total, tag = "div") {
    this.cells = Array.from({ length: total }, (_value, place) =>
      element("span", "thing", kind.draw(place), element("b", "")),
    );
    this.root = element(tag, `things ${kind.className}`, ...this.cells);
    this.root.dataset.total = String(total);
    if (tag === "div") this.root.setAttribute("aria-hidden", "true");
    preload(...this.cells.map((_cell, place) => numberLine(place + 1)));
  }

  /** @param {number} count how many stay in sight */
  leave(count) {
    for (const cell of this.cells.slice(count)) cell.classList.add("thing-gone");
    return this;
  }

  /** Number one of them. As in a ten frame, a `look` of 1 is the other part, which goes out of sight.
   * @param {number} place @param {0 | 1} look @param {number} number */
  count(place, look, number) {
    const cell = this.cells[place];
    cell.className = look ? "thing thing-gone" : "thing";
    cell.querySelector("b")?.replaceChildren(String(number));
    chime("pick");
    return speak(numberLine(number));
  }
}
