/** The front page with no network: the family's children, from their packs. */

import { followAccess } from "../common/access/follow.js";
import { avatar, byId, element } from "../common/dom.js";
import { handTo } from "./handing_over.js";
import { whenReachable } from "./leaving.js";
import { outageAdvice } from "./outage.js";
import { packOf, whoIsHere } from "./packs.js";
import { playersToOffer } from "./players.js";

const packs = playersToOffer().flatMap((player) => packOf(player) ?? []);

for (const pack of packs) {
  const { face } = pack;
  const button = face ? element("button", "face", avatar(face.avatar), element("bdi", face.name.length > 10 ? "long-name" : "", face.name)) : byId("as-guest");
  button.addEventListener("click", () => handTo(pack));
  button.hidden = false;
  button.toggleAttribute("data-unlit", !pack.access.switches);
  if (pack.player === whoIsHere()) followAccess(pack.access);
  if (face) byId("faces").append(button);
}
byId("who").hidden = !packs.some(({ face }) => face);

const isStandingIn = location.pathname !== "/" || packs.length === 0;
byId("outage").textContent = outageAdvice(byId("outage").textContent ?? "");
byId("needs-network").hidden = !isStandingIn;
if (isStandingIn) whenReachable().then(() => location.reload());
