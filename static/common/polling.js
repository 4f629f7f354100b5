/** Follow something on the server by asking again and again. */

import { call } from "./api.js";

const PATIENCE_MS = 5000;
const LEAVING_MS = 10000;

// A form often makes the very change that a poll then reports. Acting on that report would
// cancel the way to the form's own page.
let sentFormAt = -Infinity;
addEventListener("submit", (event) => {
  if (!event.defaultPrevented) sentFormAt = performance.now();
});

/**
 * The root element's `data-link` is "lost" while the server does not answer.
 * @param {string} path @param {number} everyMs @param {(body: any) => void} onChange
 * @returns {() => void} puts the next poll off, when the answer has come some other way
 */
export function poll(path, everyMs, onChange) {
  let version = "";
  let timer = 0;
  function wait() {
    clearTimeout(timer);
    timer = window.setTimeout(ask, everyMs);
  }
  async function ask() {
    const reply = await call(`${path}?version=${version}`, { patience: PATIENCE_MS }).catch(() => null);
    document.documentElement.dataset.link = reply ? "up" : "lost";
    wait();
    if (performance.now() - sentFormAt < LEAVING_MS) return;
    // It has been deleted, or this device has been signed out.
    if (reply && reply.status >= 400) return location.reload();
    if (!reply || reply.body.version === version) return;
    version = reply.body.version;
    onChange(reply.body);
  }
  ask();
  return wait;
}
