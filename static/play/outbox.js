/**
 * Send every game on this device until the server has it. A refusal never jams the rest.
 *
 * Another installation may be answering at this address. Only the one that issued a piece's pass can
 * take it or refuse it, so any other answer leaves the piece *held*: kept, and offered again slowly.
 */

import { call } from "../common/api.js";
import { afterPaint } from "../common/dom.js";
import * as records from "./records.js";
import * as storage from "../common/storage.js";

/** @typedef {import("./records.js").GameRecord} GameRecord */

const BATCH_SIZE = 500;
const PATIENCE_MS = 700;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 5000;
const REST_PER_HELD_PASS_MS = 15000;

let draining = false;
let askedAgain = false;
let wait = FIRST_WAIT_MS;
let retry = 0;
let isOfferingHeld = false;
let batchesTaken = 0;

/** Whether any page of this device has had play taken since a moment. @param {number} moment */
export const hasSentSince = (moment) => storage.read("sent-at") > moment;

class OtherInstallation extends Error {}

/** On a tablet in a class's session: what goes with each batch of play, and who hears the reply.
 * @typedef {{report: () => object, hear: (news: any, report: object) => void}} Rider */

/** @type {Rider | null} */
let rider = null;

/** From now on, play waits for the tablet's next heartbeat. @param {Rider} newRider */
export function carry(newRider) {
  rider = newRider;
}

/** @param {string} path @param {object} body @param {Record<string, string>} headers */
async function send(path, body, headers) {
  const presence = rider?.report();
  const reply = await call(path, { body: { ...body, presence }, headers });
  storage.write("sent-at", Date.now());
  if (presence && reply.body.class) rider?.hear(reply.body.class, presence);
  return reply;
}

/** @param {import("../common/api.js").Reply} reply */
function fromIssuer(reply) {
  if (!reply.isFromIssuer) throw new OtherInstallation();
  return reply;
}

/** Every game and parcel on the device, oldest first. @returns {(GameRecord | Parcel)[]} */
export const unsent = () => [...records.all(), ...storage.readAll("parcel:").sort((a, b) => a.playedAt - b.playedAt)];

const pieces = () =>
  unsent().map((piece) => ({
    pass: piece.pass,
    send: () => ("path" in piece ? sendParcel(piece) : deliver(piece.id)),
  }));

/** @returns {string[]} */
const heldPasses = () => storage.read("held") ?? [];

/** @param {string} pass @param {boolean} isHeld */
function setHeld(pass, isHeld) {
  storage.write("held", [...heldPasses().filter((other) => other !== pass), ...(isHeld ? [pass] : [])]);
}

/** Offer the pieces of each held pass, beside the outbox's other work, until it is refused again. */
async function offerHeld() {
  if (isOfferingHeld) return;
  isOfferingHeld = true;
  for (const pass of heldPasses()) {
    try {
      for (const piece of pieces()) if (piece.pass === pass) await piece.send();
      setHeld(pass, false);
      drain();
    } catch {
      // It stays held, whether its installation is still away or nothing answers.
    }
  }
  setTimeout(() => {
    isOfferingHeld = false;
    if (heldPasses().length) offerHeld();
  }, REST_PER_HELD_PASS_MS * heldPasses().length);
}

const status = document.documentElement.dataset;

function showSending() {
  if (status.outbox !== "waiting") status.outbox = "sending";
}

/** Start sending once a tap's picture is up. What is to be sent must be saved already.
 * @param {boolean} isUrgent it must not wait for a heartbeat */
export function drainSoon(isUrgent) {
  showSending();
  if (rider && !isUrgent) return;
  askedAgain = true;
  afterPaint(drain);
}

/** Start sending. The root element's `data-outbox` says how it goes: sending, sent, waiting,
 * or held where all that is left is for another installation. */
export async function drain() {
  showSending();
  askedAgain = true;
  if (draining) return;
  draining = true;
  clearTimeout(retry);
  let failed = false;
  while (askedAgain && !failed) {
    askedAgain = false;
    for (const { pass, send } of pieces()) {
      if (heldPasses().includes(pass)) continue;
      await send().catch((error) => (error instanceof OtherInstallation ? setHeld(pass, true) : (failed = true)));
    }
  }
  draining = false;
  const isHolding = heldPasses().length > 0;
  status.outbox = failed ? "waiting" : isHolding ? "held" : "sent";
  if (isHolding) offerHeld();
  dispatchEvent(new Event("drained"));
  // The spread keeps a class of tablets from coming back in the same instant.
  if (failed) retry = window.setTimeout(drain, wait * (0.5 + Math.random()));
  wait = failed ? Math.min(wait * 2, LONGEST_WAIT_MS) : FIRST_WAIT_MS;
}

/** Settles once all is sent, or sending has failed, or a child has waited long enough.
 * @returns {Promise<unknown>} */
export function whenSent() {
  return new Promise((settle) => {
    addEventListener("drained", settle, { once: true });
    setTimeout(settle, PATIENCE_MS);
    drain();
  });
}

/** @param {string} id */
async function deliver(id) {
  for (let record = records.load(id); record; record = records.load(id)) {
    if (!records.isUnsent(record)) records.forget(id);
    else if (record.token) await sendEvents(record, record.token);
    else await create(record);
  }
}

/** @param {number} moment */
const age = (moment) => Math.max(0, Math.round(Date.now() - moment));

/** @param {GameRecord} record */
async function create({ pass, startedAt, ...record }) {
  const body = { ...record, events: undefined, sittings: undefined, age_ms: age(startedAt) };
  const reply = fromIssuer(await call("/api/games", { body, headers: { "X-Player-Pass": pass } }));
  if (reply.status === 201)
    records.update(record.id, () => ({ token: reply.body.token, code: reply.body.code, acknowledged: 0 }));
  // The child has been deleted, or the pass has expired or been withdrawn.
  else records.forget(record.id);
}

/** @param {GameRecord} record @param {string} token */
async function sendEvents(record, token) {
  const { id, acknowledged: start } = record;
  // Each sitting goes with its own age, so that it stays on its own day.
  const sitting = record.sittings?.find(({ count }) => count > start);
  const sent = record.events.slice(0, Math.min(start + BATCH_SIZE, sitting?.count ?? Infinity));
  const batch = { start, events: sent.slice(start), age_ms: age((sitting ?? record).playedAt) };
  const reply = await send(`/api/games/${id}/events`, batch, { "X-Game-Token": token });
  // The game has been pruned, or is another installation's. Its pass will tell which.
  if (reply.status === 404) return create(record);
  const { status, body } = fromIssuer(reply);
  if (status === 200) {
    batchesTaken++;
    records.update(id, ({ events }) => ({
      acknowledged: records.beginsWith(events, sent) ? sent.length : 0,
      par: body.par,
    }));
    if (body.count > sent.length) await catchUp(record);
  } else if (status === 409 && start > 0) {
    // The server may hold less than it did, after a restore from a backup.
    records.update(id, () => ({ acknowledged: 0 }));
  } else if (status === 409) {
    if (await catchUp(record)) return;
    records.keepAsBranch(records.load(id) ?? record);
    records.forget(id);
  } else {
    const valid = Math.min(body.index ?? start, sent.length - 1);
    records.update(id, ({ events }) => ({ events: events.slice(0, valid) }));
  }
}

/** Take the server's table. False where the game's player is no longer signed in here.
 * @param {GameRecord} record @returns {Promise<boolean>} */
export async function catchUp(record) {
  const takenBefore = batchesTaken;
  const { status, body } = await call(`/api/games/${record.id}`);
  // The reply may lack moves that the device has sent and forgotten meanwhile, and would undo them.
  if (batchesTaken !== takenBefore) return catchUp(record);
  if (status === 200) records.merge(body, record);
  return status === 200;
}

/** @typedef {{id: string, path: string, pass: string, owner?: string, body: any, playedAt: number}} Parcel */

/** Send something whole, such as a round of Quick tens. A later parcel replaces one with its id.
 * @param {Parcel} parcel @param {boolean} [isUrgent] */
export function post(parcel, isUrgent = true) {
  storage.write(`parcel:${parcel.id}`, parcel);
  if (rider && !isUrgent) showSending();
  else drain();
}

/** @param {Parcel} parcel */
async function sendParcel(parcel) {
  const { id, path, pass, body, playedAt } = parcel;
  fromIssuer(await send(path, { ...body, id, age_ms: age(playedAt) }, { "X-Player-Pass": pass }));
  if (JSON.stringify(storage.read(`parcel:${id}`)) === JSON.stringify(parcel)) storage.remove(`parcel:${id}`);
}
