// Fetches a file of the build, whatever the network or a sandbox does.
import { hasSandboxOrigin } from './framing.js';

/** @typedef {(share: number) => void} Progress */

// How long the network may be silent. The second try is more patient, or a very slow line would never get through.
const FIRST_SILENCE_MS = 10_000;
const SECOND_SILENCE_MS = 30_000;

/**
 * Reads the bytes itself, which works under any MIME type.
 * @param {Response} response @param {Asset} asset @param {Progress} progress
 */
async function readWhole(response, { address, size }, progress) {
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (received + part.value.length <= size) bytes.set(part.value, received);
    received += part.value.length;
    progress(received / size);
  }
  // A wifi portal answers with a page of its own, and so do some hosts for a missing file.
  if (received !== size) throw new Error(`${address}: ${received} / ${size} bytes`);
  return bytes;
}

/** @param {Asset} asset @param {RequestCache} cache @param {number} longestSilence @param {Progress} progress */
async function fetchOnce(asset, cache, longestSilence, progress) {
  const controller = new AbortController();
  const watch = () => setTimeout(() => controller.abort(), longestSilence);
  let watchdog = watch();
  try {
    return await readWhole(await fetch(asset.address, { cache, signal: controller.signal }), asset, (share) => {
      clearTimeout(watchdog);
      watchdog = watch();
      progress(share);
    });
  } finally {
    clearTimeout(watchdog);
  }
}

/** Runs a script that hands over a file's bytes; deploy/site/assemble.mjs writes it. @param {string} address */
async function loadAsScript(address) {
  const script = Object.assign(document.createElement('script'), { src: address });
  await new Promise((resolve) => document.head.append(Object.assign(script, { onload: resolve, onerror: resolve })));
  script.remove();
  if (!script.dataset.bytes) throw new Error(address);
  return Uint8Array.from(atob(script.dataset.bytes), (character) => character.charCodeAt(0));
}

/** @param {Asset} asset @param {Progress} [progress] */
export function download(asset, progress = () => {}) {
  return fetchOnce(asset, 'default', FIRST_SILENCE_MS, progress).catch(() => {
    // To a sandboxed page its own host is foreign: unless that sends CORS headers, only scripts get through.
    if (asset.asScript && hasSandboxOrigin()) return loadAsScript(asset.asScript);
    // Past the cache, which may have kept a portal's answer.
    return fetchOnce(asset, 'reload', SECOND_SILENCE_MS, progress);
  });
}
