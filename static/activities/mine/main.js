/** The child's own page. */

import { byId } from "../../common/dom.js";
import { whenSent } from "../../common/outbox.js";
import { openShell } from "../../common/shell.js";

// The game or round that has just ended must count.
whenSent()
  .then(() => openShell())
  // The server drew and escaped it, as it does a whole page.
  .then(({ html }) => (byId("earned").innerHTML = html));
