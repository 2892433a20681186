import type { Command } from 'commander';
import { AgentLintError } from '../core/errors.js';
import { inertJson } from '../report/escape.js';
import { compareText } from '../text/paths.js';
import { closest } from '../text/suggest.js';
import { usesColour, writeOutput } from './output.js';
import { formatOption, outputOption } from './report-options.js';

export function addRuleCommands(program: Command): void {
  program
    .command('rules')
    .summary('list the rules')
    .addOption(formatOption(['text', 'json']))
    .addOption(outputOption())
    .action(async ({ format, output }: { format: string; output?: string }) => {
      const { RULES } = await import('../../rules/index.js');
      const { ruleInfo } = await import('../report/conclude.js');
      const { listRules } = await import('../report/rule-text.js');
      const rules = RULES.toSorted((a, b) => compareText(a.id, b.id));
      if (format === 'json') return writeOutput(inertJson({ version: 1, rules: rules.map(ruleInfo) }), output);
      return writeOutput(listRules(rules, usesColour(output)), output);
    });

  program
    .command('explain')
    .summary('say what a rule finds, why, and what to do')
    .argument('<rule>', 'a rule id, such as mcp/project-command')
    .action(async (id: string) => {
      const { RULES } = await import('../../rules/index.js');
      const { explainRule } = await import('../report/rule-text.js');
      const rule = RULES.find((candidate) => candidate.id === id.toLowerCase());
      if (rule) return writeOutput(explainRule(rule, usesColour()));
      const suggestion = closest(
        id,
        RULES.map((candidate) => candidate.id),
      );
      const hint = suggestion ? `did you mean ${suggestion}?` : '"agent-lint rules" lists them';
      throw new AgentLintError(`there is no rule ${id}; ${hint}`);
    });
}
