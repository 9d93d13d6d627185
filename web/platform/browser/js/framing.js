// What can be known of the frames around the page.

/** A sandbox without allow-same-origin. A file on disk has no origin either, but none of the limits. */
export const hasSandboxOrigin = () => origin === 'null' && /^https?:$/.test(location.protocol);

/** The frames around the page, innermost first. Only one's own origin can be looked into, so a foreign one ends the list as null. */
function frames() {
  const found = [];
  for (let view = /** @type {Window} */ (window); view !== view.parent; view = view.parent) {
    found.push(view.frameElement);
    if (!view.frameElement) break;
  }
  return found;
}

export const isInForeignFrame = () => frames().includes(null);

/** A sandbox drops a download without a word, and a foreign frame doesn't tell whether it has one. */
export function mayBlockDownloads() {
  /** @param {Element | null} frame */
  const mayBlock = (frame) => !frame || !/\ballow-downloads\b/i.test(frame.getAttribute('sandbox') ?? 'allow-downloads');
  return hasSandboxOrigin() || frames().some(mayBlock);
}
