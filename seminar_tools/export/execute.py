"""Run a notebook from top to bottom."""

import asyncio
import copy
import os
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Event

import zmq
from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbformat import NotebookNode

from seminar_helpers.language import Text

from .errors import ExportError
from .workers import GLANCE, side_by_side

LONG = 10  # seconds, after which a running cell is named
# In a namespace of its own, so that the notebook finds no name that it did not define.
_GIVE_FONT = 'exec("from seminar_helpers import fonts; fonts.give_pyplot_a_japanese_font()", {})'

_CELL = Text("Cell {number} ({line})", "セル {number}（{line}）")
_FAILED = Text("{cell} failed: {reason}", "{cell}でエラーが発生しました：{reason}")
_STILL_RUNNING = Text(
    "{cell} is still running after {seconds} seconds.", "{cell}は {seconds} 秒たっても実行中です。"
)
_DIED = Text("Python stopped", "Python が停止しました")
_NO_START = Text("Python did not start: {reason}", "Python が起動しませんでした：{reason}")


def execute(notebook: NotebookNode, folder: Path, frames: str | None) -> NotebookNode:
    """Run a copy of `notebook` in `folder`, with this Python, and return the copy.

    `frames` asks each live figure for its pictures: "all" of them, those at the "ends" of each
    control, or None for no more than a reader of the notebook gets. No cell may fail.
    """
    return side_by_side(Run(folder, frames), [notebook])[0]


@dataclass(frozen=True)
class Run:
    """`execute` as a job for `side_by_side`."""

    folder: Path
    frames: str | None
    tagged_may_fail: bool = False  # cells with the tag "raises-exception"
    shares_cores: bool = False
    japanese_plots: bool = False  # whether pyplot gets a Japanese font before the first cell
    warn: Callable[[str], None] = lambda line: None

    def __call__(self, notebook: NotebookNode, stop: Event) -> NotebookNode:
        # ZeroMQ needs this kind of loop, which is not the default on Windows.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            return runner.run(self._run(copy.deepcopy(notebook), stop))

    async def _run(self, notebook: NotebookNode, stop: Event) -> NotebookNode:
        notebook.metadata.pop("widgets", None)
        async with _kernel(notebook, self.folder, self._environment(), stop) as client:
            if self.japanese_plots and client.kc:  # the kernel takes its requests in order
                client.kc.execute(_GIVE_FONT, silent=True, stop_on_error=False)
            for index in range(len(notebook.cells)):
                reason = "stopped" if stop.is_set() else await self._run_cell(client, index, stop)
                if reason:
                    one_line = " ".join(reason.split())
                    raise ExportError(_FAILED, cell=cell_name(notebook, index), reason=one_line)
            client.set_widgets_metadata()
        return notebook

    async def _run_cell(self, client: NotebookClient, index: int, stop: Event) -> str | None:
        """Why the cell failed, if it did."""
        cell = client.nb.cells[index]
        count = client.code_cells_executed + 1
        task = asyncio.create_task(client.async_execute_cell(cell, index, count))
        await self._wait(task, client, cell_name(client.nb, index), stop)
        # IPython only shows the error of a tagged cell, or one in displaying a value.
        errors = [out for out in cell.get("outputs", []) if out.output_type == "error"]
        try:
            task.result()
        except DeadKernelError:
            return str(_DIED)
        except CellExecutionError as error:
            errors.append(error)
        may_fail = self.tagged_may_fail and "raises-exception" in cell.metadata.get("tags", [])
        if may_fail or not errors:
            return None
        return f"{errors[0].ename}: {errors[0].evalue}"

    async def _wait(
        self, task: asyncio.Task, client: NotebookClient, name: str, stop: Event
    ) -> None:
        """Until the cell of this name has run, or has been stopped."""
        long_at = time.monotonic() + LONG
        while True:
            await asyncio.wait([task], timeout=GLANCE)
            if task.done():
                return
            # nbclient answers an Output widget on the socket where it waits for the cell's reply,
            # and ZeroMQ may then never wake it. Asking for the socket's events does.
            client.kc.shell_channel.socket.get(zmq.EVENTS)  # type: ignore[union-attr]
            if stop.is_set():
                task.cancel()
            elif time.monotonic() > long_at:
                self.warn(_STILL_RUNNING.format(cell=name, seconds=LONG))
                long_at = float("inf")

    def _environment(self) -> dict[str, str]:
        env = dict(os.environ)
        # This would send ordinary plots to a window, or nowhere, instead of to the notebook.
        env.pop("MPLBACKEND", None)
        env.pop("SEMINAR_FRAMES", None)
        if self.frames is not None:
            env["SEMINAR_FRAMES"] = self.frames
            # On Linux, keep each frame's memory for the next: asking anew costs a tenth more.
            env.setdefault("MALLOC_TOP_PAD_", str(2**26))
        if self.shares_cores:  # or each kernel's linear algebra would spin on all of them
            env.setdefault("OMP_NUM_THREADS", "1")
        return env


@asynccontextmanager
async def _kernel(
    notebook: NotebookNode, folder: Path, env: dict[str, str], stop: Event
) -> AsyncIterator[NotebookClient]:
    # With no folders to search, Jupyter falls back on the ipykernel of this interpreter.
    kernel = AsyncKernelManager(
        kernel_name=NATIVE_KERNEL_NAME, kernel_spec_manager=KernelSpecManager(kernel_dirs=[])
    )
    client = NotebookClient(
        notebook,
        km=kernel,
        record_timing=False,
        coalesce_streams=True,
        iopub_timeout=60,  # after which nbclient would go on without the cell's outputs
    )
    with tempfile.TemporaryDirectory() as sockets:
        # Private socket files, whose paths must be short; failing that, encrypted ports.
        if os.name == "posix" and len(os.fsencode(sockets)) < 90:
            kernel.transport, kernel.ip = "ipc", os.path.join(sockets, "kernel")
        elif kernel.has_trait("transport_encryption") and zmq.has("curve"):
            kernel.set_trait("transport_encryption", "auto")
        await client.async_start_new_kernel(cwd=str(folder), env=env)
        try:
            channels = await client.async_start_new_kernel_client()
        except RuntimeError as error:
            raise ExportError(_NO_START, reason=error) from error
        try:
            yield client
        finally:
            channels.stop_channels()
            await kernel.shutdown_kernel(now=stop.is_set())


def cell_name(notebook: NotebookNode, index: int) -> str:
    """A cell as its author can find it: by its number and its first line."""
    first_line = notebook.cells[index].source.strip().partition("\n")[0]
    return _CELL.format(number=index + 1, line=first_line[:70])
