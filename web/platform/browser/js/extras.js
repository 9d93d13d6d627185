// The part of the game that a player doesn't need; deploy/site/split.mjs takes it out of the main module.
import { download } from './download.js';

/**
 * @param {import('./game.js').Game} game
 * @returns {() => Promise<void>} loads them, unless they are there or on their way
 */
export function extrasLoader(game) {
  /** @type {Promise<void> | null} */
  let loading = null;
  async function load() {
    try {
      await WebAssembly.instantiate(await download(ASSETS.extras), { primary: game.exports });
    } catch {
      loading = null;
    }
    game.tell('extras', loading !== null);
  }
  return () => (loading ??= load());
}
