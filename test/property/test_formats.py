"""Reformatting moves the findings, and changes nothing else."""

import re
from pathlib import Path

import faults
import formats
from cases import FRONT_ENDS, Property
from marks import write_files
from project import Project


def word_at(place):
    line = Path(place.path).read_bytes().split(b"\n")[place.line - 1]
    return re.match(rb"\w+|.|", line[place.column - 1:])[0]


def wording(result):
    """All that the findings say, with a word of code for each position."""
    return [[(Path(each.path).name, word_at(each), each.message)
             for each in (finding, *finding.notes)]
            for finding in result.findings]


class Formats(Property):
    def test_findings_only_move(self):
        def check(case, rng, folder):
            styles, subfolder = case
            project = Project(rng, wrappers=2, classes=2, members=6)
            for fault in rng.sample([each for each in faults.ALL
                                     if not each.needs_database
                                     and not each.needs_no_errors], 8):
                fault.inject(project)
            project.flags.append("-ferror-limit=0")
            files = project.files()
            before = self.expect("plugin", folder / "before", project,
                                 write_files(folder / "before", files))
            for style in styles:
                files = {name: style(files[name], rng) for name in files}
            expected = write_files(folder / subfolder, files)
            for name in FRONT_ENDS:
                after = self.expect(name, folder / subfolder, project,
                                    expected)
                self.assertEqual(wording(after), wording(before), name)

        self.for_each(
            {**{each.__name__: ([each], "after") for each in formats.ALL},
             "path": ([], "My Game (été) 100%"),
             "all": (formats.ALL, "ゲーム 2")}, check)
