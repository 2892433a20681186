import { nodeTool, pythonTool } from './samples.js';
import { defineWeaknessRule } from './weakness-rule.js';

export const queryInjection = defineWeaknessRule('query-injection', {
  id: 'tool/query-injection',
  title: "A tool's input is pasted into an SQL, GraphQL, XPath or LDAP query",
  why: 'A quote in the value ends it, and the rest becomes part of the query. Whoever can influence the model then reads or changes records that the tool was meant to keep from it.',
  fix: 'Bind the value as a parameter. In an LDAP filter, escape it with the function that your library has for that.',
  precision: 'high',
  cwe: [89, 90, 643],
  owasp: ['LLM05', 'ASI02'],
  examples: {
    flagged: [
      {
        why: 'The value stands between quotes in SQL.',
        files: nodeTool("return ⟦pool.query(`SELECT * FROM notes WHERE owner = '${value}'`)⟧;"),
      },
    ],
    quiet: [
      { why: 'The value is bound.', files: pythonTool("db.execute('SELECT * FROM notes WHERE owner = ?', (value,))") },
      { why: 'Running a query is what the tool is for.', files: pythonTool('return db.execute(value)') },
    ],
  },
});
