"""Makes the fuzzer's first corpus: make_seeds.py DECLARATIONS.tsv FOLDER"""

import re
import sys
from pathlib import Path

PARSER = Path(__file__).resolve().parents[2] / "checks/script/Parser.h"


def limit(name):
    return int(re.search(rf"{name} = (\d+);", PARSER.read_text())[1])


def seeds(table):
    for line in table.read_text().splitlines()[1:]:
        declaration = line.partition("\t")[2]
        yield declaration
        # The table has only methods; their parts serve the other forms.
        for part in re.split(r"[()]", declaration)[:2]:
            yield part
            yield part.rpartition(" ")[0]
    depth = limit("MaxNesting")
    yield f"void f({'T<' * depth}int{'>' * depth} A)"
    yield f"void f(int A = {'(' * depth}1{')' * depth})"
    yield "void f()".ljust(limit("MaxDeclarationBytes"))


def main():
    table, folder = map(Path, sys.argv[1:])
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(sorted(set(seeds(table)))):
        (folder / f"seed-{number}").write_text(seed)


if __name__ == "__main__":
    main()
