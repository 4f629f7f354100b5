/** The line above the table: what the last tap made, or the help that is showing. */

import { cardName, rankOf } from "../../common/cards.js";
import { element, icon } from "../../common/dom.js";
import {
  aloneWords,
  bubble,
  questionWords,
  resultBubble,
  resultWords,
  sum,
  verdictWords,
} from "../../common/equation.js";
import { frame } from "../../common/frames.js";
import { _, ngettext } from "../../common/i18n.js";
import { isTeen } from "../../common/pairs.js";
import { numberLine, preload, saidAs, spoken } from "../../common/speech.js";
import { hintedCards } from "./hints.js";
import * as rules from "./rules.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {{shown?: HTMLElement, said?: import("../../common/speech.js").Words[]}} Message
 */

/** @param {string} picture @param {import("../../common/speech.js").Line} line @returns {Message} */
function inWords(picture, line) {
  return { said: [line], shown: bubble("words", icon(picture), element("span", "", line.text)) };
}

/** A card's ten frame. Each tap, however quick, fills one more place of the gap and counts it.
 * @param {Game} game @param {string} card */
function counter(game, card) {
  const { total } = game.table;
  const rank = rankOf(card);
  const counted = game.counting?.card === card ? game.counting.count : 0;
  preload(...Array.from({ length: total - rank }, (_value, place) => numberLine(place + 1)));
  const full = rank + counted === total;
  const running = counted && !full ? `${counted}…` : counted || "?";
  const button = element("button", "bubble bubble-count", frame(total, [rank, counted]), sum(rank, running, total));
  Object.assign(button.dataset, { command: "count", card, fastTaps: "" });
  button.title = _("Tap to count the empty places");
  return button;
}

/** A hint names cards by number alone, since a young child does not know the suits.
 * @param {Game} game @param {import("./hints.js").Hint} hint @returns {Message} */
function hintMessage(game, hint) {
  const { total, piles, turned } = game.table;
  const [card, partner] = hintedCards(hint);
  if (!card) {
    const pile = hint.move.slice("turn:".length);
    const turn = spoken("Turn a card");
    return inWords(
      "card-back",
      turned && piles.length > 1 ? saidAs(_("Turn, onto pile %(pile)s", { pile }), turn) : turn,
    );
  }
  const rank = rankOf(card);
  if (rank === total) return inWords("hint", aloneWords(rank));
  if (partner) {
    const take = _("Take the %(card)s with the %(partner)s.", { card: rank, partner: total - rank });
    const said = [saidAs(take, resultWords(rank, total - rank))];
    return { said, shown: bubble("question", frame(total, [rank, total - rank]), sum(rank, total - rank, total)) };
  }
  if (hint.step === 2) {
    const said = [spoken("Count the empty places."), questionWords(rank, total)];
    return { said, shown: counter(game, card) };
  }
  const said = [saidAs(_("The %(card)s has a partner.", { card: rank }), questionWords(rank, total))];
  return { said, shown: bubble("question", sum(rank, "?", total)) };
}

/** @param {Game} game @param {string} tried @param {boolean} right @returns {Message} */
function resultMessage({ table }, tried, right) {
  const ranks = tried.split("+").map(rankOf);
  // Past ten the larger number comes first, so that the smaller is seen to fill its ten.
  const [first, second = 0] = right && isTeen(table.total) ? ranks.sort((a, b) => b - a) : ranks;
  const left = ngettext("%(num)s card left.", "%(num)s cards left.", rules.score(table));
  return {
    shown: resultBubble(first, second, table.total),
    said: [...verdictWords(first, second, table.total), right ? left : _("Try another pair.")],
  };
}

/** @param {Game} game @param {rules.Action | null} action what has just happened @returns {Message} */
export function messageFor(game, action) {
  const { table, selected, hint, counting } = game;
  if (action?.wrong) return resultMessage(game, action.wrong, false);
  if (action?.move && !rules.isTurn(action.move)) return resultMessage(game, action.move, true);
  if (action?.move && table.turned) return { said: [_("Turned the %(card)s.", { card: cardName(table.turned) })] };
  if (action?.undo) return { said: [_("Move taken back.")] };
  if (counting && action?.hint)
    return { shown: counter(game, counting.card), said: [resultWords(rankOf(counting.card), counting.count).text] };
  if (counting) return { shown: counter(game, counting.card), said: [numberLine(counting.count)] };
  if (hint && (action?.hint || !selected || hintedCards(hint).includes(selected))) return hintMessage(game, hint);
  if (selected && game.isBeginner && game.hasFrame(selected))
    return { shown: counter(game, selected), said: [questionWords(rankOf(selected), table.total)] };
  if (selected) return { shown: bubble("question", sum(rankOf(selected), "?", table.total)) };
  const choose = spoken("Choose a pile.");
  if (game.choosingPile) return { said: [game.guided.length ? choose : choose.text] };
  if (game.nudged) return inWords("eye", spoken("Look again!"));
  return {};
}
