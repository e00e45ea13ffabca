"""Clang's own time for a module's files, with their PCH ready."""

import re
from functools import cached_property
from pathlib import Path

from files import write
from measure import BenchError, Run, run
from response_file import is_cl, read_arguments
from tools import Tools
from unreal_build import Compile

# Warnings stay on, since they are part of Clang's work.
LENIENT = ["-Wno-error", "-Wno-unknown-warning-option", "-Qunused-arguments",
           "-fno-color-diagnostics", "-fno-crash-diagnostics"]
UNKNOWN_FLAG = re.compile(r"error: unknown argument:? '([^']+)'")
# An error with no file is the driver's, which then parses nothing.
FATAL_ERROR = re.compile(r"fatal error: |^([\w+-]+: )?error: ", re.MULTILINE)
MSVC_FOLDER = re.compile(r"MSVC/14\.(\d+)", re.IGNORECASE)


class Baseline:
    def __init__(self, tools: Tools, compiles: list[Compile], directory: Path,
                 scratch: Path) -> None:
        """The commands run in `directory`, and write only to `scratch`."""
        self.tools = tools
        self.compiles = compiles
        self.directory = directory
        self.scratch = scratch
        self.ready_pchs: dict[str, Path] = {}

    def clang(self, *arguments: str | Path) -> Run:
        return run(self.tools.clang(*arguments), directory=self.directory)

    def arguments_in(self, response_file: Path) -> list[str]:
        """Without the flags that this Clang does not know."""
        arguments = read_arguments(response_file, self.directory) + LENIENT
        if is_cl(response_file):
            arguments.append("-D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH")
            if version := MSVC_FOLDER.search(" ".join(arguments)):
                arguments.append(f"-fms-compatibility-version=19.{version[1]}")
            # Clang would take a path that starts with a slash for an option.
            arguments = [f"/Tp{word}" if word.endswith(".cpp")
                         and (self.directory / word).is_file() else word
                         for word in arguments]
        unknown = UNKNOWN_FLAG.findall(run(
            self.tools.clang("-###", *arguments), (0, 1),
            self.directory).output)
        return [word for word in arguments if word not in unknown]

    def build_pch(self, candidates: list[Path]) -> Path:
        """Runs the first of these response files that exists."""
        writer = next(filter(Path.is_file, candidates), None)
        if not writer:
            raise BenchError("Clang cannot use the PCH, and its command is "
                             f"not at '{candidates[0]}'")
        pch = self.scratch / f"{len(self.ready_pchs)}.pch"
        outputs = (["/c", f"/Fp{pch}", f"/Fo{pch}.obj"] if is_cl(writer)
                   else ["-o", str(pch)])
        self.clang(*self.arguments_in(writer), *outputs)
        return pch

    def with_gnu_pch(self, arguments: list[str], source: Path) -> list[str]:
        if "-include-pch" not in arguments:
            return arguments
        index = arguments.index("-include-pch") + 1
        name = arguments[index]
        if name not in self.ready_pchs:
            pch = self.directory / name
            empty = write(self.scratch / "Empty.cpp", "")
            try:
                self.clang("-fsyntax-only", *(
                    str(empty) if Path(word).name == source.name else word
                    for word in arguments))
            except BenchError:
                pch = self.build_pch([Path(f"{pch}.rsp")])
            self.ready_pchs[name] = pch
        return [*arguments[:index], str(self.ready_pchs[name]),
                *arguments[index + 1:]]

    def with_cl_pch(self, arguments: list[str]) -> list[str]:
        """The header is the first forced include, if a command compiles it."""
        name = next((word[3:] for word in arguments
                     if word.startswith("/FI")), None)
        if not name:
            return arguments
        header = self.directory / name
        writers = [Path(f"{header}.obj.rsp"),
                   header.with_suffix(".cpp.obj.rsp")]
        uses_pch = any(word.startswith("/Yu") for word in arguments)
        if not uses_pch and not any(map(Path.is_file, writers)):
            return arguments
        if name not in self.ready_pchs:
            self.ready_pchs[name] = self.build_pch(writers)
        return [*arguments, *([] if uses_pch else [f"/Yu{name}"]),
                f"/Fp{self.ready_pchs[name]}"]

    def arguments_of(self, unit: Compile) -> list[str]:
        arguments = self.arguments_in(unit.response_file)
        return ["-fsyntax-only",
                *(self.with_cl_pch(arguments) if is_cl(unit.response_file)
                  else self.with_gnu_pch(arguments, unit.source))]

    @cached_property
    def arguments(self) -> dict[Path, list[str]]:
        """For each source. Every PCH that they name is ready."""
        return {unit.source: self.arguments_of(unit) for unit in self.compiles}

    def parse(self, source: Path, member: Path | None = None) -> Run:
        """With a `member` of a unity file, parses that alone. Clang reads a
        file to its end after any error but a fatal one, so its time still
        counts."""
        arguments = [
            ("/Tp" if word.startswith("/Tp") else "") + str(member)
            if member and Path(word).name == source.name else word
            for word in self.arguments[source]]
        done = run(self.tools.clang(*arguments), (0, 1), self.directory)
        if FATAL_ERROR.search(done.output):
            raise BenchError(f"Clang cannot read '{source}' to its end:\n"
                             + done.output[-4000:])
        return done

    @cached_property
    def runs(self) -> dict[Path, Run]:
        return {source: self.parse(source) for source in self.arguments}

    @property
    def seconds(self) -> dict[Path, float]:
        """The CPU time for each source."""
        return {source: done.cpu_seconds for source, done in self.runs.items()}

    @property
    def sources_with_errors(self) -> list[Path]:
        return [source for source, done in self.runs.items()
                if "error: " in done.output]

    @property
    def total_seconds(self) -> float:
        return sum(self.seconds.values())
