/** The cards, pebbles and players on a bluff table. */

import { cardFace, cardName, rankOf } from "../common/cards.js";
import { element, icon, svg } from "../common/dom.js";
import { _, ngettext } from "../common/i18n.js";
import { drawFace, saying } from "./faces.js";

/** @typedef {import("./types.js").View} View */

const PYRAMID_CARDS = 21;

/** @param {View} view @param {string | null} card face down where it is null */
export function drawCard(view, card) {
  const node = element(
    "span",
    "bluff-card",
    card ? cardFace(card, 10, { lettered: !view.house.make_ten }) : icon("card-back", "card-back"),
  );
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", card ? cardName(card) : _("face down"));
  return node;
}

/** @param {number} count */
export function drawPebbles(count) {
  const stone = svg(
    "svg",
    { viewBox: "0 0 20 16", "aria-hidden": "true" },
    svg("path", { d: "M1 10C1 4 6 1 12 1s8 6 7 10-6 4-10 4-8-1-8-5z" }),
  );
  const node = element("span", "pebbles", stone, String(count));
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", ngettext("%(num)s pebble", "%(num)s pebbles", count));
  return node;
}

/** @param {View} view */
export function drawPlayers(view) {
  return view.players.map((player, seat) => {
    const awaited = view.waiting.includes(seat);
    const claim = view.claims.find((each) => each.seat === seat);
    const state = view.winners.includes(seat)
      ? _("Winner!")
      : player.away
        ? _("A robot is playing")
        : awaited
          ? _("Thinking…")
          : claim
            ? _("Has a match?")
            : "";
    const name = element("bdi", "name", seat === view.seat ? _("%(name)s (you)", { name: player.name }) : player.name);
    const node = element(
      "li",
      "seat",
      drawFace(view, seat),
      drawPebbles(view.pebbles[seat]),
      name,
      element("span", "state", state),
    );
    if (claim) node.append(saying("check"));
    else if (view.phase === "show" && view.claims[0].target === seat) node.append(saying("eye"));
    node.classList.toggle("awaited", awaited || view.winners.includes(seat));
    node.classList.toggle("own", seat === view.seat);
    return node;
  });
}

/** The pyramid so far, and beside it the card in play. @param {View} view */
export function drawMiddle(view) {
  const { flipped } = view;
  const places = [6, 5, 4, 3, 2, 1].flatMap((row) =>
    Array.from({ length: row }, (_value, column) => [61 - 10 * row + 20 * column, 16 * row - 15]),
  );
  const cards = places.flatMap(([x, y], i) => {
    const state = i === flipped.length - 1 ? "current" : i < flipped.length ? "turned" : "unturned";
    const number = svg("text", { x: x + 9, y: y + 11.5 });
    number.textContent = flipped[i] ? (view.house.make_ten ? String(rankOf(flipped[i])) : flipped[i].slice(0, -1)) : "";
    return [svg("rect", { class: state, x, y, width: 18, height: 14.5, rx: 2.5 }), number];
  });
  const label = _("Card %(count)s of %(all)s", { count: flipped.length, all: PYRAMID_CARDS });
  const pyramid = svg("svg", { class: "flips", viewBox: "0 0 120 96", role: "img", "aria-label": label }, ...cards);
  if (flipped.length === 0 || ["recital", "over"].includes(view.phase)) return [pyramid];
  return [pyramid, element("div", "in-play", drawCard(view, flipped[flipped.length - 1]), drawPebbles(view.worth))];
}

/** A hand that points at the button or card that holds it. */
export const pointer = () => element("span", "guide-hand", icon("pointer"));
