import { Device, settle } from './device';
import { drivers } from './drivers/all';

/** A device with a mode open, whose games differ from another's by `seed`. */
export async function playerOf(name, seed) {
  const device = new Device({}, seed);
  const driver = drivers[name];
  const player = {
    device,
    async reload() {
      player.mode = await device.open(name.split('/')[0], driver.create);
      player.session = player.mode.session;
      player.challenges = player.session.challenges;
    },
    async act(...actions) {
      for (const action of actions) {
        await action(player.mode, device);
        await settle();
      }
    },
    play: () => player.act(driver.work, driver.finish),
    send: (sender = '', face) => player.challenges.send()(sender, face),
  };
  await player.reload();
  return player;
}
