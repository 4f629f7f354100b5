/** What every page does. */

import { drain } from "./outbox.js";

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
