#!/usr/bin/env bash
# Runs the examples in the README and docs/, or in the pages given.
#
# In a ```console block, each `$ command` must print the lines under it, where a line `...` stands
# for any lines. A block opened with a file's name, as in ```pzl hats.pzl, is saved as that file.

pages=()
for page in "$@"; do pages+=("$(realpath "$page")"); done
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
[ ${#pages[@]} -gt 0 ] || pages=("$root/README.md" "$root"/docs/*.md)

# Asked to count the cores, GNU parallel prints warnings where /sys is not mounted.
export PARALLEL=--jobs=2

# Whether the output holds the stretches between the `...` lines, in order.
matches() {
  local wanted=$'\n'$1 rest=$'\n'${out:+$out$'\n'} stretch anchored=true
  while [[ $wanted == *$'\n...\n'* ]]; do
    stretch=${wanted%%$'\n...\n'*}$'\n'
    wanted=$'\n'${wanted#*$'\n...\n'}
    if $anchored; then [[ $rest == "$stretch"* ]]; else [[ $rest == *"$stretch"* ]]; fi || return 1
    rest=$'\n'${rest#*"$stretch"}
    anchored=false
  done
  if $anchored; then [[ $rest == "$wanted" ]]; else [[ $rest == *"$wanted" ]]; fi
}

check_command() {
  [ -n "$command" ] || return 0
  run bash -c "exec 2>&1; $command" </dev/null
  ran="${page#"$root"/}: $command"
  while [[ $expected == *$'\n\n' ]]; do expected=${expected%$'\n'}; done
  expect $'\n'"$expected" matches "$expected"
  command='' expected=''
}

for page in "${pages[@]}"; do
  cd "$(mktemp -d "$scratch/page.XXXXXX")" && cp -r "$examples" . || exit 1
  mode='' file='' command='' expected=''
  while IFS= read -r line; do
    if [ -z "$mode" ]; then
      [[ $line == '```'* ]] || continue
      read -r mode file <<<"${line#'```'}"
      mode=${mode:-text}
      [ -z "$file" ] || : >"$file"
    elif [ "$line" = '```' ]; then
      check_command
      mode=''
    elif [ -n "$file" ]; then
      printf '%s\n' "$line" >>"$file"
    elif [ "$mode" != console ]; then
      continue
    elif [[ $command == *[\\\|] && -z $expected ]]; then
      command+=$'\n'$line
    elif [[ $line == '$ '* ]]; then
      check_command
      command=${line#'$ '}
    else
      expected+=$line$'\n'
    fi
  done <"$page"
done
