/** Times an answer, leaving out the time that the child spent listening to the question. */

import { clock } from "../../common/clock.js";
import { silentSince } from "../../common/speech.js";

/** @typedef {{ms: number, spoken: number}} Timing the whole time, and how much of it passed before the voice stopped */

/** No child hears a question out and then finds its key as soon as this. */
const SOONEST_AFTER_VOICE_MS = 700;

/** A child who once answers sooner reads the questions, and so thinks while the voice speaks. */
let waitsForVoice = true;

/** Call it as a question appears. @returns {() => Timing} to call once, at the first try */
export function startThinking() {
  const shown = performance.now();
  clock.lap();
  return () => {
    const ms = clock.lap();
    const silent = silentSince();
    const spoken = silent === null ? ms : Math.max(0, Math.round(silent - shown));
    if (spoken && ms - spoken < SOONEST_AFTER_VOICE_MS) waitsForVoice = false;
    return { ms, spoken };
  };
}

/** A later answer may show that the child reads, so work this out afresh for each use. @param {Timing} timing */
export const thinkingMs = ({ ms, spoken }) => (waitsForVoice ? ms - spoken : ms);
