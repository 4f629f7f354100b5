/** Keeps the chosen game and the ticked house rules saying the same thing, and opens a table that was asked for. */

import { byId, pageData } from "../common/dom.js";

/** @type {Record<string, Record<string, boolean>>} */
const presets = pageData("presets");
const folded = /** @type {HTMLDetailsElement} */ (byId("house-rules"));
const boxes = [...folded.querySelectorAll("input")].filter((input) => input.type === "checkbox");
const choices = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.getElementsByName("preset"))];

document.addEventListener("change", ({ target }) => {
  const chosen = choices.find((choice) => choice === target)?.value;
  if (chosen === "own") folded.open = true;
  else if (chosen) for (const box of boxes) box.checked = presets[chosen][box.name];
  else if (boxes.some((box) => box === target)) choices[choices.length - 1].checked = true;
});

// The adult asked for this table before giving their password. Going back must not open another.
if (document.querySelector("#open-table[data-asked]")) {
  history.replaceState(null, "", location.pathname);
  /** @type {HTMLFormElement} */ (byId("choices")).append(
    Object.assign(document.createElement("input"), { type: "hidden", name: "with", value: "friends" }),
  );
  /** @type {HTMLFormElement} */ (byId("choices")).submit();
}
