import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { requireInteger, type Range } from '../core/limits';
import { say, verbatim, type Phrase } from '../core/language/phrase';
import { Random } from '../core/random';
import { excerpt, Refusal } from '../core/refusal';
import type { Translation } from '../core/language/translation';
import { LANGUAGES, pickLanguage, type Language } from '../locales/languages';

export type Translate = Translation['translate'];

/** The exit status of a refusal. */
export const BAD_INPUT = 2;

/** The exit status when an answer is not right, or a bot has broken a rule. */
export const NOT_ALL_RIGHT = 1;

/** The most seconds that a program may be given. */
const LONGEST_WAIT = 3600;

export interface Call extends Translation {
  /** Each flag's value. A switch that is on has the value ''. */
  flags: Partial<Record<string, string>>;
  operands: string[];
  /** The words after `--`, for a command that runs a program. */
  program: string[];
}

export interface Command {
  help: Phrase;
  flags: string[];
  switches?: string[];
  operands?: number;
  /** Whether `--` is followed by a program to run, and not by more operands. */
  runsProgram?: boolean;
  /** Returns the exit status. */
  run(call: Call): Promise<number> | number;
}

/** The language is read before the other flags, so that a mistake in those is reported in the right language. */
export function languageOf(args: string[]): Language {
  const { lang } = parseArgs({ args, strict: false, options: { lang: { type: 'string' } } }).values;
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale =
    [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? Intl.DateTimeFormat().resolvedOptions().locale;
  return pickLanguage([typeof lang === 'string' ? lang : locale]);
}

export function oneOf<Name extends string>(
  flag: string,
  value: string,
  names: readonly Name[],
): Name {
  const name = names.find((each) => each === value.toLowerCase());
  if (name) return name;
  throw new Refusal(
    say('command.notOneOf', { flag, value: excerpt(value), known: names.join(', ') }),
  );
}

/** Splits the arguments at the first `--`, after which nothing is a flag of ours. */
export function splitAtDashes(args: string[]): [own: string[], rest: string[]] {
  const at = args.indexOf('--');
  return at < 0 ? [args, []] : [args.slice(0, at), args.slice(at + 1)];
}

export function parseFlags(
  command: Command,
  all: string[],
  { translate, language }: Translation,
): Call {
  const [args, program] = command.runsProgram ? splitAtDashes(all) : [all, []];
  const valued = [...command.flags, 'lang'];
  const options = Object.fromEntries(
    valued.map((name) => [
      name,
      { type: 'string' as const, ...(name === 'output' && { short: 'o' }) },
    ]),
  );
  const { tokens, positionals: operands } = parseArgs({
    args,
    options,
    strict: false,
    tokens: true,
  });
  const extra = operands.at(command.operands ?? 0);
  if (extra !== undefined && command.runsProgram && !all.includes('--'))
    throw new Refusal(say('command.programMissing'));
  const flags: Call['flags'] = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const flag = excerpt(token.rawName);
    if (command.switches?.includes(token.name) && token.value === undefined) flags[token.name] = '';
    else if (!valued.includes(token.name)) throw new Refusal(say('command.unknownFlag', { flag }));
    else if (!token.value || token.value.startsWith('--'))
      throw new Refusal(say('command.valueMissing', { flag }));
    else flags[token.name] = token.value;
  }
  if (extra !== undefined) throw new Refusal(say('command.unexpected', { text: excerpt(extra) }));
  if (flags.lang) oneOf('--lang', flags.lang, LANGUAGES);
  return { translate, language, flags, operands, program };
}

export function programOf({ program }: Call): string[] {
  if (program[0]) return program;
  throw new Refusal(say('command.programMissing'));
}

/** A number of seconds, which may have decimals after a point or a comma. */
export function secondsFlag({ flags }: Call, flag: string, usual: number): number {
  const text = flags[flag];
  if (text === undefined) return usual;
  const seconds = /^\d*[.,]?\d+s?$/.test(text) ? parseFloat(text.replace(',', '.')) : NaN;
  if (seconds > 0 && seconds <= LONGEST_WAIT) return seconds;
  throw new Refusal(
    say('command.badSeconds', { flag: `--${flag}`, value: excerpt(text), most: LONGEST_WAIT }),
  );
}

export function required({ flags }: Call, flag: string): string {
  const value = flags[flag];
  if (value === undefined) throw new Refusal(say('command.valueMissing', { flag: `--${flag}` }));
  return value;
}

export function integerFlag(flag: string, text: string, range: Range): number {
  return requireInteger(/^\d+$/.test(text) ? Number(text) : NaN, range, verbatim(`--${flag}`));
}

export const seedFor = ({ flags }: Call) => flags.seed ?? String(randomInt(2 ** 47));

export const randomFor = (call: Call) => Random.seeded(seedFor(call));
