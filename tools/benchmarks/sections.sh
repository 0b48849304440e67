# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # it shares variables with tools/bench and measure.sh
# The sections of tools/bench. Each prints Markdown.

examples=$project/examples

json_count() { sed -n 's/.*"count":\([0-9]*\).*/\1/p'; }

bench_machine() {
  echo "$(sed -n 's/^model name\s*: //p' /proc/cpuinfo | sed -n 1p), $cores cores;" \
    "$(sed -n 's/^PRETTY_NAME="\(.*\)"/\1/p' /etc/os-release); gcc $(gcc -dumpfullversion)."
  echo "clingo $(clingo --version | awk 'NR == 1 { print $3 }')," \
    "Gecode $(minizinc --solvers | awk '$1 == "Gecode" && $2 != "Gist" { print $2 }')," \
    "z3 $(z3 --version | awk '{ print $3 }'), clasp $(clasp --version | awk 'NR == 1 { print $3 }')."
}

bench_startup() {
  local name version ms ratios=()
  version=$(version_ms)
  heading Command ms "Times \`--version\`"
  figures "\`pzlsat --version\`" "$version" 1
  for name in base-ball parlor sum-product; do
    ms=$(timed says_unique 1 pzlsat solve "$examples/$name.pzl")
    ratios+=("$(ratio "$ms" "$version")")
    figures "\`pzlsat solve examples/$name.pzl\`" "$ms" "${ratios[-1]}"
  done
  echo
  finding "The slowest, in times \`--version\`" "$(printf '%s\n' "${ratios[@]}" | sort -g | tail -n 1)"
}

says_unique() { tail -n 1 | grep -ci unique; }

bench_timed() {
  local base puzzle count ours plain clingo minizinc gecode z3 best
  local leads=() plain_leads=()
  heading Puzzle pzlsat "\`--no-presolve\`" clingo MiniZinc Gecode z3 Lead
  while IFS=$'\t' read -r base puzzle count; do
    ours=$(timed first_word "$count" pzlsat count --base "$base" "$puzzle")
    plain=$(timed first_word "$count" pzlsat count --no-presolve --base "$base" "$puzzle")
    clingo=$(time_clingo "$base" "$puzzle" "$count")
    minizinc=$(time_minizinc "$base" "$puzzle" "$count")
    gecode=$(time_gecode_alone "$base" "$puzzle" "$count")
    z3=$(time_z3 "$base" "$puzzle" "$count")
    best=$(least "$clingo" "$minizinc" "$gecode" "$z3" $((patience * 1000)))
    leads+=("$(ratio "$best" "$ours")")
    plain_leads+=("$(ratio "$best" "$plain")")
    figures "$(puzzle_name "$base" "$puzzle")" "$ours" "$plain" "$clingo" "$minizinc" "$gecode" \
      "$z3" "${leads[-1]}"
  done < <(tail -n +2 "$cases/cryptarithms-timed.tsv")
  echo
  finding "The least lead" "$(least "${leads[@]}")"
  finding "The geometric mean of the leads" "$(geometric_mean "${leads[@]}")"
  finding "The same without presolve, over the first 11" \
    "$(geometric_mean "${plain_leads[@]:0:11}")"
}

# `--version` is timed again every few rows, in case the machine's speed drifts.
bench_published() {
  local base puzzle count ms version rows=0 times name stopwatch_ms=60 patience=20
  while IFS=$'\t' read -r _ base puzzle count _; do
    if ((rows++ % 20 == 0)); then version=$(version_ms); fi
    ms=$(timed first_word "$count" pzlsat count --base "$base" "$puzzle")
    [ "$ms" != inf ] || die "gave up on $puzzle"
    printf '%s\t%s\t%s\n' "$(ratio "$ms" "$version")" "$ms" "$(puzzle_name "$base" "$puzzle")"
  done < <(tail -n +2 "$cases/cryptarithms.tsv") >unsorted
  sort -gr unsorted >sorted
  heading "The slowest of $rows" ms "Times \`--version\`"
  head -n 6 sorted | while IFS=$'\t' read -r times ms name; do
    figures "$name" "$ms" "$times"
  done
  echo
  finding "The slowest, in times \`--version\`" "$(first_word <sorted)"
  finding "The median" "$(sed -n "$(((rows + 1) / 2))p" sorted | first_word)"
}

bench_counting() {
  local puzzle=A+B+C+D=E+F+G+H count=93312 first=9000 patience=60 ours plain clasp all some
  pzlsat emit "$puzzle" -o sum.cnf
  ours=$(timed first_word $count pzlsat count "$puzzle")
  plain=$(timed first_word $count pzlsat count --no-presolve --jobs 1 "$puzzle")
  clasp=$(timed clasp_count $count clasp --models 0 --quiet sum.cnf)
  some=$(timed json_count $first pzlsat solve --json --jobs 1 --limit $first "$puzzle")
  all=$(timed json_count $count pzlsat solve --json --jobs 1 --all "$puzzle")
  heading "\`$puzzle\`" ms "µs per answer"
  per_answer "\`count\`" "$ours" $count
  per_answer "\`count --no-presolve\`" "$plain" $count
  per_answer "\`clasp -n0\` on the emitted CNF" "$clasp" $count
  per_answer "\`solve --json --limit $first\`" "$some" $first
  per_answer "\`solve --json --all\`" "$all" $count
  echo
  finding "The lead of \`count\` over clasp" "$(ratio "$clasp" "$ours")"
  finding "The cost per answer of all $count, in times that of the first $first" \
    "$(calc "($all / $count) / ($some / $first)")"
}

per_answer() { figures "$1" "$2" "$(calc "1000 * $2 / $3")"; }

clingo_answers() { grep -o 'answer(' | wc -l; }

bench_knowledge() {
  local file=$examples/sum-product.pzl patience=60 bound plain clingo memory
  local -A time_at lead_at
  heading "Sum and Product, at bound" pzlsat "\`--no-presolve\`" clingo Lead
  for bound in 100 1000; do
    time_at[$bound]=$(timed first_word 1 pzlsat count --set bound=$bound "$file")
    plain= # at 1000 there would be millions of clauses
    [ $bound = 1000 ] || plain=$(timed first_word 1 pzlsat count --no-presolve --set bound=$bound "$file")
    clingo=$(timed clingo_answers 1 clingo -c bound=$bound "$project/tools/benchmarks/sum-product.lp")
    lead_at[$bound]=$(ratio "$clingo" "${time_at[$bound]}")
    figures $bound "${time_at[$bound]}" "$plain" "$clingo" "${lead_at[$bound]}"
  done
  time_at[1001]=$(timed first_word 1 pzlsat count --set bound=1001 "$file")
  time_at[10001]=$(timed first_word 10 pzlsat count --set bound=10001 "$file")
  memory=$(peak_mib pzlsat count --set bound=10001 "$file")
  for bound in 1001 10001; do figures $bound "${time_at[$bound]}" '' '' ''; done
  echo
  finding "The lead at 100" "${lead_at[100]}"
  finding "The lead at 1000" "${lead_at[1000]}"
  finding "The time at 10001, in times that at 1001" "$(ratio "${time_at[10001]}" "${time_at[1001]}")"
  finding "MiB of memory at 10001" "$memory"
}

# spaced_words COUNT PATTERN: so many of the dictionary's words, evenly spaced.
spaced_words() {
  grep -xE "$2" /usr/share/dict/american-english | tr '[:lower:]' '[:upper:]' |
    awk -v count="$1" '{ all[NR] = $0 } END { for (i = 0; i < count; i++) print all[int(i * NR / count) + 1] }'
}

# A candidate is two different words and a third. The sample is every 199th of them, and `check`
# must find well-posed just those of the sample that `generate` prints.
bench_generate() {
  local candidates=$((200 * 199 * 198 / 2)) patience=120 sampled generate check
  spaced_words 200 '[a-z]{3,7}' >words
  awk '{ w[NR] = $0 } END {
    for (a = 1; a <= NR; a++) for (b = a + 1; b <= NR; b++) for (c = 1; c <= NR; c++)
      if (c != a && c != b && n++ % 199 == 0) print w[a] "+" w[b] "=" w[c] }' words >sample
  sampled=$(line_count <sample)
  attempt pzlsat generate sums --words words --addends 2 --jobs 1 || die "gave up on generate"
  cp out sums
  generate=$(stopwatch pzlsat generate sums --words words --addends 2 --jobs 1)
  check=$(timed unique_count "$(sampled_sums)" pzlsat check --each --json --jobs 1 sample)
  heading Command Candidates ms "µs per candidate"
  row "\`generate sums\`, which finds $(line_count <sums)" $candidates "$(figure "$generate")" \
    "$(figure "$(calc "1000 * $generate / $candidates")")"
  row "\`check --each\`" "$sampled" "$(figure "$check")" "$(figure "$(calc "1000 * $check / $sampled")")"
  echo
  finding "The lead of \`generate\` per candidate" \
    "$(calc "($check / $sampled) / ($generate / $candidates)")"
}

unique_count() { awk '/"verdict":"unique"/ { count++ } END { print count + 0 }'; }

sampled_sums() {
  awk -F ' *[+=] *' 'NR == FNR { sample[$1, $2, $3]; next }
    ($1, $2, $3) in sample || ($2, $1, $3) in sample { count++ } END { print count + 0 }' sample sums
}

# long_sum COUNT: a sum of so many words that is true when A to J are 0 to 9.
long_sum() {
  awk -v count="$1" 'function spelt(n,   text) {
      for (; n > 0; n = int(n / 10)) text = substr("ABCDEFGHIJ", n % 10 + 1, 1) text
      return text }
    BEGIN { for (i = 1; i <= count; i++) {
        seed = (seed * 1103 + 12347) % 899981; total += n = 100000 + seed
        printf "%s%s", (i > 1 ? "+" : ""), spelt(n) }
      print "=" spelt(total) }'
}

has_solution() { grep -c '"solutions":\[{'; }

# large_row NAME ARGUMENT...
large_row() {
  local command=(pzlsat solve --json --limit 1 "${@:2}") ours plain
  ours=$(timed has_solution 1 "${command[@]}")
  plain=$(timed has_solution 1 "${command[@]}" --no-presolve)
  figures "$1" "$ours" "$(peak_mib "${command[@]}")" "$plain"
}

bench_large() {
  local words patience=5
  heading "\`solve --limit 1\`" ms MiB "ms with \`--no-presolve\`"
  for words in 200 2000 20000; do
    long_sum $words >sum.txt
    large_row "A sum of $words words" sum.txt
  done
  large_row "A sudoku of 16 by 16" "$examples/sudoku-16.pzl"
  large_row "50 queens" --set n=50 "$examples/queens.pzl"
}
