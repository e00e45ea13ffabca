"""What must hold of a program's runs, and of what bindcheck made of it.

Each property is a function that yields what is wrong, if anything is.
"""

import re

from .binds import FAULTS

GAP = "\N{HORIZONTAL ELLIPSIS}"
NOT_UNDERSTOOD = "with a call that is not understood"
PAST_LIMIT = "with code past a limit"
DEREFERENCED = re.compile(r", \(+\*")
LITERAL_CALL = re.compile(r'(Method|Function|ForTarget)\("[^"]*", &[\w:]+\)')


def fits(known, call):
    """Whether all that `known` says of a call is true of `call`."""
    if known.text is not None and not re.fullmatch(
            ".*".join(map(re.escape, known.text.split(GAP))), call.text):
        return False
    return all(getattr(known, name) in (None, getattr(call, name)) for name in
               ("line", "kind", "owner", "function", "metadata", "order"))


def fits_without_caller(known, call):
    """For code whose caller is out of sight, and which is read alone.

    It has no order. bindcheck assumes that the caller has no namespace open.
    """
    if known.kind != "method" and known.owner == "":
        known = known._replace(owner=None)
    return known.order is None and fits(known, call)


def can_be_checked(known):
    return (known.text and GAP not in known.text and known.order is not None
            and (known.kind == "global" or known.owner))


def lacking(call, outcome):
    return f"this ran:\n  {call}\nbut the facts have:" + "".join(
        f"\n  {each.call}, {'certain' if each.is_certain else 'uncertain'}"
        for each in outcome.facts if each.call.line == call.line)


def faults_in(calls):
    """The faults that a run shows, judged from the run alone."""
    taken, registered = set(), set()
    for call in calls:
        if call.kind == "type":
            registered.add(call.text)
            continue
        result, name = re.match(r"(\w+) (\w+)\(", call.text).groups()
        cpp_class, _, function = (call.function or "").rpartition("::")
        if result != ("float64" if function == "Wide" else "int"):
            yield "wrong width"
        if cpp_class not in ("", "FBase", call.owner):
            yield "wrong class"
        if call.metadata != (function == "Meta"):
            yield "no metadata"
        if (call.owner, name) in taken:
            yield "duplicate"
        if call.kind == "method" and call.owner not in registered:
            yield "too early"
        taken.add((call.owner, name))


def the_program_has_only_its_planted_fault(outcome):
    """This one tests the generator."""
    for calls in outcome.worlds:
        faults = set(faults_in(calls))
        if faults != {outcome.program.fault} - {None}:
            yield f"the run shows {faults or 'no fault'}"


def every_call_is_a_fact_or_is_counted(outcome):
    counted = {each.line for each in outcome.skipped}
    for call in dict.fromkeys(sum(outcome.worlds, [])):
        if (call.line, NOT_UNDERSTOOD) in outcome.skipped:
            continue
        here = [each.call for each in outcome.facts
                if each.call.line == call.line]
        matches = [each for each in here if (
            fits(each, call) if each.run == call.run
            else fits_without_caller(each, call))]
        if not matches:
            yield lacking(call, outcome)
        elif (call.kind != "type" and call.line not in counted
              and not any(map(can_be_checked, matches))):
            yield f"neither checked nor counted:\n  {call}"


def a_call_of_two_literals_is_read_anywhere(outcome):
    """Its string can be compared with its function, whatever else is unknown.
    """
    lines = outcome.program.lines()
    read = {each.call.line for each in outcome.facts
            if each.call.text and each.call.function}
    for call in sum(outcome.worlds, []):
        if call.line not in read and LITERAL_CALL.search(lines[call.line - 1]):
            yield lacking(call, outcome)


def no_program_is_past_a_limit(outcome):
    for each in outcome.skipped:
        if each.reason == PAST_LIMIT:
            yield f"line {each.line} is counted {each.reason}"


def certain(outcome):
    """The calls that are sure to run, by FBind and then in their sequence."""
    return [each.call for each in sorted(
        outcome.facts, key=lambda each: (each.call.run, each.sequence))
        if each.is_certain]


def what_is_certain_happened(outcome):
    for world, calls in enumerate(outcome.worlds):
        remaining = iter(sorted(calls, key=lambda each: each.run))
        for known in certain(outcome):
            if not any(call.run == known.run and fits(known, call)
                       for call in remaining):
                yield (f"this is held certain:\n  {known}\nbut world {world} "
                       "has it not, or not in that sequence:" + "".join(
                           f"\n  {each}" for each in calls
                           if each.line == known.line))
                return


def no_finding_is_false(outcome):
    for each in outcome.findings:
        if each.check != FAULTS.get(outcome.program.fault):
            yield f"line {each.line}: {each.message} [{each.check}]"


def a_followable_program_is_known_in_full(outcome):
    if not outcome.program.is_followable:
        return
    calls = outcome.worlds[0]
    known = set(certain(outcome))
    source = outcome.program.lines()
    for call in calls:
        # A function that is given as `*Pointer` is known by its type alone.
        if DEREFERENCED.search(source[call.line - 1]) and call not in known:
            call = call._replace(function=None)
        if call not in known:
            yield lacking(call, outcome)
    lines = {each.line for each in calls}
    for each in outcome.skipped:
        if each.line in lines and not outcome.program.fault:
            yield f"line {each.line} is counted {each.reason}"


def a_planted_fault_is_found(outcome):
    fault = outcome.program.fault
    if fault and all(each.check != FAULTS[fault] for each in outcome.findings):
        yield f"there is no {FAULTS[fault]}"


PROPERTIES = [
    the_program_has_only_its_planted_fault,
    every_call_is_a_fact_or_is_counted,
    a_call_of_two_literals_is_read_anywhere,
    no_program_is_past_a_limit,
    what_is_certain_happened,
    no_finding_is_false,
    a_followable_program_is_known_in_full,
    a_planted_fault_is_found,
]


def listing(program):
    if not program:
        return "no one program"
    return "\n".join([
        f"program {program.number}, with the fault: {program.fault or 'none'}",
        *(f"{number:3} {line}"
          for number, line in enumerate(program.lines(), 1))])
