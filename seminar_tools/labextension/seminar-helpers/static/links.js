// Links to headings, and the way back by Backspace.

const TAKES_TYPING = "input:not([type=checkbox]), textarea, select, [contenteditable=true]";
const FRAMES_TO_SETTLE = 8;

// Where each link that was followed stood. The latest is last.
const departures = [];

export function activate(app, notebooks, { Notebook }) {
  decodeFragments(Notebook);
  window.addEventListener("click", (event) => followLink(event, notebooks), { capture: true });
  window.addEventListener("keydown", (event) => goBack(event, app.shell, notebooks), { capture: true });
}

// Markdown writes "#Σ" as "#%CE%A3", and JupyterLab looks for a heading of just that name.
function decodeFragments(Notebook) {
  const setFragment = Notebook.prototype.setFragment;
  Notebook.prototype.setFragment = function (fragment) {
    return setFragment.call(this, decode(fragment));
  };
}

// decodeURIComponent alone would fail on the bare % of "#95%-intervals".
function decode(fragment) {
  return fragment.replace(/(%[0-9A-F]{2})+/g, decodeURIComponent);
}

async function followLink(event, notebooks) {
  const link = event.target.closest(".jp-Cell .jp-RenderedHTMLCommon a[href]");
  const panel = link && notebooks.find((panel) => panel.node.contains(link));
  if (!panel) return;
  const withinTheNotebook = link.getAttribute("href").startsWith("#");
  const toANotebook = link.origin === location.origin && link.pathname.endsWith(".ipynb");
  if (!withinTheNotebook && !toANotebook) return;

  const cell = panel.content.widgets.find((cell) => cell.node.contains(link));
  const { top } = cell.node.getBoundingClientRect();
  const { scrollTop } = panel.content.outerNode;
  departures.push({ panel, cell, top, scrollTop });
  if (!withinTheNotebook) return;  // JupyterLab opens the other one, and calls setFragment

  // JupyterLab's own way skips setFragment, and may find the heading in another tab.
  event.preventDefault();
  event.stopPropagation();
  await panel.content.setFragment(link.hash);
  // In JupyterLab 4.2 that finds only headings, and leaves them in the middle of the screen.
  const id = decode(link.hash).slice(1);
  panel.node.querySelector(`[id="${CSS.escape(id)}"]`)?.scrollIntoView();
  panel.content.activeCell.node.focus({ preventScroll: true });
}

async function goBack(event, shell, notebooks) {
  const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  if (event.key !== "Backspace" || modified || event.repeat) return;
  if (!isReading(event, shell, notebooks)) return;

  let departure = departures.pop();
  while (departure?.cell.isDisposed) departure = departures.pop();
  if (!departure) return;
  event.preventDefault();
  shell.activateById(departure.panel.id);
  await returnTo(departure);
}

// Whether this key was pressed in a notebook, at a place where nothing is typed.
function isReading(event, shell, notebooks) {
  // The focus falls to the body when its cell is scrolled off the page.
  if (event.target === document.body) return shell.currentWidget === notebooks.currentWidget;
  const [innermost] = event.composedPath();  // even within a web component
  return event.target.closest(".jp-Notebook") && !innermost.closest(TAKES_TYPING);
}

async function returnTo({ panel, cell, top, scrollTop }) {
  const notebook = panel.content;
  notebook.deselectAll();
  notebook.activeCellIndex = notebook.widgets.indexOf(cell);
  notebook.outerNode.scrollTop = scrollTop;
  // Cells are laid out only as they come into view, and so may move for a few frames.
  for (let frame = 0; frame < FRAMES_TO_SETTLE; frame++) {
    await new Promise(requestAnimationFrame);
    const now = cell.node.getBoundingClientRect();
    if (now.height > 0) notebook.outerNode.scrollTop += now.top - top;
    else notebook.outerNode.scrollTop = scrollTop;
  }
  cell.node.focus({ preventScroll: true });
}
