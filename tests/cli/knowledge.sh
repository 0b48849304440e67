#!/usr/bin/env bash
# Knowledge puzzles from the command line: published answers, sweeps, and other programs' view of
# what is written.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

sum_product=$examples/sum-product.pzl

for method in --presolve --no-presolve; do
  run pzlsat solve --json "$method" "$sum_product"
  expect_json '[.solutions, .worlds]' '[[{"x":4,"y":13}],[2304,1712,145,86,1]]'
done

while read -r name answer; do
  run pzlsat solve --json "$examples/$name.pzl"
  expect_json .solutions "$answer"
done <<'END'
cheryl [{"month":"July","day":16}]
cheryl-told [{"month":"August","day":17}]
denise [{"day":14,"month":5,"year":2002}]
gardner []
hats-in-line [{"front":"black"}]
many-passes [{"x":77,"y":84}]
my-number-is-50 [{"a":50,"b":20,"c":30}]
three-children [{"a":2,"b":2,"c":9}]
END

run pzlsat count --json --set bound=5..70 "$sum_product"
expect_json 'select(.count > 0) | .set.bound' "$(seq 66 70)"
run pzlsat count --json --set bound=1685..1686 "$sum_product"
expect_json .count $'1\n2'

run pzlsat solve --json "$examples/sum-product-wrong-tense.pzl"
expect_exit 1
expect_json '[.dead_end.line, .wrong_tense.line]' '[11,10]'

run pzlsat solve --set bound=1001 --max worlds=200000 "$sum_product"
expect_exit 2
expect_err_has '248502 worlds, and the limit is 200000'

run pzlsat explain --graph --why x=5,y=4 "$sum_product"
expect_exit 2
expect_err_has "no world fits 'x=5,y=4'"

run pzlsat explain --cases --set bound=1000 "$sum_product"
expect_exit 2
expect_err_has 'at most 100000 worlds'

# Without presolve the CNF names each world's survival, and has one model for each case.
run pzlsat emit "$examples/hats-in-line.pzl"
expect_out_has 'world black,white,white survives line 9'
run clasp -n0 -q <<<"$out"
expect_out_has 'Models         : 4'

printf '%s\n' 'puzzle knowledge "<b>\"&amp;\\G"' 'unknown s in ["a\\", "\"];"]' 'A sees s' >odd.pzl
run dot -Tsvg <(pzlsat explain --graph odd.pzl)
expect_exit 0
expect_out_has '>&lt;b&gt;&quot;&amp;amp;\G<'
expect_out_has '>a\<'
expect_out_has '>&quot;];<'
