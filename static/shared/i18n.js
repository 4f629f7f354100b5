/** Translation, from the catalogue that the page carries. Placeholders are as in Python. */

/** @type {Record<string, string | string[]>} */
const catalogue = JSON.parse(document.getElementById("messages")?.textContent ?? "{}");

/** @typedef {Record<string, string | number>} Values */

/** @param {string} text @param {Values} values */
function fill(text, values) {
  return text.replace(/%\((\w+)\)[sd]/g, (_match, name) => String(values[name]));
}

/** @param {string} text @param {Values} [values] */
export function _(text, values = {}) {
  return fill(String(catalogue[text] ?? text), values);
}

/** @param {string} one @param {string} many @param {number} num @param {Values} [values] */
export function ngettext(one, many, num, values = {}) {
  const forms = catalogue[one] ?? [one, many];
  return fill(forms[num === 1 ? 0 : 1], { num, ...values });
}
