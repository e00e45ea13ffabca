"""Marks in generated code, each just before the place of a finding.

They are part of the text until it is written, so they follow every edit.
"""

import re

MARK = re.compile("«([a-z0-9-]+)»")


def mark(check, text=""):
    return f"«{check}»{text}"


def write_files(folder, files):
    """Returns the marks as sorted (file, line, column in bytes, check)."""
    folder.mkdir(parents=True, exist_ok=True)
    expected = []
    for name, text in files.items():
        for found in MARK.finditer(text):
            before = MARK.sub("", text[:found.start()]).encode()
            expected.append((name, before.count(b"\n") + 1,
                             len(before) - before.rfind(b"\n"),
                             f"bindcheck-{found[1]}"))
        (folder / name).write_bytes(MARK.sub("", text).encode())
    return sorted(expected)
