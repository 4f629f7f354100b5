/** The play page: opens a game, and wires the controls to it. */

import { clock } from "../../common/clock.js";
import { byId, onCommand, pause } from "../../common/dom.js";
import { showAnyNewRule } from "../../common/flash.js";
import { catchUp, drain, whenSent } from "../../common/outbox.js";
import * as records from "../../common/records.js";
import { leaveFor, openShell } from "../../common/shell.js";
import { offerSound } from "../../common/sounds.js";
import * as storage from "../../common/storage.js";
import { celebrate, noteWhatIsOld } from "../../journey/celebrating.js";
import { Behind } from "./behind.js";
import { Game } from "./game.js";
import { giveHint, showLine } from "./hints.js";
import { listen, regainFocus } from "./input.js";
import { keepStart, keepUnfinished } from "./kept.js";
import { Menu } from "./menu.js";
import { Next } from "./next.js";
import { gameToResume, rememberGame } from "./resume.js";
import { copiedEvents, lookForRewind, rewindOf } from "./rewind.js";
import { Screen } from "./screen.js";
import { openingSheet } from "./sheet.js";
import { showTurn } from "./turns.js";

const CARD_GAME = { rows: 6, total: 10 };
const TENS_UNDER_GUIDANCE = 3;
/** Time to enjoy the ending before other good news covers it. */
const BEFORE_NEWS_MS = 2800;

/** @type {Next} */
let next;
/** @type {Screen} */
let screen;
/** @type {Menu} */
let menu;
/** @type {Behind | undefined} */
let behind;
let sheetOpen = false;
let starting = false;

/** @param {records.GameRecord} record @param {boolean} [isNew] */
function open(record, isNew = record.events.length === 0) {
  const { answer } = next;
  const guiding = screen ? screen.guiding && screen.game.tens < TENS_UNDER_GUIDANCE : answer.firstGame;
  let hasEnded = false;
  /** @param {import("./rules.js").Action | null} action */
  const onChange = (action) => {
    if (game !== screen.game) return;
    screen.draw(action);
    behind?.draw();
    showTurn(answer.face, answer.companion, game);
    if (game.progress.over && !hasEnded) next.noteEnd(game);
    hasEnded = game.progress.over;
    if (!next.answer.session) lookForRewind(game);
  };
  const game = new Game(record, onChange, answer.guarded && record.level === "sure");
  game.prize = next.prize;
  const fading = answer.fading[record.total];
  records.save(record);
  rememberGame(answer, record.id);
  keepStart(answer.player, record);
  screen?.close();
  screen = new Screen(game, guiding, () => afterGame(game));
  behind = new Behind(screen.board, game.prize);
  showTurn(answer.face, answer.companion, game);
  if ((hasEnded = game.progress.over)) next.noteEnd(game);
  menu.close();
  clock.lap();
  const opening = isNew && openingSheet(fading, answer.sheetPinned, sheetOpen);
  if (opening) game.add(opening, false);
  if (!answer.session) lookForRewind(game);
  drain();
  introduce(game, isNew);
}

/** A child who went straight on from the last ending has not heard their news yet.
 * @param {Game} game @param {boolean} isNew */
async function introduce(game, isNew) {
  if (isNew) await celebrate(next.answer);
  if (game === screen.game) showAnyNewRule(next.answer.player, game.record.total);
}

/** A deal in hand may be older than the latest word on the frames.
 * @param {import("./rules.js").Deal} deal */
function fresh(deal) {
  const { fading, pass } = next.answer;
  return records.fresh({ ...deal, frames: fading[deal.total].frames }, pass);
}

/** @param {Game} game */
async function afterGame(game) {
  const enjoyed = pause(BEFORE_NEWS_MS);
  const showWhetherDone = () => byId("ending").classList.toggle("done", next.isUsedUp);
  showWhetherDone();
  await whenSent();
  // A class is spared this request. Its news comes with the next game, unless there will be none.
  if (starting || (next.answer.session && !next.isUsedUp)) return;
  await next.refresh();
  showWhetherDone();
  await enjoyed;
  if (game === screen.game && !starting) celebrate(next.answer);
}

/** @param {import("./deals.js").Shape} shape */
const nextDeal = (shape) => next.deals.next(shape, next.picked.piles);

/** Start a game if the player may, once however often they tap.
 * @param {() => import("./rules.js").Deal} choose run once the server has answered
 * @param {import("./rewind.js").Rewind} [rewind] where to take the game up */
async function play(choose, rewind) {
  if (starting) return;
  starting = true;
  const allowed = await next.mayStart();
  starting = false;
  if (!allowed) return menu.close();
  open({ ...fresh(choose()), events: rewind ? copiedEvents(rewind) : [] }, true);
  if (rewind) showLine(screen.game, rewind.line);
  regainFocus(byId("board"));
  if (next.deals.missing > 1) next.fillHand();
}

/** The child may have gone on with this game on another device, or an adult changed the settings. */
async function comeBack() {
  const { game } = screen;
  await catchUp(game.record).catch(drain);
  await whenSent();
  if (starting || !(await next.refresh()) || game !== screen.game) return;
  const isStillWanted = next.answer.game?.id === game.record.id && !next.answer.go;
  if (game.isUntouched && records.isSent(game.record.id) && !isStillWanted) leaveFor(location.pathname + location.search);
  else byId("ending").classList.toggle("done", next.isUsedUp);
}

/** @param {import("./next.js").Answer} answer */
function begin(answer) {
  const sheetKey = `sheet:${answer.player}`;
  next = new Next(answer);
  noteWhatIsOld(answer);
  sheetOpen = answer.sheetOpen ?? storage.read(sheetKey) ?? false;
  menu = new Menu(next, play, nextDeal, () => screen.game.record);
  // A pack holds the path's deals alone. The plain card game can be shuffled here.
  const isShuffledHere = answer.isKept && location.search === "?step=shuffled";
  if (isShuffledHere) next.deals.throwIn();
  const resumed = isShuffledHere ? null : gameToResume(answer);
  if (!resumed && next.isUsedUp) return leaveFor("/done");
  open(resumed ?? fresh(nextDeal(isShuffledHere ? CARD_GAME : answer.deals[0])));
  onCommand({
    undo: () => screen.game.undo(),
    hint: () => giveHint(screen.game),
    rewind() {
      const { cards, piles, rows, total, level } = screen.game.record;
      const rewind = rewindOf(screen.game);
      if (rewind) play(() => ({ cards, piles, rows, total, level }), rewind);
    },
    count: ({ card = "" }) => screen.game.count(card),
    frames: () => screen.game.toggleFrames(),
    unfold: () => screen.game.add({ sheet: true }),
    sheet() {
      sheetOpen = !screen.game.sheet?.sheet;
      storage.write(sheetKey, sheetOpen);
      screen.game.add({ sheet: sheetOpen });
    },
  });
  listen(byId("board"), () => screen);
  byId("board").addEventListener("fitted", () => {
    screen.point();
    behind?.draw();
  });
  records.onChange((record) => record.id === screen.game.record.id && screen.game.follow(record));
  addEventListener("online", () => next.fillHand());
  document.addEventListener("visibilitychange", () => document.hidden && keepUnfinished(answer.player, screen.game));
}

offerSound();
openShell(comeBack).then(begin);
