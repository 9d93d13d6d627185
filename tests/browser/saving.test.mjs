import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, test } from 'node:test';
import { Player, Site } from './support/browser.mjs';

const site = await Site.start();
after(() => site.stop());

async function download(player, name) {
  const [file] = await Promise.all([player.page.waitForEvent('download'), player.tap(name)]);
  return readFile(await file.path());
}

async function upload(player, buffer) {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.tap('Import')]);
  await chooser.setFiles({ name: 'save.json', mimeType: 'application/json', buffer });
}

test('a quick reload keeps the last move of each game', () =>
  site.play('#mastermind', async (player) => {
    for (const [game, keys, kept] of [['Mastermind', '1234\n', /Row 1: 1 2 3 4/], ['Joker', '0089\n', /Your tip: 0089/], ['Magic Seven', 'e', /€10 on even\. Balance €90/]]) {
      await player.tap(game);
      await player.type(keys);
      await player.reload();
      await player.status(kept);
    }
  }, { reducedMotion: 'no-preference' }));

test('a reload in mid-spin does not undo a loss', () =>
  site.play('#magic-seven', async (player) => {
    // The entropy is fixed, so reloading finds a start whose first spin is a 6.
    for (let entropy = 1; (await player.save())?.magicSeven.result?.wheel !== '6'; entropy++) {
      await player.page.evaluate((value) => (localStorage.clear(), sessionStorage.setItem('entropy', value)), entropy);
      await player.reload();
      await player.type('=20\n7p');
    }
    await player.reload();
    await player.status(/Wheel: 6.*Balance €80/);
  }, { reducedMotion: 'no-preference', before: ({ page }) => page.addInitScript(() => (crypto.getRandomValues = (words) => words.fill(sessionStorage.getItem('entropy')))) }));

test('two tabs taking turns lose no move', () =>
  site.play('#magic-seven', async (first) => {
    const second = await new Player(await first.page.context().newPage(), first.base, true).visit('#magic-seven');
    for (const [turn, [mover, watcher]] of [[first, second], [second, first], [first, second], [second, first]].entries()) {
      await mover.type('e');
      await watcher.status(new RegExp(`Balance €${90 - 10 * turn}$`));
    }
    await second.page.close();
  }));

test('export, clear, import: identical, also after an editor re-saved the file', () =>
  site.play('#joker', async (player) => {
    await player.type('1234\n');
    await player.tap('Mastermind');
    await player.type('1234\n');
    await player.tap('Magic Seven');
    await player.type('epo');
    await player.tap('Menu', 'Saved data');
    const file = await download(player, 'Export');
    const before = await player.save();
    await player.page.evaluate(() => localStorage.clear());
    await player.reload();
    await player.tap('Menu', 'Saved data');
    await upload(player, Buffer.alloc(3_000_000, ' '));
    await player.alert(/larger than 2 MB/);
    assert.equal(await player.save(), null);
    await upload(player, Buffer.from(`\uFEFF${String(file).replaceAll('\n', '\r\n')}`, 'utf16le'));
    await player.tap('Replace');
    assert.deepEqual(await player.save(), before);
  }));

test('a damaged save is set aside and can be exported', () =>
  site.play('#magic-seven', async (player) => {
    await player.type('e');
    await player.page.evaluate(() => localStorage.setItem('tippstube.save', '{"app": "tipp'));
    await player.reload();
    await player.alert(/damaged.*last good copy/);
    await player.status(/Balance €90/);
    await player.tap('Menu', 'Saved data');
    assert.equal(String(await download(player, 'Export copy 1')), '{"app": "tipp');
  }));

const spoilers = {
  blocked: () => Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } }),
  full: () => (Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }),
};
for (const [state, spoil] of Object.entries(spoilers)) {
  test(`with storage ${state} the game plays on and says so`, () =>
    site.play('#magic-seven', async (player) => {
      if (state === 'full') await player.type('e');
      await player.alert(/Not saving/);
      await player.type('o');
      await player.status(/€10 on odd/);
      await player.page.getByText('Not saving').waitFor();
    }, { before: ({ page }) => page.addInitScript(spoil) }));
}

test('the daily code follows the local calendar through summer time and midnight', () =>
  site.play('#mastermind', async (player) => {
    const days = async () => (await player.save()).mastermind.daily.attempts.map(({ day, onTime, givenUp }) => [day, onTime, givenUp]);
    await player.tap('Daily', 'Today’s code');
    await player.type('1234\n');
    await player.page.clock.setFixedTime('2026-03-29T22:00:00Z');
    await player.tap('Menu', 'Give up', 'Give up', 'Today’s code');
    assert.deepEqual(await days(), [['2026-03-29', true, true], ['2026-03-30', true, false]]);
  }, { timezoneId: 'Europe/Vienna', before: ({ page }) => page.clock.setFixedTime('2026-03-29T21:59:00Z') }));
