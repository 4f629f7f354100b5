/** The Copy buttons. The newer clipboard API needs HTTPS, which a classroom laptop lacks. */

import { byId } from "./dom.js";
import { _ } from "./i18n.js";

for (const button of document.querySelectorAll("[data-copies]")) {
  button.addEventListener("click", () => {
    getSelection()?.selectAllChildren(byId(button.getAttribute("data-copies") ?? ""));
    if (document.execCommand("copy")) button.textContent = _("Copied");
  });
}
