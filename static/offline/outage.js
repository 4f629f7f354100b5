/** What to say when the server does not answer. On its own computer, no network is to blame. */

import { _ } from "../common/i18n.js";

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {string} onOtherDevices */
export const outageAdvice = (onOtherDevices) =>
  LOOPBACK.test(location.hostname) ? _("Edu Pyramid is not running. Start the app on this computer.") : onOtherDevices;
