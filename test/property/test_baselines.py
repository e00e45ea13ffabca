"""A baseline hides only what it lists, and a rewrite drops only what the run
looked for and did not find."""

import json
import subprocess
from collections import namedtuple

from cases import Property, frontends

BINDER = """struct FAngelscriptBinds {
  template <typename F> static void BindGlobalFunction(const char *, F) {}
};
"""
# Each path but the last ends as another does.
PATHS = ["Source/A.cpp", "Plugins/P/Source/A.cpp", "Plugins/Q/Source/A.cpp",
         "Source/B.cpp"]
DECLARATIONS = {"bindcheck-float32": "float {}()",
                "bindcheck-declaration-syntax": "float32 {}("}
Fault = namedtuple("Fault", "path check name is_optional")
ALL = [Fault(path, check, f"Get{index}{number}", number == 0)
       for path in PATHS for index, check in enumerate(DECLARATIONS)
       for number in range(2)]


def write_project(root, faults, compiled, has_optional):
    """Returns the faults by their paths and lines."""
    places = {}
    for path in PATHS:
        lines = [*BINDER.splitlines(), "static void add() {"]
        for fault in (each for each in faults if each.path == path):
            text = DECLARATIONS[fault.check].format(fault.name)
            lines += [f"#if {'OPTIONAL' if fault.is_optional else 1}",
                      f'FAngelscriptBinds::BindGlobalFunction("{text}", '
                      "[] { return 1.F; });", "#endif"]
            places[str(root / path), len(lines) - 1] = fault
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text("\n".join([*lines, "}"]))
    (root / "compile_commands.json").write_text(json.dumps([
        {"directory": str(root), "file": path,
         "command": f"c++ -DOPTIONAL={int(has_optional)} -c {path}"}
        for path in compiled]))
    return places


def entries(baseline):
    fields = (line.split("\t")
              for line in baseline.read_text().splitlines()[1:])
    return {fault for path, check, subject in fields for fault in ALL
            if (fault.path, fault.check) == (path, check)
            and fault.name in subject}


class Baselines(Property):
    def test_hiding_and_rewriting(self):
        def check(_, rng, folder):
            root = folder / "Game"
            (root / ".git").mkdir(parents=True)
            baseline = rng.choice([root, folder]) / "accepted.txt"
            listed = set()
            for step in range(4):
                present = {each for each in ALL if rng.random() < 0.6}
                compiled = rng.sample(PATHS, rng.choice([3, 4, 4]))
                has_optional = rng.random() < 0.6
                named = rng.choice([[], [], compiled[:1]])
                off = rng.choice([None, None, *DECLARATIONS])
                places = write_project(root, present, compiled, has_optional)
                command = [frontends.BUILD / "bin/bindcheck", "-p", root,
                           "-j1", *(root / path for path in named),
                           *([f"--checks=-{off}"] if off else [])]
                looked_for = {
                    each for each in ALL
                    if each.path in (named or compiled) and each.check != off
                    and (has_optional or not each.is_optional
                         or each not in present)}
                found = present & looked_for
                if step > 0:
                    shown = frontends.run(
                        [*command, f"--baseline={baseline}"]).findings
                    self.assertEqual(
                        {places[each.path, each.line] for each in shown},
                        found - listed)
                    if rng.random() < 0.3:
                        with baseline.open("a") as text:
                            text.write("=======\n")
                subprocess.run([*command, f"--write-baseline={baseline}"],
                               capture_output=True, check=True)
                written = entries(baseline)
                self.assertLessEqual(found | (listed - looked_for), written)
                self.assertLessEqual(written, found | listed)
                self.assertLessEqual(written - present, listed - looked_for)
                listed = written

        self.for_each(dict.fromkeys(range(6)), check)
