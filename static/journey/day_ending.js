/** The happy ending of a day's play: what was earned, and a hint of tomorrow. */

import { announce } from "../common/announce.js";
import { byId, element, icon } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { whenSent } from "../common/outbox.js";
import { ask, leaveFor, openShell } from "../common/shell.js";
import { chime, offerSound } from "../common/sounds.js";
import * as storage from "../common/storage.js";
import { celebrate } from "./celebrating.js";
import { nextPrize, prizesBetween } from "./collection.js";
import { prizeFigure, prizeWords } from "./figures.js";

/** @typedef {import("../common/shell.js").Answer & import("./collection.js").Earned} Answer */

const MOST_SHOWN = 4;

/** @param {Answer} answer */
const mayGoOn = ({ allowance }) => (allowance?.left ?? 1) > 0;

/** @param {import("./collection.js").Prize} prize */
function shown(prize) {
  const node = element("span", "won", prizeFigure(prize));
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", prizeWords(prize));
  return node;
}

/** The day may have ended, or an adult may have allowed more. */
async function playIfAllowed() {
  const answer = await ask();
  if (answer && mayGoOn(answer) && byId("more").hidden) leaveFor("/play");
}

/** @param {Answer} answer */
async function begin(answer) {
  const { collection, yesterday, player, day } = answer;
  storage.write(`ended:${player}`, day);
  const prizes = prizesBetween(yesterday, collection).slice(0, MOST_SHOWN);
  byId("won").replaceChildren(...(prizes.length ? prizes.map(shown) : [element("span", "won", icon("mascot-cheer", "figure"))]));
  byId("tomorrow").replaceChildren(prizeFigure(nextPrize({ ...collection, hasClearedToday: false })));
  byId("more").hidden = !mayGoOn(answer);
  await celebrate(answer);
  chime("cleared");
  announce("", `${_("Done for today!")} ${_("Who will be hiding tomorrow?")}`);
}

offerSound();
whenSent()
  .then(() => openShell(playIfAllowed))
  .then(begin);
