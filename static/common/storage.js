/** JSON kept on the device. Where the browser refuses to keep it, it lasts as long as the page. */

import { ROOT } from "./address.js";

/** Two copies of the app under one host name share its storage. */
const PREFIX = `edu-pyramid${ROOT}:`;

/** @type {Map<string, string>} */
const refused = new Map();

/** @param {string} key @returns {any} */
export function read(key) {
  try {
    return JSON.parse(refused.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
    dispatchEvent(new Event("storage-refused"));
  }
}

export const hasRefused = () => refused.size > 0;

/** Ask the browser never to clear this site's storage by itself. @returns {Promise<boolean>} whether it agrees */
export async function askToPersist() {
  // eslint-disable-next-line compat/compat -- it is missing without HTTPS, and before Safari 15.2
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** @param {string} key */
export function remove(key) {
  refused.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
}

function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export const keys = () => [...new Set([...storedKeys(), ...refused.keys()])];

/** @param {string} start @returns {any[]} */
export function readAll(start) {
  return keys()
    .filter((key) => key.startsWith(start))
    .map(read)
    .filter(Boolean);
}

/** What is kept for a tab goes when the tab closes. @param {string} key @returns {any} */
export function readForTab(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function writeForTab(key, value) {
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The page still has it in memory.
  }
}

/** Hear what other tabs write. @param {(key: string, value: any) => void} listener */
export function watch(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(PREFIX) || !newValue) return;
    const name = key.slice(PREFIX.length);
    listener(name, read(name) ?? JSON.parse(newValue));
  });
}
