"""Runs a command and measures it: time, memory or instructions."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Container, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


class BenchError(Exception):
    """A measurement could not be made, or would mean nothing."""


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    cpu_seconds: float
    """With those of its children."""
    peak_megabytes: float
    """Of the largest process."""
    own_peak_megabytes: float
    """Of the first process alone, sampled while it runs."""


def high_water_kilobytes(process: int) -> int:
    try:
        status = Path(f"/proc/{process}/status").read_text()
    except OSError:
        return 0
    match = re.search(r"VmHWM:\s*(\d+)", status)
    return int(match[1]) if match else 0


def run(command: Command, statuses: Container[int] = (0,),
        directory: Path | None = None) -> Run:
    """Runs a command, which must exit with one of `statuses`."""
    words = [str(word) for word in command]
    samples = [0]
    finished = threading.Event()
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(words, stdout=log, stderr=log,
                                   cwd=directory)

        def sample() -> None:
            while not finished.wait(0.01):
                samples.append(high_water_kilobytes(process.pid))

        threading.Thread(target=sample, daemon=True).start()
        _, wait_status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        finished.set()
        process.returncode = os.waitstatus_to_exitcode(wait_status)
        log.seek(0)
        output = log.read().decode(errors="replace")
    if process.returncode not in statuses:
        raise BenchError(f"{shlex.join(words)}\nexited with "
                         f"{process.returncode}:\n{output[-4000:]}")
    return Run(output, seconds, usage.ru_utime + usage.ru_stime,
               usage.ru_maxrss / 1024, max(samples) / 1024)


def run_both(first: Command, second: Command) -> tuple[Run, Run]:
    """Side by side, for figures that another process does not disturb."""
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(run, (first, second))
    return one, other


def race(first: Callable[[], Run], second: Callable[[], Run],
         times: int) -> tuple[Run, Run]:
    """Runs the two by turns, so that a slow spell of the machine hits both.
    Returns the pair whose ratio of times is the median."""
    pairs = sorted(((first(), second()) for _ in range(times)),
                   key=lambda pair: pair[0].seconds / pair[1].seconds)
    return pairs[times // 2]


@dataclass(frozen=True)
class Count:
    instructions: int
    output: str


@dataclass(frozen=True)
class Counter:
    """A tool that counts the instructions of a command and its children."""

    name: str
    prefix: Command
    pattern: str
    is_native: bool

    def read(self, done: Run) -> Count:
        counts = re.findall(self.pattern, done.output, re.MULTILINE)
        if not counts:
            raise BenchError(f"{self.name} gave no count:\n{done.output}")
        return Count(sum(int(each.replace(",", "")) for each in counts),
                     done.output)

    def count_both(self, first: Command,
                   second: Command) -> tuple[Count, Count]:
        one, other = run_both([*self.prefix, *first], [*self.prefix, *second])
        return self.read(one), self.read(other)


PERF = Counter("perf stat",
               ["perf", "stat", "-x,", "-e", "instructions:u", "--"],
               r"^(\d+),,\S*instructions", is_native=True)
VALGRIND = Counter("valgrind",
                   ["valgrind", "--tool=cachegrind", "--cache-sim=no",
                    "--branch-sim=no", "--trace-children=yes",
                    "--cachegrind-out-file=/dev/null"],
                   r"^==\d+== I\s+refs:\s+([\d,]+)", is_native=False)


def find_counter() -> Counter:
    """perf needs hardware counters, which few virtual machines have."""
    for counter in PERF, VALGRIND:
        if shutil.which(counter.prefix[0]):
            try:
                counter.read(run([*counter.prefix, "true"]))
            except BenchError:
                continue
            return counter
    raise BenchError("neither perf nor valgrind can count instructions here")
