// Python runs here, off the page's thread. The first message starts it; each later one is a check.
const MOST_PRINTED = 5000; // characters in one check
let checkTyped, sys, room;

const fail = (error) => postMessage({ failed: String(error?.message ?? error) });
onmessage = ({ data }) => {
  const job = checkTyped ? check(data) : start(data);
  job.then((done) => postMessage({ done }), fail);
};

async function start({ address, checker, language }) {
  // If this download fails, Pyodide only logs it, and waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...parts) => instantiate(...parts).catch(fail);
  const { loadPyodide } = await import(`${address}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: address, packages: ["numpy"] });
  const zipped = Uint8Array.from(atob(checker), (byte) => byte.charCodeAt(0));
  pyodide.unpackArchive(zipped, "zip");
  pyodide.pyimport("seminar_helpers.language").set_message_language(language);
  checkTyped = pyodide.pyimport("box.typed").check_typed;
  sys = pyodide.pyimport("sys");
  return {};
}

// At once, so that what an endless loop printed is still seen.
function show(text) {
  if (room > 0 && text) {
    const printed = text.length < room ? text : `${text.slice(0, room)} …`;
    postMessage({ printed });
  }
  room -= text.length;
}

async function check(parts) {
  room = MOST_PRINTED;
  sys.stdout = sys.stderr = { write: show, flush() {} };
  const { status, message, detail } = checkTyped(...parts);
  return { status, message, detail };
}
