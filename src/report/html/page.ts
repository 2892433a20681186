import { createHash } from 'node:crypto';
import type { Failure, ScanResult } from '../../core/result.js';
import { VERSION } from '../../core/version.js';
import type { Detail } from '../cards.js';
import { ANSWER_PHRASES, overallVerdict } from '../verdict.js';
import { html } from './markup.js';
import { organisationMarkup } from './organisation.js';
import { SCRIPT } from './script.js';
import { STYLE } from './style.js';
import { type Extent, targetMarkup } from './target.js';

const ALL = Number.POSITIVE_INFINITY;
/** A page of more targets than this holds only the worst of each. */
const WHOLE_TARGETS = 20;

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

/** Nothing may be fetched, and only our own style and script apply. The icon is inline, or a browser would ask for one. */
function policy(): string {
  const sources = `default-src 'none'; img-src data:; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}`;
  return `${sources}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;
}

function extentOf(results: readonly ScanResult[], { showNotes = false, verbose = false }: Detail): Extent {
  const showsNotes = showNotes || verbose || results.some(({ failOn }) => failOn === 'note');
  const common = { showsNotes, withScores: verbose };
  if (verbose || results.length <= WHOLE_TARGETS) {
    return { ...common, withNotes: true, cards: ALL, placesPerEntry: ALL, itemsPerFact: ALL };
  }
  return { ...common, withNotes: showsNotes, cards: 8, placesPerEntry: 2, itemsPerFact: 6 };
}

/** One file that needs nothing else. It can be read with scripts off, which only filter and sort. */
export function renderHtml(results: readonly ScanResult[], failures: readonly Failure[], detail: Detail): string {
  const [only] = results;
  const extent = extentOf(results, detail);
  const isLone = only && results.length + failures.length === 1;
  const main = isLone ? targetMarkup(only, extent) : organisationMarkup(results, failures, extent);
  const title = `agent-lint: ${ANSWER_PHRASES[overallVerdict(results, failures).answer].toLowerCase()}`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
${html`<main>${main}</main><footer>agent-lint ${VERSION}. It ran nothing, and cannot prove that a target is harmless.</footer>`.source}
<script>${SCRIPT}</script>
</body>
</html>
`;
}
