import { pythonTool } from './samples.js';
import { defineWeaknessRule } from './weakness-rule.js';

const STARTS = '    subprocess.Popen(["worker"])';

export const unboundedAmount = defineWeaknessRule('unbounded-amount', {
  id: 'tool/unbounded-amount',
  title: "A tool's input says how many processes or how much memory to take",
  why: 'One call with a large number, by mistake or on the word of a page that the model read, stalls the whole machine.',
  fix: 'Give the parameter a maximum in its schema, or refuse larger values.',
  precision: 'high',
  cwe: [770],
  owasp: ['LLM10'],
  examples: {
    flagged: [{ why: 'Any number is obeyed.', files: pythonTool('for _ in ⟦range(int(value))⟧:', STARTS) }],
    quiet: [
      { why: 'The number is capped.', files: pythonTool('for _ in range(min(int(value), 8)):', STARTS) },
      {
        why: 'A large number is refused.',
        files: pythonTool('if int(value) > 8: return', 'for _ in range(int(value)):', STARTS),
      },
    ],
  },
});
