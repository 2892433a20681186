import { type Command, Option } from 'commander';
import { AgentLintError } from '../core/errors.js';
import { withProgress } from './progress.js';
import { addReportOptions, type ReportOptions, report } from './report-options.js';
import { addReviewOptions, reviewOptionsOf } from './review-options.js';

interface CheckCommandOptions extends ReportOptions {
  readonly staged?: boolean;
  readonly base?: string;
  readonly trustHead?: boolean;
  readonly preCommit?: boolean;
}

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .summary('check your own repository under its config, lock and suppression comments')
    .argument('[path...]', 'report only on these files and folders')
    .option('--staged', 'check what is about to be committed')
    .option('--base <ref>', 'report what has been introduced since this ref, under the settings there')
    .option('--trust-head', "with --base, obey the change's own config, lock and comments")
    .addOption(new Option('--pre-commit', 'check what the pre-commit tool asks for').conflicts(['staged', 'base']));
  addReviewOptions(addReportOptions(command)).action(async (paths: string[], options: CheckCommandOptions) => {
    const { staged, base, trustHead, preCommit, config, policy, failOn } = options;
    if (trustHead && base === undefined && !preCommit) throw new AgentLintError('--trust-head needs --base');
    const { check } = await import('../project/check/check.js');
    const scope = preCommit
      ? (await import('../project/check/pre-commit.js')).preCommitScope(paths)
      : { paths, staged, base };
    const result = await withProgress((onProgress, onReviewed) =>
      check({ ...scope, trustHead, config, policy, failOn, onProgress, review: reviewOptionsOf(options, onReviewed) }),
    );
    await report([result], [], options);
  });
}
