#!/usr/bin/env bash
# Parses for Windows the sources that are closest to the system. The argument is
# an LLVM for Linux, whose headers serve for both.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Only this header says which system LLVM was built for.
overlay=$(mktemp -d)
trap 'rm -r "$overlay"' EXIT
mkdir -p "$overlay/llvm/Config"
grep -v 'define LLVM_ON_UNIX' "$1/include/llvm/Config/llvm-config.h" \
  >"$overlay/llvm/Config/llvm-config.h"

echo "lint: the code for Windows"
{
  git grep -l --untracked _WIN32 -- 'checks/*.cpp' 'tool/*.cpp'
  printf '%s\n' tool/base/*.cpp tool/parse/Worker.cpp test/windows/*.cpp
} | sort -u | xargs -P "$(nproc)" -n 1 clang++-22 --target=x86_64-w64-mingw32 \
  -fsyntax-only -std=c++17 -fno-rtti -fno-exceptions -Wall -Wextra -Werror \
  -Wno-deprecated-declarations -I. -Ichecks -isystem "$overlay" -isystem "$1/include"
