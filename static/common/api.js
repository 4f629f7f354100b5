/** Talking to the server over a network that may be slow, down, or a Wi-Fi login page. */

import { rooted } from "./address.js";

const PATIENCE_MS = 10000;

/**
 * @typedef {object} Reply
 * @property {number} status
 * @property {any} body
 * @property {boolean} isFromIssuer it comes from the installation that issued the request's pass or token
 */

/**
 * Resolves with the app's own answer, a refusal too. Throws where trying later may help.
 * @param {string} path
 * @param {{body?: object, headers?: Record<string, string>, patience?: number}} [options]
 * @returns {Promise<Reply>}
 */
export async function call(path, { body, headers = {}, patience = PATIENCE_MS } = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  const csrf = document.querySelector("meta[name=csrf-token]")?.getAttribute("content") ?? "";
  try {
    const response = await fetch(rooted(path), {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrf, ...headers },
      signal: abort.signal,
      // A page that is hidden may be on its way out.
      keepalive: document.hidden,
    });
    const { status } = response;
    if (status >= 500 || status === 429) throw new Error(`The server answered ${status}`);
    return { status, body: await response.json(), isFromIssuer: response.headers.has("X-Installation") };
  } finally {
    clearTimeout(timer);
  }
}

/** A random id. `crypto.randomUUID` is missing on plain HTTP. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
