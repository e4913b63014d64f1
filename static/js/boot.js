// Starts Python and PyScript, shows the download's progress, and says so when the start fails.
// `demon build` puts this into the page itself, so no failed request can leave the page mute.
import { keepAwake } from "./awake.js";
import { showIgnored } from "./ignored.js";
import { say, startLanguage } from "./language.js";
import { finishStarting, startPython } from "./python.js";
import { watchReleases } from "./releases.js";

const PATIENCE_MS = 30_000;
// A quicker download is over before the primer could be read, and would only be slowed by it.
const SLOW_MS = 1000;
// Functions, because the language is not known yet.
const MESSAGES = {
  loading: () => say("Loading the game…"),
  starting: () => say("Starting the game…"),
  retrying: () => say("Trying again…"),
  old: () =>
    say("This browser is too old for the game, which needs iOS or Safari 16.4, Chrome 112 or Firefox 115."),
  locked: () =>
    // Translators: Lockdown Mode is Apple's name for a setting. Use Apple's translation.
    say("The game needs WebAssembly, which is turned off in this browser. Lockdown Mode and similar security settings do that, and most let you make an exception for one site."),
  offline: () => say("You are offline, and the game has not been saved on this device yet. Connect and try again."),
  stalled: () => say("The game is taking too long to load. Check your connection and try again."),
  broken: () => say("The game could not start. Your saved games are safe."),
};

const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const isLoading = () => root.dataset.state === "loading";
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve();
});

const language = startLanguage(parsed);

const slow = new Promise((resolve) => setTimeout(resolve, SLOW_MS));

let watchdog;
let failed = false;

function show(trouble, message) {
  const text = message();
  byId("loading").toggleAttribute("data-failed", trouble);
  byId("loading-retry").hidden = !trouble;
  byId("loading-retry").onclick = retry;
  // A screen reader would say the same words again each time they were set.
  if (byId("loading-text").textContent !== text) byId("loading-text").textContent = text;
}

function retry() {
  show(false, MESSAGES.retrying);
  releases.retry();
}

function fail(error, cause) {
  console.error(error);
  if (failed || !isLoading()) return;
  failed = true;
  Promise.all([releases.saved, language.ready]).then(([saved]) =>
    show(true, cause ?? (saved || navigator.onLine ? MESSAGES.broken : MESSAGES.offline)),
  );
}

// A stall is not yet a failure: the message goes again if more bytes arrive.
function resetWatchdog() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => !failed && isLoading() && show(true, MESSAGES.stalled), PATIENCE_MS);
}

function showProgress(share) {
  resetWatchdog();
  language.ready.then(() => {
    if (failed || !isLoading()) return;
    byId("loading-progress").value = share;
    slow.then(() => byId("loading-progress").value < 1 && byId("loading").toggleAttribute("data-slow", true));
    show(false, share < 1 ? MESSAGES.loading : MESSAGES.starting);
  });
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

// The table that paint.js shows cannot be played yet, and a tap on it must not seem to have been taken.
function refuseTap({ target, clientX, clientY }) {
  if (isLoading() && target.closest("[data-pile], #toolbar")) showIgnored(clientX, clientY);
}
addEventListener("pointerdown", refuseTap, true);
playable.then(keepAwake);

const releases = watchReleases(playable);

// What the oldest supported browsers have and those before them lack. game/site/assets.py lists them.
const isRecent = "DecompressionStream" in window && CSS.supports("color", "color-mix(in srgb, red, blue)");

if (!isRecent) {
  fail("DecompressionStream or color-mix() is missing", MESSAGES.old);
} else if (!window.WebAssembly) {
  fail("WebAssembly is turned off", MESSAGES.locked);
} else {
  const address = (file) => new URL(file.path, document.baseURI).href;
  // A reload may be a retry, so the browser's cache is not trusted. The offline copy answers regardless.
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const cache = reloaded ? "no-cache" : "default";
  const python = startPython(document.baseURI, { onProgress: showProgress, saved: releases.saved, cache });
  // What PyScript's modules and game.web need from here.
  globalThis.demon = { python, fail, releases, language, showIgnored, workerAddress: address(RELEASE.worker) };
  resetWatchdog();
  python.catch(fail);
  playable.then(() => python).then(finishStarting);
  language.ready.then(() => import(address(RELEASE.pyscript))).catch(fail);
}
