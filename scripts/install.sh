# shellcheck shell=bash
# The functions with which ./dev installs what is missing, on Debian 12.

install_packages() {
  local missing=() package root=()
  if ! command -v dpkg-query >/dev/null; then
    echo "dev: this is not Debian; install the equivalents of: $*" >&2
    echo "dev: then build with CMake, as docs/install.md describes" >&2
    exit 2
  fi
  for package in "$@"; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || root=(sudo)
  echo "dev: installing ${missing[*]}"
  "${root[@]}" apt-get update -qq
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Debian has no LLVM 18 or 20. This gives the release to take from conda-forge.
conda_release() {
  case $1 in
    18) echo 18.1.8 ;;
    20) echo 20.1.8 ;;
  esac
}

llvm_prefix() {
  if [ -n "$(conda_release "$1")" ]; then
    echo "${XDG_CACHE_HOME:-$HOME/.cache}/bindcheck-dev/llvm-$1"
  else
    echo "/usr/lib/llvm-$1"
  fi
}

windows_cache() {
  echo "${XDG_CACHE_HOME:-$HOME/.cache}/bindcheck-dev/windows"
}

install_toolchain() {
  local version=$1 release prefix
  case $version in
    16 | 18 | 19 | 20 | 22) ;;
    *)
      echo "dev: LLVM=$version is not one of 16, 18, 19, 20 and 22" >&2
      exit 2
      ;;
  esac
  # llvm-19-tools holds the lit that runs the tests on every version.
  local packages=(g++ cmake ninja-build make git file dpkg-dev python3 ccache
    libgtest-dev angelscript-dev zlib1g-dev libzstd-dev llvm-19-tools)
  release=$(conda_release "$version")
  [ -n "$release" ] ||
    packages+=("clang-$version" "clang-tidy-$version" "libclang-$version-dev"
      "libclang-cpp$version-dev" "libclang-rt-$version-dev"
      "llvm-$version-dev" "llvm-$version-tools")
  install_packages "${packages[@]}"

  prefix=$(llvm_prefix "$version")
  if [ -z "$release" ] || [ -f "$prefix/lib/libclangTidy.a" ]; then
    return 0
  fi
  if ! command -v micromamba >/dev/null; then
    echo "dev: LLVM $version comes from conda-forge; install micromamba first" >&2
    exit 2
  fi
  echo "dev: installing LLVM $release in $prefix"
  micromamba create -y -q -p "$prefix" -c conda-forge \
    "clangdev=$release" "llvmdev=$release" "llvm-tools=$release"
}

# Puts pwsh on PATH, where it can be had.
install_powershell() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/bindcheck-dev/powershell
  if command -v pwsh >/dev/null || ! command -v micromamba >/dev/null; then
    return 0
  fi
  [ -x "$prefix/bin/pwsh" ] || micromamba create -y -q -p "$prefix" -c conda-forge powershell
  export PATH=$PATH:$prefix/bin
}

# For the VS Code extension. Its packager needs Node.js 20, and Debian 12 has 18.
install_node_modules() {
  local folder=editors/vscode
  if ! command -v npm >/dev/null; then
    echo "dev: the VS Code extension needs Node.js 20 or later; install that first" >&2
    exit 2
  fi
  [ "$folder/node_modules/.package-lock.json" -nt "$folder/package-lock.json" ] ||
    npm --prefix "$folder" ci --silent --ignore-scripts --no-audit --no-fund
}

install_linters() {
  install_packages clang-format-19 clang-22 clang-tidy-22 shellcheck flake8 mypy lua-check
  install_node_modules
}
