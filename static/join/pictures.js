/** Three taps fill three slots, and the third sends them. */

import { byId } from "../common/dom.js";
import { sendForm } from "../common/polling.js";
import { goIfReachable } from "../offline/leaving.js";

const form = /** @type {HTMLFormElement} */ (byId("picking"));
const field = /** @type {HTMLInputElement} */ (byId("pictures"));
const takeBack = /** @type {HTMLButtonElement} */ (byId("take-back"));
const slots = [...form.querySelectorAll(".picked")];
const buttons = [...form.querySelectorAll("button")].filter((button) => button.value);

/** @type {HTMLButtonElement[]} */
const picked = [];
const isFull = () => picked.length === slots.length;

function render() {
  slots.forEach((slot, index) => {
    const picture = picked[index]?.firstElementChild;
    if (!picture) slot.replaceChildren();
    else if (!slot.firstChild) slot.append(picture.cloneNode(true));
  });
  for (const button of buttons) button.setAttribute("aria-pressed", String(picked.includes(button)));
  takeBack.disabled = picked.length === 0;
  field.value = picked.map((button) => button.value).join(" ");
}

for (const button of buttons) {
  button.addEventListener("click", () => {
    // No child has a picture twice, so a double tap counts once.
    if (picked.includes(button) || isFull()) return;
    picked.push(button);
    render();
    if (!isFull()) return;
    // The child may take a picture back while the connection is being checked.
    goIfReachable(
      () => isFull() && sendForm(form),
      () => isFull() && takeOneBack(),
    );
  });
}

function takeOneBack() {
  picked.pop();
  render();
}

takeBack.addEventListener("click", takeOneBack);
