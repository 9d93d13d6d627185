// WebKitGTK in an X server and a home folder of its own, over WebDriver.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { listen } from '../../../deploy/site/server.mjs';
import { startScreen } from '../../system/screen.mjs';
import { countColours, eventually, letMomentPass } from './browser.mjs';

const KEYS = { '\n': '\uE007' };

async function freePort() {
  const probe = await listen(() => {}, 0);
  probe.close();
  return new URL(probe.address).port;
}

export class WebKit {
  static async start() {
    const home = mkdtempSync(join(tmpdir(), 'tippstube-webkit-'));
    const screen = await startScreen(home);
    const port = await freePort();
    const env = { PATH: process.env.PATH, HOME: home, DISPLAY: screen.display, LANG: 'C.UTF-8', NO_AT_BRIDGE: '1' };
    const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, cwd: home, stdio: 'ignore' });
    const browser = Object.assign(new WebKit(), { home, screen, driver, address: `http://127.0.0.1:${port}` });
    try {
      await eventually(() => browser.ask('GET', 'status'));
      const { sessionId } = await browser.ask('POST', 'session', { capabilities: {} });
      browser.address += `/session/${sessionId}`;
      await browser.ask('POST', 'window/rect', { x: 0, y: 0, width: 500, height: 820 });
      return browser;
    } catch (error) {
      await browser.stop();
      throw error;
    }
  }

  async ask(method, path, body) {
    const response = await fetch(`${this.address}${path && '/'}${path}`, { method, body: body && JSON.stringify(body), signal: AbortSignal.timeout(60_000) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  evaluate(script, ...args) {
    return this.ask('POST', 'execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  async ready() {
    await eventually(async () => assert.ok(await this.evaluate(() => Boolean(document.querySelector('[data-twin]') && !document.querySelector('#loading')))));
    await this.evaluate(() => {
      window.errors = [];
      for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) addEventListener(type, (event) => window.errors.push(`${type} ${event.message ?? event.reason ?? event.blockedURI}`));
    });
  }

  async visit(url) {
    await this.ask('POST', 'url', { url: 'about:blank' });
    await this.ask('POST', 'url', { url });
    await this.ready();
  }

  async reload() {
    await this.ask('POST', 'refresh', {});
    await this.ready();
  }

  type(text) {
    const actions = [...text].flatMap((key) => ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })));
    return this.ask('POST', 'actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  // Finds each button by the start of its name, and clicks at its place.
  async tap(...names) {
    for (const name of names) {
      const find = (start) => [...document.querySelectorAll('button')].findLast((button) => (button.ariaLabel ?? button.textContent).startsWith(start));
      const button = await eventually(async () => (await this.evaluate(find, name)) ?? assert.fail(`no button ${name}`));
      await this.evaluate((element) => element.scrollIntoView({ block: 'nearest' }), button);
      await this.evaluate(letMomentPass);
      const actions = [{ type: 'pointerMove', origin: button, x: 0, y: 0 }, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }];
      await this.ask('POST', 'actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    }
  }

  status(pattern) {
    return eventually(async () => assert.match(await this.evaluate(() => document.querySelector('[role=status]').textContent), pattern));
  }

  async screenshot() {
    return Buffer.from(await this.ask('GET', 'screenshot'), 'base64');
  }

  async assertSound() {
    assert.deepEqual(await this.evaluate(() => window.errors), []);
    await eventually(async () => assert.ok(countColours(PNG.sync.read(await this.screenshot())) > 60, 'the canvas is blank'));
  }

  async stop() {
    await this.ask('DELETE', '').catch(() => {}); // there may be no session
    this.driver.kill();
    this.screen.stop();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
