// A link holds what its dialog says.
import { expect, it } from 'vitest';
import { packShared } from '../../../core/sharing/share';
import { sentToFriend } from '../../../testing/friend';

it('has an experiment’s colours and trail', async () => {
  const [own, friend] = await sentToFriend('balls/playground', (mode) => mode.start('brownian'));
  expect(await packShared(Buffer.from(own.shared().content)), 'it fits a link').toBeDefined();
  expect(friend.playground.experiment).toBe('brownian');
  expect(friend.view.value).toMatchObject({ look: 'kind', trails: true });
});
