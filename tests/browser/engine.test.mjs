// The worker that stays: it outlives a cancel, and thinks ahead only where that is welcome.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { eventually, Site } from './support/browser.mjs';
import { watchWorkers } from './support/workers.mjs';

const site = await Site.start();
after(() => site.stop());

const LARGE = '?pegs=6&colours=8&repeats=yes&seed=1#mastermind';
const watched = { before: ({ page }) => watchWorkers(page) };
const orders = ({ page }) => page.evaluate(() => window.orders);
const isAhead = ({ ticket, request }) => ticket === 0 && request !== '';
const setHidden = ({ page }, hidden) => page.evaluate((value) => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}, hidden);

test('a cancelled hint is never heard of, and the same worker gives the next', () => site.play(LARGE, async (player) => {
  // In one task, so that no reply can come between the two.
  await player.page.evaluate(() => [...'h1'].forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key }))));
  await player.type('h');
  await player.status(/Good guess/);
  const [first, cancel, second] = await orders(player);
  assert.deepEqual([first.answeredAt, cancel.request, second.worker], [null, '', first.worker]);
}, watched));

test('it thinks ahead after the first hint, and rests while the page is hidden', () => site.play(LARGE, async (player) => {
  await player.type('112233\n');
  await player.status(/Row 1/);
  assert.deepEqual(await orders(player), []);
  await player.type('h');
  await player.status(/Good guess/);
  await setHidden(player, true);
  const beforeHiding = await orders(player);
  assert.ok(beforeHiding.some(isAhead) && !isAhead(beforeHiding.at(-1)));
  await player.type('\n');
  await player.status(/Row 2/);
  assert.ok(!(await orders(player)).slice(beforeHiding.length).some(isAhead));
  await setHidden(player, false);
  await eventually(async () => assert.ok(isAhead((await orders(player)).at(-1))));
  await player.type('h');
  await player.status(/(Good|Best) guess/);
}, watched));

// From here on no timer ends by itself, so even a busy machine replies within the hold, however long that is.
const stopTimers = ({ page }) => page.evaluate(() => {
  const { setTimeout: plain } = window;
  window.timersStopped = 0;
  window.setTimeout = (action) => (window.timersStopped++, plain(action, 2 ** 30));
});

test('a reply that comes while frames are held is painted without a further touch', () =>
  site.play('?draws=3215#mastermind', async (player) => {
    await player.type('1234\n');
    await player.status(/72 codes left/);
    await player.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const clip = await player.button(/^Hole 4/).boundingBox();
    const empty = await player.picture({ clip });
    await stopTimers(player);
    await player.type('h');
    await player.status(/Best guess/);
    assert.ok((await player.page.evaluate(() => window.timersStopped)) > 0, 'frames were never held');
    await eventually(async () => assert.ok(!empty.data.equals((await player.picture({ clip })).data), 'the hole still looks empty'), 20_000);
  }));
