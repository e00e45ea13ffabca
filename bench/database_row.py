"""What the size of a compile database adds to the executable's run."""

from files import fresh_folder
from measure import Run, race, run
from table import Row, at_most
from tools import Tools, require_planted
from workloads import Project, Workloads

HAS_FINDINGS = 1


def check_cold(tools: Tools, project: Project) -> Run:
    cache = fresh_folder(project.folder / "cache")
    done = run(tools.executable("-p", project.folder, f"--cache-dir={cache}"),
               [HAS_FINDINGS])
    require_planted(done.output, project.faults)
    return done


def large_database(tools: Tools, work: Workloads) -> Row:
    game, engine = work.game_project, work.engine_project()
    small, large = race(lambda: check_cold(tools, game),
                        lambda: check_cold(tools, engine), 7)
    return Row("Executable, a game's binds in an engine's database",
               f"the game is {game.description}. The engine's database has "
               f"{engine.description}",
               f"{large.seconds:.2f} against {small.seconds:.2f} s, both "
               "with an empty cache; the parsers are processes of their "
               "own, and the memory is the main process's",
               [at_most("time, against the game's database",
                        large.seconds / small.seconds, 2, "x"),
                at_most("peak memory beyond the parsers'",
                        large.own_peak_megabytes, 200, " MB")])
