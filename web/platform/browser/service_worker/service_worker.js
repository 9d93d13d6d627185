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

async function install() {
  const responses = await Promise.all([fetchPage(), ...BUILD.files.map(fetchFile)]);
  const paths = [PAGE, ...BUILD.files.map((file) => file.path)];
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(paths[index], response)));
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
  const own = await caches.match(path === scope ? PAGE : path, { cacheName: CACHE });
  return own ?? (await caches.match(path)) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
