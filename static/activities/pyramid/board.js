/** Draws a table. Each card is one lasting button, moved by a transform. */

import { cardFace, cardName, rankOf } from "../../common/cards.js";
import { element, icon, isMotionReduced, setText } from "../../common/dom.js";
import { _, ngettext } from "../../common/i18n.js";
import { framesAfter, hasFrame } from "./frames.js";
import { layOut } from "./layout.js";
import * as rules from "./rules.js";

/**
 * @typedef {import("./layout.js").Point} Point
 * @typedef {import("./rules.js").Deal} Deal
 * @typedef {Map<string, [Point, number]>} Positions where each card in play lies, and on which layer
 *
 * @typedef {object} View
 * @property {import("./rules.js").Table} table
 * @property {number[]} frames the pairs whose cards show them
 * @property {string | null} [selected]
 * @property {boolean} [choosingPile]
 * @property {boolean} [frozen] nothing can be played
 */

/** Where each piece was last put, since reading a style back is slow. @type {WeakMap<HTMLElement, string>} */
const lastPut = new WeakMap();

/** @param {HTMLElement} node @param {Point} point @param {number} layer */
function moveTo(node, { x, y }, layer) {
  const where = `${x} ${y} ${layer}`;
  if (lastPut.get(node) === where) return;
  lastPut.set(node, where);
  node.style.transform = `translate(${x}px, ${y}px)`;
  node.style.zIndex = String(layer);
}

/** @param {Point[]} points */
const middleOf = (points) => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

/** @param {string} className @param {string} target @param {(Node | string)[]} content */
function control(className, target, ...content) {
  const button = element("button", `piece ${className}`, ...content);
  button.dataset.target = target;
  return button;
}

export class Board {
  /** Each button has a `data-target`: its card, `stock`, `finish`, or `pile:N`.
   * @param {HTMLElement} root @param {Deal} deal */
  constructor(root, deal) {
    this.root = root;
    this.deal = deal;
    /** @type {View} */
    this.view = { table: rules.start(deal), frames: framesAfter(deal, []) };
    this.layout = layOut(deal, root.clientWidth, root.clientHeight);
    /** @type {Positions} */
    this.positions = new Map();
    /** Where the cards that were last taken slid together. @type {Point} */
    this.meeting = this.layout.stock;
    this.cards = new Map(deal.cards.map((card) => [card, control("card", card)]));
    /** How each card was last drawn. A tap changes only a few. @type {Map<string, string>} */
    this.drawn = new Map();
    this.count = element("span", "stock-count");
    this.stock = control("stock", "stock", icon("card-back", "card-back"), this.count);
    this.finish = control("finish", "finish", icon("finish"));
    this.finish.setAttribute("aria-label", _("Finish the game"));
    this.drops = this.layout.piles.map((_point, i) => {
      const drop = control("drop", `pile:${i + 1}`, icon("down"));
      drop.setAttribute("aria-label", _("Put it on pile %(pile)s", { pile: i + 1 }));
      return drop;
    });
    this.slots = [this.layout.turned, ...this.layout.piles].map(() => element("span", "piece slot"));
    this.slots.slice(1).forEach((slot, i) => (slot.dataset.pile = String(i + 1)));
    const cards = [...this.cards.values()];
    const size = rules.pyramidSize(deal.rows);
    root.replaceChildren(
      ...this.slots,
      ...cards.slice(0, size),
      ...cards.slice(size).reverse(),
      this.stock,
      this.finish,
      ...this.drops,
    );
    this.resizes = new ResizeObserver(() => this.fit());
    this.resizes.observe(root);
  }

  close() {
    this.resizes.disconnect();
  }

  /** When the screen turns or changes size, cards jump to their new places instead of sliding. */
  fit() {
    this.layout = layOut(this.deal, this.root.clientWidth, this.root.clientHeight);
    this.root.classList.add("fitting");
    this.draw(this.view);
    this.root.getBoundingClientRect();
    this.root.classList.remove("fitting");
    this.root.dispatchEvent(new Event("fitted"));
  }

  /** @param {string} target @returns {HTMLElement | undefined} */
  find(target) {
    const others = [this.stock, this.finish, ...this.drops];
    return this.cards.get(target) ?? others.find((node) => node.dataset.target === target);
  }

  /** @param {View} view */
  draw(view) {
    this.view = view;
    this.root.style.setProperty("--card", `${this.layout.card}px`);
    this.drawCards(view);
    this.drawTray(view);
  }

  /** @param {View} view */
  drawCards({ table, frames, selected, frozen }) {
    const { layout } = this;
    const free = rules.available(table);
    /** @type {Positions} */
    const positions = new Map();
    table.pyramid.forEach((card, i) => card && positions.set(card, [layout.pyramid[i], 1 + i]));
    table.piles.forEach((pile, i) => pile.forEach((card, depth) => positions.set(card, [layout.piles[i], 1 + depth])));
    if (table.turned) positions.set(table.turned, [layout.turned, 50]);
    const leaving = [...this.positions].filter(([card]) => !positions.has(card) && !table.stock.includes(card));
    if (leaving.length) this.meeting = middleOf(leaving.map(([, [point]]) => point));
    for (const [card] of leaving) moveTo(/** @type {HTMLElement} */ (this.cards.get(card)), this.meeting, 60);
    this.positions = positions;

    for (const [card, node] of this.cards) {
      const position = positions.get(card);
      const inStock = table.stock.includes(card);
      const buried = table.piles.some((pile) => pile.slice(0, -2).includes(card));
      const state = inStock
        ? "in-stock"
        : !position
          ? "taken"
          : free.includes(card)
            ? "free"
            : buried
              ? "buried"
              : "covered";
      if (position) moveTo(node, ...position);
      else if (inStock) moveTo(node, layout.stock, 0);
      const look = hasFrame(card, table.total, frames) ? "framed" : "bare";
      const drawn = `${state} ${look} ${card === selected} ${frozen}`;
      if (this.drawn.get(card) === drawn) continue;
      this.drawn.set(card, drawn);
      if (node.dataset.look !== look) {
        node.dataset.look = look;
        node.replaceChildren(cardFace(card, table.total, { bare: look === "bare" }));
      }
      node.disabled = state !== "free" || Boolean(frozen);
      node.setAttribute("aria-pressed", String(card === selected));
      if (node.dataset.state === state) continue;
      node.dataset.state = state;
      node.setAttribute("aria-hidden", String(state !== "free" && state !== "covered"));
      // An ace shows a 1, and that is what a player who steers by voice will say.
      const name = rankOf(card) === 1 ? `${cardName(card)}, 1` : cardName(card);
      node.setAttribute("aria-label", state === "free" ? name : _("%(card)s, covered", { card: name }));
    }
  }

  /** @param {View} view */
  drawTray({ table, choosingPile, frozen }) {
    const { layout, stock, finish } = this;
    const left = table.stock.length;
    moveTo(stock, layout.stock, 55);
    stock.hidden = left === 0;
    stock.disabled = Boolean(frozen);
    stock.setAttribute("aria-label", ngettext("Turn a card, %(num)s left", "Turn a card, %(num)s left", left));
    setText(this.count, String(left));
    moveTo(finish, layout.stock, 55);
    finish.hidden = left > 0 || Boolean(frozen);
    [layout.turned, ...layout.piles].forEach((point, i) => moveTo(this.slots[i], point, 0));
    this.drops.forEach((drop, i) => {
      moveTo(drop, layout.piles[i], 56);
      drop.hidden = !choosingPile;
    });
  }

  /** The slot of the pyramid card under a point of the screen, or -1. @param {{clientX: number, clientY: number}} point */
  slotAt({ clientX, clientY }) {
    const under = this.view.table.pyramid.map((card) => {
      const box = card && this.cards.get(card)?.getBoundingClientRect();
      return Boolean(box && clientX > box.left && clientX < box.right && clientY > box.top && clientY < box.bottom);
    });
    return under.lastIndexOf(true);
  }

  /** @param {string[]} targets */
  wiggle(targets) {
    if (isMotionReduced()) return;
    const frames = [0, -6, 6, -4, 0].map((angle) => ({ transform: `rotate(${angle}deg)` }));
    for (const target of targets) this.find(target)?.firstElementChild?.animate(frames, 380);
  }
}
