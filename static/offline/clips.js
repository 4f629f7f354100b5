/** Keeps a language's clips for the service worker, so that the voice works with no network. */

import { pause } from "../common/dom.js";

/** @typedef {Record<string, {digest: string} | undefined>} Listing each clip, by its name */

/** Play has the Wi-Fi to itself for this long after a page has opened. */
const IDLE_MS = 3000;

/** @param {string} path */
async function download(path) {
  const reply = await fetch(new URL(`..${path}`, import.meta.url));
  if (!reply.ok) throw new Error(`The server answered ${reply.status}`);
  return reply;
}

/** The cache's addresses have no version, so an upgrade fetches only the clips that it changed.
 * @param {Cache} cache @param {string} language */
async function keepLanguage(cache, language) {
  /** @param {string} name */
  const pathOf = (name) => `/voice/${language}/${name}.mp3`;
  const listingPath = `/voice/${language}/clips.json`;
  const reply = await download(listingPath);
  /** @type {Listing[]} */
  const [now, before = {}] = [await reply.clone().json(), await (await cache.match(listingPath))?.json()];
  for (const name of Object.keys(before))
    if (before[name]?.digest !== now[name]?.digest) await cache.delete(pathOf(name));
  await cache.put(listingPath, reply);
  const held = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  // They come one at a time, so that a move or a wanted clip never waits behind many.
  for (const path of Object.keys(now).map(pathOf)) if (!held.has(path)) await cache.put(path, await download(path));
}

/** The next page goes on from wherever this one stops. The root element's `data-voice` is "kept" at the end.
 * @param {string[]} tags such as "es-MX" */
export async function keepClips(tags) {
  if (!tags.length || !window.AudioContext) return;
  await pause(IDLE_MS);
  const cache = await caches.open("voice");
  for (const language of new Set(tags.map((tag) => tag.split("-")[0]))) await keepLanguage(cache, language);
  document.documentElement.dataset.voice = "kept";
}
