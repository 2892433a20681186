import { isAuxiliary } from '../analysis/code/auxiliary.js';
import type { Adapter } from '../core/adapter.js';
import { type DataNode, get, itemsOf, select, textsOf } from '../core/data.js';
import { parseFile } from '../syntax/document.js';
import { KeywordSet } from '../text/keywords.js';
import { LETTER_ESCAPES } from './shared/shapes.js';
import { configReader, type Part } from './shared/site.js';
import { emitServerTexts, toolList } from './shared/tools.js';

// What a server answered to tools/list, prompts/list, initialize or server/discover, saved as a file.

const PROTOCOL_WORDS = new KeywordSet(['"inputSchema"', '"jsonrpc"', '"protocolVersion"', '"supportedVersions"']);
/** A file that was given to the scan by name lies at the top, and may be any excerpt of an answer. */
const EXCERPT_WORDS = new KeywordSet(['"tools"', '"prompts"', '"input_schema"', ...LETTER_ESCAPES]);

/** A file holds one or more replies, their results, or only the tools. */
function resultsIn(root: DataNode | undefined): DataNode[] {
  const items = itemsOf(root);
  return [...items, ...select(items, 'result')];
}

function definitionsIn(results: readonly DataNode[]): DataNode[] {
  const listed = itemsOf([...select(results, 'tools'), ...select(results, 'prompts')]);
  const bare = results.filter((node) => get(node, 'inputSchema') ?? get(node, 'input_schema'));
  return [...listed, ...bare].filter((node) => get(node, 'name'));
}

function instructionsIn(results: readonly DataNode[]): DataNode[] {
  const greetings = results.filter((node) => get(node, 'capabilities') ?? get(node, 'serverInfo'));
  return ['instructions', 'serverInfo.title', 'serverInfo.description'].flatMap((key) => select(greetings, key));
}

const listing: Part = (data, site) => {
  const results = resultsIn(data);
  for (const definition of definitionsIn(results)) toolList(definition, site);
  emitServerTexts(textsOf(instructionsIn(results)), site);
};

export const mcpListings: Adapter = {
  id: 'mcp-listings',
  name: 'Saved MCP listings',
  source: 'modelcontextprotocol/modelcontextprotocol, schema 2025-11-25 and 2026-07-28',
  files: [
    {
      patterns: ['*.json'],
      role: 'reference',
      read: configReader(listing),
      shape: 'holds the tools, prompts or instructions that a server listed, and is no test data',
      recognises(file, repository, path) {
        const { searchable } = file;
        if (!PROTOCOL_WORDS.occursIn(searchable) && (path.includes('/') || !EXCERPT_WORDS.occursIn(searchable)))
          return false;
        if (path.includes('/') && isAuxiliary(path, repository)) return false;
        const results = resultsIn(parseFile(file, 'json').root);
        return definitionsIn(results).length + instructionsIn(results).length > 0;
      },
    },
  ],
};
