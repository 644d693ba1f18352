// Each exercise becomes a box, whose code is kept in this browser and checked by a worker.
class Box {
  constructor(element) {
    const template = document.getElementById("exercise-box");
    element.append(template.content.cloneNode(true));
    this.data = element.dataset;
    this.area = element.querySelector("textarea");
    this.button = element.querySelector("button");
    this.printed = element.querySelector(".printed");
    this.feedback = element.querySelector(".feedback");
    this.area.setAttribute("aria-label", WORDS.your_code.replace("{}", this.data.function));
    this.restore();
    indentAsPython(this.area, () => this.check());
    this.button.addEventListener("click", () => this.check());
    this.area.addEventListener("input", () => this.save());
    this.area.addEventListener("blur", () => {
      if (!this.area.value.trim()) this.restore();
    });
    addEventListener("storage", ({ key }) => {
      if (key === this.data.key) this.restore(); // it was changed in another tab
    });
  }

  restore() {
    let saved;
    try {
      saved = JSON.parse(localStorage.getItem(this.data.key));
    } catch {} // `save` tells the reader
    this.area.value = saved?.code?.trim() ? saved.code : this.data.stub;
    this.passedCode = saved?.passedCode;
    this.refresh();
  }

  save() {
    this.refresh();
    const saved = { code: this.area.value, passedCode: this.passedCode };
    try {
      localStorage.setItem(this.data.key, JSON.stringify(saved));
    } catch {
      this.feedback.dataset.warning = WORDS.not_kept;
    }
  }

  refresh() {
    const code = this.area.value;
    const hasPassed = code === this.passedCode;
    this.area.rows = Math.max(4, code.split("\n").length + 1);
    this.area.classList.toggle("passed", hasPassed);
    // An error stays, to be read while it is mended. "Correct" is true only of the code that passed.
    if (!hasPassed && this.feedback.dataset.status === "passed") this.show({});
    showTally();
  }

  async check() {
    if (this.feedback.dataset.status === "waiting") return;
    const code = this.area.value;
    const above = boxes.slice(0, boxes.indexOf(this));
    const earlier = above.map((box) => box.area.value); // a notebook would have run them
    const parts = [this.data.name, this.data.function, this.data.definition, code, earlier];
    this.printed.replaceChildren();
    const result = await judge(parts, this);
    this.show(result);
    if (result.status === "passed") this.passedCode = code;
    this.save();
  }

  wait(message) {
    this.show({ status: "waiting", message });
  }

  show({ status, message = "", detail = "" }) {
    if (status) this.feedback.dataset.status = status;
    else delete this.feedback.dataset.status;
    this.button.setAttribute("aria-disabled", status === "waiting");
    this.feedback.firstChild.textContent = message;
    this.feedback.lastChild.textContent = detail;
  }
}

function showTally() {
  const passed = document.querySelectorAll(".exercise .passed").length;
  const tally = WORDS.tally.replace("{passed}", passed).replace("{all}", exercises.length);
  document.querySelectorAll(".tally").forEach((element) => (element.textContent = tally));
}

const firstTally = document.createElement("p");
firstTally.className = "tally";
document.querySelector("main h1")?.after(firstTally);
const exercises = [...document.querySelectorAll(".exercise[data-stub]")];
const boxes = exercises.map((element) => new Box(element));
