// Live figures and tables: what keys do there, and how they look.

const FIGURE = ".jp-OutputArea:has(.live-figure, .still-help)";

// For each notebook, the cell whose figure the reader is at. A visit to another tab or to a menu
// does not change that: only a click, or a move of the focus, within the same notebook does.
const figureCells = new WeakMap();

export function activate(app, notebooks) {
  window.addEventListener("pointerdown", followClick, { capture: true });
  window.addEventListener("focusin", followFocus, { capture: true });
  window.addEventListener("keydown", keepPageKeysFromSliders, { capture: true });
  window.addEventListener("keydown", playOrPauseOnSpace, { capture: true });
  ignoreShortcutsAtAFigure(app.commands);
  enlargeTables();
  notebooks.widgetAdded.connect((_, panel) => noticeALostKernel(panel));
}

// The cell whose figure has the keys that are typed at this element, if any.
function figureCellAt(element) {
  return figureCells.get(element.closest(".jp-Notebook"));
}

function followClick({ target }) {
  const notebook = target.closest(".jp-Notebook");
  // A press on the scroll bar goes to an element that holds the cells.
  if (!notebook || target.matches(".jp-WindowedPanel-outer")) return;
  const cell = target.closest(FIGURE)?.closest(".jp-Cell");
  figureCells.set(notebook, cell);
  if (!cell) return;
  // A slider does not take the focus, and would leave it in whatever was being edited.
  const handle = target.closest(".control")?.querySelector(".noUi-handle");
  const focus = () => (handle ?? cell).focus({ preventScroll: true });
  focus();
  setTimeout(focus);  // again, since the click gives it to the cell
}

function followFocus({ target }) {
  const notebook = target.closest(".jp-Notebook");
  if (!notebook) return;
  if (target.closest(FIGURE)) {
    figureCells.set(notebook, target.closest(".jp-Cell"));
  } else if (target !== notebook && target !== figureCells.get(notebook)) {
    figureCells.delete(notebook);  // the reader has gone on, or gone to the code
  }
}

// Readers type at a slider, and to JupyterLab `m`, `x` or `1` is an order to change the cell.
function ignoreShortcutsAtAFigure(commands) {
  const obey = commands.processKeydownEvent.bind(commands);
  commands.processKeydownEvent = (event) => {
    if (!figureCellAt(event.target) || runsSavesOrFinds(event)) obey(event);
  };
}

function runsSavesOrFinds({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  if (altKey) return false;
  if (ctrlKey || metaKey) return !shiftKey && ["Enter", "s", "f"].includes(key);
  return shiftKey && key === "Enter";
}

// A presenter's clicker sends Page Down. Unheard by the slider, it scrolls the notebook.
function keepPageKeysFromSliders(event) {
  const isPageKey = ["PageDown", "PageUp"].includes(event.key);
  const atASlider = event.target.matches(".live-figure .noUi-handle");
  if (isPageKey && atASlider) event.stopPropagation();
}

// Space pauses from anywhere in the figure. It plays only from the slider beside Play.
function playOrPauseOnSpace(event) {
  const cell = figureCellAt(event.target);
  if (event.key !== " " || !cell || event.target.matches("button.play")) return;
  const pause = cell.querySelector("button.play:has(.fa-pause)");
  const play = event.target.closest(".control")?.querySelector("button.play");
  const button = pause ?? play;
  if (!button) return;
  event.preventDefault();
  if (event.repeat) return;
  button.click();
  const handle = button.closest(".control").querySelector(".noUi-handle");
  handle.focus({ preventScroll: true });
}

// A figure turns back into a still picture when its widgets are marked as disconnected.
// They mark themselves after a restart, but not when the kernel crashes or is shut down.
function noticeALostKernel({ content, sessionContext }) {
  function markFigures() {
    for (const cell of content.widgets) {  // some of which may be off the page
      for (const figure of cell.node.querySelectorAll(".live-figure")) {
        figure.classList.add("jupyter-widgets-disconnected");
      }
    }
  }

  sessionContext.kernelChanged.connect((_, { oldValue }) => {
    if (oldValue) markFigures();
  });
  sessionContext.statusChanged.connect((_, status) => {
    if (["autorestarting", "dead"].includes(status)) markFigures();
  });
}

// Presentation Mode enlarges all the text but that of tables, which a room then cannot read.
function enlargeTables() {
  const style = document.createElement("style");
  style.textContent = ".jp-mod-presentationMode .jp-RenderedHTMLCommon table {font-size: inherit}";
  document.head.append(style);
}
