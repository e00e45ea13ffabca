#!/usr/bin/env bash
# Runs the linters. The argument is a folder with a compile database.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
build=$1

# Prints the project's files that match the Git pathspecs.
files() {
  git ls-files --cached --others --exclude-standard -- "$@"
}

# These are inputs that are wrong on purpose, and whose columns the tests name.
inputs=(':!test/'{Inputs,binds,checks,cli,plugin,wrappers} ':!test/package/consumer'
  ':!test/runtime/compile/Mismatches.cpp')

echo "lint: shellcheck, flake8, mypy, tsc, ESLint, luacheck, clang-format"
files '*.sh' dev .ci/run | xargs shellcheck -x
files '*.py' | xargs /usr/bin/python3 -m flake8
/usr/bin/python3 -m mypy --strict --cache-dir="$build/mypy" bench
npm --prefix editors/vscode run --silent lint
files '*.lua' | xargs luacheck --quiet --globals vim --
files '*.cpp' '*.h' "${inputs[@]}" | xargs clang-format-19 --dry-run -Werror

# From version 21 on clang-tidy does not search system headers, which makes it
# several times as fast on files that include Clang's.
echo "lint: clang-tidy"
files '*.cpp' "${inputs[@]}" ':!examples' ':!test/runtime/compile' ':!test/windows' |
  xargs -P "$(nproc)" -n 1 clang-tidy-22 --quiet -p "$build"
files 'examples/*.cpp' 'test/runtime/compile/*.cpp' "${inputs[@]}" |
  xargs -I FILE clang-tidy-22 --quiet FILE -- \
    -std=c++17 -fno-exceptions -Iinclude -Itest/engine -Iexamples/right
echo "lint: clean"
