/** Shows the app in a frame at once, starts Python behind it, and hands it the service worker's requests. */

import { ROOT } from "../common/address.js";
import { pause } from "../common/dom.js";
import * as storage from "../common/storage.js";
import { takeDownloads } from "./downloads.js";

/** @typedef {{method: string, url: string, headers: Record<string, string>, body: ArrayBuffer, isForPlay: boolean}} Asked */

/** On a first visit the table needs the Wi-Fi before Python does. */
const HEAD_START_MS = 2500;
const RETRY_MS = 5000;
/** A new version waits for the old one's requests, which end within ten seconds. */
const TAKE_OVER_MS = 12_000;
const { dataset } = document.documentElement;
const workers = navigator.serviceWorker;
const frame = Object.assign(document.createElement("iframe"), { title: "Edu Pyramid", allow: "autoplay; fullscreen" });
const guestStateIn = (/** @type {string} */ language) => document.getElementById(`guest-${language}`);
const language = navigator.languages.map((tag) => tag.split("-")[0]).find(guestStateIn) ?? "en";
/** @type {Worker | undefined} */
let python;

/** The root element's `data-python` is "ready", or else names what is wrong. @param {string} status */
function show(status) {
  dataset.python = status;
  for (const notice of document.querySelectorAll(`[lang="${language}"] > [data-notice]`))
    notice.toggleAttribute("hidden", notice.getAttribute("data-notice") !== status);
  if (status !== "elsewhere") return;
  python?.terminate();
  python = undefined;
  frame.remove();
}

/** A first table needs a state, so one for a guest comes with the site. */
function welcomeGuest() {
  if (storage.read("installation")) return;
  const state = JSON.parse(guestStateIn(language)?.textContent ?? "");
  const midnight = new Date().setHours(24, 0, 0, 0);
  state.day = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  storage.write(`player:${state.player}`, { player: state.player, state, dayEndsAt: midnight, notes: {} });
  storage.write("here", state.player);
  storage.write("installation", state.installation);
}

/** @param {MessageEvent<Asked>} event */
async function passOn({ data: asked, ports: [port] }) {
  if (dataset.python === "elsewhere") return port.postMessage("elsewhere");
  if (!python || !["ready", "full"].includes(dataset.python ?? "")) return port.postMessage(null);
  const isInstalled = matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");
  if (isInstalled || (await navigator.storage?.persisted?.())) asked.headers["X-Is-Kept"] = "yes";
  asked.headers["Accept-Language"] = navigator.languages.join();
  python.postMessage({ asked, player: storage.read("here") }, [port]);
}

const openPage = () => (frame.src = ROOT + (location.hash.startsWith("#/") ? location.hash.slice(1) : "/"));

/** A reload comes back to the same page, with what that had noted, such as the game on its table. */
function followAddress() {
  const page = /** @type {Window} */ (frame.contentWindow);
  if (frame.dataset.noted && !page.history.state) page.history.replaceState(JSON.parse(frame.dataset.noted), "");
  delete frame.dataset.noted;
  history.replaceState(page.history.state, "", `#${page.location.pathname.slice(ROOT.length)}${page.location.search}`);
}

function followFrame() {
  // Python is told who is playing with each request. Left here, this would reach the host after a hard reload.
  document.cookie = `edu_pyramid_handed_to=; Path=${ROOT}/; Max-Age=0`;
  if (!frame.contentDocument) return;
  const page = /** @type {Window} */ (frame.contentWindow);
  followAddress();
  document.title = page.document.title;
  takeDownloads(page);
  // Moves wait while Python starts, and that is no lost connection.
  page.document.querySelector(".offline")?.remove();
  page.focus();
}

/** @returns {Promise<true | string>} true once the service worker has every file, or else what is wrong */
const fill = () =>
  new Promise((settle) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => settle(data);
    workers.controller?.postMessage("download", [port2]);
  });

/** @param {EventTarget} target @param {string} type */
const once = (target, type) => new Promise((settle) => target.addEventListener(type, settle, { once: true }));

/** A new version takes over here, before any page or Python has begun on the old one. */
async function takeControl() {
  if (!workers.controller) {
    await workers.register("worker.js");
    (await workers.ready).active?.postMessage("claim");
    if (!workers.controller) await once(workers, "controllerchange");
  }
  workers.oncontrollerchange = () => dataset.python !== "elsewhere" && location.reload();
  const next = (await workers.getRegistration())?.waiting;
  next?.postMessage("take-over");
  if (next) await pause(TAKE_OVER_MS);
}

async function start() {
  if (!isSecureContext || !workers) return show("no-storage");
  if (!("WebAssembly" in window && "BroadcastChannel" in window)) return show("too-old");
  const isFirstVisit = !workers.controller;
  const windows = new BroadcastChannel(`edu-pyramid ${ROOT}`);
  windows.onmessage = () => show("elsewhere");
  windows.postMessage("opened");
  workers.onmessage = passOn;
  try {
    await takeControl();
  } catch {
    return show("no-storage");
  }
  welcomeGuest();
  frame.addEventListener("load", followFrame);
  frame.addEventListener("noted", followAddress);
  frame.dataset.noted = JSON.stringify(history.state);
  openPage();
  document.body.append(frame);
  await once(frame, "load");
  if (isFirstVisit) await pause(HEAD_START_MS);
  for (let outcome = await fill(); outcome !== true && frame.isConnected; outcome = await fill()) {
    show(outcome);
    await pause(RETRY_MS);
  }
  if (!frame.isConnected) return;
  // A page that opened while the network was down may lack its scripts, or be the browser's error page.
  if (dataset.python === "download" || !frame.contentDocument) openPage();
  show("starting");
  python = new Worker(new URL("python.js", import.meta.url), { type: "module" });
  python.onerror = () => show("too-old");
  python.onmessage = ({ data }) => show(data);
  const [parts, root] = [document.body.dataset.parts, ROOT].map((path) => new URL(path ?? "", location.href).href);
  python.postMessage({ parts, root });
  // A parent may add the children and leave the network before any child's page has asked for the voice.
  await once(python, "message");
  await import("../offline/clips.js").then(({ keepClips }) => keepClips([language])).catch(() => {});
}

for (const button of document.querySelectorAll("[data-notice] button"))
  button.addEventListener("click", () => location.reload());
start();
