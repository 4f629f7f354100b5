/** The play page: opens a game, and wires the controls to it. */

import { Clock } from "../shared/clock.js";
import { byId, pageData } from "../shared/dom.js";
import { catchUp, drain } from "../shared/outbox.js";
import { Overlay } from "../shared/overlay.js";
import * as records from "../shared/records.js";
import * as storage from "../shared/storage.js";
import { shuffled } from "./deals.js";
import { Game } from "./game.js";
import { listen } from "./input.js";
import { gameToResume, rememberGame } from "./resume.js";
import { Screen } from "./screen.js";

const setup = pageData("setup");
const clock = new Clock();
const menu = new Overlay(byId("menu"), (open) => clock.hold("menu", open));
const sheetKey = `sheet:${setup.player}`;

/** @type {boolean} */
let sheetOpen = setup.sheetOpen ?? storage.read(sheetKey) ?? false;
/** @type {Screen} */
let screen;

/** @param {import("../shared/records.js").GameRecord} record */
function open(record) {
  const guiding = screen ? screen.guiding && screen.game.tens < 3 : setup.firstGame;
  const game = new Game(record, clock, (action) => screen.draw(action));
  records.save(record);
  rememberGame(setup.player, record.id);
  screen?.close();
  screen = new Screen(game, guiding);
  menu.close();
  clock.lap();
  if (game.sheet) sheetOpen = Boolean(game.sheet.sheet);
  else if (sheetOpen && record.events.length === 0) game.add({ sheet: true }, false);
  drain();
}

/** @param {Partial<import("./rules.js").Deal>} [change] */
function newGame(change) {
  const { record } = screen.game;
  open(records.fresh(shuffled({ ...record, ...change }, record.cards), setup.pass));
}

/** @type {Record<string, (button: HTMLElement) => void>} */
const commands = {
  undo: () => screen.game.undo(),
  menu: () => menu.open(),
  new: () => newGame(),
  piles: (button) => newGame({ piles: Number(button.dataset.piles) }),
  again() {
    const { cards, piles, rows, total, level } = screen.game.record;
    open(records.fresh({ cards, piles, rows, total, level }, setup.pass));
  },
  sheet() {
    sheetOpen = !screen.game.sheet?.sheet;
    storage.write(sheetKey, sheetOpen);
    screen.game.add({ sheet: sheetOpen });
  },
};

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (button?.dataset.command) commands[button.dataset.command](button);
});

open(gameToResume(setup));
listen(byId("board"), () => screen);
byId("board").addEventListener("fitted", () => screen.point());
records.onChange((record) => record.id === screen.game.record.id && screen.game.follow(record));
// The child may have gone on with this game on another device.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) catchUp(screen.game.record).catch(drain);
});
