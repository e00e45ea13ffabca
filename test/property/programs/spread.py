"""Lays programs out as a module, on which the front ends have to agree.

Each program's helpers are cut in three: a deep header, a header that includes
it, and the source with the program's FBinds. The headers may also be in the
module's precompiled header, and the sources in a unity file.
"""

import json
import re
from pathlib import Path

from cases import frontends

from .batch import CLANG, PRELUDE, flags_for
from .binds import FAULTS
from .verdict import PAST_LIMIT

# How the sources get Shared.h, which holds the headers of some programs.
STARTS = ("not at all", "include", "forced", "pch")
SOURCES = 5

ALIAS = re.compile(r"\b(Binds|Root|FAngelscriptBoundFunction)\b")
CHECKED = re.compile(r"checked .* hand-written binds?")
SKIPPED = re.compile(r"^bindcheck: (.*):(\d+): one (with .*)\n", re.MULTILINE)


class Module:
    def __init__(self, programs, rng, folder):
        self.folder = folder
        self.programs = programs
        # bindcheck does not read the engine's functions, so it may miss a
        # fault in these programs.
        self.with_engine_code = set()
        # It also takes it that they do not use the binder under another name.
        # Of the programs where they do, the front ends only have to agree.
        self.with_binds_in_engine = set()
        self.start = rng.choice(STARTS)
        # Only the executable gets the commands in this form.
        self.is_cl = rng.random() < 0.3
        # Each line comes with its program, if it has one.
        self.files = {"Shared.h": [(None, "#pragma once"), (None, PRELUDE)]}
        sources = [f"Source{number}.cpp" for number in range(SOURCES)]
        for name in sources:
            self.add(name, None, {"not at all": [PRELUDE], "include": [
                '#include "Shared.h"']}.get(self.start, []))
        for program in programs:
            self.place(program, rng.choice(sources), rng)

        in_unity = rng.choice([0, 2, 3, SOURCES])
        self.units = sources[in_unity:]
        if in_unity:
            self.units.append("Module.cpp")
            self.add("Module.cpp", None,
                     [f'#include "{name}"' for name in sources[:in_unity]])
        self.write()

    def add(self, name, program, lines):
        self.files.setdefault(name, []).extend(
            (program, line) for line in lines)

    def place(self, program, source, rng):
        def part(declarations):
            return program.in_namespace(sum(declarations, []))

        count = len(program.declarations)
        first, second = sorted(min(rng.randint(0, count + 3), count)
                               for _ in range(2))
        deep, header = f"Deep{program.number}.h", f"Header{program.number}.h"
        # The executable skips the bodies there, unless they name the binder.
        if rng.random() < 0.4:
            deep = f"Engine/Source/{deep}"
            self.with_engine_code.add(program)
            if any(ALIAS.search(line)
                   for line in sum(program.declarations[:first], [])):
                self.with_binds_in_engine.add(program)
        # With the alias in a header of its own, no other names the binder. A
        # header may also count on its includer for the binder.
        alias = f"Alias{program.number}.h"
        self.add(alias, program, [
            "#pragma once", *[PRELUDE] * rng.randrange(2),
            *part([program.alias])])
        self.add(deep, program, [
            "#pragma once", f'#include "{self.folder / alias}"',
            *part(program.declarations[:first])])
        self.add(header, program, [
            "#pragma once", f'#include "{deep}"',
            *part(program.declarations[first:second])])
        if rng.random() < 0.6:
            self.add("Shared.h", None,
                     [f'#include "{rng.choice([deep, header, header])}"'])
        self.add(source, program, [
            f'#include "{header}"',
            *part([*program.declarations[second:], program.binds])])

    def flags(self):
        shared = self.folder / "Shared.h"
        return ["-std=c++17", *flags_for(self.programs)] + {
            "forced": ["-include", str(shared)],
            "pch": ["-include-pch", f"{shared}.gch"]}.get(self.start, [])

    def command(self):
        if not self.is_cl:
            return ["clang++", "-c", *self.flags()]
        return ["cl.exe", "/c", "/std:c++17", *flags_for(self.programs), *{
            "forced": ["/FIShared.h"],
            "pch": ["/FIShared.h", "/YuShared.h", "/FpShared.pch"],
        }.get(self.start, [])]

    def write(self):
        (self.folder / "Engine/Source").mkdir(parents=True)
        for name, lines in self.files.items():
            (self.folder / name).write_text(
                "".join(line + "\n" for _, line in lines))
        (self.folder / "compile_commands.json").write_text(json.dumps([
            {"directory": str(self.folder), "file": name,
             "arguments": [*self.command(), name]} for name in self.units]))

    def program_at(self, path, line):
        name = Path(path).relative_to(self.folder).as_posix()
        return self.files[name][int(line) - 1][0]

    def run_executable(self, *options):
        result = frontends.run([frontends.BUILD / "bin/bindcheck", "-j1",
                                "--verbose", "-p", self.folder, *options])
        status = 2 if PAST_LIMIT in result.output else bool(result.findings)
        assert result.status == status and CHECKED.search(result.output), (
            SKIPPED.sub("", result.output))
        return result

    def run_plugin(self):
        """Builds the module as its build would, and gives the findings."""
        clang = [CLANG, f"-fplugin={frontends.BUILD}/lib/libbindcheck.so"]
        shared = self.folder / "Shared.h"
        commands = [[*self.flags(), "-fsyntax-only", self.folder / name]
                    for name in self.units]
        if self.start == "pch":
            commands.insert(0, [*self.flags()[:-2], "-xc++-header", shared,
                                "-o", f"{shared}.gch"])
        findings = []
        for command in commands:
            result = frontends.run([*clang, *command])
            assert result.status == 0, result.output
            findings += result.findings
        return findings


def places(findings):
    return {(each.path, each.line, f"{each.column}: {each.check}")
            for each in findings}


def all_that_is_said(result):
    """The findings of the executable, and the places that it counts."""
    return {*((each.path, each.line, f"{each.column}: {each.message}")
              for each in result.findings), *SKIPPED.findall(result.output)}


def differences(module):
    """Yields (property, program, problem) for each thing that is wrong."""
    def compare(name, expected, actual):
        for place in sorted(expected ^ actual, key=str):
            yield (f"{name} agrees with --all", module.program_at(*place[:2]),
                   f"{'lost' if place in expected else 'added'}: {place}")

    oracle = module.run_executable("--all", "--no-cache")
    for path, line, reason in SKIPPED.findall(oracle.output):
        if reason == PAST_LIMIT:
            yield ("no program is past a limit", module.program_at(path, line),
                   f"{path}:{line}")
    default = module.run_executable()
    yield from compare("the default run", all_that_is_said(oracle),
                       all_that_is_said(default))
    counts = [CHECKED.search(each.output)[0] for each in (oracle, default)]
    if counts[0] != counts[1]:
        yield "the default run checks as many binds as --all", None, counts
    from_plugin = module.run_plugin()
    yield from compare("the plugin", places(oracle.findings),
                       places(from_plugin))

    missing = {each for each in module.programs
               if each.fault and each not in module.with_engine_code}
    for finding in oracle.findings:
        program = module.program_at(finding.path, finding.line)
        if finding.check == FAULTS.get(program.fault):
            missing.discard(program)
        elif program not in module.with_binds_in_engine:
            yield "no finding is false", program, finding
    for program in missing:
        yield "a planted fault is found", program, program.fault
