/** Times an answer, leaving out the time that the child spent listening to the question. */

import { clock } from "../../common/clock.js";
import { silentSince } from "../../common/speech.js";

/** A child who once answers over the voice reads the questions, and so thinks while it speaks. */
let waitsForVoice = true;

/** Call it as a question appears. @returns {() => number} gives the milliseconds since, once */
export function startThinking() {
  const shown = performance.now();
  clock.lap();
  return () => {
    const silent = silentSince();
    if (silent === null) waitsForVoice = false;
    const listened = waitsForVoice ? Math.max(0, (silent ?? 0) - shown) : 0;
    return Math.max(1, Math.round(clock.lap() - listened));
  };
}
