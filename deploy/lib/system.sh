# shellcheck shell=bash
# Programs and libraries that come from the system's package manager.

have_header() {
  local folder
  for folder in /usr/include /usr/local/include /opt/homebrew/include; do
    [[ -e $folder/$1 ]] && return
  done
  return 1
}

# The python3 first on PATH is often a private one that can't see the system's modules.
find_font_python() {
  local python
  for python in /usr/bin/python3 python3; do
    if "$python" -c 'import fontTools' 2>/dev/null; then
      command -v "$python"
      return
    fi
  done
  return 1
}

# find_font NAME
find_font() {
  find ${TIPPSTUBE_FONTS:+"$TIPPSTUBE_FONTS"} /usr/share/fonts /usr/local/share/fonts "$HOME/.local/share/fonts" \
    "$HOME/Library/Fonts" -name "$1.[ot]tf" 2>/dev/null | head -n 1 || true
}

# Asks for the thing itself rather than for Debian's package, so that other systems work too.
is_present() {
  case $1 in
    g++) have c++ ;;
    ninja-build) have ninja ;;
    xz-utils) have xz ;;
    libsdl2-dev) have_header SDL2/SDL.h ;;
    nlohmann-json3-dev) have_header nlohmann/json.hpp ;;
    libutfcpp-dev) have_header utf8cpp/utf8.h || have_header utf8/unchecked.h ;;
    libqrcodegen-dev) have_header qrcodegen/qrcodegen.h || have_header qrcodegen.h ;;
    poppler-utils) have pdftotext ;;
    libgtest-dev) have_header gtest/gtest.h ;;
    libclang-rt-dev) have clang && [[ -n $(find "$(clang -print-resource-dir)/lib/" -name 'libclang_rt.fuzzer*' 2>/dev/null) ]] ;;
    python3-fonttools) find_font_python >/dev/null ;;
    fonts-inter) [[ -n $(find_font Inter-SemiBold) ]] ;;
    fonts-vollkorn) [[ -n $(find_font Vollkorn-Bold) ]] ;;
    firefox-esr) have firefox-esr || have firefox ;;
    xvfb) have xvfb-run ;;
    nginx-light) have nginx || [[ -x /usr/sbin/nginx ]] ;;
    *) have "$1" ;;
  esac
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    have sudo || die "this needs root, and there is no sudo: $*"
    sudo "$@"
  fi
}

apt_get() { as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@" >&2; }

# need_packages DEBIAN_NAME...
need_packages() {
  local package missing=()
  for package in "$@"; do
    is_present "$package" || missing+=("$package")
  done
  ((${#missing[@]} == 0)) && return
  have apt-get || die "please install these (Debian's names) with your package manager: ${missing[*]}"
  say "Installing with apt: ${missing[*]}"
  # An interrupted install leaves dpkg's journal behind, and apt refuses to work until that is finished.
  [[ -z $(ls -A /var/lib/dpkg/updates 2>/dev/null) ]] || as_root dpkg --configure -a >&2
  apt_get update || say "Some package lists could not be updated; trying with those that could"
  apt_get install --yes --no-install-recommends "${missing[@]}" || die "apt could not install: ${missing[*]}"
}

build_packages=(cmake ninja-build xz-utils nlohmann-json3-dev libutfcpp-dev python3-fonttools fonts-inter fonts-vollkorn)

need_build_packages() {
  need_packages "${build_packages[@]}"
  TIPPSTUBE_PYTHON=$(find_font_python)
  TIPPSTUBE_FONTS=$(dirname "$(find_font Inter-SemiBold)")
  TIPPSTUBE_DISPLAY_FONTS=$(dirname "$(find_font Vollkorn-Bold)")
  export TIPPSTUBE_PYTHON TIPPSTUBE_FONTS TIPPSTUBE_DISPLAY_FONTS
}
