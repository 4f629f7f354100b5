/** Only a browser with no modules runs this. */

/** @type {HTMLElement} */ (document.querySelector("[data-notice=too-old]")).hidden = false;
