"""Bad messages get the protocol's errors, and the server goes on."""

import subprocess

from workspace import PROGRAM, WRONG, Workspace, codes, span


class Protocol(Workspace):
    def assert_refused(self, answer, code, number=None):
        self.assertEqual((answer["error"]["code"], answer["id"]),
                         (code, number))

    def test_order_of_messages(self):
        editor = self.launch()
        self.assert_refused(editor.ask("textDocument/hover"), -32002, 1)
        editor.open(self.a)
        answer = editor.initialize(self.root)
        self.assertTrue(answer["result"]["capabilities"]["hoverProvider"])
        self.assert_refused(editor.ask("initialize"), -32600, 3)
        self.assertIsNone(editor.ask("shutdown")["result"])
        self.assert_refused(editor.ask("textDocument/hover"), -32600, 5)
        editor.notify("exit")
        self.assertEqual(editor.process.wait(), 0)

    def test_leaving_without_shutdown(self):
        editor = self.start()
        editor.notify("exit")
        self.assertEqual(editor.process.wait(), 1)
        cut_short = subprocess.run([PROGRAM, "--lsp"], check=False,
                                   input=b"Content-Length: 9\r\n\r\n{")
        self.assertEqual(cut_short.returncode, 1)

    def test_bad_messages(self):
        editor = self.start()
        for body in b"{", b"", b'"\xff"', b"[" * 1000000, b" " * (65 << 20):
            editor.send_body(body)
            self.assert_refused(editor.next_answer(), -32700)
        for header in b"Content-Length: -1", b"Content-Type: x":
            editor.send_bytes(header + b"\r\n\r\n{}")
            self.assert_refused(editor.next_answer(), -32700)
        for body in b"[]", b"7", b'{"jsonrpc":"2.0","id":{},"method":"x"}':
            editor.send_body(body)
            self.assert_refused(editor.next_answer(), -32600)
        editor.send_body(b'{"id":"a","method":"shutdown"}')
        self.assert_refused(editor.next_answer(), -32600, "a")
        editor.send(id="b", method=3)
        self.assert_refused(editor.next_answer(), -32600, "b")
        self.assert_refused(editor.ask("textDocument/rename"), -32601, 2)

        document = {"uri": self.a.as_uri()}
        for method, parameters in (
                ("hover", {}), ("hover", {"textDocument": document}),
                ("hover", {"textDocument": document,
                           "position": {"line": -1, "character": 0}}),
                ("codeAction", {"textDocument": document,
                                "range": span(0, 2, 1)})):
            answer = editor.ask(f"textDocument/{method}", **parameters)
            self.assert_refused(answer, -32602, editor.request_count)

        editor.notify("$/unknown")
        editor.notify("textDocument/didOpen", textDocument=document)
        editor.notify("textDocument/didChange", textDocument=document,
                      contentChanges=[{"text": ""}])
        editor.notify("textDocument/didOpen", textDocument={
            "uri": "untitled:A.cpp", "version": 1, "text": ""})
        editor.open(self.a, WRONG)
        self.assertEqual(codes(editor.diagnostics(self.a)), ["float32"])
        self.assertIn("bindcheck: textDocument/didOpen: the text is missing",
                      self.told(editor, "window/logMessage"))

    def test_waiting_requests(self):
        editor = self.start()
        editor.open(self.a, "#include __FILE__\n#include __FILE__\n")
        question = {"textDocument": {"uri": self.a.as_uri()},
                    "position": {"line": 0, "character": 0}}
        editor.send(id="a", method="textDocument/hover", params=question)
        editor.send(id="b", method="textDocument/hover", params=question)
        editor.notify("$/cancelRequest", id="a")
        editor.change(self.a, WRONG)
        self.assert_refused(editor.next_answer(), -32800, "a")
        self.assert_refused(editor.next_answer(), -32801, "b")

    def test_options_that_write_something_else(self):
        for option in "--fix", "--list-binds", "--format=sarif", "A.cpp":
            done = subprocess.run([PROGRAM, "--lsp", option], check=False,
                                  capture_output=True, text=True, input="")
            self.assertEqual(done.returncode, 2)
            self.assertIn("--lsp answers the editor alone", done.stderr)
