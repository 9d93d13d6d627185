// What the desktop build keeps in its data folder.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const RELEASED_SAVE = resolve('tests/saves/version-1.json');

// The head of a section in use.
export function savedIn(folder, section) {
  const read = (name) => JSON.parse(readFileSync(join(folder, `v3.${name}.json`)));
  return read(`${existsSync(join(folder, 'v3.index.json')) ? read('index').current : 0}.${section}`);
}

// The C++ tests compare every value.
export function assertTakenOver(folder) {
  const { joker, mastermind, magicSeven, settings } = JSON.parse(readFileSync(RELEASED_SAVE));
  assert.deepEqual(savedIn(folder, 'joker').game.lastTicket, joker.lastTicket);
  assert.equal(savedIn(folder, 'mastermind').boards.free.secret, mastermind.free.secret);
  assert.equal(savedIn(folder, 'magic-seven').table.balance, magicSeven.balance);
  assert.equal(savedIn(folder, 'settings').theme, settings.theme);
}
