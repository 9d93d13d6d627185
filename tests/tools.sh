# shellcheck shell=bash disable=SC2154,SC2034 # common.sh sets cache; the scripts that source this read the rest
# What tests and measurements need beyond playing.

lint_packages=(shellcheck g++ libgtest-dev libsdl2-dev nlohmann-json3-dev libutfcpp-dev libqrcodegen-dev)

need_chromium() { [[ -n ${TIPPSTUBE_CHROMIUM:-} ]] || have chromium-browser || have google-chrome || need_packages chromium; }

build_everything() {
  build_wasm all tippstube-calc
  build_site
  build_native native
  need_npm_packages tests
  need_chromium
}

# From 22 on, clang-tidy passes over the system's headers, which were most of its work. conda-forge's clang-tools
# come without the compiler's own headers, which it needs.
install_lint_tools() { conda_create clang-tools=22 clang=22 clang-format-21 actionlint=1.7 "$1"; }

# Formatting differs between versions, so only the pinned one can judge it.
need_lint_tools() {
  need_npm_packages deploy
  need_npm_packages tests
  lint_bin=
  clang_format=clang-format
  if [[ -e $cache/lint-tools-21-22/.complete ]] || find_conda >/dev/null; then
    install_once lint-tools-21-22 install_lint_tools
    lint_bin=$cache/lint-tools-21-22/bin/
    clang_format=${lint_bin}clang-format-21
  elif ! { have actionlint && have clang-tidy && [[ $(clang-format --version) == *' 21.'* ]]; }; then
    die "the checks need micromamba or conda, or else clang-format 21, clang-tidy and actionlint on PATH"
  fi
}
