// Keeps one whole build for offline use. A new build takes over only once every file of it has arrived and been
// checked, and never touches an open page: that goes on with the files of its own build, whose names differ.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the origin, which may hold several copies of the game.
const PREFIX = `tippstube ${scope} `;
const CACHE = PREFIX + BUILD.name;
const PAGE = 'index.html';

/** Some hosts add to a page, so it is known by the build's name in it rather than by a hash. */
async function fetchPage() {
  const response = await fetch(PAGE, { cache: 'no-cache' });
  const text = await response.text();
  if (!response.ok || !text.includes(BUILD.name)) throw new Error('The page belongs to another build.');
  return new Response(text, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}

/** @param {{ path: string, integrity: string }} file */
async function fetchFile({ path, integrity }) {
  const response = await fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: 'reload' }));
  return new Response(await response.blob(), { headers: { 'Content-Type': response.headers.get('Content-Type') ?? '' } });
}

/** @param {string} path @param {string} [cacheName] */
const findCached = (path, cacheName) => caches.match(path, { cacheName }).catch(() => undefined); // broken storage must not break the site

/** Fetches what the cache lacks: everything at first, and later whatever the browser or another app of the origin has cleared. */
async function fill() {
  const sources = [{ path: PAGE, load: fetchPage }, ...BUILD.files.map((file) => ({ path: file.path, load: () => fetchFile(file) }))];
  const cached = await Promise.all(sources.map(({ path }) => findCached(path, CACHE)));
  const missing = sources.filter((_, index) => !cached[index]);
  const responses = await Promise.all(missing.map(({ load }) => load()));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(missing[index].path, response)));
}

async function install() {
  await fill();
  await worker.skipWaiting();
}

async function activate() {
  // The build before this one stays, for a page that is still loading it.
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.replace(/[?#].*/, '');
  const own = await findCached(path === scope ? PAGE : path, CACHE);
  return own ?? (await findCached(path)) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
// A page asks when it opens and when the player returns to it. If this fails, the next time will do.
worker.addEventListener('message', (event) => event.data === 'refill' && event.waitUntil(fill().catch(() => {})));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
