// Live figures, in decks and handouts. Each carries a base picture, and an overlay for every
// setting of its controls, the last changing fastest.
class LiveFigure {
  constructor(element) {
    this.element = element;
    this.knobs = [...element.querySelectorAll(".knob")];
    this.sizes = this.knobs.map((knob) => Number(knob.dataset.size));
    // Where each control stands, and which of them is playing, if any.
    const positions = this.knobs.map((knob) => Number(knob.dataset.start));
    this.state = { positions, playing: null };
    this.onchange = () => {}; // for changes made in this window
    // Pictures may load out of order, so each request for one has a number.
    this.asked = 0;
    this.drawn = 0;
    element.addEventListener("submit", (event) => event.preventDefault());
    this.knobs.forEach((knob, k) => {
      knob.addEventListener("input", () => {
        const inputs = [...knob.querySelectorAll("[type=range], :checked")];
        const position = inputs.reduce((sum, input) => sum + Number(input.value), 0);
        this.move(k, position, null);
      });
      knob.querySelector("button")?.addEventListener("click", () => this.press(k));
    });
  }

  // The button of control k is New sample, Pause or Play.
  press(k) {
    const next = (this.state.positions[k] + 1) % this.sizes[k];
    if (this.knobs[k].matches(".sample")) this.move(k, next);
    else if (this.state.playing === k) this.pause();
    else this.play(k);
  }

  move(k, position, playing = this.state.playing) {
    const positions = this.state.positions.map((old, j) => (j === k ? position : old));
    const shown = this.set({ positions, playing });
    this.onchange();
    return shown;
  }

  pause() {
    if (this.state.playing !== null) this.move(0, this.state.positions[0], null);
  }

  // Each step waits for its picture, so Play never runs ahead of it.
  async play(k) {
    const run = Symbol(); // a later press of Play ends this run
    this.run = run;
    const last = this.sizes[k] - 1;
    const pace = Math.min(Math.max(20000 / this.sizes[k], 200), 900); // milliseconds
    let position = this.state.positions[k] === last ? 0 : this.state.positions[k];
    do {
      await this.move(k, position, position < last ? k : null);
      await new Promise((resolve) => setTimeout(resolve, pace));
      position = this.state.positions[k] + 1;
    } while (this.run === run && this.state.playing === k);
  }

  async set(state) {
    const moved = String(state.positions) !== String(this.state.positions);
    this.state = state;
    this.knobs.forEach((knob, k) => {
      const position = state.positions[k];
      knob.classList.toggle("playing", state.playing === k);
      for (const input of knob.querySelectorAll("input")) {
        if (input.type === "range") input.value = position;
        else if (input.type === "radio") input.checked = Number(input.value) === position;
        else input.checked = Boolean(input.value & position);
      }
    });
    if (moved) await this.draw(state.positions);
  }

  frame(positions) {
    this.pictures ??= JSON.parse(this.element.querySelector("script").text);
    const index = positions.reduce((i, at, k) => i * this.sizes[k] + at, 0);
    return this.pictures.frames[index];
  }

  // On a canvas, because two pictures that are scaled apart leave a ghost of the lower one.
  async draw(positions) {
    const turn = ++this.asked;
    const overlay = loadWebp(this.frame(positions));
    this.base ??= loadWebp(this.pictures.base);
    const layers = await Promise.all([this.base, overlay]);
    if (turn < this.drawn) return;
    this.drawn = turn;
    const canvas = this.element.querySelector("canvas");
    canvas.width = layers[0].width;
    canvas.height = layers[0].height;
    for (const layer of layers) canvas.getContext("2d").drawImage(layer, 0, 0);
    canvas.hidden = false;
    this.element.querySelector("img").hidden = true;
    positions.forEach((position, k) => this.showValue(k, position));
  }

  showValue(k, position) {
    const knob = this.knobs[k];
    const readout = knob.querySelector("output");
    if (!readout) return;
    const label = JSON.parse(knob.dataset.labels)[position];
    readout.textContent = knob.matches(".sample") ? `${position + 1} / ${this.sizes[k]}` : label;
    knob.querySelector("input")?.setAttribute("aria-valuetext", label);
  }
}

function loadWebp(base64) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = `data:image/webp;base64,${base64}`;
  });
}

const figures = [...document.querySelectorAll("figure.live")].map((element) => new LiveFigure(element));
