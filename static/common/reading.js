/** Reads aloud the words that a page marks with `data-aloud`. */

import { byId } from "./dom.js";
import { followSoundSetting, offerSound } from "./sounds.js";
import { speak } from "./speech.js";

const read = () =>
  speak([...document.querySelectorAll("[data-aloud]")].map((node) => node.textContent?.trim()).join(" "));

const { wanted } = byId("sound").dataset;
if (wanted) followSoundSetting(wanted === "true");
offerSound();
byId("sound").addEventListener("click", read);
read();
