/** A family's device changes hands at once, and a cookie tells the server with the next request of any kind. */

import { rooted } from "../common/address.js";
import { followLink } from "../common/polling.js";
import * as storage from "../common/storage.js";
import { noteWhoIsHere } from "../play/state.js";

/** As in edu_pyramid/web/setup/passing_on.py, which clears it. */
const COOKIE = "edu_pyramid_handed_to";
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** @param {string} child */
function leaveWordForServer(child) {
  document.cookie = `${COOKIE}=${child}; Path=${rooted("/")}; Max-Age=${YEAR_SECONDS}; SameSite=Lax`;
}

// Version 0.1.0 kept this in storage, and a device may have been upgraded before the server heard it.
if (storage.read("handed-to")) {
  leaveWordForServer(storage.read("handed-to"));
  storage.remove("handed-to");
}

/** The service worker reads it, to choose among its blank pages. @param {string} language */
export async function keepLanguage(language) {
  const cache = await caches.open("device");
  await cache.put("/language", new Response(language.split("-")[0]));
}

/** @param {import("../play/types.js").State} state */
export async function giveTo({ player, face, language }) {
  noteWhoIsHere(player);
  if (face) leaveWordForServer(player);
  await keepLanguage(language).catch(() => {});
  followLink(rooted(face ? "/mine" : "/play"));
}
