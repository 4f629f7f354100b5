/** A pupil's "All done", in their own place and with their own friend. */

import { byId } from "../common/dom.js";
import { showBackdrop } from "../journey/backdrop.js";
import { friend } from "../journey/friend.js";

showBackdrop({ finds: Number(byId("friend").dataset.finds) });
friend("glad");
