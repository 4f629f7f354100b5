/** What hides behind the pyramid. A little more of it shows with each card that is taken. */

import { element } from "../../common/dom.js";
import { scene } from "../../journey/backdrop.js";
import { placeOf, prizeFigure } from "../../journey/figures.js";

/** A drawing seldom fills its corners, so it may be this much bigger than the cards could hide. */
const OVERHANG = 1.12;

export class Behind {
  /** @param {import("./board.js").Board} board @param {import("../../journey/collection.js").Prize} prize */
  constructor(board, prize) {
    this.board = board;
    this.prize = prize;
    this.figure = element("div", "behind-figure", prizeFigure(prize));
    this.root = element("div", "behind", scene(placeOf(prize)), this.figure);
    this.root.dataset.prize = `${prize.kind} ${prize.number}`;
    this.drawn = "";
    board.root.prepend(this.root);
    this.draw();
  }

  draw() {
    const { layout, view, deal } = this.board;
    const key = `${layout.card} ${layout.pyramid[0].x} ${layout.pyramid[0].y} ${view.table.pyramid}`;
    if (key === this.drawn) return;
    this.drawn = key;
    const base = layout.pyramid.slice(-deal.rows);
    const pitch = base[1].x - base[0].x;
    const tall = (layout.card * 4) / 3;
    const [left, top] = [base[0].x - (pitch - layout.card) / 2, layout.pyramid[0].y];
    const [width, height] = [pitch * deal.rows, base[0].y + tall - top];
    const step = (base[0].y - top) / (deal.rows - 1);
    // The biggest square that the full pyramid hides.
    const side = OVERHANG * Math.max(...base.map((_point, up) => Math.min(width - up * pitch, tall + up * step)));
    const windows = layout.pyramid.flatMap(({ x, y }, place) =>
      view.table.pyramid[place] ? [] : [`M${x - base[0].x} ${y - top}h${pitch + 1}v${tall}h${-pitch - 1}z`],
    );
    const isClear = windows.length === layout.pyramid.length;
    Object.assign(this.root.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    for (const name of ["-webkit-clip-path", "clip-path"])
      this.root.style.setProperty(name, isClear ? "none" : `path("${windows.join("") || "M0 0z"}")`);
    Object.assign(this.figure.style, { width: `${side}px`, height: `${side}px` });
    this.root.classList.toggle("behind-free", isClear);
  }
}
