/** Small helpers for building and finding elements. Text always goes in as text. */

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Node | string} Content */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {Content[]} content
 */
export function element(tag, className, ...content) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  // A bdi holds a name, which a browser that translates the page must leave alone.
  if (tag === "bdi") node.translate = false;
  node.append(...content);
  return node;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Node[]} content */
export function svg(tag, attributes, ...content) {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...content);
  return node;
}

/** @param {string} file @param {string} name @param {string} className */
export function picture(file, name, className) {
  const href = new URL(`../art/${file}#${name}`, import.meta.url).href;
  return svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href }));
}

/** @param {string} name */
export function icon(name, className = "icon") {
  return picture("icons.svg", name, className);
}

/** A guest and a grown-up have no animal, so an icon stands in. @param {string | null | undefined} animal */
export function avatar(animal, standIn = "mascot") {
  return animal ? picture("avatars.svg", animal, "avatar") : icon(standIn, "avatar");
}

/** @param {string} id */
export function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no #${id}`);
  return node;
}

/** The link or button that a press on a node is meant for. @param {EventTarget | null} node */
export const controlAround = (node) => (node instanceof Element ? node.closest("a[href], button:enabled") : null);

/** Writing the same text again would still cost a layout. @param {Element} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** The JSON that the server put in the page. @param {string} id */
export function pageData(id) {
  return JSON.parse(byId(id).textContent ?? "");
}

/** Run the command that a pressed button names in `data-command`, with the rest of its data.
 * @param {Record<string, (data: DOMStringMap) => unknown>} commands */
export function onCommand(commands) {
  document.addEventListener("click", ({ target }) => {
    const data = target instanceof Element ? target.closest("button")?.dataset : undefined;
    if (data?.command) commands[data.command]?.(data);
  });
}

/** Run work during each tap, click and key press, after the page's own handlers. Only then does
 * iOS let sound and speech start.
 * @param {() => void} work */
export function onGesture(work) {
  // A touch that cannot be cancelled was a scroll, which allows nothing.
  for (const type of ["touchend", "click", "keydown"]) addEventListener(type, (event) => event.cancelable && work());
}

/** Put off work that must not hold up a tap's picture. A hidden page draws no frames.
 * @param {() => void} work */
export function afterPaint(work) {
  if (document.hidden) work();
  else requestAnimationFrame(() => setTimeout(work));
}

export const isMotionReduced = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} ms @returns {Promise<void>} */
export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
