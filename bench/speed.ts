// Usage: npm run bench [-- PART...], on Linux. The parts are the keys of PARTS below.
import { advice, chances, reviews } from './speed/coach.ts';
import { drills } from './speed/drills.ts';
import { evening, reconnections } from './speed/host-memory.ts';
import { guestKeys, guestMemory } from './speed/hosting.ts';
import { judged } from './speed/judged.ts';
import { firstFrame, fullWindow, idle, keys, longMatch } from './speed/keys.ts';
import { memory, sixSeatMemory } from './speed/memory.ts';
import { heavyBook, ownBook, ownCard } from './speed/own-card.ts';
import { cards, pageOpening, sixPhones, taps } from './speed/phone.ts';
import { savedGames } from './speed/saved-games.ts';

const PARTS = {
  firstFrame,
  keys,
  fullWindow,
  longMatch,
  idle,
  advice,
  chances,
  reviews,
  drills,
  ownCard,
  ownBook,
  heavyBook,
  memory,
  sixSeatMemory,
  guestKeys,
  guestMemory,
  reconnections,
  evening,
  pageOpening,
  taps,
  cards,
  sixPhones,
  savedGames,
  judged,
};
const wanted = process.argv.slice(2);

console.log('| Measure | Figure |\n|---|---|');
for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const row of await part()) console.log(`| ${row.join(' | ')} |`);
}
