"""Keeps the list of checks, their tests, their pages and the pages' examples
in step. Each page's wrong example must give the finding that it shows, and its
fixed example must be clean."""

import json
import re
import sys
import tempfile
from pathlib import Path

import frontends

ROOT = frontends.ROOT
PAGE = re.compile(
    r"# bindcheck-(?P<name>[a-z0-9-]+)\n.*?"
    r"^## Wrong\n.*?```cpp\n(?P<wrong>.*?)```.*?"
    r"^## Finding\n.*?```text\n(?P<finding>.*?)```.*?"
    r"^## Why\n.*?"
    r"^## Fix\n.*?```cpp\n(?P<fixed>.*?)```", re.S | re.M)


def run_example(name, text):
    """The result of checking the example as a project of its own."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        parts = re.split(r"^//--- (\S+)\n", text, flags=re.M)
        files = dict(zip(parts[1::2], parts[2::2])) or {"Example.cpp": text}
        for path, content in files.items():
            (folder / path).write_text(content)
        (folder / "compile_commands.json").write_text(json.dumps([
            {"directory": str(folder), "file": path,
             "arguments": ["clang++", *frontends.ENGINE_FLAGS, path]}
            for path in files if path.endswith(".cpp")]))
        # An example of one fault need not be a complete game.
        checks = f"--checks=-bindcheck-unbound-type,bindcheck-{name}"
        return frontends.run([frontends.BUILD / "bin/bindcheck", "--no-cache",
                              checks, "-p", folder])


def check_page(name):
    page = PAGE.match((ROOT / f"docs/checks/{name}.md").read_text())
    if not page or page["name"] != name:
        return "the page lacks its title, Wrong, Finding, Why or Fix"
    wrong = run_example(name, page["wrong"])
    printed = [f"{Path(each.path).name}:{each.line}:{each.column}: warning: "
               f"{each.message} [{each.check}]" for each in wrong.findings]
    shown = [line for line in page["finding"].splitlines()
             if ": warning: " in line]
    if sorted(printed) != sorted(shown) or wrong.status != 1:
        return f"the wrong example gives something else:\n{wrong.output}"
    if {each.check for each in wrong.findings} != {f"bindcheck-{name}"}:
        return "the wrong example does not show this check alone"
    fixed = run_example(name, page["fixed"])
    return f"the fix is not clean:\n{fixed.output}" if fixed.status else None


def main():
    names = re.findall(r'^CHECK\(\w+, "([a-z0-9-]+)"',
                       (ROOT / "checks/support/Checks.def").read_text(), re.M)
    pages = {each.stem for each in (ROOT / "docs/checks").glob("*.md")}
    index = (ROOT / "README.md").read_text()
    problems = [f"{name}: a page with no check" for name in pages - set(names)]
    for name in names:
        if not (ROOT / f"test/checks/{name}.cpp").exists():
            problems.append(f"{name}: no test in test/checks")
        if f"docs/checks/{name}.md" not in index:
            problems.append(f"{name}: not in the README's table")
        problem = check_page(name) if name in pages else "no page"
        if problem:
            problems.append(f"{name}: {problem}")
    sys.exit("\n".join(problems) if names and problems else int(not names))


if __name__ == "__main__":
    main()
