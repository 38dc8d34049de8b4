import { Device, fileOf, settle } from './device';
import { drivers } from './drivers/all';

export async function sentToFriend(name, prepare) {
  const open = (seed) => new Device({}, seed).open(name.split('/')[0], drivers[name].create);
  const own = await open(1);
  const friend = await open(2);
  await prepare(own);
  await friend.files.open(fileOf(own.shared(), 'link'));
  await settle();
  return [own, friend];
}
