// A slide that is too long scrolls. A clicker must show all of it before it turns the page.
const SCREENFUL = 600; // pixels: less than a slide's height, so that two screens overlap
const FOOT = 34; // pixels that a slide keeps free below its last line

function currentSheet() {
  return Reveal.getCurrentSlide().querySelector(".sheet");
}

// Later steps are invisible, but already take up their room.
function latestStep(sheet) {
  return [...sheet.querySelectorAll(".step:not(.fragment), .step.visible")].at(-1);
}

// The scrollTop at which the latest step ends at the foot of the slide.
function endOfShown(sheet) {
  const step = latestStep(sheet);
  const bottom = step.offsetTop + step.offsetHeight + FOOT;
  return Math.min(bottom, sheet.scrollHeight) - sheet.clientHeight;
}

function canScroll(sheet) {
  return getComputedStyle(sheet).overflowY === "auto";
}

// This and scrollBack say whether there was anything left to show.
function scrollOn() {
  const sheet = currentSheet();
  const unseen = endOfShown(sheet) - sheet.scrollTop;
  if (!canScroll(sheet) || unseen < FOOT / 2) return false;
  sheet.scrollTop += Math.min(unseen, SCREENFUL);
  return true;
}

function scrollBack() {
  const sheet = currentSheet();
  if (sheet.scrollTop === 0) return false;
  const step = latestStep(sheet);
  const stepBeginsInView = step.matches(".fragment") && step.offsetTop >= sheet.scrollTop;
  if (stepBeginsInView) return false; // so the key takes that step back
  sheet.scrollTop -= SCREENFUL;
  return true;
}

function scrollByKeys() {
  const scroll = (event) => {
    const isBusy = Reveal.isOverview() || Reveal.isPaused() || document.querySelector("dialog[open]");
    if (isBusy || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const goesOn = ["PageDown", "ArrowRight", "ArrowDown", " ", "n"].includes(event.key);
    const goesBack = ["PageUp", "ArrowLeft", "ArrowUp", "p"].includes(event.key);
    if ((goesOn && scrollOn()) || (goesBack && scrollBack())) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  document.addEventListener("keydown", scroll, { capture: true });

  Reveal.on("fragmentshown", scrollOn);
  Reveal.on("fragmenthidden", () => {
    const sheet = currentSheet();
    sheet.scrollTop = Math.min(sheet.scrollTop, endOfShown(sheet));
  });
  // Going back, a slide is entered at its end.
  Reveal.on("slidechanged", ({ previousSlide }) => {
    const sheet = currentSheet();
    const cameBack = previousSlide?.matches(".future") && canScroll(sheet);
    sheet.scrollTop = cameBack ? endOfShown(sheet) : 0;
  });
}
