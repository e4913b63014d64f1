// Starts Python and PyScript, shows the download's progress, and says so when the start fails.
// `demon build` puts this into the page itself, so no failed request can leave the page mute.
import { finishStarting, startPython } from "./python.js";
import { watchReleases } from "./releases.js";

const PATIENCE_MS = 30_000;
const MESSAGES = {
  old: "This browser is too old to run the game. Please update it.",
  offline: "You are offline, and the game has not been saved on this device yet. Connect and try again.",
  stalled: "The game is taking too long to load. Check your connection and try again.",
  broken: "The game could not start. Your saved games are safe.",
};

const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const isLoading = () => root.dataset.state === "loading";
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve();
});

let watchdog;
let failed = false;

function show(trouble, text) {
  byId("loading").toggleAttribute("data-failed", trouble);
  byId("loading-retry").hidden = !trouble;
  byId("loading-retry").onclick = retry;
  // A screen reader would say the same words again each time they were set.
  if (byId("loading-text").textContent !== text) byId("loading-text").textContent = text;
}

function retry() {
  show(false, "Trying again…");
  releases.retry();
}

function fail(error, message = navigator.onLine || releases.isSaved() ? MESSAGES.broken : MESSAGES.offline) {
  console.error(error);
  if (failed || !isLoading()) return;
  failed = true;
  parsed.then(() => show(true, message));
}

// A stall is not yet a failure: the message goes again if more bytes arrive.
function resetWatchdog() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => !failed && isLoading() && show(true, MESSAGES.stalled), PATIENCE_MS);
}

function showProgress(share) {
  resetWatchdog();
  if (failed || !byId("loading-retry")) return;
  byId("loading-progress").value = share;
  show(false, share < 1 ? "Loading the game…" : "Starting the game…");
}

const playable = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (isLoading()) return;
    observer.disconnect();
    clearTimeout(watchdog);
    performance.mark("playable");
    resolve();
  });
  observer.observe(root, { attributeFilter: ["data-state"] });
});

const releases = watchReleases(playable);

if (globalThis.WebAssembly && globalThis.DecompressionStream) {
  const address = (file) => new URL(file.path, document.baseURI).href;
  // A saved copy has nothing to download. Without one, a reload may be a retry, so the cache is not trusted.
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const firstDownload = { onProgress: showProgress, cache: reloaded ? "no-cache" : "default" };
  const python = startPython(document.baseURI, releases.isSaved() ? {} : firstDownload);
  // What PyScript's modules and game.web need from here.
  globalThis.demon = { python, fail, releases, workerAddress: address(RELEASE.worker) };
  resetWatchdog();
  python.catch(fail);
  playable.then(() => python).then(finishStarting);
  parsed.then(() => import(address(RELEASE.pyscript))).catch(fail);
} else {
  fail("WebAssembly or DecompressionStream is missing", MESSAGES.old);
}
