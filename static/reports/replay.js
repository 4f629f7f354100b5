/** A game replayed on the table, one event at a time. */

import { Board } from "../activities/pyramid/board.js";
import { framesAfter } from "../activities/pyramid/frames.js";
import * as rules from "../activities/pyramid/rules.js";
import { rankOf } from "../common/cards.js";
import { byId, onCommand, pageData } from "../common/dom.js";
import { resultBubble } from "../common/equation.js";
import { _ } from "../common/i18n.js";

/** @type {rules.Deal & {events: rules.GameEvent[]}} */
const game = pageData("setup");
const board = new Board(byId("board"), game);
const slider = /** @type {HTMLInputElement} */ (byId("position"));

/** @param {rules.GameEvent} event @param {rules.Table} table as the event left it */
function describe({ move, wrong, hint, cards, undo, finish, sheet, frames, ms }, table) {
  if (move) return rules.isTurn(move) ? _("Turned a card") : _("Took %(cards)s", { cards: numbers(move).join(" + ") });
  if (wrong) return _("Tried %(cards)s", { cards: numbers(wrong).join(" + ") });
  const isNudge = cards?.length === 0 && rules.takes(table).length > 0;
  if (hint) return ms && !isNudge ? _("Asked for a hint") : _("The game stepped in to help");
  if (frames) return _("The ten frames changed");
  if (undo) return _("Took a move back");
  if (finish) return _("Finished the game");
  return sheet ? _("Cheat sheet open") : _("Cheat sheet closed");
}

/** @param {string} cards */
const numbers = (cards) => cards.split("+").map(rankOf);

function draw() {
  const count = Number(slider.value);
  const event = game.events[count - 1];
  const { table } = rules.replay(game, game.events.slice(0, count));
  board.draw({ table, frames: framesAfter(game, game.events.slice(0, count)), frozen: true });
  byId("board").dataset.score = String(rules.score(table));
  const tried = event?.wrong ?? event?.move;
  const [first, second = 0] = tried && !rules.isTurn(tried) ? numbers(tried) : [];
  byId("equation").replaceChildren(first ? resultBubble(first, second, game.total) : "");
  if (event?.wrong) board.wiggle(event.wrong.split("+"));
  const seconds = (event?.ms / 1000).toLocaleString(document.documentElement.lang, { maximumFractionDigits: 1 });
  const what = event?.ms
    ? _("%(what)s, after %(seconds)s s", { what: describe(event, table), seconds })
    : event && describe(event, table);
  byId("caption").textContent = what
    ? _("%(count)s of %(all)s: %(what)s", { count, all: slider.max, what })
    : _("The cards as dealt");
}

slider.addEventListener("input", draw);
onCommand({
  step({ by }) {
    slider.stepUp(Number(by));
    draw();
  },
});
draw();
