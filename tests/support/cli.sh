# shellcheck shell=bash
# Sourced by each script in tests/cli. The script runs in an empty scratch folder with pzlsat on its
# PATH, and fails at the end if any expectation did.
#
#   run pzlsat count 'A+A=B'     keeps the exit code, standard output and standard error
#   expect_exit 0; expect_out 4

set -u
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${PZLSAT_BUILD:-$root/build}
cases=$root/../shared/cases
export examples=$root/examples
export PATH=$build:$PATH LC_ALL=C.UTF-8
scratch=$(mktemp -d)
passed=0 failed=0 ran='' status=0 out='' err=''
mkdir "$scratch/work" && cd "$scratch/work" || exit 1

conclude() {
  local code=$?
  rm -rf "$scratch"
  [ "$code" -eq 0 ] || exit "$code"
  echo "$passed passed, $failed failed"
  [ "$failed" -eq 0 ] && [ "$passed" -gt 0 ] || exit 1
}
trap conclude EXIT

# Skips the script where the collections of published puzzles are not beside the checkout.
need_cases() { [ -d "$cases" ] || exit 77; }

run() {
  ran="$*"
  "$@" >"$scratch/out" 2>"$scratch/err"
  status=$?
  out=$(<"$scratch/out") err=$(<"$scratch/err")
}

# expect WHAT COMMAND...: the command succeeds.
expect() {
  if "${@:2}"; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    printf 'FAILED: %.300s\n  expected %s\n  exit %s\n  out: %.1500s\n  err: %.1500s\n' \
      "$ran" "$1" "$status" "$out" "$err"
  fi
}

contains() { [[ $1 == *"$2"* ]]; }
lacks() { ! contains "$@"; }
expect_exit() { expect "exit $1" [ "$status" -eq "$1" ]; }
expect_out() { expect "the output '$1'" [ "$out" = "$1" ]; }
expect_out_has() { expect "'$1' in the output" contains "$out" "$1"; }
expect_out_lacks() { expect "no '$1' in the output" lacks "$out" "$1"; }
expect_err_has() { expect "'$1' in the errors" contains "$err" "$1"; }

# expect_json FILTER VALUE: jq's compact output.
expect_json() { expect "$1 to be $2" [ "$(jq -c "$1" <<<"$out")" = "$2" ]; }
