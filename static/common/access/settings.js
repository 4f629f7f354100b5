/** How this child presses things, as an adult has set it. */

/** @typedef {import("../../play/types.js").Access} Access */

export const HOLD_MS = 600;
const REPEAT_MS = 800;

/** @type {Access} */
export const access = { ignore_repeats: false, hold: false, switches: 0, scan_seconds: 2, untimed: false };

let lastPress = -Infinity;

/** Whether a press that comes now is to be ignored. One that is not begins the next wait. */
export function isRepeat() {
  if (access.ignore_repeats && performance.now() - lastPress < REPEAT_MS) return true;
  lastPress = performance.now();
  return false;
}

/** Each press takes a hold or a scan, so none is made at random. */
export const pressesAreDeliberate = () => access.hold || access.switches > 0;

/** A slide would get round a hold, and with one switch every touch is that switch. */
export const mayDrag = () => !access.hold && access.switches !== 1;
