# shellcheck shell=bash disable=SC2154 # common.sh sets cache and root
# Emscripten: a suitable one on PATH, else conda-forge's, else the official emsdk. Then Node.js and npm packages.

emscripten_version=4.0.9
emscripten_path= # the folders that put the chosen Emscripten first on PATH
bundled_node=    # the folder of the Node.js that came with it

emcc_on_path_suits() {
  have emcc && have emcmake || return 1
  local version
  version=$(emcc -dumpversion 2>/dev/null) || return 1
  [[ $version == 4.* ]] && version_at_least "${version%%-*}" "$emscripten_version"
}

install_emsdk() {
  fetch_commit https://github.com/emscripten-core/emsdk.git "refs/tags/$emscripten_version" "$1" &&
    "$1/emsdk" install "$emscripten_version" >&2 && "$1/emsdk" activate "$emscripten_version" >&2
}

need_emscripten() {
  local conda=emscripten-$emscripten_version emsdk=emsdk-$emscripten_version
  if emcc_on_path_suits; then
    return
  elif [[ -e $cache/$conda/.complete ]] || find_conda >/dev/null; then
    install_once "$conda" conda_create "emscripten=$emscripten_version"
    # The Binaryen that comes with this package is too old for an optimised link.
    install_once binaryen-121 conda_create binaryen=121
    export EM_BINARYEN_ROOT=$cache/binaryen-121
    emscripten_path=$cache/$conda/bin:
    bundled_node=$cache/$conda/bin
  else
    need_packages git python3
    install_once "$emsdk" install_emsdk
    emscripten_path=$cache/$emsdk/upstream/emscripten:
    bundled_node=$(find "$cache/$emsdk/node" -maxdepth 2 -name bin | head -n 1)
  fi
}

# Emscripten's folder also holds a clang and a python, which must not shadow the system's for native builds.
with_emscripten() { PATH=$emscripten_path$PATH "$@"; }

need_node() {
  local oldest=20.19
  have node && have npm && version_at_least "$(node -p process.versions.node)" "$oldest" && return
  [[ -n $bundled_node ]] || need_emscripten
  [[ -x $bundled_node/node ]] || die "please install Node.js $oldest or later, with npm"
  mkdir -p "$cache/node-bin"
  ln -sf "$bundled_node/node" "$bundled_node/npm" "$cache/node-bin/"
  PATH=$cache/node-bin:$PATH
}

npm_install() {
  say "Installing the npm packages of $1/"
  mkdir -p "$2" && cp "$root/$1/package.json" "$root/$1/package-lock.json" "$2" &&
    (cd "$2" && npm ci --cache "$cache/downloads/npm" --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
}

# need_npm_packages FOLDER installs the folder's locked packages into the cache and links them in.
need_npm_packages() {
  local name
  name=npm-$1-$(sha256_of <"$root/$1/package-lock.json" | cut -c 1-12)
  need_node
  install_once "$name" npm_install "$1"
  [[ -L $root/$1/node_modules ]] || rm -rf "$root/$1/node_modules"
  ln -sfn "$cache/$name/node_modules" "$root/$1/node_modules"
}
