"""How fast the language server is on a module's five largest bind files."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from editor import Editor
from game import PLANTED_CHECK
from measure import BenchError
from project_rows import ProjectRows
from table import Figure, Row, at_most, share
from unreal_build import estimate_binds, members_of

OPEN_FILES = 5
TIMED_EDITS = 9
CLANG_RUNS = 3
ROUNDS = 4
MEGABYTES = 2560
# The allocator's own ups and downs.
GROWTH_MEGABYTES = 16

FAULT = """
const FAngelscriptBinds::FBind BenchBind{file}(0, [] {{
  FAngelscriptBinds::BindGlobalFunction("void Bench{file}(float32 Edit{edit})",
                                        [](double) {{}});
}});
"""


class ServerRows:
    def __init__(self, rows: ProjectRows, edits: int) -> None:
        self.rows = rows
        self.edits = edits
        self.edit_count = 0
        self.units = {source.resolve(): unit.source
                      for unit in rows.module.compiles
                      for source in members_of(unit.source)
                      if estimate_binds(source)
                      and "AngelscriptBinds" in source.read_text("latin-1")}
        self.sources = sorted(self.units, key=estimate_binds)[-OPEN_FILES:]

    @contextmanager
    def server(self) -> Iterator[Editor]:
        """It has ended its first run, and has the sources open."""
        editor = Editor(self.rows.tools.executable(
            self.rows.build.project, "--lsp",
            f"--cache-dir={self.rows.checker.cache}"), patience=3600)
        try:
            editor.initialize(self.rows.build.folder)
            for source in self.sources:
                editor.open(source)
            editor.diagnostics(self.sources[-1])
            editor.settle()
            yield editor
            editor.leave()
        finally:
            editor.process.kill()

    def edit(self, editor: Editor, source: Path) -> float:
        """Puts a new fault at the end. Returns the time until it is shown."""
        self.edit_count += 1
        text = source.read_bytes().decode("utf-8-sig", "replace")
        start = time.perf_counter()
        editor.change(source, text + FAULT.format(
            file=self.sources.index(source), edit=self.edit_count))
        shown = editor.diagnostics(source)
        seconds = time.perf_counter() - start
        if not any(each["code"] == PLANTED_CHECK
                   and f"'Edit{self.edit_count}'" in each["message"]
                   for each in shown):
            raise BenchError(f"the fault in {source} was not shown: {shown}")
        return seconds

    def typing(self) -> Row:
        ours, clang = {}, {}
        with self.server() as editor:
            for source in self.sources:
                ours[source] = [self.edit(editor, source)
                                for _ in range(TIMED_EDITS)]
                editor.settle()
                unit = self.units[source]
                clang[source] = median(
                    self.rows.baseline.parse(unit, source).seconds
                    for _ in range(CLANG_RUNS))
        return Row(
            "Language server, from an edit to its finding",
            f"the worst of {len(ours)} open bind files; each edit follows the "
            "last one's finding at once",
            "; ".join(f"{median(times):.2f} s ({times[0]:.2f} for the first) "
                      f"against {clang[source]:.2f} for {source.name}"
                      for source, times in ours.items()),
            [share("time, against Clang's for that source",
                   max(median(ours[each]) / clang[each] for each in ours),
                   1 / 4)])

    def memory(self) -> Row:
        samples: list[float] = []
        at_rest: list[float] = []
        finished = threading.Event()
        edits = max(1, self.edits // ROUNDS // len(self.sources))
        with self.server() as editor:
            def sample() -> None:
                while not finished.wait(0.02):
                    samples.append(editor.megabytes())

            threading.Thread(target=sample, daemon=True).start()
            for _ in range(ROUNDS):
                for source in self.sources:
                    for _ in range(edits):
                        self.edit(editor, source)
                editor.settle()
                at_rest.append(editor.megabytes())
            finished.set()
        return Row(
            "Language server, memory with its workers'",
            f"{ROUNDS * len(self.sources) * edits:,} edits of "
            f"{len(self.sources)} open bind files, in {ROUNDS} rounds that "
            "each end with a whole check",
            "after the rounds, "
            + ", ".join(f"{each:.0f}" for each in at_rest) + " MB",
            [at_most("peak", max(samples), MEGABYTES, " MB"),
             Figure("at rest", f"{at_rest[-1]:.1f} MB"),
             at_most("growth since the first round", at_rest[-1] - at_rest[0],
                     GROWTH_MEGABYTES, " MB")])
