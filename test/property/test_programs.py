"""Generated bind programs are run, and bindcheck must agree with the runs.

programs/verdict.py says what must hold. A failure shows the shortest program
that fails.
"""

import os
import random
import shutil
import tempfile
import unittest
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cases import ROUNDS, SEED
from programs import spread, verdict
from programs.batch import run_and_read
from programs.binds import FAULTS
from programs.program import Program
from programs.scope import PIECES


def in_groups(count, size, find_problems):
    """Calls find_problems(programs, folder) with `size` programs at a time.

    It yields (property, program, problem). The result has a list of (program,
    problem, folder) for each property. A folder with a problem is kept.
    """
    def attempt(start):
        programs = [Program(SEED, number)
                    for number in range(start, start + size)]
        folder = Path(tempfile.mkdtemp(prefix="bindcheck-programs-")).resolve()
        problems = list(find_problems(programs, folder))
        if not problems:
            shutil.rmtree(folder)
        return folder, problems

    by_property = defaultdict(list)
    with ThreadPoolExecutor(os.cpu_count()) as workers:
        for folder, problems in workers.map(attempt, range(0, count, size)):
            for name, program, problem in problems:
                by_property[name].append((program, problem, folder))
    return by_property


class Programs(unittest.TestCase):
    def check(self, count, size, find_problems):
        self.assertGreater(count, 0)
        for name, failures in in_groups(count, size, find_problems).items():
            program, problem, folder = min(
                failures, key=lambda each: len(verdict.listing(each[0])))
            with self.subTest(name, seed=SEED, kept=str(folder)):
                self.fail(f"{len({each[0] for each in failures})} of {count} "
                          "programs fail. The shortest:\n"
                          f"{verdict.listing(program)}\n{problem}")

    def test_facts_agree_with_the_run(self):
        def find_problems(programs, folder):
            for outcome in run_and_read(programs, folder):
                for holds in verdict.PROPERTIES:
                    for problem in holds(outcome):
                        yield holds.__name__, outcome.program, problem

        self.check(500 * ROUNDS, 100, find_problems)

    def test_front_ends_agree_on_a_module(self):
        def find_problems(programs, folder):
            rng = random.Random(f"{SEED} module {programs[0].number}")
            return spread.differences(spread.Module(programs, rng, folder))

        self.check(200 * ROUNDS, 20, find_problems)

    def test_every_piece_and_fault_is_drawn(self):
        programs = [Program("every piece", number) for number in range(2000)]
        self.assertEqual({each for group in PIECES.values() for each in group},
                         set().union(*(each.used for each in programs)))
        self.assertEqual({each.fault for each in programs}, {None, *FAULTS})
