// Linked into Emscripten's glue: the one way from C++ to the page. game.js provides Module.ask.
addToLibrary({
  /** @type {(...pointersAndSizes: number[]) => number} */
  page_ask: (...pointersAndSizes) => Module['ask'](...pointersAndSizes),

});
