/** The front page with no network: the family's children, from their kept states. */

import { isAt } from "../common/address.js";
import { followAccess } from "../common/access/follow.js";
import { call } from "../common/api.js";
import { avatar, byId, element } from "../common/dom.js";
import * as storage from "../common/storage.js";
import { everyoneKept, whoIsHere } from "../play/state.js";
import { giveTo } from "./passing_on.js";
import { whenReachable } from "./leaving.js";
import { outageAdvice } from "./outage.js";

/** Those of the installation that last had any players here, in the family's order. */
const states = everyoneKept()
  .flatMap(({ state }) => (state && ["", storage.read("installation")].includes(state.installation) ? [state] : []))
  .sort((a, b) => a.players.indexOf(a.player) - b.players.indexOf(b.player));

let isPicked = false;

for (const state of states) {
  const { face } = state;
  const button = face
    ? element(
        "button",
        "face",
        avatar(face.avatar),
        element("bdi", face.name.length > 10 ? "long-name" : "", face.name),
      )
    : byId("as-guest");
  button.addEventListener("click", () => {
    isPicked = true;
    giveTo(state);
  });
  button.hidden = false;
  button.toggleAttribute("data-unlit", !state.access.switches);
  if (state.player === whoIsHere()) followAccess(state.access);
  if (face) byId("faces").append(button);
}
byId("who").hidden = !states.some(({ face }) => face);

const isStandingIn = !isAt("/") || states.length === 0;
const outage = document.getElementById("outage");
if (outage) outage.textContent = outageAdvice(outage.textContent ?? "");
byId("needs-network").hidden = !isStandingIn;

/** A child who has just been added has no kept state, and so no button here. */
async function lacksAChild() {
  const reply = await call("/api/players").catch(() => null);
  const isOwn = reply?.body.installation === storage.read("installation");
  return isOwn && reply?.body.players.some((/** @type {string} */ key) => !states.some(({ player }) => player === key));
}

whenReachable().then(async () => (isStandingIn || (await lacksAChild())) && !isPicked && location.reload());
