"""Measures bindcheck against its targets, on workloads that it generates or on
a built Unreal project.

Exits with 0 when every target is met, 1 when one is missed, and 2 when a row
could not be measured.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from database_row import large_database
from files import fresh_folder
from measure import BenchError
from plugin_rows import PluginRows
from project_rows import ProjectRows, Subject
from server_rows import ServerRows
from table import Row, render
from tools import Tools
from unreal_workload import write_unreal_project
from workloads import Workloads

PLUGIN_ROWS: dict[str, Callable[[PluginRows], Row]] = {
    "no-binds": PluginRows.no_binds,
    "pch": PluginRows.pch,
    "only-binds": PluginRows.only_binds,
    "wrappers": PluginRows.wrappers,
    "ten-times": PluginRows.ten_times,
    "compiled": PluginRows.compiled,
}
PROJECT_ROWS: dict[str, Callable[[ProjectRows], Row]] = {
    "cold": ProjectRows.cold,
    "no-unity": ProjectRows.no_unity,
    "all-changed": ProjectRows.all_changed,
    "one-edited": ProjectRows.one_edited,
    "unchanged": ProjectRows.unchanged,
    "memory": ProjectRows.memory,
    "tidy": ProjectRows.tidy,
    "earlier": ProjectRows.earlier,
}
SERVER_ROWS: dict[str, Callable[[ServerRows], Row]] = {
    "typing": ServerRows.typing,
    "server-memory": ServerRows.memory,
}
ROWS_OF_A_PROJECT = [*PROJECT_ROWS, *SERVER_ROWS]
ROWS = [*PLUGIN_ROWS, *ROWS_OF_A_PROJECT, "large"]
# The first two take long, and `compiled` also takes 13 GB.
OPTIONAL_ROWS = ["compiled", "tidy", "earlier"]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, metavar="DIR",
                        help="bindcheck's build folder")
    parser.add_argument("--llvm", type=Path, required=True, metavar="PREFIX",
                        help="the LLVM that it was built for")
    parser.add_argument("--project", type=Path, metavar="PATH",
                        help="measure the executable on this built project, "
                             "a .uproject or its folder, which is only read")
    parser.add_argument("--module", metavar="NAME",
                        help="the project's module; by default the one with "
                             "the most binds")
    parser.add_argument("--no-unity-project", type=Path, metavar="PATH",
                        help="a copy of the project, built with "
                             "-DisableUnity; by default its own such build")
    parser.add_argument("--earlier", type=Path, metavar="FILE",
                        help="the executable of version 0.1, for the row "
                             "`earlier`, which this adds to the default ones")
    parser.add_argument("--rows", metavar="NAME,...",
                        help=f"some of: {', '.join(ROWS)}; by default all "
                             f"but {', '.join(OPTIONAL_ROWS)}. --project "
                             f"has only {', '.join(ROWS_OF_A_PROJECT)}")
    parser.add_argument("--keep", type=Path, metavar="DIR",
                        help="generate the workloads here, and leave them")
    parser.add_argument("--scale", type=float, default=1, metavar="FACTOR",
                        help="multiply the workloads' sizes; the targets are "
                             "meant for 1")
    parser.add_argument("--always-count", action="store_true",
                        help="count the instructions of ten-times even with "
                             "valgrind, which takes half an hour")
    parser.add_argument("-j", "--jobs", type=int, metavar="N",
                        default=len(os.sched_getaffinity(0)),
                        help="for the executable and run-clang-tidy alike")
    args = parser.parse_args()
    if not args.project and (args.module or args.no_unity_project):
        parser.error("--module and --no-unity-project need --project")
    offered = ROWS_OF_A_PROJECT if args.project else ROWS
    args.rows = (args.rows.split(",") if args.rows else
                 [name for name in offered if name not in OPTIONAL_ROWS]
                 + ["earlier"] * bool(args.earlier))
    for name in args.rows:
        if name not in offered:
            parser.error(f"no row '{name}'; there are {', '.join(offered)}")
    if args.scale <= 0 or args.jobs <= 0:
        parser.error("--scale and --jobs must be above 0")
    return args


class Bench:
    """Generates or reads a workload when the first row needs it."""

    def __init__(self, args: argparse.Namespace, folder: Path) -> None:
        self.args = args
        self.folder = folder
        self.tools = Tools(args.build.resolve(), args.llvm.resolve(),
                           args.jobs)

    @cached_property
    def work(self) -> Workloads:
        return Workloads(self.folder, self.args.scale,
                         self.tools.llvm / "bin/clang++")

    @cached_property
    def plugin_rows(self) -> PluginRows:
        return PluginRows(self.tools, self.work, self.args.always_count)

    @cached_property
    def project_rows(self) -> ProjectRows:
        args = self.args
        subject = (Subject(args.project, args.module, args.no_unity_project)
                   if args.project else write_unreal_project(self.work))
        return ProjectRows(self.tools, subject, args.earlier,
                           fresh_folder(self.folder / "project-rows"))

    def measure(self, name: str) -> Row:
        if name in PLUGIN_ROWS:
            return PLUGIN_ROWS[name](self.plugin_rows)
        if name in PROJECT_ROWS:
            return PROJECT_ROWS[name](self.project_rows)
        if name in SERVER_ROWS:
            return SERVER_ROWS[name](ServerRows(
                self.project_rows, round(1000 * self.args.scale)))
        return large_database(self.tools, self.work)


def measure_rows(args: argparse.Namespace, folder: Path) -> int:
    bench = Bench(args, folder)
    status = 0
    for name in args.rows:
        try:
            row = bench.measure(name)
        except (BenchError, OSError) as failure:
            print(f"[{name}] was not measured: {failure}\n", file=sys.stderr)
            status = 2
            continue
        print(render(name, row) + "\n", flush=True)
        if any(figure.is_met is False for figure in row.figures):
            status = max(status, 1)
    return status


def main() -> int:
    args = parse_arguments()
    if args.keep:
        return measure_rows(args, args.keep.resolve())
    with tempfile.TemporaryDirectory(prefix="bindcheck-bench-") as folder:
        return measure_rows(args, Path(folder).resolve())


if __name__ == "__main__":
    sys.exit(main())
