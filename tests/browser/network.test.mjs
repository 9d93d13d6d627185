// Wifi portals, stalled downloads, emptied caches, and an app that stays open.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { staticFiles } from '../../deploy/site/server.mjs';
import { eventually, Site } from './support/browser.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'tippstube '));
after(() => rmSync(scratch, { recursive: true }));

const TROUBLES = {
  portal: (response) => response.writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=3600' }).end('<h1>Please log in</h1>'),
  silence: () => {},
  'silence half way': (response) => response.writeHead(200, { 'Content-Type': 'application/wasm' }).write('\0asm'),
  outage: (response) => response.destroy(),
};

// A site whose answers to the addresses in `spoils` meet `trouble`, until the test changes that.
async function openBehind(context, network, options) {
  Object.assign(network, { folder: 'build/site', spoilt: 0 });
  const site = await Site.start({
    listener(request, response) {
      if (!network.spoils?.test(request.url)) return staticFiles(network.folder)(request, response);
      network.spoilt++;
      TROUBLES[network.trouble](response);
    },
  });
  context.after(() => site.stop());
  return site.player(options);
}

const cachedFiles = ({ page }) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => url).sort();
  });
const isControlled = ({ page }) => eventually(async () => assert.ok(await page.evaluate(() => Boolean(navigator.serviceWorker.controller))));
const comeBack = ({ page }) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const emptyCaches = ({ page }) => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

test('a hint fails behind a portal, and works once that is passed', async (context) => {
  const network = { spoils: /jobs-/, trouble: 'portal' };
  const player = await (await openBehind(context, network)).visit('#mastermind');
  await player.type('h');
  await player.alert(/could not run/);
  network.spoils = null;
  await player.type('h');
  await player.status(/Best guess/);
});

function noteFetches() {
  const { fetch: plain } = window;
  window.fetched = [];
  window.fetch = (address, options) => (window.fetched.push(address), plain(address, options));
}

for (const trouble of ['silence', 'silence half way']) {
  for (const [what, spoils] of [['the game', /game\./], ['a hint', /jobs-/]]) {
    test(`${what} arrives after ${trouble}`, async (context) => {
      const network = { spoils, trouble };
      const player = await openBehind(context, network);
      const { page } = player;
      await page.clock.install();
      await page.addInitScript(noteFetches);
      await page.goto(`${player.base}#mastermind`, { waitUntil: 'domcontentloaded' });
      await eventually(() => assert.ok(network.spoilt > 0));
      if (what === 'a hint') await player.type('h');
      network.spoils = null;
      // The page is asked, since news of its request may come so late that the second try's patience is used up too.
      const hasRetried = async () => (await page.evaluate(() => window.fetched)).filter((address) => spoils.test(address)).length > 1;
      await eventually(async () => {
        if (!(await hasRetried())) await page.clock.fastForward(11_000);
        assert.ok(await hasRetried());
      });
      await player.ready();
      if (what === 'the game') await player.type('h');
      await player.status(/Best guess/);
    });
  }
}

test('a game that a portal kept away has a button to reload', async (context) => {
  const network = { spoils: /game\./, trouble: 'portal' };
  const player = await openBehind(context, network);
  await player.page.goto(`${player.base}#magic-seven`);
  await player.alert(/could not be loaded/);
  network.spoils = null;
  await player.tap('Reload');
  await player.status(/Balance €100/);
});

test('a worker that cannot start is reported rather than waited for', async (context) => {
  const player = await openBehind(context, {});
  await player.page.route('**/index.html', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { 'Content-Type': 'text/html', 'Content-Security-Policy': "worker-src 'none'" } });
  });
  await (await player.visit('index.html#mastermind')).type('h');
  await player.alert(/could not run/);
});

for (const [when, act] of [['on the next visit', (player) => player.reload()], ['on return to the open app', comeBack]]) {
  test(`emptied caches are refilled ${when}`, async (context) => {
    const network = { trouble: 'outage' };
    const player = await (await openBehind(context, network, { serviceWorkers: 'allow' })).visit('#mastermind');
    await isControlled(player);
    const whole = await cachedFiles(player);
    await emptyCaches(player);
    await act(player);
    await eventually(async () => assert.deepEqual(await cachedFiles(player), whole));
    network.spoils = /./;
    await (await player.page.context().newCDPSession(player.page)).send('Network.clearBrowserCache');
    await player.reload();
    await player.type('h');
    await player.status(/Best guess/);
  });
}

test('a service worker that a portal kept away is installed on return', async (context) => {
  const network = { spoils: /service-worker/, trouble: 'portal' };
  const player = await (await openBehind(context, network, { serviceWorkers: 'allow' })).visit('#joker');
  await eventually(() => assert.ok(network.spoilt > 0));
  network.spoils = null;
  await eventually(async () => {
    await comeBack(player);
    assert.ok(await player.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  });
});

test('an app that was left open fetches a new build on return', async (context) => {
  const network = {};
  const player = await (await openBehind(context, network, { serviceWorkers: 'allow' })).visit('#joker');
  await isControlled(player);
  const next = join(scratch, 'next');
  execFileSync('node', ['tests/browser/support/next_build.mjs', next]);
  network.folder = next;
  await comeBack(player);
  await eventually(async () => assert.equal((await cachedFiles(player)).filter((url) => url.endsWith('/index.html')).length, 2));
});
