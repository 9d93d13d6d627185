// Fills in shell.html.
import { createHash } from 'node:crypto';

export const DESCRIPTION = 'Joker, Mastermind and Magic Seven, with the exact odds of every bet and the best move after every guess. Play money only.';

/** @type {(content: string | Uint8Array, encoding: 'hex' | 'base64') => string} */
export const digest = (content, encoding) => createHash('sha256').update(content).digest(encoding);

/** What chat apps show for a link. @param {string} address @param {Buffer} png */
export function previewTags(address, png) {
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)]; // from its header
  const alt = 'The lobby of Tippstube, with a card each for Joker, Mastermind and Magic Seven';
  const image = { '': encodeURI(address), ':width': width, ':height': height, ':alt': alt };
  return [
    ...Object.entries(image).map(([part, value]) => `<meta property="og:image${part}" content="${value}">`),
    '<meta name="twitter:card" content="summary_large_image">',
  ];
}

/** @type {(script: string, style: string, source: string) => string} */
function policy(script, style, source) {
  return [
    "default-src 'none'",
    `script-src 'sha256-${digest(script, 'base64')}' 'strict-dynamic' 'wasm-unsafe-eval'`, // the page's script may load others
    `style-src 'sha256-${digest(style, 'base64')}'`,
    `connect-src ${source}`,
    `img-src ${[...new Set([source, 'data:'])].join(' ')}`, // a chart becomes a PNG by way of a data address
    "manifest-src 'self'",
    "worker-src 'self' blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/**
 * @param {object} page
 * @param {string} page.shell
 * @param {string} page.icon
 * @param {string} page.script
 * @param {string[]} page.links
 * @param {string} page.source where its files may come from, as the policy names it
 * @param {string} [page.notices] to carry within the page
 */
export function renderPage({ shell, icon, script, links, source, notices }) {
  // A browser hashes the style with plain line ends, whatever the checkout has.
  const template = shell.replaceAll('\r\n', '\n');
  const style = template.slice(template.indexOf('<style>') + '<style>'.length, template.indexOf('</style>'));
  const social = Object.entries({ type: 'website', title: 'Tippstube', description: DESCRIPTION })
    .map(([name, value]) => `<meta property="og:${name}" content="${value}">`);
  /** @type {Record<string, string>} */
  const values = {
    policy: policy(script, style, source),
    description: DESCRIPTION,
    links: [...links, ...social].join('\n'),
    icon,
    script,
    notices: notices ? `<template id="licences">\n${notices.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</template>` : '',
  };
  return template.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]);
}
