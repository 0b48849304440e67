#!/usr/bin/env bash
# The installed copy: its commands, library, package files and completions, and the .deb.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

prefix=$PWD/prefix
run cmake --install "$build" --prefix "$prefix"
expect_exit 0
run "$prefix/bin/pzlsat" count "$prefix/share/pzlsat/examples/sum-product.pzl"
expect_out 1
expect 'the server' [ -x "$prefix/bin/pzlsat-serve" ]
expect 'a man page with every flag' grep -qF 'exclude\-known' "$prefix/share/man/man1/pzlsat.1"
notice=$prefix/share/doc/pzlsat/NOTICE
for name in GMP PicoSAT Jansson utf8proc 'LESSER GENERAL PUBLIC'; do
  expect "a notice for $name" grep -qF "$name" "$notice"
done

libraries=$(dirname "$(find "$prefix" -name libpzlsat.a)")
export PKG_CONFIG_PATH=$libraries/pkgconfig
example=$prefix/share/pzlsat/examples/embed.c
solved=$'{"T":2,"O":1,"G":8,"U":0}\nwell-posed'

run nm --defined-only --extern-only --format=just-symbols "$libraries/libpzlsat.a"
expect 'only the API in the archive' [ "$(grep -vcE '^(pzlsat_|$|.*:$)' <<<"$out")" -eq 0 ]
run nm --defined-only --dynamic --format=just-symbols "$libraries/libpzlsat.so"
expect 'only the API in the shared library' [ "$(grep -vc '^pzlsat_' <<<"$out")" -eq 0 ]
expect_out_has pzlsat_solve

read -ra flags < <(pkg-config --cflags --libs pzlsat)
cc -std=c99 -Wall -Werror "$example" "${flags[@]}" -o shared
run env LD_LIBRARY_PATH="$libraries" ./shared TO+GO=OUT
expect_out "$solved"

read -ra flags < <(pkg-config --cflags --libs --static pzlsat)
cc "$example" "${flags[@]/#-lpzlsat/-l:libpzlsat.a}" -o static
run ./static TO+GO=OUT
expect_out "$solved"

mkdir user
cat >user/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.18)
project(user C)
find_package(pzlsat 1 REQUIRED)
foreach(library pzlsat pzlsat_static)
  add_executable(with_\${library} $example)
  target_link_libraries(with_\${library} pzlsat::\${library})
endforeach()
END
cmake -S user -B user/build -DCMAKE_PREFIX_PATH="$prefix" >/dev/null && cmake --build user/build >/dev/null
for program in user/build/with_pzlsat{,_static}; do
  run "$program" TO+GO=OUT
  expect_out "$solved"
done

# shellcheck source=/dev/null
source "$prefix/share/bash-completion/completions/pzlsat"
# completes WORD...: what bash offers for the last word.
completes() {
  COMP_WORDS=(pzlsat "$@") COMP_CWORD=$#
  _pzlsat
  echo "${COMPREPLY[*]}"
}
run completes ex
expect_out explain
run completes emit --ex
expect_out --exclude-known
run completes convert --to ''
expect_out 'pzl link'
run zsh -n "$prefix/share/zsh/site-functions/_pzlsat"
expect_exit 0

if command -v dpkg-shlibdeps >/dev/null; then
  cpack --config "$build/CPackConfig.cmake" -B package >/dev/null
  run dpkg-deb --field package/pzlsat_*.deb Depends
  for library in picosat libgmp libjansson libutf8proc libmicrohttpd; do expect_out_has "$library"; done
  dpkg-deb --extract package/pzlsat_*.deb unpacked
  run unpacked/usr/bin/pzlsat solve --json 'BASE + BALL = GAMES'
  expect_out_has '"B":7,"A":4,"S":8,"E":3,"L":5,"G":1,"M":9'
  expect 'the notices in the package' cmp "$notice" unpacked/usr/share/doc/pzlsat/NOTICE
fi
