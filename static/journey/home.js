/** The child's home: their journey, one big Play, and the ways to everything else. */

import { announce } from "../common/announce.js";
import { avatar, byId, element, icon, onCommand } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { whenSent } from "../common/outbox.js";
import { Overlay } from "../common/overlay.js";
import { ask, openShell } from "../common/shell.js";
import { offerSound } from "../common/sounds.js";
import { FINDS, PLACES } from "./catalogue.js";
import { celebrate } from "./celebrating.js";
import { nextPrize } from "./collection.js";
import { medal, prizeFigure, scene, smallPyramid } from "./figures.js";
import { drawMap } from "./map.js";
import { drawChest, drawPlace } from "./place.js";

/**
 * @typedef {object} HomeAnswer
 * @property {string} pass
 * @property {{key: string, rows: number, total: number, level: string, name: string, isAhead: boolean}[]} stops
 * @property {{key: string, name: string, avatar: string | null}[]} companions
 *
 * @typedef {import("../common/shell.js").Answer & import("./collection.js").Earned & HomeAnswer} Answer
 */

/** @type {Answer} */
let answer;
const panels = Object.fromEntries(["badges", "together", "place"].map((id) => [id, new Overlay(byId(id))]));

/** @param {string} href @param {string} className @param {(Node | string)[]} content */
const link = (href, className, ...content) => Object.assign(element("a", className, ...content), { href });

/** @param {Answer["stops"][number]} step */
function stop(step) {
  if (step.isAhead) return element("span", "stop stop-ahead", smallPyramid(step));
  const node = link(`/play?step=${step.key}`, step.key === answer.reached.key ? "stop stop-reached" : "stop", smallPyramid(step));
  node.setAttribute("aria-label", step.name);
  return node;
}

/** A badge leads to its pair's lesson. */
function badgeShelves() {
  const totals = new Set(answer.badges.map(({ low, high }) => low + high));
  return [...totals].map((total) => {
    const badges = answer.badges.filter(({ low, high }) => low + high === total);
    const links = badges.map((badge) => link(`/lesson?total=${total}&low=${badge.low}`, "", medal(badge)));
    return element("section", "shelf", element("h3", "", _("Pairs that make %(total)s", { total })), element("div", "medals", ...links));
  });
}

function draw() {
  const { collection, face, stops, companions, allowance } = answer;
  const isDone = (allowance?.left ?? 1) <= 0;
  byId("backdrop").replaceChildren(scene(FINDS[Math.min(collection.finds, FINDS.length - 1)].place));
  byId("name").textContent = face?.name ?? _("My journey");
  byId("peeking").replaceChildren(prizeFigure(nextPrize({ ...collection, hasClearedToday: collection.hasClearedToday && !isDone })));
  byId("stops").replaceChildren(...stops.map(stop));
  byId("stops").scrollLeft = byId("stops").scrollWidth;
  byId("shelves").replaceChildren(...badgeShelves());
  byId("companions").replaceChildren(
    ...companions.map(({ key, name, avatar: animal }) => link(`/play?with=${key}`, "face", animal ? avatar(animal) : icon("grown-up", "avatar"), element("bdi", "", name))),
  );
  document.body.classList.toggle("resting", isDone);
  drawMap(byId("map"), collection, face?.avatar);
}

/** A place has an address of its own, so that Back leaves it. */
function followAddress() {
  const place = PLACES.find(({ id }) => location.hash === `#${id}`);
  if (!place && location.hash !== "#chest") return panels.place.close();
  if (place) drawPlace(byId("place-view"), place, answer);
  else drawChest(byId("place-view"), answer.collection.gems);
  byId("place-title").textContent = place?.name ?? _("My gems");
  panels.place.open();
  announce(place ? `${place.name}. ${_("Tap your finds, or move them about.")}` : _("My gems"));
}

async function comeBack() {
  const latest = await ask();
  if (!latest) return;
  // A find that is being arranged keeps the spots that the page already has.
  answer = Object.assign(answer, latest, { spots: { ...latest.spots, ...answer.spots } });
  draw();
}

/** @param {Answer} first */
async function begin(first) {
  answer = first;
  draw();
  followAddress();
  addEventListener("hashchange", followAddress);
  addEventListener("resize", () => drawMap(byId("map"), answer.collection, answer.face?.avatar));
  onCommand({ open: ({ panel = "" }) => panels[panel].open() });
  if (!location.hash) announce("", document.body.matches(".resting") ? _("Done for today!") : _("Who is hiding? Tap the big button to play."));
  await celebrate(answer);
}

offerSound();
// The game or round that has just ended must count.
whenSent()
  .then(() => openShell(comeBack))
  .then(begin);
