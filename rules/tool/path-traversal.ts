import { nodeTool, pythonTool } from './samples.js';
import { defineWeaknessRule } from './weakness-rule.js';

export const pathTraversal = defineWeaknessRule('path-traversal', {
  id: 'tool/path-traversal',
  title: "A path can lead out of a tool's folder",
  why: 'The tool looks confined to one folder, but a name with ../ in it, from the model or from an archive, reaches any file that the server can.',
  fix: 'Resolve the path and refuse it unless it lies in the folder, or keep only its last part. Unpack tar archives with filter="data".',
  precision: 'high',
  cwe: [22],
  owasp: ['LLM05', 'ASI02'],
  examples: {
    flagged: [
      {
        why: 'The name is joined to the folder untested.',
        files: nodeTool("return ⟦readFileSync(path.join('/srv/notes', value))⟧;"),
      },
    ],
    quiet: [
      {
        why: 'Only the last part of the name is kept.',
        files: nodeTool("return readFileSync(path.join('/srv/notes', path.basename(value)));"),
      },
      { why: 'The tool reads any file, and has no folder to leave.', files: pythonTool('return open(value).read()') },
    ],
  },
});
