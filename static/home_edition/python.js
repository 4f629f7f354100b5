/** The worker that holds the app. It answers one request at a time, each only after its changes are stored. */

import { openRecords, TakenOver } from "./records.js";

/** The solver waits for this long a lull in play. */
const IDLE_MS = 3000;
const START = `
import os, sys
from pathlib import Path
sys.path[:0] = ["/app", "/app/libraries.zip"]
# pytz reads tzdata's zones, so that the download holds them only once.
os.environ["PYTZ_TZDATADIR"] = "/app/tzdata/zoneinfo"
from edu_pyramid.web.home_edition.device import Device
empty = Path("/app/empty.sqlite3").read_bytes()
lambda stored, root, zone: Device("/home/pyodide", stored.to_bytes() or empty, root, zone)
`;

/** @type {any} */
let pyodide;
/** The Device of edu_pyramid/web/home_edition/device.py. @type {any} */
let device;
/** @type {Awaited<ReturnType<typeof openRecords>>["save"]} */
let save;
/** @type {number | undefined} */
let savedVersion;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let idle = 0;

/** @param {any} value */
function fromPython(value) {
  const converted = value.toJs();
  value.destroy();
  return converted;
}

/** @param {() => Promise<unknown>} work */
function inTurn(work) {
  clearTimeout(idle);
  queue = queue.then(work).catch(console.error);
}

/** Whether all that Python has committed is stored for good. */
async function isStored() {
  const version = device.version();
  try {
    if (version !== savedVersion) await save(fromPython(device.database()));
    savedVersion = version;
    postMessage("ready");
  } catch (error) {
    postMessage(error instanceof TakenOver ? "elsewhere" : "full");
  }
  return version === savedVersion;
}

function workWhenIdle() {
  clearTimeout(idle);
  const work = async () => {
    const didSome = device.do_a_job();
    if (!(await isStored()) || didSome) workWhenIdle();
  };
  idle = setTimeout(() => inTurn(work), IDLE_MS);
}

/** A failed upgrade changes only the copy in memory. @param {{parts: string, root: string}} addresses */
async function start({ parts, root }) {
  let fault = "no-storage";
  try {
    const { bytes, ...records } = await openRecords(`edu-pyramid ${new URL(root).pathname}`);
    save = records.save;
    fault = "too-old";
    const app = fetch(`${parts}app.zip`).then((reply) => reply.arrayBuffer());
    pyodide = await (await import(`${parts}pyodide.mjs`)).loadPyodide({ indexURL: parts });
    fault = "cannot-open";
    pyodide.unpackArchive(await app, "zip", { extractDir: "/app" });
    device = pyodide.runPython(START)(bytes, root, Intl.DateTimeFormat().resolvedOptions().timeZone);
  } catch (error) {
    postMessage(fault);
    throw error;
  }
  await isStored();
  workWhenIdle();
}

/** An outbox takes any answer for an acknowledgement, so with storage full it gets none.
 * An adult's page is still shown, so that they can save a copy.
 * @param {import("./shell.js").Asked} asked @param {string | null} player */
async function answer({ method, url, headers, body, isForPlay }, player) {
  const parts = [pyodide.toPy(headers), pyodide.toPy(new Uint8Array(body))];
  const reply = fromPython(device.answer(method, url, ...parts, player ?? undefined));
  for (const part of parts) part.destroy();
  workWhenIdle();
  return (await isStored()) || !isForPlay ? reply : null;
}

onmessage = ({ data, ports: [port] }) =>
  inTurn(async () => {
    if (!port) return start(data);
    let reply = null;
    try {
      reply = await answer(data.asked, data.player);
    } finally {
      port.postMessage(reply);
    }
  });
