/** The Print buttons. */

for (const button of document.querySelectorAll("[data-print]")) button.addEventListener("click", () => print());
if (document.querySelector("[data-print=at-once]")) addEventListener("load", () => print());
