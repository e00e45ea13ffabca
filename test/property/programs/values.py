"""Pieces that give a value: a number, a string, a function or a binder.

Most are *routes*. A route takes a value and gives the same one in a roundabout
way, often past a wrong one, which a reader that loses its way would take.
"""

from collections import namedtuple

from .scope import Value, braced, piece

# `pool` has the values to draw from, and `spell` gives the code of one.
Kind = namedtuple("Kind", "stem cpp pool spell")

WORDS = ["", "Audio", "Video"]
FLAG = Kind("bFlag", "bool", [False, True], lambda held: str(held).lower())
NUMBER = Kind("Number", "int", [0, 1, 2, 3], str)
CHARS = Kind("Chars", "const char*", WORDS, '"{}"'.format)
STRING = Kind("String", "FString", WORDS, 'FString(TEXT("{}"))'.format)
RESULT = Kind("Result", "const char*", ["int", "float64"], '"{}"'.format)
MEMBER = Kind("Member", "TMember<FBase, int>",
              ["FBase::First", "FBase::Second"], "&{}".format)
GLOBAL = Kind("Global", "TGlobal<int>", ["First", "Second"], "&{}".format)
# Its pool is the scope's types.
BINDER = Kind("Type", "Binds", None, 'Binds::ExistingClass("{}")'.format)

KINDS = [FLAG, NUMBER, NUMBER, CHARS, STRING, RESULT, MEMBER, GLOBAL, BINDER,
         BINDER, BINDER]


def constant(kind, held):
    return Value(kind, kind.spell(held), {(): held})


def is_literal(value):
    return () in value.held and value.code == value.kind.spell(value.held[()])


def pool(scope, kind):
    return kind.pool or scope.types


def decoy(scope, value):
    """The code of another value of the same kind."""
    others = [each for each in pool(scope, value.kind)
              if each != value.at(scope.passes[0])]
    return value.kind.spell(scope.rng.choice(others))


def routed(scope, value):
    while scope.program.spend_on_route():
        value = scope.program.write("route", scope, value) or value
    return value


def expression(scope, kind):
    """Any value of the kind, most often from a variable."""
    variables = [each for each in scope.variables if each.kind is kind]
    if variables and scope.rng.random() < 0.8:
        # The latest differ most from pass to pass.
        variable = scope.rng.choice(variables + variables[-1:] * 2)
        return routed(scope, variable.spelled(variable.code))
    return routed(scope, scope.program.write("source", scope, kind))


def condition(scope):
    return scope.program.write("condition", scope)


def control(scope, kind, held):
    """A constant that steers a piece. It is hidden as often as not, if it may
    be, since a piece is then most likely to mislead."""
    return routed(scope, scope.program.write(
        "control", scope, constant(kind, held)))


@piece("control", is_basic=True)
def plain_control(_, value):
    return value


@piece("control", is_opaque=True, is_basic=True)
def hidden_control(scope, value):
    return hidden(scope, value)


def always_true(scope):
    test = condition(scope)
    truth = scope.uniform(test)
    if truth is None:
        return control(scope, FLAG, True)
    return test if truth else constant(FLAG, True).spelled(f"!({test})")


# Sources


@piece("source", is_basic=True)
def literal(scope, kind):
    return constant(kind, scope.rng.choice(pool(scope, kind)))


@piece("source")
def choice(scope, kind):
    if not scope.program.spend_on_route():
        return False
    test = condition(scope)
    yes, no = expression(scope, kind), expression(scope, kind)
    return scope.computed(kind, f"({test} ? {yes} : {no})", lambda each: (
        yes if test.at(each) else no).at(each))


@piece("source")
def class_by_name(scope, kind):
    if kind is not BINDER:
        return False
    name = text(scope, [scope.rng.choice(scope.types)])
    return name.spelled(f"Binds::ExistingClass({name})", BINDER)


@piece("source", is_opaque=True, is_basic=True)
def switches(scope, kind):
    if kind is NUMBER:
        return scope.computed(kind, "(Switch(0) + 2 * Switch(1))",
                              lambda each: each[0])
    return kind is FLAG and switch(scope)


# Conditions


@piece("condition", is_opaque=True, is_basic=True)
def switch(scope):
    bit = scope.rng.randrange(2)
    return scope.computed(FLAG, f"Switch({bit})",
                          lambda each: bool(each[0] >> bit & 1))


@piece("condition", is_basic=True)
def flag(scope):
    return expression(scope, FLAG)


def tested(scope, kind, tests):
    value = expression(scope, kind)
    code, test = scope.rng.choice(tests)
    return scope.computed(FLAG, code.format(value),
                          lambda each: bool(test(value.at(each))))


@piece("condition", is_basic=True)
def comparison(scope):
    return tested(scope, NUMBER, [
        ("({} == 1)", lambda held: held == 1),
        ("({} != 0)", lambda held: held != 0),
        ("({} < 2)", lambda held: held < 2),
        ("!{}", lambda held: not held)])


@piece("condition")
def mask(scope):
    return tested(scope, NUMBER, [
        ("(({} & 2) != 0)", lambda held: held & 2),
        ("bool({} & (1 << 0))", lambda held: held & 1),
        ("(({} | 1) == 3)", lambda held: held | 1 == 3),
        ("({} % 2 == 0)", lambda held: held % 2 == 0)])


@piece("condition")
def first_character(scope):
    return tested(scope, CHARS, [
        ("({}[0] != '\\0')", bool),
        ("(*{} == 'A')", lambda held: held.startswith("A"))])


@piece("condition")
def string_test(scope):
    return tested(scope, STRING, [
        ("{}.IsEmpty()", lambda held: not held),
        ("({}.Len() > 0)", bool),
        ('({} == TEXT("Audio"))', lambda held: held == "Audio")])


@piece("condition")
def logic(scope):
    if not scope.program.spend_on_route():
        return False
    left, right = condition(scope), condition(scope)
    code, join = scope.rng.choice([("&&", all), ("||", any)])
    return scope.computed(FLAG, f"({left} {code} !{right})", lambda each: join(
        [left.at(each), not right.at(each)]))


# Routes


@piece("route", is_basic=True)
def local(scope, value):
    return scope.local(value, is_const=value.kind is not BINDER
                       and scope.rng.random() < 0.5)


def wrong_local(scope, value):
    return scope.local(value.spelled(decoy(scope, value)))


@piece("route")
def reassigned(scope, value):
    name = wrong_local(scope, value)
    scope.add(f"{name} = {value};")
    return name


@piece("route")
def copied_before_change(scope, value):
    original = scope.local(value)
    result = scope.local(original)
    scope.add(f"{original} = {decoy(scope, value)};")
    return result


@piece("route")
def through_reference(scope, value):
    name, other = wrong_local(scope, value), scope.name("Ref")
    written, read = scope.rng.sample([name, other], 2)
    scope.add(f"auto& {other} = {name};", f"{written} = {value};")
    return value.spelled(str(read))


@piece("route")
def through_pointer(scope, value):
    first, second = wrong_local(scope, value), wrong_local(scope, value)
    pointer = scope.name("Pointer")
    scope.add(f"auto* {pointer} = &{first};", f"{pointer} = &{second};",
              f"*{pointer} = {value};")
    return second


@piece("route")
def out_parameter(scope, value):
    name, function = wrong_local(scope, value), scope.name("Assign")
    cpp = value.kind.cpp
    scope.program.declare(
        f"inline void {function}({cpp}& Out, {cpp} In) {{ Out = In; }}")
    scope.add(f"{function}({name}, {value});")
    return name


@piece("route")
def returned(scope, value):
    function, cpp = scope.name("Pick"), value.kind.cpp
    test = always_true(scope)
    head = scope.rng.choice([
        f"inline {cpp} {function}(bool bFirst, {cpp} A, {cpp} Z)",
        f"template <typename T> T {function}(bool bFirst, T A, T Z)"])
    scope.program.declare(head + " { if (bFirst) return A; return Z; }")
    return value.spelled(
        f"{function}({test}, {value}, {decoy(scope, value)})")


@piece("route")
def returned_reference(scope, value):
    name, function = wrong_local(scope, value), scope.name("Same")
    scope.program.declare(
        f"template <typename T> T& {function}(T& In) {{ return In; }}")
    scope.add(f"{function}({name}) = {value};")
    return name


@piece("route")
def ternary(scope, value):
    return value.spelled(
        f"(!{always_true(scope)} ? {decoy(scope, value)} : {value})")


@piece("route")
def assigned_in_branch(scope, value):
    test, wrong = always_true(scope), decoy(scope, value)
    name = wrong_local(scope, value)
    scope.add(scope.rng.choice([
        f"if ({test}) {name} = {value};",
        f"if ({test}) {name} = {value}; else {name} = {wrong};",
        f"{name} = {value}; if (!{test}) {name} = {wrong};",
        f"{name} = {value}; (void)({test} || ({name} = {wrong}, true));"]))
    return name


@piece("route")
def assigned_in_loop(scope, value):
    """It takes two passes for the value to arrive."""
    count = control(scope, NUMBER, 2)
    near, far = wrong_local(scope, value), wrong_local(scope, value)
    index = scope.name("Step")
    scope.add(f"for (int {index} = 0; {index} < {count}; ++{index}) "
              f"{{ {far} = {near}; {near} = {value}; }}")
    return far


@piece("route")
def field(scope, value):
    pair, name, other = map(scope.name, ["FPair", "Pair", "Pair"])
    cpp, wrong = value.kind.cpp, decoy(scope, value)
    scope.program.declare(f"struct {pair} {{ {cpp} Left; {cpp} Right; }};")
    scope.add(scope.rng.choice([
        f"{pair} {name}{{{wrong}, {value}}};",
        f"{pair} {name}{{{wrong}, {wrong}}}; {name}.Right = {value};",
        f"{pair} {other}{{{wrong}, {value}}}; {pair} {name} = {other}; "
        f"{other}.Right = {wrong};",
        f"{pair} {name}{{{wrong}, {wrong}}}; "
        f"{name} = {pair}{{{wrong}, {value}}};"]))
    return value.spelled(f"{name}.Right")


@piece("route")
def structured_binding(scope, value):
    pair, left, right = map(scope.name, ["FPair", "Left", "Right"])
    cpp = value.kind.cpp
    scope.program.declare(f"struct {pair} {{ {cpp} Left; {cpp} Right; }};")
    scope.add(f"auto [{left}, {right}] = "
              f"{pair}{{{decoy(scope, value)}, {value}}};")
    return scope.local(value.spelled(right))


@piece("route")
def setter_and_getter(scope, value):
    box, name, cpp = scope.name("FBox"), scope.name("Box"), value.kind.cpp
    scope.program.declare(*braced(f"struct {box}", [
        f"void Set({cpp} In) {{ this->Held = In; }}",
        f"{cpp} Get() const {{ return Held; }}",
        f"{cpp} Held = {decoy(scope, value)};"], ";"))
    scope.add(f"{box} {name}; {name}.Set({value});")
    return value.spelled(f"{name}.Get()")


@piece("route")
def element(scope, value):
    index, wrong = control(scope, NUMBER, 1), decoy(scope, value)
    name = scope.name("Array")
    head = f"{value.kind.cpp} {name}[] = "
    scope.add(head + scope.rng.choice([
        f"{{{wrong}, {value}}};", f"{{{wrong}, {wrong}}}; {name}[1] = {value};"
    ]))
    return value.spelled(f"{name}[{index}]")


@piece("route")
def written_at_index(scope, value):
    index, wrong = control(scope, NUMBER, 1), decoy(scope, value)
    name = scope.name("Array")
    scope.add(f"{value.kind.cpp} {name}[] = {{{wrong}, {wrong}}};",
              f"{name}[{index}] = {value};")
    return value.spelled(f"{name}[1]")


@piece("route")
def captured_by_value(scope, value):
    name, getter = scope.local(value), scope.name("Get")
    capture = scope.rng.choice(["=", name, f"{name} = {name}"])
    scope.add(f"auto {getter} = [{capture}] {{ return {name}; }};",
              f"{name} = {decoy(scope, value)};")
    return value.spelled(f"{getter}()")


@piece("route")
def captured_by_reference(scope, value):
    name, setter = wrong_local(scope, value), scope.name("Set")
    capture = scope.rng.choice(["&", f"&{name}"])
    scope.add(f"auto {setter} = [{capture}](auto In) {{ {name} = In; }};",
              f"{setter}({value});")
    return name


@piece("route")
def kept_by_mutable_lambda(scope, value):
    """Each call returns what the one before was given."""
    swap, cpp, wrong = scope.name("Swap"), value.kind.cpp, decoy(scope, value)
    scope.add(f"auto {swap} = [Last = {wrong}]({cpp} In) mutable "
              "{ auto Old = Last; Last = In; return Old; };",
              f"{swap}({value});")
    return scope.local(value.spelled(f"{swap}({wrong})"))


@piece("route")
def set_by_destructor(scope, value):
    name, guard = wrong_local(scope, value), scope.name("FSetLater")
    cpp = value.kind.cpp
    scope.program.declare(f"struct {guard} {{ {cpp}& Out; {cpp} In; "
                          f"~{guard}() {{ Out = In; }} }};")
    scope.add(f"{{ {guard} Later{{{name}, {value}}}; }}")
    return name


@piece("route")
def written_through_choice(scope, value):
    test = always_true(scope)
    name, other = wrong_local(scope, value), wrong_local(scope, value)
    scope.add(scope.rng.choice([
        f"({test} ? {name} : {other}) = {value};",
        f"{name} = {value}; *({test} ? &{other} : &{name}) = "
        f"{decoy(scope, value)};"]))
    return name


@piece("route")
def written_in_recursion(scope, value):
    depth, name = control(scope, NUMBER, 3), wrong_local(scope, value)
    function, cpp = scope.name("Descend"), value.kind.cpp
    scope.program.declare(
        f"inline void {function}(int Depth, {cpp}& Out, {cpp} In) {{ "
        f"if (Depth == 0) Out = In; else {function}(Depth - 1, Out, In); }}")
    scope.add(f"{function}({depth}, {name}, {value});")
    return name


@piece("route")
def field_of_base(scope, value):
    base, derived, name = map(scope.name, ["FHolder", "FHolder", "Holder"])
    cpp, wrong = value.kind.cpp, decoy(scope, value)
    scope.program.declare(
        f"struct {base} {{ {cpp} Held = {wrong}; }};",
        *braced(f"struct {derived} : {base}", [
            f"{derived}({cpp} In, int) : {base}{{In}} {{}}",
            f"{derived}({cpp} In) : {derived}(In, 0) {{}}",
            f"{cpp} Held = {wrong};"], ";"))
    scope.add(f"{base} {name} = {derived}({value});")
    return value.spelled(f"{name}.Held")


@piece("route")
def unfaithful_copy(scope, value):
    """The class's own copy operations move the value to another field."""
    box, first, second = map(scope.name, ["FBox", "Box", "Box"])
    cpp, wrong = value.kind.cpp, decoy(scope, value)
    scope.program.declare(*braced(f"struct {box}", [
        f"{box}() = default;",
        f"{box}(const {box}& In) : Out(In.Spare) {{}}",
        f"void operator=(const {box}& In) {{ Out = In.Spare; }}",
        f"operator {cpp}() const {{ return Out; }}",
        f"{cpp} Out = {wrong}; {cpp} Spare = {wrong};"], ";"))
    scope.add(f"{box} {first}; {first}.Spare = {value};", scope.rng.choice([
        f"{box} {second} = {first};", f"{box} {second}; {second} = {first};"]))
    return scope.local(value.spelled(second))


@piece("route")
def named_constant(scope, value):
    if not is_literal(value) or value.kind is BINDER:
        return False
    name, cpp = scope.name("Constant"), value.kind.cpp
    declaration, code = scope.rng.choice([
        (f"{cpp} const {name} = {value};", name),
        (f"struct {name} {{ static inline {cpp} const Value = {value}; }};",
         f"{name}::Value"),
        (f"inline {cpp} {name}({cpp} In = {value}) {{ return In; }}",
         f"{name}()"),
        (f"inline {cpp} {name}() {{ static {cpp} const Kept = {value}; "
         "return Kept; }", f"{name}()")])
    scope.program.declare(declaration)
    return value.spelled(code)


@piece("route")
def arithmetic(scope, value):
    if value.kind is not NUMBER:
        return False
    name = scope.local(value)
    scope.add(scope.rng.choice([
        "{0} += 2; --{0}; {0}--;", "{0} <<= 2; {0} |= 1; {0} /= 4;",
        "{0} ^= 5; {0} = ~{0}; {0} = ~{0} ^ 5;",
        "{0} = static_cast<unsigned char>({0} + 256);"]).format(name))
    return name


@piece("route")
def converted(scope, value):
    if value.kind is STRING:
        return value.spelled(scope.rng.choice(
            ["FString(*{})", "FString(TCHAR_TO_ANSI(*{}))"]).format(value))
    return False


# Routes that no reader can follow


@piece("route", is_opaque=True, is_basic=True)
def hidden(scope, value):
    return value.spelled(f"Hidden<{value.kind.cpp}>({value})")


@piece("route", is_opaque=True)
def overwritten(scope, value):
    name, cpp = wrong_local(scope, value), value.kind.cpp
    scope.add(scope.rng.choice([
        f"Overwrite<{cpp}>({name}, {value});",
        f"*static_cast<{cpp}*>(HiddenAddress(&{name})) = {value};",
        f"CallHidden([&] {{ {name} = {value}; }});"]))
    return name


@piece("route", is_opaque=True)
def overwritten_after_escape(scope, value):
    name = wrong_local(scope, value)
    scope.add(f"Watch(&{name});", f"{name} = {decoy(scope, value)};",
              f"OverwriteWatched<{value.kind.cpp}>({value});")
    return scope.local(name)


@piece("route", is_opaque=True)
def overwritten_through_field(scope, value):
    """Hidden code is given only an object that points to the variable."""
    name, link, cpp = wrong_local(scope, value), scope.name("Link"), (
        value.kind.cpp)
    scope.add(f"struct {{ {cpp}* Target; }} {link}{{&{name}}};",
              f"*static_cast<decltype({link})*>(HiddenAddress(&{link}))"
              f"->Target = {value};")
    return name


@piece("route", is_opaque=True)
def overwritten_by_kept_callback(scope, value):
    name = wrong_local(scope, value)
    scope.add(f"KeepCallback([&] {{ {name} = {value}; }});",
              f"{name} = {decoy(scope, value)};", "CallKeptCallback();")
    return name


@piece("route", is_opaque=True)
def overwritten_as_bytes(scope, value):
    name, source = wrong_local(scope, value), scope.local(value)
    scope.add(f"__builtin_memcpy((void*)&{name}, &{source}, sizeof({name}));")
    return name


@piece("route", is_opaque=True)
def through_member_pointer(scope, value):
    pair, name, test = *map(scope.name, ["FPair", "Pair"]), always_true(scope)
    cpp, wrong = value.kind.cpp, decoy(scope, value)
    scope.program.declare(f"struct {pair} {{ {cpp} Left; {cpp} Right; }};")
    scope.add(f"{pair} {name}{{{wrong}, {wrong}}};",
              f"{name}.*({test} ? &{pair}::Right : &{pair}::Left) = {value};")
    return value.spelled(f"{name}.Right")


@piece("route", is_opaque=True)
def assigned_in_long_loop(scope, value):
    name, index = wrong_local(scope, value), scope.name("Step")
    scope.add(f"for (int {index} = 0; {index} < 3000; ++{index}) "
              f"if ({index} == 2999) {name} = {value};")
    return name


@piece("route", is_opaque=True)
def assigned_after_goto(scope, value):
    near, far = wrong_local(scope, value), wrong_local(scope, value)
    label, again = scope.name("Again"), scope.local(constant(FLAG, True))
    scope.add(f"{label}: {far} = {near}; {near} = {value};",
              f"if ({again}) {{ {again} = false; goto {label}; }}")
    return far


@piece("route", is_opaque=True)
def kept_in_static(scope, value):
    swap, cpp, wrong = scope.name("Swap"), value.kind.cpp, decoy(scope, value)
    scope.program.declare(
        f"inline {cpp} {swap}({cpp} In) {{ static {cpp} Last = {wrong}; "
        "auto Old = Last; Last = In; return Old; }")
    scope.add(f"{swap}({value});")
    return scope.local(value.spelled(f"{swap}({wrong})"))


@piece("route", is_opaque=True)
def volatile(scope, value):
    if value.kind in (STRING, BINDER):
        return False
    name = scope.name("Volatile")
    scope.add(f"{value.kind.cpp} volatile {name} = {value};")
    return scope.local(value.spelled(name))


@piece("route", is_opaque=True)
def extern(scope, value):
    if value.kind is not NUMBER:
        return False
    scope.add(f"Setting = {decoy(scope, value)};", f"SetSetting({value});")
    return scope.local(value.spelled("Setting"))


@piece("route", is_opaque=True)
def global_changed_at_start(scope, value):
    if not is_literal(value) or value.kind is BINDER:
        return False
    name = scope.name("Changed")
    scope.program.declare(
        f"inline {value.kind.cpp} {name} = {decoy(scope, value)};",
        f"inline const bool bSet{name} = ({name} = {value}, true);")
    return value.spelled(name)


@piece("route", is_opaque=True)
def overridden_getter(scope, value):
    base, derived, name = map(scope.name, ["FSource", "FSource", "Source"])
    cpp = value.kind.cpp
    scope.program.declare(
        f"struct {base} {{ virtual {cpp} Get({cpp}) "
        f"{{ return {decoy(scope, value)}; }} }};",
        f"struct {derived} : {base} {{ {cpp} Get({cpp} In) override "
        "{ return In; } };")
    scope.add(f"{derived} {name};")
    return value.spelled(
        f"static_cast<{base}*>(HiddenAddress(&{name}))->Get({value})")


@piece("route", is_opaque=True)
def chopped(scope, value):
    if value.kind is not STRING:
        return False
    longer = value.spelled(f'({value} + TEXT("junk"))')
    if scope.rng.random() < 0.5:
        return value.spelled(f"{longer}.LeftChop(4)")
    name = scope.local(longer)
    scope.add(f"{name}.LeftChopInline(4);")
    return name


@piece("route", is_opaque=True)
def in_array_class(scope, value):
    name = scope.name("List")
    scope.add(f"TArray<{value.kind.cpp}> {name}; "
              f"{name}.Add({decoy(scope, value)}); {name}.Add({value});")
    return scope.local(value.spelled(f"{name}[{name}.Num() - 1]"))


# Strings that are made of parts


def text(scope, parts):
    """Joins `parts`, each of which is a Python string or a value."""
    merged = []
    for part in parts:
        if isinstance(part, str) and merged and isinstance(merged[-1], str):
            merged[-1] += part
        else:
            merged.append(part)
    if len(merged) == 1 and isinstance(merged[0], str):
        if not scope.program.spend_on_route():
            return constant(CHARS, merged[0])
        if scope.rng.random() < 0.5:
            return routed(scope, constant(CHARS, merged[0]))
        cut = scope.rng.randrange(len(merged[0]))
        merged = [merged[0][:cut],
                  routed(scope, constant(CHARS, merged[0][cut:]))]
    code = scope.program.write("join", scope, merged)
    return routed(scope, scope.computed(STRING, code, lambda each: "".join(
        part if isinstance(part, str) else str(part.at(each))
        for part in merged)))


def as_string(part):
    if isinstance(part, str):
        return STRING.spell(part)
    return part.code if part.kind is STRING else f"FString({part})"


def as_operand(part):
    return f'TEXT("{part}")' if isinstance(part, str) else as_string(part)


@piece("join", is_basic=True)
def printf(scope, parts):
    pattern, arguments = "", ""
    for part in parts:
        if isinstance(part, str):
            pattern += part
        elif part.kind is not STRING and scope.rng.random() < 0.3:
            pattern += "%hs"
            arguments += f", {part}"
        else:
            pattern += scope.rng.choice(["%s", "%s", "%ls"])
            arguments += f", *{as_string(part)}"
    return f'FString::Printf(TEXT("{pattern}"){arguments})'


@piece("join")
def plus(_, parts):
    operands = [as_string(parts[0]), *map(as_operand, parts[1:])]
    return f"({' + '.join(operands)})"


@piece("join")
def appended(scope, parts):
    name = scope.name("Text")
    step = scope.rng.choice(["{} += {};", "{} += {};", "{}.Append({});"])
    scope.add(f"FString {name};",
              *(step.format(name, as_operand(part)) for part in parts))
    return name


@piece("join")
def appended_in_loop(scope, parts):
    name, table, part = map(scope.name, ["Text", "Parts", "Part"])
    scope.add(
        f"const FString {table}[] = {{{', '.join(map(as_string, parts))}}};",
        f"FString {name};",
        f"for (const FString& {part} : {table}) {name} += {part};")
    return name
