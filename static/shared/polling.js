/** Follow something on the server by asking again and again. */

import { call } from "./api.js";

const PATIENCE_MS = 5000;

/**
 * The root element's `data-link` is "lost" while the server does not answer.
 * @param {string} path @param {number} everyMs @param {(body: any) => void} onChange
 */
export function poll(path, everyMs, onChange) {
  let version = "";
  async function ask() {
    const reply = await call(`${path}?version=${version}`, { patience: PATIENCE_MS }).catch(() => null);
    document.documentElement.dataset.link = reply ? "up" : "lost";
    setTimeout(ask, everyMs);
    // It has been deleted, or this device has been signed out.
    if (reply && reply.status >= 400) return location.reload();
    if (reply?.status !== 200) return;
    version = reply.body.version;
    onChange(reply.body);
  }
  ask();
}
