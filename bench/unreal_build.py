"""Finds a module, and its compiles, in what UnrealBuildTool left.

The executable says which build is the latest and which of its files are
current, so the baseline compiles the very files that it reads.
"""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from files import fresh_folder
from measure import BenchError, run
from tools import Tools

BUILD_FOLDER = "Intermediate/Build"
NO_UNITY_SUFFIX = "NU"
COMPILE_SUFFIXES = (".o.rsp", ".obj.rsp")

BUILD_LINE = re.compile(
    r"^bindcheck: reading the build (\S+ (\S+) (\S+).*), "
    r"with the engine at (.*)$", re.MULTILINE)
UNIT_LINE = re.compile(r"^bindcheck: (.*): (?:parsed|passed over), ",
                       re.MULTILINE)
UNITY_MEMBER = re.compile(r'^#include "(.*\.cpp)"', re.MULTILINE)
BIND_CALL = re.compile(
    r"(?:\.(?:Method|Property|(?:Implicit)?Constructor|Destructor)"
    r"|\bBindGlobal(?:Function|Variable)|_WRAPPER_BIND\w*)\s*\(")


@dataclass(frozen=True)
class Compile:
    source: Path
    response_file: Path


@dataclass(frozen=True)
class Module:
    name: str
    folder: Path
    compiles: list[Compile]


def read_source(path: Path) -> str:
    return path.read_text(errors="replace")


def members_of(unit: Path) -> list[Path]:
    """The sources that a unity file includes, or else the file itself."""
    if not unit.name.startswith("Module."):
        return [unit]
    # The engine's own paths start at Engine/Source.
    start = next((folder / "Source" for folder in unit.parents
                  if folder.name == "Engine"), unit.parent)
    return [start / name if (start / name).is_file() else unit.parent / name
            for name in UNITY_MEMBER.findall(read_source(unit))]


@cache
def estimate_binds(source: Path) -> int:
    """Goes by the text alone, which is enough to rank modules and files."""
    text = read_source(source) if source.is_file() else ""
    if "FAngelscriptBinds" not in text and "_WRAPPER_BIND" not in text:
        return 0
    return len(BIND_CALL.findall(text))


def holds_binds(unit: Path) -> bool:
    return any(estimate_binds(source) for source in members_of(unit))


@cache
def rules_above(folder: Path) -> Path | None:
    """The Build.cs of the module that a folder belongs to."""
    for rules in folder.glob("*.[Bb]uild.cs"):
        return rules
    return None if folder == folder.parent else rules_above(folder.parent)


def find_project_file(path: Path) -> Path:
    found = sorted(path.glob("*.uproject")) if path.is_dir() else [path]
    if (len(found) != 1 or found[0].suffix != ".uproject"
            or not found[0].is_file()):
        raise BenchError(f"'{path}' is neither a .uproject nor a folder with "
                         "exactly one")
    return found[0].resolve()


def target_folders(project: Path, is_unity: bool) -> set[Path]:
    """The folders with the manifests of one kind of build."""
    suffix = "" if is_unity else NO_UNITY_SUFFIX
    return {manifest.parents[1] for manifest in
            project.parent.glob(f"{BUILD_FOLDER}/*/*/*/*.uhtmanifest")
            if manifest.parents[1].name == manifest.stem + suffix}


def link_all_but(hidden: set[Path], original: Path, view: Path) -> None:
    """Makes `view` show what `original` holds, without the hidden folders."""
    view.mkdir(parents=True)
    for child in original.iterdir():
        if any(child in folder.parents for folder in hidden):
            link_all_but(hidden, child, view / child.name)
        elif child not in hidden:
            (view / child.name).symlink_to(child)


class Build:
    """A project's latest build with unity on, or its latest with it off."""

    def __init__(self, tools: Tools, path: Path, is_unity: bool,
                 scratch: Path) -> None:
        """The executable reads the latest build of either kind. If there are
        both, it is given a folder of links in `scratch` that shows one."""
        self.project = find_project_file(path)
        self.folder = self.project.parent
        self.is_unity = is_unity
        if not target_folders(self.project, is_unity):
            raise BenchError(
                f"'{self.project}' has no build with unity "
                + ("on; build it first" if is_unity else
                   "off; build it with -DisableUnity, or name a copy that is "
                   "with --no-unity-project"))
        if hidden := target_folders(self.project, not is_unity):
            view = fresh_folder(scratch) / self.folder.name
            link_all_but(hidden, self.folder, view)
            self.project = view / self.project.name

        # Asked for an empty folder, it lists the units and parses none.
        listing = run(tools.executable(
            self.project, fresh_folder(scratch / "empty"), "--no-cache",
            "--verbose"), (0, 2)).output
        heading = BUILD_LINE.search(listing)
        self.units = [Path(unit) for unit in UNIT_LINE.findall(listing)]
        if not heading or not self.units:
            raise BenchError(f"bindcheck lists no build:\n{listing[-4000:]}")
        self.name, self.platform, self.configuration = heading.group(1, 2, 3)
        self.working_folder = Path(heading[4]) / "Source"

    def find_module(self, name: str | None) -> Module:
        """With no name, the module that has the most binds."""
        binds: Counter[Path] = Counter()
        for unit in self.units:
            for source in members_of(unit):
                if rules := rules_above(source.resolve().parent):
                    binds[rules] += estimate_binds(source)
        binders = {rules.name.split(".")[0]: rules.parent.resolve()
                   for rules, count in binds.most_common() if count}
        if not binders:
            raise BenchError(f"no module of '{self.project}' holds binds")
        name = name or next(iter(binders))
        if name not in binders:
            raise BenchError(f"no module '{name}' holds binds; these do: "
                             + ", ".join(binders))
        return Module(name, binders[name], self.compiles(name, binders[name]))

    def compiles(self, name: str, folder: Path) -> list[Compile]:
        """Of the folders that a module was built in, the one that counts has
        the most response files for current units, and then the newest."""
        root = next((parent for parent in folder.parents
                     if (parent / BUILD_FOLDER).is_dir()), self.folder)
        platform = root / BUILD_FOLDER / self.platform
        candidates = [
            self.compiles_in(outputs, folder)
            for depth in ("*/*", "*")
            for outputs in platform.glob(f"{depth}/*/{name}")
            if outputs.parent.name in (self.configuration, "Development")
            and not outputs.parents[1].name.endswith("GCD")
            and outputs.parents[1].name.endswith(NO_UNITY_SUFFIX)
            != self.is_unity]
        if not any(candidates):
            raise BenchError(f"'{platform}' has no compiles of {name}")
        return max(filter(None, candidates), key=lambda found: (
            len(found),
            found[0].response_file.parents[1].name == self.configuration,
            found[0].response_file.stat().st_mtime))

    def compiles_in(self, outputs: Path, sources: Path) -> list[Compile]:
        def is_own(unit: Path) -> bool:
            parents = unit.resolve().parents
            return (outputs.resolve() in parents or sources in parents
                    or f"/Inc/{outputs.name}/" in str(unit))

        return [Compile(unit, response_file)
                for unit in self.units for suffix in COMPILE_SUFFIXES
                if (response_file := outputs / (unit.name + suffix)).is_file()
                and is_own(unit)]
