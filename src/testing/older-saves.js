import { readFileSync } from 'node:fs';
import { Device } from './device';
import { drivers } from './drivers/all';

export const fixture = (name) => readFileSync(`src/fixtures/${name}.json`, 'utf8');

export async function sessionWith(name, key, text) {
  const mode = await new Device({ [key]: text }).open(name.split('/')[0], drivers[name].create);
  return mode.session;
}
