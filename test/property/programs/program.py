"""Puts a program together, from a random few of the pieces."""

import random
import re

from . import statements
from .binds import FAULTS
from .scope import PIECES, Scope, braced
from .values import CHARS, constant

# Two switches, which only code in another file can read.
WORLDS = 4

ORDERS = ["", "Binds::EOrder::Late, ", "(int)Binds::EOrder::Late + 1, ",
          "static_cast<int>(Binds::EOrder::Early) + 5, ", "7, "]


class Program:
    """It is right in every world, unless it has a `fault`.

    `declarations` come first, each a list of lines, and then the `binds`.
    """

    def __init__(self, seed, number):
        self.number = number
        self.rng = rng = random.Random(f"{seed} {number}")
        may_be_opaque = rng.random() < 0.5
        self.worlds = WORLDS if may_be_opaque else 1
        share = rng.choice([0.1, 0.2, 0.5])
        self.pieces = {
            group: [each for each in pieces
                    if (may_be_opaque or not each.is_opaque)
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

        self.declarations = []
        self.types = [self.new_type(), self.new_type()]
        self.binds = braced(
            "const Binds::FBind Types(Binds::EOrder::Early, []",
            [f'Binds::ValueClass<{each}>("{each}");' for each in self.types],
            ");")
        while self.statements_left:
            self.add_bind_object()
        self.spell_binder()

    @property
    def is_followable(self):
        return not any(each.is_opaque for each in self.used)

    def add_bind_object(self):
        scope = Scope(self, [(world,) for world in range(self.worlds)],
                      constant(CHARS, ""))
        for _ in range(self.rng.randrange(3)):
            statements.declaration(scope)
        statements.fill(scope)
        order = self.rng.choice(ORDERS)
        self.binds += braced(f"const Binds::FBind {self.name('Bind')}"
                             f"({order}[]", scope.lines, ");")
        if self.rng.random() < 0.7:
            self.statements_left = 0

    def spell_binder(self):
        """Some programs know the binder only by an alias."""
        if self.rng.random() < 0.5:
            self.declarations.insert(0, ["using Binds = FAngelscriptBinds;"])
            return
        for lines in [*self.declarations, self.binds]:
            lines[:] = [re.sub(r"\bBinds\b", "FAngelscriptBinds", line)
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
            [line for each in self.declarations for line in each] + self.binds)
