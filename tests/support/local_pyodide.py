"""A Pyodide distribution of our own, so that no test contacts the public one.

`python tests/support/local_pyodide.py` installs it in .pyodide/: the runtime from npm, and NumPy
from PyPI. The public distribution has the same runtime, and its own build of NumPy.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

import pytest

from seminar_tools.export.exercises import PYODIDE_VERSION

FOLDER = Path(__file__).parents[2] / ".pyodide" / PYODIDE_VERSION


def install():
    with tempfile.TemporaryDirectory() as scratch:
        npm = [shutil.which("npm") or "npm", "install", "--silent", "--ignore-scripts"]
        subprocess.run([*npm, "--prefix", scratch, f"pyodide@{PYODIDE_VERSION}"], check=True)
        runtime = Path(scratch, "node_modules", "pyodide")
        lock = json.loads((runtime / "pyodide-lock.json").read_bytes())
        pip = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary=:all:"]
        pip += ["--platform", f"pyemscripten_{lock['info']['abi_version']}_wasm32"]
        pip += ["--python-version", lock["info"]["python"]]
        subprocess.run([*pip, "--dest", runtime, "numpy"], check=True)
        [wheel] = runtime.glob("numpy-*.whl")
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        lock["packages"]["numpy"] |= {"file_name": wheel.name, "sha256": digest}
        (runtime / "pyodide-lock.json").write_text(json.dumps(lock))
        shutil.copytree(runtime, FOLDER, dirs_exist_ok=True)


def require_pyodide():
    """Its folder. Without it, skip the test, or fail it if CI is set."""
    if not FOLDER.exists():
        reason = "needs Pyodide: run `python tests/support/local_pyodide.py`"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return FOLDER


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.flowing.wait()
        if any(part in self.path for part in self.server.missing):
            self.send_error(404)
        else:
            super().do_GET()

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_request(self, *_):
        self.server.requests.append(f"{self.command} {self.path}")

    def log_message(self, *_):
        pass


@contextmanager
def serve(folder):
    """A server on loopback, with its `address`, its `requests`, and files to treat as `missing`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.address = f"http://127.0.0.1:{server.server_port}/"
        server.requests, server.missing = [], []
        server.flowing = Event()  # while it is clear, every download stalls
        server.flowing.set()
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


if __name__ == "__main__":
    install()
