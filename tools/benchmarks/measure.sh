# shellcheck shell=bash
# Timing and printing for tools/bench. Times are in milliseconds.

shopt -s inherit_errexit

patience=3       # seconds after which a run is given up, unless a section allows more
stopwatch_ms=400 # how long to spend on the runs of one command

die() {
  echo "tools/bench: $*" >&2
  exit 1
}

calc() { awk "BEGIN { printf \"%.6f\", $1 }"; }
holds() { awk "BEGIN { exit !($1) }"; }

# expect_count WHO ACTUAL EXPECTED
expect_count() { [ "$2" = "$3" ] || die "$1 gave '$2' where '$3' is right"; }

# attempt COMMAND...: runs it once, into the file `out`, and sets `attempt_ms`. Fails if it is given
# up. Solvers' exit codes differ, so it is their output that is checked.
attempt() {
  local start=$EPOCHREALTIME code=0
  timeout -s KILL --foreground "$patience" "$@" >out 2>err </dev/null || code=$?
  attempt_ms=$(((${EPOCHREALTIME/./} - ${start/./}) / 1000 + 1))
  [ "$code" -ne 137 ] && [ "$code" -ne 124 ]
}

# stopwatch COMMAND...: the median time of the command that was last attempted. A very long one is
# not run again.
stopwatch() {
  if [ "$attempt_ms" -gt 5000 ]; then
    echo "$attempt_ms"
    return
  fi
  local runs=$((stopwatch_ms / attempt_ms))
  [ "$runs" -ge 3 ] || runs=$((attempt_ms > 1000 ? 1 : 3))
  hyperfine --shell=none --ignore-failure --style none --runs "$runs" --command-name run \
    --export-csv times.csv "${*@Q}" 2>/dev/null </dev/null
  awk -F, 'NR == 2 { print $4 * 1000 }' times.csv
}

# timed READER EXPECTED COMMAND...: its median time, if the reader makes the expected result of its
# output; or "inf" if it is given up.
timed() {
  if attempt "${@:3}"; then
    expect_count "${*:3}" "$("$1" <out)" "$2"
    stopwatch "${@:3}"
  else
    echo inf
  fi
}

version_ms() { timed first_word pzlsat pzlsat --version; }

# peak_mib COMMAND...
peak_mib() {
  command time --format %M --output memory "$@" >/dev/null
  calc "$(tail -n 1 memory) / 1024"
}

first_word() { awk 'NR == 1 { print $1 }'; }
line_count() { wc -l; }

# Three significant figures, or all the whole ones.
figure() {
  if [ -z "$1" ]; then
    echo
  elif [ "$1" = inf ]; then
    echo "over $((patience * 1000))"
  else
    awk -v x="$1" 'BEGIN { printf(x < 10 ? "%.2f" : x < 100 ? "%.1f" : "%.0f", x) }'
  fi
}

ratio() { if [ "$2" = inf ]; then echo 0; else calc "$1 / $2"; fi; }
least() { printf '%s\n' "$@" | sort -g | sed -n 1p; }
geometric_mean() { printf '%s\n' "$@" | awk '{ sum += log($1) } END { print exp(sum / NR) }'; }

row() {
  local cells
  printf -v cells ' %s |' "$@"
  echo "|$cells"
}

# figures NAME NUMBER...: a row.
figures() {
  local number cells=()
  for number in "${@:2}"; do cells+=("$(figure "$number")"); done
  row "$1" "${cells[@]}"
}

# The first column is text and the others are numbers.
heading() {
  row "$@"
  printf '|---|'
  printf -- '---:|%.0s' "${@:2}"
  echo
}

# finding WHAT VALUE
finding() { echo "- $1: **$(figure "$2")**."; }

puzzle_name() {
  local name=$2 addends=${2//[^+]/}
  [ ${#name} -le 40 ] || name="${name%%+*}+…=${name##*=}"
  printf '%s' "\`$name\`"
  [[ ${#2} -le 40 || $2 == *\;* ]] || printf ', %d words' $((${#addends} + 1))
  [ "$1" = 10 ] || printf ', base %d' "$1"
}
