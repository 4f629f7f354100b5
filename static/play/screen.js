/** Draws the whole play page from the game as it stands. */

import { cardName } from "../shared/cards.js";
import { byId } from "../shared/dom.js";
import { _, ngettext } from "../shared/i18n.js";
import { Overlay } from "../shared/overlay.js";
import { Board } from "./board.js";
import { drawEnding } from "./ending.js";
import { showQuestion, showResult } from "./equation.js";
import * as guide from "./guide.js";
import * as rules from "./rules.js";
import { drawSheet } from "./sheet.js";

/** @typedef {import("./game.js").Game} Game */

/** Time to see the last equation before the ending covers it. */
const ENDING_DELAY_MS = 900;
/** The flag takes the stock's place, so it must not catch a child who is still tapping. */
const FINISH_DELAY_MS = 900;

const hand = byId("hand");
const ending = new Overlay(byId("ending"));

export class Screen {
  /** @param {Game} game @param {boolean} guiding */
  constructor(game, guiding) {
    this.game = game;
    this.guiding = guiding;
    this.board = new Board(byId("board"), game.record);
    this.endingTimer = 0;
    byId("board").append(hand);
    byId("equation").replaceChildren();
    ending.close();
    this.draw(null);
    this.board.fit();
  }

  close() {
    clearTimeout(this.endingTimer);
    this.board.close();
  }

  /** @param {import("./rules.js").Action | null} action what has just happened */
  draw(action) {
    const { game, board } = this;
    const { table, over, moves } = game.progress;
    Object.assign(byId("table").dataset, { game: game.record.id, score: rules.score(table), over });
    board.draw({ table, selected: game.selected, choosingPile: game.choosingPile, frozen: over });
    byId("tens").textContent = String(game.tens);
    byId("undo").toggleAttribute("disabled", over || moves.length === 0);
    this.drawSheet();
    this.drawResult(action);
    this.point();
    if (action?.move && rules.isTurn(action.move) && table.stock.length === 0) {
      board.finish.disabled = true;
      setTimeout(() => (board.finish.disabled = false), FINISH_DELAY_MS);
    }
    clearTimeout(this.endingTimer);
    if (!over) return ending.close();
    this.endingTimer = window.setTimeout(() => {
      drawEnding(game);
      ending.open();
    }, ENDING_DELAY_MS);
  }

  drawSheet() {
    const open = Boolean(this.game.sheet?.sheet);
    const sheet = byId("sheet");
    const drawn = `${this.game.record.id} ${open}`;
    if (sheet.dataset.drawn === drawn) return;
    sheet.dataset.drawn = drawn;
    sheet.hidden = !open;
    byId("toggle-sheet").setAttribute("aria-pressed", String(open));
    if (open) drawSheet(sheet, this.game.table.total);
    this.board.fit();
  }

  /** @param {import("./rules.js").Action | null} action */
  drawResult(action) {
    const { table, selected, choosingPile } = this.game;
    const equation = byId("equation");
    const tried = action?.wrong ?? action?.move;
    if (tried && !rules.isTurn(tried)) {
      const cards = tried.split("+");
      showResult(equation, cards, table.total);
      if (action?.wrong) this.board.wiggle(cards);
      const left = ngettext("%(num)s card left.", "%(num)s cards left.", rules.score(table));
      return announce(`${equation.textContent}. ${action?.wrong ? _("Try another pair.") : left}`);
    }
    if (selected) showQuestion(equation, selected, table.total);
    else equation.replaceChildren();
    if (choosingPile) announce(_("Choose a pile."));
    else if (action?.undo) announce(_("Move taken back."));
    else if (tried && table.turned) announce(_("Turned the %(card)s.", { card: cardName(table.turned) }));
  }

  point() {
    this.game.guided = this.guiding ? guide.lesson(this.game) : [];
    guide.point(hand, this.board, this.game.guided);
  }
}

/** @param {string} text */
function announce(text) {
  byId("announcer").textContent = text;
}
