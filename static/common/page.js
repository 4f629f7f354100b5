/** What every page does. */

import { drain } from "../play/outbox.js";
import { noteWhoIsHere } from "../play/state.js";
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

// Whatever fails here is tried again by the next page.
const keep = () => import("../offline/keeping.js").then(({ keepForOffline }) => keepForOffline()).catch(() => {});
addEventListener("load", keep);
addEventListener("online", keep);
// Any form that is sent may give the device to somebody else. One that is held back has no `formdata`.
addEventListener(
  "formdata",
  ({ target }) => target instanceof HTMLFormElement && target.method === "post" && noteWhoIsHere(null),
  { capture: true },
);
