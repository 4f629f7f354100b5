/** What every page that a child sees does. */

import { guardWaysOut } from "../offline/leaving.js";
import { notify } from "../offline/notice.js";
import { _ } from "./i18n.js";
import { hasRefused } from "./storage.js";
import "./touch.js";

const sayItCannotSave = () =>
  notify(
    "grown-up",
    _("This device’s storage is full or blocked. Play goes on, and is saved only while there is a connection."),
  );

guardWaysOut();
if (hasRefused()) sayItCannotSave();
else addEventListener("storage-refused", sayItCannotSave, { once: true });
