import { Game } from './game.js';
import { createHost } from './host.js';
import { listen } from './input.js';
import { JobRunner } from './jobs.js';
import { byId, LoadingScreen } from './loading.js';
import { Surface } from './surface.js';
import { Twins } from './twins.js';

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function startGame(bytes) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId('canvas'));
  const twins = new Twins(byId('twins'), byId('status'), byId('alert'), byId('echo'));
  /** @type {import('./game.js').Host} */
  const host = { showTwins: (records) => twins.show(records) };
  const game = await Game.create(await WebAssembly.compile(bytes), canvas, host);
  const jobs = new JobRunner(game);
  Object.assign(host, createHost(game, jobs));
  const surface = new Surface(game, canvas);
  game.start(location.search + location.hash);
  listen(game, host, byId('stage'), twins);
  surface.show();
  return jobs;
}

async function main() {
  const loading = new LoadingScreen();
  if (typeof WebAssembly !== 'object') return loading.fail('noWebAssembly');
  const bytes = await loading.download(ASSETS.game, ASSETS.gameBytes).catch((error) => loading.fail('missingFile', error));
  const jobs = bytes && (await startGame(bytes).catch((error) => loading.fail('failed', error)));
  if (!jobs) return;
  loading.finish();
  jobs.warmUp();
  // Without a service worker the game merely isn't there offline.
  if (ASSETS.serviceWorker) await navigator.serviceWorker?.register(ASSETS.serviceWorker);
}

main().catch(() => {});
