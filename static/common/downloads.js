/** Inside an iPad's home-screen icon, a download fills the screen and has no way back. */

const advice = document.querySelector("#download-advice");

// Only Safari on an iPad or iPhone has this property.
if (advice instanceof HTMLElement && "standalone" in navigator && navigator.standalone) {
  for (const link of document.querySelectorAll("[data-download]")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      link.parentElement?.after(advice);
      advice.hidden = false;
      advice.scrollIntoView({ block: "nearest" });
    });
  }
}
