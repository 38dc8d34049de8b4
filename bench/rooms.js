// Rooms under load, on a bad network and on a big screen. Everything is on loopback, and stops by itself.
import { CUP } from '../src/rooms/protocol/room-game';
import { finish, heading, ms, quick, report } from './report.js';
import { watchClass } from './rooms/big-screen.js';
import { playWithDrops } from './rooms/drops.js';
import { playSchool } from './rooms/school.js';

setTimeout(() => {
  console.error('The benchmark did not end in time.');
  process.exit(1);
}, 900_000).unref();

const SECONDS = quick
  ? { school: 7, relay: 4, drops: 6, screen: 3 }
  : { school: 90, relay: 90, drops: 60, screen: 10 };
const loadOf = ({ cores, megabytes }) =>
  `${cores.toFixed(2)} of a core, ${megabytes.toFixed(0)} MB`;

function reportSchool(name, school) {
  const { made, wrong, players, stillPlaying, messages, timed, relay } = school;
  const beside = (text) => (relay ? `; bare relay ${text(relay)}` : '');
  const rateOf = (count) => (count / players / SECONDS.school).toFixed(1);
  report(
    `${name}: server`,
    loadOf(school) + beside(loadOf),
    'under 1 core and 500 MB',
    school.cores < 1 && school.megabytes < 500,
  );
  report(
    `${name}: moves lost`,
    `${wrong} of ${made}, of ${players} players`,
    'none',
    made > 0 && wrong === 0 && players === 1000,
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
    `${rateOf(made)} moves in ${rateOf(messages)} messages a second each; ${stillPlaying} play to the end; ${timed} arrivals timed`,
  );
}

heading(`1,000 players in 32 rooms on one server, for ${SECONDS.school} s`);
reportSchool('battles', await playSchool(['tetris-battle'], SECONDS.school, SECONDS.relay));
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
