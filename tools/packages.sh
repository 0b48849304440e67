# shellcheck shell=bash
# Sourced by the scripts in tools/: installs what they lack, and builds.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

# shellcheck disable=SC2034 # for the scripts that source this
build_packages=(gcc libc6-dev make cmake pkg-config picosat libgmp-dev libutf8proc-dev
  libjansson-dev libmicrohttpd-dev)
# shellcheck disable=SC2034
test_packages=(libcunit1-dev jq cadical minisat cryptominisat clasp z3 parallel graphviz curl procps
  dpkg-dev file zsh)

# need_packages NAME...: Debian's names. Elsewhere it can only say what they are, and go on.
need_packages() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    [ -e "$project/build/pzlsat" ] ||
      echo "This is not Debian or Ubuntu. If what follows fails, install your system's: $*" >&2
    return 0
  fi
  local present name missing=() as_root=()
  present=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for name in "$@"; do
    grep -qxF "installed $name" <<<"$present" || missing+=("$name")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}${as_root[*]:+ (with sudo)}" >&2
  # One unreachable source among several is no reason to give up.
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# build_in FOLDER [CMAKE-OPTION...] [-- TARGET...]: quiet, unless it is the first time or fails.
build_in() {
  local folder=$1 log options=()
  shift
  while [ $# -gt 0 ] && [ "$1" != -- ]; do
    options+=("$1")
    shift
  done
  [ -e "$folder/CMakeCache.txt" ] || echo "Building in $folder" >&2
  if ! log=$({ cmake -S "$project" -B "$folder" "${options[@]}" &&
    cmake --build "$folder" --parallel "$cores" ${2:+--target "${@:2}"}; } 2>&1 </dev/null); then
    echo "$log" >&2
    return 1
  fi
}

# run_tests FOLDER [CTEST-OPTION...]
run_tests() {
  (cd "$1" && ctest --parallel "$cores" --output-on-failure --no-tests=error "${@:2}")
}
