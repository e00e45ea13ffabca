"""What the editor is shown."""

import subprocess
from pathlib import Path
from urllib.parse import unquote

from workspace import (DOOR, PROGRAM, RIGHT, WRONG, Workspace, binds, codes,
                       span)


class Findings(Workspace):
    def fixes(self, editor, path, where, **context):
        return editor.ask("textDocument/codeAction", range=where,
                          textDocument={"uri": path.as_uri()},
                          context={"diagnostics": [], **context})["result"]

    def hover(self, editor, line, character):
        return editor.ask(
            "textDocument/hover", textDocument={"uri": self.a.as_uri()},
            position={"line": line, "character": character})["result"]

    def test_a_diagnostic_and_its_fix(self):
        editor = self.start()
        editor.open(self.a, WRONG)
        [found] = editor.diagnostics(self.a)
        self.assertEqual(
            (found["code"], found["range"], found["severity"]),
            ("bindcheck-float32", span(3, 55, 62), 1))
        self.assertIn({"uri": self.header.as_uri(), "range": span(1, 21, 26)},
                      [note["location"]
                       for note in found["relatedInformation"]])
        page = Path(unquote(found["codeDescription"]["href"][len("file:"):]))
        self.assertTrue(page.read_text().startswith("# bindcheck-float32"))

        self.assertEqual(self.fixes(editor, self.a, span(2, 0, 0)), [])
        self.assertEqual(
            self.fixes(editor, self.a, found["range"], only=["source"]), [])
        [fix] = self.fixes(editor, self.a, span(3, 57, 57))
        self.assertEqual(fix["title"], "Change to 'float64'")
        [edit] = fix["edit"]["changes"][self.a.as_uri()]
        editor.change(self.a, edit["newText"], range=edit["range"])
        self.assertEqual(editor.diagnostics(self.a), [])
        self.assertEqual(self.a.read_text(), RIGHT)

    def test_a_declaration_is_written(self):
        editor = self.start()
        editor.open(self.a, binds("A", '"", &SetWidth'))
        [found] = editor.diagnostics(self.a)
        [fix] = self.fixes(editor, self.a, found["range"])
        self.assertEqual(fix["edit"]["changes"], {self.a.as_uri(): [
            {"range": span(3, 41, 41),
             "newText": "void SetWidth(float64 Width)"}]})

    def test_hover(self):
        editor = self.start(
            textDocument={"hover": {"contentFormat": ["markdown"]}})
        editor.open(self.a)
        self.assertEqual(self.hover(editor, 3, 45), {
            "range": span(3, 41, 69),
            "contents": {"kind": "markdown",
                         "value": "```cpp\nvoid SetWidth(double Width)\n```"}})
        self.assertIsNone(self.hover(editor, 3, 10))
        self.assertIsNone(self.hover(editor, 99, 0))

    def test_files_as_people_save_them(self):
        text = WRONG.replace("  FAng", "\t/* ü😀 */ FAng").replace("\n", "\r\n")
        self.write("A.cpp", "\ufeff" + text)
        editor = self.start()
        editor.wait_until(lambda: editor.shown(self.a))
        self.assertEqual(editor.shown(self.a)[0]["range"], span(3, 64, 71))
        editor.open(self.a, text.replace("\r", ""))
        self.assertEqual(editor.diagnostics(self.a)[0]["range"],
                         span(3, 64, 71))
        editor.change(self.a, "64", range=span(3, 69, 71))
        self.assertEqual(editor.diagnostics(self.a), [])

    def test_other_files_and_headers(self):
        editor = self.start()
        editor.open(self.a)
        editor.open(self.b)
        editor.settle()
        editor.change(self.b, RIGHT.replace("FBind A", "FBind B"))
        self.assertEqual(codes(editor.diagnostics(self.b)), ["duplicate-bind"])
        editor.close(self.b)
        editor.wait_until(lambda: not editor.shown(self.b))

        editor.open(self.header, DOOR.replace("double", "float"))
        editor.wait_until(lambda: editor.shown(self.a))
        self.assertEqual(codes(editor.shown(self.a)), ["float32"])
        editor.change(self.a, WRONG)
        self.assertEqual(editor.diagnostics(self.a), [])
        editor.close(self.header)
        editor.wait_until(lambda: editor.shown(self.a))

    def test_text_that_does_not_compile(self):
        editor = self.start()
        editor.open(self.a, WRONG)
        self.assertEqual(codes(editor.diagnostics(self.a)), ["float32"])
        second = binds("A", '"void SetWidth(float32 Width)", &SetWidth',
                       '"void Other()", &SetWidth')
        editor.change(self.a, second + "int Unfinished = ;")
        self.assertEqual(codes(editor.diagnostics(self.a)), ["float32"])
        for length in range(0, len(RIGHT), 23):
            editor.change(self.a, RIGHT[:length])
            self.assertEqual(editor.diagnostics(self.a), [])
        editor.change(self.a, second)
        self.assertEqual(len(editor.diagnostics(self.a)), 2)
        self.assertEqual(self.told(editor), [])

    def test_options_and_baseline(self):
        self.write("A.cpp", WRONG)
        self.write(".clang-tidy", "CheckOptions:\n  bindcheck.baseline: Old\n")
        subprocess.run([PROGRAM, "-p", ".", "--write-baseline=Old"],
                       cwd=self.root, capture_output=True, check=False)
        editor = self.start()
        editor.open(self.a)
        self.assertEqual(editor.diagnostics(self.a), [])
        editor.change(self.a, WRONG.replace("void SetWidth", "void Widen"))
        self.assertEqual(codes(editor.diagnostics(self.a)), ["float32"])
        self.write(".clang-tidy", "Checks: 'bindcheck-*,-bindcheck-float32'")
        editor.wait_until(lambda: not editor.shown(self.a))

    def test_a_source_that_leans_on_its_unity_file(self):
        self.write("A.cpp", RIGHT + "static void SetDepth(double) {}\n")
        text = binds("B", '"void SetDepth(float64 Depth)", &SetDepth')
        editor = self.start()
        editor.open(self.write("B.cpp", text))
        editor.settle()
        editor.change(self.b, text.replace("64", "32"))
        self.assertEqual(codes(editor.diagnostics(self.b)), ["float32"])

    def test_an_edit_that_leans_on_its_unity_file(self):
        self.write("A.cpp", RIGHT + "static void SetDepth(double) {}\n")
        editor = self.start()
        editor.open(self.b)
        editor.settle()
        editor.change(self.b,
                      binds("B", '"void SetDepth(float32 Depth)", &SetDepth'))
        editor.wait_until(lambda: editor.shown(self.b))
        self.assertEqual(codes(editor.shown(self.b)), ["float32"])
