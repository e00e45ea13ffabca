"""How fast the executable is. """

import shutil

from measure import Run, fastest, race, run
from table import Row, at_most, speed_up
from tools import Tools, require_planted
from workloads import Project, Workloads

HAS_FINDINGS = 1


class ExecutableRows:
    def __init__(self, tools: Tools, work: Workloads) -> None:
        self.tools = tools
        self.work = work

    def check(self, project: Project, is_first: bool) -> Run:
        cache = project.folder / "cache"
        if is_first:
            shutil.rmtree(cache, ignore_errors=True)
        done = run(self.tools.executable("-p", project.folder,
                                         f"--cache-dir={cache}"), HAS_FINDINGS)
        require_planted(done.output, project.faults)
        return done

    def one_file(self) -> Row:
        source = self.work.bind_file(self.work.folder, "Heavy", 3, 25,
                                     self.work.headers)
        ours, clang = race(
            lambda: run(self.tools.executable(
                "--no-cache", source.path, "--", *self.work.flags),
                HAS_FINDINGS),
            lambda: run(self.tools.clang(
                "-fsyntax-only", *self.work.flags, source.path)))
        require_planted(ours.output, 1)
        return Row("Executable, one header-heavy bind file",
                   source.description,
                   f"{ours.seconds:.2f} against {clang.seconds:.2f} s",
                   [speed_up("speed, against clang++ -fsyntax-only",
                             clang.seconds / ours.seconds, 2)])

    def project(self) -> Row:
        project = self.work.game_project
        ours = fastest(lambda: self.check(project, is_first=True))
        tidy = run(self.tools.run_clang_tidy(project.folder))
        require_planted(tidy.output, project.faults)
        return Row("Executable, a game's database", project.description,
                   f"{ours.seconds:.2f} against {tidy.seconds:.1f} s, both "
                   f"with -j{self.tools.jobs}",
                   [speed_up("speed, against run-clang-tidy and our module",
                             tidy.seconds / ours.seconds, 20)])

    def cached(self) -> Row:
        project = self.work.game_project
        first, again = race(lambda: self.check(project, is_first=True),
                            lambda: self.check(project, is_first=False), 7)
        return Row("Executable, the same again, unchanged",
                   project.description,
                   f"{again.seconds:.3f} against {first.seconds:.2f} s",
                   [speed_up("speed, against its first run",
                             first.seconds / again.seconds, 20)])

    def large(self) -> Row:
        game, project = self.work.game_project, self.work.engine_project()
        small, ours = race(lambda: self.check(game, is_first=True),
                           lambda: self.check(project, is_first=True), 7)
        return Row("Executable, an engine's database with the same binds",
                   project.description,
                   f"{ours.seconds:.2f} against {small.seconds:.2f} s, both "
                   "with an empty cache; the parsers are processes of their "
                   "own, and the memory is the main process's",
                   [at_most("time, against the game's database",
                            ours.seconds / small.seconds, 2, "x"),
                    at_most("peak memory beyond the parsers'",
                            ours.own_peak_megabytes, 200, " MB")])
