/** A word about the device, over a child's page. It catches no tap. */

import { element, icon } from "../common/dom.js";

const SHOWN_MS = 6000;

/** @param {string} picture @param {string} words */
export function notify(picture, words) {
  const notice = element("p", "device-notice", icon(picture), words);
  notice.setAttribute("role", "alert");
  document.querySelector(".device-notice")?.remove();
  document.body.append(notice);
  setTimeout(() => notice.remove(), SHOWN_MS);
}
