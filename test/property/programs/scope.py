"""What the generator knows at a place in a program.

A *pass* is one execution of that place. It is a tuple: the world, which sets
the switches that no reader can know, and then a number for each loop or
repeated call around the place. The passes of one world sort by time.

The generator tracks what each variable holds in each pass. That lets it write
binds which are right only because of the code around them.
"""

import copy
from collections import defaultdict, namedtuple

Piece = namedtuple("Piece", "name write is_opaque is_basic has_phases")

# The pieces, by what they are for.
PIECES = defaultdict(list)

# No place runs more often than this in one world.
MOST_PASSES = 9


def piece(group, is_opaque=False, is_basic=False, has_phases=None):
    """Registers a function that writes a piece of code.

    A reader has to follow a piece, unless it is opaque. Each program draws on
    the basic pieces, and on a random few of the rest. A piece that does not
    suit its place returns False, and writes nothing. `has_phases` is given for
    a piece that is for just one of the two binders.
    """
    def register(write):
        PIECES[group].append(
            Piece(write.__name__, write, is_opaque, is_basic, has_phases))
        return write
    return register


def braced(head, lines, tail=""):
    return [f"{head} {{".lstrip(), *("  " + line for line in lines),
            "}" + tail]


class Value:
    """A C++ expression with no side effects, and what it gives in each pass.

    A key of `held` stands for all the passes that start with it, and the
    longest key counts.
    """

    def __init__(self, kind, code, held):
        self.kind = kind
        self.code = code
        self.held = held

    def __str__(self):
        return self.code

    def at(self, a_pass):
        while a_pass not in self.held:
            assert a_pass, f"{self.code} has no value in this pass"
            a_pass = a_pass[:-1]
        return self.held[a_pass]

    def spelled(self, code, kind=None):
        """Another expression that gives the same."""
        return Value(kind or self.kind, code, dict(self.held))


class Variable(Value):
    """Variables that name one object share their `held`."""

    def __init__(self, value, name, depth, is_const=False):
        super().__init__(value.kind, name, dict(value.held))
        # The length of the passes in which the object is made.
        self.depth = depth
        self.is_const = is_const
        # Whether `[=]` copies it, as it does not for a field or `*Pointer`.
        self.is_captured = True

    def alias(self, code, is_const=False, is_captured=True):
        other = copy.copy(self)
        other.code = code
        other.is_const |= is_const
        other.is_captured = is_captured
        return other


class Scope:
    """A C++ block that is being written."""

    def __init__(self, program, passes, namespace):
        self.program = program
        self.rng = program.rng
        self.parent = None
        self.lines = []
        self.passes = passes
        self.depth = 1
        # How many passes there would be if no branch or jump took any away.
        self.total = len(passes)
        self.variables = []
        # Variables whose letters tell the passes of one world apart.
        self.tags = []
        # The script types that are registered by now.
        self.types = list(program.types)
        # The template parameter that stands for a bound class.
        self.type_parameter = None
        self.namespace = namespace
        # For each jump: the outermost scope that it leaves, and the length of
        # the passes that it ends.
        self.jumps = {"return": (self, 1)}
        self.branches_before = program.branches

    def inner(self, passes=None, count=None):
        """A block inside this one, which runs `count` times if that is given.
        """
        block = copy.copy(self)
        block.parent = self
        block.lines = []
        block.passes = list(self.passes if passes is None else passes)
        for name in ("variables", "tags", "types", "jumps"):
            setattr(block, name, copy.copy(getattr(self, name)))
        block.branches_before = self.program.branches
        if count:
            block.passes = [(*each, number) for each in block.passes
                            for number in range(count)]
            block.depth += 1
            block.total *= count
        return block

    def function(self, count=None):
        """The body of a lambda or a function that is called from here."""
        body = self.inner(count=count)
        body.jumps = {"return": (body, body.depth)}
        return body

    def repeats(self):
        """How often something here may be repeated; less than 2 for never."""
        room = MOST_PASSES * self.program.worlds // self.total
        return min(room, self.rng.choice([2, 2, 3]))

    def add(self, *lines):
        self.lines += lines

    def name(self, stem):
        return self.program.name(stem)

    def computed(self, kind, code, compute):
        return Value(kind, code, {each: compute(each) for each in self.passes})

    def uniform(self, value):
        """What `value` gives in every pass, or None if the passes differ."""
        held = {value.at(each) for each in self.passes}
        return held.pop() if len(held) == 1 else None

    def where(self, condition, truth=True):
        return [each for each in self.passes
                if bool(condition.at(each)) == truth]

    def local(self, value, is_const=False):
        """Declares a variable, which only the caller knows of."""
        name = self.name(value.kind.stem)
        self.add(f"{value.kind.cpp}{' const' * is_const} {name} = {value};")
        return Variable(value, name, self.depth, is_const)

    def writable(self):
        """A variable from outside a loop is left alone in it, so that no pass
        depends on the one before."""
        return [each for each in self.variables
                if not each.is_const and each.depth == self.depth]

    def store(self, variable, value):
        variable.held.update({each: value.at(each) for each in self.passes})

    def blocks_up_to(self, outermost):
        block = self
        while block is not outermost:
            yield block
            block = block.parent
        yield outermost

    def can_jump(self, keyword):
        """A jump out of a loop ends its later passes too. If a branch came
        before it in the loop, that could leave written code that never runs.
        """
        outermost, depth = self.jumps[keyword]
        return all(block.branches_before == self.program.branches
                   for block in self.blocks_up_to(outermost)
                   if block.depth > depth)

    def jump(self, keyword):
        outermost, depth = self.jumps[keyword]
        jumping = self.passes
        for block in self.blocks_up_to(outermost):
            block.passes = [
                each for each in block.passes
                if not any(each[:depth] == other[:depth]
                           and each >= other[:len(each)] for other in jumping)]
        self.add(f"{keyword};")
