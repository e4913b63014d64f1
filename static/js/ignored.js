// Marks the place of a tap that did nothing. It is JavaScript so that it works while Python is starting.
const SHOWN_MS = 500;

export function showIgnored(x, y) {
  const mark = document.getElementById("ignored");
  mark.style.cssText = `left:${x}px;top:${y}px`;
  if (document.querySelector("dialog[open]") && mark.showPopover) {
    // Only a popover can lie over a dialog, and the one that was shown last is on top.
    mark.popover = "manual";
    mark.togglePopover(false);
    mark.showPopover();
  }
  mark.animate({ opacity: [1, 1, 0] }, SHOWN_MS);
}
