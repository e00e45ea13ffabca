"""Writes FOLDER/compile_commands.json.

    database.py FOLDER FILE... -- COMPILER-FLAGS
"""

import json
import sys
from pathlib import Path

split = sys.argv.index("--")
folder, *files = sys.argv[1:split]
command = ["clang++", "-std=c++17", *sys.argv[split + 1:], "-c"]
Path(folder, "compile_commands.json").write_text(json.dumps(
    [{"directory": folder, "file": each, "arguments": [*command, each]}
     for each in files]))
