// The desktop build in a real window: playing, saving, recording and inspecting.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { eventually } from '../browser/support/browser.mjs';
import { assertTakenOver, RELEASED_SAVE, savedIn } from './data_folder.mjs';
import { replay, startDesktop } from './desktop.mjs';

const program = resolve(process.env.TIPPSTUBE_PROGRAM ?? 'build/native/tippstube');
const scratch = mkdtempSync(join(tmpdir(), 'tippstube '));
after(() => rmSync(scratch, { recursive: true }));

const newFolder = () => mkdtempSync(join(scratch, 'data-'));
const contents = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

async function start(context, data, ...words) {
  const desktop = await startDesktop(program, ['--data-dir', data, ...words]);
  context.after(desktop.stop);
  return desktop;
}

// xdotool's own chord lets go of Ctrl first, which ImGui misses if that comes within the key's frame.
const withCtrl = (key) => ['keydown', 'ctrl', 'key', key, 'keyup', 'ctrl'];

// Sends a key to the inspector until the game's title shows that it has acted. A repeat must do no harm.
function inspect(desktop, command, title) {
  return eventually(async () => {
    desktop.send('windowfocus', await desktop.findWindow('Tippstube inspector'), ...command);
    await eventually(() => assert.match(desktop.send('getwindowname', desktop.window), title), 3000);
  });
}

test('a first visit opens the lobby, and the next one the game that was played', async (context) => {
  const data = newFolder();
  const first = await start(context, data);
  assert.match(first.report().address, /#home$/);
  await first.click(/^Magic Seven/);
  await first.press('e');
  assert.equal(await first.quit(), 0);
  const second = await start(context, data);
  await second.titled(/^Magic Seven/);
  assert.equal(second.report().save['magic-seven'].table.bets, 'e:10');
});

test('a data folder of version 1 opens whole, and its files stay', async (context) => {
  const data = newFolder();
  for (const name of ['save.json', 'backup-v1.json']) copyFileSync(RELEASED_SAVE, join(data, name));
  const before = contents(data);
  const desktop = await start(context, data);
  assertTakenOver(data);
  assert.equal(desktop.report().alert, '');
  await desktop.press('p');
  assert.equal(await desktop.quit(), 0);
  assert.deepEqual(contents(data).filter(([name]) => !name.startsWith('v3.')), before);
});

test('it imports the newest export by keyboard alone, and the replay needs none of the files', async (context) => {
  const data = newFolder();
  writeFileSync(join(data, 'tippstube-2026-03-30.json'), 'an older one');
  utimesSync(join(data, 'tippstube-2026-03-30.json'), 1, 1);
  copyFileSync(RELEASED_SAVE, join(data, 'tippstube-2026-03-29 (1).json'));
  writeFileSync(join(data, 'shopping.json'), '[]');
  const desktop = await start(context, data, '--game', 'joker');
  await desktop.choose('Menu', 'Saved data', /^Import/);
  assert.equal((await desktop.button(/2026-03-29/)).id, desktop.report().focus);
  await desktop.choose(/2026-03-29/, 'Replace');
  assert.equal(await desktop.quit(), 0);
  assertTakenOver(data);
  rmSync(data, { recursive: true });
  assert.equal(replay(program, desktop.recording).status, 0);
});

test('the window shows each key at once, and the hint when it comes', async (context) => {
  const data = newFolder();
  const desktop = await start(context, data, '--link', 'https://example.org/?pegs=4&colours=6#mastermind');
  await eventually(() => assert.ok(new Set(desktop.picture()).size > 100, 'it is painted'));
  for (const [key, status] of [['5', /./], ['h', /Best guess/]]) {
    const before = desktop.picture();
    await desktop.press(key);
    await desktop.status(status);
    await eventually(() => assert.ok(!desktop.picture().equals(before), `a new picture after ${key}`));
  }
  await desktop.enter();
  await eventually(() => assert.deepEqual(savedIn(data, 'mastermind').boards.free.play, '1234* hinted'));
  assert.equal(await desktop.quit(), 0);
  assert.equal(replay(program, desktop.recording).status, 0);
});

test('it goes from a practice run to the saved game', async (context) => {
  const data = newFolder();
  const desktop = await start(context, data, '--game', 'magic-seven', '--seed', 'a', '--draws', '4');
  await desktop.press('e', 'p');
  await desktop.status(/Balance €110/);
  assert.deepEqual(readdirSync(data), []);
  await desktop.click('Menu', /^(End|Leave).* practice/i);
  await desktop.press('o');
  await eventually(() => assert.match(savedIn(data, 'magic-seven').table.bets, /^o:\d+$/));
  assert.equal(await desktop.quit(), 0);
  assert.equal(replay(program, desktop.recording).status, 0);
});

test('it clears what a killed process left half written, and nothing else', async (context) => {
  const data = newFolder();
  const killed = await start(context, data);
  killed.game.kill('SIGKILL');
  await killed.exit;
  const stale = [`v3.0.joker.json.${killed.pid}.tmp`, `save.json.${killed.pid}.tmp`, `tippstube-bets.csv.${killed.pid}.tmp`, `v2.settings.json.${process.pid}.tmp`];
  const kept = [`shopping.json.${killed.pid}.tmp`, `v2.joker.json.${process.pid}.tmp`, 'v2.notes.tmp'];
  for (const name of [...stale, ...kept]) writeFileSync(join(data, name), '{');
  utimesSync(join(data, stale.at(-1)), 1, 1); // its number has been given out again
  await start(context, data);
  assert.deepEqual(readdirSync(data).sort(), kept.sort());

  const { status, stderr, report } = replay(program, killed.recording);
  assert.equal(status, 2);
  assert.match(stderr, /has no end/);
  assert.match(report.address, /#home$/);
});

test('the inspector goes back and plays on a copy, and the save stays as it is', async (context) => {
  const data = newFolder();
  const desktop = await start(context, data, '--game', 'magic-seven');
  await desktop.press('e', 'o');
  await eventually(() => assert.equal(savedIn(data, 'magic-seven').table.bets, 'e:10 o:10'));
  desktop.send('key', 'F12');
  await inspect(desktop, ['key', 'Home'], /\(step 0 of \d+\)/);
  const before = contents(data);
  await inspect(desktop, withCtrl('n'), /a copy/);
  await eventually(() => {
    desktop.send('windowfocus', '--sync', desktop.window, 'key', '7');
    desktop.send('windowfocus', '--sync', desktop.send('search', '--name', 'inspector'), ...withCtrl('s'));
    const saved = readdirSync(data).filter((name) => name.endsWith('.rec')).map((name) => replay(program, join(data, name)));
    assert.ok(saved.some(({ status, report }) => status === 0 && report.save['magic-seven'].table.bets.startsWith('7:')));
  });
  await inspect(desktop, ['key', 'F12'], /Tippstube$/);
  assert.deepEqual(contents(data).filter(([name]) => !name.endsWith('.rec')), before);
  await eventually(() => {
    desktop.send('windowfocus', '--sync', desktop.window, 'key', 'BackSpace');
    assert.doesNotMatch(savedIn(data, 'magic-seven').table.bets, /o:/, 'the live run goes on');
  });
  assert.equal(await desktop.quit(), 0);
  assert.equal(replay(program, desktop.recording).status, 0);
});

test('a recording plays in a window, or up to a step, and writes nothing', async (context) => {
  const data = newFolder();
  const file = resolve('tests/recordings/second-enter.rec');
  const desktop = await start(context, data, '--replay', file);
  await desktop.titled(/^Joker.*\(step (\d+) of \1\)/);
  assert.deepEqual(readdirSync(data), []);
  const { status, report } = replay(program, file, '--until', '3');
  assert.deepEqual([status, report.step], [0, 3]);
});

test('a bad recording or call exits 2, and a replay that goes another way 1', () => {
  const whole = readFileSync('tests/recordings/second-enter.rec', 'utf8');
  const file = join(scratch, 'bad.rec');
  const cases = [
    ['{}', [], 2, /no recording/],
    [whole.slice(0, -5), [], 2, /cut off in line \d+/],
    [whole.replace(' key ', ' dance '), [], 2, /line \d+: 'dance'/],
    [whole, ['--until', '9999'], 2, /last step is \d+/],
    [whole, ['--seed', 'a'], 2, /--seed can't go with --replay/],
    [whole.replace(' key 0 ', ' key 9 '), ['--headless'], 1, /another save/],
  ];
  for (const [text, words, expected, cause] of cases) {
    writeFileSync(file, text);
    const { status, stderr } = spawnSync(program, ['--replay', file, ...words], { encoding: 'utf8', timeout: 30_000 });
    assert.equal(status, expected, stderr);
    assert.match(stderr, cause);
  }
  assert.match(replay(program, join(scratch, 'absent.rec')).stderr, /no such file/);
});
