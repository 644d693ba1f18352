// Ways to leave the order of the slides: a link, the G key, the overview, Home and End.
// Backspace undoes each of them.
const KEY = { backspace: 8, end: 35, home: 36, g: 71, s: 83 }; // reveal.js knows keys by number
const NO_STEP = -1; // a slide before its first click
let returns = []; // the places from which jumps were made, the latest last

function currentPlace() {
  const { h, f } = Reveal.getIndices();
  return { slide: h, step: f ?? NO_STEP, scroll: currentSheet().scrollTop };
}

function goTo({ slide, step = NO_STEP, scroll = 0 }) {
  Reveal.slide(slide, 0, step);
  currentSheet().scrollTop = scroll;
}

function jump(to, from = currentPlace()) {
  if (to.slide !== from.slide || to.step !== from.step) returns.push(from);
  goTo(to);
  Reveal.dispatchEvent({ type: "jumped" });
}

function jumpBack() {
  if (returns.length === 0) return;
  goTo(returns.pop());
  Reveal.dispatchEvent({ type: "jumped" });
}

function offerJumps() {
  Reveal.addKeyBinding(KEY.backspace, jumpBack);
  Reveal.addKeyBinding(KEY.home, () => jumpOrBrowse(0));
  Reveal.addKeyBinding(KEY.end, () => jumpOrBrowse(Reveal.getTotalSlides() - 1));
  followLinks();
  offerGoBox();
  chooseInOverview();
}

// In the overview nothing has been chosen yet, so there is nothing to return from.
function jumpOrBrowse(slide) {
  if (Reveal.isOverview()) goTo({ slide });
  else jump({ slide });
}

// reveal.js would follow only the links on slides, and take "#3" for a slide's number.
function followLinks() {
  const follow = (event) => {
    const link = event.target.closest("a[href^='#']");
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    link.blur();
    const target = linkTarget(link);
    if (target) jump(placeOf(target));
  };
  addEventListener("click", follow, { capture: true });
}

function linkTarget(link) {
  const name = CSS.escape(decodeURIComponent(link.hash.slice(1)));
  return document.querySelector(`.slides > section :is([id="${name}"], a[name="${name}"])`);
}

// The slide and the step at which an element comes into view.
function placeOf(element) {
  const slide = Reveal.getSlides().indexOf(element.closest("section"));
  const fragment = element.closest(".fragment");
  return { slide, step: fragment ? Number(fragment.dataset.fragmentIndex) : NO_STEP };
}

// In place of reveal.js's own box, which speaks only English, and turns the page at each digit.
function offerGoBox() {
  const box = document.querySelector("dialog.go");
  const input = box.querySelector("input");
  box.querySelector(".total").textContent = Reveal.getTotalSlides();
  Reveal.addKeyBinding(KEY.g, () => {
    input.value = "";
    box.showModal();
  });
  // The input would keep the focus for a moment, and swallow the next key.
  const close = () => {
    input.blur();
    box.close();
  };
  box.oncancel = close;
  box.onclick = (event) => event.target === box && close();
  box.onsubmit = (event) => {
    event.preventDefault();
    const slide = findSlide(input.value);
    if (slide === -1) return input.select();
    close();
    jumpOrBrowse(slide);
  };
}

// By its number or by words on it, either of which may be typed in full-width characters.
function findSlide(typed) {
  const plain = (text) => text.normalize("NFKC").trim().toLowerCase();
  const wanted = plain(typed);
  const slides = Reveal.getSlides();
  if (/^\d*$/.test(wanted)) return slides.indexOf(slides[wanted - 1]);
  return slides.findIndex((slide) => plain(slide.querySelector(".sheet").textContent).includes(wanted));
}

// Enter opens the chosen slide, and Esc leaves the deck where it was.
function chooseInOverview() {
  let from = null;
  Reveal.on("overviewshown", () => (from = currentPlace()));
  const settle = () => {
    const { slide } = currentPlace();
    if (slide === from.slide) goTo(from);
    else jump({ slide }, from);
  };
  // After a click, reveal.js first closes the overview and only then goes to the slide.
  Reveal.on("overviewhidden", () => queueMicrotask(settle));

  const close = (event) => {
    const isOurs = ["Enter", " ", "Escape"].includes(event.key);
    if (!isOurs || !Reveal.isOverview() || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") goTo(from);
    Reveal.toggleOverview(false);
  };
  document.addEventListener("keydown", close, { capture: true });
}
