/** When a child is in trouble the game steps in by itself: it shows a gap, and lets them finish. */

import { access } from "../../common/access/settings.js";
import { rankOf } from "../../common/cards.js";
import { clock } from "../../common/clock.js";
import { advisedMove } from "./advice.js";
import { pairOf } from "./frames.js";
import { hintedCards, showHint } from "./hints.js";
import * as rules from "./rules.js";
import { showGap } from "./showing.js";

/** @typedef {import("./game.js").Game} Game */

const MISSES = 2;
/** After this many misses among the latest tries, one more is enough. */
const MISSES_LATELY = 4;
const LATELY = 8;
/** This many taps on cards with no move, in this time, are taken as random. */
const RANDOM_TAPS = 8;
const RANDOM_MS = 6000;
/** Time to see what the wrong pair made. */
export const DELAY_MS = 1100;

/** A new child who only looks is shown the gap after this long, and the pair after as long again. */
const STILL_MS = 10000;

/** A child who picks a card or counts its gap is not still, though the game's clock runs on. */
let lastPress = -Infinity;
for (const type of ["touchstart", "keydown", "click"])
  addEventListener(type, () => (lastPress = performance.now()), { capture: true, passive: true });

/** The wrong tries since the last move. @param {Game} game */
function misses({ record: { events } }) {
  const since = events.slice(events.map((event) => Boolean(event.move || event.undo)).lastIndexOf(true) + 1);
  return since.flatMap(({ wrong }) => (wrong ? [wrong.split("+")] : []));
}

/** Help grows with trouble: it comes sooner to a child who has been missing. @param {Game} game */
export function isInTrouble(game) {
  const tries = game.record.events.filter(({ move, wrong }) => wrong || (move && !rules.isTurn(move)));
  const isStruggling = tries.slice(-LATELY).filter(({ wrong }) => wrong).length >= MISSES_LATELY;
  const quickTaps = game.taps.filter((time) => performance.now() - time < RANDOM_MS);
  return misses(game).length >= (isStruggling ? 1 : MISSES) || quickTaps.length >= RANDOM_TAPS;
}

/** For a first game: call it every so often. Time that the clock leaves out is not waited for.
 * @param {Game} game */
export function helpIfStill(game) {
  // A pair that was shown does not count as found, so a child who needs time would be placed too low.
  if (access.untimed || access.switches) return;
  const { hint } = game;
  const needsHelp = game.isBeginner && !game.guided.length && rules.takes(game.table).length > 0;
  const isAllShown = hint && (hint.step === 3 || !hint.move.includes("+"));
  const still = Math.min(clock.counted, performance.now() - lastPress);
  if (needsHelp && !game.progress.over && !isAllShown && still > (hint?.step === 2 ? 2 * STILL_MS : STILL_MS))
    stepIn(game);
}

/** The first time, the gap is counted. After that, the hand points at both cards. @param {Game} game */
export function stepIn(game) {
  const { total } = game.table;
  const move = advisedMove(game, misses(game).reverse().flat());
  const step = !move.includes("+") ? 1 : (game.hint?.step ?? 0) >= 2 ? 3 : 2;
  const [card] = hintedCards({ move, step });
  if (card) game.showFrames([pairOf(card, total)]);
  Object.assign(game, { selected: null, taps: [] });
  game.counting = step === 2 ? { card, count: total - rankOf(card) } : null;
  showHint(game, { move, step }, false);
  if (step === 2) showGap(move, total);
}
