// The speaker's view is this same file in a second window, with "?speaker" in its address.
// The windows talk only by messages: from file:, they may not look into each other.
const asked = new URLSearchParams(location.search);
const isSpeaker = asked.has("speaker");
// Names one loading of the room's window. The speaker's view loads again when that one has.
const visit = asked.get("speaker") ?? String(Math.random()).slice(2);
const panel = document.getElementById("speaker");
let twin = isSpeaker ? opener : null;
// The room's window keeps this too, so that the timer runs on if the speaker's view is closed.
let timerStart = Number(asked.get("since")) || null;
let following = false; // while this window takes over the other's state, it sends none back
let joined = !isSpeaker; // the room leads, until the speaker's view has caught up
let followedScroll = 0;
document.body.classList.toggle("speaker", isSpeaker);

function connectWindows() {
  const moves = ["slidechanged", "fragmentshown", "fragmenthidden", "jumped"];
  for (const type of [...moves, "paused", "resumed", "overviewhidden"]) Reveal.on(type, tellPosition);
  for (const sheet of document.querySelectorAll("section > .sheet")) {
    // This event comes too late for `following` to stop its echo.
    sheet.onscroll = () => sheet.scrollTop !== followedScroll && tellPosition();
  }
  for (const figure of figures) figure.onchange = () => tell({ settings: settingsOf([figure]) });
  addEventListener("message", receive);
  if (isSpeaker) becomeSpeakersView();
  else Reveal.addKeyBinding(KEY.s, openSpeakersView);
}

function send(message) {
  twin?.postMessage({ visit, address: location.href, timerStart, ...message }, "*");
}

// Send a change that was made in this window.
function tell(message) {
  const isBrowsing = isSpeaker && Reveal.isOverview(); // the room waits for the choice
  if (joined && !following && !isBrowsing) send(message);
}

// One key may raise several events. The other window is told only where they ended.
function tellPosition() {
  if (following) return;
  followedScroll = null;
  queueMicrotask(() => tell({ position: position() }));
}

function position() {
  return { place: currentPlace(), returns, paused: Reveal.isPaused() };
}

function settingsOf(some) {
  return Object.fromEntries(some.map((figure) => [figures.indexOf(figure), figure.state]));
}

function receive({ source, data }) {
  const isFromTwin = isSpeaker ? source === opener : source?.opener === window;
  if (!data?.visit || !isFromTwin) return;
  twin = source;
  if (!isSpeaker) timerStart = data.timerStart;
  if (data.visit !== visit) return meetAgain(data);

  if (data.joining) send({ position: position(), settings: settingsOf(figures) });
  if (data.go && isBeside(data.go)) location.assign(data.go);
  joined = true;
  follow(data);
  if (data.press === "play") figures[data.figure]?.play(data.knob);
  if (data.press === "pause") figures[data.figure]?.pause();
}

// The room's window has been reloaded, or has gone on to another deck.
function meetAgain(data) {
  if (!isSpeaker) return send({});
  joined = false;
  if (isBeside(data.address)) location.replace(speakerAddress(data.address, data.visit));
}

function follow({ position, settings = {} }) {
  following = true;
  if (position) {
    goTo(position.place);
    followedScroll = currentSheet().scrollTop;
    returns = position.returns;
    Reveal.togglePause(position.paused);
  }
  for (const [i, state] of Object.entries(settings)) figures[i]?.set(state);
  following = false;
}

function isBeside(address) {
  const { protocol, host } = new URL(address);
  return protocol === location.protocol && host === location.host;
}

function speakerAddress(room, itsVisit) {
  const address = new URL(room);
  address.search = `speaker=${itsVisit}&since=${timerStart}`;
  return address.href;
}

function openSpeakersView() {
  if (twin && !twin.closed) return twin.focus();
  timerStart ??= Date.now();
  twin = open(speakerAddress(location.href, visit), "_blank", "width=1200,height=720");
  if (!twin) alert(panel.dataset.blocked);
}

function becomeSpeakersView() {
  // The room's window does the playing, so that it goes on if this one is closed or reloaded.
  figures.forEach((figure, i) => {
    figure.play = (knob) => tell({ press: "play", figure: i, knob });
    figure.pause = () => tell({ press: "pause", figure: i });
  });
  // A link to another deck is followed by the room, and this window comes after.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([target], [href^='#'])");
    if (!link) return;
    event.preventDefault();
    send({ go: link.href });
  });
  runTimer();
  Reveal.on("slidechanged", showNotes);
  for (const type of ["slidechanged", "fragmentshown", "fragmenthidden"]) Reveal.on(type, showUpcoming);
  addEventListener("resize", showUpcoming);
  showNotes();
  showUpcoming();
  // Only this window knows of the other after a reload, so it keeps calling.
  const call = () => send({ joining: !joined });
  call();
  setInterval(call, 500);
}

function showNotes() {
  const script = panel.querySelector(".script");
  const notes = Reveal.getCurrentSlide().querySelector("aside.notes");
  const copies = notes?.cloneNode(true).childNodes ?? [];
  script.replaceChildren(...copies);
  script.scrollTop = 0;
}

// What the next click will show: this slide with one more step, or else the next slide.
function showUpcoming() {
  const upcoming = panel.querySelector(".upcoming > div");
  const held = ".fragment:not(.visible)";
  const hasMoreSteps = currentSheet().querySelector(held) !== null;
  const slide = Reveal.getSlides()[currentPlace().slide + (hasMoreSteps ? 0 : 1)];
  if (!slide) return upcoming.replaceChildren();

  upcoming.replaceChildren(slide.querySelector(".sheet").cloneNode(true));
  if (hasMoreSteps) {
    upcoming.querySelector(".current-fragment")?.classList.remove("current-fragment");
    upcoming.querySelector(held).classList.add("visible", "current-fragment");
  }
  const copies = upcoming.querySelectorAll("canvas"); // a canvas is cloned without its picture
  slide.querySelectorAll(".sheet canvas").forEach((canvas, i) => {
    copies[i].getContext("2d").drawImage(canvas, 0, 0);
  });
  const { clientWidth, clientHeight } = upcoming.parentElement;
  const scale = Math.min(clientWidth / 1280, clientHeight / 720);
  upcoming.className = slide.matches(".opening") ? "opening" : "";
  upcoming.style.cssText = `${slide.style.cssText}; transform: scale(${scale})`;
}

function runTimer() {
  const [timer, clock] = panel.querySelector(".time").children;
  const showTime = () => {
    const elapsed = Math.floor((Date.now() - timerStart) / 1000);
    const minutes = Math.floor(elapsed / 60);
    const seconds = String(elapsed % 60).padStart(2, "0");
    timer.textContent = `${minutes}:${seconds}`;
    clock.textContent = new Date().toLocaleTimeString([], { timeStyle: "short" });
  };
  timerStart ??= Date.now();
  timer.onclick = () => {
    timerStart = Date.now();
    history.replaceState(null, "", speakerAddress(location.href, visit)); // for a reload
    send({});
  };
  setInterval(showTime, 250);
}
