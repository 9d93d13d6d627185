// Saves the sheets that bench-sheets writes to the input as PNG files in build/sheets/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';

mkdirSync('build/sheets', { recursive: true });
let [parts, size, needed] = [[], 0, 0];
for await (const part of process.stdin) {
  parts.push(part);
  for (size += part.length; size > 0 && size >= needed; ) {
    const bytes = Buffer.concat(parts);
    const start = bytes.indexOf('\n') + 1;
    const [name, width, height] = bytes.toString('utf8', 0, start).trim().split(' ');
    needed = start > 0 ? start + 3 * width * height : size + 1;
    if (size < needed) break;
    const picture = { width: Number(width), height: Number(height), data: bytes.subarray(start, needed) };
    writeFileSync(`build/sheets/${name}.png`, PNG.sync.write(picture, { inputColorType: 2, inputHasAlpha: false, colorType: 2, filterType: 1 }));
    console.log(`build/sheets/${name}.png`);
    [parts, size, needed] = [[bytes.subarray(needed)], size - needed, 0];
  }
}
