// Moves the long sentences of the lab and the lessons out of the first module's data, into that of the extras.
import { readFileSync, writeFileSync } from 'node:fs';

const HEADERS = ['classroom', 'handout', 'lab', 'lessons', 'teachers', 'working'].map((name) => new URL(`../../web/text/${name}.h`, import.meta.url));
// Labels, which the games show too, are shorter than this.
const SHORTEST_BYTES = 36;
// The linker lets a short text share the end of a longer one, so ends stay where they are.
const KEPT_BYTES = 16;
const [DATA_SECTION, CONSTANT, END] = [11, 0x41, 0x0b];

/** Padded to one length, which suits signed and unsigned numbers alike. @param {number} value */
const encoded = (value) => [0, 7, 14, 21].map((shift) => ((value >> shift) & 0x7f) | (shift < 21 ? 0x80 : 0));

function sentences() {
  const literal = /"(?:[^"\\\n]|\\.)*"/g;
  const runs = HEADERS.flatMap((header) => readFileSync(header, 'utf8').match(new RegExp(`(${literal.source}\\s*)+`, 'g')) ?? []);
  const texts = runs.map((run) => [...run.matchAll(literal)].map(([piece]) => JSON.parse(piece)).join(''));
  return texts.map((text) => Buffer.from(`${text}\0`)).filter(({ length }) => length > SHORTEST_BYTES);
}

/** @param {Buffer} module @returns {{ address: number, bytes: Buffer }[]} views into the module */
function segmentsOf(module) {
  let at = 8;
  function number() {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) value |= ((byte = module[at++]) & 0x7f) << shift;
    return value;
  }
  const take = (/** @type {number} */ length) => module.subarray(at, (at += length));
  while (module[at++] !== DATA_SECTION) take(number());
  number();
  return Array.from({ length: number() }, () => {
    take(2);
    const address = number();
    take(1);
    return { address, bytes: take(number()) };
  });
}

/** @param {string} first @param {string} later the modules' paths */
export function moveWords(first, later) {
  const module = readFileSync(first);
  const moved = segmentsOf(module).flatMap(({ address, bytes }) =>
    sentences().flatMap((sentence) => {
      const at = bytes.indexOf(sentence);
      if (at < 0) return [];
      const part = sentence.subarray(0, -KEPT_BYTES);
      bytes.fill(' ', at, at + part.length);
      return [[0, CONSTANT, ...encoded(address + at), END, ...encoded(part.length), ...part]];
    }),
  );
  const section = [...encoded(moved.length), ...moved.flat()];
  writeFileSync(first, module);
  writeFileSync(later, Buffer.concat([readFileSync(later), Buffer.from([DATA_SECTION, ...encoded(section.length), ...section])]));
}
