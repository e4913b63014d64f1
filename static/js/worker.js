// The shell of the solver's worker. game.web.worker does the work.
import { finishStarting, startPython } from "./python.js";

// Pyodide keeps wasm-gc from an iPad, which it tells from a Mac by the touch screen. A worker cannot see that,
// so the page gives the number of touch points as the worker's name.
navigator.maxTouchPoints ??= Number(name);

// Global, so that a benchmark can read the size of the heap.
globalThis.python = startPython(new URL("..", location.href));
const server = python.then((started) => {
  started.pyimport("game.web.browser_instance").install();
  const jobs = started.pyimport("game.web.worker").JobServer((text) => postMessage(text));
  finishStarting(started);
  return jobs;
});

// Slices are scheduled as messages, so that a new request is heard between two of them.
// Timers would do that too, but the browser delays them by 4 ms, and by a second in a hidden tab.
const slices = new MessageChannel();
let scheduled = false;

function schedule() {
  if (!scheduled) slices.port2.postMessage(null);
  scheduled = true;
}

// Anything that escapes Python leaves this worker useless. The page then starts another.
const withServer = (action) =>
  server.then(action).catch((error) => postMessage(JSON.stringify({ fatal: String(error) })));

slices.port1.onmessage = () =>
  withServer((jobs) => {
    scheduled = false;
    if (jobs.run_slice()) schedule();
  });

onmessage = ({ data }) =>
  withServer((jobs) => {
    jobs.receive(data);
    schedule();
  });

withServer(() => postMessage(JSON.stringify({ ready: true })));
