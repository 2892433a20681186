import { lstatSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { AgentLintError } from '../core/errors.js';
import { withProgress } from './progress.js';
import { addReportOptions, type ReportOptions, report } from './report-options.js';
import { addReviewOptions, reviewOptionsOf } from './review-options.js';

interface CheckCommandOptions extends ReportOptions {
  readonly staged?: boolean;
  readonly base?: string;
  readonly head?: string;
  readonly trustHead?: boolean;
  readonly preCommit?: boolean;
}

/** pre-commit puts file names straight after a hook's `args`, where one named `--help` would end the check with a pass. */
function refuseFilesAsOptions(words: readonly string[]): void {
  const options = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
  const file =
    options.includes('--pre-commit') &&
    options.find((word) => word.startsWith('-') && lstatSync(word, { throwIfNoEntry: false }));
  if (file) throw new AgentLintError(`the file ${file} would be read as an option; end the hook's args with "--"`);
}

export function addCheckCommand(program: Command): void {
  refuseFilesAsOptions(process.argv);
  const command = program
    .command('check')
    .summary('check your own repository under its config, lock and suppression comments')
    .argument('[path...]', 'report only on these files and folders')
    .option('--staged', 'check what is about to be committed')
    .option('--base <ref>', 'report what has been introduced since this ref, under the settings there')
    .option('--head <ref>', 'check this commit in place of the files on disk')
    .option('--trust-head', "with --base, obey the change's own config, lock and comments")
    .addOption(
      new Option('--pre-commit', 'check what the pre-commit tool asks for').conflicts(['staged', 'base', 'head']),
    );
  addReviewOptions(addReportOptions(command)).action(async (paths: string[], options: CheckCommandOptions) => {
    const { staged, base, head, trustHead, preCommit, config, policy, failOn } = options;
    if (trustHead && base === undefined && !preCommit) throw new AgentLintError('--trust-head needs --base');
    const { check } = await import('../project/check/check.js');
    const scope = preCommit
      ? (await import('../project/check/pre-commit.js')).preCommitScope(paths)
      : { paths, staged, base, head };
    const result = await withProgress((onProgress, onReviewed) =>
      check({ ...scope, trustHead, config, policy, failOn, onProgress, review: reviewOptionsOf(options, onReviewed) }),
    );
    await report([result], [], options);
  });
}
