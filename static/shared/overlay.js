/** A panel over the page that holds the keyboard's focus. Safari 15 has no <dialog>. */

export class Overlay {
  /** @param {HTMLElement} root @param {(open: boolean) => void} [onToggle] */
  constructor(root, onToggle = () => {}) {
    this.root = root;
    this.onToggle = onToggle;
    /** @type {Element | null} */
    this.opener = null;
    const closer = root.querySelector("[data-close]");
    closer?.addEventListener("click", () => this.close());
    root.addEventListener("click", (event) => closer && event.target === root && this.close());
    root.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && closer) this.close();
      if (event.key === "Tab") this.keepFocusInside(event);
    });
  }

  get isOpen() {
    return !this.root.hidden;
  }

  open() {
    if (this.isOpen) return;
    this.opener = document.activeElement;
    this.root.hidden = false;
    (this.controls()[0] ?? this.root).focus();
    this.onToggle(true);
  }

  close() {
    if (!this.isOpen) return;
    this.root.hidden = true;
    if (this.opener instanceof HTMLElement) this.opener.focus();
    this.onToggle(false);
  }

  controls() {
    /** @type {NodeListOf<HTMLElement>} */
    const controls = this.root.querySelectorAll("a[href], button:enabled, input:enabled");
    return [...controls].filter((control) => control.offsetParent);
  }

  /** @param {KeyboardEvent} event */
  keepFocusInside(event) {
    const controls = this.controls();
    if (event.shiftKey) controls.reverse();
    if (controls.length && document.activeElement !== controls[controls.length - 1]) return;
    event.preventDefault();
    controls[0]?.focus();
  }
}
