/** A panel over the page that holds the keyboard's focus. Safari 15 has no <dialog>. */

/** @type {Set<Overlay>} */
const opened = new Set();
/** @type {Element[]} */
let covered = [];

/** The open overlay that comes last in the page, and so lies over the others. */
function topmost() {
  const last = [...document.querySelectorAll(".overlay:not([hidden])")].pop();
  return [...opened].find(({ root }) => root === last);
}

/** All that lies under `root`, but for the announcer. @param {Element} root @returns {Element[]} */
function under(root) {
  const parent = root.parentElement;
  if (!parent || root === document.body) return [];
  const others = [...parent.children].filter((node) => node !== root && !node.matches("#announcer, [aria-hidden]"));
  return [...others, ...under(parent)];
}

/** Hide the page from a screen reader. Safari 15 has no `inert`, so it needs `aria-hidden` too. */
function coverPage() {
  for (const node of covered) for (const name of ["inert", "aria-hidden"]) node.removeAttribute(name);
  const top = topmost();
  covered = top ? under(top.root) : [];
  for (const node of covered) {
    node.setAttribute("inert", "");
    node.setAttribute("aria-hidden", "true");
  }
  if (top && !top.root.contains(document.activeElement)) (top.controls()[0] ?? top.root).focus();
}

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
    opened.add(this);
    coverPage();
    this.onToggle(true);
  }

  close() {
    if (!this.isOpen) return;
    this.root.hidden = true;
    opened.delete(this);
    coverPage();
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
