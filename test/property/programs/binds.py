"""Pieces that make calls of the binder, and the faults to plant in them."""

from collections import namedtuple

from .scope import braced, piece
from .values import (BINDER, CHARS, GLOBAL, MEMBER, RESULT, STRING, constant,
                     expression, routed, text)

Call = namedtuple("Call", "declaration function")

# Calls with one C++ type of function. `binder` is None for global functions.
# The type `is_dependent` if it names a template parameter.
Group = namedtuple("Group", "binder calls cpp is_dependent")

# Each fault that can be planted, and the check that reports it.
FAULTS = {
    "wrong width": "bindcheck-float32",
    "wrong class": "bindcheck-signature-mismatch",
    "no metadata": "bindcheck-signature-mismatch",
    "duplicate": "bindcheck-duplicate-bind",
    "too early": "bindcheck-registration-order",
}


def script_name(scope, owner):
    """The parts of a name that no other bind of `owner` has, in any world.

    Where it can, it takes a name that other classes or namespaces have too.
    """
    program = scope.program
    stem, tags = program.script_name(), scope.tags
    # Under a condition that a reader cannot know, a second use of a name would
    # be a fault that is merely never reached.
    if program.worlds == 1 or len(scope.passes) == scope.total:
        for stem, tags in [(scope.rng.choice(program.stems or [stem]), []),
                           (stem, []), (stem, scope.tags)]:
            keys = {(each[0], owner.at(each), stem,
                     *(tag.at(each) for tag in tags)) for each in scope.passes}
            if len(keys) == len(scope.passes) and not keys & program.bound:
                break
        program.bound |= keys
        program.stems.append(stem)
    return [stem, *(routed(scope, tag.spelled(tag.code)) for tag in tags)]


def class_for(scope, binder):
    """A C++ class whose members suit `binder` in every pass."""
    parameter = scope.type_parameter
    if parameter and all(parameter.at(each) == binder.at(each)
                         for each in scope.passes):
        return parameter.code
    known = scope.uniform(binder)
    return known if known and scope.rng.random() < 0.8 else "FBase"


def plan(scope, binder, count=1, has_metadata=False, fault=None):
    """Makes up `count` calls on `binder` that are right, but for `fault`."""
    rng = scope.rng
    result = "int"
    if fault == "wrong width":
        result = "float32"
    elif not has_metadata and rng.random() < 0.4:
        result = expression(scope, RESULT)
        if not scope.uniform(result):
            result = "float64"
    held = result if isinstance(result, str) else scope.uniform(result)
    names = (["Meta"] if has_metadata else
             ["First", "Second"] if held == "int" else ["Wide"])
    signature = ("int" if held == "int" else "double") + (
        ", asCScriptFunction*" * has_metadata)

    owner = None
    if binder:
        owner = "FStranger" if fault == "wrong class" else (
            class_for(scope, binder))
    cpp = (f"TMember<{owner}, {signature}>" if binder
           else f"TGlobal<{signature}>")
    kind = {MEMBER.cpp: MEMBER, GLOBAL.cpp: GLOBAL}.get(cpp)
    calls = [Call(
        text(scope, [result, " ", *script_name(scope, binder or
                                               scope.namespace),
                     "() const" if binder else "()"]),
        expression(scope, kind) if kind else
        f"&{owner + '::' if binder else ''}{rng.choice(names)}")
        for _ in range(count)]
    is_dependent = bool(scope.type_parameter
                        and owner == scope.type_parameter.code)
    return Group(binder, calls, cpp, is_dependent)


def any_binder(scope):
    """None, for the global functions, is likelier inside a namespace."""
    is_inside = scope.uniform(scope.namespace) != ""
    is_global = scope.rng.random() < (0.7 if is_inside else 0.25)
    return None if is_global else expression(scope, BINDER)


def deliver(scope, group):
    scope.program.write("delivery", scope, group)


def bind(scope):
    """Writes a few binds, with the program's fault if its time has come."""
    fault = scope.program.take_fault()
    if fault == "too early":
        name = scope.program.new_type()
        deliver(scope, plan(scope, routed(scope, constant(BINDER, name))))
        return register(scope, name)
    binder = (expression(scope, BINDER) if fault == "wrong class"
              else any_binder(scope))
    count = 1 if fault else scope.rng.choice([1, 1, 1, 2, 3])
    group = plan(scope, binder, count, fault == "no metadata", fault)
    for _ in range(2 if fault == "duplicate" else 1):
        deliver(scope, group)


def register(scope, name):
    """Registers a type in the global namespace."""
    argument = text(scope, [name])
    call = f"Binds::ValueClass<{name}>({argument});"
    if scope.uniform(scope.namespace) == "":
        scope.add(call)
    else:
        scope.add(*braced("", [
            f'Binds::FNamespace {scope.name("Scope")}(@engine"");', call]))
    scope.types.append(name)


def dead_bind(scope):
    """A bind that would be wrong if it ran. Only where a reader can know."""
    if scope.program.worlds > 1:
        return
    binders = [each.code for each in scope.variables if each.kind is BINDER]
    binder = scope.rng.choice(binders or [BINDER.spell(scope.types[0])])
    scope.add(f'{binder}.Method("int {scope.program.script_name()}() const", '
              "&FStranger::First);")


# Deliveries: the ways in which a group's strings and functions reach the
# binder. Each call of the binder has a line of its own, which identifies it.


def call_on(binder, declaration, function):
    callee = f"{binder}.Method" if binder else "Binds::BindGlobalFunction"
    return f"{callee}({declaration}, {function});"


def string_type(group):
    is_chars = all(call.declaration.kind is CHARS for call in group.calls)
    return CHARS.cpp if is_chars else STRING.cpp


def signature_for(scope, group):
    """The template head, if any, and the parameters `Declaration, Function`.
    """
    declaration = scope.rng.choice(
        [string_type(group), "const FString&", "const FBindString&"])
    if group.is_dependent or scope.rng.random() < 0.5:
        return ("template <typename F> ",
                f"{declaration} Declaration, F Function")
    return "", f"{declaration} Declaration, {group.cpp} Function"


def arguments(call):
    return f"{call.declaration}, {call.function}"


@piece("delivery", is_basic=True)
def direct(scope, group):
    scope.add(*(call_on(group.binder, *call) for call in group.calls))
    return True


@piece("delivery")
def through_helper(scope, group):
    name = scope.name("Add")
    head, parameters = signature_for(scope, group)
    binder, first = None, ""
    if group.binder:
        variable = scope.local(group.binder)
        parameter, binder, first = scope.rng.choice([
            ("Binds Type", "Type", f"{variable}, "),
            ("Binds& Type", "Type", f"{variable}, "),
            ("Binds* Type", "(*Type)", f"&{variable}, ")])
        parameters = f"{parameter}, {parameters}"
    scope.program.declare(*braced(
        f"{head}inline void {name}({parameters})",
        [call_on(binder, "Declaration", "Function")]))
    scope.add(*(f"{name}({first}{arguments(call)});" for call in group.calls))
    return True


@piece("delivery")
def forwarded(scope, group):
    name = scope.name("Forward")
    parameter, first = (("Binds Type, ", f"{group.binder}, ") if group.binder
                        else ("", ""))
    callee = "Type.Method" if group.binder else "Binds::BindGlobalFunction"
    scope.program.declare(*braced(
        f"template <typename... A> void {name}({parameter}A&&... Arguments)",
        [f"{callee}(static_cast<A&&>(Arguments)...);"]))
    scope.add(*(f"{name}({first}{arguments(call)});" for call in group.calls))
    return True


@piece("delivery")
def through_macro(scope, group):
    name = f"BIND_{scope.program.script_name().upper()}"
    call = call_on(group.binder and "(Type)", "Declaration", "Function")
    scope.program.declare(f"#define {name}(Type, Declaration, Function) "
                          f"do {{ {call} }} while (0)")
    scope.add(*(f"{name}(({group.binder or 0}), ({call.declaration}), "
                f"({call.function}));" for call in group.calls))
    return True


@piece("delivery")
def builder(scope, group):
    if not group.binder:
        return False
    name, variable = scope.name("FBuilder"), scope.local(group.binder)
    head, parameters = signature_for(scope, group)
    member, start, use = scope.rng.choice([
        ("Binds", "In", "Type"), ("Binds&", "In", "Type"),
        ("Binds*", "&In", "(*Type)")])
    result = scope.rng.choice([f"{name}&", name])
    scope.program.declare(*braced(f"struct {name}", [
        f"explicit {name}(Binds& In) : Type({start}) {{}}",
        *braced(f"{head}{result} Add({parameters})", [
            call_on(use, "Declaration", "Function"), "return *this;"]),
        f"{member} Type;"], ";"))
    steps = [f".Add({arguments(call)})" for call in group.calls]
    if scope.rng.random() < 0.5:
        scope.add(f"{name}({variable}){''.join(steps)};")
    else:
        holder = scope.name("Builder")
        scope.add(f"{name} {holder}({variable});",
                  *(f"{holder}{step};" for step in steps))
    return True


@piece("delivery")
def derived_binder(scope, group):
    if not group.binder:
        return False
    name, variable = scope.name("FMyBinds"), scope.name("Mine")
    head, parameters = signature_for(scope, group)
    callee = scope.rng.choice(["Method", "this->Method", "Binds::Method"])
    scope.program.declare(*braced(f"struct {name} : Binds", [
        f"explicit {name}(const Binds& In) : Binds(In) {{}}",
        *braced(f"{head}void Add({parameters})",
                [f"{callee}(Declaration, Function);"])], ";"))
    scope.add(f"{name} {variable}{{{group.binder}}};", *(
        f"{variable}.{scope.rng.choice(['Add', 'Add', 'Method'])}"
        f"({arguments(call)});" for call in group.calls))
    return True


def add_table(scope, group, extra_rows=()):
    row, table = scope.name("FRow"), scope.name("Rows")
    rows = ", ".join([*(f"{{{arguments(call)}}}" for call in group.calls),
                      *extra_rows])
    lines = [f"struct {row} {{ {string_type(group)} Declaration; "
             f"{group.cpp} Function; }};",
             f"const {row} {table}[] = {{{rows}}};"]
    is_constant = not group.is_dependent and all(
        str(part).startswith(('"', "&")) for call in group.calls
        for part in call)
    if is_constant and scope.rng.random() < 0.5:
        scope.program.declare(*lines)
    else:
        scope.add(lines[0], "static " * is_constant + lines[1])
    return table


def call_row(group, row):
    return call_on(group.binder, f"{row}Declaration", f"{row}Function")


@piece("delivery")
def table(scope, group):
    rows, row = add_table(scope, group), scope.name("Row")
    head, access = scope.rng.choice([
        (f"for (const auto& {row} : {rows})", f"{row}."),
        (f"for (auto {row} : {rows})", f"{row}."),
        (f"for (unsigned {row} = 0; {row} < sizeof({rows}) / "
         f"sizeof({rows}[0]); ++{row})", f"{rows}[{row}]."),
        (f"for (int {row} = {len(group.calls)}; {row}-- > 0;)",
         f"{rows}[{row}]."),
        (f"for (const auto* {row} = {rows}; {row} != {rows} + "
         f"{len(group.calls)}; ++{row})", f"{row}->"),
        (f"for (const auto& [{row}Declaration, {row}Function] : {rows})",
         row)])
    scope.add(*braced(head, [call_row(group, access)]))
    return True


@piece("delivery")
def table_with_end_mark(scope, group):
    rows = add_table(scope, group, ['{"not a declaration", nullptr}'])
    row = scope.name("Row")
    scope.add(*braced(
        f"for (const auto* {row} = {rows}; {row}->Function; ++{row})",
        [call_row(group, f"{row}->")]))
    return True


@piece("delivery", is_opaque=True)
def table_of_hidden_length(scope, group):
    rows, row = add_table(scope, group), scope.name("Row")
    scope.add(*braced(
        f"for (int {row} = 0; {row} < Hidden({len(group.calls)}); ++{row})",
        [call_row(group, f"{rows}[{row}].")]))
    return True


@piece("delivery")
def generic_lambda(scope, group):
    name = scope.name("Add")
    scope.add(*braced(
        f"auto {name} = [&](const auto& Declaration, auto Function)",
        [call_on(group.binder, "Declaration", "Function")], ";"),
        *(f"{name}({arguments(call)});" for call in group.calls))
    return True
