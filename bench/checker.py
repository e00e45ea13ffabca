"""Runs the executable on an Unreal build, and reads what it did."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from files import fresh_folder
from measure import BenchError, Run, run
from tools import Tools
from unreal_build import Build

FINDING = re.compile(
    r"^(.+?):(\d+:\d+): (?:warning|error): .*\[(bindcheck-[a-z0-9-]+)\]$",
    re.MULTILINE)
COUNTS = re.compile(r"^bindcheck: checked (no|\d+) wrappers?, (no|\d+) BINDs? "
                    r"and (no|\d+) hand-written", re.MULTILINE)
PROGRESS = re.compile(r"^bindcheck: \[\d+/\d+\] (.*)$", re.MULTILINE)
PARSED_UNIT = re.compile(
    r"^bindcheck: (.*): parsed, .*\((?:some|all) bodies.*\)$", re.MULTILINE)
PCH_SIGNATURE = b"CPCH"


def read_findings(text: str, project_folder: Path) -> frozenset[str]:
    """Written so that they are the same for a copy of the project."""
    return frozenset(
        f"{Path(path).resolve()}:{place} {check}".removeprefix(
            f"{project_folder}/")
        for path, place, check in FINDING.findall(text))


@dataclass(frozen=True)
class Report:
    cost: Run
    findings: frozenset[str]
    counts: tuple[int, ...]
    """Of wrappers, BINDs and hand-written binds."""
    steps: list[str]
    """The name of each parse, be it a unit's or a preamble's."""
    parsed_units: list[Path]
    """Those that did not come from the cache."""

    def describe(self) -> str:
        wrappers, wrapper_binds, binds = self.counts
        return (f"{wrappers:,} wrappers, {wrapper_binds:,} BINDs and "
                f"{binds:,} hand-written binds, with "
                f"{len(self.findings):,} findings")

    def require_same(self, expected: "Report") -> None:
        if (self.findings, self.counts) != (expected.findings,
                                            expected.counts):
            raise BenchError("\n".join(
                [f"the run checked {self.describe()}, and not "
                 f"{expected.describe()}",
                 *sorted(self.findings ^ expected.findings)[:20]]))

    def require_parsed(self, units: list[Path]) -> None:
        """Just these were parsed, and no preamble."""
        names = {unit.name for unit in units}
        if set(self.steps) != names:
            raise BenchError(f"the run was to parse {sorted(names)}, but it "
                             f"parsed {sorted(self.steps)}")


class Checker:
    """Keeps its cache and its output in a folder of its own."""

    def __init__(self, tools: Tools, build: Build, folder: Path) -> None:
        self.tools = tools
        self.build = build
        self.cache = fresh_folder(folder) / "cache"
        self.output = folder / "findings.txt"

    def check(self, *paths: Path, may_be_incomplete: bool = False) -> Report:
        self.output.unlink(missing_ok=True)
        done = run(self.tools.executable(
            self.build.project, *paths, f"--cache-dir={self.cache}",
            f"--output={self.output}", "--verbose"),
            (0, 1, 2) if may_be_incomplete else (0, 1))
        match = COUNTS.search(done.output)
        counts = tuple(0 if count == "no" else int(count)
                       for count in (match.groups() if match else ()))
        if not any(counts):
            raise BenchError(f"no bind was checked:\n{done.output[-4000:]}")
        return Report(
            done, read_findings(self.output.read_text(errors="replace"),
                                self.build.folder),
            counts, PROGRESS.findall(done.output),
            [Path(unit) for unit in PARSED_UNIT.findall(done.output)])

    def copy_cache(self, other: "Checker") -> None:
        shutil.copytree(other.cache, self.cache)

    def forget(self, units: list[Path]) -> None:
        """Deletes the units' results from the cache. A result is the entry
        that lists its unit among the files that were read."""
        tails = [f"{unit.parent.name}/{unit.name}".encode() for unit in units]
        for entry in self.cache.iterdir():
            with entry.open("rb") as stream:
                start = stream.read(len(PCH_SIGNATURE))
                contents = b"" if start == PCH_SIGNATURE else stream.read()
            if any(tail in contents for tail in tails):
                entry.unlink()
