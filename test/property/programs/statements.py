"""Pieces that hold other pieces: branches, loops, helpers, lambdas and guards.

A piece of the group "once" runs its body once, and is given the function that
writes it.
"""

from .binds import (any_binder, arguments, bind, call_on, dead_bind, deliver,
                    direct, plan, register, script_name, signature_for)
from .scope import Variable, braced, piece
from .values import (BINDER, CHARS, FLAG, KINDS, NUMBER, STRING, always_true,
                     condition, constant, control, expression, routed, text)

ASK = "Binds::PreviousBindPassScriptFunctionAsFirstParam();"
MODIFIER = "PassScriptFunctionAsFirstParam()"
LETTERS = "abc"


def statements(scope, most):
    for _ in range(scope.rng.randint(min(most, 1), most)):
        if scope.passes and scope.program.spend_on_statement():
            scope.program.write("statement", scope)


def fill(scope):
    """Writes a block. A bind at its end shows what the rest has done."""
    if scope.passes and scope.rng.random() < 0.4:
        assignment(scope)
    statements(scope, 3)
    if scope.passes:
        bind(scope)
    else:
        dead_bind(scope)


def arm(scope, passes, body=fill):
    block = scope.inner(passes)
    body(block)
    scope.program.branches += 1
    return block


# Variables


@piece("statement", is_basic=True)
def declaration(scope):
    scope.variables.append(
        scope.local(expression(scope, scope.rng.choice(KINDS))))
    return True


def assign(scope, code):
    if not scope.writable():
        return False
    variable = scope.rng.choice(scope.writable())
    value = expression(scope, variable.kind)
    scope.add(code.format(variable, value, variable.kind.cpp))
    scope.store(variable, value)
    return True


@piece("statement", is_basic=True)
def assignment(scope):
    return assign(scope, "{} = {};")


@piece("statement", is_opaque=True)
def hidden_assignment(scope):
    return assign(scope, "Overwrite<{2}>({0}, {1});")


@piece("statement")
def reference(scope):
    if not scope.variables:
        return False
    variable, name = scope.rng.choice(scope.variables), scope.name("Ref")
    if scope.rng.random() < 0.5:
        scope.add(f"auto& {name} = {variable};")
        scope.variables.append(variable.alias(name))
    else:
        scope.add(f"auto* {name} = &{variable};")
        scope.variables.append(variable.alias(f"(*{name})", is_captured=False))
    return True


# Binds


@piece("statement", is_basic=True)
def plain_bind(scope):
    bind(scope)
    return True


@piece("statement")
def new_type(scope):
    register(scope, scope.program.new_type())
    return True


@piece("statement", is_opaque=True)
def types_of_one_name(scope):
    """Their sizes differ, which would be fatal in one namespace."""
    name = "F" + scope.program.script_name()
    for cpp, word in [(scope.program.new_type(), "Audio"),
                      ("FStranger", "Video")]:
        space = routed(scope, constant(CHARS, word))
        scope.add(*braced("", [
            f"Binds::FNamespace {scope.name('Scope')}{{@engine{space}}};",
            f'Binds::ValueClass<{cpp}>("{name}");']))
    return True


@piece("statement")
def same_bind_in_both_arms(scope):
    group, test = plan(scope, any_binder(scope)), condition(scope)
    yes, no = scope.inner(), scope.inner()
    direct(yes, group)
    direct(no, group)
    scope.add(*braced(f"if ({test})", yes.lines),
              *braced(scope.rng.choice(["else", f"if (!{test})"]), no.lines))
    return True


@piece("statement", is_opaque=True)
def bind_unless_bound(scope):
    binder = scope.local(expression(scope, BINDER))
    name = scope.program.script_name()
    scope.add(*[f'if (!{binder}.HasMethod("{name}")) '
                f'{binder}.Method("int {name}() const", &FBase::First);'] * 2)
    return True


@piece("statement")
def bind_lambda(scope):
    binder = expression(scope, BINDER)
    self = scope.uniform(binder) or "FBase"
    declaration = text(scope, ["int ", *script_name(scope, binder),
                               "() const"])
    scope.add(f"{binder}.Method({declaration}, "
              f'+[](const {self}*) {{ return Recorder::SayName(""); }});')
    return True


# Metadata


def ask(scope):
    """Asks for the metadata, perhaps from inside other pieces."""
    if scope.rng.random() < 0.6 and scope.program.spend_on_statement():
        scope.program.write("once", scope, ask)
    else:
        scope.program.write("request", scope)


@piece("request", is_basic=True)
def request(scope):
    scope.add(ASK)
    return True


@piece("request", is_opaque=True)
def hidden_request(scope):
    scope.add("AskForMetadata();")
    return True


@piece("statement", has_phases=False)
def metadata(scope):
    deliver(scope, plan(scope, any_binder(scope), has_metadata=True))
    ask(scope)
    return True


@piece("statement", has_phases=False)
def metadata_by_condition(scope):
    test = condition(scope)

    def write(truth):
        return lambda block: block.passes and deliver(
            block, plan(block, any_binder(block), has_metadata=truth))

    yes, no = (arm(scope, scope.where(test, truth), write(truth))
               for truth in (True, False))
    scope.add(*braced(f"if ({test})", yes.lines), *braced("else", no.lines),
              f"if ({test}) {ASK}")
    return True


@piece("statement", has_phases=False)
def metadata_guard(scope):
    guard, block = scope.name("FAskLater"), scope.inner()
    asks = scope.rng.random() < 0.7
    test = control(scope, FLAG, asks)
    scope.program.declare(f"struct {guard} {{ bool bAsk; "
                          f"~{guard}() {{ if (bAsk) {ASK} }} }};")
    group = plan(block, any_binder(block), has_metadata=asks)
    if scope.rng.random() < 0.5:
        block.add(f"{guard} {scope.name('Ask')}{{{test}}};")
        deliver(block, group)
    else:
        direct(block, group)
        block.lines[-1] = f"(void){guard}{{{test}}}, {block.lines[-1]}"
    scope.add(*braced("", block.lines))
    return True


@piece("statement", is_opaque=True, has_phases=False)
def hidden_metadata_guard(scope):
    inner = scope.inner()
    inner.add(f"FHiddenRequest {scope.name('Ask')};")
    deliver(inner, plan(inner, any_binder(inner), has_metadata=True))
    scope.add(*braced("", inner.lines))
    return True


def bind_with_result(scope, has_metadata):
    """The code of a call, which with the newer binder gives what it bound."""
    group = plan(scope, any_binder(scope), has_metadata=has_metadata)
    return call_on(group.binder, *group.calls[0]).rstrip(";")


@piece("statement", has_phases=True)
def chained_modifier(scope):
    before, after = (scope.rng.choice(["", ".NoDiscard()"]) for _ in range(2))
    scope.add(f"{bind_with_result(scope, True)}{before}.{MODIFIER}{after};")
    return True


@piece("statement", has_phases=True)
def modifier_on_kept_result(scope):
    """It applies to that bind, and not to the last."""
    right, wrong, name = map(scope.name, ["Bound", "Bound", "Modify"])
    for variable in scope.rng.sample([right, wrong], 2):
        scope.add(f"auto {variable} = "
                  f"{bind_with_result(scope, variable == right)};")
    test = always_true(scope)
    declaration, code = scope.rng.choice([
        (None, f"({test} ? {right} : {wrong}).{MODIFIER};"),
        (None, f"if ({test}) {wrong} = {right}; {wrong}.{MODIFIER};"),
        (f"inline void {name}(FAngelscriptBoundFunction In, bool bAsk) "
         f"{{ if (bAsk) In.{MODIFIER}; }}",
         f"{name}({right}, {test}); {name}({wrong}, !{test});"),
        (f"struct {name} {{ FAngelscriptBoundFunction& In; "
         f"~{name}() {{ In.{MODIFIER}; }} }};", f"(void){name}{{{right}}};")])
    if declaration:
        scope.program.declare(declaration)
    scope.add(code)
    return True


@piece("statement", is_opaque=True, has_phases=True)
def hidden_modifier(scope):
    scope.add(f"AskForMetadata({bind_with_result(scope, True)});")
    return True


# Namespaces


def any_word(scope):
    return expression(scope, scope.rng.choice([CHARS, STRING]))


@piece("statement")
def namespace_guard(scope):
    scope.namespace = word = any_word(scope)
    scope.add(f"Binds::FNamespace {scope.name('Scope')}{{@engine{word}}};")
    return True


@piece("statement")
def namespace_in_field(scope):
    holder = scope.name("FInside")
    members = scope.rng.choice([
        "{ %s(FString In) : Scope(@engineIn) {} Binds::FNamespace Scope; };",
        ": Binds::FNamespace { %s(FString In) : FNamespace(@engineIn) {} };",
        '{ %s(FString In) : Outer(@engine"Other"), Scope(@engineIn) {} '
        "Binds::FNamespace Outer, Scope; };"])
    scope.program.declare(f"struct {holder} {members % holder}")
    scope.namespace = word = any_word(scope)
    scope.add(f"{holder} {scope.name('Inside')}{{{word}}};")
    return True


@piece("statement")
def namespace_kept_by_reference(scope):
    scope.namespace = word = any_word(scope)
    scope.add(f"const auto& {scope.name('Scope')} = "
              f"Binds::FNamespace(@engine{word});")
    return True


@piece("statement")
def namespace_that_ends_at_once(scope):
    scope.add(f"(void)Binds::FNamespace(@engine{any_word(scope)});")
    return True


def plan_in_namespace(scope):
    """A word, and a global function that is right in that namespace."""
    word, outer = any_word(scope), scope.namespace
    scope.namespace = word
    group = plan(scope, None)
    scope.namespace = outer
    return word, group


@piece("statement")
def temporary_namespace(scope):
    word, group = plan_in_namespace(scope)
    scope.add(f"(void)Binds::FNamespace(@engine{word}), "
              f"Binds::BindGlobalFunction({arguments(group.calls[0])});")
    return True


@piece("statement")
def library(scope):
    name = scope.name("FLibrary")
    word, group = plan_in_namespace(scope)
    head, parameters = signature_for(scope, group)
    scope.program.declare(*braced(f"struct {name}", [
        f"explicit {name}(const FString& In) : Scope(@engineIn) {{}}",
        *braced(f"{head}void Add({parameters})",
                ["Binds::BindGlobalFunction(Declaration, Function);"]),
        "Binds::FNamespace Scope;"], ";"))
    scope.add(f"{name}({word}).Add({arguments(group.calls[0])});")
    return True


@piece("statement")
def namespace_in_condition(scope):
    word, test = any_word(scope), condition(scope)
    whole = scope.inner()
    whole.namespace = word
    scope.add(*braced(
        f"if (Binds::FNamespace {scope.name('Scope')}{{@engine{word}}}; "
        f"{test})", arm(whole, whole.where(test)).lines))
    scope.add(*braced("else", arm(whole, whole.where(test, False)).lines))
    return True


@piece("statement", is_opaque=True)
def hidden_namespace_guard(scope):
    scope.namespace = word = any_word(scope)
    scope.add(f"FHiddenNamespace {scope.name('Inside')}{{{word}}};")
    return True


@piece("statement", is_opaque=True)
def callback_in_hidden_namespace(scope):
    word, inner = any_word(scope), scope.function()
    inner.namespace = word
    fill(inner)
    scope.add(*braced(f"CallInHiddenNamespace({word}, [&]", inner.lines, ");"))
    return True


@piece("statement", is_opaque=True)
def namespace_on_the_heap(scope):
    word, name, block = any_word(scope), scope.name("Scope"), scope.function()
    block.namespace = word
    block.jumps = {}
    fill(block)
    scope.add(f"auto* {name} = new Binds::FNamespace(@engine{word});",
              *braced("", block.lines), f"delete {name};")
    return True


# Branches and jumps


@piece("once", is_basic=True)
def block(scope, body):
    inner = scope.inner()
    body(inner)
    scope.add(*braced("", inner.lines))
    return True


@piece("once")
def true_branch(scope, body):
    test = always_true(scope)
    scope.add(*braced(f"if ({test})", arm(scope, scope.passes, body).lines))
    return True


@piece("statement", is_basic=True)
def branch(scope):
    test = condition(scope)
    scope.add(*braced(f"if ({test})", arm(scope, scope.where(test)).lines))
    if scope.rng.random() < 0.6:
        scope.add(*braced("else", arm(scope, scope.where(test, False)).lines))
    return True


@piece("statement")
def short_circuit(scope):
    test = condition(scope)
    code, truth = scope.rng.choice([("&&", True), ("||", False)])
    body = scope.inner(scope.where(test, truth)).function()
    fill(body)
    scope.program.branches += 1
    scope.add(*braced(f"(void)({test} {code} ([&]", body.lines,
                      "(), true));"))
    return True


@piece("statement")
def switch_statement(scope):
    number, whole = expression(scope, NUMBER), scope.inner()
    whole.jumps["break"] = (whole, whole.depth)
    cases = scope.rng.sample(NUMBER.pool, 2)
    labels = scope.rng.sample([*cases, None], scope.rng.randint(2, 3))
    entries = {each: number.at(each) if number.at(each) in labels else None
               for each in whole.passes}
    falling = []
    for label in labels:
        case = arm(whole, [each for each in whole.passes
                           if entries[each] == label or each in falling])
        falls = scope.rng.random() < 0.3
        falling = case.passes if falls else []
        whole.add(*braced("default:" if label is None else f"case {label}:",
                          case.lines + ["break;"] * (not falls)))
    scope.add(*braced(f"switch ({number})", whole.lines))
    return True


@piece("statement")
def early_exit(scope):
    keywords = [each for each in scope.jumps if scope.can_jump(each)]
    if not keywords:
        return False
    keyword, test = scope.rng.choice(keywords), condition(scope)
    leaving = arm(scope, scope.where(test), lambda inner: inner.jump(keyword))
    scope.add(f"if ({test}) {leaving.lines[0]}")
    return True


@piece("statement", is_opaque=True)
def skipped_by_goto(scope):
    test, label = condition(scope), scope.name("Skip")
    scope.add(f"if ({test}) goto {label};",
              *braced("", arm(scope, scope.where(test, False)).lines),
              f"{label}:;")
    return True


@piece("statement", is_opaque=True)
def first_time_only(scope):
    done = scope.name("bDone")
    scope.program.declare(f"inline bool {done} = false;")
    firsts = {each[0]: each for each in reversed(scope.passes)}
    inner = arm(scope, sorted(firsts.values()))
    scope.add(*braced(f"if (!{done})", [f"{done} = true;", *inner.lines]))
    return True


@piece("statement", is_opaque=True)
def hidden_call(scope):
    scope.add("DoNothing();")
    return True


# Loops


def by_number(inner, kind, code, held):
    """A constant that holds held[N] in the Nth repetition."""
    value = inner.computed(kind, code, lambda each: held[each[-1]])
    return Variable(value, code, inner.depth, is_const=True)


def add_index(inner, index):
    """Makes the repetition's number known in it, and derives a tag."""
    inner.variables.append(by_number(inner, NUMBER, index, range(3)))
    if inner.passes:
        tag = inner.program.write("tag", inner, index)
        inner.tags.append(inner.local(tag, is_const=True))
        if inner.rng.random() < 0.5:
            add_carried(inner)


def add_carried(inner):
    """A variable that has what the repetition before has left outside."""
    scope = inner.parent
    kind = scope.rng.choice(KINDS)
    first = scope.local(expression(scope, kind))
    later = scope.local(expression(scope, kind))
    inner.variables.append(inner.local(inner.computed(kind, first.code, (
        lambda each: (later if each[-1] else first).at(each)))))
    inner.add(f"{first} = {later};")


@piece("tag", is_basic=True)
def tag_by_choice(inner, index):
    return by_number(
        inner, CHARS, f'{index} == 0 ? "a" : {index} == 1 ? "b" : "c"',
        LETTERS)


@piece("tag")
def tag_from_table(inner, index):
    name = inner.name("Letters")
    inner.program.declare(f'const char* const {name}[] = {{"a", "b", "c"}};')
    return by_number(inner, CHARS, f"{name}[{index}]", LETTERS)


@piece("tag")
def tag_in_digits(inner, index):
    return by_number(inner, STRING, inner.rng.choice([
        f'FString::Printf(TEXT("%d"), {index})',
        f"FString::FromInt({index})"]), "012")


def loop_body(scope, count):
    inner = scope.inner(count=count)
    inner.jumps.update({"break": (inner, scope.depth),
                        "continue": (inner, inner.depth)})
    return inner


@piece("statement")
def counted_loop(scope):
    count = scope.repeats()
    if count < 2:
        return False
    limit = control(scope, NUMBER, count)
    if count == 3 and scope.rng.random() < 0.5:
        limit = expression(scope, NUMBER)
    inner, index, step = loop_body(scope, count), *map(scope.name, ["I"] * 2)
    inner.passes = [each for each in inner.passes if each[-1] < limit.at(each)]
    forms = [(None, f"for (int {step} = 0; {step} < {limit}; ++{step})", "",
              step),
             (f"int {step} = 0;", f"while ({step} != {limit})", "",
              f"{step}++")]
    if all(limit.at(each) for each in scope.passes):
        forms.append((f"int {step} = 0;", "do",
                      f" while (++{step} < {limit});", step))
    start, head, tail, current = scope.rng.choice(forms)
    inner.add(f"const int {index} = {current};")
    add_index(inner, index)
    fill(inner)
    scope.add(*filter(None, [start]), *braced(head, inner.lines, tail))
    return True


def varying(scope, count):
    """A tag, and a few other values that differ from repetition to repetition.

    Each is a list, with a value for each repetition.
    """
    kinds = [scope.rng.choice(KINDS) for _ in range(scope.rng.randint(1, 3))]
    tags = [routed(scope, constant(CHARS, each)) for each in LETTERS[:count]]
    return [tags, *([expression(scope, kind) for _ in range(count)]
                    for kind in kinds)]


def receive(inner, columns, codes):
    """Makes the columns of `varying` known under the names `codes`."""
    received = [Variable(inner.computed(
        column[0].kind, code, lambda each: column[each[-1]].at(each[:-1])),
        code, inner.depth) for column, code in zip(columns, codes)]
    inner.tags.append(received[0])
    received[0].is_const = True
    inner.variables += received[1:]
    return received


@piece("statement")
def loop_over_rows(scope):
    count = scope.repeats()
    if count < 2:
        return False
    columns = varying(scope, count)
    row, rows, name = map(scope.name, ["FRow", "Rows", "Row"])
    fields = [scope.name(column[0].kind.stem) for column in columns]
    scope.program.declare(f"struct {row} {{ " + "".join(
        f"{column[0].kind.cpp} {each}; "
        for column, each in zip(columns, fields)) + "};")
    scope.add(f"{row} {rows}[] = {{" + ", ".join(
        "{" + ", ".join(map(str, values)) + "}"
        for values in zip(*columns)) + "};")
    inner = loop_body(scope, count)
    receive(inner, columns, [f"{name}.{each}" for each in fields])
    fill(inner)
    scope.add(*braced(f"for ({row}{scope.rng.choice(['', '&'])} {name} : "
                      f"{rows})", inner.lines))
    return True


# Helpers


class Helper:
    """Code outside the function of `scope`, which is handed some variables.

    With a `count` it is called that often, and also given varying values.
    """

    def __init__(self, scope, count=None, as_fields=False):
        self.columns = varying(scope, count) if count else []
        self.body = body = scope.function(count)
        body.variables, body.tags, body.type_parameter = [], [], None
        # The C++ type and name of each parameter, and the fixed arguments.
        self.parameters, self.handed = [], []
        for each in scope.tags:
            body.tags.append(self.hand(each))
        for each in scope.variables:
            if scope.rng.random() < 0.7:
                body.variables.append(self.hand(each))
        self.fixed = len(self.parameters)
        if count:
            names = [scope.name(each[0].kind.stem) for each in self.columns]
            self.parameters += [(column[0].kind.cpp, name)
                                for column, name in zip(self.columns, names)]
            receive(body, self.columns, names)
        if as_fields:
            for each in body.variables + body.tags:
                each.is_captured = False

    def hand(self, variable):
        body, name = self.body, self.body.name(variable.kind.stem)
        cpp = variable.kind.cpp
        shared = cpp + " const" * variable.is_const
        parameter, argument, inside = body.rng.choice([
            (cpp, variable.code, Variable(variable, name, body.depth)),
            (shared + "&", variable.code, variable.alias(name)),
            (shared + "*", f"&{variable}",
             variable.alias(f"(*{name})", is_captured=False))])
        self.parameters.append((parameter, name))
        self.handed.append(argument)
        return inside

    def signature(self):
        return ", ".join(f"{cpp} {name}" for cpp, name in self.parameters)

    def fields(self):
        return [f"{cpp} {name};" for cpp, name in self.parameters]

    def calls(self):
        """The arguments of each call."""
        return [", ".join([*self.handed, *map(str, values)])
                for values in list(zip(*self.columns)) or [()]]


def helper_piece(is_opaque=False):
    """Registers write(scope, body, count), to run once and to repeat."""
    def register_both(write):
        def once(scope, body):
            return write(scope, body, None)

        def repeated(scope):
            count = scope.repeats()
            return count >= 2 and write(scope, fill, count)

        once.__name__ = write.__name__
        repeated.__name__ = write.__name__ + "_repeated"
        piece("once", is_opaque=is_opaque)(once)
        piece("statement", is_opaque=is_opaque)(repeated)
        return write
    return register_both


@piece("statement", is_basic=True)
def nested(scope):
    return scope.program.write("once", scope, fill)


def define_function(scope, body, count):
    helper, name = Helper(scope, count), scope.name("Helper")
    body(helper.body)
    scope.program.declare(*braced(
        f"{scope.rng.choice(['inline', 'static'])} void "
        f"{name}({helper.signature()})", helper.body.lines))
    return name, helper.calls()


@helper_piece()
def function(scope, body, count):
    name, calls = define_function(scope, body, count)
    scope.add(*(f"{name}({each});" for each in calls))
    return True


@helper_piece()
def function_pointer(scope, body, count):
    name, calls = define_function(scope, body, count)
    pointer = scope.name("Pointer")
    scope.add(f"auto* {pointer} = &{name};",
              *(f"{pointer}({each});" for each in calls))
    return True


@helper_piece(is_opaque=True)
def hidden_function_pointer(scope, body, count):
    name, calls = define_function(scope, body, count)
    scope.add(*(f"((decltype(&{name}))HiddenAddress((void*)&{name}))({each});"
                for each in calls))
    return True


@helper_piece()
def member_function(scope, body, count):
    helper, name = Helper(scope, count, as_fields=True), scope.name("FJob")
    body(helper.body)
    member, call = scope.rng.choice([("Run", ".Run()"), ("operator()", "()")])
    scope.program.declare(*braced(f"struct {name}", [
        *braced(f"void {member}()", helper.body.lines), *helper.fields()],
        ";"))
    scope.add(*(f"{name}{{{each}}}{call};" for each in helper.calls()))
    return True


@helper_piece()
def constructor(scope, body, count):
    helper, name = Helper(scope, count), scope.name("FSetUp")
    body(helper.body)
    scope.program.declare(*braced(f"struct {name}", braced(
        f"{name}({helper.signature()})", helper.body.lines), ";"))
    scope.add(*(f"{name} {scope.name('SetUp')}{{{each}}};"
                for each in helper.calls()))
    return True


def call_virtual(scope, body, count, to_base):
    helper = Helper(scope, count)
    base, derived, name = map(scope.name, ["FStep", "FStep", "Step"])
    body(helper.body)
    head = f"void Run({helper.signature()})"
    scope.program.declare(
        f"struct {base} {{ virtual {head} {{}} }};",
        *braced(f"struct {derived} : {base}",
                braced(head + " override", helper.body.lines), ";"))
    scope.add(f"{derived} {name};", *(
        f"static_cast<{base}*>({to_base}(&{name}))->Run({each});"
        for each in helper.calls()))
    return True


@helper_piece()
def virtual_call(scope, body, count):
    return call_virtual(scope, body, count, "")


@helper_piece(is_opaque=True)
def hidden_virtual_call(scope, body, count):
    return call_virtual(scope, body, count, "HiddenAddress")


@piece("statement")
def destructor(scope):
    """Its body runs after the rest of a block, however that is left."""
    outer, name = scope.inner(), scope.name("FAtEnd")
    helper = Helper(outer, as_fields=True)
    outer.add(f"{name} {scope.name('AtEnd')}{{{helper.calls()[0]}}};")
    # The body is like a branch that comes before any jump out of the block.
    scope.program.branches += 1
    statements(outer, 2)
    fill(helper.body)
    scope.program.declare(*braced(f"struct {name}", [
        *braced(f"~{name}()", helper.body.lines), *helper.fields()], ";"))
    scope.add(*braced("", outer.lines))
    return True


@piece("statement")
def recursion(scope):
    """A helper that calls itself once, with another flag and other values."""
    if scope.repeats() < 2:
        return False
    helper, name = Helper(scope, 2), scope.name("Recurse")
    body, again = helper.body, scope.name("bAgain")
    is_tail = scope.rng.random() < 0.5
    body.jumps = {}
    body.variables.append(by_number(body, FLAG, again, [is_tail, not is_tail]))
    # What it hands on to itself has to stay as it came.
    for each in body.variables:
        each.depth = 0
    fill(body)
    names = [each for _, each in helper.parameters]
    fixed, varied = names[:helper.fixed], names[helper.fixed:]
    # The values for the inner call come along as further parameters.
    spare = [f"Next{each}" for each in varied]
    signature = ", ".join([helper.signature(), *(
        f"{column[0].kind.cpp} {each}"
        for column, each in zip(helper.columns, spare)), f"bool {again}"])
    call = [f"if ({again}) {name}("
            f"{', '.join([*fixed, *spare, *spare])}, false);"]
    lines = braced("", body.lines)
    scope.program.declare(*braced(f"inline void {name}({signature})",
                                  lines + call if is_tail else call + lines))
    order = [0, 1] if is_tail else [1, 0]
    scope.add(f"{name}(" + ", ".join([*helper.handed, *(
        column[number].code for number in order
        for column in helper.columns)]) + ", true);")
    return True


@piece("statement")
def function_template(scope):
    """Each instance binds the members of its own class."""
    count = scope.repeats()
    if count < 2:
        return False
    helper, name = Helper(scope, count), scope.name("Generic")
    body = helper.body
    parameter, number, label = map(scope.name, ["T", "N", "Name"])
    classes = [scope.rng.choice(scope.types) for _ in range(count)]
    numbers = [scope.rng.choice(NUMBER.pool) for _ in range(count)]
    body.type_parameter = by_number(body, BINDER, parameter, classes)
    body.variables.append(body.local(
        by_number(body, NUMBER, number, numbers), is_const=True))
    body.variables.append(body.local(
        by_number(body, BINDER, f"Binds::ExistingClass({label})", classes)))
    if scope.rng.random() < 0.5:
        test = by_number(body, FLAG, f"{number} < 2",
                         [each < 2 for each in numbers])
        body.add(*braced(f"if constexpr ({test})",
                         arm(body, body.where(test)).lines))
    fill(body)
    scope.program.declare(*braced(
        f"template <typename {parameter}, int {number}> "
        f"void {name}(const char* {label}, {helper.signature()})", body.lines))
    scope.add(*(f'{name}<{cpp}, {held}>("{cpp}", {each});' for cpp, held, each
                in zip(classes, numbers, helper.calls())))
    return True


# Lambdas


def capture_copies(scope, is_mutable):
    """The variables and tags, as a lambda with `[=]` has them from now on."""
    def copied(variable):
        if not variable.is_captured:
            return variable
        return Variable(variable, variable.code, scope.depth,
                        variable.is_const or not is_mutable)

    # The binder's functions are not const.
    variables = [each for each in map(copied, scope.variables)
                 if not (each.kind is BINDER and each.is_const)]
    return variables, list(map(copied, scope.tags))


@helper_piece()
def stored_lambda(scope, body, count):
    """Other statements may come between the lambda and its calls."""
    capture, qualifier = scope.rng.choice(
        [("&", ""), ("=", ""), ("=", " mutable"), ("=", " mutable")])
    variables, tags = list(scope.variables), scope.tags
    if capture == "=":
        variables, tags = capture_copies(scope, bool(qualifier))
    name, place = scope.name("Lambda"), len(scope.lines)
    if body is fill:
        assignment(scope)
        jumps, scope.jumps = scope.jumps, {}
        statements(scope, 1)
        scope.jumps = jumps
    columns = varying(scope, count) if count else []
    inner = scope.function(count)
    inner.variables, inner.tags = variables, list(tags)
    names = [scope.name(column[0].kind.stem) for column in columns]
    if count:
        receive(inner, columns, names)
    body(inner)
    signature = ", ".join(f"{column[0].kind.cpp} {each}"
                          for column, each in zip(columns, names))
    scope.lines[place:place] = braced(
        f"auto {name} = [{capture}]({signature}){qualifier}", inner.lines, ";")
    scope.add(*(f"{name}({', '.join(map(str, values))});"
                for values in list(zip(*columns)) or [()]))
    return True


@piece("statement")
def counting_lambda(scope):
    count = scope.repeats()
    if count < 2:
        return False
    inner = scope.function(count)
    name, calls, index = map(scope.name, ["Lambda", "Calls", "I"])
    inner.add(f"const int {index} = {calls}++;")
    add_index(inner, index)
    fill(inner)
    scope.add(*braced(f"auto {name} = [&, {calls} = 0]() mutable", inner.lines,
                      ";"), *[f"{name}();"] * count)
    return True


def callback_taker(scope, parameter_type, code):
    name = scope.name("Call")
    scope.program.declare(scope.rng.choice([
        "template <typename F> void {0}({1}F Callback) {{ {3} }}",
        "template <typename F> void {0}({1}F&& Callback) {{ {3} }}",
        "inline void {0}({1}const TFunction<void({2})>& Callback) {{ {3} }}",
    ]).format(name, "int Count, " * bool(parameter_type), parameter_type,
              code))
    return name


def call_back(scope, body, taker):
    inner = scope.function()
    body(inner)
    scope.add(*braced(f"{taker}([&]", inner.lines, ");"))
    return True


@piece("once")
def callback(scope, body):
    return call_back(scope, body, callback_taker(scope, "", "Callback();"))


@piece("once", is_opaque=True)
def hidden_callback(scope, body):
    return call_back(scope, body, "CallHidden")


def call_back_for_each(scope, make_taker):
    count = scope.repeats()
    if count < 2:
        return False
    inner, index = scope.function(count), scope.name("I")
    # A generic lambda has a body only once its caller is instantiated.
    parameter = f"{scope.rng.choice(['int', 'auto'])} Given{index}"
    inner.add(f"const int {index} = Given{index};")
    add_index(inner, index)
    fill(inner)
    scope.add(*braced(f"{make_taker()}({count}, [&]({parameter})", inner.lines,
                      ");"))
    return True


@piece("statement")
def callback_for_each(scope):
    return call_back_for_each(scope, lambda: callback_taker(
        scope, "int", "for (int I = 0; I < Count; ++I) Callback(I);"))


@piece("statement", is_opaque=True)
def hidden_callback_for_each(scope):
    return call_back_for_each(scope, lambda: "CallEachHidden")
