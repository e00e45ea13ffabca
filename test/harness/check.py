"""Runs a test through all front ends, and FileCheck over the findings.

    check.py TEST [options] [-- COMPILER-FLAGS]

The front ends must agree on every finding and note. Any finding that no CHECK
line expects fails the test, and so does a compiler error without --errors.
"""

import argparse
import difflib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import frontends


def fail(message):
    sys.exit(f"check.py: {message}")


def render(findings):
    lines = []
    for each in findings:
        lines.append(f"{each.path}:{each.line}:{each.column}: warning: "
                     f"{each.message} [{each.check}]\n")
        lines += [f"{note.path}:{note.line}:{note.column}: note: "
                  f"{note.message}\n" for note in each.notes]
    return lines


def file_check(test, text, prefixes, *flags):
    done = subprocess.run(
        ["FileCheck", str(test), f"--check-prefixes={prefixes}", *flags],
        input=text.encode(), check=False)
    if done.returncode:
        fail(f"FileCheck failed for {prefixes}")


def require_same(name, expected, actual):
    if expected != actual:
        fail(f"{name} disagrees:\n" + "".join(
            difflib.unified_diff(expected, actual, "expected", name)))


def check_findings(args, flags):
    results = {name: front(args.source, flags, args.option)
               for name, front in frontends.ALL.items()}
    plugin = results["plugin"]
    if bool(plugin.errors) != args.errors:
        fail(f"expected {'' if args.errors else 'no '}compiler errors:\n"
             f"{plugin.output}")
    for name, result in results.items():
        allowed = {int(args.errors)}
        if name == "executable":
            allowed = {1, 2} if args.errors else {int(bool(plugin.findings))}
        if result.status not in allowed:
            fail(f"{name} exited with {result.status}:\n{result.output}")
        require_same(name, render(plugin.findings), render(result.findings))
    require_same("the language server", render(plugin.findings),
                 render(frontends.server(args.source, flags, args.option)))

    text = "".join(render(plugin.findings))
    if args.silent and text:
        fail(f"expected no findings:\n{text}")
    if not args.silent:
        file_check(args.test, text, args.prefix, "--allow-empty",
                   "--implicit-check-not=warning:")
    return plugin.findings


def fixed_copy(args, flags, front, folder):
    """Fixes a copy of the source, or with --source of its whole folder."""
    copy = Path(folder) / args.source.name
    if args.source == args.test:
        shutil.copy(args.source, copy)
        flags = [f"-I{args.source.parent}", *flags]
    else:
        shutil.copytree(args.source.parent, folder, dirs_exist_ok=True)
    front(copy, flags, args.option, fix=True)
    text = "".join(each.read_text() for each in sorted(Path(folder).rglob("*"))
                   if each.suffix in (".cpp", ".h"))
    return text, frontends.plugin(copy, flags, args.option)


def check_fixes(args, flags):
    with tempfile.TemporaryDirectory() as folder:
        text, after = fixed_copy(args, flags, frontends.executable, folder)
    if after.errors or len(after.findings) != args.unfixed:
        fail(f"expected {args.unfixed} findings and no errors after --fix:\n"
             f"{after.output}")
    with tempfile.TemporaryDirectory() as folder:
        by_tidy, _ = fixed_copy(args, flags, frontends.tidy, folder)
    require_same("clang-tidy --fix", text.splitlines(True),
                 by_tidy.splitlines(True))
    code = [line for line in text.splitlines(True)
            if not line.lstrip().startswith("//")]
    file_check(args.test, "".join(code), "FIXED")


def main():
    own, flags = sys.argv[1:], []
    if "--" in own:
        own, flags = own[:own.index("--")], own[own.index("--") + 1:]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("test", type=Path, help="holds the CHECK lines")
    parser.add_argument("--source", type=Path,
                        help="the file to compile, if it is not TEST")
    parser.add_argument("--prefix", default="CHECK",
                        help="FileCheck's prefixes, separated by commas")
    parser.add_argument("--option", action="append", default=[],
                        metavar="KEY=VALUE", help="one of bindcheck's options")
    parser.add_argument("--silent", action="store_true",
                        help="there must be no finding at all")
    parser.add_argument("--errors", action="store_true",
                        help="the compiler must report errors of its own")
    parser.add_argument("--fix", action="store_true",
                        help="apply the fix-its to a copy, which must compile "
                             "and match the FIXED lines")
    parser.add_argument("--unfixed", type=int, default=0, metavar="N",
                        help="how many findings have no fix-it")
    args = parser.parse_args(own)
    args.source = args.source or args.test
    check_findings(args, flags)
    if args.fix:
        check_fixes(args, flags)


if __name__ == "__main__":
    main()
