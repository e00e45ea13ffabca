#!/usr/bin/env bash
# Reports the mistakes in examples/wrong, fixes a copy, and runs the corrected module's script.
set -euo pipefail

fail() {
  echo "demo: $*" >&2
  exit 1
}

step() {
  printf '\n== %s\n' "$*"
}

[[ $# -eq 2 ]] || fail "usage: demo.sh BUILD_FOLDER CLANG++"
build=$(realpath -m -- "$1")
clang=$(command -v -- "$2") || fail "no such compiler: $2"
clang=$(realpath -s -- "$clang")
for file in lib/libbindcheck.so bin/bindcheck lib/libengine-standin.a; do
  [[ -f $build/$file ]] || fail "$build/$file is missing; build the project with its tests first"
done

cd "$(dirname -- "${BASH_SOURCE[0]}")/.."
flags=(-std=c++17 -fno-rtti -fno-exceptions -I "$PWD/include" -I "$PWD/test/engine")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
copy=$work/module

step "1. examples/wrong compiles, but the plugin finds four mistakes"
"$clang" "${flags[@]}" -fplugin="$build/lib/libbindcheck.so" -fsyntax-only -fno-diagnostics-show-line-numbers \
  examples/wrong/WeaponBinds.cpp 2>"$work/findings" || { cat "$work/findings" >&2; fail "the compiler failed"; }
# Each finding with its source line, caret and fix-it. The notes are left out, to fit one screen.
awk '/^[^[:space:]].*: (warning|error): /{show=1} /: note: |^In file included| generated\.$/{show=0} show' "$work/findings"
count=$(grep -c 'warning: .*\[bindcheck-' "$work/findings" || true)
[[ $count -eq 4 ]] || fail "expected 4 findings, got $count"

step "2. bindcheck --fix corrects a copy"
cp -R examples/wrong "$copy"
status=0
"$build/bin/bindcheck" --fix "$copy/WeaponBinds.cpp" -- "${flags[@]}" >"$work/log" 2>&1 || status=$?
# It exits 1 when there were findings, fixed or not.
[[ $status -le 1 ]] || { cat "$work/log" >&2; fail "bindcheck --fix exited with $status"; }
diff -r examples/right "$copy" >&2 || fail "the fixed copy differs from examples/right"
diff --unchanged-line-format= --old-line-format= --new-line-format='+ %L' \
  examples/wrong/WeaponBinds.cpp "$copy/WeaponBinds.cpp" | tr -d '\t' || true

step "3. The copy builds with no findings, and its script listens through both headers"
"$clang" "${flags[@]}" -fplugin="$build/lib/libbindcheck.so" -Wall -Werror -I "$copy" \
  "$copy/WeaponBinds.cpp" "$copy/DirectBinds.cpp" examples/host/Main.cpp \
  "$build/lib/libengine-standin.a" -langelscript -o "$work/game" ||
  fail "the fixed copy does not build cleanly"
"$work/game" "$copy/Player.as" | tee "$work/output" || fail "the script failed"
diff examples/host/expected-output.txt "$work/output" >&2 || fail "the script's output is not the expected one"
