/**
 * The service worker. It keeps the scripts, the art, the voice and blank copies of the child's pages, and
 * never anything that the server sent for a particular visitor.
 */

{
  const worker = /** @type {any} */ (self);
  /** From edu_pyramid/web/offline.py.
   * @type {{version: string, files: string[], pages: Record<string, string>, languages: string[]}} */
  const app = worker.APP;
  const ownCache = `app-${app.version}`;
  /** On Wi-Fi that leads nowhere a request neither fails nor ends. */
  const PATIENCE_MS = 4000;
  /** What a proxy says when the app behind it is down. */
  const DOWN = [502, 503, 504];

  const fill = async () => {
    const names = [...new Set(Object.values(app.pages))];
    const pages = app.languages.flatMap((language) => names.map((name) => `/offline/${language}/${name}`));
    const cache = await caches.open(ownCache);
    const held = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
    const missing = [...app.files, ...pages].filter((path) => !held.has(path));
    await cache.addAll(missing.map((path) => new Request(path, { credentials: "omit" })));
  };

  const activate = async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith("app-") && name !== ownCache);
    await Promise.all(older.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };

  /** @param {string} path */
  const kept = (path) => caches.match(path, { cacheName: ownCache, ignoreVary: true });

  /** A page from before an upgrade gets today's file, as it would from the server.
   * @param {Request} request @param {string} path */
  const file = async (request, path) =>
    (await kept(path)) ??
    fetch(request).catch(
      async () => (await kept(path.replace(/^\/static\/\w+/, `/static/${app.version}`))) ?? Response.error(),
    );

  /** offline/clips.js fills this cache, under addresses that outlast an upgrade.
   * @param {Request} request @param {string} path */
  const clip = async (request, path) =>
    (await caches.match(path.replace(/^\/static\/\w+/, ""), { cacheName: "voice", ignoreVary: true })) ??
    fetch(request);

  /** @param {string} name */
  const blankPage = async (name) => {
    const language = await (await caches.match("/language"))?.text();
    return (await kept(`/offline/${language}/${name}`)) ?? kept(`/offline/${app.languages[0]}/${name}`);
  };

  /** Only a child's page gives up on a slow server. An adult's may be a long download.
   * @param {Request} request @param {string | undefined} name */
  const page = async (request, name) => {
    const fetching = fetch(request).catch(() => undefined);
    /** @type {Response | undefined} */
    const live = await (name
      ? Promise.race([fetching, new Promise((settle) => setTimeout(settle, PATIENCE_MS))])
      : fetching);
    if (live && !(name && DOWN.includes(live.status))) return live;
    return (await blankPage(name ?? "front")) ?? (await fetching) ?? Response.error();
  };

  worker.addEventListener("install", (/** @type {any} */ event) =>
    event.waitUntil(fill().then(() => worker.skipWaiting())),
  );
  worker.addEventListener("message", (/** @type {any} */ event) => {
    const isFull = fill().then(
      () => true,
      () => false,
    );
    event.waitUntil(isFull.then((answer) => event.ports[0].postMessage(answer)));
  });
  worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (/** @type {any} */ event) => {
    const { request } = event;
    const { pathname } = new URL(request.url);
    if (request.method !== "GET") return;
    if (request.mode === "navigate") event.respondWith(page(request, app.pages[pathname]));
    else if (pathname.endsWith(".mp3")) event.respondWith(clip(request, pathname));
    else if (pathname.startsWith("/static/")) event.respondWith(file(request, pathname));
  });
}
