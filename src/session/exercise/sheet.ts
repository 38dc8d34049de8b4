// What a game says about its school exercise: the sheet, and a demonstration of each requirement.
import { say, type IdAfter, type Phrase } from '../../core/language/phrase';
import type { Mode } from '../mode';
import type { Listing, Presenter } from './presenter';

/** Plays a mode that was made for this one demonstration. What it does before its first wait is the first picture. */
export type Script<M> = (mode: M, presenter: Presenter) => Promise<void>;

export interface Requirement<M> {
  /** The stored ticks name it by this, so it must never change. */
  id: string;
  text: Phrase;
  /** Says what to watch during the demonstration. */
  caption: Phrase;
  script: Script<M>;
}

export interface Part<M> {
  title: Phrase;
  marks?: number;
  requirements: Requirement<M>[];
}

export interface Sheet<M = Mode> {
  /** What kind of course or exam set the exercise. */
  origin: Phrase;
  summary: Phrase;
  parts: Part<M>[];
  example: { text: Phrase; listings: Listing[] };
  /** How a student can test a program of their own. */
  test?: { text: Phrase; command: string };
  /** Where the arcade's version departs from the exercise, and why. */
  departures: Phrase[];
}

export const requirement = <M>(
  id: IdAfter<'exercise.task.'> & IdAfter<'exercise.watch.'>,
  script: Script<M>,
): Requirement<M> => ({
  id,
  text: say(`exercise.task.${id}`),
  caption: say(`exercise.watch.${id}`),
  script,
});

export const requirementsOf = <M>({ parts }: Sheet<M>) =>
  parts.flatMap((part) => part.requirements);
