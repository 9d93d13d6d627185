// The commands, the desktop build and the archives, run as people run them.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { listen, staticFiles } from '../../deploy/site/server.mjs';
import { eventually, Site } from '../browser/support/browser.mjs';
import { assertTakenOver, RELEASED_SAVE, savedIn } from './data_folder.mjs';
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
    [['build/native/tippstube', '--headless'], /needs --replay/],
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
  const desktop = await startDesktop(join(unpacked('linux'), 'bin/tippstube'), ['--game', 'magic-seven', '--lang', 'de', '--data-dir', data, '--import', RELEASED_SAVE]);
  context.after(desktop.stop);
  await desktop.choose('Ersetzen');
  await eventually(() => assertTakenOver(data));
  await desktop.press('p');
  await eventually(() => assert.deepEqual(savedIn(data, 'magic-seven').table.result.bets.map(({ field }) => field), ['m', '7']));
  await desktop.click('Joker');
  desktop.send('windowsize', desktop.window, 420, 760);
  await eventually(() => assert.deepEqual(desktop.report().size, [420, 760]));
  await desktop.press('Escape', '0', '8', '1', '5');
  await desktop.click('Ziehen');
  await eventually(() => assert.equal(savedIn(data, 'joker').game.lastTicket.tip, 815));
  assert.equal(await desktop.quit(), 0);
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
