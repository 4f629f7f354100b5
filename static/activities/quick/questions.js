/** The questions of Quick tens: every number in turn, in a shuffled order. */

import { ranksOf } from "../../common/pairs.js";

/**
 * @param {number} total @param {number[]} fluent the pairs known, by their smaller number
 * @param {number[]} practise the pairs that a teacher has set, which come twice as often
 * @returns {Generator<import("../asking/forms.js").Question, never>}
 */
export function* questions(total, fluent, practise) {
  let last = 0;
  for (;;) {
    const left = ranksOf(total).filter((rank) => rank < total);
    // Every other pair is asked both ways round.
    if (total % 2 === 0) left.push(total / 2);
    left.push(...left.filter((given) => practise.includes(Math.min(given, total - given))));
    while (left.length) {
      // Straight after its partner, a number would be answered from the screen before.
      const fresh = left.filter((given) => given !== last && given + last !== total);
      const choices = fresh.length ? fresh : left;
      last = choices[Math.floor(Math.random() * choices.length)];
      left.splice(left.indexOf(last), 1);
      yield { total, given: last, minus: fluent.includes(Math.min(last, total - last)) && Math.random() < 0.5 };
    }
  }
}
