/** Comforts for the adults' forms, which all work without them. */

const DOUBLE_TAP_MS = 2000;

/** @param {HTMLElement} button @param {HTMLInputElement} input */
function offerToReveal(button, input) {
  /** @param {boolean} shown */
  const show = (shown) => {
    input.type = shown ? "text" : "password";
    button.setAttribute("aria-pressed", String(shown));
  };
  button.hidden = false;
  button.addEventListener("click", () => show(input.type === "password"));
  // A browser may remember what was sent from a text box, and suggest it to the next user.
  input.form?.addEventListener("submit", () => show(false));
}

/** On slow Wi-Fi, a double tap would add a child twice. @param {HTMLFormElement} form */
function ignoreDoubleTaps(form) {
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < DOUBLE_TAP_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}

for (const button of document.querySelectorAll("button")) {
  const input = button.dataset.reveals && document.getElementById(button.dataset.reveals);
  if (input instanceof HTMLInputElement) offerToReveal(button, input);
}

for (const button of document.querySelectorAll("[data-confirm]")) {
  button.addEventListener(
    "click",
    (event) => confirm(button.getAttribute("data-confirm") ?? "") || event.preventDefault(),
  );
}
for (const form of document.forms) ignoreDoubleTaps(form);

const firstMistake = document.querySelector("[aria-invalid]");
if (firstMistake instanceof HTMLElement) firstMistake.focus();
