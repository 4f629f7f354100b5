/** The form that starts a session offers only the choices that apply to the chosen activity. */

const activities = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.getElementsByName("activity"))];

function offerWhatApplies() {
  const isBluff = activities.some((each) => each.checked && each.value === "bluff");
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-bluff]"))) {
    part.hidden = part.dataset.bluff !== String(isBluff);
    // A choice that is out of sight must not be sent.
    for (const control of part.querySelectorAll("input, select")) control.toggleAttribute("disabled", part.hidden);
  }
}

for (const activity of activities) activity.addEventListener("change", offerWhatApplies);
offerWhatApplies();
