"""Generates a correct project, in parts that a fault can then change.

A file is a list of parts, and a part is anything that str() turns into code.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

import pool

COUNTS = ["", "_OneParam", "_TwoParams", "_ThreeParams", "_FourParams",
          "_FiveParams", "_SixParams", "_SevenParams", "_EightParams",
          "_NineParams"]
# The sets of macros in test/Inputs, and the most parameters that each takes.
MACRO_HEADERS = [("OwnWrappers.h", 9), ("OwnWrappers.h", 9),
                 ("AliasWrappers.h", 9), ("StructWrappers.h", 3),
                 ("TemplateWrappers.h", 3)]
MAIN = "Binds.cpp"
OTHER = "MoreBinds.cpp"
HEADER = "Game.h"
# For the newer binder, the order at which each phase after the first begins.
PHASE_STARTS = (-99, 0, 1, 101, 200, 10100)
NEWER_PORT = Path(__file__).resolve().parents[1] / "engine" / "NewerPort"


@dataclass(eq=False)
class Macro:
    """An invocation. A list that its kind of macro lacks is None."""

    stem: str
    name: str
    types: list
    names: list = None
    scripts: list = None
    leading: str = ""

    def __str__(self):
        arguments = [self.leading + self.name]
        for index, each in enumerate(self.types):
            arguments += [each, self.names[index]] if self.names else [each]
        return (f"{self.stem}{COUNTS[len(self.types)]}"
                f"({', '.join(arguments + (self.scripts or []))});")


@dataclass(eq=False)
class Wrapper:
    native: Macro
    twin: Macro
    wrapper: Macro
    bind: Macro


@dataclass(eq=False)
class Function:
    """A hand-written bind of a method or a global function."""

    owner: str
    name: str
    is_global: bool
    style: str
    result: str
    types: list
    names: list
    script_result: str
    script_name: str
    scripts: list
    """Each with its name."""
    tail: str
    cast_result: str = None
    """Set where the cast is not to say `result`."""
    callable_mark: str = ""

    def parameters(self):
        return [f"{each} {name}" for each, name in zip(self.types, self.names)]

    def member(self):
        text = f"{self.result} {self.name}({', '.join(self.parameters())})"
        return f"static {text};" if self.is_global else f"{text} const;"

    def callable(self):
        owner, name = self.owner, self.name
        if self.style == "pointer":
            return f"&{owner}::{name}"
        if self.style == "macro":
            return (f"FUNC_TRIVIAL({owner}::{name})" if self.is_global
                    else f"METHOD({owner}, {name})")
        if self.style == "cast":
            result = self.cast_result or self.result
            types = ", ".join(self.types)
            return (f"FUNCPR({result}, {owner}::{name}, ({types}))"
                    if self.is_global else
                    f"METHODPR({result}, {owner}, {name}, ({types}) const)")
        own = [] if self.is_global else [f"const {owner}& Self"]
        # A deduced result would drop a reference.
        result = f" -> {self.result}" if "&" in self.result else ""
        return (f"[]({', '.join(own + self.parameters())}){result} {{ return "
                f"{f'{owner}::' if self.is_global else 'Self.'}{name}"
                f"({', '.join(self.names)}); }}")

    def __str__(self):
        entry = ("FAngelscriptBinds::BindGlobalFunction" if self.is_global
                 else "Type.Method")
        return (f'{entry}("{self.script_result} {self.script_name}('
                f'{", ".join(self.scripts)}){self.tail}", '
                f"{self.callable_mark}{self.callable()});")


@dataclass(eq=False)
class Variable:
    """A hand-written bind of a property or a global variable."""

    owner: str
    name: str
    is_global: bool
    type: str
    script: str

    def member(self):
        return f"{'static ' * self.is_global}{self.type} {self.name};"

    def __str__(self):
        entry = ("FAngelscriptBinds::BindGlobalVariable" if self.is_global
                 else "Type.Property")
        return (f'{entry}("{self.script} {self.name}", '
                f"&{self.owner}::{self.name});")


@dataclass(eq=False)
class Block:
    """Parts between two lines of text."""

    opening: str
    closing: str
    parts: list = field(default_factory=list)

    def __str__(self):
        return "\n".join([self.opening, *(f"  {each}" for each in self.parts),
                          self.closing])


@dataclass(eq=False)
class Class:
    name: str
    members: Block
    calls: Block


def for_newer_binder(text):
    """The same binds, as the binder with phases takes them."""
    return re.sub(r"FAngelscriptBinds::(\w+Class|Enum|BindGlobal\w+)",
                  r"Root.\1ForTarget", text)


class Project:
    """MAIN holds the binds under test. OTHER matters only to a database."""

    def __init__(self, rng, wrappers, classes, members, has_phases=False):
        self.rng = rng
        self.serial = 0
        self.macros, self.most = rng.choice(MACRO_HEADERS)
        self.has_phases = has_phases
        if has_phases:
            self.macros, self.most = MACRO_HEADERS[0]
        self.has_named_binds = (self.macros == "OwnWrappers.h"
                                and rng.random() < 0.3)
        self.flags = [f"-DENGINE_MINOR_VERSION={rng.choice([2, 5, 8])}",
                      f"-DSTANDIN_THUNKS={rng.choice([0, 0, 1])}",
                      f"-DSTANDIN_NAMED_BINDS={self.has_named_binds:d}",
                      "-DDELEGATE_WRAPPER_NAMED_BINDS=STANDIN_NAMED_BINDS"]
        if has_phases:
            self.flags += [f"-iquote{NEWER_PORT}",
                           "-DANGELSCRIPT_NEWER_BINDER=1"]
        self.options = []
        self.header, self.main, self.other = [], [], []
        self.classes = []
        self.add_registration("FDelegateHandle", -200)
        for _ in range(classes):
            self.add_class()
        first = rng.randint(0, self.most)
        for count in range(first, first + wrappers):
            self.add_wrapper(self.draw(pool.PARAMETERS,
                                       count % (self.most + 1)))
        for _ in range(members):
            self.add_member()
        self.add_callback("AddWeakLambda(Hero, ")

    def fresh(self, stem):
        self.serial += 1
        return f"{stem}{self.serial}"

    def draw(self, types, count):
        return self.rng.choices(types, k=count)

    def among_others(self, *types):
        """The types, in order, among random ones; then each one's index.
        There is room for one more."""
        rng = self.rng
        drawn = self.draw(pool.PARAMETERS,
                          rng.randint(len(types), self.most - 1))
        places = sorted(rng.sample(range(len(drawn)), len(types)))
        for place, each in zip(places, types):
            drawn[place] = each
        return drawn, *places

    def place(self, parts, part):
        parts.insert(self.rng.randint(0, len(parts)), part)
        return part

    def cpp(self, types):
        return [self.rng.choice(each.cpp) for each in types]

    def script(self, types):
        return [self.rng.choice(pool.passed_alike(each)) for each in types]

    def add_wrapper(self, types, is_multicast=None):
        rng = self.rng
        if is_multicast is None:
            is_multicast = rng.random() < 0.6
        kind = "MULTICAST_" * is_multicast
        name, names = self.fresh("FOnEvent"), rng.sample(pool.NAMES,
                                                         len(types))
        native = Macro(f"DECLARE_{kind}DELEGATE", name, self.cpp(types))
        if is_multicast:
            native.stem, native.leading = rng.choice([
                (native.stem, ""), ("DECLARE_TS_MULTICAST_DELEGATE", ""),
                ("DECLARE_EVENT", "AHero, ")])
        made = Wrapper(
            native,
            Macro("DECLARE_DYNAMIC_DELEGATE", f"{name}_Dynamic",
                  [f"UPARAM(ref) {each}" if each == "int32&" else each
                   for each in self.cpp(types)], list(names)),
            Macro(f"{kind}DELEGATE_WRAPPER", name, self.cpp(types),
                  list(names)),
            Macro(f"{kind}DELEGATE_WRAPPER_BIND", name, self.cpp(types),
                  list(names), self.script(types)))
        self.header += [made.native, made.twin, made.wrapper]
        self.place(self.main, made.bind)
        return made

    def bind_block(self, order, *parts):
        name = self.fresh("Bind_")
        if self.has_phases:
            phase = sum(order >= start for start in PHASE_STARTS)
            return Block(
                f'const FAngelscriptBind {name}(TEXT("{name}"), '
                f"EAngelscriptBindPhase({phase}), "
                "[](FAngelscriptBinds& Root) {", "});", list(parts))
        label = f'FName("{name}"), ' * self.has_named_binds
        order = self.rng.choice([
            str(order), f"(int32)FAngelscriptBinds::EOrder::Late + "
            f"{order - 100}", "static_cast<int32>(FAngelscriptBinds::EOrder::"
            f"Early) + {order + 100}"])
        return Block(f"AS_FORCE_LINK const FAngelscriptBinds::FBind {name}("
                     f"{label}{order}, [] {{", "});", list(parts))

    def add_registration(self, name, order):
        self.place(self.main, self.bind_block(
            order, f'FAngelscriptBinds::ValueClass<{name}>("{name}", '
            "FBindFlags());"))

    def add_class(self):
        """A struct or a UObject class, whose members are bound from 0 on."""
        rng = self.rng
        order = rng.choice([0, 1, 100])
        if rng.random() < 0.3:
            name = self.fresh("UWidget")
            members = Block(f"UCLASS()\nclass {name} : public UObject {{\n"
                            "  GENERATED_BODY()\npublic:", "};")
            binder = f'ExistingClass("{name}")'
        else:
            name = self.fresh("FGadget")
            members = Block(f"struct {name} {{", "};")
            # A script name that means nothing in C++.
            script = rng.choice([name, f"{name}InScript"])
            binder = f'ValueClass<{name}>("{script}", FBindFlags())'
        calls = Block(f"auto Type = FAngelscriptBinds::{binder};", "")
        if name.startswith("F"):
            calls.parts += [
                f'Type.Constructor("void f()", []({name}* Address) '
                f"{{ new (Address) {name}(); }});",
                f'Type.Destructor("void f()", []({name}& Self) '
                f"{{ Self.~{name}(); }});"]
        self.header.append(members)
        self.place(self.main, self.bind_block(order, calls))
        self.classes.append(Class(name, members, calls))

    def class_of(self, member):
        return next(each for each in self.classes if each.name == member.owner)

    def attach(self, member):
        owner = self.class_of(member)
        owner.members.parts.append(member.member())
        return self.place(owner.calls.parts, member)

    def add_function(self, result, types, is_global=None, style=None):
        rng = self.rng
        if is_global is None:
            is_global = rng.random() < 0.3
        name, names = self.fresh("Call"), rng.sample(pool.NAMES, len(types))
        styles = ["pointer", "lambda"]
        if not any(pool.NOT_BY_NAME & set(each.cpp)
                   for each in [result, *types]):
            styles += ["macro", "cast"]
        return self.attach(Function(
            rng.choice(self.classes).name, name, is_global,
            style or rng.choice(styles),
            rng.choice(result.cpp), self.cpp(types), names,
            rng.choice(result.script), name,
            [" ".join(each) for each in zip(self.script(types), names)],
            "" if is_global else rng.choice([" const", " const no_discard"])))

    def add_variable(self, of):
        rng = self.rng
        return self.attach(Variable(
            rng.choice(self.classes).name, self.fresh("Value"),
            rng.random() < 0.4, rng.choice(of.cpp), rng.choice(of.script)))

    def add_member(self):
        rng = self.rng
        if rng.random() < 0.2:
            self.add_variable(rng.choice(pool.VALUES))
        else:
            self.add_function(
                rng.choice(pool.RESULTS),
                self.draw(pool.HAND_WRITTEN_PARAMETERS, rng.randint(0, 5)))

    def add_callback(self, call):
        self.place(self.main, Block(
            f"void {self.fresh('Listen')}(AHero* Hero, "
            "TMulticastDelegate<void()>& Event) {", "}",
            [f"Event.{call}[Hero] {{ Hero->GetName(); }});"]))

    def files(self):
        def text(*parts):
            code = "".join(f"{each}\n" for each in parts)
            return for_newer_binder(code) if self.has_phases else code

        includes = ['#include "AngelscriptBinds.h"', f'#include "{HEADER}"']
        return {
            HEADER: text("#pragma once", '#include "CoreMinimal.h"',
                         f'#include "{self.macros}"',
                         '#include "UObject/ObjectMacros.h"',
                         '#include "Game.generated.h"', pool.DECLARATIONS,
                         *self.header),
            "Game.generated.h": text("#pragma once"),
            MAIN: text(*includes, *self.main),
            OTHER: text(*includes, *self.other),
        }
