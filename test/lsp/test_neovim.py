"""A real client: Debian's Neovim."""

import json
import os
import subprocess
from pathlib import Path

from workspace import PROGRAM, RIGHT, Workspace


class Neovim(Workspace):
    def test_typing_fixing_and_hovering(self):
        script = Path(__file__).with_name("neovim.lua")
        done = subprocess.run(
            ["nvim", "--headless", "--clean", "-n", "A.cpp", "-S", script],
            cwd=self.root, capture_output=True, text=True, timeout=180,
            env={**os.environ, "BINDCHECK": str(PROGRAM),
                 "XDG_CACHE_HOME": str(self.root / "cache")}, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(json.loads(done.stdout), {
            "finding": ["bindcheck-declaration-syntax", 3, 41],
            "fixed": RIGHT.split("\n")[3],
            "hover": "```cpp\nvoid SetWidth(double Width)\n```"})
