// Linked into Emscripten's glue: the one way from C++ to the page. game.js provides Module.ask.
addToLibrary({
  /** @type {(...pointersAndSizes: number[]) => number} */
  page_ask: (...pointersAndSizes) => Module['ask'](...pointersAndSizes),

  // SDL refers to these, but the page has neither SDL's full screen nor Emscripten's main loop.
  emscripten_request_fullscreen_strategy: () => -1,
  emscripten_request_fullscreen_strategy__deps: [],
  emscripten_exit_fullscreen: () => -1,
  emscripten_exit_fullscreen__deps: [],
  eglSwapInterval: () => 1,
  eglSwapInterval__deps: [],
});
