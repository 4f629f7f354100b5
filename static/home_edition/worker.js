/**
 * The home edition's service worker. It keeps the site's files, and hands every other request to
 * the shell's Python. It sends the host nothing but requests for those files.
 */

{
  const worker = /** @type {any} */ (self);
  /** From scripts/site. Each address is relative to the site, and changes with its file's content.
   * @type {{parts: string, files: string[], pages: Record<string, string>, languages: string[], policy: string}} */
  const site = worker.SITE;
  /** @type {string} */
  const base = worker.registration.scope;
  const root = `${base}app`;
  const files = site.files.map((file) => base + file);
  const ownCache = () => caches.open(`site ${base}`);
  /** A child's page does not wait longer for a Python that is busy. */
  const PATIENCE_MS = 1500;
  /** A page's scripts give up after the first of these. A large import may need the second. */
  const [QUICK_MS, SLOWEST_MS] = [10_000, 240_000];

  /** @param {string} url */
  async function file(url) {
    const cache = await ownCache();
    const kept = await cache.match(url);
    if (kept) return kept;
    const reply = await fetch(url, { credentials: "omit" });
    if (reply.ok) cache.put(url, reply.clone()).catch(() => {});
    return reply;
  }

  /** A few at a time, so that a file which a page wants never waits behind many. */
  async function download() {
    const cache = await ownCache();
    const held = new Set((await cache.keys()).map(({ url }) => url));
    const missing = files.filter((url) => !held.has(url));
    const takeNext = async () => {
      for (let url; (url = missing.shift());) await cache.add(new Request(url, { credentials: "omit" }));
    };
    await Promise.all([takeNext(), takeNext(), takeNext()]);
  }

  /** @type {Promise<true | string> | null} */
  let downloading = null;
  const downloadOnce = () =>
    (downloading ??= download()
      .then(
        () => /** @type {const} */ (true),
        (error) => (error.name === "QuotaExceededError" ? "full" : "download"),
      )
      .finally(() => (downloading = null)));

  async function activate() {
    const cache = await ownCache();
    for (const request of await cache.keys()) if (!files.includes(request.url)) await cache.delete(request);
    await worker.clients.claim();
  }

  /** The shell that has not been taken over has the last word, since the others may be asleep.
   * @param {any[]} shells @param {Request} request @param {boolean} isForPlay */
  async function askPython(shells, request, isForPlay) {
    const { method, url, referrer } = request;
    const headers = { ...Object.fromEntries(request.headers), Referer: referrer };
    const asked = { method, url, headers, body: await request.arrayBuffer(), isForPlay };
    const isQuick = isForPlay || url === `${root}/healthz`;
    const replies = shells.map(
      (shell) =>
        new Promise((settle, fail) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = ({ data }) => (data === "elsewhere" ? fail : settle)(data);
          shell.postMessage(asked, [port2]);
          // A shell may fall asleep or close, and a request that never ends holds up a new version.
          setTimeout(fail, isQuick ? QUICK_MS : SLOWEST_MS);
        }),
    );
    const [status, fields, body] = (await Promise.any(replies).catch(() => null)) ?? [];
    if (!status) return null;
    const reply = new Response(body.length ? body : null, { status, headers: fields });
    const next = reply.headers.get("Location");
    return next ? Response.redirect(new URL(next, url).href, status) : reply;
  }

  /** @param {string} name */
  async function blankPage(name) {
    const tags = [await (await caches.match("/language"))?.text(), navigator.language.split("-")[0]];
    const language = tags.find((tag) => tag && site.languages.includes(tag)) ?? site.languages[0];
    const html = await (await file(`${base}${site.parts}${language}/${name}.html`)).text();
    return new Response(html.split("/APP-ROOT").join(new URL(root).pathname), {
      headers: { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": site.policy },
    });
  }

  /** @param {Request} request @param {string} path */
  async function fromApp(request, path) {
    const windows = await worker.clients.matchAll();
    const shells = windows.filter((/** @type {any} */ client) => !client.url.startsWith(`${root}/`));
    const isApi = path.startsWith("/api/");
    if (request.mode !== "navigate")
      return (await askPython(shells, request, isApi)) ?? new Response("", { status: 503 });
    // Another site can send a form here, but only the app's own scripts may reach the API.
    if (isApi) return Response.redirect(base, 303);
    if (!shells.length) return Response.redirect(`${base}#${request.url.slice(root.length)}`, 303);
    const name = request.method === "GET" ? site.pages[path] : undefined;
    const asking = askPython(shells, request, Boolean(name) && name !== "front");
    const live = await (name ? Promise.race([asking, new Promise((end) => setTimeout(end, PATIENCE_MS))]) : asking);
    return live ?? blankPage(name ?? "front");
  }

  /** offline/clips.js fills this cache. @param {string} url @param {string} path */
  const clip = async (url, path) =>
    (await caches.match(path.replace(/^\/static\/\w+/, ""), { cacheName: "voice", ignoreVary: true })) ??
    fetch(url, { credentials: "omit" });

  /** @param {Request} request */
  async function shell(request) {
    return (await (await ownCache()).match(`${base}${site.parts}shell.html`)) ?? fetch(request);
  }

  // The first version must not hold up the first table. A later one must be whole before it takes over.
  worker.oninstall = (/** @type {any} */ event) => worker.registration.active && event.waitUntil(download());
  worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
  worker.onmessage = (/** @type {any} */ event) => {
    if (event.data === "take-over") worker.skipWaiting();
    else if (event.data === "claim") event.waitUntil(worker.clients.claim());
    else event.waitUntil(downloadOnce().then((outcome) => event.ports[0].postMessage(outcome)));
  };
  worker.onfetch = (/** @type {any} */ event) => {
    const { request } = event;
    const [url] = request.url.split(/[?#]/);
    const path = url.slice(root.length);
    if (url === base || url === `${base}index.html`) event.respondWith(shell(request));
    else if (files.includes(url)) event.respondWith(file(url));
    else if (!url.startsWith(`${root}/`)) return;
    else if (path.startsWith("/static/")) event.respondWith(clip(url, path));
    else event.respondWith(fromApp(request, path));
  };
}
