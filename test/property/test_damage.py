"""Code that is cut short or lacks tokens never crashes or hangs a front end.

The code comes from the lit tests, and from generated projects with faults.
"""

import re
import shlex
import subprocess

import faults
import formats
from cases import Property, frontends
from marks import MARK, write_files
from project import HEADER, MAIN, Project

# The executable outlives a parser that crashes, and says so.
CRASH = re.compile(r"^(PLEASE submit|Stack dump:|bindcheck: .*crashed)",
                   re.MULTILINE)
RUN_LINE = re.compile(r"^// RUN: %check %s(?!.*--source)(?:.* -- (.*)|.*)$",
                      re.MULTILINE)
OPTIONS = ["checks=bindcheck-*"]


def cut_short(text, rng):
    return text[:rng.randrange(len(text))]


def remove_tokens(text, rng):
    tokens = formats.tokens(text)
    code = [index for index, each in enumerate(tokens)
            if each.strip() and not each.lstrip().startswith(("//", "#"))]
    for index in rng.sample(code, min(len(code), rng.choice([1, 3, 10, 40]))):
        tokens[index] = ""
    return "".join(tokens)


def damage(text, rng):
    return rng.choice([cut_short, remove_tokens, remove_tokens])(text, rng)


def corpus():
    """The lit tests that are one file, each with its text and its flags."""
    for path in sorted((frontends.ROOT / "test").glob("*/*.cpp")):
        text = path.read_bytes().decode(errors="replace")
        run = RUN_LINE.search(text)
        if run:
            flags = (run[1] or "").replace("%S", shlex.quote(str(path.parent)))
            yield path, text, [f"-I{path.parent}", *shlex.split(flags)]


def failure_of(front, source, flags, statuses):
    try:
        result = front(source, flags, OPTIONS)
    except subprocess.TimeoutExpired:
        return "it hangs"
    if result.status not in statuses or CRASH.search(result.output):
        return f"it exits with {result.status}:\n{result.output[-6000:]}"
    return None


def clang_alone(source, flags, _):
    return frontends.run([frontends.LLVM / "bin/clang++", "-fsyntax-only",
                          *frontends.ENGINE_FLAGS, *flags, source])


class Damage(Property):
    def survive(self, source, flags):
        flags = [*flags, "-fno-crash-diagnostics"]
        for name, front in frontends.ALL.items():
            statuses = (0, 1, 2) if name == "executable" else (0, 1)
            failure = failure_of(front, source, flags, statuses)
            if failure and failure_of(clang_alone, source, flags, (0, 1)):
                self.skipTest("Clang fails on this without bindcheck too")
            self.assertIsNone(failure, f"\n{name} {shlex.join(flags)}")

    def test_a_crash_is_noticed(self):
        def check(front, _, folder):
            source = folder / MAIN
            source.write_text("#pragma clang __debug parser_crash\n")
            self.assertIsNotNone(failure_of(
                front, source, ["-fno-crash-diagnostics"], (0, 1, 2)))

        self.for_each(frontends.ALL, check)

    def test_lit_corpus(self):
        tests = list(corpus())

        def check(_, rng, folder):
            path, text, flags = rng.choice(tests)
            (folder / path.name).write_bytes(damage(text, rng).encode())
            self.survive(folder / path.name,
                         [*flags, f"-ferror-limit={rng.choice([0, 20])}"])

        self.for_each(dict.fromkeys(range(30)), check)

    def test_generated_projects(self):
        def check(_, rng, folder):
            project = Project(rng, wrappers=2, classes=2, members=10)
            for fault in rng.sample(faults.ALL, 4):
                fault.inject(project)
            files = {name: MARK.sub("", text)
                     for name, text in project.files().items()}
            name = rng.choice([HEADER, MAIN])
            write_files(folder, {**files, name: damage(files[name], rng)})
            self.survive(folder / MAIN, [
                *project.flags, f"-ferror-limit={rng.choice([0, 20])}"])

        self.for_each(dict.fromkeys(range(15)), check)
