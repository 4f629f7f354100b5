/** What every page does. */

// Safari brings a page back from its cache in spite of no-store, even after signing out.
addEventListener("pageshow", (event) => {
  if (event.persisted) {
    document.body.hidden = true;
    location.reload();
  }
});
