// Keeps the screen on for a while after the last touch or key, so that a player can think.
// It is JavaScript because a promise would make Python import asyncio in the middle of a first move.
const AWAKE_MS = 4 * 60_000;

let lock = null; // a promise of the browser's lock, or of nothing if it refuses
let timer;

function letSleep() {
  lock?.then((held) => held?.release());
  lock = null;
}

function stayAwake() {
  if (document.hidden) return letSleep();
  clearTimeout(timer);
  timer = setTimeout(letSleep, AWAKE_MS);
  if (lock) return;
  // After a refusal, or once the browser takes the lock back, the next touch asks again.
  const forget = () => {
    if (lock === asked) lock = null;
  };
  const asked = navigator.wakeLock.request("screen").then((held) => Object.assign(held, { onrelease: forget }), forget);
  lock = asked;
}

export function keepAwake() {
  if (!navigator.wakeLock) return;
  for (const name of ["pointerup", "keydown", "visibilitychange"]) addEventListener(name, stayAwake, true);
  stayAwake();
}
