/** The goal, which is one full frame, and a taken pair that joins into another just like it. */

import { rankOf } from "../../common/cards.js";
import { afterPaint, byId, element, isMotionReduced } from "../../common/dom.js";
import { frame } from "../../common/frames.js";
import { _ } from "../../common/i18n.js";
import { crossesTen, isTeen } from "../../common/pairs.js";
import { hasFrame } from "./frames.js";
import { makingTen } from "./showing.js";

/** The cards take this long to slide together, as board.css says. */
const MEETING_MS = 180;
const POP_MS = 220;
const FLIGHT_MS = 420;
/** How long the joined frame stays before it flies, and the same where its dots have to slide. */
const REST_MS = 680;
const SLOW_TEN_MS = 1900;
const BRISK_TEN_MS = 1000;

/** @param {number} total @param {number[]} parts @param {string} [className] */
const wholeFrame = (total, parts, className = "") =>
  element("div", `whole-frame ${className}`, frame(total, parts, { stacked: isTeen(total) }), String(total));

/** @param {number} total */
export function drawGoal(total) {
  byId("goal").replaceChildren(wholeFrame(total, [total]));
  byId("goal").setAttribute("aria-label", _("Pairs that make %(total)s", { total }));
}

/** @param {number} x @param {number} y */
const centredOn = (x, y) => `translate(${x}px, ${y}px) translate(-50%, -50%)`;

/** The joined frame comes up where the cards met, rests, and flies to the goal. With reduced motion, the line
 * above the table shows the same frame.
 * @param {import("./board.js").Board} board @param {string[]} cards */
export function showJoining(board, cards) {
  afterPaint(() => {
    if (isMotionReduced()) return;
    const { root, meeting, layout, deal, view } = board;
    const ranks = cards.map(rankOf);
    const isCrossing = makingTen && cards.length === 2 && crossesTen(ranks[0], ranks[1]);
    // Making ten is help too, so it grows brisk as the pair's frames fade.
    const rest = !isCrossing ? REST_MS : hasFrame(cards[0], deal.total, view.frames) ? SLOW_TEN_MS : BRISK_TEN_MS;
    root.querySelector(".making-ten")?.remove();
    // The frames reach their resting place in one beat, and their dots slide in the next.
    const beat = 0.35 * rest;
    const sliding = isCrossing && makingTen?.joined(ranks, MEETING_MS + beat, beat);
    const joined = root.appendChild(sliding || wholeFrame(deal.total, ranks, "joined"));
    const [origin, goal, { width, height }] = [root, byId("goal"), joined].map((node) => node.getBoundingClientRect());
    const middle = Math.max(width / 2, Math.min(origin.width - width / 2, meeting.x + layout.card / 2));
    const met = centredOn(middle, meeting.y + (layout.card * 2) / 3);
    // Two frames would hide the next cards for too long, so they rest in the sky beside the pyramid.
    const resting = isCrossing ? centredOn(width / 2 + 4, height / 2 + 4) : met;
    const home = centredOn(goal.x + goal.width / 2 - origin.x, goal.y + goal.height / 2 - origin.y);
    const duration = rest + FLIGHT_MS;
    const flight = joined.animate(
      [
        { transform: `${met} scale(0.5)`, opacity: 0 },
        { transform: `${met} scale(1.1)`, opacity: 1, offset: (POP_MS * 0.6) / duration },
        { transform: `${resting} scale(1)`, opacity: 1, offset: (isCrossing ? beat : POP_MS) / duration },
        { transform: `${resting} scale(1)`, opacity: 1, offset: rest / duration, easing: "ease-in" },
        { transform: `${home} scale(0.4)`, opacity: 0.6 },
      ],
      { delay: MEETING_MS, duration },
    );
    flight.onfinish = () => joined.remove();
  });
}
