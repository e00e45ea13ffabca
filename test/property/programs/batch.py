"""Compiles, runs and reads many programs as one translation unit."""

import bisect
import json
import subprocess
from collections import namedtuple
from pathlib import Path

from cases import frontends

from .program import WORLDS

BINDER = Path(__file__).resolve().parent / "binder"
CLANG = frontends.LLVM / "bin/clang++"
PRELUDE = '#include "Game.h"'

# A call of the binder. `run` is the line of its FBind, and `owner` its class
# or namespace. A type or a lambda has no `function`. Lines
# count from the start of the program.
Call = namedtuple(
    "Call", "run order line kind owner text function metadata")
# In a fact, whatever bindcheck does not know is None.
Fact = namedtuple("Fact", "call sequence is_certain")
Finding = namedtuple("Finding", "line check message")
Skipped = namedtuple("Skipped", "line reason")


class Outcome:
    """What a program did in each world, and what bindcheck made of it."""

    def __init__(self, program):
        self.program = program
        self.worlds = [[] for _ in range(WORLDS)]
        self.facts = []
        self.findings = []
        self.skipped = []


def flags_for(programs):
    """What selects the programs' binder. Either style of compiler takes it."""
    (has_phases,) = {each.has_phases for each in programs}
    return [f"-I{BINDER}", f"-DNEWER_BINDER={int(has_phases)}"]


def output_of(*command, environment=None):
    done = subprocess.run([str(each) for each in command], env=environment,
                          capture_output=True, text=True, check=False,
                          timeout=frontends.TIMEOUT)
    assert done.returncode == 0, (
        f"{' '.join(map(str, command))} exited with {done.returncode}:\n"
        + done.stderr[:3000])
    return done.stdout


class Batch:
    def __init__(self, programs, folder):
        self.source = folder / "Programs.cpp"
        self.flags = ["-std=c++17", *flags_for(programs)]
        self.binder = frontends.BUILD / "lib/librecording-binder-{}.a".format(
            "newer" if programs[0].has_phases else "older")
        self.outcomes = [Outcome(each) for each in programs]
        lines = [PRELUDE]
        # For each line of the file, its program's outcome and its line there.
        self.places = [None]
        self.offsets = [0]
        for outcome in self.outcomes:
            for number, line in enumerate(outcome.program.lines(), 1):
                self.offsets.append(self.offsets[-1] + len(lines[-1]) + 1)
                self.places.append((outcome, number))
                lines.append(line)
        self.source.write_text("\n".join(lines) + "\n")

    def at_line(self, line):
        return self.places[int(line) - 1]

    def at_offset(self, offset):
        assert offset is not None, f"a fact of {self.source} is in a header"
        return self.at_line(bisect.bisect_right(self.offsets, offset))

    def run(self):
        executable = self.source.with_suffix("")
        output_of(CLANG, *self.flags, "-w", "-O0", "-fno-exceptions",
                  "-fno-rtti", self.source, "-o", executable, self.binder)
        for world in range(WORLDS):
            self.add_events(world, output_of(
                executable, environment={"WORLD": str(world)}))

    def add_events(self, world, output):
        calls = []
        for event in output.splitlines():
            kind, *fields = event.split("\t")
            if kind == "run":
                (outcome, run), order = self.at_line(fields[0]), int(fields[1])
            elif kind == "metadata":
                calls[int(fields[0])][1]["metadata"] = True
            else:
                line, owner, text, function = fields
                calls.append((outcome, dict(
                    run=run, order=order, line=self.at_line(line)[1],
                    kind=kind, owner=owner, text=text,
                    function=function or None, metadata=False)))
        for outcome, call in calls:
            outcome.worlds[world].append(Call(**call))

    def read(self):
        printed = json.loads(output_of(frontends.BUILD / "bin/print-facts",
                                       self.source, *self.flags))
        for each in printed["calls"]:
            outcome, line = self.at_offset(each["at"])
            each.update(line=line, run=self.at_offset(each["run"])[1])
            outcome.facts.append(Fact(
                Call(*(each[name] for name in Call._fields)),
                each["sequence"], each["is_certain"]))
        for each in printed["findings"]:
            outcome, line = self.at_offset(each["at"])
            outcome.findings.append(
                Finding(line, each["check"], each["message"]))
        for each in printed["skipped"]:
            outcome, line = self.at_offset(each["at"])
            outcome.skipped.append(Skipped(line, each["reason"]))


def run_and_read(programs, folder):
    batch = Batch(programs, folder)
    batch.run()
    batch.read()
    return batch.outcomes
