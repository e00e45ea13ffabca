"""A row's results, and how they are printed."""

import textwrap
from dataclasses import dataclass

LAYOUT = "  {:<46}{:>10}   {:<19}{}"


@dataclass(frozen=True)
class Figure:
    label: str
    value: str
    target: str = ""
    is_met: bool | None = None
    """None for a figure that is only there for comparison."""


@dataclass(frozen=True)
class Row:
    title: str
    workload: str
    readings: str
    """What the figures were computed from."""
    figures: list[Figure]


def percent_more(value: float, base: float) -> float:
    return (value / base - 1) * 100


def overhead(label: str, percent: float, limit: float | None = None) -> Figure:
    if limit is None:
        return Figure(label, f"{percent:+.2f}%")
    return Figure(label, f"{percent:+.2f}%", f"at most {limit:+.2f}%",
                  percent <= limit)


def speed_up(label: str, ratio: float, least: float) -> Figure:
    return Figure(label, f"{ratio:.1f}x", f"at least {least:g}x",
                  ratio >= least)


def share(label: str, ratio: float, limit: float) -> Figure:
    return Figure(label, f"{ratio:.3f}x", f"at most {limit:.3g}x",
                  ratio <= limit)


def at_most(label: str, value: float, limit: float, unit: str) -> Figure:
    return Figure(label, f"{value:.1f}{unit}", f"at most {limit:g}{unit}",
                  value <= limit)


def render(name: str, row: Row) -> str:
    lines = [f"{row.title} [{name}]"]
    for each in row.figures:
        verdict = {True: "met", False: "MISSED", None: ""}[each.is_met]
        lines.append(LAYOUT.format(each.label, each.value, each.target,
                                   verdict).rstrip())
    for label, text in ("Workload", row.workload), ("Readings", row.readings):
        lines += textwrap.wrap(f"{label}: {text}.", 88, initial_indent="    ",
                               subsequent_indent="      ")
    return "\n".join(lines)
