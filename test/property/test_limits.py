"""A declaration past the parser's limits is refused, within caps on memory and
processor time. One that is just within them is checked."""

import re
import resource
import tempfile
import unittest
from pathlib import Path

from cases import frontends, places
from marks import mark, write_files

MEMORY_CAP = 1 << 30
SECONDS_CAP = 20
FAR = 200_000


def limit(name):
    header = (frontends.ROOT / "checks/script/Parser.h").read_text()
    return int(re.search(rf"{name} = (\d+);", header)[1])


BYTES = limit("MaxDeclarationBytes")
NESTING = limit("MaxNesting")
TOO_LONG = f"longer than {BYTES} bytes"
TOO_DEEP = f"nests deeper than {NESTING} levels"


def nested(opening, middle, closing, depth, check=None):
    """With `check`, the first bracket past the limit is marked."""
    levels = [opening] * depth
    if check:
        levels[NESTING] = opening[:-1] + mark(check, opening[-1])
    return "".join(levels) + middle + closing * depth


def hand_written(declaration):
    return ("const FAngelscriptBinds::FBind Bind([] {\n"
            f'  FAngelscriptBinds::BindGlobalFunction("{declaration}",\n'
            "      [](void*, float) {});\n});\n")


def bind_macro(script):
    return ("DECLARE_DELEGATE_OneParam(FOn, int32);\n"
            "DECLARE_DYNAMIC_DELEGATE_OneParam(FOn_Dynamic, int32, A);\n"
            "DELEGATE_WRAPPER_OneParam(FOn, int32, A);\n"
            f"DELEGATE_WRAPPER_BIND_OneParam(FOn, int32, A, {script});\n")


class Limits(unittest.TestCase):
    def cap(self, kind, value):
        """The front ends inherit the cap."""
        before = resource.getrlimit(kind)
        self.addCleanup(resource.setrlimit, kind, before)
        resource.setrlimit(kind, (value, before[1]))

    def setUp(self):
        used = sum(resource.getrusage(resource.RUSAGE_SELF)[:2])
        self.cap(resource.RLIMIT_DATA, MEMORY_CAP)
        self.cap(resource.RLIMIT_CPU, int(used) + SECONDS_CAP)

    def expect(self, code, refusal=None):
        with tempfile.TemporaryDirectory() as name:
            source = Path(name) / "Binds.cpp"
            expected = write_files(source.parent, {
                source.name: f'#include "OwnWrappers.h"\n{code}'})
            for name, front in frontends.ALL.items():
                with self.subTest(name, code=code[:130]):
                    result = front(source)
                    self.assertEqual(places(result), expected,
                                     result.output[:2000])
                    self.assertEqual(result.status, 0 if name != "executable"
                                     else 2 if refusal else 1)
                    if refusal:
                        message = result.findings[0].message
                        self.assertLess(len(message), 500)
                        self.assertIn(refusal, message)
                        self.assertIn("not checked", message)

    def test_at_the_limits(self):
        wrong = mark("float32", "float64")
        default = nested("(", "1", ")", NESTING)
        for declaration in (
                f"void F(FAny A, {wrong} B)"
                + " " * (BYTES - len("void F(FAny A, float64 B)")),
                f"void F({nested('TBox<', 'int', '>', NESTING)} A, {wrong} B)",
                f"void F(FAny A, {wrong} B = {default})"):
            self.expect(hand_written(declaration))

    def test_long_declaration(self):
        for declaration in ("void F()".ljust(BYTES + 1),
                            f"void F({'int A, ' * FAR})",
                            f"void F({nested('T<', 'int', '>', FAR)} A)"):
            self.expect(hand_written(mark("declaration-syntax", declaration)),
                        TOO_LONG)

    def test_deep_declaration(self):
        check = "declaration-syntax"
        for depth in NESTING + 1, BYTES // 4:
            for parameter in (f"{nested('T<', 'int', '>', depth, check)} A",
                              f"int A = {nested('(', '1', ')', depth, check)}",
                              f"int A = {nested('{', '', '', depth, check)}"):
                self.expect(hand_written(f"void F({parameter})"), TOO_DEEP)

    def test_script_type_of_a_bind(self):
        for script, refusal in (
                (nested("T<", "int", ">", NESTING + 1), TOO_DEEP),
                (nested("T<", "int", ">", BYTES), TOO_LONG),
                ("F" * FAR, TOO_LONG)):
            self.expect(bind_macro(mark("script-type", script)), refusal)
