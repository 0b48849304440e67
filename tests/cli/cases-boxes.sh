#!/bin/bash
# Every share link of the collection gives exactly its cases, also as a file and as a link again.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"
need_cases
links=$cases/boxes/links.jsonl

# A case such as T/F/TF:black, as a condition. Between them, the two counts below show that every
# case is listed and every listed one is a case.
# shellcheck disable=SC2016 # jq's variables
listed='[.cases[] | split(":") as [$truths, $gems] | $truths | split("/") | to_entries
  | [.[] | ["blue", "white", "black"][.key] as $box | .value | split("") | to_entries[]
    | "\($box).bools[\(.key)] == \(.value == "T")"] + ["\($gems).hasGems"]
  | "(\(join(" && ")))"] + ["false"] | join(" || ")'

while read -r url && read -r condition; do
  echo "$url" >>links.txt
  pzlsat convert "$url" --to pzl >one.pzl
  pzlsat convert one.pzl --to link | tee -a again.txt | pzlsat convert - --to pzl >two.pzl
  for file in one two; do
    printf '%s\n%%%%\n' "$(<$file.pzl)" >>$file.txt
    printf '%s\ngiven %s\n%%%%\n' "$(<$file.pzl)" "$condition" >>$file-listed.txt
  done
done < <(jq -r ".url, ($listed)" "$links") 2>/dev/null

for file in links again one two one-listed two-listed; do
  run pzlsat solve --each --json --cases $file.txt
  expect "the cases and boxes of $file.txt" \
    [ "$(jq -c '[.cases, [.solutions[].gems]]' <<<"$out")" = \
    "$(jq -c '[(.cases | length), .gems]' "$links")" ]
done

# Every pasted text gives its boxes, or its islanders' roles.
pasted=$cases/boxes-pasted.jsonl
jq -r '.text, "%%"' "$pasted" >pasted.txt
run pzlsat solve --each --json --all pasted.txt
expect "the answers of boxes-pasted.jsonl" \
  [ "$(jq -cS '[.solutions[] | .gems // with_entries(.key |= ascii_downcase)] | sort' <<<"$out")" = \
  "$(jq -cS '.answers // .roles | sort' "$pasted")" ]
