// Defines <puzzle-board>. Load this file with <script type="module">. Its types are in player.d.ts.

const MODULES = "{{ assets.modules('shell/player/element.js')|join(' ') }}".split(" ");
const LANGUAGES = "{{ languages|map(attribute='code')|join('/') }}".split("/");

try {
  // Only the first module is needed here. Naming its imports makes them all load at once.
  const [{ definePuzzleBoard }] = await Promise.all(MODULES.map((name) => import(`./{{ assets.folder }}/${name}`)));
  definePuzzleBoard(LANGUAGES);
} catch (error) {
  // After a deploy, a cached copy of this file names a folder that is gone.
  if (import.meta.url.includes("?fresh=")) throw error;
  await import(`./player.js?fresh=${Date.now()}`);
}
