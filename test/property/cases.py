"""Runs seeded cases, each in a folder of its own.

BINDCHECK_SEED picks other cases, and BINDCHECK_ROUNDS multiplies their number.
The folder of a case that fails is kept, and named in the failure.
"""

import json
import os
import random
import shutil
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from project import MAIN, OTHER

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "harness"))
import frontends  # noqa: E402

SEED = os.environ.get("BINDCHECK_SEED", "1")
ROUNDS = int(os.environ.get("BINDCHECK_ROUNDS", "1"))


def database(source, flags=(), options=()):
    """A fourth front end: the executable over the project around `source`."""
    folder = source.parent
    (folder / "compile_commands.json").write_text(json.dumps([
        {"directory": str(folder), "file": name,
         "arguments": ["clang++", *frontends.ENGINE_FLAGS, *flags, "-c", name]}
        for name in (MAIN, OTHER)]))
    return frontends.run([frontends.BUILD / "bin/bindcheck", "--no-cache",
                          *(f"--{each}" for each in options), "-p", folder])


FRONT_ENDS = {**frontends.ALL, "database": database}


def places(result):
    return sorted((Path(each.path).name, each.line, each.column, each.check)
                  for each in result.findings)


class Property(unittest.TestCase):
    maxDiff = None

    def for_each(self, cases, check):
        """Calls check(case, rng, folder) with each value of `cases`."""
        def attempt(label, case, folder):
            folder.mkdir()
            check(case, random.Random(label), folder)
            shutil.rmtree(folder)

        self.assertTrue(cases and ROUNDS > 0, "there are no cases")
        root = Path(tempfile.mkdtemp(prefix="bindcheck-property-")).resolve()
        runs = []
        with ThreadPoolExecutor(os.cpu_count()) as workers:
            for number in range(ROUNDS):
                for name, case in cases.items():
                    folder = root / f"{name}-{number}"
                    runs.append((folder, workers.submit(
                        attempt, f"{SEED} {folder.name}", case, folder)))
        for folder, run in runs:
            with self.subTest(seed=SEED, kept=str(folder)):
                run.result()
        if not any(root.iterdir()):
            root.rmdir()

    def expect(self, name, folder, project, expected):
        """The front end must give the findings, and the status that fits."""
        result = FRONT_ENDS[name](folder / MAIN, project.flags,
                                  project.options)
        context = f"\n{name} {' '.join(project.flags)}:\n{result.output}"
        self.assertEqual(places(result), expected, context)
        if not expected:
            self.assertEqual(result.errors, [], context)
        is_compiler = name in ("plugin", "clang-tidy")
        self.assertEqual(result.status,
                         int(bool(result.errors if is_compiler else expected)),
                         context)
        return result
