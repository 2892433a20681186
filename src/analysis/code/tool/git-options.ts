import { msg } from '../../../text/message.js';
import { MARK, NO_KEYS, stepsOf } from '../flow/taints.js';
import { type Call, constantOf, textsOf } from '../flow/values.js';
import { setOf } from '../words.js';
import type { Audit } from './audit.js';

/** GitPython turns `repo.git.diff(a, b)` into the command line `git diff a b`. */
const GIT_COMMAND = /^git\.Repo.*\.git\.(\w+)$/;
/** Commands with an option that writes a file, runs a program or throws work away, such as `--output` or `--upload-pack`. */
const STEERABLE = setOf('diff log show blame archive grep fetch pull push clone ls_remote rebase checkout reset');
const ENDS_OF_OPTIONS = setOf('-- --end-of-options');

/** Finds input that git would read as an option. */
export class GitOptions {
  /** Keys of the inputs that were tested for a leading dash, or resolved as a revision. */
  #tested = NO_KEYS;

  constructor(readonly audit: Audit) {}

  call({ name, method, receiver, args, span }: Call): void {
    const { flow } = this.audit;
    const isDashTest = method === 'startswith' && [...flow.contentsOf(args)].some((arg) => constantOf(arg) === '-');
    if (isDashTest || method === 'rev_parse') {
      this.audit.flow.sinksReached++;
      this.#tested = this.#tested.with(flow.taintsOf(isDashTest ? receiver : args[0]).map(({ key }) => key));
    }
    const command = GIT_COMMAND.exec(name)?.[1] ?? '';
    if (!STEERABLE.has(command)) return;
    this.audit.flow.sinksReached++;
    for (const [i, arg] of args.entries()) {
      if (ENDS_OF_OPTIONS.has(constantOf(arg) ?? '')) return;
      // After a lone option it may be that option's value.
      if (textsOf(args[i - 1]).some((text) => text.startsWith('-') && !text.includes('='))) continue;
      const input = flow.taintsOf(arg).find(({ kind, key, marks }) => {
        const isOpen = !(marks & (MARK.inert | MARK.checked | MARK.embedded));
        return kind === 'input' && isOpen && !this.#tested.covers(key);
      });
      if (!input) continue;
      const detail = msg`The tool's input is an argument of "git ${command}", which takes it for an option if it starts with a dash.`;
      this.audit.report('option-injection', span, detail, { steps: stepsOf(input.trail) });
    }
  }

  /** Called when a tool has run. */
  settle(): void {
    this.#tested = NO_KEYS;
  }
}
