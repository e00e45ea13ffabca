"""How fast the executable is on one module of a built Unreal project."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import median

from baseline import Baseline
from checker import Checker, Report, read_findings
from files import count_megabytes, fresh_folder, write
from measure import BenchError, run
from table import Figure, Row, at_most, share, speed_up
from tools import Tools, require_planted
from unreal_build import Build, Module, holds_binds

COLD_RUNS = 3
EDITED_RUNS = 3
UNCHANGED_RUNS = 7
WORKER_MEGABYTES = 1536


@dataclass(frozen=True)
class Subject:
    project: Path
    module: str | None = None
    no_unity_project: Path | None = None
    planted_faults: int | None = None
    """Known only for a generated project."""


def median_seconds(attempt: Callable[[], Report], times: int) -> float:
    return median(attempt().cost.cpu_seconds for _ in range(times))


class ProjectRows:
    def __init__(self, tools: Tools, subject: Subject, earlier: Path | None,
                 scratch: Path) -> None:
        self.tools = tools
        self.subject = subject
        self.earlier_executable = earlier
        self.scratch = scratch
        self.build = Build(tools, subject.project, True, scratch / "unity")
        self.module: Module = self.build.find_module(subject.module)
        self.baseline = Baseline(tools, self.module.compiles,
                                 self.build.working_folder,
                                 fresh_folder(scratch / "baseline"))
        self.checker = Checker(tools, self.build, scratch / "module")

    @cached_property
    def cold_report(self) -> Report:
        fresh_folder(self.checker.cache)
        report = self.checker.check(self.module.folder)
        if self.subject.planted_faults is not None:
            require_planted(self.checker.output.read_text(),
                            self.subject.planted_faults)
        return report

    def check_again(self, units: list[Path]) -> Report:
        """As if these units had changed since the cold run."""
        cold = self.cold_report
        self.checker.forget(units)
        report = self.checker.check(self.module.folder)
        report.require_parsed(units)
        report.require_same(cold)
        return report

    @cached_property
    def all_changed_report(self) -> Report:
        return self.check_again(self.cold_report.parsed_units)

    def against_baseline(self, title: str, workload: str, seconds: float,
                         limit: float) -> Row:
        total = self.baseline.total_seconds
        errors = "".join(f"; Clang finds errors in {source.name}"
                         for source in self.baseline.sources_with_errors)
        return Row(f"Executable, {title}", workload,
                   f"{seconds:.2f} against {total:.1f} s of CPU time for "
                   "clang++ -fsyntax-only over the module's "
                   f"{len(self.module.compiles)} files, with the PCH ready"
                   + errors,
                   [share("CPU time, against the baseline", seconds / total,
                          limit)])

    @staticmethod
    def describe_parses(report: Report) -> str:
        return (f"{len(report.parsed_units)} files are read in "
                f"{len(report.steps)} parses, preambles included")

    def cold(self) -> Row:
        report = self.cold_report
        return self.against_baseline(
            "an empty cache",
            f"{self.module.name} in {self.build.name}: {report.describe()}; "
            + self.describe_parses(report), report.cost.cpu_seconds, 1)

    def no_unity(self) -> Row:
        build = Build(self.tools,
                      self.subject.no_unity_project or self.subject.project,
                      False, self.scratch / "no-unity")
        module = build.find_module(self.module.name)
        checker = Checker(self.tools, build, self.scratch / "separate")
        report = checker.check(module.folder)
        report.require_same(self.cold_report)
        return self.against_baseline(
            "an empty cache, with unity off",
            f"the module as {len(module.compiles)} files; "
            + self.describe_parses(report), report.cost.cpu_seconds, 3)

    def all_changed(self) -> Row:
        report = self.all_changed_report
        return self.against_baseline(
            "the preamble cached, every source changed",
            f"{len(report.parsed_units)} files are parsed again",
            report.cost.cpu_seconds, 1 / 3)

    def one_edited(self) -> Row:
        clang = self.baseline.seconds
        ours = {unit: median_seconds(lambda: self.check_again([unit]),
                                     EDITED_RUNS)
                for unit in self.cold_report.parsed_units
                if unit in clang and holds_binds(unit)}
        if not ours:
            raise BenchError("none of the module's parsed files holds binds")
        worst = max(ours, key=lambda unit: ours[unit] / clang[unit])
        return Row("Executable, one bind file edited",
                   f"the worst of the {len(ours)} files that hold binds, "
                   f"which is {worst.name}",
                   "; ".join(f"{ours[unit]:.2f} against {clang[unit]:.2f} s "
                             f"for {unit.name}" for unit in ours),
                   [share("CPU time, against Clang's for that file",
                          ours[worst] / clang[worst], 1 / 2)])

    def unchanged(self) -> Row:
        cold = self.cold_report
        checker = Checker(self.tools, self.build, self.scratch / "whole")
        checker.copy_cache(self.checker)
        first = checker.check(may_be_incomplete=True)
        if not cold.findings <= first.findings or any(
                whole < part
                for whole, part in zip(first.counts, cold.counts)):
            raise BenchError(f"the whole project's {first.describe()} do not "
                             f"include the module's {cold.describe()}")
        # A parse that ends in a fatal error is not cached.
        repeated: set[str] = set()

        def check_whole() -> Report:
            report = checker.check(may_be_incomplete=True)
            report.require_same(first)
            if set(report.parsed_units) & set(cold.parsed_units):
                raise BenchError("unchanged files of the module were parsed "
                                 f"again, among {report.steps}")
            repeated.update(report.steps)
            return report

        seconds = median_seconds(check_whole, UNCHANGED_RUNS)
        return self.against_baseline(
            "nothing changed, the whole project",
            f"{len(self.build.units):,} files: {first.describe()}"
            + (f"; every run parses {', '.join(sorted(repeated))} again"
               if repeated else ""), seconds, 1 / 50)

    def earlier(self) -> Row:
        """The whole project, against the executable of version 0.1."""
        if not self.earlier_executable:
            raise BenchError("it needs --earlier")
        caches = fresh_folder(self.scratch / "earlier")
        ours = self.tools.executable(self.build.project,
                                     f"--cache-dir={caches / 'ours'}")
        theirs = [self.earlier_executable.resolve(), *ours[1:-1],
                  f"--cache-dir={caches / 'theirs'}"]

        def race_both(times: int, is_cold: bool) -> tuple[float, float]:
            pairs = []
            for _ in range(times):
                if is_cold:
                    fresh_folder(caches)
                pairs.append((run(ours, (0, 1, 2)).cpu_seconds,
                              run(theirs, (0, 1, 2)).cpu_seconds))
            return sorted(pairs, key=lambda two: two[0] / two[1])[times // 2]

        cold = race_both(COLD_RUNS, True)
        warm = race_both(UNCHANGED_RUNS, False)
        return Row("Executable, against version 0.1", "the whole project",
                   f"{cold[0]:.1f} against {cold[1]:.1f} s of CPU time, and "
                   f"then {warm[0]:.2f} against {warm[1]:.2f} s",
                   [share("an empty cache", cold[0] / cold[1], 1.1),
                    share("nothing changed", warm[0] / warm[1], 1 / 2)])

    def memory(self) -> Row:
        cold = self.cold_report.cost.peak_megabytes
        units = self.all_changed_report.cost.peak_megabytes
        cache = count_megabytes(self.checker.cache.iterdir())
        return Row("Executable, memory", "the runs of cold and all-changed",
                   "the largest process of each run; only the first run "
                   "builds a preamble, so its figure is the preamble's if it "
                   "is the larger, and otherwise a bound on it",
                   [at_most("peak of the preamble's worker", cold,
                            WORKER_MEGABYTES, " MB"),
                    at_most("peak of a unit's worker", units,
                            WORKER_MEGABYTES, " MB"),
                    Figure("the cache on disk", f"{cache:.1f} MB")])

    def tidy(self) -> Row:
        ours = self.all_changed_report
        database = write(
            self.scratch / "tidy/compile_commands.json",
            json.dumps([{"directory": str(self.build.working_folder),
                         "file": str(source),
                         "arguments": [str(word) for word
                                       in self.tools.clang(*arguments)]}
                        for source, arguments
                        in self.baseline.arguments.items()]))
        tidy = run(self.tools.run_clang_tidy(database.parent),
                   (0, 1) if self.baseline.sources_with_errors else (0,))
        # It sees one file at a time, and so cannot make every finding.
        shared = ours.findings & read_findings(tidy.output, self.build.folder)
        if self.subject.planted_faults is not None:
            require_planted(tidy.output, self.subject.planted_faults)
        if ours.findings and not shared:
            raise BenchError("run-clang-tidy made none of the executable's "
                             f"findings:\n{tidy.output[-4000:]}")
        return Row("Executable, every source changed, against run-clang-tidy",
                   "the baseline's commands, with our clang-tidy module; it "
                   f"makes {len(shared)} of the {len(ours.findings)} findings",
                   f"{ours.cost.cpu_seconds:.2f} against "
                   f"{tidy.cpu_seconds:.1f} s of CPU time",
                   [speed_up("speed, against run-clang-tidy",
                             tidy.cpu_seconds / ours.cost.cpu_seconds, 12)])
