"""Runs bindcheck's front ends, and reads what they print.

BINDCHECK_BUILD names the build folder, and BINDCHECK_LLVM the LLVM it is for.
"""

import json
import os
import re
import subprocess
import sys
from collections import namedtuple
from pathlib import Path
from urllib.parse import unquote

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "bench"))
from editor import Editor  # noqa: E402

BUILD = Path(os.environ.get("BINDCHECK_BUILD", ROOT / "build"))
LLVM = Path(os.environ.get("BINDCHECK_LLVM", "/usr/lib/llvm-19"))
ENGINE_FLAGS = ["-std=c++17", f"-I{ROOT}/test/engine", f"-I{ROOT}/include",
                f"-I{ROOT}/test/Inputs"]
TIMEOUT = 120

Line = namedtuple("Line", "path line column level message")
Finding = namedtuple("Finding", "path line column check message notes")
Result = namedtuple("Result", "status output findings errors")

DIAGNOSTIC = re.compile(
    r"^(\S.*?):(\d+):(\d+): (warning|error|fatal error|note): (.*)$")
CHECK = re.compile(r"^(.*) \[(bindcheck-[a-z0-9-]+)\]$")


def read_output(output):
    """The findings with their notes, and the compiler's errors."""
    findings, errors, notes = [], [], []
    for text in output.split("\n"):
        match = DIAGNOSTIC.match(text)
        if not match:
            continue
        line = Line(os.path.realpath(match[1]), int(match[2]), int(match[3]),
                    match[4], match[5])
        if line.level == "note":
            if not line.message.startswith("FIX-IT"):
                notes.append(line)
            continue
        notes = []
        named = CHECK.match(line.message)
        if named:
            findings.append(Finding(*line[:3], named[2], named[1], notes))
        elif line.level != "warning":
            errors.append(line)
    return sorted(findings), errors


def run(command):
    done = subprocess.run([str(each) for each in command], timeout=TIMEOUT,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          check=False)
    output = done.stdout.decode(errors="replace")
    return Result(done.returncode, output, *read_output(output))


def plugin(source, flags=(), options=()):
    return run([LLVM / "bin/clang++", "-fsyntax-only",
                f"-fplugin={BUILD}/lib/libbindcheck.so",
                *(f"-fplugin-arg-bindcheck-{each}" for each in options),
                *ENGINE_FLAGS, *flags, source])


def tidy(source, flags=(), options=(), fix=False):
    globs = ["-*", "bindcheck-*", "-bindcheck-dangling-callback"]
    keys = []
    for key, _, value in (each.partition("=") for each in options):
        if key == "checks":
            globs.append(value)
        else:
            keys.append({"key": f"bindcheck.{key}", "value": value})
    settings = {"Checks": ",".join(globs), "HeaderFilterRegex": ".*",
                "CheckOptions": keys}
    return run([LLVM / "bin/clang-tidy", "--quiet",
                f"--load={BUILD}/lib/libbindcheck-tidy.so",
                f"--config={json.dumps(settings)}",
                *(["--fix-errors"] if fix else []), source, "--",
                *ENGINE_FLAGS, *flags])


def executable(source, flags=(), options=(), fix=False):
    return run([BUILD / "bin/bindcheck", "--no-cache",
                *(f"--{each}" for each in options),
                *(["--fix"] if fix else []), source, "--",
                *ENGINE_FLAGS, *flags])


def place_of(uri, where):
    """The path, the line and the column in bytes, as a compiler gives them."""
    path = Path(unquote(uri.removeprefix("file://")))
    line, units = where["start"]["line"], where["start"]["character"]
    data = path.read_bytes()
    text = data.decode("utf-8-sig", "surrogateescape")
    wide = re.split("\r\n|\r|\n", text)[line].encode("utf-16-le",
                                                     "surrogatepass")
    before = wide[:2 * units].decode("utf-16-le", "surrogatepass")
    mark = 3 if line == 0 and data.startswith(b"\xef\xbb\xbf") else 0
    return (os.path.realpath(path), line + 1,
            mark + len(before.encode(errors="surrogateescape")) + 1)


def findings_in(editor):
    return sorted(
        Finding(*place_of(uri, each["range"]), each["code"], each["message"],
                [Line(*place_of(note["location"]["uri"],
                                note["location"]["range"]),
                      "note", note["message"])
                 for note in each["relatedInformation"]])
        for uri, sent in editor.published.items()
        for each in sent["diagnostics"])


def server(source, flags=(), options=()):
    """The findings that an editor is shown when it opens the source."""
    editor = Editor([BUILD / "bin/bindcheck", "--lsp",
                     *(f"--{each}" for each in options), "--",
                     *ENGINE_FLAGS, *flags], TIMEOUT)
    editor.initialize(Path.cwd())
    editor.open(Path(source).absolute())
    editor.diagnostics(Path(source).absolute())
    assert editor.leave() == 0
    return findings_in(editor)


ALL = {"plugin": plugin, "clang-tidy": tidy, "executable": executable}
