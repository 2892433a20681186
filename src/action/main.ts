import { describeFailure, EXIT, exitStatusOf, writeOutput } from '../cli/output.js';
import { AgentLintError } from '../core/errors.js';
import { check } from '../project/check/check.js';
import { openWorkspace } from '../project/check/workspace.js';
import { KEY_VARIABLE } from '../project/review/options.js';
import { inertSentence } from '../report/markdown-text.js';
import { render } from '../report/render.js';
import { unreviewedLines } from '../report/review-text.js';
import { Sanitiser } from '../report/sanitiser.js';
import { planFor } from './base.js';
import { readEvent } from './event.js';
import { readInputs } from './inputs.js';
import { annotation, setOutputs, writeSummary } from './runner.js';
import { writeSarifFile } from './sarif-file.js';

const NO_KEY =
  'The review was skipped, since a run for a fork or for Dependabot has no key. The verdict rests on the static rules.';

async function run(): Promise<number> {
  const inputs = readInputs();
  const { workspace, paths, policy, failOn, sarifFile } = inputs;
  const event = readEvent();
  const plan = planFor(openWorkspace(workspace, paths), inputs, event);
  const skipsReview = inputs.review && !inputs.review.dryRun && event.lacksSecrets && !process.env[KEY_VARIABLE];
  const review = skipsReview ? undefined : inputs.review;
  const warnings = [...(plan.warning ? [new Sanitiser().remark(plan.warning)] : []), ...(skipsReview ? [NO_KEY] : [])];
  // First, since GitHub keeps only a step's first ten warnings.
  for (const warning of warnings) await writeOutput(annotation('warning', warning));

  const checked = await check({ cwd: workspace, paths, policy, failOn, review, ...plan.options });
  if (plan.doubt && checked.passed) throw new AgentLintError(plan.doubt);
  for (const line of checked.review ? unreviewedLines(checked.review) : [])
    await writeOutput(annotation('error', line));
  await writeOutput(render([checked], [], { format: 'github' }));
  const result = { ...checked, notices: [...warnings, ...checked.notices] };
  writeSarifFile(sarifFile, render([result], [], { format: 'sarif' }), workspace);
  writeSummary(render([result], [], { format: 'markdown' }));
  const { passed, counts } = result;
  setOutputs({ passed, errors: counts.error, warnings: counts.warning, notes: counts.note, 'sarif-file': sarifFile });
  return exitStatusOf([result], []);
}

export async function main(): Promise<void> {
  try {
    process.exitCode = await run();
  } catch (error) {
    process.exitCode = EXIT.couldNotRun;
    const reason = describeFailure(error);
    await writeOutput(annotation('error', reason));
    writeSummary(`## agent-lint: could not run\n\n${inertSentence(`Reason: ${reason}`)}\n`);
    setOutputs({ passed: false });
  }
}
