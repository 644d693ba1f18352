// Run inside an open deck or handout by browser.audit: list the problems of each section.
async () => {
  const problems = [];
  const isDeck = document.documentElement.dataset.kind === "slides";

  // Measure with the type at full size, and pictures and tables as small as they may be.
  function checkSlide(slide, report) {
    if (!slide.querySelector("header")) report("no title");
    const sheet = slide.querySelector(".sheet");
    slide.classList.remove("scrolls");
    slide.style.cssText = "display: block !important; --scale: 1; --air: 0; --room: 0";
    const tall = sheet.scrollHeight - sheet.clientHeight;
    const wide = sheet.scrollWidth - sheet.clientWidth;
    if (tall > 0) report(`overflows: ${tall} px too tall`);
    if (wide > 0) report(`overflows: ${wide} px too wide`);
  }

  // Code, tables and equations may scroll by themselves. Nothing may widen the page.
  function checkPart(part, report) {
    const margin = part.getBoundingClientRect().left;
    const wide = Math.round(part.scrollWidth - part.clientWidth - margin);
    if (wide > 0) report(`overflows: ${wide} px too wide`);
  }

  // Code and data may hold any characters. Prose, in the notes too, may not.
  function checkText(section, report) {
    for (const formula of section.querySelectorAll(".math")) {
      const error = formula.dataset.error;
      if (error) report(`maths error: ${error} in ${formula.ariaLabel}`);
      if (!formula.querySelector("svg")) report(`untypeset TeX: ${formula.textContent}`);
    }
    const literal = ".math, pre, code, script, style, .knobs, .strip, .output table";
    const text = (node) => node.data ?? (node.matches(literal) ? "" : [...node.childNodes].map(text).join(""));
    const lines = text(section).split("\n");
    const marks = { "untypeset TeX": /\\[a-zA-Z]{2,}|\$(?![\d\s])|[_^]\{/, "literal **": /\*\*/, "literal `": /`/ };
    for (const [problem, pattern] of Object.entries(marks)) {
      const line = lines.find((line) => pattern.test(line));
      if (line) report(`${problem}: ${line.slice(Math.max(0, line.search(pattern) - 30)).slice(0, 80)}`);
    }
  }

  // A control must change the picture, with the others at their start or at either end.
  async function checkFigure(figure, report) {
    const ends = figure.sizes.map((size) => size - 1);
    const others = [figure.state.positions, ends.map(() => 0), ends];
    figure.knobs.forEach((knob, k) => {
      const frames = (at) => Array.from({ length: ends[k] + 1 }, (_, i) => figure.frame(at.with(k, i)));
      const changes = others.some((at) => new Set(frames(at)).size > 1);
      if (!changes) report(`the control ${knob.ariaLabel} does not change its picture`);
    });
    await figure.draw(ends).catch(() => report("a figure's last frame is broken"));
  }

  document.querySelectorAll("main details").forEach((fold) => (fold.open = true));
  for (const [index, section] of document.querySelectorAll(":is(.slides, main) > section").entries()) {
    const title = section.querySelector("h1, h2, h3")?.textContent.trim() ?? "";
    const report = (problem) => problems.push(`${isDeck ? "slide" : "part"} ${index + 1} (${title}): ${problem}`);
    (isDeck ? checkSlide : checkPart)(section, report);
    checkText(section, report);
    for (const image of section.querySelectorAll("img")) {
      if (!image.naturalWidth) report("a picture does not load");
    }
    for (const figure of figures) if (section.contains(figure.element)) await checkFigure(figure, report);
  }
  return problems;
};
