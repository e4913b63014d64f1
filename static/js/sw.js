// The service worker: keeps one whole release for offline play. PRECACHE is set by `demon build`.
import { PrecacheController } from "workbox-precaching";

// One owner's Pages sites share an origin, so the name carries this site's path.
const cacheName = `demon-solitaire:${new URL(registration.scope).pathname}`;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(PRECACHE);

// Each entry has a hash to match, so a host half-way through publishing fails the whole install.
addEventListener("install", (event) => {
  const install = async () => {
    const replacing = await caches.match("index.html", { cacheName, ignoreSearch: true });
    await precache.install(event);
    // With its page gone from the cache, the older release is not worth waiting for.
    if (!replacing) skipWaiting();
  };
  event.waitUntil(install());
});

addEventListener("activate", (event) => {
  const activate = async () => {
    // Other tabs still run an older release, and may yet ask for its files. A later release clears those.
    const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
    const ours = windows.filter(({ url }) => url.startsWith(registration.scope));
    if (ours.length <= 1) await precache.activate(event);
    await clients.claim();
  };
  event.waitUntil(activate());
});

addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  // Installing fetches only what the cache lacks. Offline it fails, and the next visit tries again.
  const asInstall = { type: "install", waitUntil: (work) => event.waitUntil(work.catch(() => {})) };
  if (event.data === "repair") precache.install(asInstall);
});

async function answer(request) {
  const address = new URL(request.url);
  address.search = address.hash = "";
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  // A file of an older release is unknown to the list, but stored under its own fingerprinted address.
  const key = precache.getCacheKeyForURL(address.href);
  try {
    return (await caches.match(key ?? address.href, { cacheName })) ?? fetch(request);
  } catch {
    return fetch(request); // The browser cannot read its cache.
  }
}

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope)) event.respondWith(answer(event.request));
});
