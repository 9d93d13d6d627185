// The typeface for players' names, which few need, and so is a file of its own.
import { download } from './download.js';

/** @param {import('./game.js').Game} game @returns {import('./game.js').Host} */
export function namesFont(game) {
  /** @type {Uint8Array | undefined} */
  let bytes;
  /** @type {Promise<void> | undefined} */
  let loading;
  async function load() {
    bytes = await download(ASSETS.namesFont);
    game.tell('names_font_arrived');
  }
  return {
    namesFont() {
      loading ??= load().catch(() => (loading = undefined)); // the next time that it is needed will do
      return bytes;
    },
  };
}
