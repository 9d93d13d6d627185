# shellcheck shell=bash
# The sources of Dear ImGui and SDL2: Debian's pinned tarball, else the pinned upstream commit,
# else the release of the same series that Debian has now.

debian_mirror() {
  have apt-get || return 1
  # shellcheck disable=SC2016 # apt expands this, not the shell
  apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -E -m 1 '/debian/?$'
}

# debian_source SUITE PACKAGE VERSION_PATTERN SHA256 FOLDER; an empty SHA256 trusts Debian's signature alone.
# It works on a private list of sources, and leaves the machine's apt settings as they are.
debian_source() {
  local suite=$1 package=$2 pattern=$3 sha256=$4 folder=$5
  local keyring=/usr/share/keyrings/debian-archive-keyring.gpg work=$folder/.download mirror version tarball
  mirror=$(debian_mirror || true)
  [[ -n $mirror && -e $keyring ]] || return 1
  rm -rf "$folder"
  mkdir -p "$work/lists/partial" "$work/cache/archives/partial"
  echo "deb-src [signed-by=$keyring] $mirror $suite main" >"$work/sources.list"
  local options=(-qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
  say "Looking for the source of $package in Debian $suite"
  apt-get "${options[@]}" update >&2 || return 1
  version=$(apt-cache "${options[@]}" showsrc "$package" | sed -n 's/^Version: //p' | grep -E "$pattern" | sort -V | tail -n 1)
  [[ -n $version ]] || return 1
  (cd "$work" && apt-get "${options[@]}" source --download-only "$package=$version" >/dev/null) || return 1
  tarball=$(find "$work" -maxdepth 1 -name '*.orig.tar.*' ! -name '*.asc' | head -n 1)
  if [[ -z $sha256 ]]; then
    say "The pinned $package is out of reach: using Debian's $version, which has not been tested"
  elif [[ $(sha256_of <"$tarball") != "$sha256" ]]; then
    say "Debian's $package $version does not have the pinned checksum"
    return 1
  fi
  tar -xf "$tarball" -C "$folder" --strip-components 1 --no-same-owner && rm -rf "$work"
}

# upstream_source ADDRESS COMMIT FOLDER
upstream_source() { need_packages git && rm -rf "$3" && fetch_commit "$@"; }

fetch_imgui() {
  debian_source sid imgui '^1\.92\.2b\+' e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48 "$1" ||
    upstream_source https://github.com/ocornut/imgui.git 45acd5e0e82f4c954432533ae9985ff0e1aad6d5 "$1" ||
    debian_source sid imgui '^1\.92\.' '' "$1"
}

fetch_sdl() {
  debian_source trixie libsdl2 '^2\.32\.4\+' d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277 "$1" ||
    upstream_source https://github.com/libsdl-org/SDL.git 2359383fc187386204c3bb22de89655a494cd128 "$1" ||
    debian_source trixie libsdl2 '^2\.32\.' '' "$1"
}

# deploy/cmake/cache.cmake looks for these two folders.
need_imgui() { install_once imgui-1.92.2b fetch_imgui; }
need_sdl_source() { install_once sdl-2.32.4 fetch_sdl; }
