"""A correct project gives no finding, and one fault gives exactly its own."""

import re

import faults
from cases import FRONT_ENDS, Property, frontends
from marks import write_files
from project import Project


class Findings(Property):
    def test_correct_project_is_silent(self):
        def check(has_phases, rng, folder):
            project = Project(rng, wrappers=20, classes=4, members=80,
                              has_phases=has_phases)
            project.options = rng.choice([[], ["checks=bindcheck-*"]])
            write_files(folder, project.files())
            for name in FRONT_ENDS:
                self.expect(name, folder, project, [])

        self.for_each({number: number >= 6 for number in range(8)}, check)

    def test_one_fault_gives_its_finding(self):
        def check(fault, rng, folder):
            project = Project(rng, wrappers=2, classes=2, members=6)
            fault.inject(project)
            expected = write_files(folder, project.files())
            self.assertEqual(len(expected), 1)
            for name in FRONT_ENDS:
                is_seen = name == "database" or not fault.needs_database
                self.expect(name, folder, project, expected if is_seen else [])

        self.for_each({each.name: each for each in faults.ALL}, check)

    def test_faults_under_the_newer_binder(self):
        def check(fault, rng, folder):
            project = Project(rng, wrappers=2, classes=2, members=6,
                              has_phases=True)
            fault.inject(project)
            expected = write_files(folder, project.files())
            self.expect("database" if fault.needs_database else "plugin",
                        folder, project, expected)

        # That binder has the engine's types from its first phase on.
        self.for_each({fault.name: fault for fault in faults.ALL
                       if fault.name != "engine_type_too_early"}, check)

    def test_every_check_has_a_fault(self):
        checks = re.findall(r'^CHECK\(\w+, "(.*?)"', (
            frontends.ROOT / "checks/support/Checks.def").read_text(),
            re.MULTILINE)
        self.assertEqual({each.check for each in faults.ALL}, set(checks))
