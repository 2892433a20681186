import { type Context, defineFollower } from '../../../core/context.js';
import { type CodeLanguage, codeLanguageOf } from '../../../syntax/code/language.js';
import { outlineOf } from '../../../syntax/code/outline.js';
import { createParseCache } from '../../../syntax/code/parse.js';
import { whenLoaded } from '../../../text/lazy.js';
import type { SourceFile } from '../../../text/source-file.js';
import { fileText, startOf } from '../../../text/span.js';
import { Flow, type Host } from '../flow/flow.js';
import { runModule } from '../flow/modules.js';
import { AGENT_CODE_SIGNS, evidenceIn, isSideline } from './agent-code.js';
import { CUES } from './cues.js';
import { ToolObserver } from './observer.js';

/** Modules stay evaluated for the next file that imports them, until this much code is held. */
const MOST_WEIGHT_KEPT = 3 * 1024 * 1024;

const flows = new WeakMap<Context, Flow<ToolObserver>>();
const onlyHinted = new WeakSet<SourceFile>();

function flowFor(context: Context): Flow<ToolObserver> {
  const kept = flows.get(context);
  if (kept && kept.weight < MOST_WEIGHT_KEPT) return kept;
  const host: Host = {
    budget: context.budget,
    load: (path) => context.repository.peek(path),
    cues: CUES,
    parsed: context.state(createParseCache),
    problem(cause, span, reason) {
      // A common word does not make a file that cannot be parsed an agent's.
      if (cause === 'unparseable' && onlyHinted.has(span.file)) return;
      if (!context.once(`code problem ${span.file.path}`)) return;
      context.emit({ kind: 'gap', cause, span, reason });
    },
  };
  const flow = new Flow(host, (own) => new ToolObserver(own, context));
  flows.set(context, flow);
  return flow;
}

function examine(file: SourceFile, language: CodeLanguage, context: Context): Promise<void> | undefined {
  if (!context.once(`agent code ${file.path}`)) return;
  const outline = outlineOf(language, file.text);
  const evidence = evidenceIn(outline, language);
  if (!evidence || !CUES.occursIn(outline)) return;
  if (evidence === 'hint') onlyHinted.add(file);
  const flow = flowFor(context);
  return whenLoaded(() =>
    flow.run(startOf(file), () => {
      flow.observer.examine(() => flow.modules.get(file.path) ?? runModule(flow, language, fileText(file)));
    }),
  );
}

/** Source files that show signs of being an agent's or an MCP server's. */
export const agentSource = defineFollower({
  on: 'text-file',
  follow({ file }, context) {
    const language = codeLanguageOf(file.path);
    if (!language || !AGENT_CODE_SIGNS.occursIn(file.searchable)) return;
    if (!isSideline(file.path, context.repository)) return examine(file, language, context);
  },
});

/** A server that a command starts is read wherever it lies. */
export const reachedAgentSource = defineFollower({
  on: 'agent-file',
  follow({ file, role }, context) {
    const language = role === 'script' ? codeLanguageOf(file.path) : undefined;
    if (language && AGENT_CODE_SIGNS.occursIn(file.searchable)) return examine(file, language, context);
  },
});
