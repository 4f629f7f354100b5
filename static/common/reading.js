/** Reads aloud the lines that a template marks as spoken. */

import { byId } from "./dom.js";
import { followSoundSetting, offerSound } from "./sounds.js";
import { speak } from "./speech.js";

const lines = [...document.querySelectorAll("[data-aloud]")].map((node) => ({
  text: node.textContent ?? "",
  clip: node.getAttribute("data-aloud") ?? "",
}));
const read = () => speak(...lines);

const { wanted } = byId("sound").dataset;
if (wanted) followSoundSetting(wanted === "true");
offerSound();
byId("sound").addEventListener("click", read);
read();
