// Plays a sheet's demonstrations in Node, and films them for a test to look at.
import { expect, it } from 'vitest';
import { Demonstration } from '../session/exercise/demonstration';
import { requirementsOf } from '../session/exercise/sheet';
import { Device, settle } from './device';
import { inLanguage } from './texts';

export const FRAME = 25;
const SHORTEST = 2000;
const LONGEST = 25_000;

/** The values that something takes in a film, in order, without repeats. */
export const changesOf = (film, read) =>
  film
    .map(read)
    .filter((value, at, all) => at === 0 || JSON.stringify(value) !== JSON.stringify(all[at - 1]));

/** Opens the player's own mode with a game in progress, and makes a demonstration beside it. */
async function prepare({ game, Mode, work }, requirement) {
  const device = new Device();
  let host;
  const own = await device.open(game, (given) => new Mode((host = given)));
  await work(own, device);
  device.pass(1000);
  await settle();
  host.clearNotice();
  const demonstration = new Demonstration(host, requirement, (on) => ({ mode: new Mode(on) }));
  return { device, demonstration, before: structuredClone(device.disk.entries) };
}

async function filmOf({ advance, look }, device, { made, presenter, isFinished }, until = LONGEST) {
  const film = [];
  for (let time = 0; time < until; time += FRAME) {
    await settle();
    film.push({
      time,
      input: inLanguage(presenter.input.value),
      listing: presenter.listing.value && {
        title: inLanguage(presenter.listing.value.title),
        text: presenter.listing.value.text,
      },
      question: inLanguage(presenter.question.value?.text),
      notice: device.notice?.text,
      hasQuit: presenter.hasQuit.value,
      isHidden: presenter.isCurtainDown.value,
      ...structuredClone(look(made.mode)),
    });
    if (isFinished.value) break;
    device.pass(FRAME);
    advance?.(made.mode);
  }
  return film.filter((frame) => !frame.isHidden);
}

/**
 * Adds a test for each requirement of a sheet. `exercise.advance` does for one frame what the scene does, and
 * `exercise.look` says what a frame shows. `checks` has a function for each requirement, which gets the film and its
 * last frame.
 */
export function testDemonstrations(exercise, checks) {
  const requirements = requirementsOf(exercise.sheet);

  it.each(requirements)('demonstrates $id, and stores nothing', async (requirement) => {
    const { device, demonstration, before } = await prepare(exercise, requirement);
    const stop = demonstration.start();
    const film = await filmOf(exercise, device, demonstration);
    expect(demonstration.isFinished.value).toBe(true);
    expect(film.at(-1).time).toBeGreaterThan(SHORTEST);
    checks[requirement.id.split('-')[1]](film, film.at(-1));
    stop();
    await settle();
    expect([device.disk.entries, device.questions, device.notice]).toEqual([before, [], undefined]);
  });

  it('makes no further move once a demonstration is stopped', async () => {
    const { device, demonstration, before } = await prepare(exercise, requirements[0]);
    const stop = demonstration.start();
    await filmOf(exercise, device, demonstration, 1000);
    stop();
    const film = await filmOf({ look: exercise.look }, device, demonstration);
    expect(changesOf(film, (frame) => ({ ...frame, time: 0 })).length).toBeLessThanOrEqual(1);
    expect([demonstration.isFinished.value, device.disk.entries]).toEqual([false, before]);
  });
}
