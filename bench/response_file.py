"""Reads a compile's response file as a command that writes nothing."""

import codecs
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

# Outputs, and plugins, which are no part of Clang's own time.
GNU_DROPPED = re.compile(
    r"-c|-M?MD|-MP|-M[FTQ].+|-ftime-trace.*|-fplugin.*|-save-temps.*")
GNU_DROPPED_WITH_VALUE = {"-o", "-MF", "-MT", "-MQ", "--serialize-diagnostics"}
CL_DROPPED = re.compile(
    r"[/-](c|WX|showIncludes|F[aAdopR].*|analyze.*"
    r"|clang:-(M.*|fplugin.*|ftime-trace.*))")
CL_DROPPED_WITH_VALUE = {"/sourceDependencies", "/experimental:log"}


def is_cl(response_file: Path) -> bool:
    return response_file.name.endswith(".obj.rsp")


def expand(response_file: Path, directory: Path) -> Iterator[str]:
    contents = response_file.read_bytes()
    is_wide = contents.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = contents.decode("utf-16" if is_wide else "utf-8-sig", "replace")
    # A backslash separates folders, unless it escapes a quote.
    for word in shlex.split(re.sub(r'\\(?!")', "/", text)):
        if word.startswith("@"):
            yield from expand(directory / word[1:], directory)
        else:
            yield word


def read_arguments(response_file: Path, directory: Path) -> list[str]:
    """`directory` is where the command runs."""
    dropped, dropped_with_value = (
        (CL_DROPPED, CL_DROPPED_WITH_VALUE) if is_cl(response_file)
        else (GNU_DROPPED, GNU_DROPPED_WITH_VALUE))
    arguments = ["--driver-mode=cl"] if is_cl(response_file) else []
    words = expand(response_file, directory)
    for word in words:
        if word in dropped_with_value:
            next(words, None)
        elif not dropped.fullmatch(word):
            arguments.append(word)
    return arguments
