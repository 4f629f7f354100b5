/** Shows an import's preview without leaving the page, so that the file need not be chosen again. */

/** A second tap, meant for the button that asked for the preview, must not agree to it. */
const SETTLE_MS = 500;

/** @param {HTMLFormElement} form @returns {Promise<Element | null>} the form that the server answers with */
async function ask(form) {
  const body = new FormData(form);
  body.set("preview", "y");
  const reply = await fetch(form.action, { method: "POST", body });
  return new DOMParser().parseFromString(await reply.text(), "text/html").getElementById("import");
}

/** @param {HTMLFormElement} form @param {Element} answer */
function show(form, answer) {
  const again = answer.querySelector("#file-again");
  const chosen = form.querySelector("#file");
  if (again && chosen) {
    again.replaceChildren(chosen);
    again.setAttribute("hidden", "");
  }
  form.replaceChildren(...answer.children);
  const first = form.querySelector("#preview, [aria-invalid]");
  if (first instanceof HTMLElement) first.focus();
}

/** The browser can show a lock page, a refusal or a lost connection. @param {HTMLFormElement} form */
function leaveToBrowser(form) {
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "preview", value: "y" }));
  form.submit();
}

/** @param {HTMLFormElement} form */
function previewInPlace(form) {
  /** @param {boolean} busy */
  const setBusy = (busy) => form.querySelector("button")?.toggleAttribute("disabled", busy);
  /** @param {Event} event */
  const send = async (event) => {
    if (event.target !== form || !form.querySelector("[name=preview]")) return;
    event.preventDefault();
    // Otherwise common/forms.js would take a prompt tap on Import for a double tap.
    event.stopPropagation();
    setBusy(true);
    const answer = await ask(form).catch(() => null);
    if (answer) show(form, answer);
    else leaveToBrowser(form);
    setBusy(true);
    setTimeout(() => setBusy(false), SETTLE_MS);
  };
  document.addEventListener("submit", send, { capture: true });
}

const form = document.getElementById("import");
if (form instanceof HTMLFormElement) previewInPlace(form);
