// What decks and handouts both do: load, typeset, and keep this computer's paths off paper.
const EX = 8; // pixels that MathJax takes for the height of an "x"

async function preparePage() {
  const fonts = [...document.fonts].map((font) => font.load());
  const pictures = [...document.images].map((image) => image.complete || image.decode());
  await Promise.allSettled([...fonts, ...pictures]);
  if (!window.MathJax?.startup) return;
  await MathJax.startup.promise;
  // A reference may be to a later equation, so formulas that refer to others go last.
  const refers = (element) => /\\(eq)?ref\b/.test(element.textContent);
  const formulas = [...document.querySelectorAll(".math")];
  formulas.sort((a, b) => refers(a) - refers(b));
  formulas.forEach(typeset);
  document.head.append(MathJax.svgStylesheet());
}

// A formula with a mistake gets the attribute data-error, and the rest of the page still works.
function typeset(element) {
  const tex = element.textContent;
  const display = element.classList.contains("display");
  try {
    element.replaceChildren(MathJax.tex2svg(tex, { display, ex: EX, em: 2 * EX }));
    const mistake = element.querySelector("[data-mjx-error]");
    if (mistake) element.dataset.error = mistake.dataset.mjxError;
  } catch (error) {
    element.dataset.error = error.message;
  }
  if (!display) keepPunctuation(element);
  element.setAttribute("role", "math");
  element.setAttribute("aria-label", tex);
  const svg = element.querySelector("mjx-container > svg");
  if (!display || !svg) return;
  svg.classList.toggle("numbered", svg.getAttribute("width") === "100%");
  svg.style.setProperty("--least", svg.style.minWidth || svg.getAttribute("width"));
  svg.style.minWidth = "";
  svg.parentElement.style.minWidth = "";
}

// A browser would start a line with the comma after a formula, or end one with the bracket before.
function keepPunctuation(element) {
  const take = (node, pattern) => {
    const [marks] = node?.nodeValue?.match(pattern) ?? [""];
    if (marks) node.nodeValue = node.nodeValue.replace(pattern, "");
    return marks;
  };
  const before = take(element.previousSibling, /[(（「]+$/);
  const after = take(element.nextSibling, /^[.,;:?!)、。）」]+/);
  if (!before && !after) return;
  const unit = document.createElement("span");
  unit.style.whiteSpace = "nowrap";
  element.replaceWith(unit);
  unit.append(before, element, after);
}

// MathJax draws an equation with a \tag in pixels. Make it follow the type size, as others do,
// and take this share of its line.
function spreadNumbered(share) {
  const equations = [...document.querySelectorAll("svg.numbered")];
  for (const svg of equations) svg.style.cssText += "; width: 100ex; max-width: none";
  // The length of each one's line, in ex; 0 for an equation that is hidden.
  const rooms = equations.map((svg) => {
    const pixelsPerEx = svg.clientWidth / 100;
    return svg.parentElement.clientWidth / pixelsPerEx || 0;
  });
  equations.forEach((svg, i) => {
    const least = parseFloat(svg.style.getPropertyValue("--least"));
    const width = Math.max(least, Math.floor(rooms[i] * share));
    Object.assign(svg.style, { width: `${width}ex`, maxWidth: "" });
    const height = parseFloat(svg.getAttribute("height"));
    svg.setAttribute("viewBox", `0 0 ${width * EX} ${height * EX}`);
  });
}

// In a PDF, a link to a page beside this one would hold the whole path of the folder.
if (location.protocol === "file:") {
  const links = [...document.querySelectorAll("a[href]:not([target], [href^='#'])")];
  const addresses = links.map((link) => link.getAttribute("href"));
  addEventListener("beforeprint", () => links.forEach((link) => link.removeAttribute("href")));
  addEventListener("afterprint", () => links.forEach((link, i) => (link.href = addresses[i])));
}
