"""Writes compile_commands.json here: database.py FILE... [-- FLAGS].

FILE may be followed by flags of its own, as in `A.cpp,-DX`.
"""

import json
import os
import sys

words = sys.argv[1:] + ["--"]
end = words.index("--")
entries = []
for word in words[:end]:
    file, *own = word.split(",")
    entries.append({
        "directory": os.getcwd(),
        "file": file,
        "arguments": ["clang++", *words[end + 1:-1], *own,
                      "-c", file, "-o", file + ".o"]})
with open("compile_commands.json", "w", encoding="utf-8") as database:
    json.dump(entries, database, indent=1)
