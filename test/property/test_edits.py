"""After any edits to a built project, a planted fault is reported, or the run
exits with 2. If only sources were edited, it is reported."""

import json
import re
import subprocess
import sys
from pathlib import Path

from cases import Property, frontends

TREE = Path(__file__).parent.parent / "harness/unreal_tree.py"
TEAM_HEADER = """#pragma once
#include "AngelscriptBinds.h"
#define TEAM_BIND(Name, Text) const FAngelscriptBinds::FBind Name(0, [] { \\
  FAngelscriptBinds::BindGlobalFunction(Text, [](double) {}); });
"""
REFLECTED_HEADER = """#pragma once
#include "Door.generated.h"
UCLASS()
class UDoor {
  GENERATED_BODY()
};
"""


class Game:
    def __init__(self, folder, rng):
        self.folder = folder
        self.rng = rng
        self.root = folder / "Mein Spiel ü"
        self.descriptor = self.root / "Game.uproject"
        self.fault_count = 0
        self.may_need_build = False
        self.layout = ["--external",
                       "--platform", rng.choice(["Linux", "Win64"]),
                       "--engine", rng.choice(["5.2", "5.5", "5.8"])]
        for option in (["--receipt"], ["--no-unity"],
                       ["--target", "Game", "--monolithic"]):
            self.layout += rng.choice([option, []])
        self.build("--sources-only")
        public = folder / "Unreal é/Engine/Source/Runtime/Core/Public"
        (public / "Team.h").write_text(TEAM_HEADER)
        self.header = public / "Door.h"
        self.header.write_text(REFLECTED_HEADER)
        for _ in range(3):
            self.add_source()
        self.build()

    def build(self, *options):
        subprocess.run([sys.executable, TREE, *self.layout, *options],
                       cwd=self.folder, check=True)
        self.may_need_build = False

    def modules(self):
        return sorted(rules.parent
                      for top in (self.root, self.folder / "Extra Plugins")
                      for rules in top.rglob("*.Build.cs"))

    def planted(self):
        return [source for module in self.modules()
                for source in sorted(module.rglob("Fault*.cpp"))]

    def add_source(self, module=None):
        self.fault_count += 1
        name = f"Fault{self.fault_count}"
        source = (module or self.rng.choice(self.modules())) / f"{name}.cpp"
        source.write_text('#include "Door.h"\n#include "Team.h"\n'
                          f'TEAM_BIND({name}, "void {name}(float32 {name})")')

    def delete_source(self):
        for source in self.planted()[1:][-1:]:
            source.unlink()

    def move_source(self):
        source = self.rng.choice(self.planted())
        folder = self.rng.choice(self.modules()) / f"In{self.rng.randrange(3)}"
        folder.mkdir(exist_ok=True)
        source.rename(folder / source.name)

    def move_lines(self):
        self.header.write_text("// A comment.\n" + self.header.read_text())

    def loosen_descriptor(self):
        self.descriptor.write_bytes(b"// Caf\xe9\n" +
                                    self.descriptor.read_bytes())

    def move_module(self):
        module = self.rng.choice(self.modules())
        holder = module.parent / f"Moved{self.rng.randrange(1 << 30)}"
        holder.mkdir()
        module.rename(holder / module.name)
        self.may_need_build = True

    def add_plugin(self):
        name = f"New{self.rng.randrange(1 << 30)}"
        plugin = self.root / "Plugins" / name
        module = plugin / "Source" / name
        module.mkdir(parents=True)
        (module / f"{name}.Build.cs").touch()
        (plugin / f"{name}.uplugin").write_text(
            json.dumps({"Modules": [{"Name": name, "Type": "Runtime"}]}))
        self.add_source(module)
        self.may_need_build = True

    EDITS = [add_source, delete_source, move_source, move_lines,
             loosen_descriptor, move_module, add_plugin, build]


class Edits(Property):
    def test_a_planted_fault_is_never_lost(self):
        def check(_, rng, folder):
            game = Game(folder, rng)
            history = [game.layout]
            for _ in range(3):
                for edit in rng.choices(Game.EDITS, k=2):
                    edit(game)
                    history.append(edit.__name__)
                run = subprocess.run(
                    [frontends.BUILD / "bin/bindcheck", "-j1",
                     "--format=junit"], cwd=game.root, capture_output=True,
                    text=True, check=False, timeout=frontends.TIMEOUT)
                context = f"\n{history}\n{run.stderr}"
                if game.may_need_build and run.returncode == 2:
                    continue
                self.assertEqual(run.returncode, 1, context)
                self.assertEqual(
                    set(re.findall(r"parameter \S*?(Fault\d+)", run.stdout)),
                    {source.stem for source in game.planted()}, context)

        self.for_each(dict.fromkeys(range(6)), check)
