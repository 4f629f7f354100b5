/** The app may be served under any path, so its scripts build their addresses from their own. */

/** Empty where the app is at the top of its host. This file is at /static/VERSION/common/. */
export const ROOT = new URL("../../..", import.meta.url).pathname.slice(0, -1);

/** @param {string} path one of the app's, with or without the root */
export const rooted = (path) => (path.startsWith(`${ROOT}/`) ? path : ROOT + path);

/**
 * What the page has noted for a reload. A reload of the home edition makes a new frame, with no
 * history, so its shell hears of each note and hands the last one back.
 */
export const notedForReload = () => history.state ?? JSON.parse(frameElement?.getAttribute("data-noted") ?? "null");

/** @param {object | null} note @param {string} [address] */
export function noteForReload(note, address) {
  history.replaceState(note, "", address);
  frameElement?.dispatchEvent(new Event("noted"));
}

/** @param {string} path */
export const isAt = (path) => location.pathname === rooted(path);
