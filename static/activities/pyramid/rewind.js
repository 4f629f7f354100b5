/** After a loss: the move that could still have cleared the pyramid, and a way back to it. */

import { call } from "../../common/api.js";
import { cardFace, rankOf } from "../../common/cards.js";
import { byId, icon } from "../../common/dom.js";
import { _ } from "../../common/i18n.js";
import { spoken } from "../../common/speech.js";
import * as rules from "./rules.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {{kept: string[], line: string[]}} Rewind the moves that stand, and those that clear from there
 */

/** The search for each lost game. Once its ending is drawn it is closed, so that no button changes under a finger.
 * @type {WeakMap<Game, {rewind: Rewind | null, closed: boolean}>} */
const searches = new WeakMap();

/** Ask as soon as a game is lost, while the child still looks at the table. @param {Game} game */
export async function lookForRewind(game) {
  const { over, moves, table } = game.progress;
  if (!over) searches.delete(game);
  if (!over || rules.score(table) === 0 || searches.has(game)) return;
  const search = { rewind: /** @type {Rewind | null} */ (null), closed: false };
  searches.set(game, search);
  const { cards, piles, rows, total } = game.record;
  const reply = await call("/api/turning-point", { body: { cards, piles, rows, total, moves } }).catch(() => null);
  if (search.closed || reply?.status !== 200 || reply.body.kept === null) return;
  search.rewind = { kept: moves.slice(0, reply.body.kept), line: reply.body.moves };
}

/** @param {Game} game */
export const rewindOf = (game) => searches.get(game)?.rewind ?? null;

/** The kept moves as a new game's first events. Being guided, they give no evidence again.
 * @param {Rewind} rewind @returns {rules.GameEvent[]} */
export const copiedEvents = ({ kept }) => kept.map((move) => ({ move, guided: true, ms: 0 }));

/** @param {string} move @param {Game} game */
function advice(move, game) {
  if (rules.isTurn(move)) {
    const [played] = game.progress.moves.slice(rewindOf(game)?.kept.length);
    return rules.isTurn(played)
      ? _("Go back, and put the card on another pile.")
      : _("Go back, and turn a card first.");
  }
  const [card, partner] = rules.largerFirst(move).map(rankOf);
  if (!partner) return _("Go back, and take the %(card)s.", { card });
  return _("Go back, and take the %(card)s with the %(partner)s.", { card, partner });
}

/** The offer in words, or nothing where the ending does not make it. @param {Game} game */
export function rewindWords(game) {
  const rewind = rewindOf(game);
  if (!rewind || byId("table").classList.contains("no-new-game")) return "";
  return spoken("You can still clear this pyramid! Go back, and try another way.");
}

/** Put the offer in the place of "Try this deal again", if it has come in time. @param {Game} game */
export function drawRewind(game) {
  const search = searches.get(game);
  if (search) search.closed = true;
  const move = rewindOf(game)?.line[0];
  byId("rewind").hidden = !move;
  byId("ending-again").hidden = Boolean(move);
  if (!move) return;
  const cards = rules.isTurn(move)
    ? [icon("card-back", "card-back")]
    : rules.largerFirst(move).map((card) => cardFace(card, game.table.total));
  byId("rewind-cards").replaceChildren(...cards);
  byId("rewind-advice").textContent = advice(move, game);
}
