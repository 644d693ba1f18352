// The page's side of the worker that runs Python: start it, ask it, and give up on it.
const SECONDS_TO_LOAD = 90; // a second try goes on from the files that the browser has kept
const SECONDS_TO_CHECK = 6;
const TOO_SLOW = Symbol();
let worker = null;
let started = null; // a promise, which all the boxes that are waiting share
let queue = Promise.resolve();

// One message to the worker, and its reply. After any failure, the next check starts a new worker.
async function ask(message, seconds, print) {
  let timer;
  try {
    return await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(TOO_SLOW), 1000 * seconds);
      worker.onerror = (event) => reject(event.message);
      worker.onmessage = ({ data }) => {
        if ("printed" in data) print(data.printed);
        else if ("done" in data) resolve(data.done);
        else reject(data.failed);
      };
      worker.postMessage(message);
    });
  } catch (error) {
    worker.terminate();
    started = null;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

async function startPython() {
  // A page that is opened from a file can start a module only from a `data:` address.
  const address = `data:text/javascript;charset=utf-8,${encodeURIComponent(WORKER)}`;
  worker = new Worker(address, { type: "module" });
  const language = document.documentElement.lang === "ja" ? "ja" : "en";
  await ask({ ...PYTHON, language }, SECONDS_TO_LOAD);
  document.querySelectorAll(".exercise .download").forEach((note) => note.remove());
}

function failure(message, error) {
  const lines = error === TOO_SLOW ? [] : String(error ?? "").trim().split("\n");
  return { status: "error", message, detail: lines.at(-1) };
}

// The result of one check. `box` is told what it is waiting for, and what the code prints.
async function judge(parts, box) {
  box.wait(WORDS.loading);
  started ??= startPython();
  const mine = started;
  try {
    await mine;
  } catch (error) {
    const message = error === TOO_SLOW ? WORDS.stalled : WORDS.no_python;
    return failure(message.replace("{}", PYTHON.host), error);
  }
  box.wait(WORDS.checking);
  // One check at a time. The one before may have ended the worker.
  queue = queue.then(() => (started === mine ? runCheck(parts, box) : null));
  return (await queue) ?? judge(parts, box);
}

async function runCheck(parts, box) {
  try {
    return await ask(parts, SECONDS_TO_CHECK, (text) => box.printed.append(text));
  } catch (error) {
    const stopped = WORDS.stopped.replace("{}", SECONDS_TO_CHECK);
    return failure(error === TOO_SLOW ? stopped : WORDS.crashed, error);
  }
}
