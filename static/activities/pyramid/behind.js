/** What hides behind the pyramid. It stands in the scene, and more of it shows with each card that is taken. */

import { element } from "../../common/dom.js";
import { prizeFigure } from "../../journey/figures.js";

/** A drawing seldom fills its corners, so it may be this much bigger than the cards could hide. */
const OVERHANG = 1.12;

export class Behind {
  /** @param {import("./board.js").Board} board @param {import("../../journey/collection.js").Prize} prize */
  constructor(board, prize) {
    this.board = board;
    this.root = element("div", "behind", prizeFigure(prize));
    this.root.dataset.prize = `${prize.kind} ${prize.number}`;
    board.root.prepend(this.root);
    this.draw();
  }

  draw() {
    const { layout, deal } = this.board;
    const base = layout.pyramid.slice(-deal.rows);
    const [apex] = layout.pyramid;
    const pitch = base[1].x - base[0].x;
    const tall = (layout.card * 4) / 3;
    const step = (base[0].y - apex.y) / (deal.rows - 1);
    // The biggest square that the full pyramid hides.
    const side = OVERHANG * Math.max(...base.map((_point, up) => Math.min((deal.rows - up) * pitch, tall + up * step)));
    Object.assign(this.root.style, {
      left: `${apex.x + (layout.card - side) / 2}px`,
      top: `${base[0].y + tall - side}px`,
      width: `${side}px`,
      height: `${side}px`,
    });
  }
}
