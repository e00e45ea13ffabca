"""Finding the project, following its changes, and doing no needless work."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from workspace import DOOR, RIGHT, WRONG, Workspace, binds, codes, frontends
from editor import read_if_there

ENDLESS = """
constexpr bool spin(int N) { return !N || (spin(N - 1) && spin(N - 1)); }
static_assert(spin(60));
"""
PATIENT = ["-fconstexpr-steps=2000000000"]


class Project(Workspace):
    def test_an_unreal_project(self):
        subprocess.run([sys.executable,
                        frontends.ROOT / "test/harness/unreal_tree.py"],
                       cwd=self.root, check=True)
        game = self.root / "Mein Spiel ü"
        expected = frontends.run([frontends.BUILD / "bin/bindcheck",
                                  "--no-cache", game / "Game.uproject"])
        self.assertTrue(expected.findings)
        source = game / "Source/Game/Private/GameBinds.cpp"
        # From above the project, an open file leads to it.
        for root in game / "Source", self.root.parent:
            editor = self.start(root=root)
            editor.open(source)
            editor.diagnostics(source)
            editor.settle()
            self.assertEqual(frontends.findings_in(editor), expected.findings)
            editor.change(source, source.read_text().replace("32", "64"))
            self.assertEqual(editor.diagnostics(source), [])
        self.assertTrue(any((game / "Intermediate/bindcheck").iterdir()))

    def test_no_project_yet(self):
        (self.root / "compile_commands.json").unlink()
        self.write("A.cpp", WRONG)
        editor = self.start()
        editor.wait_until(lambda: self.told(editor))
        self.assertIn("nothing is checked: there is no .uproject",
                      self.told(editor)[0])
        self.write_database("A.cpp")
        editor.wait_until(lambda: editor.shown(self.a))

    def test_what_is_not_checked_is_told(self):
        editor = self.start()
        editor.open(self.write("C.cpp", WRONG))
        editor.wait_until(lambda: self.told(editor))
        self.assertIn("C.cpp: no source of the project compiles or includes",
                      self.told(editor)[0])

    def test_a_workspace_behind_a_link(self):
        self.write("A.cpp", WRONG)
        link = self.root.parent / "link"
        link.symlink_to(self.root)
        editor = self.start(root=link)
        editor.wait_until(lambda: editor.published)
        self.assertEqual(list(editor.published), [(link / "A.cpp").as_uri()])

    def test_progress(self):
        editor = self.start(window={"workDoneProgress": True})

        def steps():
            return [each["params"]["value"] for each in editor.heard
                    if each["method"] == "$/progress"]

        editor.wait_until(lambda: {"kind": "end"} in steps())
        self.assertEqual(steps()[0]["kind"], "begin")
        self.assertIn("[1/1] Module.Game.cpp",
                      [step.get("message") for step in steps()])

    def test_a_new_branch_and_a_new_build(self):
        editor = self.start()
        editor.open(self.a)
        editor.settle()
        self.write("Door.h", DOOR.replace("double", "REAL"))
        self.write_database("Module.Game.cpp", flags=["-DREAL=float"])
        editor.wait_until(lambda: editor.shown(self.a))
        editor.settle()
        self.write("Door.h", DOOR)
        self.write(".git/HEAD", "ref: refs/heads/other")
        editor.wait_until(lambda: not editor.shown(self.a))
        editor.settle()
        editor.change(self.a, WRONG)
        self.assertEqual(codes(editor.diagnostics(self.a)), ["float32"])

    def test_an_open_file_is_reloaded(self):
        call = '"void {}(float64 Width)", &SetWidth'
        self.write("B.cpp", binds("B", call.format("Old")))
        editor = self.start()
        editor.open(self.a)
        editor.open(self.b)
        editor.settle()
        reloaded = self.write("B.cpp", binds("B", call.format("New")))
        editor.change(self.b, reloaded.read_text())
        editor.settle()
        editor.change(self.a, binds("A", call.format("Old")))
        self.assertEqual(editor.diagnostics(self.a), [])
        editor.ask("sync")
        self.assertEqual(editor.shown(self.b), [])

    def test_an_open_file_is_not_reloaded(self):
        editor = self.start()
        editor.open(self.write("A.cpp", WRONG))
        editor.open(self.b)
        editor.settle()
        before = editor.shown(self.a)
        editor.change(self.b, binds("Renamed"))
        editor.diagnostics(self.b)
        self.write("A.cpp", "\n" + WRONG)
        editor.settle()
        self.assertEqual(editor.shown(self.a), before)

    def test_file_events(self):
        editor = self.start(workspace={
            "didChangeWatchedFiles": {"dynamicRegistration": True}})
        editor.open(self.a)
        editor.diagnostics(self.a)
        self.assertEqual(editor.heard[0]["method"],
                         "client/registerCapability")
        self.write("Door.h", DOOR.replace("double", "float"))
        editor.notify("workspace/didChangeWatchedFiles",
                      changes=[{"uri": self.header.as_uri(), "type": 2}])
        editor.wait_until(lambda: editor.shown(self.a))

    def test_a_quick_check_comes_before_the_whole_one(self):
        editor = self.start()
        editor.open(self.a)
        editor.settle()
        # Nothing tells the server of this, so only a whole check can see it.
        times = self.b.stat()
        self.write("B.cpp", binds("B", '"void Other()", &SetWidth'))
        os.utime(self.b, ns=(times.st_atime_ns, times.st_mtime_ns))
        editor.change(self.a, WRONG)
        self.assertEqual(codes(editor.diagnostics(self.a)), ["float32"])
        editor.ask("sync")
        self.assertEqual(editor.shown(self.b), [])
        editor.wait_until(lambda: editor.shown(self.b))

    def start_endless_parse(self):
        self.write_database("Module.Game.cpp", flags=PATIENT)
        editor = self.start()
        editor.open(self.a)
        editor.settle()
        idle = set(editor.processes())
        editor.change(self.a, RIGHT + ENDLESS)
        while not (busy := set(editor.processes()) - idle):
            time.sleep(0.01)
        return editor, busy.pop()

    def assert_ends(self, process):
        status = Path(f"/proc/{process}/statm")
        for _ in range(600):
            if read_if_there(status).split()[:1] in ([], ["0"]):
                return
            time.sleep(0.1)
        self.fail("the worker is still running")

    def test_stale_work_is_dropped(self):
        editor, worker = self.start_endless_parse()
        editor.change(self.a, WRONG)
        self.assertEqual(codes(editor.diagnostics(self.a)), ["float32"])
        self.assert_ends(worker)
        self.assertNotIn(2, [each["params"].get("version")
                             for each in editor.heard])

    def test_a_crash_costs_one_parse(self):
        editor, worker = self.start_endless_parse()
        os.kill(worker, signal.SIGKILL)
        self.assertEqual(editor.diagnostics(self.a), [])
        editor.change(self.a, WRONG)
        self.assertEqual(codes(editor.diagnostics(self.a)), ["float32"])

    def test_leaving_during_a_parse(self):
        editor, worker = self.start_endless_parse()
        self.assertEqual(editor.leave(), 0)
        self.assert_ends(worker)

    def test_workers_end_with_the_server(self):
        editor, _ = self.start_endless_parse()
        everything = editor.processes()
        editor.process.kill()
        for process in everything:
            self.assert_ends(process)

    def test_idle(self):
        editor = self.start(window={"workDoneProgress": True})
        editor.open(self.a)
        editor.diagnostics(self.a)
        editor.settle()
        editor.settle()
        count = len(editor.heard)
        time.sleep(4.5)
        editor.ask("sync")
        self.assertEqual(editor.heard[count:], [])
