"""The editor's side of the Language Server Protocol, for the benchmark and the
tests."""

import glob
import json
import os
import queue
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

Message = dict[str, Any]


def read_if_there(path: str) -> str:
    try:
        return Path(path).read_text()
    except OSError:
        return ""


class Editor:
    """Starts a server. Its notifications and requests are kept in `heard`,
    and its requests are granted."""

    def __init__(self, command: Sequence[str | Path], patience: float = 120,
                 directory: Path | None = None) -> None:
        self.process = subprocess.Popen(
            [str(word) for word in command], cwd=directory,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.patience = patience
        self.inbox: queue.Queue[Message | None] = queue.Queue()
        self.heard: list[Message] = []
        self.published: dict[str, Message] = {}
        self.versions: dict[str, int] = {}
        self.request_count = 0
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        stream = self.process.stdout
        assert stream
        while header := stream.readline():
            stream.readline()
            self.inbox.put(json.loads(stream.read(int(header.split(b":")[1]))))
        self.inbox.put(None)

    def send_bytes(self, data: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send_body(self, body: bytes) -> None:
        self.send_bytes(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def send(self, **members: Any) -> None:
        self.send_body(json.dumps({"jsonrpc": "2.0", **members}).encode())

    def notify(self, method: str, **parameters: Any) -> None:
        self.send(method=method, params=parameters)

    def receive(self) -> Message:
        message = self.inbox.get(timeout=self.patience)
        if message is None:
            raise EOFError(f"the server ended with {self.process.wait()}")
        if "method" in message:
            self.heard.append(message)
            if "id" in message:
                self.send(id=message["id"], result=None)
            elif message["method"] == "textDocument/publishDiagnostics":
                self.published[message["params"]["uri"]] = message["params"]
        return message

    def wait_until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self.receive()

    def next_answer(self) -> Message:
        while "method" in (message := self.receive()):
            pass
        return message

    def ask(self, method: str, **parameters: Any) -> Message:
        self.request_count += 1
        self.send(id=self.request_count, method=method, params=parameters)
        answer = self.next_answer()
        assert answer["id"] == self.request_count, answer
        return answer

    def initialize(self, root: Path, **capabilities: Any) -> Message:
        answer = self.ask("initialize", rootUri=root.as_uri(),
                          capabilities=capabilities)
        self.notify("initialized")
        return answer

    def open(self, path: Path, text: str | None = None) -> None:
        if text is None:
            text = path.read_bytes().decode("utf-8-sig", errors="replace")
        self.versions[path.as_uri()] = 1
        self.notify("textDocument/didOpen", textDocument={
            "uri": path.as_uri(), "languageId": "cpp", "version": 1,
            "text": text})

    def change(self, path: Path, text: str, **where: Any) -> None:
        """Without a `range`, the text is the whole document's."""
        self.versions[path.as_uri()] += 1
        self.notify("textDocument/didChange",
                    textDocument={"uri": path.as_uri(),
                                  "version": self.versions[path.as_uri()]},
                    contentChanges=[{"text": text, **where}])

    def close(self, path: Path) -> None:
        del self.versions[path.as_uri()]
        self.notify("textDocument/didClose",
                    textDocument={"uri": path.as_uri()})

    def shown(self, path: Path) -> list[Message]:
        diagnostics: list[Message] = self.published.get(
            path.as_uri(), {}).get("diagnostics", [])
        return diagnostics

    def diagnostics(self, path: Path) -> list[Message]:
        """Waits for those of an open document's present text."""
        uri = path.as_uri()
        self.wait_until(lambda: self.published.get(uri, {}).get("version")
                        == self.versions[uri])
        return self.shown(path)

    def processes(self) -> list[int]:
        """The server, its workers, and theirs."""
        found = [self.process.pid]
        for process in found:
            for listing in glob.glob(f"/proc/{process}/task/*/children"):
                found += map(int, read_if_there(listing).split())
        return found

    def cpu_seconds(self) -> float:
        """Of all those, and of the workers that have ended."""
        statuses = [read_if_there(f"/proc/{process}/stat").split(")")[-1]
                    for process in self.processes()]
        return sum(int(ticks) for status in statuses for ticks
                   in status.split()[11:15]) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        """A page that several of those share counts for each."""
        return sum(
            int(pages) for process in self.processes() for pages in
            read_if_there(f"/proc/{process}/statm").split()[1:2]
        ) * os.sysconf("SC_PAGE_SIZE") / 2**20

    def settle(self) -> None:
        """Waits until the server has done nothing for longer than any of its
        pauses, and takes in what it has sent."""
        quiet_since, spent = time.monotonic(), self.cpu_seconds()
        workers = self.processes()
        while time.monotonic() - quiet_since < 1.8:
            time.sleep(0.02)
            if (abs(self.cpu_seconds() - spent) > 0.025
                    or self.processes() != workers):
                quiet_since, spent = time.monotonic(), self.cpu_seconds()
                workers = self.processes()
        self.ask("sync")

    def leave(self) -> int:
        self.ask("shutdown")
        self.notify("exit")
        return self.process.wait(self.patience)
