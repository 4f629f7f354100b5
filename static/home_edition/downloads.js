/** A download link goes past the service worker, and an iPad's icon can save a file only by sharing it. */

/** @param {File} file @returns {Promise<unknown>} */
async function saveFile(file) {
  if ("standalone" in navigator && navigator.standalone && navigator.canShare?.({ files: [file] }))
    return navigator.share({ files: [file] });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A link's `data-download` may name an address to tell afterwards. @param {Window} page */
export function takeDownloads(page) {
  /** @param {MouseEvent} event */
  async function download(event) {
    const link = /** @type {Element} */ (event.target).closest?.("a[data-download]");
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    const { href, dataset } = /** @type {HTMLAnchorElement} */ (link);
    const reply = await page.fetch(href);
    const name = reply.headers.get("Content-Disposition")?.match(/filename\*=UTF-8''([^;]+)/)?.[1];
    // The answer is then a page, such as the lock page.
    if (!name) return page.location.assign(href);
    const content = await reply.blob();
    await saveFile(new File([content], decodeURIComponent(name), { type: content.type }));
    if (!dataset.download) return;
    await page.fetch(dataset.download, { method: "POST" });
    page.location.reload();
  }
  page.addEventListener("click", download, { capture: true });
}
