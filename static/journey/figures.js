/** Drawings of what a child earns: finds, prizes, medals and small pyramids. */

import { element, icon, picture, svg } from "../common/dom.js";
import { _, ngettext } from "../common/i18n.js";
import { FINDS, GIFTS, KINDS_OF_GEM } from "./catalogue.js";

/** @typedef {import("./collection.js").Prize} Prize */

/** A drawing that all the places share. @param {string} name @param {string} className */
export const shared = (name, className) => picture("places/shared.svg", name, className);

/** @param {number} number @param {import("./collection.js").Trimmings} [trimmings] */
export function figure(number, { hasGift = false, littles = 0, isShiny = false } = {}) {
  const { id, place } = FINDS[number];
  /** @param {string} className */
  const drawing = (className) => picture(`places/${place.id}.svg`, id, className);
  return element(
    "span",
    isShiny ? "figure figure-shiny" : "figure",
    drawing("grown"),
    ...Array.from({ length: littles }, (_value, i) => drawing(`little little-${i}`)),
    hasGift ? shared(GIFTS[number % GIFTS.length], "gift") : "",
    isShiny ? icon("star", "sparkle") : "",
  );
}

/** @param {number} number */
export const gem = (number) => element("span", "figure", shared(`gem-${number % KINDS_OF_GEM}`, "grown"));

/** What is new in a prize is drawn large. @param {Prize} prize */
export function prizeFigure({ kind, number }) {
  if (kind === "gem") return gem(number);
  const drawn = figure(number, {
    hasGift: kind === "gift",
    littles: Number(kind === "little"),
    isShiny: kind === "shiny",
  });
  drawn.classList.add(`prize-${kind}`);
  return drawn;
}

/** @param {Prize} prize */
export function prizeWords({ kind, number }) {
  const { name } = FINDS[number % FINDS.length];
  return {
    find: _("A new find: %(name)s!", { name }),
    shiny: _("%(name)s is shining now!", { name }),
    gift: _("%(name)s has a gift!", { name }),
    little: _("%(name)s has a little one!", { name }),
    gem: _("A gem for your chest!"),
  }[kind];
}

/** @param {{low: number, high: number, level: number}} badge */
export function medal({ low, high, level }) {
  const stars = element(
    "span",
    "badge-stars",
    ...[0, 1, 2].map((star) => icon("star", star < level ? "icon earned" : "icon")),
  );
  stars.setAttribute("role", "img");
  stars.setAttribute("aria-label", ngettext("%(num)s star", "%(num)s stars", level));
  const drawn = element("span", `badge badge-${level}`, element("span", "medal", `${low}+${high}`), stars);
  Object.assign(drawn.dataset, { pair: `${low}+${high}`, level });
  return drawn;
}

/** It carries its total, unless that is ten. @param {{rows: number, total: number, level: string}} step */
export function smallPyramid({ rows, total, level }) {
  let bricks = "";
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column <= row; column++)
      bricks += `M${27 - 5 * row + 10 * column} ${50 - 8 * (rows - row)}h10v8h-10z`;
  }
  const number = svg("text", { x: 50, y: 20 }, document.createTextNode(String(total)));
  const flag = total === 10 ? [] : [svg("circle", { cx: 50, cy: 14, r: 13 }), number];
  return svg(
    "svg",
    { class: `mini-pyramid mini-${level}`, viewBox: "0 0 64 52", "aria-hidden": "true" },
    svg("path", { d: bricks }),
    ...flag,
  );
}
