import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

export const SIZE_LIMIT = 750_000;

export function gzippedBytes(prefix) {
  const paths = ['index.html', ...readdirSync('build/site/assets').map((name) => `assets/${name}`)];
  return gzipSync(readFileSync(`build/site/${paths.find((path) => path.startsWith(prefix))}`), { level: 9 }).length;
}

// The page holds all script and style, and the module holds the typeface.
export const firstFrameBytes = () => gzippedBytes('index.html') + gzippedBytes('assets/game.');
