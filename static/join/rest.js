/** A child who was locked out gets the pictures back as soon as they may try again. */

import { byId } from "../common/dom.js";
import { poll } from "../common/polling.js";

const EVERY_MS = 2500;

const again = byId("try-again");
poll(again.dataset.lock ?? "", EVERY_MS, ({ locked }) => locked || again.click());
