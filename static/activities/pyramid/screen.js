/** Draws the whole play page from the game as it stands. */

import { announce } from "../../common/announce.js";
import { byId, setText } from "../../common/dom.js";
import { verdict } from "../../common/equation.js";
import { clearFlash } from "../../common/flash.js";
import { Overlay } from "../../common/overlay.js";
import { everyPair, isTeen } from "../../common/pairs.js";
import { chime } from "../../common/sounds.js";
import { speak } from "../../common/speech.js";
import { Board } from "./board.js";
import { react, seatFriend } from "./friend_seat.js";
import { drawEnding, endingWords, setScene } from "./ending.js";
import { framesAfter } from "./frames.js";
import { drawGoal, showJoining } from "./goal.js";
import * as guide from "./guide.js";
import { messageFor } from "./message.js";
import * as rules from "./rules.js";
import { drawSheet, keepRoomForSheet } from "./sheet.js";
import { loadHelpFor } from "./showing.js";

/** @typedef {import("./game.js").Game} Game */

/** Time to see the last pair join before the ending covers it. */
const ENDING_DELAY_MS = 1200;
/** Past ten, its dots have to slide as well. */
const TEEN_ENDING_DELAY_MS = 2000;
/** The flag takes the stock's place, so it must not catch a child who is still tapping. */
const FINISH_DELAY_MS = 900;

const hand = byId("hand");
const ending = new Overlay(byId("ending"), setScene);

/** A beginner sees four tools. The rest wait in the menu, or where a class has no menu, the sound stays.
 * @param {boolean} isBeginner */
function arrangeTools(isBeginner) {
  const menuButton = byId("open-menu");
  byId("table").classList.toggle("beginner", isBeginner);
  for (const tool of [byId("toggle-frames"), byId("sound")]) {
    if (isBeginner && !(menuButton.hidden && tool.id === "sound")) byId("spare-tools").append(tool);
    else menuButton.before(tool);
  }
}

export class Screen {
  /**
   * @param {Game} game @param {boolean} guiding
   * @param {() => void} onEnding
   */
  constructor(game, guiding, onEnding) {
    this.onEnding = onEnding;
    this.game = game;
    this.guiding = guiding;
    keepRoomForSheet(byId("table"), game.record.total);
    byId("toggle-frames").hidden = framesAfter(game.record, []).length === everyPair(game.record.total).length;
    arrangeTools(game.isBeginner);
    drawGoal(game.record.total);
    loadHelpFor(game.record.total);
    this.board = new Board(byId("board"), game.record);
    this.endingTimer = 0;
    byId("board").append(hand);
    ending.close();
    this.draw(null);
    this.board.fit();
    seatFriend(this.board);
  }

  close() {
    clearTimeout(this.endingTimer);
    this.game.stopHelping();
    clearFlash();
    this.board.close();
  }

  /** @param {import("./rules.js").Action | null} action what has just happened */
  draw(action) {
    const { game, board } = this;
    const { table, over, moves } = game.progress;
    Object.assign(byId("table").dataset, { game: game.record.id, score: rules.score(table), over });
    board.draw({ table, frames: game.frames, selected: game.selected, choosingPile: game.choosingPile, frozen: over });
    setText(byId("tens"), String(game.tens));
    byId("undo").toggleAttribute("disabled", over || moves.length === 0);
    byId("hint").toggleAttribute("disabled", over);
    byId("hint").classList.toggle("offered", !over && !game.hint && game.mayWantHint);
    byId("toggle-frames").setAttribute("aria-pressed", String(game.frames.length === everyPair(table.total).length));
    this.drawSheet();
    this.point();
    react(game, action);
    if (action?.move && !rules.isTurn(action.move)) showJoining(board, action.move.split("+"));
    // Frames that come back after a mistake must not wipe its correction.
    if (!action?.frames) this.drawMessage(action);
    if (action?.move && rules.isTurn(action.move) && table.stock.length === 0) {
      board.finish.disabled = true;
      setTimeout(() => (board.finish.disabled = false), FINISH_DELAY_MS);
    }
    clearTimeout(this.endingTimer);
    if (!over) return ending.close();
    const delay = isTeen(table.total) ? TEEN_ENDING_DELAY_MS : ENDING_DELAY_MS;
    this.endingTimer = window.setTimeout(() => {
      drawEnding(game);
      this.onEnding();
      if (!ending.isOpen) speak(...endingWords(game));
      ending.open();
      if (rules.score(table) === 0) chime("cleared");
    }, delay);
  }

  drawSheet() {
    const { sheet: shown, record } = this.game;
    const open = Boolean(shown?.sheet);
    const sheet = byId("sheet");
    const drawn = `${record.id} ${open} ${shown?.pairs}`;
    if (sheet.dataset.drawn === drawn) return;
    sheet.dataset.drawn = drawn;
    sheet.hidden = !open;
    byId("toggle-sheet").setAttribute("aria-pressed", String(open));
    if (open) drawSheet(sheet, record.total, shown?.pairs);
  }

  /** @param {import("./rules.js").Action | null} action */
  drawMessage(action) {
    const { game, board } = this;
    const { shown, said = [] } = messageFor(game, action);
    const line = byId("equation");
    const hadFocus = line.contains(document.activeElement);
    line.replaceChildren(shown ?? "");
    if (hadFocus) shown?.focus();
    const guidance = guide.words(game);
    if (said.length || guidance) announce(...said, guidance);
    if (action?.move) chime(rules.isTurn(action.move) ? "turn" : "right");
    else if (action?.wrong) chime(verdict(rules.sumOf(action.wrong.split("+")), game.table.total));
    else if (!action && game.selected) chime("pick");
    if (action?.wrong) board.wiggle(action.wrong.split("+"));
    if (action?.hint && game.nudged && !game.hint && !game.counting) board.wiggle(rules.available(game.table));
  }

  /** The cards have moved to fit the screen. */
  refit() {
    this.point();
    seatFriend(this.board);
  }

  point() {
    const { game } = this;
    game.guided = this.guiding && !game.hint ? guide.toShow(game) : [];
    guide.point(hand, this.board, guide.targets(game));
  }
}
