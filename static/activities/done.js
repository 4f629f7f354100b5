/** Done for today, until the day ends or an adult allows more. */

import { ask, leaveFor, openShell } from "../common/shell.js";

async function playIfAllowed() {
  const answer = await ask();
  if (answer && (answer.allowance?.left ?? 1) > 0) leaveFor("/play");
}

openShell(playIfAllowed).then(() => import("../common/reading.js"));
