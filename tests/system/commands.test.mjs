// The commands, the desktop build and the archives, run as people run them.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { listen, staticFiles } from '../../deploy/site/server.mjs';
import { eventually, Site } from '../browser/support/browser.mjs';
import { startDesktop } from './desktop.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'tippstube '));
after(() => rmSync(scratch, { recursive: true }));

const run = (command, ...words) => execFileSync(command, words, { encoding: 'utf8', stdio: 'pipe' }).trim();

test('native and WebAssembly give the same signature', () => {
  const native = run('build/native/tippstube-calc', 'signature');
  assert.match(native, /^signature=[0-9a-f]{16}$/);
  assert.equal(run('node', 'build/web/tippstube-calc.js', 'signature'), native);
});

test('a bad call exits 2 and names the cause', () => {
  const calls = [
    [['build/native/tippstube-calc', 'solve', '9', '6', 'unique', 'optimal'], /pegs/i],
    [['build/native/tippstube', '--game', 'poker'], /poker/],
    [['build/native/tippstube', '--game=magic-seven', '--draws', '8'], /'8' in --draws/],
    [['build/native/tippstube', '--seed'], /needs a value/],
    [['deploy/serve', '--port', '70000'], /65535/],
    [['deploy/build', 'android'], /android/],
  ];
  for (const [[command, ...words], cause] of calls) {
    const { status, stderr } = spawnSync(command, words, { encoding: 'utf8' });
    assert.equal(status, 2, stderr);
    assert.match(stderr, cause);
  }
  assert.match(run('build/native/tippstube', '--help'), /--data-dir/);
});

test('an interrupted install is done again, and a finished one is not', () => {
  const script = 'source deploy/lib/common.sh; fill() { mkdir "$2" && touch "$2/$1" && [[ $1 != broken ]]; }; install_once tool fill "$1"';
  const install = (name) => spawnSync('bash', ['-c', script, '-', name], { env: { ...process.env, TIPPSTUBE_CACHE: join(scratch, 'cache') } }).status;
  assert.deepEqual(['broken', 'whole', 'again'].map(install), [1, 0, 0]);
  assert.deepEqual(readdirSync(join(scratch, 'cache/tool')), ['.complete', 'whole']);
});

test('deploy/serve prints an address that serves the game', async (context) => {
  const server = spawn('deploy/serve', ['--port', '0'], { stdio: ['ignore', 'pipe', 'ignore'] });
  context.after(() => server.kill());
  let printed = '';
  server.stdout.on('data', (text) => (printed += text));
  const [address] = await eventually(() => [...printed.match(/http:\/\/127\.0\.0\.1:\d+\//)], 300_000);
  assert.match(await (await fetch(address)).text(), /Content-Security-Policy/);
});

test('the archives run when unpacked elsewhere; the desktop build plays, saves and imports', async (context) => {
  const archives = run('deploy/package').split('\n');
  for (const archive of archives) run('tar', '-xf', archive, '-C', scratch);
  const unpacked = (part) => join(scratch, readdirSync(scratch).find((name) => new RegExp(`^tippstube-[\\d.]+-${part}`).test(name)));
  for (const file of ['share/applications/tippstube.desktop', 'share/icons/hicolor/scalable/apps/tippstube.svg', 'share/doc/tippstube/licences.txt']) {
    assert.ok(existsSync(join(unpacked('linux'), file)), file);
  }
  const site = await Site.start({ listener: staticFiles(unpacked('site')) });
  await site.play('#joker', (player) => player.status(/Enter a tip/)).finally(() => site.stop());

  const data = join(scratch, 'data');
  const save = () => JSON.parse(readFileSync(join(data, 'save.json')));
  const desktop = await startDesktop(join(unpacked('linux'), 'bin/tippstube'), ['--game', 'magic-seven', '--lang', 'de', '--data-dir', data, '--import', resolve('tests/saves/version-1.json')]);
  context.after(desktop.stop);
  desktop.send('key', 'Tab', 'Return');
  await eventually(() => assert.deepEqual(save(), JSON.parse(readFileSync('tests/saves/version-1.json'))));
  desktop.send('windowsize', desktop.window, '420', '760');
  desktop.send('type', 'p');
  await eventually(() => assert.deepEqual(save().magicSeven.result.bets.map(({ field }) => field), ['m', '7']));
  await eventually(() => {
    desktop.send('mousemove', '--window', desktop.window, '70', '730', 'click', '1');
    assert.equal(save().settings.game, 'joker');
  });
  desktop.send('key', 'Escape', '0', '8', '1', '5', 'Return');
  await eventually(() => assert.equal(save().joker.lastTicket.tip, 815));
  assert.equal(await desktop.quit(), 0);
});

test('the desktop build imports the newest export by keyboard alone', async (context) => {
  const data = join(scratch, 'exports');
  mkdirSync(data);
  writeFileSync(join(data, 'tippstube-2026-03-30.json'), 'an older one');
  utimesSync(join(data, 'tippstube-2026-03-30.json'), 1, 1);
  copyFileSync('tests/saves/version-1.json', join(data, 'tippstube-2026-03-29 (1).json'));
  writeFileSync(join(data, 'shopping.json'), '[]');
  const desktop = await startDesktop(resolve('build/native/tippstube'), ['--game', 'joker', '--data-dir', data]);
  context.after(desktop.stop);
  const [menu, lastButton, replace] = [[...Array(6).fill('Tab'), 'Return'], ['shift+Tab', 'Return'], ['Tab', 'Return']];
  desktop.send('key', ...menu, ...lastButton, ...lastButton, 'Return', ...replace);
  await eventually(() => assert.deepEqual(JSON.parse(readFileSync(join(data, 'save.json'))), JSON.parse(readFileSync('tests/saves/version-1.json'))));
});

test('the desktop window shows each key at once, and the hint when it comes', async (context) => {
  const data = join(scratch, 'mastermind');
  const desktop = await startDesktop(resolve('build/native/tippstube'), ['--game', 'mastermind', '--data-dir', data]);
  context.after(desktop.stop);
  const [RED, VIOLET] = [0xf2545b, 0xbf8cff];
  const area = (colour) => new Uint32Array(new Uint8Array(desktop.picture().data).buffer).filter((pixel) => (pixel & 0xffffff) === colour).length;
  await eventually(() => assert.ok(area(VIOLET) > 0, 'the tray is painted'));
  for (const [key, colour] of [['5', VIOLET], ['h', RED]]) {
    const before = area(colour);
    desktop.send('key', key);
    await eventually(() => assert.ok(area(colour) > 1.5 * before, `a new peg after ${key}`));
  }
  desktop.send('key', 'Return');
  await eventually(() => assert.deepEqual(JSON.parse(readFileSync(join(data, 'save.json'))).mastermind.free.guesses, ['1234']));
});

test('the desktop build goes from a practice run to the saved game', async (context) => {
  const data = join(scratch, 'practice');
  const desktop = await startDesktop(resolve('build/native/tippstube'), ['--game', 'magic-seven', '--seed', 'a', '--data-dir', data]);
  context.after(desktop.stop);
  desktop.send('key', 'e', ...Array(6).fill('Tab'), 'Return', 'Tab', 'Return');
  await eventually(() => assert.notEqual(desktop.findWindow(), desktop.window));
  await eventually(() => {
    desktop.send('windowfocus', desktop.findWindow(), 'key', 'o');
    assert.deepEqual(JSON.parse(readFileSync(join(data, 'save.json'))).magicSeven.bets.map(({ field }) => field), ['o']);
  });
});

test('the nginx settings in the docs serve the game', async (context) => {
  const probe = await listen(() => {}, 0);
  probe.close();
  const [, settings] = readFileSync('docs/hosting.md', 'utf8').match(/```nginx\n([^`]+)```/);
  const prefix = join(scratch, 'nginx');
  mkdirSync(join(prefix, 'www'), { recursive: true });
  run('cp', '-r', 'build/site', join(prefix, 'www/tippstube'));
  const server = settings.replace('listen 80;', `listen ${new URL(probe.address).host};`).replace('/var/www', `"${join(prefix, 'www')}"`);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path temp;`).join(' ');
  writeFileSync(join(prefix, 'nginx.conf'), `daemon off; master_process off; pid pid; events {} http { access_log off; ${folders} ${server} }`);
  const nginx = spawn('nginx', ['-p', prefix, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit', env: { PATH: `${process.env.PATH}:/usr/sbin` } });
  context.after(() => nginx.kill());
  const page = await eventually(() => fetch(`${probe.address}tippstube/`));
  assert.equal(page.headers.get('cache-control'), 'no-cache');
  const { headers } = await fetch(`${probe.address}tippstube/${(await page.text()).match(/assets\/game\.\w+\.wasm/)}`);
  assert.deepEqual(['content-type', 'content-encoding'].map((name) => headers.get(name)), ['application/wasm', 'gzip']);
  assert.match(headers.get('cache-control'), /immutable/);
  const site = await Site.start();
  await site.play('tippstube/#mastermind', async (player) => {
    await player.type('h');
    await player.status(/Best guess/);
  }, { before: (player) => (player.base = probe.address) }).finally(() => site.stop());
});
