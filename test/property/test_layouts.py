"""The default run, cold or cached, prints what `--all --no-cache` does."""

import re
import subprocess
import time

from cases import Property, frontends
from layouts import CONDITIONS, STARTS, Layout, Source
from routes import ROUTES

CHECKS = ("--checks=-*,bindcheck-float32,bindcheck-parameter-mismatch,"
          "bindcheck-registration-order")
FAULT = re.compile(r"warning: .*P(\d+)x")


def bindcheck(folder, *options):
    return subprocess.run(
        [frontends.BUILD / "bin/bindcheck", "-p", folder, "-j1", CHECKS,
         *options], capture_output=True, text=True, check=False,
        timeout=frontends.TIMEOUT)


def random_source(number, rng):
    start = rng.choice(STARTS)
    conditions = list(CONDITIONS)
    # A unity file's macro comes too late for a forced include.
    if "include" not in start:
        conditions.remove("unity-macro")
    source = Source(number, rng.choice(list(ROUTES)), start,
                    rng.choice(conditions), is_cl=rng.random() < 0.3)
    source.is_on = number == 0 or rng.random() < 0.6
    source.is_in_unity = rng.random() < 0.3
    return source


def edit(sources, rng):
    for source in rng.sample(sources, 2):
        state = rng.choice(["is_on", "is_on", "is_on", "is_faulty",
                            "is_faulty", "is_in_unity", "is_cl"])
        setattr(source, state, not getattr(source, state))


class Layouts(Property):
    def compare(self, layout, runs=1):
        oracle = bindcheck(layout.folder, "--all", "--no-cache")
        context = f"\n{layout.sources}\n{oracle.stderr}"
        expected = {source.number for source in layout.sources
                    if source.has_finding()}
        found = set(map(int, FAULT.findall(oracle.stdout)))
        self.assertEqual(found, expected, context + oracle.stdout)
        self.assertEqual(oracle.returncode, int(bool(found)), context)
        for _ in range(runs):
            default = bindcheck(layout.folder, "--verbose")
            self.assertEqual((default.stdout, default.returncode),
                             (oracle.stdout, oracle.returncode),
                             context + default.stderr)
        return default

    def test_every_route(self):
        def check(route, _, folder):
            layout = Layout(folder, [Source(0, route, "include"),
                                     Source(1, route, "pch"),
                                     Source(2, route, "shared-include")])
            layout.write()
            self.compare(layout)

        self.for_each({route: route for route in ROUTES}, check)

    def test_every_condition_on_a_shared_include(self):
        def check(condition, _, folder):
            source = Source(0, "wrapper-in-header", "shared-include",
                            condition)
            layout = Layout(folder, [source])
            for source.is_on in (False, True):
                layout.write()
                self.compare(layout)

        self.for_each({name: name for name in CONDITIONS}, check)

    def test_edits(self):
        def check(case, rng, folder):
            layout = Layout(folder, [random_source(number, rng)
                                     for number in range(3)])
            layout.write()
            # The cache goes by a file's status once that is two seconds old.
            if case % 2:
                time.sleep(2.1)
            cached = self.compare(layout, runs=2)
            self.assertIn("(from the cache)", cached.stderr)
            for _ in range(4):
                edit(layout.sources, rng)
                layout.write()
                self.compare(layout)

        self.for_each({f"edits{case}": case for case in range(6)}, check)
