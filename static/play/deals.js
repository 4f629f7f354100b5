/** New deals. */

/** @param {{piles: number, rows: number, total: number}} variant @param {string[]} deck
 * @returns {import("./rules.js").Deal} */
export function shuffled({ piles, rows, total }, deck) {
  const cards = [...deck];
  for (let i = cards.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }
  return { cards, piles, rows, total, level: "shuffled" };
}
