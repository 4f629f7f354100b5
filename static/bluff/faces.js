/** The players' faces. A robot's shows how the game is going for it, and never what it holds. */

import { avatar, element, icon, picture } from "../common/dom.js";

/** @typedef {import("./types.js").View} View */

/** @param {View} view @param {number} seat */
function moodOf({ phase, winners, waiting, claims, outcomes, flipped }, seat) {
  if (phase === "over") return winners.includes(seat) ? "glad" : "calm";
  if (waiting.includes(seat)) return "thinking";
  if (claims.some((claim) => claim.seat === seat)) return "sly";
  const last = outcomes[outcomes.length - 1];
  if (!last || !flipped.slice(-2).includes(last.flipped)) return "calm";
  if (last.taker === seat) return "oops";
  return [last.seat, last.target].includes(seat) ? "glad" : "calm";
}

/** @param {View} view @param {number} seat @param {string} [mood] */
export function drawFace(view, seat, mood = moodOf(view, seat)) {
  const { players } = view;
  if (!players[seat].robot) return avatar(players[seat].avatar);
  const earlier = players.slice(0, seat).filter((player) => player.robot).length;
  return picture("robots.svg", mood, `avatar robot robot-${earlier} robot-${mood}`);
}

/** A speech bubble, with the icon of the button that says it. @param {"check" | "eye"} words */
export const saying = (words) => element("span", "saying", icon(words));
