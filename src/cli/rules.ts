import type { Command } from 'commander';
import { AgentLintError } from '../core/errors.js';
import { ruleInfo } from '../report/conclude.js';
import { inertJson } from '../report/escape.js';
import { explainRule, listRules } from '../report/rule-text.js';
import { paletteOf } from '../report/style.js';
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
      const rules = RULES.toSorted((a, b) => compareText(a.id, b.id));
      if (format === 'json') return writeOutput(inertJson({ version: 1, rules: rules.map(ruleInfo) }), output);
      return writeOutput(listRules(rules, paletteOf(usesColour(output))), output);
    });

  program
    .command('explain')
    .summary('say what a rule finds, why, and what to do')
    .argument('<rule>', 'a rule id, such as mcp/project-command')
    .action(async (id: string) => {
      const { RULES } = await import('../../rules/index.js');
      const rule = RULES.find((candidate) => candidate.id === id);
      if (rule) return writeOutput(explainRule(rule, paletteOf(usesColour())));
      const suggestion = closest(
        id,
        RULES.map((candidate) => candidate.id),
      );
      const hint = suggestion ? `did you mean ${suggestion}?` : '"agent-lint rules" lists them';
      throw new AgentLintError(`there is no rule ${id}; ${hint}`);
    });
}
