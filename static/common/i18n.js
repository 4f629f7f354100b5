/** Translation, from the catalogue that the page carries. Placeholders are as in Python. */

/** An English page carries none. `plurals` has a digit for each count below 200: the form that it takes.
 * @type {{strings?: Record<string, string | string[]>, plurals?: string}} */
const { strings = {}, plurals = "" } = JSON.parse(document.getElementById("messages")?.textContent ?? "{}");

/** @typedef {Record<string, string | number>} Values */

/** @param {string} text @param {Values} values */
export function fill(text, values) {
  return text.replace(/%\((\w+)\)[sd]/g, (_match, name) => String(values[name]));
}

/** @param {string} text @param {Values} [values] */
export function _(text, values = {}) {
  return fill(String(strings[text] ?? text), values);
}

/** @param {string} one @param {string} many @param {number} num @param {Values} [values] */
export function ngettext(one, many, num, values = {}) {
  const form = Number(plurals[num < 100 ? num : 100 + (num % 100)]);
  return fill(strings[one]?.[form] ?? (num === 1 ? one : many), { num, ...values });
}
