/** The play page: opens a game, and wires the controls to it. */

import { clock } from "../../common/clock.js";
import { byId, onCommand, pageData } from "../../common/dom.js";
import { catchUp, drain } from "../../common/outbox.js";
import * as records from "../../common/records.js";
import { offerSound } from "../../common/sounds.js";
import * as storage from "../../common/storage.js";
import { Allowance } from "./allowance.js";
import { Deals } from "./deals.js";
import { Game } from "./game.js";
import { giveHint } from "./hints.js";
import { listen } from "./input.js";
import { Menu } from "./menu.js";
import { gameToResume, rememberGame } from "./resume.js";
import { Screen } from "./screen.js";
import { openingSheet } from "./sheet.js";

const TENS_UNDER_GUIDANCE = 3;
const CLASS_SPREAD_MS = 10000;

const setup = pageData("setup");
const first = gameToResume(setup);
const deals = new Deals(first.piles, setup);
const allowance = new Allowance(setup.allowance);
const sheetKey = `sheet:${setup.player}`;

/** @type {boolean} */
let sheetOpen = setup.sheetOpen ?? storage.read(sheetKey) ?? false;
/** @type {Screen} */
let screen;
/** The last finished game that the deals in hand take account of. */
let dealtAfter = "";

/** @param {records.GameRecord} record */
function open(record) {
  const guiding = screen ? screen.guiding && screen.game.tens < TENS_UNDER_GUIDANCE : setup.firstGame;
  const game = new Game(record, (action) => game === screen.game && screen.draw(action));
  const fading = deals.fading[record.total];
  records.save(record);
  rememberGame(setup, record.id);
  screen?.close();
  screen = new Screen(game, guiding, fading, () => byId("ending").classList.toggle("done", allowance.endsWith(record.id)));
  menu.close();
  clock.lap();
  const opening = record.events.length === 0 && openingSheet(fading, setup.sheetPinned, sheetOpen);
  if (opening) game.add(opening, false);
  drain();
}

/** @param {import("./rules.js").Deal} deal */
const play = (deal) => open(records.fresh(deal, setup.pass));
const menu = new Menu(deals, play, () => screen.game.record);

onCommand({
  undo: () => screen.game.undo(),
  hint: () => giveHint(screen.game),
  count: ({ card = "" }) => screen.game.count(card),
  unfold: () => screen.game.add({ sheet: true }),
  sheet() {
    sheetOpen = !screen.game.sheet?.sheet;
    storage.write(sheetKey, sheetOpen);
    screen.game.add({ sheet: sheetOpen });
  },
});

offerSound();
open(first);
if (deals.inHand.length === 0) setTimeout(() => deals.refresh(), setup.session ? Math.random() * CLASS_SPREAD_MS : 0);
listen(byId("board"), () => screen);
byId("board").addEventListener("fitted", () => screen.point());
records.onChange((record) => record.id === screen.game.record.id && screen.game.follow(record));
addEventListener("drained", () => {
  const { record, progress } = screen.game;
  if (!progress.over || dealtAfter === record.id) return;
  dealtAfter = record.id;
  deals.refresh();
});
// The child may have gone on with this game on another device.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) catchUp(screen.game.record).catch(drain);
});
