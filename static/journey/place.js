/** One place, where the child's finds live. They can be dragged about, and each moves when tapped. */

import { announce } from "../common/announce.js";
import { element } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { post } from "../play/outbox.js";
import { chime } from "../common/sounds.js";
import * as storage from "../common/storage.js";
import { ownerOf } from "../play/after.js";
import { addNotes, current, hearOf, notes } from "../play/state.js";
import { FINDS, FINDS_A_PLACE, PLACES } from "./catalogue.js";
import { EXTRAS_A_FIND, foundBy } from "./collection.js";
import { scene } from "./backdrop.js";
import { figure, gem, shared } from "./figures.js";
import { friend } from "./friend.js";
import { motionOf } from "./motions.js";

/** Where each find of a place stands until it is moved, in per cent across and down. */
const FIRST_SPOTS = [
  [50, 64],
  [6, 96],
  [94, 98],
  [50, 100],
  [20, 34],
  [96, 62],
  [4, 60],
  [50, 30],
  [96, 26],
  [4, 12],
  [56, 0],
  [88, 4],
];
/** A finger that moves less than this is tapping. */
const SLIP_PIXELS = 10;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, -5], ArrowDown: [0, 5] };
const MOST_GEMS_DRAWN = 60;

/** @param {number} number @param {number[]} spot */
function keepSpot(number, spot) {
  const state = current();
  // The server keeps nothing of a guest's but their games.
  if (state.traits.includes("guest")) return addNotes({ spots: { ...notes().spots, [number]: spot } });
  const id = `spots-${state.player}`;
  const spots = { ...storage.read(`parcel:${id}`)?.body.spots, [number]: spot };
  const parcel = {
    id,
    path: "/api/spots",
    pass: state.pass,
    owner: ownerOf(state),
    body: { spots },
    playedAt: Date.now(),
  };
  hearOf(parcel);
  post(parcel);
}

/** On land, only what can fly starts in the sky. @param {number} number */
function firstSpot(number) {
  const [x, y] = FIRST_SPOTS[number % FINDS_A_PLACE];
  const { id, place } = FINDS[number];
  if (place.id === "sea" || place.id === "space") return [x, y];
  return [x, Math.round(motionOf(id) === "float" ? y * 0.25 : 30 + y * 0.7)];
}

/** @param {HTMLElement} node @param {number[]} spot */
function stand(node, [x, y]) {
  Object.assign(node.style, { left: `${x}%`, top: `${y}%`, zIndex: String(Math.round(y) + 1) });
}

/** @param {number[]} spot */
const within = (spot) => spot.map((part) => Math.round(Math.max(0, Math.min(100, part))));

/** @param {HTMLElement} node @param {HTMLElement} ground @param {number[]} first @param {(spot: number[]) => void} keep */
function letMove(node, ground, first, keep) {
  let spot = first;
  /** @type {{id: number, x: number, y: number, from: number[]} | null} */
  let grip = null;
  stand(node, spot);
  node.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
    grip = { id: pointerId, x: clientX, y: clientY, from: spot };
    node.setPointerCapture(pointerId);
  });
  node.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (grip?.id !== pointerId) return;
    const [across, down] = [clientX - grip.x, clientY - grip.y];
    if (spot === grip.from && Math.hypot(across, down) < SLIP_PIXELS) return;
    spot = within([
      grip.from[0] + (100 * across) / ground.clientWidth,
      grip.from[1] + (100 * down) / ground.clientHeight,
    ]);
    stand(node, spot);
  });
  node.addEventListener("lostpointercapture", () => {
    if (grip && spot !== grip.from) keep(spot);
    grip = null;
  });
  node.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    spot = within(spot.map((part, axis) => part + ARROWS[event.key][axis]));
    stand(node, spot);
    keep(spot);
  });
}

/** @param {HTMLElement} node @param {string} name @param {string} motion */
function letPlay(node, name, motion) {
  node.setAttribute("aria-label", name);
  node.addEventListener("click", () => {
    node.dataset.motion = motion;
    chime("right");
    friend("glad");
    announce(name);
  });
  node.addEventListener("animationend", () => delete node.dataset.motion);
}

/** @param {import("./collection.js").Counts} counts @param {number} number
 * @returns {import("./collection.js").Trimmings} */
function trimmingsOf({ finds, extras }, number) {
  const own = Math.max(0, Math.min(EXTRAS_A_FIND, extras - EXTRAS_A_FIND * number));
  return { hasGift: own > 0, littles: Math.max(0, own - 1), isShiny: finds - foundBy(finds) > number };
}

/** @param {HTMLElement} root @param {import("./catalogue.js").Place} place */
export function drawPlace(root, place) {
  const { collection } = current();
  const first = PLACES.indexOf(place) * FINDS_A_PLACE;
  const ground = element("div", "ground");
  const spots = { ...notes().spots, ...current().spots };
  for (let number = first; number < first + FINDS_A_PLACE && number < foundBy(collection.finds + 1); number++) {
    const spot = spots[number] ?? firstSpot(number);
    if (number === foundBy(collection.finds)) {
      const next = element("span", "find unseen", figure(number));
      stand(next, spot);
      ground.append(next);
      continue;
    }
    const node = element("button", "find", figure(number, trimmingsOf(collection, number)));
    node.dataset.find = FINDS[number].id;
    node.setAttribute("aria-describedby", "how-to-move");
    letMove(node, ground, spot, (moved) => keepSpot(number, moved));
    letPlay(node, FINDS[number].name, motionOf(FINDS[number].id));
    ground.append(node);
  }
  root.replaceChildren(scene(place), ground);
}

/** @param {HTMLElement} root @param {number} gems */
export function drawChest(root, gems) {
  const heap = element(
    "button",
    "heap",
    ...Array.from({ length: Math.min(gems, MOST_GEMS_DRAWN) }, (_value, number) => gem(number)),
  );
  letPlay(heap, _("Gems: %(gems)s", { gems }), "hop");
  root.replaceChildren(element("div", "treasury", heap, shared("chest", "chest"), element("strong", "", String(gems))));
}
