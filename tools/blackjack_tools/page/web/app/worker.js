// The site's service worker. It keeps a copy of FILES, and never touches the saves.

const CACHE = `pico-blackjack ${registration.scope}`;
// On a poor connection, the copy is used after this long. The download goes on, for next time.
const PATIENCE_MS = 3000;
const MARK_OF_THE_GAME = 'id="firmware"';
const ADDRESSES = FILES.map((path) => new URL(path, registration.scope).href);

/** Throws unless the answer is whole, and is the site's own. @param {string} address */
async function download(address) {
  const response = await fetch(address, { cache: "no-cache" });
  const body = await response.blob();
  // A host that is down, or has lost the site, may answer every address with a page of its own.
  const isOurs =
    address === registration.scope
      ? (await body.text()).includes(MARK_OF_THE_GAME)
      : !body.type.startsWith("text/html");
  if (!response.ok || !isOurs) throw new Error(`${address} isn't there`);
  return new Response(body, { headers: { "Content-Type": body.type } });
}

/** If one download fails, no copy is replaced. @param {string[]} addresses */
async function refresh(addresses) {
  const responses = await Promise.all(addresses.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(addresses.map((address, index) => cache.put(address, responses[index])));
}

addEventListener("install", (event) => event.waitUntil(refresh(ADDRESSES).then(skipWaiting)));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  if (!ADDRESSES.includes(address)) return;
  // Where storage is full, no copy can be refreshed, so the old one mustn't be preferred.
  const isFull = refresh([address]).then(
    () => false,
    (error) => error.name === "QuotaExceededError",
  );
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  event.waitUntil(isFull);
  event.respondWith(
    Promise.race([isFull, patience]).then(async (skipsCopy) => {
      const copy = await caches
        .match(address, { cacheName: CACHE, ignoreVary: true })
        .catch(() => {});
      return copy && !skipsCopy ? copy : fetch(event.request);
    }),
  );
});
