// A static server on loopback, for playing, tests and measurements.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, posix } from 'node:path';
import { gzipSync } from 'node:zlib';

/** @type {Record<string, string>} */
export const TYPES = {
  '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.wasm': 'application/wasm', '.svg': 'image/svg+xml',
  '.png': 'image/png', '.otf': 'font/otf', '.txt': 'text/plain; charset=utf-8', '.webmanifest': 'application/manifest+json',
};

/** @param {string} folder @returns {import('node:http').RequestListener} */
export function staticFiles(folder) {
  return async (request, response) => {
    try {
      // Normalising from the root keeps the path inside the folder.
      const path = posix.normalize(`/${decodeURIComponent((request.url ?? '').split('?')[0])}`).replace(/\/$/, '/index.html');
      const content = await readFile(join(folder, path));
      const compresses = /\bgzip\b/.test(String(request.headers['accept-encoding']));
      response.writeHead(200, {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Cache-Control': path.includes('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
        ...(compresses && { 'Content-Encoding': 'gzip' }),
      });
      response.end(compresses ? gzipSync(content) : content);
    } catch {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    }
  };
}

/**
 * @param {import('node:http').RequestListener} listener
 * @param {number} port 0 for any free one
 * @returns {Promise<{ address: string, close: () => void }>}
 */
export function listen(listener, port) {
  const server = createServer(listener);
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', () => {
      const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
      resolve({ address: `http://127.0.0.1:${bound.port}/`, close: () => server.close().closeAllConnections() });
    });
  });
}
