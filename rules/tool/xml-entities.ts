import { pythonTool } from './samples.js';
import { defineWeaknessRule } from './weakness-rule.js';

export const xmlEntities = defineWeaknessRule('xml-entities', {
  id: 'tool/xml-entities',
  title: 'A tool parses XML with external entities switched on',
  why: 'A document can then name a local file or an internal address, and the parser puts its content into the result.',
  fix: 'Leave entities unresolved (resolve_entities=False, no noent), or parse with defusedxml.',
  precision: 'high',
  cwe: [611],
  owasp: ['LLM05', 'ASI02'],
  examples: {
    flagged: [
      {
        why: 'The parser is told to resolve them.',
        files: pythonTool('return etree.fromstring(value, ⟦etree.XMLParser(resolve_entities=True)⟧)'),
      },
    ],
    quiet: [
      {
        why: 'It is told not to.',
        files: pythonTool('return etree.fromstring(value, etree.XMLParser(resolve_entities=False))'),
      },
    ],
  },
});
