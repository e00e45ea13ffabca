"""Generates a built project, in UnrealBuildTool's layout.

It has the shape of a public port's main module, at a tenth of the cost. It is
built twice, with unity on and off. The PCH has a command, but is not compiled.
"""

import json
import random
from collections.abc import Iterable
from pathlib import Path

import containers
import game
from files import fresh_folder, write
from project_rows import Subject
from unreal_build import BUILD_FOLDER, NO_UNITY_SUFFIX
from workloads import Workloads

MODULE = "Game"
TARGET = "GameEditor"

SHARED_PART_HEADERS = 20
SHARED_TABLE_HEADERS = 260
TABLES_PER_SHARED_HEADER = 3
OUTSIDE_HEADERS = 150
"""The engine's headers that are not in the PCH."""
BIND_FILES_PER_UNITY_FILE = [46, 30, 24, 14, 6]
OUTSIDE_HEADERS_PER_UNITY_FILE = 90
PLAIN_UNITY_FILES = 16
PLAIN_FILES_PER_UNITY_FILE = 8
HEADERS_PER_PLAIN_FILE = 6


def includes(headers: Iterable[str | Path]) -> str:
    return "".join(f'#include "{header}"\n' for header in headers)


def outputs_of(root: Path, module: str, suffix: str = "") -> Path:
    return (root / BUILD_FOLDER / f"Linux/x64/UnrealEditor{suffix}"
            / "Development" / module)


class ProjectWriter:
    def __init__(self, work: Workloads) -> None:
        self.work = work
        self.root = fresh_folder(work.folder / "unreal")
        self.engine = self.root / "Engine"
        self.project = self.root / MODULE
        self.sources = self.project / "Source" / MODULE
        self.flags = "".join(f'"{flag}"\n' for flag in [
            *work.flags, "-I.", "-c", "-Wall", "-Werror", "-fno-rtti",
            "-Wno-unused-variable", "-Wno-unused-function"])
        self.part_headers = work.scaled(SHARED_PART_HEADERS)
        self.rng = random.Random(MODULE)

        write(self.engine / "Source" / containers.HEADER_NAME,
              containers.header())
        self.pch = self.write_shared_header()
        self.outside = [self.write_tables(f"Outside{number}", 1)
                        for number in range(work.scaled(OUTSIDE_HEADERS))]

    def write_tables(self, stem: str, count: int) -> str:
        name = f"Runtime/Tables/{stem}.h"
        write(self.engine / "Source" / name, containers.tables(stem, count))
        return name

    def write_shared_header(self) -> Path:
        """Returns the path that the PCH would have."""
        header = write(
            outputs_of(self.engine, "UnrealEd") / "SharedPCH.UnrealEd.h",
            self.work.include_engine(self.part_headers) + includes(
                self.write_tables(f"Shared{number}", TABLES_PER_SHARED_HEADER)
                for number in range(self.work.scaled(SHARED_TABLE_HEADERS))))
        write(Path(f"{header}.gch.rsp"),
              f"{self.flags}-x c++-header\n-fpch-instantiate-templates\n"
              f'"{header}"\n-o "{header}.gch"\n')
        return Path(f"{header}.gch")

    def draw_outside(self, count: int) -> list[str]:
        return self.rng.sample(
            self.outside, min(self.work.scaled(count), len(self.outside)))

    def write_bind_files(self, group: int, count: int) -> list[Path]:
        """The sources of one unity file. The last has a planted fault."""
        outside = self.draw_outside(OUTSIDE_HEADERS_PER_UNITY_FILE)
        sources = []
        for number in range(count):
            stem = f"Type{group}_{number}"
            code = game.hand_written(stem, 2)
            if number == 0:
                code += game.wrappers(stem, 1)
            own_header = self.work.write_reflected(
                self.sources, stem, "", code.declarations)
            write(self.sources / f"{stem}Table.h", containers.tables(stem, 1))
            sources.append(write(
                self.sources / f"Bind_{stem}.cpp",
                game.BIND_INCLUDES + includes(outside[number::count])
                + own_header + includes([f"{stem}Table.h"])
                + (game.REGISTER_HANDLE if group == number == 0 else "")
                + code.binds + containers.table_bind(stem)
                + (game.planted_fault(stem) if number == count - 1 else "")))
        return sources

    def write_plain_files(self, group: int) -> list[Path]:
        stems = [f"Actor{group}_{number}" for number
                 in range(self.work.scaled(PLAIN_FILES_PER_UNITY_FILE))]
        return [write(self.sources / f"{stem}.cpp",
                      includes(self.draw_outside(HEADERS_PER_PLAIN_FILE))
                      + self.work.gameplay(stem, self.part_headers, 4))
                for stem in stems]

    def write_build(self, suffix: str, units: list[Path]) -> None:
        outputs = outputs_of(self.project, MODULE, suffix)
        shared = write(outputs / f"{MODULE}.Shared.rsp",
                       f'{self.flags}-I"{self.sources}"\n')
        definitions = write(outputs / f"Definitions.{MODULE}.h",
                            f"#define {MODULE.upper()}_API\n")
        for unit in units:
            stem = outputs / unit.name
            write(Path(f"{stem}.o.rsp"),
                  f'@"{shared}"\n-include-pch "{self.pch}"\n'
                  f'-include "{definitions}"\n-x c++\n"{unit}"\n'
                  f'-MD -MF"{stem}.d"\n-o "{stem}.o"\n')
        write(self.project / BUILD_FOLDER / "Linux" / (TARGET + suffix)
              / f"Development/{TARGET}.uhtmanifest",
              json.dumps({"RootLocalPath": str(self.root),
                          "TargetName": TARGET,
                          "Modules": [{"Name": MODULE,
                                       "BaseDirectory": str(self.sources)}]}))

    def write_project(self) -> Path:
        groups = [self.write_bind_files(group, self.work.scaled(count))
                  for group, count in enumerate(BIND_FILES_PER_UNITY_FILE)]
        groups += map(self.write_plain_files, range(PLAIN_UNITY_FILES))
        outputs = outputs_of(self.project, MODULE)
        self.write_build("", [
            write(outputs / f"Module.{MODULE}.{number}.cpp", includes(group))
            for number, group in enumerate(groups, 1)])
        self.write_build(NO_UNITY_SUFFIX,
                         [source for group in groups for source in group])
        write(self.sources / f"{MODULE}.Build.cs", "")
        return write(self.project / f"{MODULE}.uproject", json.dumps(
            {"Modules": [{"Name": MODULE, "Type": "Runtime"}]}))


def write_unreal_project(work: Workloads) -> Subject:
    return Subject(ProjectWriter(work).write_project(),
                   planted_faults=len(BIND_FILES_PER_UNITY_FILE))
