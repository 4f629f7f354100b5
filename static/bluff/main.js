/** A seat at a bluff table: draws the view that the server gives, and sends this seat's choices. */

import { announce } from "../common/announce.js";
import { call } from "../common/api.js";
import { cardName, rankName } from "../common/cards.js";
import { byId, element, pageData } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { poll } from "../common/polling.js";
import { openShell } from "../play/shell.js";
import { chime, offerSound } from "../common/sounds.js";
import { speak, textOf } from "../common/speech.js";
import { questionFor } from "./asking.js";
import { guided } from "./guide.js";
import { drawNews, told, toldAloud } from "./news.js";
import { drawCard, drawMiddle, drawPlayers, pointer } from "./pieces.js";

const EVERY_MS = 500;
/** New choices take the old ones' place, and must not catch the second half of a double tap. */
const SETTLE_MS = 300;
/** Left for longer, a sum would seem to belong to the next card. */
const REVEAL_MS = 6000;

const setup = pageData("setup");
const address = `/api/bluff/${setup.table}`;

/** @type {import("./types.js").View} */
let view;
/** @type {import("./types.js").Draft} */
let draft = {};
let asked = "";
let sending = false;

/** @type {import("./asking.js").Hands} */
const hands = {
  act: (action) => send("actions", { ...action, turn: view.turn }),
  standIn: (seat, away) => send("stand-in", { seat, away }),
  draft(next) {
    draft = next;
    drawQuestion();
  },
};

/** @param {string} path @param {object} body */
async function send(path, body) {
  if (sending) return;
  sending = true;
  const reply = await call(`${address}/${path}`, { body }).catch(() => null);
  sending = false;
  if (reply?.status === 200) receive(reply.body);
  else if (reply?.body.error) byId("fault").textContent = reply.body.error;
  // The next poll that gets through takes the notice away.
  else document.documentElement.dataset.link = "lost";
}

/** @param {import("./types.js").View} next */
function receive(next) {
  // A slow poll can arrive after the reply to a later action.
  if (view && next.count < view.count) return;
  const before = view;
  view = next;
  if (before?.turn !== view.turn) draft = {};
  Object.assign(byId("bluff").dataset, { phase: view.phase, count: view.count });
  byId("bluff").classList.toggle("few", view.players.length <= 4);
  byId("players").replaceChildren(...drawPlayers(view));
  if (before?.turn !== view.turn) byId("middle").replaceChildren(...drawMiddle(view));
  const hasNews = before?.settled !== view.settled && view.settled > 0;
  if (hasNews) showNews();
  drawQuestion(hasNews ? view.outcomes[view.outcomes.length - 1] : undefined);
}

function showNews() {
  byId("news").replaceChildren(...drawNews(view));
  const reveal = byId("news").querySelector(".reveal");
  if (view.phase !== "recital") setTimeout(() => reveal?.classList.add("past"), REVEAL_MS);
}

/** Left alone while it is the same, so that others' choices never move a button under a finger.
 * @param {import("./types.js").Outcome} [news] */
function drawQuestion(news) {
  const {
    prompt,
    aloud = [prompt],
    options = [],
    onCard,
    onlyPlace,
    picture,
    looksBack = false,
  } = guided(questionFor(view, draft, hands), view, draft, hands);
  const key = JSON.stringify([view.turn, prompt, options.length, draft, view.hand, draft.claiming && view.targets]);
  if (key === asked) return;
  asked = key;
  const hadFocus = document.activeElement?.closest(".ask, .own-hand");
  const isOwnTurn = view.seat !== null && view.waiting.includes(view.seat);
  byId("prompt").textContent = textOf(prompt);
  byId("fault").textContent = "";
  byId("options").replaceChildren(...options);
  byId("own-hand").replaceChildren(
    ...view.hand.map((card, place) => drawOwnCard(card, place, (onlyPlace ?? place) === place ? onCard : undefined)),
  );
  if (onlyPlace !== undefined) byId("own-hand").children[onlyPlace].append(pointer());
  if (picture) byId("news").replaceChildren(...picture);
  else if (byId("bluff").classList.contains("looking-back")) byId("news").replaceChildren();
  byId("bluff").classList.toggle("looking-back", looksBack);
  byId("bluff").classList.toggle("naming", Boolean(draft.claiming));
  byId("bluff").classList.toggle("own-turn", isOwnTurn);
  byId("bluff").classList.add("settling");
  setTimeout(() => asked === key && byId("bluff").classList.remove("settling"), SETTLE_MS);
  if (hadFocus) byId("prompt").focus({ preventScroll: true });
  // A screen reader names the cards to remember. Read aloud, the whole table would hear them.
  const seen =
    view.phase === "look" && isOwnTurn ? view.hand.map((card) => (card ? cardName(card) : _("face down"))) : [];
  announce(news ? told(view, news) : "", textOf(prompt), seen.join(", "));
  // The guided opening tells the news in its own words.
  speak(...(news && !picture ? toldAloud(view, news) : []), ...aloud);
  if (view.phase === "over") chime(view.invited ? "right" : "cleared");
  else if (isOwnTurn) chime("pick");
}

/** @param {string | null} card @param {number} place @param {(place: number) => void} [onCard] */
function drawOwnCard(card, place, onCard) {
  const named = draft.ranks?.[place];
  const label = element(
    "span",
    named && !card ? "place named" : "place",
    named && !card ? rankName(named) : String(place + 1),
  );
  // Face up, a card has a number of its own, and a second would confuse.
  label.classList.toggle("visually-hidden", view.house.open_hands);
  const node = element(onCard ? "button" : "span", "held", label, drawCard(view, card));
  if (onCard) node.addEventListener("click", () => onCard(place));
  return node;
}

offerSound();
openShell().then(() => poll(address, EVERY_MS, receive));
