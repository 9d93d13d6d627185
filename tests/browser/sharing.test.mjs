// How a text leaves the game: by share sheet, by clipboard, or by hand.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import axe from 'axe-core';
import { DESKTOP, eventually, Site } from './support/browser.mjs';
import { addHost } from './support/host.mjs';

const site = await Site.start();
after(() => site.stop());

const TEXT = 'Tippstube 2/10\n⚫⚪⚪➖ <b>';
const Delivery = { shared: 0, copied: 1 };
const MOUSE = { ...DESKTOP, hasTouch: false };
const permissions = ['clipboard-read', 'clipboard-write'];

const addSheet = (page, refusal) =>
  page.evaluate((name) => {
    navigator.share = async ({ text }) => {
      if (name) throw new DOMException('', name);
      window.shared = text;
    };
  }, refusal);

// Plain HTTP has no navigator.clipboard. `copies` says when execCommand works.
const leaveOnlyTheOldWay = (page, copies) =>
  page.evaluate((when) => {
    window.clipboard = navigator.clipboard;
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    const run = document.execCommand.bind(document);
    document.execCommand = (command) => when === 'with a selection' && String(getSelection()) !== '' && run(command);
  }, copies);

const clipboardText = async (page) => (await page.evaluate(() => (window.clipboard ?? navigator.clipboard).readText())).replaceAll('\r', '');

async function share(page, deliveries) {
  const host = await addHost(page);
  await host.ask('share', TEXT);
  await eventually(async () => assert.deepEqual(await host.deliveries(), deliveries));
}

test('a desktop copies, though it has a share sheet', () =>
  site.play('#joker', async ({ page }) => {
    await addSheet(page);
    await share(page, [Delivery.copied]);
    assert.equal(await clipboardText(page), TEXT);
  }, { ...MOUSE, permissions }));

for (const [refusal, deliveries] of [[undefined, [Delivery.shared]], ['AbortError', []], ['InvalidStateError', []], ['NotAllowedError', [Delivery.copied]]]) {
  test(`a phone whose share sheet ends with ${refusal ?? 'success'}`, () =>
    site.play('#joker', async ({ page }) => {
      await addSheet(page, refusal);
      await page.evaluate(() => navigator.clipboard.writeText('before'));
      await share(page, deliveries);
      assert.equal(await page.evaluate(() => window.shared), refusal ? undefined : TEXT);
      assert.equal(await clipboardText(page), refusal === 'NotAllowedError' ? TEXT : 'before');
    }, { isMobile: true, permissions }));
}

test('over plain HTTP it copies in a browser that needs a selection, and a text box keeps its own', () =>
  site.play('#magic-seven', async (player) => {
    await leaveOnlyTheOldWay(player.page, 'with a selection');
    await player.type('=');
    await share(player.page, [Delivery.copied]);
    assert.equal(await clipboardText(player.page), TEXT);
    await player.type('7');
    assert.equal(await player.page.locator('input:focus').inputValue(), '7');
  }, { ...MOUSE, permissions }));

for (const [language, title, close] of [['en', 'Copy this text', 'Close'], ['de', 'Text kopieren', 'Schließen']]) {
  test(`the last resort is a dialog with the text selected, and keys are its own (${language})`, () =>
    site.play(`?lang=${language}#magic-seven`, async (player) => {
      const { page } = player;
      const dialog = page.getByRole('dialog', { name: title });
      const position = await player.text('status');
      await leaveOnlyTheOldWay(page, 'never');
      await share(page, []);
      await dialog.waitFor();
      await page.evaluate(axe.source);
      assert.deepEqual((await page.evaluate(() => window.axe.run('dialog', { preload: false }))).violations.map(({ id }) => id), []);
      await player.press('ControlOrMeta+C', 'e', 'ControlOrMeta+V', 'Tab');
      assert.equal(await clipboardText(page), TEXT);
      assert.equal(await page.locator(':focus').textContent(), close);
      await player.press('Enter');
      await dialog.waitFor({ state: 'detached' });
      assert.equal(await player.text('status'), position);
      await player.type('e');
      await player.status(/90/);
    }, { ...MOUSE, permissions }));
}

test('the tap that opens the dialog does not close it, and a later one does', () =>
  site.play('#joker', async ({ page }) => {
    const close = page.locator('dialog button');
    await leaveOnlyTheOldWay(page, 'never');
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await share(page, []);
    await close.dispatchEvent('click', { detail: 1 });
    assert.ok(await close.isVisible());
    await page.clock.runFor(1000);
    await page.clock.resume();
    await close.tap();
    await close.waitFor({ state: 'detached' });
  }));
