# shellcheck shell=bash disable=SC2154 # common.sh sets cache
# What tests and measurements need beyond playing.

build_everything() {
  build_site
  build_wasm tippstube-calc
  build_native native
  need_npm_packages tests
  [[ -n ${TIPPSTUBE_CHROMIUM:-} ]] || have chromium-browser || have google-chrome || need_packages chromium
}

# conda-forge's clang-tools come without the compiler's own headers, which clang-tidy needs.
install_lint_tools() { conda_create clang-tools=21 clang=21 actionlint=1.7 "$1"; }

# Formatting differs between versions, so only the pinned one can judge it.
need_lint_tools() {
  need_npm_packages deploy
  need_npm_packages tests
  if [[ -e $cache/lint-tools-21/.complete ]] || find_conda >/dev/null; then
    install_once lint-tools-21 install_lint_tools
    export TIPPSTUBE_LINT_TOOLS=$cache/lint-tools-21/bin
  elif ! { have actionlint && have clang-tidy && [[ $(clang-format --version) == *' 21.'* ]]; }; then
    die "the checks need micromamba or conda, or else clang-format 21, clang-tidy and actionlint on PATH"
  fi
}
