# shellcheck shell=bash disable=SC2154 # common.sh and tools.sh set the variables
# Runs clang-tidy, but not on a file that has passed with the same text, headers, settings and tools.

# The compiler's own list, without its intrinsics, for which clang has its own.
list_standard_includes() {
  LC_ALL=C "${CXX:-c++}" -x c++ -E -v - </dev/null 2>&1 | sed -n '/^#include </,/^End of search/s/^ //p' |
    grep -E -v '/(gcc/[^/]+/[^/]+|clang/[^/]+)/include(-fixed)?$|framework'
}

list_library_includes() {
  local prefix imgui
  imgui=$(cached_source imgui)
  printf '%s\n' "$imgui" "$imgui/backends" "$cache/qrcodegen-1.8.0/c"
  list_prefixes | while read -r prefix; do printf '%s\n' "$prefix"/include{,/SDL2,/utf8cpp,/qrcodegen}; done
}

# The browser's files are plain C++ too, so one set of flags serves for all. They name the system's headers,
# since conda-forge's clang looks only for its own.
write_tidy_flags() {
  {
    printf '%s\n' -std=c++20 -I. --no-default-config "--target=$("${CXX:-c++}" -dumpmachine)" -nostdlibinc \
      -Wall -Wextra -Wpedantic -Wshadow -Wreserved-identifier -Werror '-DTIPPSTUBE_VERSION=""' 
    { list_standard_includes && list_library_includes; } | sed 's/^/-idirafter/'
  } >"$tidy_work/flags"
}

read_tidy_flags() { IFS=$'\n' read -r -d '' -a flags <"$tidy_work/flags" || true; }

# Prints a line for each source: its path, then those of our headers that it reads.
list_includes() {
  find core web tests -name node_modules -prune -o -name '*.cpp' -print0 | sort -z |
    xargs -0 "${CXX:-c++}" -std=c++20 -I. -nostdinc -MM -MG -w |
    awk '{ for (i = 1; i <= NF; ++i) if ($i ~ /:$/) printf "\n"; else if ($i ~ /^(core|web|tests)\//) printf "%s ", $i } END { print "" }'
}

# sources_for FILE... prints the lines of the named sources, and for each named header that of a source which reads it.
sources_for() {
  list_includes | awk -v named="$*" '
    BEGIN { for (i = split(named, files); i > 0; --i) wanted[files[i]] = 1 }
    NF { lines[++count] = $0 }
    function take(line,    i, parts) { print line; for (i = split(line, parts); i > 0; --i) delete wanted[parts[i]] }
    END {
      for (n = 1; n <= count; ++n) { split(lines[n], parts); if (parts[1] in wanted) take(lines[n]) }
      for (n = 1; n <= count; ++n) for (i = split(lines[n], parts); i > 1; --i) if (parts[i] in wanted) { take(lines[n]); break }
    }'
}

tidy_settings() {
  "$clang_tidy" --version | grep -i version
  "${CXX:-c++}" --version
  cat .clang-tidy tests/tidy.sh "$tidy_work/flags"
  list_prefixes | while read -r prefix; do
    cat "$prefix"/include/{gtest/gtest.h,nlohmann/json.hpp,SDL2/SDL_version.h,utf8cpp/utf8/core.h} 2>/dev/null || true
  done
}

# precompile_for_tidy NAME [HEADER...]. Only the clang that comes with clang-tidy writes what that can read.
precompile_for_tidy() {
  local flags
  [[ -n $lint_bin ]] || return 0
  read_tidy_flags
  printf '#include <%s>\n' algorithm array cmath functional map memory optional span string variant vector "${@:2}" >"$tidy_work/$1.h"
  "${lint_bin}clang" "${flags[@]}" -fpch-instantiate-templates -x c++-header "$tidy_work/$1.h" -o "$tidy_work/$1.pch"
}

# tidy_one SOURCE MARKER
tidy_one() {
  local flags header=$tidy_work/plain.pch
  read_tidy_flags
  [[ $1 != *_test.cpp ]] || header=$tidy_work/tests.pch
  [[ ! -e $header ]] || flags+=(-include-pch "$header")
  "$clang_tidy" --quiet "$1" -- "${flags[@]}" && touch "$2"
}

check_tidiness() (
  local settings inputs marker due=()
  need_cpp_test_tools
  tidy_work=$(mktemp -d)
  trap 'rm -rf "$tidy_work"' EXIT
  write_tidy_flags
  settings=$(tidy_settings | sha256_of)
  mkdir -p "$cache/tidy-passed"
  sources_for "$@" >"$tidy_work/sources"
  while read -r -a inputs; do
    marker=$cache/tidy-passed/$({ echo "$settings ${inputs[*]}" && cat "${inputs[@]}"; } | sha256_of)
    [[ -e $marker ]] || due+=("${inputs[0]}" "$marker")
  done <"$tidy_work/sources"
  say "Files that have not passed before: $((${#due[@]} / 2))"
  ((${#due[@]} > 0)) || return 0
  precompile_for_tidy plain
  [[ ${due[*]} != *_test.cpp* ]] || precompile_for_tidy tests gtest/gtest.h
  export -f tidy_one read_tidy_flags
  export clang_tidy tidy_work
  printf '%s\0' "${due[@]}" | xargs -0 -n 2 -P "$cores" bash -c 'tidy_one "$@"' -
)
