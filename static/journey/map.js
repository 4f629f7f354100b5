/** The journey: a trail through the places, with the child's animal as far along it as their finds. */

import { rooted } from "../common/address.js";
import { avatar, element, picture, svg } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { FINDS_A_PLACE, PLACES } from "./catalogue.js";
import { FIRST_FINDS, foundBy } from "./collection.js";
import { figure, shared } from "./figures.js";

/** @typedef {{x: number, y: number}} Point in per cent of the map */

/** The seven places, and then the chest at the trail's end. */
const TALL = [
  [15, 86],
  [56, 86],
  [85, 62],
  [51, 51],
  [14, 52],
  [17, 17],
  [58, 17],
  [89, 9],
];
const WIDE = [
  [8, 68],
  [20, 30],
  [32, 68],
  [44, 30],
  [56, 68],
  [68, 30],
  [80, 68],
  [93, 30],
];
/** The robots wait beside the trail's last stretch, as their game is for older children. */
const ROBOTS = { tall: { x: 87, y: 33 }, wide: { x: 94, y: 76 } };

/** @param {HTMLElement | SVGElement} node @param {Point} point */
function put(node, { x, y }) {
  Object.assign(node.style, { left: `${x}%`, top: `${y}%` });
  return node;
}

/** @param {Point} from @param {Point} to @param {number} part */
const between = (from, to, part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });

/** @param {Point[]} points @param {string} className */
function trail(points, className) {
  const line = svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") });
  return svg(
    "svg",
    { class: className, viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    line,
  );
}

/** A place opens with the last find of the one before, and the last place with the last shine. @param {number} index */
function opensAt(index) {
  const before = index * FINDS_A_PLACE;
  return before < FIRST_FINDS ? before : before + FIRST_FINDS;
}

/** @param {number} index @param {number} finds */
function emblem(index, finds) {
  const place = PLACES[index];
  const found = Math.min(FINDS_A_PLACE, finds - opensAt(index));
  if (found < 0)
    return element("span", finds >= opensAt(index - 1) ? "spot spot-next" : "spot spot-far", shared(place.id, ""));
  const link = element("a", "spot spot-open", shared(place.id, ""));
  link.href = `#${place.id}`;
  link.setAttribute(
    "aria-label",
    _("%(place)s: %(found)s of %(all)s found", { place: place.name, found, all: FINDS_A_PLACE }),
  );
  if (found) link.append(element("span", "spot-find", figure(index * FINDS_A_PLACE + found - 1)));
  return link;
}

/** @param {number} gems */
function chest(gems) {
  const link = element(
    "a",
    "spot spot-chest",
    shared("chest", ""),
    gems ? element("span", "spot-count", String(gems)) : "",
  );
  link.href = "#chest";
  link.setAttribute("aria-label", _("Gems: %(gems)s", { gems }));
  return link;
}

function bluffStop() {
  const link = element("a", "spot spot-bluff when-awake needs-network", picture("robots.svg", "sly", ""));
  link.href = rooted("/bluff");
  link.setAttribute("aria-label", _("Bluff pyramid (7 and up)"));
  return link;
}

/** @param {HTMLElement} root @param {import("./collection.js").Counts} counts
 * @param {string | null | undefined} animal @param {boolean} hasBluff */
export function drawMap(root, { finds, gems }, animal, hasBluff) {
  const isTall = root.clientHeight > root.clientWidth * 0.75;
  const points = (isTall ? TALL : WIDE).map(([x, y]) => ({ x, y }));
  const leg = Math.floor((foundBy(finds + 1) - 1) / FINDS_A_PLACE);
  const walked = Math.min(1, (finds - opensAt(leg)) / (opensAt(leg + 1) - opensAt(leg)));
  // The animal keeps clear of the places at each end of its stretch.
  const here = between(points[leg], points[leg + 1], 0.36 + 0.3 * walked);
  root.replaceChildren(
    trail(points, "trail"),
    trail([...points.slice(0, leg + 1), here], "trail trail-walked"),
    ...PLACES.map((_place, index) => put(emblem(index, finds), points[index])),
    put(gems ? chest(gems) : element("span", "spot spot-chest spot-far", shared("chest", "")), points[PLACES.length]),
    hasBluff ? put(bluffStop(), isTall ? ROBOTS.tall : ROBOTS.wide) : "",
    put(element("span", "traveller", avatar(animal)), here),
  );
}
