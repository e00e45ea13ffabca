"""Writes a small engine and project here, and what building them would leave.

Sources are written only if there is no project yet. Each call then stands for
one build of the sources as they are. Like UnrealBuildTool, it deletes nothing.

Each fault is a parameter that is named for its place, such as 'InGame'.
"""

import argparse
import json
import os
import re
import time
from pathlib import Path

PROJECT = Path("Mein Spiel ü").absolute()
ENGINE = Path("Unreal é/Engine").absolute()
WORKING_FOLDER = ENGINE / "Source"
EXTERNAL = Path("Extra Plugins").absolute()
EDITOR = ENGINE / "Source/Editor/UnrealEd"


def bind(name):
    return f"""#include "AngelscriptBinds.h"
const FAngelscriptBinds::FBind Bind{name}(0, [] {{
  FAngelscriptBinds::BindGlobalFunction("void Set{name}(float32 {name})",
                                        [](FReal) {{}});
}});
"""


def descriptor(module):
    return json.dumps({"Modules": [{"Name": module, "Type": "Runtime"}]})


# By each module's folder, its files.
MODULES = {
    ENGINE / "Source/Runtime/Core": {
        "Public/CoreMinimal.h": """#pragma once
#define QUOTE(Text) QUOTE_NOW(Text)
#define QUOTE_NOW(Text) #Text
#define JOIN(A, B) JOIN_NOW(A, B)
#define JOIN_NOW(A, B) A##B
#define PLATFORM_HEADER(Name) QUOTE(JOIN(BUILT_PLATFORM/BUILT_PLATFORM, Name))
#include PLATFORM_HEADER(Types.h)
#define LINE_MACRO(Suffix) JOIN(JOIN(CURRENT_FILE_ID, _), \\
                                JOIN(__LINE__, Suffix))
#define UCLASS(...) LINE_MACRO(_PROLOG)
#define GENERATED_BODY(...) LINE_MACRO(_GENERATED_BODY);
#define DECLARE_DYNAMIC_DELEGATE(Name) LINE_MACRO(_DELEGATE) struct Name {}
template <typename> struct TFunction {
  template <typename F> TFunction(F) {}
};
""",
        "Public/Linux/LinuxTypes.h": "using FWide = char16_t;\n",
        "Public/Windows/WindowsTypes.h": "using FWide = __wchar_t;\n",
        "Public/Hash/Digest.h": "#pragma once\nstruct FDigest {};\n",
        "Public/ModuleHooks.inl": "void onModuleLoaded();\n",
        "Private/Core.cpp": '#include "CoreMinimal.h"\nint Method;\n'},
    # No source includes what it takes from the shared header, FReal among it.
    EDITOR: {
        "Public/EditorShared.h": """#pragma once
#include "CoreMinimal.h"
#include "EditorPrivate.h"
#include "Hash/Digest.h"
extern FDigest EditorDigest;
""",
        "Private/EditorPrivate.h": "using FReal = REAL_TYPE;\n",
        "Private/Editor.cpp": "FReal Zoom;\n"},
    ENGINE / "Source/Runtime/Physics": {
        "Private/Bind_Body.cpp": bind("InEngine"),
        "Private/Solver.cpp": "FReal Step;\n"},
    ENGINE / "Plugins/Script/Angelscript/Source/AngelscriptCode": {
        "Public/AngelscriptBinds.h": """#pragma once
#include "CoreMinimal.h"
struct FAngelscriptBinds {
  struct FBind { FBind(int Order, const TFunction<void()> &Function); };
  template <typename F>
  static void BindGlobalFunction(const char *Declaration, F Callable) {}
};
""",
        "Private/Bind_Sphere.cpp": bind("InEnginePlugin"),
        "Private/Manager.cpp": '#include "AngelscriptBinds.h"\n'},
    PROJECT / "Source/Game": {
        # It would hide the engine's header from the shared one.
        "Private/Hash/Digest.h": "struct FGameDigest {};\n",
        "Private/GameBinds.cpp": '#include "Hash/Digest.h"\n'
        "FGameDigest GameDigest;\n" + bind("InGame"),
        "Private/Hero.h": '#pragma once\n#include "Hero.generated.h"\n',
        "Private/Hero.cpp": '#include "Hero.h"\n',
        "Private/Platform.cpp": "#include PLATFORM_HEADER(Binds.h)\n"
        '#if IS_DEBUG\n#include "DebugBinds.h"\n#endif\n',
        "Private/DebugBinds.h": bind("InDebug"),
        "Private/Linux/LinuxBinds.h": bind("OnLinux"),
        "Private/Windows/WindowsBinds.h": bind("OnWindows")},
    PROJECT / "Plugins/Tools/Source/Tools": {
        "Private/Binds/Bind_Drill.cpp": bind("InDrill"),
        "Private/Binds/Bind_Säge.cpp": bind("InSaw"),
        "Private/Shed.h": bind("InHeader"),
        "Private/Shed.cpp": '#include "Shed.h"\n'},
}
# With --external. It has no reflected code, and only the project turns it on.
EXTRA = {EXTERNAL / "Extra/Source/Extra": {
    "Private/ExtraBinds.cpp": bind("InExternal")}}
# With --stand-in. The test adds the game's code, for test/engine.
BARE = {
    ENGINE / "Source/Runtime/Core": {"Private/Core.cpp": ""},
    EDITOR: {"Public/EditorShared.h": "", "Private/Editor.cpp": ""},
    ENGINE / "Plugins/Script/Angelscript/Source/AngelscriptCode": {
        "Private/Manager.cpp": ""},
    PROJECT / "Source/Game": {"Private/Game.cpp": ""},
}
REPOSITORY = Path(__file__).resolve().parents[2]
# Small game modules are not unified.
NEVER_UNIFIED = {"Game"}
# A module's rules may give it a subfolder, and a short name.
BUILD_FOLDERS = {"AngelscriptCode": "Script/ASCode"}
# The manifest names only the modules with reflected code.
REFLECTED = {"Core", "AngelscriptCode", "Game"}


def write(path, text, newline="\n"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.replace("\n", newline).encode())


def root_of(module):
    return next(folder.parent for folder in module.parents
                if folder.name == "Source")


def write_sources(newline, modules):
    project = json.loads(descriptor("Game"))
    for module, files in modules.items():
        write(module / f"{module.name}.Build.cs", "")
        root = root_of(module)
        plugin = json.loads(descriptor(module.name))
        if module in EXTRA:
            plugin["EnabledByDefault"] = False
            project["AdditionalPluginDirectories"] = [f"../{EXTERNAL.name}"]
            project["Plugins"] = [{"Name": root.name, "Enabled": True}]
        if root not in (ENGINE, PROJECT):
            write(root / f"{root.name}.uplugin", json.dumps(plugin))
        for name, text in files.items():
            write(module / name, text, newline)
    write(PROJECT / "Game.uproject", json.dumps(project), newline)


def line_macros(header):
    """What UnrealHeaderTool defines for the header's lines as they are now."""
    text = header.read_text(encoding="utf-8")
    text = re.sub(r"(?s)#if 0.*?#endif",
                  lambda dead: "\n" * dead[0].count("\n"), text)
    file_id = f"FID_{header.stem}_h"
    lines = ["#undef CURRENT_FILE_ID", f"#define CURRENT_FILE_ID {file_id}"]
    for use in re.finditer(r"\b(UCLASS|GENERATED_BODY|DECLARE_DYNAMIC\w*)"
                           r"\([^)]*\)", text):
        start = f"#define {file_id}_{text.count(chr(10), 0, use.end()) + 1}"
        if use[1] == "UCLASS":
            lines.append(f"{start}_PROLOG")
        elif use[1] == "GENERATED_BODY":
            name = re.findall(r"class (\w+)", text[:use.start()])[-1]
            lines.append(f"{start}_GENERATED_BODY public: {name}(int)")
        else:
            lines.append(f"{start}_DELEGATE")
    return lines


def reflected_headers(module):
    return [str(header) for header in sorted(module.rglob("*.h"))
            if re.search(r"(?m)^U(CLASS|STRUCT|ENUM)\(",
                         header.read_text(encoding="utf-8"))]


class Build:
    def __init__(self, options):
        self.options = options
        self.is_msvc = options.platform == "Win64"
        self.newline = "\r\n" if self.is_msvc else "\n"
        self.time = time.time() - options.days_ago * 24 * 3600
        self.app = ("UnrealEditor" if options.target.endswith("Editor")
                    else "UnrealGame")
        if options.monolithic:
            self.app = options.target
        self.rsp = ".response" if options.engine == "5.2" else ".rsp"
        self.modules = [
            rules.parent for top in (ENGINE, PROJECT, EXTERNAL)
            for rules in sorted(top.rglob("*.Build.cs"))
            if root_of(rules.parent).name not in options.without]
        self.pch = self.folder_of(EDITOR) / "SharedPCH.UnrealEd.Cpp20.h"

    def write(self, path, *lines):
        write(path, "".join(line + "\n" for line in lines), self.newline)
        os.utime(path, (self.time, self.time))

    def quote(self, path):
        """The engine's own paths start at the folder where commands run."""
        if ENGINE not in path.parents:
            return f'"{path}"'
        relative = os.path.relpath(path, WORKING_FOLDER)
        return '"' + relative.replace("/", "\\" if self.is_msvc else "/") + '"'

    def platform_folder(self, root):
        outputs = root / "Intermediate"
        if EXTERNAL in root.parents:
            outputs = PROJECT / "Intermediate/External"
        elif self.options.monolithic:
            outputs = PROJECT / "Intermediate"
        return outputs / "Build" / self.options.platform

    def folder_of(self, module):
        configuration = self.options.configuration
        if configuration == "DebugGame" and ENGINE in module.parents:
            configuration = "Development"
        return (self.platform_folder(root_of(module)) / "x64" /
                (self.app + self.options.suffix) / configuration /
                BUILD_FOLDERS.get(module.name, module.name))

    def generated_folder(self, module):
        return (self.platform_folder(root_of(module)) / self.app / "Inc" /
                module.name / "UHT")

    def search_flags(self, module):
        folders = [WORKING_FOLDER, module / "Private",
                   self.generated_folder(module),
                   self.generated_folder(ENGINE / "Source/Runtime/Core"),
                   *(other / "Public" for other in self.modules)]
        if self.options.stand_in:
            folders += [REPOSITORY / "test/engine", REPOSITORY / "include"]
        if not self.is_msvc:
            return ["-I" + self.quote(folder) for folder in folders]
        return [*("/I " + self.quote(folder) for folder in folders),
                r'/external:I "C:\Program Files\VC\Tools\MSVC'
                rf'\{self.options.msvc}\INCLUDE"']

    def language_flags(self):
        if self.is_msvc:
            return ["/nologo", "/c", "/TP", "/std:c++20", "/EHsc", "/W4",
                    "/WX", "/Zc:inline", "/DWITH_EXCEPTIONS=1"]
        return ["-c", "-Wall", "-Werror", "-Wno-of-a-later-clang", "-O3",
                "--driver-mode=g++", "-std=c++20", "", "-fno-rtti",
                "-target x86_64-unknown-linux-gnu", "-DWITH_EXCEPTIONS=1"]

    def write_pch(self):
        settings = self.pch.with_name("SharedSettings.h")
        platform = "Windows" if self.is_msvc else "Linux"
        self.write(settings, f"#define BUILT_PLATFORM {platform}",
                   "#define REAL_TYPE double")
        self.write(self.pch, '#include "EditorShared.h"')
        flags = self.language_flags() + self.search_flags(EDITOR)
        header = self.quote(self.pch)
        if self.is_msvc:
            source = self.pch.with_suffix(".cpp")
            self.write(source, f"#include {header}")
            self.write(Path(f"{self.pch}.obj{self.rsp}"), self.quote(source),
                       *flags,
                       "/FI" + self.quote(settings), "/Yc" + header,
                       f'/Fp{header[:-1]}.pch"', f'/Fo{header[:-1]}.obj"')
        else:
            self.write(Path(f"{self.pch}.gch{self.rsp}"), *flags,
                       "-include " + self.quote(settings), "-x c++-header",
                       header, f'-o {header[:-1]}.gch"')
        self.write(Path(f"{self.pch}.{'pch' if self.is_msvc else 'gch'}"),
                   "Another compiler's precompiled header.")

    def write_compile(self, folder, source):
        """Returns the object file's path."""
        output = folder / (source.name + (".obj" if self.is_msvc else ".o"))
        shared = "@" + self.quote(folder / f"{folder.name}.Shared.rsp")
        definitions = self.quote(folder / f"Definitions.{folder.name}.h")
        header = self.quote(self.pch)
        if self.is_msvc:
            lines = [self.quote(source), shared, "/FI" + header,
                     "/FI" + definitions, "/Yu" + header,
                     f'/Fp{header[:-1]}.pch"', "/Fo" + self.quote(output),
                     "/sourceDependencies " +
                     self.quote(output.with_suffix(".dep.json")),
                     *self.language_flags()]
        else:
            lines = [*self.language_flags(), shared,
                     f'-include-pch {header[:-1]}.gch"',
                     "-include " + definitions, "-x c++", self.quote(source),
                     "-MD -MF" + self.quote(output.with_suffix(".d")),
                     "-o " + self.quote(output)]
        self.write(Path(f"{output}{self.rsp}"), *lines)
        return output

    def write_generated(self, module):
        """Returns the generated sources, which name each reflected member."""
        sources = []
        for header in module.rglob("*.h"):
            text = header.read_text(encoding="utf-8")
            if ".generated.h" not in text:
                continue
            stem = self.generated_folder(module) / header.stem
            self.write(stem.with_suffix(".generated.h"), *line_macros(header))
            if "UCLASS" in text:
                sources.append(stem.with_suffix(".gen.cpp"))
                self.write(sources[-1], "// Generated." * 40,
                           f'#include "{header}"', "struct FEventParms {};", *(
                               f"auto {name}_{member} = &{name}::{member};"
                               for name, member in re.findall(
                                   r"class (\w+)[^}]*int (\w+);", text)))
        return sources

    def write_module(self, module):
        folder = self.folder_of(module)
        self.write(folder / f"{folder.name}.Shared.rsp",
                   *self.search_flags(module))
        is_debug = self.options.configuration.startswith("Debug")
        self.write(folder / f"Definitions.{folder.name}.h",
                   f"#define IS_DEBUG {int(is_debug)}", "#define HAS_CORE 1")
        sources = self.write_generated(module) + sorted(module.rglob("*.cpp"))
        if not (self.options.no_unity or self.options.suffix or
                module.name in NEVER_UNIFIED):
            unity = folder / f"Module.{module.name}.cpp"
            self.write(unity, "// A unity file.", *(
                "#include " + self.quote(source).replace("\\", "/")
                for source in sources))
            sources = [unity]
        hooks = folder / "PerModuleInline.gen.cpp"
        self.write(hooks, "#if HAS_CORE", '#define HOOKS "ModuleHooks.inl"',
                   "#endif", "#ifdef HOOKS", "#include HOOKS", "#endif")
        objects = [self.quote(self.write_compile(folder, source))
                   for source in (*sources, hooks)]

        library = f"{self.app}-{module.name}"
        if not self.options.monolithic:
            self.write(folder / (f"{library}.dll{self.rsp}" if self.is_msvc
                                 else f"lib{library}.so{self.rsp}"), *objects)
        # Neither of these is a compile of this build, and neither can be read.
        extension = "obj" if self.is_msvc else "o"
        self.write(folder / f"{hooks.name}.{extension}.rsp.old", "@Absent.rsp")
        self.write(folder / f"SingleFile/One.cpp.{extension}.rsp",
                   "@Absent.rsp")

    def write_receipt(self):
        options = self.options
        name = options.target
        if options.configuration != "Development":
            name += f"-{options.platform}-{options.configuration}"
        roots = set(map(root_of, self.modules)) - {ENGINE, PROJECT}
        self.write(PROJECT / "Binaries" / options.platform / f"{name}.target",
                   json.dumps({"BuildPlugins": [root.name for root in roots]}))

    def write_all(self):
        self.write_pch()
        for module in self.modules:
            self.write_module(module)
        target = self.options.target
        configuration = self.options.configuration
        folder = target + self.options.suffix
        self.write(self.platform_folder(PROJECT) / "x64" / folder /
                   configuration / "Makefile.bin")
        if self.options.receipt:
            self.write_receipt()
        self.write(
            self.platform_folder(PROJECT) / folder /
            ("" if self.options.engine == "5.8" else configuration) /
            f"{target}.uhtmanifest",
            json.dumps({
                "RootLocalPath": str(ENGINE.parent), "TargetName": target,
                "Modules": [
                    {"Name": module.name, "BaseDirectory": str(module),
                     "OutputDirectory": str(self.generated_folder(module)),
                     "PublicHeaders": reflected_headers(module)}
                    for module in self.modules if module.name in REFLECTED]},
                indent=1))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--platform", choices=["Linux", "Win64"],
                        default="Linux")
    parser.add_argument("--target", default="GameEditor")
    parser.add_argument("--configuration", default="Development")
    parser.add_argument("--suffix", choices=["NU", "GCD"], default="",
                        help="a mode with folders of its own, and no unity")
    parser.add_argument("--engine", choices=["5.2", "5.5", "5.8"],
                        default="5.5")
    parser.add_argument("--monolithic", action="store_true",
                        help="as a game on a source engine: every module's "
                        "outputs are in the project")
    parser.add_argument("--external", action="store_true",
                        help="with a plugin outside the project")
    parser.add_argument("--stand-in", action="store_true",
                        help="with no binds, and the headers of test/engine")
    parser.add_argument("--receipt", action="store_true",
                        help="the build has succeeded")
    parser.add_argument("--without", action="append", default=[],
                        metavar="PLUGIN")
    parser.add_argument("--no-unity", action="store_true")
    parser.add_argument("--msvc", default="14.38.33130")
    parser.add_argument("--days-ago", type=int, default=0)
    parser.add_argument("--sources-only", action="store_true")
    options = parser.parse_args()
    if not PROJECT.exists():
        write_sources("\r\n" if options.platform == "Win64" else "\n",
                      (BARE if options.stand_in else MODULES) |
                      (EXTRA if options.external else {}))
    if not options.sources_only:
        Build(options).write_all()


main()
