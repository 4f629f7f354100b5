/** The happy ending of a day's play: what was earned, and a hint of tomorrow. */

import { byId, element } from "../common/dom.js";
import { whenSent } from "../play/outbox.js";
import { ask, openShell } from "../play/shell.js";
import { chime, offerSound } from "../common/sounds.js";
import { speak, spoken } from "../common/speech.js";
import { addNotes, next } from "../play/state.js";
import { showBackdrop } from "./backdrop.js";
import { celebrate } from "./celebrating.js";
import { nextPrize, prizeAfter } from "./collection.js";
import { prizeFigure, prizeWords } from "./figures.js";
import { friend } from "./friend.js";

const MOST_SHOWN = 4;

const mayGoOn = () => next({ day: true }).kind !== "done";

/** @param {import("./collection.js").Counts} before @param {import("./collection.js").Counts} after */
function prizesBetween(before, after) {
  return /** @type {const} */ (["finds", "extras", "gems"]).flatMap((count) =>
    Array.from({ length: after[count] - before[count] }, (_value, i) => prizeAfter(count, before[count] + i)),
  );
}

/** @param {import("./collection.js").Prize} prize */
function shown(prize) {
  const node = element("span", "won", prizeFigure(prize));
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", prizeWords(prize));
  return node;
}

/** The day may have ended, or an adult may have allowed more. */
async function offerMoreIfAllowed() {
  await ask();
  byId("more").hidden = !mayGoOn();
}

/** @param {import("../play/types.js").State} state */
async function begin({ collection, yesterday, day }) {
  addNotes({ endedOn: day });
  const prizes = prizesBetween(yesterday, collection).slice(0, MOST_SHOWN);
  showBackdrop(collection);
  friend("glad");
  byId("won").replaceChildren(...prizes.map(shown));
  byId("tomorrow").replaceChildren(prizeFigure(nextPrize({ ...collection, hasClearedToday: false })));
  byId("more").hidden = !mayGoOn();
  await celebrate();
  chime("cleared");
  speak(spoken("Done for today!"), spoken("Who will be hiding tomorrow?"));
}

offerSound();
whenSent()
  .then(() => openShell(offerMoreIfAllowed))
  .then(begin);
