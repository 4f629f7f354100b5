/** Safari deletes a site's storage after a week with no visit, unless the site is on the home screen. */

import { byId } from "../common/dom.js";
import * as storage from "../common/storage.js";

const SHOWN = "home-screen-advice";

// Only Safari has `standalone`, and a Mac has no touch screen.
const isInSafariTab = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

storage.askToPersist().then((isGranted) => {
  if (isGranted || !isInSafariTab || storage.read(SHOWN)) return;
  byId("home-screen-advice").hidden = false;
  storage.write(SHOWN, true);
});
