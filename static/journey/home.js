/** The child's home: their journey, one big Play, and the ways to everything else. */

import { rooted } from "../common/address.js";
import { announce } from "../common/announce.js";
import { avatar, byId, element, onCommand, pause } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { whenSent } from "../play/outbox.js";
import { Overlay } from "../common/overlay.js";
import { ask, openShell } from "../play/shell.js";
import { offerSound } from "../common/sounds.js";
import { speak, spoken } from "../common/speech.js";
import { mayDeal } from "../play/next.js";
import { addNotes, current, next, notes } from "../play/state.js";
import { showBackdrop } from "./backdrop.js";
import { PLACES } from "./catalogue.js";
import { celebrate } from "./celebrating.js";
import { nextPrize } from "./collection.js";
import { medal, prizeFigure, smallPyramid } from "./figures.js";
import { friend } from "./friend.js";
import { drawMap } from "./map.js";
import { drawChest, drawPlace } from "./place.js";

const BLUFF_ROWS = 6;
/** The friend waves for this long before it points the way. */
const GREETING_MS = 2400;

const panels = Object.fromEntries(["more", "badges", "together", "place"].map((id) => [id, new Overlay(byId(id))]));

/** @param {string} href @param {string} className @param {(Node | string)[]} content */
const link = (href, className, ...content) =>
  Object.assign(element("a", className, ...content), { href: rooted(href) });

/** @param {import("../play/types.js").Stop} step */
function stop(step) {
  const { reached } = current();
  if (step.number > reached.number) return element("span", "stop stop-ahead", smallPyramid(step));
  const node = link(
    `/play?step=${step.key}`,
    step.key === reached.key ? "stop stop-reached" : "stop",
    smallPyramid(step),
  );
  node.setAttribute("aria-label", step.name);
  return node;
}

/** With more shelves than this, one is shown at a time. */
const MOST_SHELVES = 2;
/** The total whose shelf the child has picked. @type {number | undefined} */
let shelfPicked;

/** A badge leads to its pair's lesson. */
function drawShelves() {
  const { badges: all, reached, byHeart } = current();
  const totals = [...new Set(all.map(({ low, high }) => low + high))];
  const isLong = totals.length > MOST_SHELVES;
  const shown = [shelfPicked, reached.total].find((total) => total && totals.includes(total)) ?? totals[0];
  const shelves = totals.map((total) => {
    const badges = all.filter(({ low, high }) => low + high === total);
    const links = badges.map((badge) => link(`/lesson?total=${total}&low=${badge.low}`, "", medal(badge)));
    const heading = element("h3", "", _("Pairs that make %(total)s", { total }));
    const shelf = element("section", "shelf", heading, element("div", "medals", ...links));
    shelf.hidden = isLong && total !== shown;
    return shelf;
  });
  const keys = [...totals]
    .sort((a, b) => a - b)
    .map((total) => {
      const key = element("button", byHeart.includes(total) ? "button" : "button button-plain", String(total));
      Object.assign(key.dataset, { command: "shelf", total });
      key.setAttribute("aria-pressed", String(total === shown));
      return key;
    });
  byId("shelves").replaceChildren(isLong ? element("div", "shelf-keys", ...keys) : "", ...shelves);
}

/** @param {DOMStringMap} data */
function pickShelf({ total }) {
  shelfPicked = Number(total);
  drawShelves();
  /** @type {HTMLElement | null} */ (byId("shelves").querySelector("[aria-pressed=true]"))?.focus();
}

function draw() {
  const { collection, face, stops } = current();
  const companions = current().companions.filter(({ key }) => next({ companion: key }).kind !== "home");
  const isDone = next({ day: true }).kind === "done";
  showBackdrop(collection);
  byId("name").textContent = face?.name ?? _("My journey");
  byId("peeking").replaceChildren(
    prizeFigure(nextPrize({ ...collection, hasClearedToday: collection.hasClearedToday && !isDone })),
  );
  byId("stops").replaceChildren(...stops.map(stop));
  drawShelves();
  byId("companions").replaceChildren(
    ...companions.map(({ key, face: { name, avatar: animal } }) =>
      link(`/play?with=${key}`, "face", avatar(animal, "grown-up"), element("bdi", "", name)),
    ),
  );
  document.body.classList.toggle("resting", !mayDeal(current(), {}));
  // A game that was begun may be finished even when the day's amount is used up.
  byId("play").hidden = isDone;
  byId("asleep").hidden = !isDone;
  drawJourney();
}

/** Bluff appears once a child has reached six rows, and stays if their pyramids shrink again. */
function drawJourney() {
  const { collection, face, stops, reached } = current();
  if (stops.some(({ rows, number }) => rows >= BLUFF_ROWS && number <= reached.number)) addNotes({ hasBluff: true });
  drawMap(byId("map"), collection, face?.avatar, Boolean(notes().hasBluff));
}

/** @param {string} id */
function openPanel(id) {
  panels.more.close();
  panels[id].open();
}

/** The friend goes with the child into a place, and back to the big button. @param {boolean} isVisiting */
function leadFriend(isVisiting) {
  if (isVisiting) byId("place").append(byId("friend"));
  else byId("start").before(byId("friend"));
  friend("greet");
}

/** A place has an address of its own, so that Back leaves it. */
function followAddress() {
  const place = PLACES.find(({ id }) => location.hash === `#${id}`);
  const isVisiting = Boolean(place) || location.hash === "#chest";
  leadFriend(isVisiting);
  if (!isVisiting) return panels.place.close();
  if (place) drawPlace(byId("place-view"), place);
  else drawChest(byId("place-view"), current().collection.gems);
  byId("place-title").textContent = place?.name ?? _("My gems");
  panels.place.open();
  if (place) announce(`${place.name}.`, spoken("Tap your finds, or move them about."));
  else announce(spoken("My gems"));
}

/** Even with no answer, a night may have moved the kept state on. */
async function comeBack() {
  await whenSent();
  await ask();
  draw();
}

async function begin() {
  draw();
  followAddress();
  addEventListener("hashchange", followAddress);
  addEventListener("resize", drawJourney);
  if (!location.hash)
    speak(byId("play").hidden ? spoken("Done for today!") : spoken("Who is hiding? Tap the big button to play."));
  await Promise.all([celebrate(), pause(GREETING_MS)]);
  if (!location.hash) friend(byId("play").hidden ? "wait" : "point");
}

offerSound();
// A tap may come before the state does. Its panel opens at once, and is filled in when that arrives.
onCommand({ open: ({ panel = "" }) => openPanel(panel), shelf: pickShelf });
// The game or round that has just ended must count.
whenSent()
  .then(() => openShell(comeBack))
  .then(begin);
