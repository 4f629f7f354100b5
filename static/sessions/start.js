/** The form that starts a session offers only the choices that apply to the chosen activity. */

const activities = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.getElementsByName("activity"))];

function offerWhatApplies() {
  const chosen = activities.find((each) => each.checked)?.value ?? "";
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-for]"))) {
    part.hidden = !part.dataset.for?.split(" ").includes(chosen);
    // A choice that is out of sight must not be sent.
    for (const control of part.querySelectorAll("input, select")) control.toggleAttribute("disabled", part.hidden);
  }
}

for (const activity of activities) activity.addEventListener("change", offerWhatApplies);
offerWhatApplies();

// Only one Start is in sight, so that it is never pressed for the wrong choice.
const fold = /** @type {HTMLDetailsElement | null} */ (document.getElementById("something-else"));

function showOneStart() {
  const isOpen = fold?.open ?? false;
  for (const id of ["routine", "usual-start"]) document.getElementById(id)?.toggleAttribute("hidden", isOpen);
  // Enter presses a form's first submit button, even a hidden one.
  for (const button of document.querySelectorAll("#usual-start button")) {
    button.setAttribute("type", isOpen ? "button" : "submit");
  }
}

fold?.addEventListener("toggle", showOneStart);
showOneStart();
