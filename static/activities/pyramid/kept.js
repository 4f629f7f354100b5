/** What the table writes in a player's pack, so that the next page knows of it with no network. */

import * as records from "../../common/records.js";
import { afterClear } from "../../journey/collection.js";
import { amend } from "../../offline/packs.js";

/** As in edu_pyramid/learning/standing.py. */
const GAMES_A_DAY = 3;

/** @param {string} player @param {records.GameRecord} record */
export function keepStart(player, { cards }) {
  amend(player, ({ deals, playedDeals }) => {
    /** @param {import("./rules.js").Deal} deal */
    const isOther = (deal) => String(deal.cards) !== String(cards);
    const used = [...deals, ...playedDeals].filter((deal) => !isOther(deal));
    return { game: null, deals: deals.filter(isOther), playedDeals: [...playedDeals.filter(isOther), ...used] };
  });
}

/** @param {string} player @param {boolean} isCleared */
export function keepEnd(player, isCleared) {
  amend(player, ({ collection, allowance, isDayComplete, gamesToday = 0 }) => ({
    game: null,
    firstGame: false,
    collection: isCleared ? afterClear(collection) : collection,
    allowance: allowance && { ...allowance, left: allowance.left - 1 },
    gamesToday: gamesToday + 1,
    isDayComplete: isDayComplete || gamesToday + 1 >= GAMES_A_DAY,
  }));
}

/** The outbox forgets a game once the server has it all.
 * @param {string} player @param {import("./game.js").Game} game */
export function keepUnfinished(player, { record, progress }) {
  amend(player, () => ({ game: !progress.over && record.token && records.isSent(record.id) ? record : null }));
}
