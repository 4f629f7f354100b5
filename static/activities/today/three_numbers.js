/** The lesson on finding the ten among three numbers, such as 7 + 4 + 3. */

import { announce } from "../../common/announce.js";
import { BigFrame } from "../../common/big_frame.js";
import { cardFace } from "../../common/cards.js";
import { byId, element } from "../../common/dom.js";
import { resultBubble, resultWords, sum, verdict, verdictWords } from "../../common/equation.js";
import { chime } from "../../common/sounds.js";
import { numberLine, spoken } from "../../common/speech.js";
import { friend } from "../../journey/friend.js";
import { nextClick, pointAt, setStage } from "../asking/stage.js";
import { dwellOn } from "./steps.js";

/** @param {(number | string)[]} numbers @param {number | string} [result] */
const written = (numbers, result) =>
  element("span", "sum sum-of-three", numbers.join(" + "), result ? ` = ${result}` : "");

/** @param {number[]} numbers @param {"span" | "button"} tag */
function cardsOf(numbers, tag) {
  const cards = numbers.map((number) => element(tag, "one-of-three", cardFace(`${number}S`, 10)));
  return { cards, root: element("div", "three", ...cards) };
}

/** Settles when two cards that make ten have been tapped. The hand shows them at once, or else after a miss.
 * @param {HTMLElement[]} cards @param {number[]} numbers @param {boolean} isShown */
async function pickTen(cards, numbers, isShown) {
  const wanted = cards.filter((_card, i) => numbers.some((number, j) => j !== i && number + numbers[i] === 10));
  /** @type {HTMLElement[]} */
  let picked = [];
  for (;;) {
    for (const card of cards) card.setAttribute("aria-pressed", String(picked.includes(card)));
    if (picked.length === 2) return pointAt(null);
    const isAstray = picked.some((card) => !wanted.includes(card));
    if (isShown) pointAt(isAstray ? picked[0] : (wanted.find((card) => !picked.includes(card)) ?? null));
    const tapped = await Promise.race(cards.map((card) => nextClick(card).then(() => card)));
    picked = picked.includes(tapped) ? [] : [...picked, tapped];
    const [first, second] = picked.map((card) => numbers[cards.indexOf(card)]);
    chime(second ? verdict(first + second, 10) : "pick");
    if (!second) continue;
    byId("result").replaceChildren(resultBubble(first, second, 10));
    if (first + second === 10) continue;
    announce(...verdictWords(first, second, 10));
    picked = [];
    isShown = true;
  }
}

/** @param {number[]} numbers @param {number} high of the two that make ten @param {boolean} isShown */
async function findTheTen(numbers, high, isShown) {
  const more = numbers[0] + numbers[1] + numbers[2] - 10;
  const { cards, root } = cardsOf(numbers, "button");
  const said = [spoken("Tap two cards that make %(total)s.", { total: 10 })];
  setStage({ question: written(numbers), picture: root, said });
  await pickTen(cards, numbers, isShown);
  friend("glad");
  await dwellOn(written(numbers), resultWords(high, 10 - high));
  setStage({ picture: new BigFrame(20).show([10, 0], [more, 1]).markTen().root });
  await dwellOn(sum(10, more, 10 + more), resultWords(10, more));
}

/** Both questions are stored as ones about ten and the rest.
 * @param {number} total @param {number} times how often it has been taught @returns {import("./steps.js").Lesson} */
export function threeNumbers(total, times) {
  const more = total - 10;
  /** The larger number of a pair of ten that is not mistaken for the third. @param {number} third @param {number} turn */
  const highBeside = (third, turn) => {
    const highs = [7, 8, 9, 6].filter((high) => high !== third && high + third !== 10);
    return highs[(times + turn) % highs.length];
  };
  const other = more === 5 ? 3 : 5;
  const [shown, tried, summed, last] = [more, other, more, more].map(highBeside);
  const asked = [summed, more, 10 - summed];
  const found = () => new BigFrame(total).show([10, 0], [more, 1]).markTen().root;
  return {
    name: "three-numbers",
    parts: [
      () => findTheTen([shown, more, 10 - shown], shown, true),
      () => findTheTen([other, 10 - tried, tried], tried, false),
    ],
    questions: [
      [
        { total, given: 10, sum: true },
        {
          written: written(asked, "?"),
          said: [...asked.map(numberLine), spoken("What do all three make?")],
          picture: cardsOf(asked, "span").root,
          found: found(),
        },
      ],
      [
        { total, given: 10 },
        {
          written: written([last, 10 - last, "?"], total),
          said: [resultWords(last, 10 - last), spoken("How many more make %(total)s?", { total })],
          picture: new BigFrame(total).show([last, 0], [10 - last, 1], [more, "hidden"]).root,
          found: found(),
        },
      ],
    ],
  };
}
