"""Tests the executable from its zip, under Wine or on Windows itself."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[1] / "bench"))
from editor import Editor  # noqa: E402

BUILD = Path(os.environ["BINDCHECK_BUILD"])
LINUX = os.environ["BINDCHECK_LINUX"]
IS_WINE = sys.platform != "win32"
LAUNCHER = ["wine"] if IS_WINE else []
PREFIX = BUILD / "wine"
DRIVE = PREFIX / "drive_c"
needs_wine = unittest.skipUnless(IS_WINE, "sets up Wine's drives or console")
needs_linux = unittest.skipUnless(LINUX, "needs the executable for Linux")

FAULTY = """#include <stddef.h>
struct FAngelscriptBinds {
  struct FBind { template <typename F> FBind(F Function) {} };
  template <typename F> static void BindGlobalFunction(const char *, F) {}
};
const FAngelscriptBinds::FBind Bind([] {
  FAngelscriptBinds::BindGlobalFunction("void Set(float32 V)", [](double) {});
});
"""
MENDED = FAULTY.replace("float32", "float64")
WANTED = "#define DELEGATE_WRAPPER(Name)\n"
ENDLESS = WANTED + """constexpr int spin(int Level) {
  return Level ? spin(Level - 1) + spin(Level - 1) : 0;
}
static_assert(spin(60) == 0);
"""
ENDLESS_FLAGS = ["/std:c++17", "/clang:-fconstexpr-steps=2000000000"]
UPROJECT = "Mein Spiel ü/Game.uproject"


def windows_path(path):
    if not IS_WINE:
        return str(path)
    return "C:\\" + str(path.relative_to(DRIVE)).replace("/", "\\")


def start_wine():
    os.environ.update(WINEPREFIX=str(PREFIX), WINEDEBUG="-all",
                      LC_ALL="C.UTF-8",
                      WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
    PREFIX.mkdir(exist_ok=True)
    subprocess.run(["wineserver", "--persistent=60"], check=False)
    unittest.addModuleCleanup(subprocess.run, ["wineserver", "--kill"])
    # Wine's services would keep the pipes of the first program open.
    subprocess.run(["wine", "cmd", "/c", "exit"], check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    # Without Z: no path of Linux works, so the zip has to hold all it needs.
    shutil.copy(os.environ["BINDCHECK_MEDDLE"], DRIVE)
    os.environ["BINDCHECK_MEDDLE"] = "C:\\meddle.exe"
    (PREFIX / "dosdevices/z:").unlink(missing_ok=True)


def make_folder(prefix, add_cleanup):
    folder = tempfile.TemporaryDirectory(prefix=prefix,
                                         dir=DRIVE if IS_WINE else None)
    add_cleanup(folder.cleanup)
    return Path(folder.name).resolve()


def setUpModule():
    global INSTALLED, EXECUTABLE
    if IS_WINE:
        start_wine()
    folder = make_folder("Program Filés ", unittest.addModuleCleanup)
    subprocess.run([os.environ["BINDCHECK_CPACK"], "-B", folder / "packed",
                    "-C", os.environ["BINDCHECK_CONFIG"],
                    "--config", BUILD / "CPackConfig.cmake"],
                   check=True, stdout=subprocess.DEVNULL)
    [archive] = folder.glob("packed/*.zip")
    shutil.unpack_archive(archive, folder)
    INSTALLED = folder / archive.stem
    EXECUTABLE = [*LAUNCHER, windows_path(INSTALLED / "bin/bindcheck.exe")]


def warnings_in(output):
    return [line for line in output.splitlines() if ": warning: " in line]


class Scratch(unittest.TestCase):
    def setUp(self):
        self.folder = make_folder("Game ", self.addCleanup)
        self.root = windows_path(self.folder)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.replace("\n", "\r\n").encode())
        return path

    def write_database(self, *names, flags=(), directory=None):
        self.write("compile_commands.json", json.dumps([
            {"directory": directory or self.root, "file": name,
             "arguments": ["cl.exe", "/c", *flags, name]} for name in names]))

    def check(self, *arguments, status=1, program=None):
        done = subprocess.run([*(program or EXECUTABLE), *arguments],
                              cwd=self.folder, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              timeout=120, check=False)
        output = done.stdout.decode()
        self.assertEqual(done.returncode, status, output)
        return output

    def only_warning(self, *arguments):
        output = self.check(*arguments)
        self.assertEqual(len(warnings_in(output)), 1, output)
        return warnings_in(output)[0]

    def link_device(self, name):
        link = PREFIX / "dosdevices" / name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(self.folder)
        self.addCleanup(link.unlink)

    @contextmanager
    def held(self, how, path):
        with subprocess.Popen([*LAUNCHER, os.environ["BINDCHECK_MEDDLE"], how,
                               windows_path(path)], cwd=self.folder,
                              stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE) as holder:
            self.assertEqual(holder.stdout.readline().strip(), b"held")
            yield


class Zip(unittest.TestCase):
    def test_contents(self):
        for name in ("README.md", "share/doc/bindcheck/NOTICE.txt",
                     "share/doc/bindcheck/install.md",
                     "include/bindcheck/DelegateWrapper.h",
                     "include/bindcheck/DirectDelegate.h",
                     "lib/bindcheck/include/intrin.h"):
            self.assertTrue((INSTALLED / name).is_file(), name)
        self.assertEqual(os.listdir(INSTALLED / "bin"), ["bindcheck.exe"])


class Paths(Scratch):
    def test_every_spelling_of_a_path(self):
        self.write("Source/Binds.cpp", FAULTY)
        self.write("Source/Other.cpp", FAULTY.replace("Set", "Put"))
        self.write_database("Source\\Binds.cpp", "Source/Other.cpp")
        whole = self.root + "\\Source\\Binds.cpp"
        for path in (whole, whole.replace("\\", "/"), whole.lower(),
                     whole.upper(), whole[2:], "\\\\?\\" + whole,
                     whole[:2] + "Source\\Binds.cpp",
                     ".\\Source/..\\Source\\Binds.cpp"):
            with self.subTest(path):
                self.assertIn("binds.cpp:7:",
                              self.only_warning("-p", ".", path).lower())

    def require_fix_through(self, directory):
        source = self.write("Source/Binds.cpp", '#include "../Binds.h"\n')
        header = self.write("Binds.h", FAULTY)
        self.write_database("Source\\" + source.name, directory=directory)
        self.only_warning("-p", directory, directory + "\\Binds.h", "--fix")
        self.assertEqual(header.read_text(), MENDED)
        self.check("-p", directory, status=0)

    @needs_wine
    def test_second_drive(self):
        self.link_device("p:")
        self.require_fix_through("P:\\")

    @needs_wine
    def test_share(self):
        self.link_device("unc/depot/game")
        self.require_fix_through("\\\\depot\\game")

    def test_drive_letter_in_lower_case(self):
        self.require_fix_through(self.root[0].lower() + self.root[1:])

    def test_long_path(self):
        name = "/".join(["A folder with a long name"] * 14) + "/Binds.cpp"
        source = self.write(name, FAULTY)
        self.write_database(name.replace("/", "\\"))
        self.only_warning("-p", ".", "--fix",
                          "--cache-dir=" + windows_path(source.parent))
        self.assertEqual(source.read_text(), MENDED)
        self.assertTrue(list(source.parent.glob("llvmcache-*")))

    def test_paths_in_reports(self):
        self.write("Source/Säge 剣.cpp", FAULTY)
        self.write_database("Source\\Säge 剣.cpp")
        self.assertIn(self.root + "\\Source\\Säge 剣.cpp(7,",
                      self.only_warning("-p", ".", "--format=msvc",
                                        "Source\\Säge 剣.cpp"))
        self.check("-p", ".", "--format=sarif", "--output=Ü.sarif")
        [run] = json.loads((self.folder / "Ü.sarif").read_bytes())["runs"]
        place = run["results"][0]["locations"][0]["physicalLocation"]
        self.assertEqual(place["artifactLocation"]["uri"],
                         "Source/S%C3%A4ge%20%E5%89%A3.cpp")
        [base] = run["originalUriBaseIds"].values()
        self.assertRegex(base["uri"], r"^file:///[A-Z]:/.*Game%20\w+/$")

    @needs_wine
    def test_console_shows_any_letter(self):
        self.write("Säge Ж.cpp", FAULTY)
        screen, terminal = os.openpty()
        self.addCleanup(os.close, screen)
        with subprocess.Popen([*EXECUTABLE, "Säge Ж.cpp", "--"],
                              stdin=terminal, stdout=terminal, stderr=terminal,
                              cwd=self.folder) as run:
            os.close(terminal)
            shown = b""
            try:
                while part := os.read(screen, 4096):
                    shown += part
            except OSError:
                pass  # That is how a terminal ends.
        self.assertEqual(run.returncode, 1, shown)
        self.assertRegex(shown.decode(), r"Säge.*Ж\.cpp")


class LetterCase(Scratch):
    def setUp(self):
        super().setUp()
        self.header = self.write("Source/Binds.h", FAULTY)
        self.write("One.cpp", '#include "SOURCE\\binds.H"\n')
        self.write_database("One.cpp")

    def test_one_header_under_two_names(self):
        self.write("Two.cpp", '#include "Source/Binds.h"\n')
        self.write_database("One.cpp", "Two.cpp")
        self.only_warning("-p", ".", "--checks=-*,bindcheck-float32", "--fix")
        self.assertEqual(self.header.read_text(), MENDED)
        self.assertEqual(os.listdir(self.header.parent), ["Binds.h"])

    def test_exclude(self):
        self.only_warning("-p", ".", "--exclude=/other/")
        self.check("-p", ".", "--exclude=/sOuRcE/", status=0)

    def test_baseline(self):
        self.check("-p", ".", "--write-baseline=Accepted.txt", status=0)
        text = (self.folder / "Accepted.txt").read_text()
        self.assertIn("\nSource/Binds.h\t", text)
        self.write("Accepted.txt", text.replace("Source/Bi", "sOURCE/bI"))
        self.check("-p", ".", "--baseline=ACCEPTED.TXT", status=0)

    def test_cache(self):
        # Only a file that is some seconds old is trusted by its times.
        time.sleep(3)
        self.assertNotIn("from the cache", self.check("-p", ".", "--verbose"))
        self.assertIn("from the cache",
                      self.check("-p", self.root.upper(), "--verbose"))
        before = self.header.stat()
        self.write("Source/Binds.h", MENDED)
        os.utime(self.header, ns=(before.st_atime_ns, before.st_mtime_ns))
        time.sleep(3)
        self.check("-p", ".", status=0)


class Files(Scratch):
    def test_fix_keeps_line_ends(self):
        source = self.write("Binds.cpp", "\ufeff" + FAULTY)
        self.write("List.txt", "Binds.cpp\n")
        self.only_warning("@List.txt", "--fix", "--")
        self.assertEqual(source.read_bytes(),
                         MENDED.replace("\n", "\r\n").encode("utf-8-sig"))

    def test_locked_file_is_left_alone(self):
        source = self.write("Binds.cpp", FAULTY)
        with self.held("lock", source):
            self.assertIn("cannot fix it",
                          self.check("Binds.cpp", "--fix", "--", status=2))
        self.assertEqual(source.read_text(), FAULTY)
        self.assertEqual(os.listdir(self.folder), ["Binds.cpp"])


class Workers(Scratch):
    def setUp(self):
        super().setUp()
        self.write("Faulty.cpp", FAULTY)
        self.temporary = self.folder / "Temp"
        self.temporary.mkdir()
        self.write("Run.bat", "@set TMP=%CD%\\Temp\n@%*\n")
        self.program = [*LAUNCHER, "cmd", "/c", "Run.bat", EXECUTABLE[-1]]

    def test_many_at_once_leave_nothing(self):
        names = [f"Binds{number}.cpp" for number in range(8)]
        for name in names:
            self.write(name, FAULTY.replace("Set", name[:-4]))
        self.write_database(*names)
        output = self.check("-p", ".", "-j8", program=self.program)
        self.assertEqual(len(warnings_in(output)), 8, output)
        self.assertEqual(os.listdir(self.temporary), [])

    def test_timeout(self):
        self.write("Endless.cpp", ENDLESS)
        self.write_database("Endless.cpp", "Faulty.cpp", flags=ENDLESS_FLAGS)
        output = self.check("-p", ".", "--timeout=3", status=2)
        self.assertIn("Endless.cpp: it timed out", output)
        self.assertEqual(len(warnings_in(output)), 1, output)

    def test_worker_ends_with_its_parent(self):
        self.write("Endless.cpp", ENDLESS)
        self.write_database("Endless.cpp", flags=ENDLESS_FLAGS)
        temporary = (next(DRIVE.glob("users/*/**/Temp")) if IS_WINE
                     else Path(tempfile.gettempdir()))
        pattern = "bindcheck-*"
        earlier = {*temporary.glob(pattern)}

        def wait_for_files(is_wanted):
            deadline = time.monotonic() + 20
            while not is_wanted(len({*temporary.glob(pattern)} - earlier)):
                self.assertLess(time.monotonic(), deadline)
                time.sleep(0.1)

        with subprocess.Popen([*EXECUTABLE, "-p", ".", "--timeout=60"],
                              cwd=self.folder,
                              stderr=subprocess.DEVNULL) as parent:
            # These are the parent's lock, and the worker's job and output.
            wait_for_files(lambda count: count == 3)
            time.sleep(2)
            parent.kill()
        wait_for_files(lambda count: count <= 1)

    def test_crash_starts_no_debugger(self):
        self.write("Crash.cpp", WANTED + "#pragma clang __debug crash\n")
        self.write_database("Crash.cpp", "Faulty.cpp")
        output = self.check("-p", ".", status=2)
        self.assertIn("Crash.cpp: the parser crashed (exit status 0xC0",
                      output)
        self.assertNotRegex(output, "Unhandled|debugger|Exception Code")
        self.assertEqual(len(warnings_in(output)), 1, output)

    def test_deep_code_fits_the_stack(self):
        self.write("Deep.cpp", FAULTY + "int V, W = " + "!" * 1500 + "V;\n")
        self.only_warning("Deep.cpp", "--")
        # This is the size for every thread that asks for none.
        image = (INSTALLED / "bin/bindcheck.exe").read_bytes()
        reserve = int.from_bytes(image[60:64], "little") + 96
        self.assertEqual(int.from_bytes(image[reserve:reserve + 8], "little"),
                         8 << 20)


class Uri(str):
    """Stands for a path, as an editor for Windows spells it."""

    def as_uri(self):
        return str(self)


class Server(Scratch):
    def setUp(self):
        super().setUp()
        binder, _, self.text = FAULTY.partition("const FAngelscriptBinds")
        self.text = '#include "Binder.h"\nconst FAngelscriptBinds' + self.text
        self.write("Binder.h", "#pragma once\n" + binder)
        self.write("Tür #1.cpp", self.text)
        self.write("Other.cpp", self.text.replace("Set", "Put"))

    def edit_through(self, root, root_uri, reported_root_uri):
        self.write_database("Tür #1.cpp", "Other.cpp", directory=root)
        editor = Editor([*EXECUTABLE, "--lsp"], directory=self.folder)
        self.addCleanup(editor.process.stdout.close)
        self.addCleanup(editor.process.stdin.close)
        editor.initialize(Uri(root_uri))
        source = Uri(f"{root_uri}/{quote('Tür #1.cpp')}")
        editor.open(source, self.text.replace("\n", "\r\n"))
        [found] = editor.diagnostics(source)
        self.assertEqual(found["range"]["start"], {"line": 2, "character": 50})
        self.assertEqual(len(editor.shown(
            Uri(f"{reported_root_uri}/Other.cpp"))), 1, editor.published)
        self.assertRegex(found["codeDescription"]["href"],
                         r"^file://[^\\]+/bindcheck-float32\.md$")

        for width, count in ("64", 0), ("32", 1), ("64", 0):
            editor.change(source, self.text.replace("32", width))
            self.assertEqual(len(editor.diagnostics(source)), count)
        self.assertEqual([each for each in editor.heard
                          if each["method"].startswith("window/")], [])
        self.assertEqual(editor.leave(), 0)

    def test_uris_as_vs_code_spells_them(self):
        drive, rest = self.root[0], quote(self.root[2:].replace("\\", "/"))
        self.edit_through(self.root, f"file:///{drive.lower()}%3A{rest}",
                          f"file:///{drive}:{rest}")

    @needs_wine
    def test_share(self):
        self.link_device("unc/depot/game")
        self.edit_through("\\\\depot\\game", "file://depot/game",
                          "file://depot/game")


class Unreal(Scratch):
    def build(self):
        subprocess.run([sys.executable, HERE.parent / "harness/unreal_tree.py",
                        "--platform=Win64"], cwd=self.folder, check=True)

    def use_windows_paths(self):
        """Turns the tree's paths of Linux into those of drive C."""
        if not IS_WINE:
            return
        quoted = re.compile('"' + re.escape(str(DRIVE)) + '([^"]*)"')
        for path in self.folder.rglob("*"):
            if "Intermediate/Build" in str(path) and path.is_file():
                slash = "\\\\" if path.suffix == ".uhtmanifest" else "\\"
                path.write_bytes(quoted.sub(
                    lambda found: '"C:' + found[1].replace("/", slash) + '"',
                    path.read_bytes().decode()).encode())

    @needs_linux
    def test_findings_and_baseline_are_those_of_linux(self):
        def on_linux(*arguments, status):
            return self.check(UPROJECT, "--no-cache", *arguments,
                              status=status, program=[LINUX])

        self.build()
        expected = warnings_in(on_linux(status=1))
        self.assertEqual(len(expected), 7)
        on_linux("--write-baseline=Linux.txt", status=0)

        self.use_windows_paths()
        project = windows_path(self.folder / UPROJECT)
        for _ in "cold", "cached":
            self.assertEqual(
                [line.replace("C:", str(DRIVE)).replace("\\", "/")
                 for line in warnings_in(self.check(project))], expected)
        self.check(project, "--baseline=Linux.txt", status=0)
        self.check(project, "--write-baseline=Windows.txt", status=0)
        self.assertEqual((self.folder / "Windows.txt").read_bytes(),
                         (self.folder / "Linux.txt").read_bytes())

        self.build()
        on_linux("--baseline=Windows.txt", status=0)

    def test_preamble_is_replaced_while_in_use(self):
        self.build()
        self.use_windows_paths()
        arguments = [UPROJECT, "--cache-dir=Cache", "--verbose"]
        self.check(*arguments)
        [preamble] = [path for path in (self.folder / "Cache").iterdir()
                      if path.read_bytes().startswith(b"CPCH")]
        [header] = self.folder.rglob("EditorPrivate.h")
        for how in "map", "lock":
            before = preamble.read_bytes()
            header.write_bytes(header.read_bytes() + f"int {how};".encode())
            with self.subTest(how), self.held(how, preamble):
                output = self.check(*arguments)
                self.assertEqual(len(warnings_in(output)), 7, output)
                self.assertEqual(preamble.read_bytes() != before, how == "map")


if __name__ == "__main__":
    unittest.main(verbosity=2)
