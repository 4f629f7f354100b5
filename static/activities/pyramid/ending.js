/** The end of a game: the cards left, which are its score, and what went well. */

import { avatar, byId, element, svg } from "../../common/dom.js";
import { _, ngettext } from "../../common/i18n.js";
import { spoken } from "../../common/speech.js";
import { drawRewind, rewindWords } from "./rewind.js";
import { nextPrize } from "../../journey/collection.js";
import { prizeFigure, prizeWords, smallPyramid } from "../../journey/figures.js";
import * as rules from "./rules.js";

const CONFETTI = 36;

/** @param {import("./game.js").Game} game @returns {[string, string]} a headline, and a line under it */
function warmWords({ table, tens, record, prize }) {
  const left = rules.score(table);
  const taken = table.pyramid.length - left;
  const { total } = table;
  const made =
    total === 10
      ? ngettext("You made %(num)s ten!", "You made %(num)s tens!", tens)
      : ngettext(
          "You earned %(num)s star for making %(total)s!",
          "You earned %(num)s stars for making %(total)s!",
          tens,
          { total },
        );
  if (left === 0) return [_("You cleared the pyramid!"), prize ? prizeWords(prize) : made];
  if (tens === 0) return [_("Thanks for playing!"), _("New cards are ready for you.")];
  if (left === record.par) return [made, _("Nobody could have done better with these cards.")];
  if (left <= 3) return [made, _("You nearly cleared the pyramid!")];
  const noSlips = !record.events.some((event) => event.wrong);
  if (noSlips && record.events.some(({ move }) => move?.includes("+"))) {
    return [made, _("Every pair you tried was right.")];
  }
  if (taken === 0) return [made, _("New cards are ready for you.")];
  return [made, ngettext("You took %(num)s card off the pyramid.", "You took %(num)s cards off the pyramid.", taken)];
}

/** What the voice says of the ending. Its counts are left to the picture. @param {import("./game.js").Game} game */
export function endingWords(game) {
  if (rules.score(game.table) === 0) return [spoken("You cleared the pyramid!")];
  return [
    game.tens ? spoken("Well done!") : spoken("Thanks for playing!"),
    rewindWords(game) || spoken("New cards are ready for you."),
  ];
}

/** The pyramid as it was left, so that a child who cannot read sees what the number counts.
 * @param {(string | null)[]} pyramid */
function cardsLeftPicture(pyramid) {
  const rows = rules.rowOf(pyramid.length - 1) + 1;
  const slots = pyramid.map((card, slot) => {
    const row = rules.rowOf(slot);
    const x = 1 + 5 * (rows - 1 - row) + 10 * (slot - rules.pyramidSize(row));
    return svg("rect", { class: card ? "left" : "taken", x, y: 1 + 12 * row, width: 8, height: 10, rx: 1.5 });
  });
  return svg("svg", { viewBox: `0 0 ${10 * rows} ${12 * rows}`, "aria-hidden": "true" }, ...slots);
}

/** One that was not won is still hiding, behind the next pyramid.
 * @param {import("../../journey/collection.js").Prize} prize @param {boolean} isWon */
function prizePicture(prize, isWon) {
  const drawn = prizeFigure(prize);
  drawn.classList.toggle("unseen", !isWon);
  const cover = isWon ? "" : smallPyramid({ rows: 4, total: 10, level: "sure" });
  return element("span", isWon ? "prize prize-won" : "prize prize-waiting", drawn, cover);
}

/** @param {import("./game.js").Game} game */
export function drawEnding(game) {
  const left = rules.score(game.table);
  const cleared = left === 0;
  // The number is drawn apart from its words, wherever a language puts it.
  const words = ngettext("%(num)s card left", "%(num)s cards left", left).split(/(\d+)/);
  const count = words.map((part) => (part === String(left) ? element("strong", "", part) : part));
  byId("ending-score").replaceChildren(cardsLeftPicture(game.table.pyramid), element("p", "", ...count));
  [byId("ending-title").textContent, byId("ending-words").textContent] = warmWords(game);
  byId("ending-prize").replaceChildren(game.prize ? prizePicture(game.prize, cleared) : "");
  byId("ending").classList.toggle("won-game", cleared);
  drawRewind(game);
  byId("confetti").replaceChildren(...Array.from({ length: cleared ? CONFETTI : 0 }, scrap));
}

/** The ending takes the table's place in the scene, and the friend steps into it. @param {boolean} isOpen */
export function setScene(isOpen) {
  byId("table").classList.toggle("ended", isOpen);
  if (isOpen) byId("outcome").prepend(byId("friend"));
  else byId("board").before(byId("friend"));
}

/** A clear earns for both children. @param {import("./game.js").Game} game
 * @param {import("../../play/types.js").Companion | undefined} companion as they were before the game */
export function drawCompanionsPrize(game, companion) {
  const { collection, face } = companion ?? {};
  const isWon = collection && face?.avatar && rules.score(game.table) === 0;
  byId("companions-prize").hidden = !isWon;
  if (!isWon) return;
  const prize = nextPrize(collection);
  byId("companions-prize").replaceChildren(prizePicture(prize, true), avatar(face.avatar));
  byId("companions-prize").setAttribute("aria-label", `${face.name}: ${prizeWords(prize)}`);
}

/** Show the one main button that says what comes next.
 * @param {import("../../play/next.js").Next["kind"]} kind @param {boolean} isInSession */
export function offerNext(kind, isInSession) {
  byId("ending").classList.toggle("done", kind === "done");
  byId("next-in-class").hidden = !isInSession;
  for (const offer of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-next]"))) {
    offer.hidden = !offer.dataset.next?.split(" ").includes(kind);
  }
}

function scrap() {
  const node = element("span", "");
  node.style.left = `${Math.random() * 96}%`;
  node.style.animationDelay = `${Math.random() * 1.6}s`;
  return node;
}
