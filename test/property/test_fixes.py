"""One round of fix-its leaves a project that compiles, with no new finding."""

from collections import Counter

import faults
import formats
from cases import Property, frontends
from marks import write_files
from project import MAIN, Project

FIXABLE = [each for each in faults.ALL if each.has_fix]


class Fixes(Property):
    def test_fixes_converge(self):
        def check(styles, rng, folder):
            project = Project(rng, wrappers=2, classes=2, members=6)
            # With fewer faults, more kinds of macro and format get their turn.
            for fault in rng.sample(FIXABLE, 8) if styles else FIXABLE:
                fault.inject(project)
            project.flags.append("-ferror-limit=0")
            files = project.files()
            for style in styles:
                files = {name: style(files[name], rng) for name in files}

            def fix(front, copy):
                front(copy / MAIN, project.flags, project.options, fix=True)
                return {name: (copy / name).read_bytes() for name in files}

            ours, tidys = folder / "executable", folder / "clang-tidy"
            expected = write_files(ours, files)
            write_files(tidys, files)
            self.expect("plugin", ours, project, expected)
            fixed = fix(frontends.executable, ours)
            self.expect("plugin", ours, project, [])
            self.assertEqual(fix(frontends.executable, ours), fixed)
            self.assertEqual(fix(frontends.tidy, tidys), fixed)
            for name, text in files.items():
                self.assertEqual(fixed[name].count(b"\r"), text.count("\r"))

        self.for_each({"plain": [], "plain-too": [], "all": formats.ALL,
                       "windows": [formats.crlf, formats.bom],
                       "broken-lines": [formats.line_breaks, formats.comments],
                       "split": [formats.split_strings]}, check)

    def test_fixes_do_no_harm_among_any_faults(self):
        def check(_, rng, folder):
            project = Project(rng, wrappers=2, classes=2, members=6)
            for fault in rng.sample(faults.ALL, 8):
                fault.inject(project)
            write_files(folder, project.files())

            def run(fix):
                result = frontends.executable(folder / MAIN, project.flags,
                                              project.options, fix=fix)
                self.assertLess(result.status, 2, result.output)
                return Counter((each.path, each.check)
                               for each in result.findings)

            before = run(fix=True)
            self.assertEqual(run(fix=False) - before, Counter())

        self.for_each(dict.fromkeys(range(6)), check)
