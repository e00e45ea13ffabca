"""Lays the generated code out as the files that the rows compile."""

import json
import random
import shlex
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import engine
import game
from files import count_lines, count_megabytes, write
from tools import STAND_IN_FLAGS

ENGINE_HEADERS = 200
GAME_FILES = 400
BIND_FILES = 20
DATABASE_ENTRIES = 40_000
MODULE_ENTRIES = 100


@dataclass(frozen=True)
class Source:
    path: Path
    description: str


@dataclass(frozen=True)
class Project:
    folder: Path
    entries: list[dict[str, str]]
    faults: int
    description: str


class Workloads:
    """Every count is multiplied by `scale`."""

    def __init__(self, folder: Path, scale: float, compiler: Path) -> None:
        self.folder = folder
        self.scale = scale
        self.compiler = compiler
        self.engine = folder / "Engine/Source/Runtime"
        self.headers = self.scaled(ENGINE_HEADERS)
        self.flags = [*STAND_IN_FLAGS, f"-I{self.engine}"]
        engine.write_engine(self.engine, self.headers)

    def scaled(self, count: int) -> int:
        return max(1, round(count * self.scale))

    @staticmethod
    def include_engine(headers: int) -> str:
        return f'#include "{engine.header_name(headers - 1)}"\n'

    def engine_lines(self, headers: int) -> int:
        return count_lines(self.engine / engine.header_name(number)
                           for number in range(headers))

    def gameplay(self, stem: str, headers: int, functions: int) -> str:
        return game.gameplay(stem, headers * engine.PARTS_PER_HEADER,
                             functions)

    def write_reflected(self, folder: Path, stem: str, includes: str,
                        declarations: str) -> str:
        """Returns the line that includes the header."""
        write(folder / f"{stem}.generated.h", "#pragma once\n")
        write(folder / f"{stem}.h",
              game.reflected_header(stem, includes, declarations))
        return f'#include "{stem}.h"\n'

    def no_binds(self) -> Source:
        headers = self.scaled(60)
        code = self.gameplay("Plain", headers, 40)
        path = write(self.folder / "NoBinds.cpp", game.BIND_INCLUDES
                     + self.include_engine(headers) + code)
        return Source(path, f"{count_lines([path]):,} lines of game code that "
                      "include the binds' header, the wrapper macros and "
                      f"{self.engine_lines(headers):,} lines of engine "
                      "headers")

    def shared_header(self) -> Source:
        count = self.scaled(100)
        include = self.write_reflected(
            self.folder, "Shared", self.include_engine(self.headers),
            game.wrappers("Shared", count).declarations)
        return Source(
            write(self.folder / "SharedPCH.h", game.BIND_INCLUDES + include),
            f"the binds' header, {count} wrappers and "
            f"{self.engine_lines(self.headers):,} lines of engine headers")

    def behind_pch(self) -> Source:
        path = write(self.folder / "BehindPCH.cpp",
                     self.gameplay("Behind", self.headers, 40))
        return Source(path, f"{count_lines([path]):,} lines of game code")

    def bind_file(self, folder: Path, stem: str, wrappers: int, binds: int,
                  headers: int = 0) -> Source:
        """Holds one planted fault, after everything else."""
        code = game.wrappers(stem, wrappers) + game.hand_written(stem, binds)
        include = self.write_reflected(
            folder, stem, self.include_engine(headers) if headers else "",
            code.declarations)
        path = write(folder / f"{stem}.cpp", game.BIND_INCLUDES + include
                     + code.binds + game.planted_fault(stem))
        return Source(
            path,
            (f"{wrappers:,} wrappers with their BINDs and " if wrappers
             else "") + f"{binds:,} hand-written binds, in "
            f"{count_lines([path, folder / f'{stem}.h']):,} lines, over "
            + (f"{self.engine_lines(headers):,} lines of engine headers"
               if headers else "the stand-in alone"))

    def entry(self, source: Path) -> dict[str, str]:
        """As UnrealBuildTool writes it, with nested response files."""
        shared = source.parent / "Module.Shared.rsp"
        if not shared.exists():
            write(shared, "".join(f'"{each}"\n' for each in [
                *self.flags, f"-I{source.parent}", "-Wall", "-fno-rtti",
                f"-DMODULE_{source.parent.name.upper()}=1"]))
        response = write(source.with_suffix(".rsp"),
                         f'@"{shared}"\n-c "{source}"\n-o "{source}.o"\n')
        return {"directory": str(self.folder), "file": str(source),
                "command": shlex.join([str(self.compiler), f"@{response}"])}

    def project(self, name: str, entries: list[dict[str, str]], faults: int,
                description: str) -> Project:
        write(self.folder / name / "compile_commands.json",
              json.dumps(entries, indent=1))
        return Project(self.folder / name, entries, faults, description)

    @cached_property
    def game_project(self) -> Project:
        folder = self.folder / "game/Game"
        rng = random.Random("game")
        fewest, most = self.scaled(20), self.scaled(60)
        files, bind_files = self.scaled(GAME_FILES), self.scaled(BIND_FILES)
        sources = [self.bind_file(folder, f"System{number}", 3, 25,
                                  rng.randint(fewest, most)).path
                   for number in range(bind_files)]
        with sources[0].open("a") as first:
            first.write(game.REGISTER_HANDLE)
        for number in range(files - bind_files):
            stem, headers = f"Actor{number}", rng.randint(fewest, most)
            write(folder / f"{stem}.h",
                  f"#pragma once\n{self.include_engine(headers)}\n"
                  f"class A{stem} : public AActor {{}};\n")
            text = f'#include "{stem}.h"\n'
            if number % 4 == 0:
                text += f'#include "System{rng.randrange(bind_files)}.h"\n'
            sources.append(write(folder / f"{stem}.cpp",
                                 text + self.gameplay(stem, headers, 20)))
        return self.project(
            "game", [self.entry(each) for each in sorted(sources)], bind_files,
            f"{files} files; {bind_files} hold 3 BINDs and 25 hand-written "
            "binds each, and a quarter of the others include a header with "
            f"wrappers; each includes {self.engine_lines(fewest):,} to "
            f"{self.engine_lines(most):,} lines of engine headers")

    def engine_project(self) -> Project:
        """The game, and an engine's worth of distinct files around it."""
        small = self.game_project
        rng = random.Random("engine")
        entries, written = list(small.entries), []
        for number in range(self.scaled(DATABASE_ENTRIES) - len(entries)):
            folder = self.folder / f"large/Module{number // MODULE_ENTRIES}"
            headers = rng.randint(1, self.headers)
            header = folder / f"Unit{number // 2}.h"
            if number % 2 == 0:
                written.append(write(
                    header, f"#pragma once\n{self.include_engine(headers)}"
                    + engine.PART.replace("@", f"Unit{number}")
                    .replace("#", "0")))
            source = write(
                folder / f"Unit{number}.cpp",
                f'#include "{header.name}"\n{self.include_engine(headers)}'
                + self.gameplay(f"Unit{number}", headers, 12))
            written.append(source)
            entries.append(self.entry(source))
        return self.project(
            "large", entries, small.faults,
            f"the {len(small.entries)} files among {len(entries):,} entries, "
            "each with a source and a response file of its own; "
            f"{count_megabytes(written):,.0f} MB of added code")
