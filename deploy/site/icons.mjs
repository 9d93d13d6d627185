import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

/** @type {(svg: string, size: number) => Uint8Array} */
const rasterise = (svg, size) => new Resvg(svg, { fitTo: { mode: 'width', value: size } }).render().asPng();

/** @param {string} svg */
export async function drawIcons(svg) {
  await initWasm(await readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));
  // The system cuts a maskable icon to its own shape, so that one has square corners.
  return { small: rasterise(svg, 192), large: rasterise(svg, 512), maskable: rasterise(svg.replace(/ rx="\d+"/, ''), 512) };
}
