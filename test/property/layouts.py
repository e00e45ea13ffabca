"""A generated project of small sources, each with one route to a fault."""

import json
import os

from routes import ENGINE, ROUTES

# How a source gets its route's header.
STARTS = ("include", "shared-include", "forced", "pch")

# Each holds while the source is switched on. `@` is the source's number.
CONDITIONS = {
    "none": "1",
    "flag": "defined(ON@)",
    "pasted": "JOIN(FLAG_, @)",
    "setting": "SETTING@",
    "has-include": '__has_include("Switch@.h")',
    "link": "LINKED@",
    "hidden-header": "HIDDEN@",
    "unity-macro": "defined(UNITY@)",
}
# The headers that conditions need.
SWITCHES = {"setting": "Setting@.h", "link": "link@/Linked.h",
            "hidden-header": "Hidden@.h"}


class Source:
    def __init__(self, number, route, start, condition="none", is_cl=False):
        self.number = number
        self.route = route
        self.start = start
        self.condition = condition
        self.is_cl = is_cl
        self.is_on = True
        self.is_faulty = True
        self.is_in_unity = False

    def __repr__(self):
        return repr(vars(self))

    def fill(self, text):
        if not self.is_faulty:
            # Each mend keeps the file's size.
            text = (text.replace("float32 P", "float64 P")
                    .replace("double, P", "float , P")
                    .replace("Bind@(0", "Bind@(2"))
        return text.replace("@", str(self.number))

    def has_finding(self):
        return self.is_faulty and (self.is_on or self.condition == "none")

    def guard(self, text):
        return f"#if {CONDITIONS[self.condition]}\n{text}#endif\n"

    def files(self):
        route = ROUTES[self.route]
        switch = SWITCHES.get(self.condition)
        value = int(self.is_on)
        start = '#include "Early@.h"\n' if "include" in self.start else ""
        files = {
            "include/Early@.h": '#pragma once\n#include "Core.h"\n' +
            (f'#include "{switch}"\n' if switch else "") +
            self.guard(route.header),
            "source/Main@.cpp": start + self.guard(route.code),
            "source/Other@.cpp": start + BYSTANDER,
            "include/Setting@.h": f"#define SETTING@ {value}\n",
            "include/Hidden@.h": "#define HIDDEN@ 0\n",
            "include/on@/Linked.h": "#define LINKED@ 1\n",
            "include/off@/Linked.h": "#define LINKED@ 0\n",
            **{"include/" + name: text for name, text in route.others.items()}}
        if self.condition == "hidden-header":
            # A header beside its includer cannot be hidden.
            files["include/Early@.h"] = files["include/Early@.h"].replace(
                '"Hidden@.h"', "<Hidden@.h>")
        if self.is_on:
            files["first/Hidden@.h"] = "#define HIDDEN@ 1\n"
            files["first/Switch@.h"] = ""
        macro = "#define UNITY@\n" * (self.is_on and self.needs_unity())
        for name in ("Main", "Other"):
            files[f"build/Module.{name}@.cpp"] = (
                f'{macro}#include "../source/{name}@.cpp"\n')
        return {self.fill(name): self.fill(text)
                for name, text in files.items()}

    def needs_unity(self):
        return self.condition == "unity-macro"

    def commands(self):
        flags = ["-Ifirst", "-Iinclude", f"-DFLAG_@={int(self.is_on)}"
                 if self.condition == "pasted" else "-DFLAG_@=0"]
        if self.condition == "flag" and self.is_on:
            flags.append("-DON@")
        header = "include/Early@.h"
        if self.is_cl:
            flags = ["cl.exe", "/c", "/std:c++17",
                     *("/" + flag[1:] for flag in flags)]
            flags += {"forced": ["/FI" + header],
                      "pch": ["/FI" + header, "/Yu" + header,
                              "/FpEarly@.pch"]}.get(self.start, [])
        else:
            flags = ["clang++", "-c", "-std=c++17", *flags]
            flags += {"forced": ["-include", header],
                      "pch": ["-include-pch", header + ".gch"]}.get(
                          self.start, [])
        is_unity = self.is_in_unity or self.needs_unity()
        for name in ["Main"] + ["Other"] * (self.start == "shared-include"):
            path = (f"build/Module.{name}@.cpp" if is_unity
                    else f"source/{name}@.cpp")
            yield [self.fill(word) for word in (*flags, path)]


# It is parsed too, so that the two sources share their leading include.
BYSTANDER = '#include "Wrappers.h"\n'


class Layout:
    def __init__(self, folder, sources):
        self.folder = folder
        self.sources = sources
        self.written = {}

    def write(self):
        """Brings the folder up to date. An edited file keeps its time."""
        files = {"include/" + name: text for name, text in ENGINE.items()}
        for source in self.sources:
            files.update(source.files())
        files["compile_commands.json"] = json.dumps([
            {"directory": str(self.folder), "file": words[-1],
             "arguments": words}
            for source in self.sources for words in source.commands()])
        for name in self.written.keys() - files.keys():
            (self.folder / name).unlink()
        for name, text in files.items():
            if self.written.get(name) != text:
                path = self.folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text)
                os.utime(path, (1e9, 1e9))
        self.written = files
        for source in self.sources:
            link = self.folder / source.fill("include/link@")
            link.unlink(missing_ok=True)
            link.symlink_to(source.fill("on@" if source.is_on else "off@"))
