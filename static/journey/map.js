/** The journey: a trail through the places, with the child's animal as far along it as their finds. */

import { avatar, element, icon, picture, svg } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { FINDS, FINDS_A_PLACE, PLACES } from "./catalogue.js";
import { figure, shared } from "./figures.js";

/** @typedef {{x: number, y: number}} Point in per cent of the map */

/** The six places, and then the chest at the trail's end. */
const TALL = [
  [22, 84],
  [76, 80],
  [76, 52],
  [24, 48],
  [24, 18],
  [62, 18],
  [88, 9],
];
const WIDE = [
  [9, 66],
  [23, 30],
  [37, 68],
  [52, 30],
  [66, 68],
  [80, 30],
  [93, 70],
];
/** The robots wait beside the trail's last stretch, as their game is for older children. */
const ROBOTS = { tall: { x: 86, y: 32 }, wide: { x: 93, y: 24 } };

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

/** A place opens with the last find of the one before. @param {number} index @param {number} finds */
function emblem(index, finds) {
  const place = PLACES[index];
  const found = Math.min(FINDS_A_PLACE, finds - index * FINDS_A_PLACE);
  if (found < 0)
    return element("span", found >= -FINDS_A_PLACE ? "spot spot-next" : "spot spot-far", shared(place.id, ""));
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
  link.href = "/bluff";
  link.setAttribute("aria-label", _("Bluff pyramid (7 and up)"));
  return link;
}

/** @param {HTMLElement} root @param {import("./collection.js").Counts} counts
 * @param {string | null | undefined} animal @param {boolean} hasBluff */
export function drawMap(root, { finds, gems }, animal, hasBluff) {
  const isTall = root.clientHeight > root.clientWidth * 0.75;
  const points = (isTall ? TALL : WIDE).map(([x, y]) => ({ x, y }));
  const found = Math.min(finds, FINDS.length);
  const leg = Math.min(Math.floor(found / FINDS_A_PLACE), PLACES.length - 1);
  // The animal keeps clear of the places at each end of its stretch.
  const here = between(points[leg], points[leg + 1], 0.36 + (0.3 * (found - leg * FINDS_A_PLACE)) / FINDS_A_PLACE);
  root.replaceChildren(
    trail(points, "trail"),
    trail([...points.slice(0, leg + 1), here], "trail trail-walked"),
    ...PLACES.map((_place, index) => put(emblem(index, found), points[index])),
    put(gems ? chest(gems) : element("span", "spot spot-chest spot-far", shared("chest", "")), points[PLACES.length]),
    hasBluff ? put(bluffStop(), isTall ? ROBOTS.tall : ROBOTS.wide) : "",
    put(element("span", "traveller", animal ? avatar(animal) : icon("mascot", "avatar")), here),
  );
}
