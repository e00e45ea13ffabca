"""The commands under test and beside them, and the proof that they ran."""

import re
from dataclasses import dataclass
from pathlib import Path

from game import PLANTED_CHECK
from measure import BenchError, Command, run

ROOT = Path(__file__).resolve().parents[1]
STAND_IN_FLAGS = ["-std=c++17", f"-I{ROOT}/test/engine", f"-I{ROOT}/include"]

CLAZY_FAULT = """
void CopyEach(const TArray<FString>& Names) {
  for (FString Name : Names)
    Name.Len();
}
"""


@dataclass(frozen=True)
class Tools:
    build: Path
    llvm: Path
    jobs: int

    def clang(self, *arguments: str | Path) -> Command:
        return [self.llvm / "bin/clang++", *arguments]

    def plugin(self, *arguments: str | Path) -> Command:
        return self.clang(f"-fplugin={self.build}/lib/libbindcheck.so",
                          *arguments)

    def executable(self, *arguments: str | Path) -> Command:
        return [self.build / "bin/bindcheck", f"-j{self.jobs}", *arguments]

    def run_clang_tidy(self, project: Path) -> Command:
        return [self.llvm / "bin/run-clang-tidy", "-quiet", f"-j{self.jobs}",
                "-clang-tidy-binary", self.llvm / "bin/clang-tidy",
                "-load", self.build / "lib/libbindcheck-tidy.so",
                "-config={Checks: '-*,bindcheck-*,"
                "-bindcheck-dangling-callback', HeaderFilterRegex: '.*'}",
                "-p", project]


def clang_of_clazy() -> Path:
    """The `clazy` command is a script around a Clang of its own."""
    output = run(["clazy", "-###", "-fsyntax-only", "-xc++", "-"]).output
    match = re.search(r"^InstalledDir: (.*)$", output, re.MULTILINE)
    if not match:
        raise BenchError(f"clazy does not name its Clang:\n{output}")
    return Path(match[1]) / "clang++"


def require_planted(output: str, faults: int) -> None:
    """The findings must be the planted faults, and nothing else."""
    found = re.findall(r"\[(bindcheck-[a-z0-9-]+)\]", output)
    if found != [PLANTED_CHECK] * faults:
        raise BenchError(f"expected {faults} of {PLANTED_CHECK} and no other "
                         f"finding, but got:\n{output[-4000:]}")
