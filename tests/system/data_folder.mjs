// What the desktop build keeps in its data folder.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const RELEASED_SAVE = resolve('tests/saves/version-1.json');

export const savedIn = (folder, section) => JSON.parse(readFileSync(join(folder, `v2.${section}.json`)));

// Later versions may add keys.
function assertHolds(actual, expected, path) {
  if (expected === null || typeof expected !== 'object') return assert.equal(actual, expected, path);
  if (Array.isArray(expected)) assert.equal(actual?.length, expected.length, path);
  for (const [key, value] of Object.entries(expected)) assertHolds(actual?.[key], value, `${path}.${key}`);
}

export function assertTakenOver(folder) {
  const { joker, mastermind, magicSeven, settings: { stake, codesLeft, language, theme, sound } } = JSON.parse(readFileSync(RELEASED_SAVE));
  const sections = { joker: { game: joker }, mastermind: { boards: mastermind, codesLeft }, 'magic-seven': { table: magicSeven, stake }, settings: { language, theme, sound } };
  for (const [section, expected] of Object.entries(sections)) assertHolds(savedIn(folder, section), expected, section);
}
