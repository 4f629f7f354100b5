/** A timed turn at a station. It shows no clock, and ends after a move, never in the middle of one. */

/** How long a child who is thinking is given to finish. */
const GRACE_MS = 15000;
/** Time to see what the last move made. */
const LOOK_MS = 1200;

let timer = 0;
let isOver = false;
/** @type {(() => void) | null} */
let whenMoved = null;

addEventListener("drained", () => whenMoved?.());

/** @param {number | null} ms what is left of the turn, if it is timed @param {() => unknown} end */
export function followTurn(ms, end) {
  /** @param {number} delay @param {() => unknown} work */
  const later = (delay, work) => {
    clearTimeout(timer);
    whenMoved = null;
    timer = window.setTimeout(work, delay);
  };
  const wasOver = isOver;
  isOver = ms !== null && ms <= 0;
  // Hearing again that the turn is over must not make it longer.
  if (wasOver && isOver) return;
  if (ms === null) return later(0, () => {});
  later(Math.max(ms, LOOK_MS), () => {
    later(GRACE_MS, end);
    whenMoved = () => later(LOOK_MS, end);
  });
}
