// How soon the game can be played on a slow line. The server does the throttling, so it is the same for each browser.
import { readFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { listen, TYPES } from '../../deploy/site/server.mjs';
import { eventually, Site } from '../browser/support/browser.mjs';
import { WebKit } from '../browser/support/webkit.mjs';
import { median } from './meter.mjs';

const BYTES_A_MS = 1_600_000 / 8 / 1000;
const ROUND_TRIP_MS = 150;
const PACKET_BYTES = 4000;

// All answers share one line. The offline copy is fetched over it too, and the browser's cache is used as on a real host.
function slowLine() {
  let freeAt = 0;
  return async (request, response) => {
    const path = request.url.split('?')[0].replace(/\/$/, '/index.html');
    const [content] = await Promise.all([readFile(`build/site${path}`).then(gzipSync, () => null), pause(ROUND_TRIP_MS)]);
    if (!content) return response.writeHead(404).end();
    const caching = path.includes('/assets/') ? 'max-age=31536000, immutable' : 'no-cache';
    response.writeHead(200, { 'Content-Type': TYPES[path.slice(path.lastIndexOf('.'))], 'Content-Encoding': 'gzip', 'Cache-Control': caching });
    for (let at = 0; at < content.length; at += PACKET_BYTES) {
      const packet = content.subarray(at, at + PACKET_BYTES);
      // A late timer must not make the line slower.
      freeAt = (at === 0 ? Math.max(freeAt, performance.now()) : freeAt) + packet.length / BYTES_A_MS;
      await pause(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
}

// Gives the seconds for a first visit and a return.
async function twoVisits(visit, evaluate) {
  const timed = async () => {
    await visit();
    return evaluate(() => performance.getEntriesByName('playable')[0].startTime / 1000);
  };
  const first = await timed();
  await eventually(async () => (await evaluate(() => Boolean(navigator.serviceWorker.controller))) || Promise.reject(new Error('no offline copy')));
  await pause(1000);
  return [first, await timed()];
}

async function inChromium() {
  const site = await Site.start({ listener: slowLine() });
  const player = await site.player({ serviceWorkers: 'allow' });
  await player.page.goto('data:text/html,<canvas></canvas>'); // the browser's own start is not the game's
  return twoVisits(() => player.visit('index.html#joker'), (script) => player.page.evaluate(script)).finally(() => site.stop());
}

async function inWebKit() {
  const [server, browser] = [await listen(slowLine(), 0), await WebKit.start()];
  return twoVisits(() => browser.visit(`${server.address}index.html#joker`), (script) => browser.evaluate(script)).finally(() => browser.stop().then(server.close));
}

export async function measureVisits() {
  const figures = [];
  for (const [browser, measure] of [['Chromium', inChromium], ['WebKit', inWebKit]]) {
    const runs = [await measure(), await measure(), await measure()];
    figures.push(
      { name: `playable at 1.6 Mbit/s and 150 ms, ${browser}`, value: median(runs.map(([first]) => first)), unit: 's', limit: 4.2 },
      { name: `playable on a return visit, ${browser}`, value: median(runs.map(([, again]) => again)), unit: 's', limit: 0.3 },
    );
  }
  return figures;
}
