// Chooses the language, fetches its catalogue and translates the page's own words, all before Python starts.
// LANGUAGES, set by `demon build`, describes each one. game/web/language.py takes over from here.

const ENGLISH = "en-GB";
const WORDED = ["title", "aria-label", "alt", "placeholder"];
const LONGEST_BLANK_MS = 5000;

const root = document.documentElement;
let words = new Map();

/** One of the page's own messages, in the language in use. */
export const say = (message) => words.get(message) || message;

function setting(name) {
  try {
    return JSON.parse(localStorage.getItem(`demon:setting:${name}`)).value;
  } catch {
    return undefined; // Never chosen, or the storage is blocked.
  }
}

/** The first of some language tags that the game speaks. Failing its region, any region will do. */
function firstSpoken(wishes) {
  const tags = Object.keys(LANGUAGES.spoken);
  const base = (tag) => tag.split("-")[0];
  for (const wish of wishes.map((tag) => String(tag).toLowerCase().replace("_", "-"))) {
    const found =
      tags.find((tag) => tag.toLowerCase() === wish) ?? tags.find((tag) => base(tag) === base(wish));
    if (found) return found;
  }
  return ENGLISH;
}

async function text(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.text();
}

function translatePage() {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const worded = node instanceof Text ? [node] : WORDED.map((name) => node.getAttributeNode(name));
    for (const part of worded.filter(Boolean)) {
      const english = part.nodeValue.trim();
      const translation = words.get(english.replace(/\s+/g, " "));
      if (translation) part.nodeValue = part.nodeValue.replace(english, () => translation);
    }
  }
}

/** Start on the player's language. `parsed` resolves when the page is there to be translated. */
export function startLanguage(parsed) {
  // Not by URLSearchParams, because a message may have escaped the link or run it into a sentence.
  const linked = /(?:[?&;]|%3B)lang=([a-z]+(?:[-_][a-z]+)?)/i.exec(location.search)?.[1];
  const tag = firstSpoken([linked, setting("language"), ...(navigator.languages ?? [])]);
  const { catalogue, courts, manifest } = LANGUAGES.spoken[tag];
  // For Python: `files` is the catalogue as text, and `tag` outlasts <html lang>, which a browser's
  // translator changes.
  const language = { tag, spoken: LANGUAGES.spoken, files: [], ready: parsed };
  if (!catalogue) return language;

  async function load() {
    const files = await Promise.all([text(LANGUAGES.messages), text(catalogue)]);
    const [messages, { translations }] = files.map((file) => JSON.parse(file));
    words = new Map(messages.map((message, index) => [message, translations[index]]));
    language.files = files;
    await parsed;
    translatePage();
    document.querySelector("link[rel=manifest]").href = manifest;
  }

  function inEnglish(error) {
    console.warn("No translation:", error);
    root.lang = language.tag = ENGLISH;
    delete root.dataset.courts;
    return parsed;
  }

  root.lang = tag;
  if (setting("courts") !== "english") root.dataset.courts = courts;
  // Blank for a moment is better than English for a moment.
  const reveal = () => root.style.removeProperty("visibility");
  root.style.visibility = "hidden";
  setTimeout(reveal, LONGEST_BLANK_MS);
  language.ready = load().catch(inEnglish).then(reveal);
  return language;
}
