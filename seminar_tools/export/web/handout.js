const SMALLEST = 0.8; // of a table's type on paper, as a share of its usual size

async function start() {
  const contents = document.querySelector(".contents details");
  if (contents) contents.open = getComputedStyle(contents.parentElement).position === "fixed";
  await preparePage();
  const spread = () => spreadNumbered(1);
  spread();
  addEventListener("resize", spread);
  addEventListener("toggle", spread, { capture: true });
  addEventListener("beforeprint", fitTables, { once: true });
  addEventListener("beforeprint", gatherAnswers);
  // Typesetting has moved everything since the browser went to the address's heading.
  document.querySelector(":target")?.scrollIntoView();
  document.body.classList.add("ready");
}

// Paper cannot scroll. A wide table shrinks a little, and beyond that it is printed in parts.
function fitTables() {
  const line = 48 * parseFloat(getComputedStyle(document.body).fontSize); // on A4
  const shut = document.querySelectorAll("main details:not([open])");
  shut.forEach((fold) => (fold.open = true)); // to measure what is in them
  for (const table of document.querySelectorAll("main table")) {
    const fit = Math.min(1, line / table.scrollWidth);
    table.style.setProperty("--fit", fit);
    if (fit < SMALLEST && !table.querySelector("img")) printInParts(table, line / SMALLEST);
  }
  shut.forEach((fold) => (fold.open = false));
}

// Each part has as many columns as fit in `room`, after those that name the rows.
function printInParts(table, room) {
  const lefts = [...new Set(cellsOf(table).map((cell) => cell.offsetLeft))];
  lefts.sort((a, b) => a - b);
  const rights = [...lefts.slice(1), table.scrollWidth];
  const rowNames = table.querySelectorAll("tbody > tr:first-child > th");
  const named = Math.max(1, rowNames.length);
  const spare = room - rights[named - 1];
  let first = named;
  while (first < lefts.length) {
    let end = first + 1;
    while (rights[end] - lefts[first] <= spare) end++;
    const columns = [...lefts.slice(0, named), ...lefts.slice(first, end)];
    table.before(partOf(table, columns));
    table.dataset.screenOnly = "";
    first = end;
  }
}

// A copy of the table for paper, with only the columns whose left edges are given.
function partOf(table, columns) {
  const originals = cellsOf(table);
  const part = table.cloneNode(true);
  cellsOf(part).forEach((cell, i) => {
    const left = originals[i].offsetLeft;
    const right = left + originals[i].offsetWidth - 1;
    const covered = columns.filter((edge) => left <= edge && edge < right);
    if (covered.length) cell.colSpan = covered.length;
    else cell.remove();
  });
  delete part.dataset.screenOnly;
  part.classList.add("on-paper");
  part.style.setProperty("--fit", SMALLEST);
  return part;
}

function cellsOf(table) {
  return [...table.rows].flatMap((row) => [...row.cells]);
}

// Paper cannot fold. Each fold leaves a pointer and goes to the end, until the printing is over.
function gatherAnswers() {
  const answers = document.getElementById("answers");
  let number = 0;
  let heading = null; // the latest one, until it has been repeated among the answers
  for (const node of document.querySelectorAll("main > section :is(h1, h2, h3, details)")) {
    const isInner = node.parentElement.closest("details, .output");
    if (isInner || node.closest("[data-screen-only]")) continue;
    if (!node.matches("details")) {
      heading = node;
      continue;
    }
    if (heading) answers.append(newElement("h3", { innerHTML: wordsOf(heading) }));
    heading = null;
    number += 1;
    moveToAnswers(node, answers, number);
    answers.hidden = false;
  }
  afterPrinting(() => answers.replaceChildren(answers.firstChild));
}

function moveToAnswers(fold, answers, number) {
  const place = newElement("div", { id: `answer-${number}` });
  const summary = fold.querySelector("summary");
  const see = answers.dataset.see.replace("{}", number);
  const pointer = newElement("p", { className: "pointer" });
  pointer.append(newElement("b", { innerHTML: wordsOf(summary) }));
  pointer.append(newElement("a", { href: `#${place.id}`, textContent: see }));
  fold.replaceWith(pointer);
  place.append(fold);
  answers.append(place);
  afterPrinting(() => pointer.replaceWith(fold));

  const mark = new Text(`[${number}] `);
  summary?.prepend(mark);
  afterPrinting(() => mark.remove());

  // A picture at the end of an answer is printed beside its words.
  const last = fold.querySelector(":scope > p:last-child:has(> img:only-child)");
  if (last && !last.textContent.trim()) {
    const picture = last.firstElementChild;
    place.append(picture);
    afterPrinting(() => last.append(picture));
  }
  for (const shut of place.querySelectorAll("details:not([open])")) {
    shut.open = true;
    afterPrinting(() => (shut.open = false));
  }
}

// No picture may be copied while Chrome prints: it would wait for ever for the copy to load.
function wordsOf(node) {
  return node?.innerHTML.replace(/<img[^>]*>/g, "") ?? "";
}

function newElement(name, properties) {
  return Object.assign(document.createElement(name), properties);
}

function afterPrinting(undo) {
  addEventListener("afterprint", undo, { once: true });
}

start();
