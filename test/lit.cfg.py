"""lit's configuration. docs/development.md describes the substitutions."""

import glob
import os
import shlex
import shutil
import sys

import lit.formats

config = globals()["config"]  # lit supplies it.

config.name = "bindcheck"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".cpp", ".test"]
config.excludes = ["Inputs", "engine", "fuzz", "harness", "lsp", "package",
                   "property", "runtime", "unit"]
config.test_source_root = os.path.join(config.source_root, "test")
config.test_exec_root = os.path.join(config.build_root, "test")

llvm_bin = os.path.join(config.llvm_root, "bin")
config.environment["PATH"] = os.pathsep.join([
    llvm_bin, os.path.join(config.llvm_root, "libexec", "llvm"),
    os.environ["PATH"]])
config.environment["BINDCHECK_BUILD"] = config.build_root
config.environment["BINDCHECK_LLVM"] = config.llvm_root
# conda-forge's Clang would add a sysroot and linker flags to every command.
config.environment["CLANG_NO_DEFAULT_CONFIG"] = "1"
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
config.environment["XDG_CACHE_HOME"] = os.path.join(config.test_exec_root,
                                                    "cache")


def path(*parts):
    return shlex.quote(os.path.join(*parts))


def script(name):
    return "%python " + path(config.test_source_root, "harness", name)


python = path(sys.executable)
clang = path(llvm_bin, "clang")
# Those that use others come first.
config.substitutions += [
    ("%project", "rm -rf %t && split-file --leading-lines %s %t && cd %t"),
    ("%check", script("check.py")),
    ("%database", script("database.py")),
    ("%exits", script("exits.py")),
    ("%unreal_tree", script("unreal_tree.py")),
    ("%uproject", "'Mein Spiel ü/Game.uproject'"),
    ("%agrees", script("agrees.py") + " %bindcheck"),
    ("%flags", "%engine -I" + path(config.test_source_root, "cli", "Inputs")),
    ("%bindcheck", path(config.build_root, "bin", "bindcheck")),
    ("%plugin", path(config.build_root, "lib", "libbindcheck.so")),
    ("%tidy_module", path(config.build_root, "lib", "libbindcheck-tidy.so")),
    ("%clangxx", path(llvm_bin, "clang++")),
    ("%clang_cl", f"{clang} --driver-mode=cl"),
    ("%clang_tidy", path(llvm_bin, "clang-tidy")),
    ("%engine", f"-I{path(config.test_source_root, 'engine')} "
                f"-I{path(config.source_root, 'include')}"),
    ("%python", python),
    ("%root", path(config.source_root)),
    ("%build", path(config.build_root)),
    ("%llvm_major", str(config.llvm_major)),
]

others = [each for each in sorted(glob.glob("/usr/lib/llvm-*/bin/clang++"))
          if int(each.split("/")[3][len("llvm-"):]) not in
          (config.llvm_major, *range(16))]
# conda-forge's libraries bind their symbols at once, so there the loader may
# refuse before the plugin can.
if others and config.llvm_root.startswith("/usr/lib/llvm-"):
    config.available_features.add("other-clang")
    config.substitutions.append(("%other_clangs", " ".join(others)))

if config.sanitizer_runtime:
    config.available_features.add("sanitizers")
    config.environment["LD_PRELOAD"] = config.sanitizer_runtime
    config.environment["ASAN_OPTIONS"] = config.asan_options
    # Exiting with 1 would pass for a finding.
    config.environment["UBSAN_OPTIONS"] = "abort_on_error=1"
elif shutil.which("valgrind"):
    config.available_features.add("valgrind")
if shutil.which("pwsh"):
    config.available_features.add("pwsh")

# From version 22 on, clang-tidy dumps only options named after one check.
if config.llvm_major < 22:
    config.available_features.add("tidy-dumps-all-options")

# lit does not quote its own paths. With a space in them, `rm -rf %t` would
# remove whatever has the name before the space.
roots = config.source_root + config.build_root
if "'" in roots:
    globals()["lit_config"].fatal("the tests cannot run in a folder with a "
                                  "quotation mark in its path")
if shlex.quote(roots) != roots:
    config.substitutions.append((r"%[sSt]\b", r"'\g<0>'"))
