/** What every page does. */

import { noteWhoIsHere } from "../offline/packs.js";
import { drain } from "./outbox.js";
import * as storage from "./storage.js";

// This page may be here because the device has changed hands, so its other tabs ask who has it.
storage.write("visit", Math.random());

// Safari brings a page back from its cache in spite of no-store, even after signing out.
addEventListener("pageshow", (event) => {
  if (event.persisted) {
    document.body.hidden = true;
    location.reload();
  }
});

addEventListener("online", drain);
document.addEventListener("visibilitychange", () => document.hidden && drain());
// After the page's own script, which may want to resume an unsent game.
addEventListener("DOMContentLoaded", drain);

// eslint-disable-next-line no-restricted-properties -- without HTTPS there is none, and nothing is kept
const workers = navigator.serviceWorker;
if (workers) {
  // Whatever fails here is tried again by the next page.
  const keep = () => import("../offline/keeping.js").then(({ keepForOffline }) => keepForOffline(workers)).catch(() => {});
  addEventListener("load", keep);
  addEventListener("online", keep);
  // Any form may hand the device to somebody else.
  addEventListener("submit", () => noteWhoIsHere(null), { capture: true });
}
