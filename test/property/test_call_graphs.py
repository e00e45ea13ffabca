"""However helpers call each other, the work on them is linear in the code.

The number of paths through each graph here is astronomical, so a walk that
followed them would pass the reader's limit of steps, which the summary
reports, or never end. The planted fault shows that the walk still reaches
every helper, with the order of its FBind.
"""

from cases import Property, frontends, places
from marks import mark, write_files

HELPERS = 60
PRELUDE = """#include "AngelscriptBinds.h"
using Binds = FAngelscriptBinds;
struct FKey {};
extern bool Done[];
Binds::FBind Key(10, [] { Binds::ValueClass<FKey>("FKey"); });
"""


def ladder(_):
    return [[n - 1, n - 2] if n > 1 else [0] * n for n in range(HELPERS)]


def clique(_):
    return [[m for m in range(20) if m != n] for n in range(20)]


def tangle(rng):
    """Each calls the one before, so that the last reaches them all."""
    return [[max(n - 1, 0), *rng.choices(range(HELPERS), k=3)]
            for n in range(HELPERS)]


def program(rng, graph):
    parameter, argument = rng.choice([
        ("", lambda: ""), ("Binds& Type", lambda: "Type"),
        ("Binds Type", lambda: 'Binds::ExistingClass("FVector")'),
        ("int Mode", lambda: str(rng.randint(1, 3)))])
    faulty = rng.randrange(len(graph))
    lines = [f"void Step{n}({parameter});" for n in range(len(graph))]
    for n, callees in enumerate(graph):
        key = mark("registration-order", "FKey") if n == faulty else "int"
        calls = [rng.choice(["", f"if (!Done[{m}]) "])
                 + f"Step{m}({argument()});" for m in callees]
        calls.insert(rng.randint(0, len(calls)),
                     "Binds::BindGlobalGenericFunction("
                     f'"void F{n}({key} V)", nullptr);')
        lines += [f"void Step{n}({parameter}) {{",
                  f"if (Done[{n}]) return;", f"Done[{n}] = true;", *calls, "}"]
    return PRELUDE + "\n".join([
        *lines, "Binds::FBind Root([] {",
        'auto Type = Binds::ExistingClass("FVector");',
        f"Step{len(graph) - 1}({argument()});", "});\n"])


def branches(separator, ending):
    """1,200 binds of one name, each under a condition."""
    arm = ('if (Done[%d]) { Binds::FNamespace Scope("Arm"); '
           'Binds::BindGlobalGenericFunction("void F()", nullptr); %s }')
    return (PRELUDE + "Binds::FBind Root([] {\n"
            + separator.join(arm % (n, ending) for n in range(1200))
            + '\nBinds::BindGlobalGenericFunction("void G('
            + mark("float32", "float") + ' V)", nullptr);\n});\n')


class CallGraphs(Property):
    def check_code(self, code, folder):
        expected = write_files(folder, {"Binds.cpp": code})
        result = frontends.plugin(folder / "Binds.cpp", options=["summary"])
        self.assertEqual(places(result), expected, result.output[:2000])
        self.assertEqual(result.status, 0, result.output[:2000])
        self.assertNotIn("past a limit", result.output)
        self.assertNotIn("unknown order", result.output)

    def test_every_helper_is_reached_within_the_budget(self):
        def check(shape, rng, folder):
            self.check_code(program(rng, shape(rng)), folder)

        self.for_each({f"{shape.__name__}{n}": shape for n in range(4)
                       for shape in (ladder, clique, tangle)}, check)

    def test_long_row_of_broken_wrappers(self):
        """With no semicolon between them, all the errors are in one statement.
        """
        def check(count, _, folder):
            names = [f"FOn{number}" for number in range(count)]
            expected = write_files(folder, {"Binds.cpp": "\n".join([
                '#include "DelegateWrapper.h"',
                *(f"DECLARE_DELEGATE({name});" for name in names),
                *(f"DELEGATE_WRAPPER({mark('missing-dynamic', name)})"
                  for name in names)])})
            result = frontends.plugin(folder / "Binds.cpp")
            self.assertEqual(places(result), expected, result.output[:2000])

        self.for_each({"wrappers": 600}, check)

    def test_long_rows_of_branches(self):
        def check(shape, _, folder):
            self.check_code(branches(*shape), folder)

        self.for_each({"row": ("\n", ""), "chain": ("\nelse ", ""),
                       "returns": ("\n", "return;")}, check)
