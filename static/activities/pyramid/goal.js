/** The goal, which is one full frame, and a taken pair that joins into another just like it. */

import { rankOf } from "../../common/cards.js";
import { afterPaint, byId, element } from "../../common/dom.js";
import { frame } from "../../common/frames.js";
import { _ } from "../../common/i18n.js";

/** The cards take this long to slide together, as board.css says. */
const MEETING_MS = 180;
const JOINED_MS = 1100;

/** @param {number} total @param {number[]} parts @param {string} [className] */
const wholeFrame = (total, parts, className = "") =>
  element("div", `whole-frame ${className}`, frame(total, parts), String(total));

/** @param {number} total */
export function drawGoal(total) {
  byId("goal").replaceChildren(wholeFrame(total, [total]));
  byId("goal").setAttribute("aria-label", _("Pairs that make %(total)s", { total }));
}

/** The joined frame comes up where the cards met, rests, and flies to the goal. With reduced motion, the line
 * above the table shows the same frame.
 * @param {import("./board.js").Board} board @param {string[]} cards */
export function showJoining(board, cards) {
  afterPaint(() => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { root, meeting, layout, deal } = board;
    const joined = root.appendChild(wholeFrame(deal.total, cards.map(rankOf), "joined"));
    const [origin, goal, { width }] = [root, byId("goal"), joined].map((node) => node.getBoundingClientRect());
    const middle = Math.max(width / 2, Math.min(origin.width - width / 2, meeting.x + layout.card / 2));
    const met = `translate(${middle}px, ${meeting.y + (layout.card * 2) / 3}px) translate(-50%, -50%)`;
    const home = `translate(${goal.x + goal.width / 2 - origin.x}px, ${goal.y + goal.height / 2 - origin.y}px) translate(-50%, -50%)`;
    const flight = joined.animate(
      [
        { transform: `${met} scale(0.5)`, opacity: 0 },
        { transform: `${met} scale(1.1)`, opacity: 1, offset: 0.12 },
        { transform: `${met} scale(1)`, opacity: 1, offset: 0.2 },
        { transform: `${met} scale(1)`, opacity: 1, offset: 0.62, easing: "ease-in" },
        { transform: `${home} scale(0.4)`, opacity: 0.6 },
      ],
      { delay: MEETING_MS, duration: JOINED_MS },
    );
    flight.onfinish = () => joined.remove();
  });
}
