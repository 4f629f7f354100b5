/**
 * The family's database, kept in IndexedDB in parts, so that a move rewrites only a few of them.
 * Only the window that opened it last may write to it, so two windows never make two histories.
 */

const PART_BYTES = 65536;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((settle, fail) => {
    request.onsuccess = () => settle(request.result);
    request.onerror = () => fail(request.error);
  });

/** @param {Uint8Array} one @param {Uint8Array} other */
const isSame = (one, other) => indexedDB.cmp(one, other) === 0;

export class TakenOver extends Error {}

/** @param {string} name */
export async function openRecords(name) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => ["parts", "owner"].map((store) => opening.result.createObjectStore(store));
  let database = await result(opening);
  const me = Math.random();

  /** It settles only once the disk has all of the change.
   * @template T @param {(parts: IDBObjectStore, owner: IDBObjectStore) => Promise<T>} change */
  async function write(change) {
    let transaction;
    try {
      transaction = database.transaction(["parts", "owner"], "readwrite", { durability: "strict" });
    } catch (error) {
      // Safari drops the connection of a page that has slept.
      database = await result(indexedDB.open(name));
      throw error;
    }
    const ended = new Promise((settle, fail) => {
      transaction.oncomplete = settle;
      transaction.onabort = () => fail(transaction.error);
    });
    const changing = change(transaction.objectStore("parts"), transaction.objectStore("owner"));
    changing.catch(() => transaction.error ?? transaction.abort());
    return (await Promise.all([changing, ended]))[0];
  }

  /** @type {Uint8Array<ArrayBuffer>[]} */
  let stored = await write((parts, owner) => {
    owner.put(me, "window");
    return result(parts.getAll());
  });

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  async function save(bytes) {
    const latest = Array.from({ length: Math.ceil(bytes.length / PART_BYTES) }, (_part, index) =>
      bytes.slice(index * PART_BYTES, (index + 1) * PART_BYTES),
    );
    await write(async (parts, owner) => {
      if ((await result(owner.get("window"))) !== me) throw new TakenOver();
      parts.delete(IDBKeyRange.lowerBound(latest.length));
      latest.forEach((part, index) => (stored[index] && isSame(part, stored[index])) || parts.put(part, index));
    });
    stored = latest;
  }

  return { bytes: new Uint8Array(await new Blob(stored).arrayBuffer()), save };
}
