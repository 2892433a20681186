import { nodeTool, pythonTool } from './samples.js';
import { defineWeaknessRule } from './weakness-rule.js';

export const regexInjection = defineWeaknessRule('regex-injection', {
  id: 'tool/regex-injection',
  title: "A tool's input becomes a regular expression",
  why: 'A short pattern such as (a+)+$ can keep a backtracking engine busy for hours, and the server with it.',
  fix: 'Escape the text (RegExp.escape, re.escape), search for it as plain text, or use a linear-time engine such as RE2.',
  precision: 'high',
  cwe: [1333],
  owasp: ['LLM10', 'ASI02'],
  examples: {
    flagged: [{ why: 'The model writes the pattern.', files: nodeTool('return ⟦new RegExp(value)⟧.test(log);') }],
    quiet: [{ why: 'The text is escaped first.', files: pythonTool('return re.findall(re.escape(value), LOG)') }],
  },
});

export const regexArgument = defineWeaknessRule('regex-argument', {
  id: 'tool/regex-argument',
  level: 'note',
  title: 'A tool takes a regular expression',
  why: "The argument's name asks for a pattern, so escaping is no cure. A pattern such as (a+)+$ can still keep the server busy.",
  fix: 'If others share the server, use a linear-time engine such as RE2, or a time limit.',
  precision: 'high',
  cwe: [1333],
  owasp: ['LLM10', 'ASI02'],
  examples: {
    flagged: [
      {
        why: 'Searching by pattern is its job.',
        files: {
          'server.py': 'import re\n\n@mcp.tool()\ndef grep(pattern: str):\n    return ⟦re.findall(pattern, LOG)⟧\n',
        },
      },
    ],
    quiet: [{ why: 'Nothing says that this is a pattern.', files: pythonTool('return re.findall(value, LOG)') }],
  },
});
