// A save of ten years in Chromium, beside a new one.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { Site } from '../browser/support/browser.mjs';
import { median } from './meter.mjs';

const PLAY = [['Joker', '1234\n'], ['Magic Seven', 'e7mp'], ['Mastermind', '1234\nex1x'], ['Daily code', '1234\n'], ['Daily puzzle', '1234\ne']];

function countWrites() {
  const { setItem } = Storage.prototype;
  window.written = 0;
  Storage.prototype.setItem = function (key, text) {
    window.written += key.length + text.length;
    setItem.call(this, key, text);
  };
}

async function millisecondsToOpen(player) {
  await player.reload();
  return player.page.evaluate(() => performance.getEntriesByName('playable')[0].startTime);
}

async function mostWrittenByAKey(player) {
  let most = 0;
  for (const [place, keys] of PLAY) {
    await player.go(place);
    for (const key of keys) {
      await player.page.evaluate(() => (window.written = 0));
      await player.type(key);
      most = Math.max(most, await player.page.evaluate(() => window.written));
    }
  }
  return most;
}

export async function measureYears() {
  const file = execFileSync('build/native/bench-years', { maxBuffer: 1 << 24 });
  const site = await Site.start();
  const [newcomer, veteran] = [await site.player(), await site.player()];
  await veteran.page.addInitScript(countWrites);
  for (const player of [newcomer, veteran]) await player.visit('#home');
  await veteran.tap('Menu', 'Saved data');
  const [chooser] = await Promise.all([veteran.page.waitForEvent('filechooser'), veteran.tap('Import')]);
  await chooser.setFiles({ name: 'save.json', mimeType: 'application/json', buffer: file });
  await veteran.tap('Replace');
  const characters = Object.entries(await veteran.storage()).flat().join('').length;
  const differences = [];
  for (let run = 0; run < 15; run++) differences.push((await millisecondsToOpen(veteran)) - (await millisecondsToOpen(newcomer)));
  await veteran.tap('Menu', 'Saved data');
  assert.equal(await veteran.download('Export'), String(file), 'the export differs from the import');
  await veteran.press('Escape', 'Escape');
  const written = await mostWrittenByAKey(veteran);
  await site.stop();
  return [
    { name: 'ten years in storage, at a byte a character', value: characters / 1000, unit: 'KB', limit: 500 },
    { name: 'ten years as a file', value: file.length / 1000, unit: 'KB', limit: 500 },
    { name: 'ten years open later than a new save by', value: median(differences), unit: 'ms', limit: 50 },
    { name: 'most characters that a key writes', value: written, unit: '', limit: 4000 },
  ];
}
