/** The front page with no network: the family's children, from their packs. */

import { avatar, byId, element } from "../common/dom.js";
import * as storage from "../common/storage.js";
import { handTo } from "./handing_over.js";
import { whenReachable } from "./leaving.js";
import { packOf } from "./packs.js";

/** @type {string[]} */
const players = storage.read("players") ?? [];
const packs = players.flatMap((player) => packOf(player) ?? []);

for (const pack of packs) {
  const { face } = pack;
  const button = face ? element("button", "face", avatar(face.avatar), element("bdi", face.name.length > 10 ? "long-name" : "", face.name)) : byId("as-guest");
  button.addEventListener("click", () => handTo(pack));
  button.hidden = false;
  if (face) byId("faces").append(button);
}
byId("who").hidden = !packs.some(({ face }) => face);

const isStandingIn = location.pathname !== "/" || packs.length === 0;
byId("needs-network").hidden = !isStandingIn;
if (isStandingIn) whenReachable().then(() => location.reload());
