"""Puts a program together, from a random few of the pieces."""

import random
import re

from . import statements
from .binds import FAULTS
from .scope import PIECES, Scope, braced, piece
from .values import CHARS, constant

# Two switches, which only code in another file can read.
WORLDS = 4

# Programs with consecutive numbers use one binder, in blocks of this many.
BLOCK = 100

# Pieces are written for the older binder, with `@engine` before the name of a
# namespace. This turns them into code for the newer one.
FOR_PHASES = [
    (r"Binds::(ExistingClass|ValueClass|BindGlobalFunction)",
     r"Root.\1ForTarget"),
    (r"@engine", "Root.GetTargetEngine(), "),
]


@piece("order", is_basic=True)
def constant_order(program):
    if program.has_phases:
        return "EAngelscriptBindPhase::" + program.rng.choice(
            ["TypeInfrastructure", "ExplicitBindings"])
    return program.rng.choice([
        None, "7", "Binds::EOrder::Late", "(int)Binds::EOrder::Late + 1",
        "static_cast<int>(Binds::EOrder::Early) + 5"])


@piece("order", is_opaque=True)
def hidden_order(program):
    return "EAngelscriptBindPhase(Hidden(2))" if program.has_phases else (
        "Hidden(7)")


@piece("bind object", is_basic=True)
def one_bind_object(scope):
    statements.fill(scope)
    program = scope.program
    program.add_bind_object(program.write("order", program), scope.lines)
    return True


@piece("bind object")
def bind_objects_with_one_helper(scope):
    name, calls = statements.define_function(scope, statements.fill, 2)
    order = scope.program.write("order", scope.program)
    for arguments in calls:
        scope.program.add_bind_object(
            order, [*scope.lines, f"{name}({arguments});"])
    return True


class Program:
    """It is right in every world, unless it has a `fault`.

    Its lines are the `alias`, the lists in `declarations`, and the `binds`.
    """

    def __init__(self, seed, number):
        self.number = number
        self.rng = rng = random.Random(f"{seed} {number}")
        self.has_phases = number // BLOCK % 5 == 1
        may_be_opaque = rng.random() < 0.5
        self.worlds = WORLDS if may_be_opaque else 1
        share = rng.choice([0.1, 0.2, 0.5])
        self.pieces = {
            group: [each for each in pieces
                    if (may_be_opaque or not each.is_opaque)
                    and each.has_phases in (None, self.has_phases)
                    and (each.is_basic or rng.random() < share)]
            for group, pieces in PIECES.items()}
        self.used = set()
        self.names = 0
        # Counts the branches that have been written.
        self.branches = 0
        # The script names that may be used again, and where they are taken.
        self.stems, self.bound = [], set()
        self.statements_left = rng.choice([1, 2, 3, 5, 8])
        self.routes_left = rng.choice([0, 2, 4, 8])
        self.fault = None
        self.binds_before_fault = None
        if not may_be_opaque and rng.random() < 0.4:
            self.binds_before_fault = rng.randrange(3)

        self.alias = []
        self.declarations = []
        self.types = [self.new_type(), self.new_type()]
        self.binds = []
        self.add_bind_object(
            "EAngelscriptBindPhase::TypeDeclarations" if self.has_phases
            else "Binds::EOrder::Early",
            [f'Binds::ValueClass<{each}>("{each}");' for each in self.types])
        for _ in range(rng.choice([1, 1, 1, 2])):
            scope = Scope(self, [(world,) for world in range(self.worlds)],
                          constant(CHARS, ""))
            for _ in range(rng.randrange(4)):
                statements.declaration(scope)
            self.write("bind object", scope)
        self.spell_binder()

    @property
    def is_followable(self):
        return not any(each.is_opaque for each in self.used)

    def add_bind_object(self, order, lines):
        name = self.name("Bind")
        if self.has_phases:
            head = (f"const FAngelscriptBind {name}("
                    f'TEXT("Program{self.number}.{name}"), {order}, []'
                    "(Binds&)")
        else:
            head = f"const Binds::FBind {name}(" + (
                f"{order}, []" if order else "[]")
        self.binds += braced(head, lines, ");")

    def spell_binder(self):
        edits = list(FOR_PHASES) if self.has_phases else [("@engine", "")]
        # Some programs know the binder only by an alias.
        if self.rng.random() < 0.5:
            self.alias = ["using Binds = FAngelscriptBinds;"]
        else:
            edits.append((r"\bBinds\b", "FAngelscriptBinds"))
        for lines in [*self.declarations, self.binds]:
            for pattern, replacement in edits:
                lines[:] = [re.sub(pattern, replacement, line)
                            for line in lines]

    def write(self, group, *arguments):
        """Writes any piece of the group that suits, and returns its result."""
        pieces = self.pieces[group]
        for each in self.rng.sample(pieces, len(pieces)):
            result = each.write(*arguments)
            if result is not False:
                self.used.add(each)
                return result
        raise AssertionError(f"no basic {group} suits")

    def spend_on_statement(self):
        if not self.statements_left:
            return False
        self.statements_left -= 1
        return True

    def spend_on_route(self):
        if not self.routes_left or self.rng.random() > 0.35:
            return False
        self.routes_left -= 1
        return True

    def take_fault(self):
        """The fault for the bind that is being written, if it is to have one.
        """
        if self.binds_before_fault is None:
            return None
        self.binds_before_fault -= 1
        if self.binds_before_fault != -1:
            return None
        self.fault = self.rng.choice(list(FAULTS))
        return self.fault

    def name(self, stem):
        self.names += 1
        return f"{stem}{self.names}"

    def script_name(self):
        """Unlike a C++ name, it must differ from every other program's."""
        return self.name(f"Do{self.number}x") + "_"

    def new_type(self):
        name = self.name(f"FThing{self.number}x")
        self.declare(f"struct {name} : FBase {{ BOUND_MEMBERS({name}) }};")
        return name

    def declare(self, *lines):
        self.declarations.append(list(lines))

    def in_namespace(self, lines):
        return [f"namespace Program{self.number} {{", *lines, "}"]

    def lines(self):
        return self.in_namespace(
            sum([self.alias, *self.declarations, self.binds], []))
