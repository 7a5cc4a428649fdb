// Keeps the site playable offline. The build puts RELEASE above this line.
//
// A release's pages and assets are stored together at install and never altered, so a stored page
// finds the assets that it names. Packs are shared by all releases, and are checked online at each use.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const RELEASE_PREFIX = `puzzlepack ${SCOPE} release `;
const RELEASE_CACHE = RELEASE_PREFIX + RELEASE.version;
const PACK_CACHE = `puzzlepack ${SCOPE} packs`;
const LAST_STOCKED = `${SCOPE}packs/last-stocked`;
const ASSET_FOLDER = /assets\/[0-9a-f]{12}(?=\/)/g;
const MOST_PACKS = 300;
const MOST_SPARE_BYTES = 4_000_000;
const DOWNLOADS_PAGE = /^([^/]+\/)?downloads\/(\d+\/)?$/;
/** How long the server gets to answer: as a rule, and once it has been found to hang. */
const PATIENCE_MS = { stored: [2000, 200], unstored: [8000, 2000] };
const GIVE_UP_MS = 30_000;

/** A page, its calendar and its pack are asked for in turn. Only the first should find out the slow way. */
let serverHangs = false;
let stocking = Promise.resolve();

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  stocking = stocking.then(() => stockPacks(event.data)).catch(() => {});
  event.waitUntil(stocking);
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).replace(/(index\.html)?([?#].*)?$/, "");
  if (path.startsWith("assets/")) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((stored) => stored ?? fetch(request)));
  } else if (RELEASE.files.includes(path)) {
    event.respondWith(freshOrStored(fetch(request, { cache: "no-cache" }), RELEASE_CACHE, SCOPE + path));
  } else if (path.startsWith("packs/") && request.mode !== "navigate" && request.cache !== "no-store") {
    const fresh = fetchPack(SCOPE + path);
    event.waitUntil(Promise.allSettled([fresh]));
    event.respondWith(freshOrStored(fresh, PACK_CACHE, SCOPE + path));
  } else if (DOWNLOADS_PAGE.test(path) && request.mode === "navigate") {
    event.respondWith(downloadsOrHome(request, path));
  }
});

async function storeRelease() {
  const responses = await Promise.all(RELEASE.files.map(fetchReleaseFile));
  const cache = await caches.open(RELEASE_CACHE);
  await Promise.all(responses.map((response, index) => cache.put(SCOPE + RELEASE.files[index], response)));
  await worker.skipWaiting();
}

/**
 * Fails if the site is in the middle of a deploy. The browser tries again at the next visit.
 * @param {string} path
 */
async function fetchReleaseFile(path) {
  const response = await fetch(SCOPE + path, { cache: path.startsWith("assets/") ? "default" : "no-cache" });
  // Reading the body frees the connection for the files that are waiting.
  const body = await response.blob();
  const isPage = path === "" || path.endsWith("/");
  const folders = (isPage && (await body.text()).match(ASSET_FOLDER)) || [];
  if (!response.ok || folders.some((folder) => folder !== RELEASE.assets)) {
    throw new Error(`${path} is not part of release ${RELEASE.version}`);
  }
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** The previous release is kept, since a page of it may still be loading. */
async function takeOver() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(RELEASE_PREFIX) && name !== RELEASE_CACHE,
  );
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The server's answer, unless it fails or is slow and there is a stored copy.
 * @param {Promise<Response>} fresh
 * @param {string} cacheName
 * @param {string} url
 */
async function freshOrStored(fresh, cacheName, url) {
  const answer = answerTo(fresh);
  const stored = await caches.match(url, { cacheName, ignoreVary: true });
  return stored ? ((await inTime(answer, PATIENCE_MS.stored)) ?? stored) : fresh;
}

/**
 * Nothing that the downloads page offers is stored, so without the server the home page says so.
 * @param {Request} request
 * @param {string} path
 */
async function downloadsOrHome(request, path) {
  const home = `${SCOPE}${DOWNLOADS_PAGE.exec(path)?.[1] ?? ""}?offline=downloads`;
  return (await inTime(answerTo(fetch(request)), PATIENCE_MS.unstored)) ?? Response.redirect(home);
}

/**
 * Null if the server fails.
 * @param {Promise<Response>} fresh
 */
async function answerTo(fresh) {
  const response = await fresh.catch(() => null);
  if (response) serverHangs = false;
  return response && response.status < 500 ? response : null;
}

/**
 * @param {Promise<Response | null>} answer
 * @param {number[]} patience
 */
async function inTime(answer, [usual, short]) {
  /** @type {Promise<"late">} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, serverHangs ? short : usual, "late"));
  const first = await Promise.race([answer, tooSlow]);
  if (first !== "late") return first;
  serverHangs = true;
  return null;
}

/** @param {string} url */
async function fetchPack(url) {
  const response = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(GIVE_UP_MS) });
  if (response.ok) {
    // A login page or half a file must not replace a good copy.
    await response.clone().json();
    // A full disk costs the offline copy, not the game.
    await caches
      .open(PACK_CACHE)
      .then((cache) => cache.put(url, response.clone()))
      .catch(() => {});
  }
  return response;
}

/**
 * Stores the packs that a page wants offline. The list changes daily, and only then is it all checked.
 * @param {{urls: string[], extra: string[], spare?: string[]}} wanted
 */
async function stockPacks({ urls, extra, spare = [] }) {
  const cache = await caches.open(PACK_CACHE);
  const list = [...urls, ...spare].join("\n");
  const unchanged = (await (await cache.match(LAST_STOCKED))?.text()) === list;
  for (const url of [...urls, ...extra]) {
    const trusted = unchanged || !urls.includes(url);
    if (trusted && (await cache.match(url, { ignoreVary: true }))) continue;
    await fetchPack(url);
  }
  // An operator may have thousands of practice puzzles.
  let room = unchanged ? 0 : MOST_SPARE_BYTES;
  for (const url of spare) {
    if (room <= 0) break;
    const pack = (await cache.match(url, { ignoreVary: true })) ?? (await fetchPack(url));
    room -= (await pack.blob()).size;
  }
  await cache.put(LAST_STOCKED, new Response(list));
  const leastRecent = (await cache.keys()).slice(0, -MOST_PACKS);
  await Promise.all(leastRecent.map((request) => cache.delete(request)));
}
