import { resolve } from 'node:path';
import { build } from 'esbuild';

/**
 * One minified classic script, which also runs from a file on disk.
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
export async function bundle(entry, constants) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
    target: 'es2019', // so that a browser that is too old to play can still say so
    nodePaths: [resolve('deploy/node_modules')],
    alias: { 'emscripten-glue': resolve('build/web/game.js') },
    define: { ...define, 'import.meta.url': '""' },
  });
  return outputFiles[0].text.trim();
}
