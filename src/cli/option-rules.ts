import { type Command, InvalidArgumentError } from 'commander';
import { choiceOf } from '../core/choices.js';

function onlyOnce(file: string, earlier: string | undefined): string {
  if (earlier === undefined) return file;
  throw new InvalidArgumentError(`Only one config can be given, and ${earlier} already is.`);
}

/** What holds for the options of every command: a choice takes any letter case, and no config is dropped. */
export function applyOptionRules(program: Command): void {
  for (const option of program.commands.flatMap((command) => command.options)) {
    const { argChoices, parseArg } = option;
    if (option.long === '--config') option.argParser(onlyOnce);
    else if (argChoices && parseArg) {
      option.argParser((text, earlier) => parseArg(choiceOf(text, argChoices) ?? text, earlier));
    }
  }
}
