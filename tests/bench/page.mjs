// Figures from the real page, in Chromium unless they say otherwise.
import { listen, staticFiles } from '../../deploy/site/server.mjs';
import { DESKTOP, Site } from '../browser/support/browser.mjs';
import { countFrames, recordFrames } from '../browser/support/frames.mjs';
import { WebKit } from '../browser/support/webkit.mjs';
import { median } from './meter.mjs';

const [SUPER, LARGEST] = ['pegs=5&colours=8&repeats=yes', 'pegs=6&colours=10&repeats=yes'];
const LONGEST_GAME = 500;
const HINTS = [
  { name: 'Standard, first row', rules: '', limit: 100 },
  { name: 'Classic, first row', rules: 'repeats=yes', limit: 500 },
  { name: 'Bulls and Cows, first row', rules: 'colours=10' },
  { name: 'Super, first row', rules: SUPER },
  { name: 'Super, second row', rules: SUPER, guesses: '11234\n' },
  { name: '6 of 10, first row', rules: LARGEST },
  { name: '6 of 10, fourth row', rules: LARGEST, guesses: '112233\n445566\n778899\n' },
];

// Keeps the game's memory within reach.
function instrument() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const instance = await instantiate(...values);
    window.gameMemory ??= Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return instance;
  };
}

// Guesses of colours that the code lacks leave the most codes to sift through, row after row.
async function longGameTime(site) {
  const player = await site.player();
  await player.visit(`?${LARGEST}&rows=none#mastermind`);
  const section = (await player.save()).mastermind;
  const game = section.boards.free;
  const absent = [...'1234567890'].find((colour) => !game.secret.includes(colour));
  game.play = Array(LONGEST_GAME).fill(absent.repeat(game.pegs)).join(' ');
  await player.page.evaluate((text) => localStorage.setItem('tippstube.v3.0.mastermind', text), JSON.stringify(section));
  await player.reload();
  await player.status(new RegExp(`Row ${LONGEST_GAME}:`));
  const seconds = await player.page.evaluate(() => performance.getEntriesByName('playable')[0].startTime / 1000);
  await player.page.context().close();
  return [seconds];
}

// From the key to the announcement, and the longest time for which the page could not answer meanwhile.
async function hintTimes(site, { rules, guesses = '' }) {
  const player = await (await site.player()).visit(`?seed=1&${rules}#mastermind`);
  await player.type(guesses);
  await player.page.waitForTimeout(1000);
  const times = await player.page.evaluate(() => new Promise((resolve) => {
    const start = performance.now();
    let [last, stall] = [start, 0];
    const tick = () => ([stall, last] = [Math.max(stall, performance.now() - last), performance.now()]);
    setInterval(tick, 4);
    new MutationObserver(() => (tick(), resolve([performance.now() - start, stall]))).observe(document.getElementById('status'), { childList: true });
    dispatchEvent(new KeyboardEvent('keydown', { key: 'h' }));
  }));
  await player.page.context().close();
  return times;
}

// This job takes long enough for WebKit to optimise the module meanwhile, which a huge function would hold up.
async function goalRunTimeInWebKit() {
  const [server, browser] = [await listen(staticFiles('build/site'), 0), await WebKit.start()];
  try {
    await browser.visit(`${server.address}?lang=en&target=200#magic-seven`);
    await browser.status(/with best play/);
    return [await browser.evaluate(() => (performance.now() - performance.getEntriesByName('playable')[0].startTime) / 1000)];
  } finally {
    await browser.stop().then(server.close);
  }
}

async function idleAndMemory(site) {
  const player = await site.player(DESKTOP);
  await player.page.addInitScript(instrument);
  await recordFrames(player.page);
  await player.visit('#magic-seven');
  const play = (rounds) => player.page.evaluate((count) => {
    for (let round = 0; round < count; round++) for (const key of ['e', 'Enter']) dispatchEvent(new KeyboardEvent('keydown', { key }));
    return window.gameMemory.buffer.byteLength;
  }, rounds);
  const before = await play(500);
  const growth = (await play(10_000)) - before;
  const idle = await countFrames(player.page, 2000);
  await player.page.context().close();
  return [
    { name: 'frames drawn in 2 idle seconds', value: idle.draws, unit: '', limit: 0 },
    { name: 'animation-frame callbacks in 2 idle seconds', value: idle.callbacks, unit: '', limit: 0 },
    { name: 'WebAssembly memory growth over 10,000 rounds', value: growth, unit: 'bytes', limit: 0 },
  ];
}

export async function measurePage() {
  const site = await Site.start();
  const repeat = async (measure) => {
    const runs = [await measure(), await measure(), await measure()];
    return runs[0].map((_, index) => median(runs.map((run) => run[index])));
  };
  const [longGame] = await repeat(() => longGameTime(site));
  const [goalRun] = await repeat(goalRunTimeInWebKit);
  const figures = [
    { name: `playable after a reload, 6 of 10 with ${LONGEST_GAME} rows`, value: longGame, unit: 's', limit: 1 },
    { name: 'from playable to the chance of a run to 200, WebKit', value: goalRun, unit: 's', limit: 3 },
  ];
  for (const position of HINTS) {
    const [value, stall] = await repeat(() => hintTimes(site, position));
    figures.push({ name: `hint in the browser, ${position.name}`, value, unit: 'ms', limit: position.limit ?? 2000, note: `longest pause ${Math.round(stall)} ms` });
  }
  figures.push(...(await idleAndMemory(site)));
  await site.stop();
  return figures;
}
