/** The numbers that make a total. This is the twin of `ranks_of` and `pairs_of` in Python. */

/** @param {number} from @param {number} to the last, which is included */
export const numbersFrom = (from, to) => Array.from({ length: to - from + 1 }, (_value, i) => from + i);

/** @param {number} total */
export const isTeen = (total) => total > 10 && total < 20;

/** The numbers in a total's deck. A teen has only those up to ten that have a partner there.
 * @param {number} total */
export const ranksOf = (total) => (isTeen(total) ? numbersFrom(total - 10, 10) : numbersFrom(1, total));

/** The smaller number of each pair, by which the pair is named. @param {number} total */
export const everyPair = (total) => ranksOf(total).filter((rank) => 2 * rank <= total);

/** Whether two numbers are like 8 and 5, which are added by making ten. 10 and 3 are not.
 * @param {number} first @param {number} second */
export const crossesTen = (first, second) => first + second > 10 && Math.max(first, second) < 10;
