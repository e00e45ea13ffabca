"""Ways to reformat marked code without changing what it means."""

import re

from marks import MARK

TOKEN = re.compile(
    rf'{MARK.pattern}|^[ \t]*#.*|//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"'
    r"|\w+|(?s:.)", re.MULTILINE)


def tokens(text):
    """With the blanks. A directive is one token."""
    return [each[0] for each in TOKEN.finditer(text)]


def between_arguments(text, rng, fillers):
    return "".join(each + rng.choice(fillers)
                   if each in ("(", ",") and rng.random() < 0.5 else each
                   for each in tokens(text))


def line_breaks(text, rng):
    return between_arguments(text, rng, ["\n    ", "\n\n", " \\\n  "])


def comments(text, rng):
    return between_arguments(text, rng, [
        "/* float, (int */", ' /* "quoted */ ', " // last), it's said\n",
        "/* DELEGATE_WRAPPER_BIND(FNone)\n#if 0 */"])


def non_ascii(text, rng):
    return between_arguments(text, rng, ["/* größe */", "/* 速度 🚀 */"])


def split_strings(text, rng):
    def split(literal):
        return re.sub(" ", lambda _: rng.choice([" ", ' " "', '"\n " ']),
                      literal)
    return "".join(split(each) if each.startswith('"') else each
                   for each in tokens(text))


def tabs(text, rng):
    return "".join("\t" if each == " " else each for each in tokens(text))


def crlf(text, rng):
    return text.replace("\n", "\r\n")


def bom(text, rng):
    return "\N{ZERO WIDTH NO-BREAK SPACE}" + text


ALL = [comments, non_ascii, split_strings, line_breaks, tabs, crlf, bom]
