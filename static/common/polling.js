/** Follow something on the server by asking again and again. */

import { call } from "./api.js";

const PATIENCE_MS = 5000;
const LEAVING_MS = 10000;

// A form often makes the very change that a poll then reports. Acting on that report would
// cancel the way to the form's own page.
let leftAt = -Infinity;
addEventListener("submit", (event) => {
  if (!event.defaultPrevented) leftAt = performance.now();
});

/** A form that a script sends raises no event, and Safari 15 has no `requestSubmit`.
 * @param {HTMLFormElement} form */
export function sendForm(form) {
  leftAt = performance.now();
  form.submit();
}

/** A poll must not cancel the way to a page that the child has chosen, either. @param {string} address */
export function followLink(address) {
  leftAt = performance.now();
  location.assign(address);
}

export const isLeaving = () => performance.now() - leftAt < LEAVING_MS;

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
    // A form that offline/leaving.js is holding back would be lost if the page were redrawn.
    if (isLeaving() || document.documentElement.dataset.wayOut) return;
    // It has been deleted, or this device has been signed out.
    if (reply && reply.status >= 400) return location.reload();
    if (!reply || reply.body.version === version) return;
    version = reply.body.version;
    onChange(reply.body);
  }
  ask();
}
