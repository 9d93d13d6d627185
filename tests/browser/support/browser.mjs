// Chromium, a server for build/site, and a page with the helpers that the tests share.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { listen, staticFiles } from '../../../deploy/site/server.mjs';

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const PATIENCE_MS = 60_000;
// The page still gets WebGL, but the browser's own drawing is spared the emulated GPU.
const SOFTWARE_WEBGL = ['--enable-unsafe-swiftshader', '--disable-gpu'];
// Each new window would load two pages for its address bar, which is nearly half of a short test's work. Only the last
// such flag counts, so those of Playwright's own that keep the browser predictable and off the network stand here too.
const FEATURES_OFF = [
  'WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'AimEnabled', 'AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable', 'LensOverlay', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PaintHolding', 'ThirdPartyStoragePartitioning',
];

const NAMED_KEYS = { '\n': { key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 }, '\b': { key: 'Backspace', windowsVirtualKeyCode: 8 } };

// For the page. A little over TapGuard::moment_seconds.
export function letMomentPass() {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 600;
}

export function findProgram(...names) {
  const found = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
  assert.ok(found, `${names[0]} is not on PATH`);
  return found;
}

export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: process.env.TIPPSTUBE_CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome', 'Google Chrome'),
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync', `--disable-features=${FEATURES_OFF}`,  ...SOFTWARE_WEBGL, ...args],
  });
}

export async function eventually(check, milliseconds = PATIENCE_MS) {
  for (const end = Date.now() + milliseconds; ; await new Promise((resolve) => setTimeout(resolve, 25))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export function countColours({ data }) {
  const colours = new Set();
  for (let at = 0; at < data.length; at += 4) colours.add(data.readUInt32LE(at));
  return colours.size;
}

export class Player {
  constructor(page, base, hasTouch, errors = []) {
    Object.assign(this, { page, base, hasTouch, errors });
    page.on('pageerror', (error) => this.errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.on('request', (request) => /^https?:/.test(request.url()) && new URL(request.url()).origin !== new URL(this.base).origin && this.errors.push(`request to ${request.url()}`));
  }

  ready() {
    return this.page.waitForSelector('#loading', { state: 'detached' });
  }

  async visit(address) {
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(this.base + address);
    await this.ready();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async centre(name) {
    const locator = typeof name === 'string' || name instanceof RegExp ? this.button(name) : name;
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  tapAt({ x, y }) {
    return this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  // The game ignores a tap on what the player had no time to see. Moving the page's clock on gives that time without a wait.
  look() {
    return this.page.evaluate(letMomentPass);
  }

  // Finds each control by its role and name, then taps the screen at that place.
  async tapQuickly(...names) {
    for (const name of names) await this.tapAt(await this.centre(name));
  }

  async tap(...names) {
    for (const name of names) {
      const place = await this.centre(name);
      await this.look();
      await this.tapAt(place);
    }
  }

  // By its tab on a wide screen, and through the lobby on a phone.
  async go(...places) {
    for (const place of places) {
      const way = new RegExp(`^${place}(: |$)`);
      const arrow = this.page.locator('[data-twin=back], [data-twin=home]');
      for (let steps = 0; steps < 5 && (await this.button(way).count()) === 0; steps++) await this.tap(arrow);
      await this.tap(way);
    }
  }

  async download(...names) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.tap(...names)]);
    return readFile(await file.path(), 'utf8');
  }

  async newTab(address) {
    const tab = new Player(await this.page.context().newPage(), this.base, this.hasTouch, this.errors);
    return tab.visit(address);
  }

  // Sends all keys in one go. Waiting for each would draw a frame for each, which is slow without a GPU.
  async type(text) {
    this.keyboard ??= await this.page.context().newCDPSession(this.page);
    const keys = [...text].map((key) => NAMED_KEYS[key] ?? { key, text: key });
    await Promise.all(keys.flatMap((key) => ['keyDown', 'keyUp'].map((type) => this.keyboard.send('Input.dispatchKeyEvent', { type, ...key }))));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  text(role) {
    return this.page.getByRole(role).textContent();
  }

  status(pattern) {
    return eventually(async () => assert.match(await this.text('status'), pattern));
  }

  alert(pattern) {
    return eventually(async () => assert.match(await this.text('alert'), pattern));
  }

  calculated() {
    return this.page.getByRole('progressbar').first().waitFor({ state: 'detached' });
  }

  focus() {
    return this.page.evaluate(() => document.activeElement.dataset.twin ?? '');
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  // The sections in use by name, each with the records of its pages.
  async save() {
    const stored = await this.storage();
    const prefix = `tippstube.v3.${JSON.parse(stored['tippstube.v3.index'] ?? '{}').current ?? 0}.`;
    const sections = {};
    for (const name of Object.keys(stored).filter((key) => key.startsWith(prefix) && !/\.(backup|stamp)$/.test(key)).sort()) {
      const [section, records] = name.slice(prefix.length).split('.');
      Object.assign(records ? (sections[section][records] ??= {}) : (sections[section] = {}), JSON.parse(stored[name]));
    }
    return sections;
  }

  async picture(options) {
    return PNG.sync.read(await this.page.screenshot(options));
  }

  colourAt(place, colour) {
    const clip = { ...place, width: 1, height: 1 };
    return eventually(async () => assert.equal((await this.picture({ clip })).data.subarray(0, 3).toString('hex'), colour));
  }

  async assertPainted() {
    assert.ok(countColours(await this.picture()) > 60, 'the canvas is blank');
  }
}

export class Site {
  static async start({ args, listener = staticFiles('build/site') } = {}) {
    return Object.assign(new Site(), { browser: await launchChromium(args), server: await listen(listener, 0) });
  }

  async player(options = {}) {
    const settings = { ...PHONE, locale: 'en-GB', reducedMotion: 'reduce', serviceWorkers: 'block', ...options };
    const context = await this.browser.newContext(settings);
    context.setDefaultTimeout(PATIENCE_MS);
    return new Player(await context.newPage(), this.server.address, settings.hasTouch);
  }

  // Runs `body` on a fresh profile, and fails on any console error or a blank canvas.
  async play(address, body, options = {}) {
    const player = await this.player(options);
    try {
      await options.before?.(player);
      await body(await player.visit(address));
      await player.assertPainted();
      assert.deepEqual(player.errors, []);
    } finally {
      await player.page.context().close();
    }
  }

  async stop() {
    await this.browser.close();
    this.server.close();
  }
}
