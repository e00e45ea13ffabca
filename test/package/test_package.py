"""Uses the packages and the CMake functions from scratch folders."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD = Path(os.environ["BINDCHECK_BUILD"])
CMAKE = Path(os.environ["BINDCHECK_CMAKE"])
CLANGXX = Path(os.environ["BINDCHECK_CLANGXX"])
FINDING = "[bindcheck-float32]"


class Scratch(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="bindcheck package ")
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name).resolve()
        self.game = self.scratch / "game"
        shutil.copytree(HERE / "consumer", self.game)
        shutil.copytree(ROOT / "test" / "engine", self.game / "engine")

    def call(self, *command, status=0):
        done = subprocess.run(command, cwd=self.scratch, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              check=False)
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def configure(self, *settings, compiler=CLANGXX, status=0):
        return self.call(CMAKE, "-S", "game", "-B", "out", *settings,
                         f"-DCMAKE_CXX_COMPILER={compiler}", status=status)

    def build(self):
        return self.call(CMAKE, "--build", "out", "-j", str(os.cpu_count()))

    def require_rebuild_after(self, changed):
        self.assertIn(FINDING, self.build())
        self.assertNotIn("Game.cpp", self.build())
        changed.touch()
        self.assertIn(FINDING, self.build())


class Installed(Scratch):
    def use(self, prefix):
        """Runs all three front ends from an installed tree."""
        flags = ["-Igame/engine", f"-I{prefix}/include/bindcheck"]
        [plugin] = prefix.glob("lib*/**/libbindcheck.so")
        folder = plugin.parent
        self.assertIn(FINDING, self.call(
            CLANGXX, f"-fplugin={plugin}", "-fsyntax-only", *flags,
            "game/Game.cpp"))
        self.assertIn(FINDING, self.call(
            CLANGXX.with_name("clang-tidy"), "--checks=-*,bindcheck-*",
            f"--load={folder}/libbindcheck-tidy.so", "game/Game.cpp", "--",
            *flags))

        # Only the package's own builtin headers have this one among them.
        (folder / "bindcheck" / "include" / "own.h").touch()
        (self.scratch / "link").symlink_to(prefix / "bin" / "bindcheck")
        self.assertIn(FINDING, self.call(
            "./link", "game/Game.cpp", "--", *flags, "-include", "own.h",
            "-include", "stdarg.h", status=1))

    def require_documents(self, prefix):
        docs = prefix / "share" / "doc" / "bindcheck"
        self.assertIn("LLVM Exceptions", (docs / "NOTICE.txt").read_text())
        self.assertIn("](install.md)", (docs / "README.md").read_text())
        self.assertIn("/bindcheck/DirectDelegate.h)",
                      (docs / "direct-delegate.md").read_text())
        for page in prefix.rglob("*.md"):
            prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text())
            for link in re.findall(r"\]\(([^#:)]+)[#)]", prose):
                self.assertTrue((page.parent / link).exists(), (page, link))

    def pack(self, generator, pattern):
        self.call(CMAKE.with_name("cpack"), "-G", generator, "-B", "packages",
                  "--config", BUILD / "CPackConfig.cmake")
        [package] = (self.scratch / "packages").glob(pattern)
        return package

    def test_moved_tree_and_find_package(self):
        self.call(CMAKE, "--install", BUILD, "--prefix", "first")
        prefix = (self.scratch / "first").rename(self.scratch / "moved")
        self.use(prefix)
        self.configure(f"-DCMAKE_PREFIX_PATH={prefix}")
        [plugin] = prefix.glob("lib*/**/libbindcheck.so")
        self.require_rebuild_after(plugin)

    @unittest.skipUnless(shutil.which("g++"), "needs another compiler")
    def test_wrong_compiler_is_refused(self):
        self.call(CMAKE, "--install", BUILD, "--prefix", "prefix")
        self.assertIn("the plugin needs Clang", self.configure(
            f"-DCMAKE_PREFIX_PATH={self.scratch}/prefix", compiler="g++",
            status=1))

    def test_tarball(self):
        package = self.pack("TGZ", "*.tar.gz")
        self.call("tar", "xf", package)
        prefix = self.scratch / package.name[:-len(".tar.gz")]
        self.use(prefix)
        self.require_documents(prefix)
        self.assertTrue((prefix / "README.md").is_file())
        libraries = re.findall(r"(\S+) =>",
                               self.call("ldd", prefix / "bin" / "bindcheck"))
        self.assertIn("libc.so.6", libraries)
        self.assertNotRegex(" ".join(libraries), "LLVM|clang|z3|xml|edit|ffi")

    @unittest.skipUnless("DEB" in (BUILD / "CPackConfig.cmake").read_text(),
                         "needs Debian's LLVM")
    def test_deb(self):
        package = self.pack("DEB", "*.deb")
        depends = self.call("dpkg-deb", "-f", package, "Depends")
        names = [entry.split()[0] for entry in depends.split(",")]
        self.assertRegex(depends, "libclang-cpp|libllvm")
        self.assertCountEqual(names, set(names))
        self.call("dpkg-deb", "-x", package, "root")
        self.use(self.scratch / "root" / "usr")
        self.require_documents(self.scratch / "root" / "usr")


class Fetched(Scratch):
    def test_fetch_content(self):
        origin = self.scratch / "origin"
        for name in ("checks", "cmake", "include", "plugin", "tool"):
            shutil.copytree(ROOT / name, origin / name)
        shutil.copy(ROOT / "CMakeLists.txt", origin)
        git = ["git", "-C", origin, "-c", "user.name=Test",
               "-c", "user.email=test@example.invalid"]
        self.call(*git, "init", "-b", "main")
        self.call(*git, "add", ".")
        self.call(*git, "commit", "-m", "Copy the sources")

        self.configure(f"-DBINDCHECK_URL=file://{origin}")
        fetched = self.scratch / "out" / "_deps"
        self.require_rebuild_after(
            fetched / "bindcheck-src" / "plugin" / "VersionGuard.cpp")
        built = {each.name for each in fetched.glob("*-build/[bl]i[nb]/*")}
        self.assertEqual(built, {"libbindcheck.so"})


if __name__ == "__main__":
    unittest.main(verbosity=2)
