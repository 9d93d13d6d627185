// Counts animation-frame callbacks and WebGL draw calls.

export function recordFrames(page) {
  return page.addInitScript(() => {
    window.frameCount = { callbacks: 0, draws: 0 };
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        window.frameCount.callbacks++;
        callback(time);
      });
    const { drawArrays } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.drawArrays = function (...values) {
      window.frameCount.draws++;
      drawArrays.apply(this, values);
    };
  });
}

export function countFrames(page, milliseconds) {
  return page.evaluate(async (duration) => {
    // Two frames let the last change reach the screen.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    window.frameCount = { callbacks: 0, draws: 0 };
    await new Promise((resolve) => setTimeout(resolve, duration));
    return window.frameCount;
  }, milliseconds);
}
