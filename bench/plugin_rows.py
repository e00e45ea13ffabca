"""What the plugin adds to a compilation.

All rows but `compiled` use -fsyntax-only. Generating code adds to both sides,
and makes the plugin's share smaller.
"""

import json
import os
import shutil
from functools import cached_property
from pathlib import Path

import game
from files import count_megabytes, write
from measure import BenchError, Counter, find_counter, run, run_both
from table import Figure, Row, overhead, percent_more
from tools import CLAZY_FAULT, Tools, clang_of_clazy, require_planted
from workloads import Source, Workloads

Arguments = list[str | Path]
Reading = tuple[float, str]
"""An overhead in per cent, and the figures behind it."""


def extended(source: Source, text: str) -> Path:
    return write(source.path.with_suffix(".planted.cpp"),
                 source.path.read_text() + text)


def compare(value: float, base: float, unit: str) -> Reading:
    return (percent_more(value, base),
            f"{value:,.1f} against {base:,.1f} {unit}")


class PluginRows:
    def __init__(self, tools: Tools, work: Workloads,
                 always_count: bool) -> None:
        self.tools = tools
        self.work = work
        self.always_count = always_count
        self.flags: Arguments = ["-fsyntax-only", *work.flags]

    @cached_property
    def counter(self) -> Counter:
        return find_counter()

    def instructions(self, arguments: Arguments, faults: int) -> Reading:
        checked, plain = self.counter.count_both(
            self.tools.plugin(*arguments), self.tools.clang(*arguments))
        require_planted(checked.output, faults)
        return compare(checked.instructions / 1e6, plain.instructions / 1e6,
                       f"million instructions by {self.counter.name}")

    def bind_free(self, source: Source, flags: Arguments) -> Reading:
        planted = extended(source, game.planted_fault(""))
        require_planted(run(self.tools.plugin(*flags, planted)).output, 1)
        return self.instructions([*flags, source.path], faults=0)

    def clazy(self, source: Source) -> Reading:
        planted = extended(source, CLAZY_FAULT)
        if "[-Wclazy-" not in run(["clazy", *self.flags, planted]).output:
            raise BenchError("clazy missed the fault that was planted for it")
        checked, plain = self.counter.count_both(
            ["clazy", *self.flags, source.path],
            [clang_of_clazy(), *self.flags, source.path])
        return compare(checked.instructions / 1e6, plain.instructions / 1e6,
                       "for clazy at its default level")

    def no_binds(self) -> Row:
        source = self.work.no_binds()
        percent, readings = self.bind_free(source, self.flags)
        other = Figure("clazy, against its own Clang", "absent")
        if shutil.which("clazy"):
            clazy_percent, clazy_readings = self.clazy(source)
            other = overhead(other.label, clazy_percent)
            readings += f"; {clazy_readings}"
        return Row("Plugin, a file with no binds", source.description,
                   readings,
                   [overhead("instructions, against Clang alone", percent,
                             0.5), other])

    def pch(self) -> Row:
        header, source = self.work.shared_header(), self.work.behind_pch()
        pch = header.path.with_suffix(".pch")
        run(self.tools.plugin(*self.work.flags, "-xc++-header", header.path,
                              "-o", pch))
        percent, readings = self.bind_free(
            source, [*self.flags, "-include-pch", pch])
        return Row("Plugin, a file with no binds behind a large PCH",
                   f"{source.description}; the PCH is "
                   f"{count_megabytes([pch]):.0f} MB and holds "
                   f"{header.description}", readings,
                   [overhead("instructions, against Clang alone", percent, 1)])

    def only_binds(self) -> Row:
        source = self.work.bind_file(self.work.folder, "OnlyBinds", 0,
                                     self.work.scaled(2700))
        percent, readings = self.instructions([*self.flags, source.path], 1)
        return Row("Plugin, a file that is nothing but binds",
                   source.description, readings,
                   [overhead("instructions, against Clang alone", percent, 3)])

    def time_and_memory(self, source: Source) -> tuple[Reading, Reading]:
        """The time is that of the plugin's own -ftime-trace scope, since the
        difference of two runs would drown in their noise. The scope leaves out
        loading the plugin and recording the macros' arguments."""
        trace = source.path.with_suffix(".json")
        checked, plain = run_both(
            self.tools.plugin(*self.flags, source.path, "-Xclang",
                              f"-ftime-trace={trace}", "-Xclang",
                              "-ftime-trace-granularity=1000000000"),
            self.tools.clang(*self.flags, source.path))
        require_planted(checked.output, 1)
        own = sum(event["dur"] / 1e6
                  for event in json.loads(trace.read_text())["traceEvents"]
                  if event["name"] == "Total bindcheck")
        if not own:
            raise BenchError(f"{trace} has no scope named 'bindcheck'")
        return ((own / plain.cpu_seconds * 100,
                 f"{own:.2f} s in the plugin's -ftime-trace scope against "
                 f"{plain.cpu_seconds:.1f} s for Clang alone"),
                compare(checked.peak_megabytes, plain.peak_megabytes, "MB"))

    def wrapper_file(self, times: int) -> Source:
        return self.work.bind_file(
            self.work.folder, f"Wrappers{times}x",
            self.work.scaled(500) * times, self.work.scaled(2000) * times)

    @cached_property
    def base_source(self) -> Source:
        return self.wrapper_file(1)

    @cached_property
    def base_instructions(self) -> Reading:
        return self.instructions([*self.flags, self.base_source.path], 1)

    @cached_property
    def base_time_and_memory(self) -> tuple[Reading, Reading]:
        return self.time_and_memory(self.base_source)

    def wrappers(self) -> Row:
        count, memory = self.base_instructions, self.base_time_and_memory[1]
        return Row("Plugin, a file of wrappers and binds",
                   self.base_source.description, f"{count[1]}; {memory[1]}",
                   [overhead("instructions, against Clang alone", count[0], 3),
                    overhead("peak memory", memory[0], 3)])

    def ten_times(self) -> Row:
        source = self.wrapper_file(10)
        cost, memory = self.time_and_memory(source)
        base_cost, base_memory = self.base_time_and_memory
        label = "time in the plugin (see --always-count)"
        if self.counter.is_native or self.always_count:
            label = "instructions, against Clang alone"
            cost = self.instructions([*self.flags, source.path], 1)
            base_cost = self.base_instructions
        return Row("Plugin, ten times that file", source.description,
                   f"{cost[1]}; {memory[1]}; the targets are the same figures "
                   "for the smaller file",
                   [overhead(label, cost[0], base_cost[0]),
                    overhead("peak memory", memory[0], base_memory[0])])

    def compiled_memory(self, source: Source) -> Reading:
        """One after the other, since the larger file takes 13 GB."""
        arguments: Arguments = [*self.work.flags, "-c", source.path,
                                "-o", os.devnull]
        checked = run(self.tools.plugin(*arguments))
        require_planted(checked.output, 1)
        plain = run(self.tools.clang(*arguments))
        return compare(checked.peak_megabytes, plain.peak_megabytes, "MB")

    def compiled(self) -> Row:
        small = self.compiled_memory(self.base_source)
        large = self.compiled_memory(self.wrapper_file(10))
        return Row("Plugin, those two files compiled to objects",
                   self.base_source.description, f"{small[1]}; {large[1]}",
                   [overhead("peak memory", small[0], 3),
                    overhead("the same for ten times the file", large[0],
                             small[0])])
