import type { Host } from '../../../session/host';
import { parseCommand } from '../rules/classic/commands';
import type { SaveSlots } from './save-slots';

/** What typed commands need of a mode. */
interface CommandTarget {
  slots: SaveSlots;
  playLine(line: string): void;
  startAgain(): unknown;
}

/** Carries out a line from the command field. It throws a `Refusal` for a line that cannot be carried out. */
export function runCommand(host: Host, mode: CommandTarget, line: string): void {
  const command = parseCommand(line);
  if (command.kind === 'moves') mode.playLine(command.text);
  else if (command.kind === 'save') mode.slots.save(command.name);
  else if (command.kind === 'load') mode.slots.load(command.name);
  else if (command.kind === 'new') mode.startAgain();
  else if (command.kind === 'quit') host.leave();
}
