"""Faults. Each adds a correct piece to a project, breaks it in one way, and
marks where the finding belongs."""

from collections import namedtuple
from dataclasses import replace

import pool
from marks import mark
from project import Block

Fault = namedtuple(
    "Fault", "name check inject has_fix needs_database needs_no_errors")
ALL = []


def fault(check, has_fix=False, needs_database=False, needs_no_errors=False):
    """The function gets the project, and a function that marks text."""
    def register(function):
        def inject(project):
            function(project, lambda text="": mark(check, text))
        ALL.append(Fault(function.__name__, check, inject, has_fix,
                         needs_database, needs_no_errors))
    return register


def wrapper_with(project, *types, **kind):
    """A new wrapper that has these types among others, and their indexes."""
    drawn, *places = project.among_others(*types)
    return project.add_wrapper(drawn, **kind), *places


def function_with(project, *types, result=None, **kind):
    drawn, *places = project.among_others(*types)
    result = result or project.rng.choice(pool.RESULTS)
    return project.add_function(result, drawn, **kind), *places


def switch_kind(macro):
    plain = macro.stem.removeprefix("MULTICAST_")
    macro.stem = f"MULTICAST_{plain}" if plain == macro.stem else plain


def swap(items, first, second):
    items[first], items[second] = items[second], items[first]


@fault("missing-dynamic")
def no_twin(project, here):
    made, = wrapper_with(project)
    project.header.remove(made.twin)
    made.wrapper.name = here(made.wrapper.name)


@fault("missing-dynamic")
def misspelt_twin(project, here):
    made, = wrapper_with(project)
    made.twin.name = made.twin.name.replace("_", "")
    made.wrapper.name = here(made.wrapper.name)


@fault("missing-dynamic")
def unfit_twin(project, here):
    made, = wrapper_with(project)
    made.twin.stem, made.twin.leading = project.rng.choice([
        ("DECLARE_DYNAMIC_MULTICAST_DELEGATE", ""),
        ("DECLARE_DYNAMIC_DELEGATE_RetVal", "bool, ")])
    made.wrapper.name = here(made.wrapper.name)


@fault("parameter-mismatch")
def delegate_of_another_type(project, here):
    made, at = wrapper_with(project, pool.INT32)
    project.rng.choice([made.native, made.twin]).types[at] = (
        project.rng.choice(["int64", "uint32", "FName", "int32&"]))
    made.wrapper.types[at] = here(made.wrapper.types[at])


@fault("parameter-mismatch")
def wrapper_or_bind_of_another_type(project, here):
    made, at = wrapper_with(project, pool.DOUBLE)
    project.rng.choice([made.wrapper, made.bind]).types[at] = here(
        project.rng.choice(["float", "int32", "const double&"]))


@fault("parameter-mismatch")
def delegate_with_one_more(project, here):
    made, = wrapper_with(project)
    made.native.types.append("bool")
    made.wrapper.name = here(made.wrapper.name)


@fault("parameter-mismatch")
def delegate_in_another_order(project, here):
    made, first, second = wrapper_with(project, pool.INT32, pool.FLOAT)
    swap(made.native.types, first, second)
    made.wrapper.types[first] = here(made.wrapper.types[first])


@fault("parameter-name")
def renamed_parameter(project, here):
    made, at = wrapper_with(project, pool.BOOL)
    project.rng.choice([made.wrapper, made.bind]).names[at] = here("bOther")


@fault("parameter-name")
def swapped_names(project, here):
    made, first, second = wrapper_with(project, pool.FLOAT, pool.FLOAT)
    names = project.rng.choice([made.wrapper, made.bind]).names
    swap(names, first, second)
    names[first] = here(names[first])


@fault("wrapper-kind", has_fix=True)
def both_macros_of_the_other_kind(project, here):
    made, = wrapper_with(project)
    switch_kind(made.wrapper)
    switch_kind(made.bind)
    made.wrapper.name = here(made.wrapper.name)


@fault("wrapper-kind", has_fix=True)
def bind_of_the_other_kind(project, here):
    made, = wrapper_with(project)
    switch_kind(made.bind)
    made.bind.name = here(made.bind.name)


@fault("wrapper-kind")
def delegate_with_a_result(project, here):
    made, = wrapper_with(project, is_multicast=False)
    made.native.stem, made.native.leading = "DECLARE_DELEGATE_RetVal", "int, "
    made.wrapper.name = here(made.wrapper.name)


# The script text comes before and after the offending token.
WRONG_FLOATS = [(pool.FLOAT, "", "float"), (pool.FLOAT, "", "float64"),
                (pool.DOUBLE, "", "float32"), (pool.FLOAT_OUT, "", "double&"),
                (pool.FLOATS, "const TArray<", "float>&")]


@fault("float32", has_fix=True)
def wrong_float_in_bind(project, here):
    of, before, after = project.rng.choice(WRONG_FLOATS)
    made, at = wrapper_with(project, of)
    made.bind.scripts[at] = here(before + after)


@fault("float32", has_fix=True)
def wrong_float_parameter(project, here):
    of, before, after = project.rng.choice(WRONG_FLOATS)
    made, at = function_with(project, of)
    made.scripts[at] = f"{before}{here(after)} {made.names[at]}"


@fault("float32", has_fix=True)
def wrong_float_result(project, here):
    made, = function_with(project, result=pool.DOUBLE)
    made.script_result = here("float32")


@fault("float32", has_fix=True)
def wrong_float_variable(project, here):
    project.add_variable(pool.FLOAT).script = here(
        project.rng.choice(["float", "float64"]))


@fault("script-type", has_fix=True)
def pointer_in_bind(project, here):
    made, at = wrapper_with(project, pool.ACTOR)
    made.bind.scripts[at] = here("AActor*")


@fault("script-type")
def unfit_type_in_bind(project, here):
    of, script = project.rng.choice([
        (pool.INT64, "int"), (pool.INT32_OUT, "int"), (pool.NAME, "FString"),
        (pool.ACTOR, "const AActor&"), (pool.VECTOR, "const FVector3f&")])
    made, at = wrapper_with(project, of)
    made.bind.scripts[at] = here(script)


@fault("script-type-order", has_fix=True)
def swapped_script_types(project, here):
    made, first, second = wrapper_with(project, *project.rng.sample(
        [pool.BOOL, pool.FLOAT, pool.STRING, pool.ACTOR, pool.INT64], 2))
    swap(made.bind.scripts, first, second)
    made.bind.scripts[first] = here(made.bind.scripts[first])


@fault("declaration-order")
def twin_after_wrapper(project, here):
    made, = wrapper_with(project)
    project.header.remove(made.twin)
    project.header.append(made.twin)
    made.wrapper.name = here(made.wrapper.name)


@fault("declaration-order")
def bind_without_wrapper(project, here):
    made, = wrapper_with(project)
    project.header.remove(made.wrapper)
    made.bind.name = here(made.bind.name)


@fault("bind-placement")
def bind_in_header(project, here):
    made, = wrapper_with(project)
    project.main.remove(made.bind)
    project.header += ['#include "AngelscriptBinds.h"', made.bind]
    made.bind.name = here(made.bind.name)


@fault("unreflected-dynamic")
def twin_in_ifdef(project, here):
    made, = wrapper_with(project)
    project.header[project.header.index(made.twin)] = Block(
        "#ifndef NO_SCRIPT", "#endif", [made.twin])
    made.wrapper.name = here(made.wrapper.name)


def late_struct(project, order):
    name = project.fresh("FLate")
    project.header.insert(0, f"struct {name} {{ int32 Value; }};")
    project.add_registration(name, order)
    return pool.spelled(name, name)


@fault("registration-order")
def late_type_in_bind(project, here):
    made, at = wrapper_with(
        project, late_struct(project, project.rng.choice([10100, 20000])))
    made.bind.scripts[at] = here(made.bind.scripts[at])


@fault("registration-order")
def late_type_in_declaration(project, here):
    made, at = function_with(project, late_struct(project, 101))
    made.scripts[at] = here(made.scripts[at])


@fault("registration-order")
def engine_type_too_early(project, here):
    project.place(project.main, project.bind_block(
        project.rng.choice([-99, -150]),
        f'FAngelscriptBinds::BindGlobalFunction("void {project.fresh("Log")}('
        f'{here("FName")} Channel)", [](FName) {{}});'))


@fault("duplicate-bind")
def wrapper_bound_twice(project, here):
    made, = wrapper_with(project)
    project.main.append(replace(made.bind, name=here(made.bind.name)))


@fault("duplicate-bind", needs_database=True)
def wrapper_bound_in_two_files(project, here):
    made, = wrapper_with(project)
    project.other.append(replace(made.bind, name=here(made.bind.name)))


@fault("duplicate-bind")
def function_bound_twice(project, here):
    made, = function_with(project)
    project.class_of(made).calls.parts.append(
        replace(made, script_name=here(made.name), style="lambda"))


@fault("declaration-syntax", has_fix=True)
def trailing_text(project, here):
    made, = function_with(project)
    made.tail += project.rng.choice([here(")"), here(";"),
                                     " " + here("override")])


@fault("declaration-syntax", has_fix=True)
def const_global_function(project, here):
    made, = function_with(project, is_global=True)
    made.tail = " " + here("const")


@fault("declaration-syntax", has_fix=True)
def pointer_in_declaration(project, here):
    made, at = function_with(project, pool.ACTOR)
    made.scripts[at] = f"AActor{here('*')} {made.names[at]}"


@fault("declaration-syntax")
def unnamed_parameter(project, here):
    made, at = function_with(project, pool.BOOL)
    made.scripts[at] = "bool" + here()


@fault("signature-mismatch")
def unfit_parameter(project, here):
    of, script = project.rng.choice([
        (pool.INT64, "int"), (pool.BOOL, "int"), (pool.NAME, "FString"),
        (pool.INT32_OUT, "int"), (pool.INT32, "int&")])
    made, at = function_with(project, of)
    made.scripts[at] = f"{here(script)} {made.names[at]}"


@fault("signature-mismatch")
def unfit_result(project, here):
    of, script = project.rng.choice([
        (pool.BOOL, "void"), (pool.VOID, "bool"), (pool.INT32, "int64")])
    # Only a const method has to keep its result.
    made, = function_with(project, result=of,
                          is_global=False if script == "void" else None)
    made.script_result = here(script)


@fault("signature-mismatch")
def extra_parameter(project, here):
    made, = function_with(project)
    made.scripts.append(here("bool bExtra"))


@fault("signature-mismatch")
def unfit_variable(project, here):
    project.add_variable(pool.INT32).script = here(
        project.rng.choice(["int64", "bool", "FName"]))


@fault("method-cast")
def cast_drops_result(project, here):
    made, = function_with(project, result=pool.BOOL, style="cast")
    made.script_result = made.cast_result = "void"
    made.callable_mark = here()


def add_calls(project, *calls):
    project.place(project.main, project.bind_block(1, *calls))


@fault("base-offset")
def member_of_second_base(project, here):
    name = project.fresh("FMixed")
    project.header += [
        f"struct {name}First {{ int64 Id; }};",
        f"struct {name}Second {{ int32 Count; void Reset(); }};",
        f"struct {name} : {name}First, {name}Second {{}};"]
    project.add_registration(name, 0)
    add_calls(project, f'FAngelscriptBinds::ExistingClass("{name}").'
              + project.rng.choice([
                  f'Method("void {here("Reset")}()", &{name}::Reset);',
                  f'Property("int {here("Count")}", &{name}::Count);']))


@fault("value-class")
def string_as_plain_data(project, here):
    name = project.fresh("FLabel")
    project.header.append(f"struct {name} {{ FString Text; }};")
    add_calls(project, "FBindFlags Flags;", "Flags.bPOD = true;",
              f'FAngelscriptBinds::ValueClass<{name}>("{here(name)}", Flags);')


@fault("enum-value")
def value_past_a_byte(project, here):
    value = project.rng.choice(["256", "1 << 20", "-129"])
    add_calls(project, f'FAngelscriptBinds::Enum("{project.fresh("EMask")}")'
              f'["High"] = {here(value)};')


@fault("jit-call")
def value_for_reference(project, here):
    script, cpp = project.rng.choice([
        (f'const {here("int")}& Count', "int32"),
        (f'{here("float64")} Share', "const double&")])
    add_calls(project, "FAngelscriptBinds::BindGlobalFunction("
              f'"void {project.fresh("Tally")}({script})", []({cpp}) {{}});')


@fault("jit-call", needs_no_errors=True)
def reference_for_pointer_by_name(project, here):
    name = project.fresh("Probe")
    project.header.append(f"void {name}(bool* bFound);")
    add_calls(project, "FAngelscriptBinds::BindGlobalFunction("
              f'"void {name}(bool& bFound)", {here("FUNC")}({name}));')


@fault("editor-only")
def unmarked_editor_function(project, here):
    add_calls(project, "\n#define WITH_EDITOR 1\n#if WITH_EDITOR\n"
              "FAngelscriptBinds::BindGlobalFunction("
              f'"void {here(project.fresh("Bake"))}()", [] {{}});\n#endif\n')


@fault("operator-shape")
def operator_with_two_operands(project, here):
    made, *_ = function_with(project, pool.INT32, pool.BOOL, is_global=False)
    made.script_name = here(project.rng.choice(["opAdd", "opNeg", "opAssign"]))


@fault("default-argument", has_fix=True)
def default_as_in_cpp(project, here):
    of, default = project.rng.choice([(pool.ACTOR, "NULL"), (pool.BOOL, "0")])
    made = project.add_function(pool.VOID, [pool.INT32, of])
    made.scripts[-1] += f" = {here(default)}"


@fault("refused-bind")
def accessor_with_another_name(project, here):
    made, = function_with(project)
    made.tail += " " + here("property")


@fault("wrapper-semicolon", has_fix=True)
def twin_after_open_wrapper(project, here):
    made, _ = wrapper_with(project, pool.INT32)
    made.wrapper.name = here(made.wrapper.name)
    project.header[-1] = str(made.wrapper).removesuffix(";")
    project.header.append(
        f"DECLARE_DYNAMIC_DELEGATE({project.fresh('FOnLost')});")


@fault("float32", has_fix=True)
def wrong_float_in_format(project, here):
    add_calls(project, "FAngelscriptBinds::BindGlobalFunction(FString::Printf("
              f'TEXT("void Set%d({here("float")} V)"), 1), [](float) {{}});')


@fault("unbound-type", needs_database=True)
def wrapper_never_bound(project, here):
    made, = wrapper_with(project)
    project.main.remove(made.bind)
    made.wrapper.name = here(made.wrapper.name)


@fault("unknown-name", needs_database=True)
def type_of_stock_angelscript(project, here):
    made, at = function_with(project, pool.NAME)
    made.scripts[at] = f"{here('string')} {made.names[at]}"


@fault("wrong-target")
def name_of_a_sibling(project, here):
    made, = function_with(project, style=project.rng.choice(
        ["pointer", "macro", "cast"]))
    sibling = replace(made, name=project.fresh("Other"))
    project.class_of(made).members.parts.append(sibling.member())
    made.script_name = here(sibling.name)


@fault("wrong-target")
def swapped_names_in_a_string(project, here):
    made, first, second = function_with(project, pool.INT32, pool.INT32)
    made.scripts[first] = f"int {here(made.names[second])}"
    made.scripts[second] = f"int {made.names[first]}"


@fault("unsafe-downcast")
def object_for_an_actor(project, here):
    made, at = function_with(project, pool.ACTOR)
    made.scripts[at] = f"{here('UObject')} {made.names[at]}"


@fault("dangling-callback", has_fix=True)
def lambda_captures_object(project, here):
    project.options = ["checks=bindcheck-dangling-callback"]
    project.add_callback(here("AddLambda("))
