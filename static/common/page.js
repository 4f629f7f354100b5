/** What every page does. */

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
// After the page's own script, which may want to resume an unsent game.
addEventListener("DOMContentLoaded", drain);
