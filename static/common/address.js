/** The app may be served under any path, so its scripts build their addresses from their own. */

/** Empty where the app is at the top of its host. This file is at /static/VERSION/common/. */
export const ROOT = new URL("../../..", import.meta.url).pathname.slice(0, -1);

/** @param {string} path one of the app's, with or without the root */
export const rooted = (path) => (path.startsWith(`${ROOT}/`) ? path : ROOT + path);

/** @param {string} path */
export const isAt = (path) => location.pathname === rooted(path);
