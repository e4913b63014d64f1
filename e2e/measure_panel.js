// Measures the panel as it is laid out, and names whatever a player could not read or reach.
// `spoken` is a selector of the cards that it speaks of, or empty.
(spoken) => {
  const notes = document.getElementById("notes"), panel = notes.querySelector(".panel:not([hidden])");
  const words = panel.querySelector(".words"), place = panel.getBoundingClientRect(), faults = [];
  const isFolded = notes.classList.contains("folded"), canFold = panel.querySelector("#fold")?.offsetWidth > 0;
  const box = (element) => element.getBoundingClientRect();
  const within = (a, b) => a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
  const meets = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const size = (element) => parseFloat(getComputedStyle(element).fontSize);

  if (!within(place, { left: 0, top: 0, right: innerWidth, bottom: innerHeight })) faults.push("off the screen");
  const buttons = [...panel.querySelectorAll("button:not(.words *)")].filter((button) => button.offsetWidth);
  for (const [index, button] of buttons.entries()) {
    const name = button.dataset.do ?? button.id, at = box(button);
    if (!within(at, place)) faults.push(`${name} is outside`);
    if (button.scrollWidth > button.clientWidth + 1) faults.push(`${name} is cut off`);
    if (Math.min(at.width, at.height) < 39.5) faults.push(`${name} is too small`);
    const middle = { left: at.left + 6, top: at.top + 6, right: at.right - 6, bottom: at.bottom - 6 };
    if (buttons.slice(0, index).some((other) => meets(middle, box(other)))) faults.push(`${name} is on another button`);
  }

  if (!isFolded) {
    const chosen = size(document.documentElement);
    if ([...words.querySelectorAll("h2, p:not(.legend)")].some((part) => size(part) < 0.87 * chosen)) faults.push("shrunk");
    if (!within(box(words), place) || words.scrollWidth > words.clientWidth + 1) faults.push("cut off");
    if (words.scrollHeight > words.clientHeight + 3) {
      if (place.height < innerHeight - 10 || place.width < Math.min(innerWidth - 10, 20 * chosen)) faults.push("scrolls with room to spare");
      if (getComputedStyle(words, "::after").visibility !== "visible" || words.tabIndex) faults.push("scrolls unseen");
      if (words.clientHeight < 3 * chosen) faults.push("no room to read");
    }
  }

  const width = document.getElementById("stock").offsetWidth;
  const isHidden = (card) => {
    const { left, top, right } = box(card);
    return meets(place, { left, top, right, bottom: top + 0.25 * width });
  };
  const hidden = [...document.querySelectorAll("[data-card], #stock")].filter(isHidden);
  const hidesSpoken = Boolean(spoken) && hidden.some((card) => card.matches(spoken));
  const isPassing = document.documentElement.dataset.mode === "playing" && panel.querySelector("[data-do=dismiss]");
  if (isFolded && hidden.length) faults.push("covers cards when folded");
  if ((isPassing ? hidesSpoken : hidden.length) && !canFold && panel.dataset.kind !== "won") faults.push("cannot fold");
  if (width < 39.5) faults.push("tiny cards");
  return { faults, canFold, hidesSpoken, covers: hidden.length > 0, scrolls: words.tabIndex === 0 };
}
