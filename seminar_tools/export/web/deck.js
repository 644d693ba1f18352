const help = document.querySelector("dialog#help");

// Typeset and fit every slide, and only then hand the page to reveal.js.
async function start() {
  await preparePage();
  const slides = document.querySelectorAll(".slides > section");
  spreadNumbered(1 / LARGE); // so that an equation's number does not keep the type from growing
  slides.forEach(fit);
  spreadNumbered(1);
  slides.forEach(printQuestionFirst);
  offerHelp();
  shareKeys();
  turnByTouch();
  await Reveal.initialize({
    width: 1280,
    height: 720,
    margin: 0.01,
    minScale: 0.1,
    maxScale: 10,
    center: false,
    controls: false,
    touch: false,
    hash: true,
    help: false,
    jumpToSlide: false,
    postMessage: false,
    slideNumber: "c/t",
    transition: "none",
    scrollActivationWidth: null,
  });
  Reveal.on("slidechanged", () => figures.forEach((figure) => figure.pause()));
  // Tab starts afresh on each slide, even if it had reached a link at the foot of the last one.
  Reveal.on("slidechanged", () => document.querySelector(":is(a, nav button):focus")?.blur());
  announceSlides();
  scrollByKeys();
  offerJumps();
  connectWindows();
}

// On paper a slide has all its steps. If one of them is a folded answer, a page without it comes
// first. The copy is made now, since Chrome would wait for ever for a picture copied while it prints.
function printQuestionFirst(slide) {
  const answer = ".fragment:has(> details)";
  if (!slide.querySelector(answer)) return;
  const page = document.createElement("div");
  page.className = "question-page";
  page.style.cssText = slide.style.cssText;
  page.append(slide.querySelector(".sheet").cloneNode(true));
  page.querySelectorAll(`${answer}, ${answer} ~ .step`).forEach((step) => step.classList.add("held"));
  page.querySelectorAll(".fragment").forEach((step) => step.classList.remove("fragment"));
  page.querySelectorAll("script").forEach((frames) => frames.remove());
  page.querySelectorAll("[id]:not(svg *)").forEach((element) => element.removeAttribute("id"));
  slide.before(page);
}

// reveal.js's own announcement drops formulas and pictures, and reads out steps that are held back.
function announceSlides() {
  const theirs = document.querySelector(".aria-status");
  const status = theirs.cloneNode();
  theirs.replaceWith(status);
  const announce = (element) => {
    status.textContent = spoken(element).replace(/\s+/g, " ").trim();
  };
  Reveal.on("fragmentshown", ({ fragment }) => announce(fragment));
  Reveal.on("slidechanged", () => announce(currentSheet()));
  announce(currentSheet());
}

function spoken(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.matches("[hidden], script, style, .knobs, .fragment:not(.visible)")) return "";
  if (node.matches(".math, img, canvas")) return ` ${node.getAttribute("aria-label") ?? node.alt ?? ""} `;
  const words = [...node.childNodes].map(spoken).join("");
  return getComputedStyle(node).display === "inline" ? words : ` ${words} `;
}

// In place of reveal.js's own, which speaks only English.
function offerHelp() {
  help.onclick = () => help.close();
  const toggle = (event) => {
    const isOurs = event.key === "?" || (event.key === "Escape" && help.open);
    if (isOurs) event.stopPropagation();
    if (help.open && event.key !== "Shift") help.close();
    else if (event.key === "?") help.showModal();
  };
  addEventListener("keydown", toggle, { capture: true });
}

// A control with the focus would swallow a clicker's keys.
function shareKeys() {
  const focused = () => document.activeElement.closest("input:not(.go *), button, summary");
  // So the mouse leaves it none...
  for (const type of ["pointerup", "click"]) {
    addEventListener(type, (event) => {
      // Keys also send "click", with a count of 0.
      if (type === "pointerup" || event.detail) setTimeout(() => focused()?.blur());
    });
  }
  // ...and after Tab it keeps only the keys that work it. reveal.js then sees the others.
  const release = (event) => {
    const control = focused();
    if (!control || /Tab|Shift/.test(event.key)) return;
    const takesArrows = ["range", "radio"].includes(control.type);
    const ownKeys = takesArrows ? /^(Arrow|Home|End)/ : /^( |Enter)$/;
    const worksIt = ownKeys.test(event.key);
    if (!worksIt) control.blur();
    if (worksIt || event.key === "Escape") event.stopPropagation();
  };
  addEventListener("keydown", release, { capture: true });

  // Left to itself, Tab would go on from wherever the focus last was, often on another slide.
  addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || document.activeElement !== document.body) return;
    const stops = "button, [type=range], [type=checkbox], :checked";
    const first = Reveal.getCurrentSlide().querySelector(`.knob :is(${stops})`);
    if (!first) return;
    event.preventDefault();
    first.focus();
  });
}

// reveal.js's own swipe also answers to a pinch, and to dragging a slide that is zoomed in.
function turnByTouch() {
  const [back, next] = document.querySelectorAll(".turn button");
  back.onclick = () => scrollBack() || Reveal.prev();
  next.onclick = () => scrollOn() || Reveal.next();
  let from = null;
  addEventListener("touchstart", ({ touches, target }) => {
    const zoomed = visualViewport.scale > 1.05;
    const isSwipe = touches.length === 1 && !zoomed && !target.closest(".knobs, #speaker");
    from = isSwipe ? touches[0] : null;
  });
  addEventListener("touchend", ({ changedTouches: [to] }) => {
    if (!from) return;
    const right = to.clientX - from.clientX;
    const down = to.clientY - from.clientY;
    const isSideways = Math.abs(right) > Math.max(40, 2 * Math.abs(down));
    if (isSideways) (right > 0 ? back : next).click();
  });
}

start();
