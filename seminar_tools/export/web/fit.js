// Make a slide hold its contents. deck.css says what --air, --room and --scale change.
const LARGE = 1.2; // the --scale of a slide with room to spare

function fit(slide) {
  const sheet = slide.querySelector(".sheet");
  const fits = () =>
    sheet.scrollHeight <= sheet.clientHeight && sheet.scrollWidth <= sheet.clientWidth;

  // Set a number to the largest value up to 1 at which the slide fits, by bisection.
  function lower(name) {
    let low = 0;
    let high = 1;
    for (let step = 0; step < 7; step++) {
      const middle = (low + high) / 2;
      slide.style.setProperty(name, middle);
      if (fits()) low = middle;
      else high = middle;
    }
    slide.style.setProperty(name, name === "--scale" ? Math.max(low, 0.01) : low);
  }

  slide.style.setProperty("--scale", LARGE);
  if (fits() && !sheet.querySelector("img")) return;
  slide.style.setProperty("--scale", 1);
  for (const name of ["--air", "--room", "--scale"]) {
    if (!fits()) lower(name);
  }
  // On a screen, scrolling is kinder than very small type. Paper cannot scroll.
  slide.classList.toggle("scrolls", slide.style.getPropertyValue("--scale") < 0.6);
}
