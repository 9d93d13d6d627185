// Chromium, a server for build/site, and a page with the helpers that the tests share.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { listen, staticFiles } from '../../../deploy/site/server.mjs';

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function findProgram(...names) {
  const found = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
  assert.ok(found, `${names[0]} is not on PATH`);
  return found;
}

export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: process.env.TIPPSTUBE_CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome'),
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync', '--enable-unsafe-swiftshader', ...args],
  });
}

export async function eventually(check, milliseconds = 15_000) {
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
  errors = [];

  constructor(page, base, hasTouch) {
    Object.assign(this, { page, base, hasTouch });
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

  // Finds each control by its role and name, then taps the screen at that place.
  async tap(...names) {
    for (const name of names) await this.tapAt(await this.centre(name));
  }

  // "\n" is Enter.
  type(text) {
    return this.page.keyboard.type(text);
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

  focus() {
    return this.page.evaluate(() => document.activeElement.dataset.twin ?? '');
  }

  async save() {
    return JSON.parse(await this.page.evaluate(() => localStorage.getItem('tippstube.save')));
  }

  async picture(options) {
    return PNG.sync.read(await this.page.screenshot(options));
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
    context.setDefaultTimeout(30_000);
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
