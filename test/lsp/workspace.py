"""A small project in a temporary folder, and a server for it."""

import json
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "harness"))
import frontends  # noqa: E402

PROGRAM = frontends.BUILD / "bin/bindcheck"

BINDER = """#pragma once
struct FAngelscriptBinds {
  struct FBind { template <typename F> FBind(F Function) {} };
  template <typename F> static void BindGlobalFunction(const char *, F) {}
};
"""
DOOR = "#pragma once\nvoid SetWidth(double Width);\n"


def binds(name, *calls):
    """The first call is on line 3, counted from zero."""
    return "".join([
        '#include "Binder.h"\n#include "Door.h"\n',
        f"const FAngelscriptBinds::FBind {name}([] {{\n",
        *(f"  FAngelscriptBinds::BindGlobalFunction({call});\n"
          for call in calls), "});\n"])


RIGHT = binds("A", '"void SetWidth(float64 Width)", &SetWidth')
WRONG = binds("A", '"void SetWidth(float32 Width)", &SetWidth')


def span(line, start, end):
    return {"start": {"line": line, "character": start},
            "end": {"line": line, "character": end}}


def codes(diagnostics):
    return [each["code"].removeprefix("bindcheck-") for each in diagnostics]


class Workspace(unittest.TestCase):
    """A.cpp and B.cpp share a unity file."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name).resolve() / "Mein Spiel ü #1"
        self.write("Binder.h", BINDER)
        self.header = self.write("Door.h", DOOR)
        self.a = self.write("A.cpp", RIGHT)
        self.b = self.write("B.cpp", binds("B"))
        self.write("Module.Game.cpp", '#include "A.cpp"\n#include "B.cpp"\n')
        self.write_database("Module.Game.cpp")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def write_database(self, *sources, flags=()):
        self.write("compile_commands.json", json.dumps([
            {"directory": str(self.root), "file": source,
             "arguments": ["clang++", "-std=c++17", *flags, "-c", source]}
            for source in sources]))

    def launch(self, *arguments):
        editor = frontends.Editor([PROGRAM, "--lsp", *arguments], 60)
        self.addCleanup(self.stop, editor.process)
        return editor

    @staticmethod
    def stop(process):
        process.stdin.close()
        try:
            process.wait(60)
        finally:
            process.kill()
            process.stdout.close()

    def start(self, *arguments, root=None, **capabilities):
        editor = self.launch(*arguments)
        editor.initialize(root or self.root, **capabilities)
        return editor

    @staticmethod
    def told(editor, method="window/showMessage"):
        return [each["params"]["message"] for each in editor.heard
                if each["method"] == method]
