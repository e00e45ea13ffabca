"""Measures bindcheck against its targets, on workloads that it generates.

Exits with 0 when every target is met, 1 when one is missed, and 2 when a row
could not be measured.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from executable_rows import ExecutableRows
from measure import BenchError
from plugin_rows import PluginRows
from table import Row, render
from tools import Tools
from workloads import Workloads

PLUGIN_ROWS: dict[str, Callable[[PluginRows], Row]] = {
    "no-binds": PluginRows.no_binds,
    "pch": PluginRows.pch,
    "only-binds": PluginRows.only_binds,
    "wrappers": PluginRows.wrappers,
    "ten-times": PluginRows.ten_times,
    "compiled": PluginRows.compiled,
}
EXECUTABLE_ROWS: dict[str, Callable[[ExecutableRows], Row]] = {
    "one-file": ExecutableRows.one_file,
    "project": ExecutableRows.project,
    "cached": ExecutableRows.cached,
    "large": ExecutableRows.large,
}
ROWS = [*PLUGIN_ROWS, *EXECUTABLE_ROWS]
# It takes 20 minutes and 13 GB.
DEFAULT_ROWS = [each for each in ROWS if each != "compiled"]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, metavar="DIR",
                        help="bindcheck's build folder")
    parser.add_argument("--llvm", type=Path, required=True, metavar="PREFIX",
                        help="the LLVM that it was built for")
    parser.add_argument("--rows", default=",".join(DEFAULT_ROWS),
                        metavar="NAME,...",
                        help=f"some of: {', '.join(ROWS)}; by default all "
                             "but compiled")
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
    args.rows = args.rows.split(",")
    for name in args.rows:
        if name not in ROWS:
            parser.error(f"no row '{name}'; there are {', '.join(ROWS)}")
    if args.scale <= 0 or args.jobs <= 0:
        parser.error("--scale and --jobs must be above 0")
    return args


def measure_rows(args: argparse.Namespace, folder: Path) -> int:
    tools = Tools(args.build.resolve(), args.llvm.resolve(), args.jobs)
    work = Workloads(folder, args.scale, tools.llvm / "bin/clang++")
    plugin = PluginRows(tools, work, args.always_count)
    executable = ExecutableRows(tools, work)
    status = 0
    for name in args.rows:
        try:
            row = (PLUGIN_ROWS[name](plugin) if name in PLUGIN_ROWS
                   else EXECUTABLE_ROWS[name](executable))
        except (BenchError, OSError) as failure:
            print(f"[{name}] was not measured: {failure}\n", file=sys.stderr)
            status = 2
            continue
        print(render(name, row) + "\n", flush=True)
        if any(each.is_met is False for each in row.figures):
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
