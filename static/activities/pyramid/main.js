/** The play page: opens a game, and wires the controls to it. */

import { noteForReload, notedForReload } from "../../common/address.js";
import { clock } from "../../common/clock.js";
import { afterPaint, byId, onCommand, pause } from "../../common/dom.js";
import { showAnyNewRule } from "../../common/flash.js";
import { offerSound } from "../../common/sounds.js";
import { showBackdrop } from "../../journey/backdrop.js";
import { celebrate, noteWhatIsOld } from "../../journey/celebrating.js";
import { nextPrize } from "../../journey/collection.js";
import { ownerOf } from "../../play/after.js";
import { addressOf, companionKey, mayDeal } from "../../play/next.js";
import { catchUp, drain, whenSent } from "../../play/outbox.js";
import * as records from "../../play/records.js";
import { isOffline, leaveFor, openShell } from "../../play/shell.js";
import { addNotes, current, hearOf, keptState, next, notes } from "../../play/state.js";
import { Behind } from "./behind.js";
import { Deals } from "./deals.js";
import { drawCompanionsPrize, offerNext } from "./ending.js";
import { Game } from "./game.js";
import { giveHint, showLine } from "./hints.js";
import { listen, regainFocus } from "./input.js";
import { Menu } from "./menu.js";
import { copiedEvents, lookForRewind, rewindOf } from "./rewind.js";
import { Screen } from "./screen.js";
import { openingSheet } from "./sheet.js";
import { helpIfStill } from "./stepping_in.js";
import { showTurn } from "./turns.js";

/** @typedef {import("./rules.js").Deal} Deal */

/** Time to enjoy the ending before other good news covers it. */
const BEFORE_NEWS_MS = 2800;
const LOOK_IN_MS = 1000;
const CLASS_SPREAD_MS = 10000;

const asked = new URLSearchParams(location.search);
/** @type {import("../../play/next.js").Wish} */
const wish = { day: asked.has("today"), step: asked.get("step"), companion: asked.get("with") };
const deals = new Deals(wish);

/** @type {Screen} */
let screen;
/** @type {Menu} */
let menu;
/** @type {Behind | undefined} */
let behind;
/** What the ending's main button has promised. @type {import("../../play/next.js").Next} */
let offered;
let sheetOpen = false;
let starting = false;

/** With no network, a brother's or sister's own state knows of their latest games. */
function companion() {
  const found = current().companions.find(({ key }) => key === companionKey(current(), wish));
  const own = found && isOffline() && keptState(found.key);
  return own ? { ...found, collection: own.collection } : found;
}

const sender = () => ({ pass: companion()?.pass ?? current().pass, owner: ownerOf(current()) });

/** A deal in hand may be older than the latest word on the frames. @param {Deal} deal */
const fresh = (deal) => ({
  ...records.fresh({ ...deal, frames: current().fading[deal.total].frames }, sender()),
  companion: companionKey(current(), wish),
});

/** A waiting game is the device's own record of it, or else the server's. @param {import("../../play/types.js").StoredGame | records.GameRecord} game */
const resumed = (game) => ({
  ...("acknowledged" in game
    ? (records.load(game.id) ?? game)
    : records.merge({ ...game, code: game.code ?? undefined }, sender())),
  owner: ownerOf(current()),
});

/** A limit takes the buttons for a new game away. */
const offerNewGames = () => byId("table").classList.toggle("no-new-game", !mayDeal(current(), wish));

/** @param {records.GameRecord} record */
function open(record) {
  // Moves that were copied from an earlier game are no part of this sitting.
  const isNew = record.events.every(({ guided, ms }) => guided && !ms);
  const state = current();
  const other = companion();
  const isLearningToPlay = screen ? screen.guiding && screen.game.tens < state.rules.tensToLearn : state.isFirstGame;
  // A child who goes back to five has just been shown ten, so the hand shows the new rule too.
  const isNewToFive = record.step === "five" && !state.badges.some(({ low, high, level }) => low + high === 5 && level);
  const guiding = isLearningToPlay || isNewToFive;
  /** Settles once the server has had its say on the finished game. @type {Promise<unknown> | null} */
  let judged = null;
  /** @param {import("./rules.js").Action | null} action */
  const onChange = (action) => {
    if (game !== screen.game) return;
    screen.draw(action);
    showTurn(state.face, other?.face ?? null, game);
    if (!state.session) lookForRewind(game);
    if (game.progress.over) judged = judged ?? afterGame(game);
    else if (action) afterPaint(() => game === screen.game && hearOf(game.record));
    if (action?.move && game.progress.moves.length === 1) fillHandSoon();
  };
  const game = new Game(record, onChange, state.isGuarded && !wish.step && record.level === "sure");
  game.prize = nextPrize(state.collection);
  records.save(record);
  hearOf(record);
  noteForReload({ game: record.id });
  screen?.close();
  showBackdrop(state.collection);
  screen = new Screen(game, guiding, () => showEnding(game, other, judged));
  behind = new Behind(screen.board, game.prize);
  showTurn(state.face, other?.face ?? null, game);
  menu.close();
  offerNewGames();
  deals.showCount();
  clock.lap();
  const opening = isNew && openingSheet(state.fading[record.total], state.sheetPinned, sheetOpen);
  if (opening) game.add(opening, false);
  if (!state.session) lookForRewind(game);
  drain();
  introduce(game, isNew);
}

/** A class starts all at once, so its pages fill their hands a little later. */
function fillHandSoon() {
  setTimeout(() => deals.fill(), current().session ? Math.random() * CLASS_SPREAD_MS : 0);
}

/** A child who went straight on from the last ending has not heard their news yet.
 * @param {Game} game @param {boolean} isNew */
async function introduce(game, isNew) {
  if (isNew) await celebrate();
  if (game === screen.game) showAnyNewRule(game.record.total);
}

/** @param {Game} game one that has just ended */
async function afterGame(game) {
  hearOf(game.record);
  await whenSent();
  // A class is spared this request. Its news comes with the next game.
  if (!starting && !current().session) await deals.refresh({ stay: true });
}

/** @param {Game} game @param {ReturnType<typeof companion>} other as they were before it
 * @param {Promise<unknown> | null} judged */
async function showEnding(game, other, judged) {
  drawCompanionsPrize(game, other);
  offerWhatComes();
  await Promise.all([judged, pause(BEFORE_NEWS_MS)]);
  if (game === screen.game && !starting) celebrate();
}

function offerWhatComes() {
  offered = next(wish);
  offerNext(offered.kind, Boolean(current().session));
  offerNewGames();
}

/** Start a game, once however often the child taps. It takes the place of an unfinished one on the table.
 * @param {() => Deal} choose run once the server has answered
 * @param {{rewind?: import("./rewind.js").Rewind, isOnward?: boolean}} [options] where to take the game up, and
 * whether the child asked only for whatever comes next */
async function play(choose, { rewind, isOnward } = {}) {
  if (starting) return;
  starting = true;
  await whenSent();
  await deals.askForNext({ isReplay: choose === sameDeal });
  const { record, progress } = screen.game;
  // The server's answer may have brought a lesson, which the ending did not know of.
  const due = isOnward ? next(wish) : null;
  if (due?.kind === "lesson") await leaveFor(addressOf(current(), due));
  starting = false;
  open({
    ...fresh(choose()),
    events: rewind ? copiedEvents(rewind) : [],
    replaces: progress.over ? undefined : record.id,
  });
  if (rewind) showLine(screen.game, rewind.line);
  // An adult has changed the language. The reload comes back to this same game.
  if (current().language !== document.documentElement.lang && !isOffline()) location.reload();
  regainFocus(byId("board"));
}

const nextDeal = () => deals.next();

function sameDeal() {
  const { cards, piles, rows, total, level } = screen.game.record;
  return { cards, piles, rows, total, level };
}

/** The child may have gone on with this game on another device, an adult changed the settings, or a night passed. */
async function comeBack() {
  // The page may still be waiting for its first deal, or be on its way elsewhere.
  if (!screen) return;
  const { game } = screen;
  await catchUp(game.record).catch(drain);
  await whenSent();
  if (starting) return;
  const isAnswered = await deals.refresh({ stay: !game.isUntouched });
  if (game !== screen.game) return;
  const isStillWanted = current().games.some(({ id }) => id === game.record.id);
  if (isAnswered && game.isUntouched && !isStillWanted) leaveFor(location.pathname + location.search);
  else if (game.progress.over) offerWhatComes();
  else offerNewGames();
}

async function begin() {
  const firstWish = { ...wish, game: notedForReload()?.game };
  if (next(firstWish).kind === "deal" && deals.isEmptyHanded) await deals.askForNext();
  const state = current();
  noteWhatIsOld();
  sheetOpen = state.sheetOpen ?? notes().sheetOpen ?? false;
  menu = new Menu(deals, play, () => screen.game.record);
  const due = next(firstWish);
  if (due.kind !== "game" && due.kind !== "deal") return leaveFor(addressOf(state, due));
  open(due.kind === "game" ? resumed(due.game) : fresh(deals.next()));
  onCommand({
    undo: () => screen.game.undo(),
    hint: () => giveHint(screen.game),
    new: () => play(nextDeal),
    onward: () => (offered.kind === "game" ? open(resumed(offered.game)) : play(nextDeal, { isOnward: true })),
    again: () => play(sameDeal),
    rewind() {
      const rewind = rewindOf(screen.game);
      if (rewind) play(sameDeal, { rewind });
    },
    count: ({ card = "" }) => screen.game.count(card),
    frames: () => screen.game.toggleFrames(),
    unfold: () => screen.game.add({ sheet: true }),
    sheet() {
      sheetOpen = !screen.game.sheet?.sheet;
      addNotes({ sheetOpen });
      screen.game.add({ sheet: sheetOpen });
    },
  });
  listen(byId("board"), () => screen);
  setInterval(() => screen.guiding && helpIfStill(screen.game), LOOK_IN_MS);
  byId("board").addEventListener("fitted", () => {
    screen.refit();
    behind?.draw();
  });
  records.onChange((record) => record.id === screen.game.record.id && screen.game.follow(record));
  addEventListener("online", () => screen.game.isUntouched || deals.fill());
}

offerSound();
openShell(comeBack).then(begin);
