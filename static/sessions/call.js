/** A tablet's call follows the class's queue, so an absence or a late arrival changes it. */

import { byId } from "../common/dom.js";
import { poll } from "../common/polling.js";

const EVERY_MS = 2500;

poll("/api/class/call", EVERY_MS, ({ called }) => {
  if (called !== byId("call").dataset.called) location.replace(location.pathname);
});
