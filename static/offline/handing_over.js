/** A family's device changes hands at once, and the server is told when it can be reached. */

import * as storage from "../common/storage.js";
import { noteWhoIsHere, packOf } from "./packs.js";

const PATIENCE_MS = 1500;

/** The service worker reads it, to choose among its blank pages. @param {string} language */
export async function keepLanguage(language) {
  const cache = await caches.open("device");
  await cache.put("/language", new Response(language.split("-")[0]));
}

/** False while the server still takes the device for another child's. */
export async function tellOfHandOver() {
  const pack = packOf(storage.read("handed-to"));
  if (!pack) return true;
  const abort = new AbortController();
  setTimeout(() => abort.abort(), PATIENCE_MS);
  const reply = await fetch(`/play-as/${pack.player}`, { method: "POST", headers: { "X-CSRFToken": pack.csrf }, redirect: "manual", signal: abort.signal }).catch(() => null);
  if (!reply || reply.status >= 500) return false;
  if (storage.read("handed-to") === pack.player) storage.remove("handed-to");
  return true;
}

/** @param {import("./packs.js").Pack} pack */
export async function handTo({ player, face, language }) {
  noteWhoIsHere(player);
  if (face) storage.write("handed-to", player);
  await Promise.allSettled([keepLanguage(language), tellOfHandOver()]);
  location.assign(face ? "/mine" : "/play");
}
