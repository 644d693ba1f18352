// Running cells: in order, only as far as an error, and never without a kernel.

const NO_KERNEL = {
  en: ["Nothing was run", "No kernel could be started. Start seminar lab again."],
  ja: ["何も実行していません", "カーネルを起動できません。seminar lab を起動し直してください。"],
};
const SKIPPED = { content: { status: "aborted" } };  // as the kernel says it

// For each session with cells to run: a promise of whether a cell after the last one may run.
const queues = new WeakMap();

export function activate(app, notebooks, { CodeCell, NotebookActions, showErrorMessage }) {
  sendOneCellAtATime(CodeCell);
  keepThePlace(NotebookActions);
  runOnlyWithAKernel(NotebookActions, app.serviceManager, showErrorMessage);
  NotebookActions.executionScheduled.connect((_, scheduled) => prepareExercise(scheduled));
}

// JupyterLab sends all the cells at once. After an error, the kernel skips those that have
// arrived, but runs those that were still on their way. So send each when the last has ended.
function sendOneCellAtATime(CodeCell) {
  const execute = CodeCell.execute;

  async function executeInTurn(cell, session, metadata) {
    if (queues.has(session)) {
      showAsWaiting(cell);
      const mayRun = await queues.get(session);
      if (cell.isDisposed) return mayRun ? undefined : SKIPPED;  // it was deleted meanwhile
      if (!mayRun) {
        showAsSkipped(cell);
        return SKIPPED;
      }
    }
    return execute(cell, session, metadata);
  }

  CodeCell.execute = (cell, session, metadata) => {
    const mayFail = isAllowedToFail(cell);
    const reply = executeInTurn(cell, session, metadata);
    const mayGoOn = reply.then(
      (message) => {
        const status = message?.content.status ?? "ok";  // an empty cell gets no reply
        return status === "ok" || (status === "error" && mayFail);
      },
      () => false,  // the kernel was restarted or lost
    );
    queues.set(session, mayGoOn);
    mayGoOn.then(() => {
      if (queues.get(session) === mayGoOn) queues.delete(session);
    });
    return reply;
  };
}

function showAsWaiting(cell) {
  cell.model.sharedModel.transact(() => cell.model.clearExecution(), false);
  if ("executionState" in cell.model) cell.model.executionState = "running";
  else cell.setPrompt("*");  // in JupyterLab 4.2
}

function showAsSkipped(cell) {
  if ("executionState" in cell.model) cell.model.executionState = "idle";
  else cell.setPrompt("");
}

function isAllowedToFail(cell) {
  const tags = cell.model.getMetadata("tags") ?? [];
  return tags.includes("raises-exception");
}

// Run All would jump to the last cell, past the lesson. Stay, unless an error stops the run.
function keepThePlace(actions) {
  actions.runAll = async (notebook, ...rest) => {
    // JupyterLab scrolls to the active cell, so make that one that is in view.
    notebook.mode = "command";
    notebook.activeCellIndex = firstCellInView(notebook);
    const succeeded = await actions.runCells(notebook, notebook.widgets, ...rest);
    // That ends at the first error, even one that the run goes on past.
    await queues.get(notebook.parent.sessionContext);
    const stopper = notebook.widgets.find(stopsTheRun);
    if (stopper) await notebook.scrollToCell(stopper, "end");
    return succeeded;
  };
}

function firstCellInView(notebook) {
  const top = notebook.node.getBoundingClientRect().top;
  const isInView = (cell) => cell.node.getBoundingClientRect().bottom > top + 40;
  return Math.max(notebook.widgets.findIndex(isInView), 0);
}

function stopsTheRun(cell) {
  const outputs = cell.model.outputs?.toJSON() ?? [];
  const failed = outputs.some((output) => output.output_type === "error");
  return failed && !isAllowedToFail(cell);
}

// With no kernel, JupyterLab erases a cell's outputs and runs nothing. Start one first.
function runOnlyWithAKernel(actions, services, showErrorMessage) {
  const starting = new WeakMap();  // so that two quick runs share one kernel

  function kernelIsReady(session) {
    const connected = session.session?.kernel?.connectionStatus === "connected";
    if (!connected && !starting.has(session)) {
      const started = startKernel(session, services);
      starting.set(session, started.finally(() => starting.delete(session)));
    }
    return starting.get(session);
  }

  for (const [name, run] of Object.entries(actions)) {
    if (!name.startsWith("run")) continue;
    actions[name] = async (notebook, ...rest) => {
      try {
        const ready = kernelIsReady(notebook.parent.sessionContext);
        if (ready) await ready;
      } catch {
        const [title, words] = NO_KERNEL[languageOf(notebook)] ?? NO_KERNEL.en;
        showErrorMessage(title, words);
        return false;
      }
      return run(notebook, ...rest);
    };
  }
}

async function startKernel(session, { contents, sessions, kernelspecs }) {
  await contents.get("", { content: false });  // fails if the server has stopped
  await session.ready;
  await sessions.refreshRunning();  // forgets a kernel that went with an earlier server
  const kernel = session.session?.kernel;
  if (!kernel || kernel.status === "dead") {
    const name = session.prevKernelName || kernelspecs.specs.default;
    await session.changeKernel({ name });
  } else if (kernel.connectionStatus === "disconnected") {
    await kernel.reconnect();
  }
}

// A reader may run an exercise before the cells above it. Give it what every exercise needs.
function prepareExercise({ notebook, cell }) {
  const language = languageOf(notebook);
  const isExercise = /^check\(/m.test(cell.model.sharedModel.getSource());
  if (!isExercise || !["en", "ja"].includes(language)) return;
  const code = `if "check" not in globals():
    import numpy as np
    from seminar_helpers import check, set_language
    set_language("${language}")`;
  const kernel = notebook.parent.sessionContext.session?.kernel;
  kernel?.requestExecute({ code, silent: true });
}

function languageOf(notebook) {
  return notebook.model.getMetadata("seminar")?.language;
}
