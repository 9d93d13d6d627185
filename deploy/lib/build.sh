# shellcheck shell=bash disable=SC2154 # common.sh sets cache and root
# Sets up and builds a CMake preset. Scripts source this one file.

# shellcheck source=deploy/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=deploy/lib/system.sh
source deploy/lib/system.sh
# shellcheck source=deploy/lib/sources.sh
source deploy/lib/sources.sh
# shellcheck source=deploy/lib/emscripten.sh
source deploy/lib/emscripten.sh

# configure PRESET COMMAND... starts afresh if the last run was interrupted, or the checkout or the tools have moved.
configure() {
  local preset=$1 stamp=build/$1/.configured setting
  shift
  setting="$root $cache $(command -v "$1") $* $(sha256_of <CMakePresets.json)"
  [[ -e $stamp && $(<"$stamp") == "$setting" ]] && return
  say "Configuring the $preset build"
  rm -rf "build/$preset"
  "$@" --preset "$preset" --log-level=WARNING >/dev/null
  echo "$setting" >"$stamp"
}

# compile PRESET [TARGET...]
compile() {
  local preset=$1
  shift
  say "Building $preset${*:+: $*}"
  cmake --build --preset "$preset" --target "${@:-all}" >&2
}

# build_native PRESET [TARGET...]
build_native() {
  need_build_packages
  need_packages g++ libsdl2-dev libqrcodegen-dev
  need_source imgui
  configure "$1" cmake "-DIMGUI_DIR=$(cached_source imgui)"
  compile "$@"
}

# build_wasm TARGET...
build_wasm() {
  need_build_packages
  need_source imgui
  need_source sdl
  need_emscripten
  with_emscripten configure web emcmake cmake "-DIMGUI_DIR=$(cached_source imgui)" "-DSDL_DIR=$(cached_source sdl)"
  with_emscripten compile web "$@"
}

build_site() {
  build_wasm all
  need_npm_packages deploy
  node deploy/site/assemble.mjs
}
