// Rooms under load, on a bad network and on a big screen. Everything is on loopback, and stops by itself.
import { CUP } from '../src/rooms/protocol/room-game';
import { finish, heading, ms, quick, report } from './report.js';
import { watchClass } from './rooms/big-screen.js';
import { playWithDrops } from './rooms/drops.js';
import { playSchool, relaySchool } from './rooms/school.js';

setTimeout(() => {
  console.error('The benchmark did not end in time.');
  process.exit(1);
}, 600_000).unref();

const SECONDS = quick ? { school: 6, drops: 7, screen: 3 } : { school: 40, drops: 60, screen: 10 };
const loadOf = ({ cores, megabytes }) =>
  `${cores.toFixed(2)} of a core, ${megabytes.toFixed(0)} MB`;

function reportSchool(name, school, relay) {
  const { made, wrong, dropped, stillPlaying, clientCores } = school;
  const beside = (text) => (relay ? `; bare relay ${text(relay)}` : '');
  const pace = (made / 1000 / SECONDS.school).toFixed(1);
  report(
    `${name}: server`,
    loadOf(school) + beside(loadOf),
    'under 1 core and 500 MB',
    school.cores < 1 && school.megabytes < 500,
  );
  report(
    `${name}: moves lost`,
    `${wrong} of ${made}; ${dropped} players dropped`,
    'none',
    made > 0 && wrong + dropped === 0,
  );
  const delays = ({ p99, p50 }) => `${ms(p99)} (median ${ms(p50)})`;
  report(
    `${name}: move to others, p99`,
    delays(school) + beside(delays),
    'under 150 ms',
    school.p99 < 150,
  );
  report(
    `${name}: the load`,
    `${pace} moves a second each, ${stillPlaying} still playing at the end, clients ${clientCores.toFixed(2)} of a core`,
  );
}

heading(`1,000 players in 32 rooms on one server, for ${SECONDS.school} s`);
const battles = await playSchool(['tetris-battle'], SECONDS.school);
reportSchool('battles', battles, await relaySchool(battles.messages));
if (!quick) reportSchool('five games', await playSchool(CUP, SECONDS.school));

// Neither of these needs much of the processor, so a quick run has them side by side.
const dropping = playWithDrops({ delay: 200, drops: 100, seconds: SECONDS.drops });
if (!quick) await dropping;
const watching = watchClass(quick ? ['tetris-battle'] : CUP, SECONDS.screen);

heading(
  '200 ms of delay each way and 100 drops, in a room for each game, half of it by long polling',
);
const { devices, agreeing, made, wrong } = await dropping;
report(
  'devices that agree',
  `${agreeing} of ${devices}, on every board and result`,
  'all',
  agreeing === devices,
);
report('moves lost or doubled', `${wrong} of ${made}`, 'none', made > 0 && wrong === 0);

heading('A class of 32, and its big screen at 1920×1080');
for (const { game, p95, frames, kilobytes, pace } of await watching) {
  report(`${game}: frame`, `${ms(p95)} of script, p95 of ${frames} frames`, 'under 8 ms', p95 < 8);
  if (game === 'tetris-battle')
    report(
      'traffic to one phone',
      `${kilobytes.toFixed(1)} KB/s, at ${pace.toFixed(1)} moves a second each`,
      'under 20 KB/s',
      kilobytes < 20,
    );
}
finish('rooms');
