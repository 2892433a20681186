import { type Context, defineFollower } from '../../../core/context.js';
import { codeLanguageOf } from '../../../syntax/code/language.js';
import { whenLoaded } from '../../../text/lazy.js';
import type { SourceFile } from '../../../text/source-file.js';
import { startOf } from '../../../text/span.js';
import { isAuxiliary } from '../auxiliary.js';
import { noteServerSource } from '../bundled/server-source.js';
import { evidenceIn, mayBeAgentCode } from './agent-code.js';

async function audit(file: SourceFile, context: Context): Promise<void> {
  const language = codeLanguageOf(file.path);
  if (!language || !context.once(`agent code ${file.path}`)) return;
  const evidence = evidenceIn(file);
  if (evidence === 'certain' && !file.isWhole) context.budget.cut('windowBytes', startOf(file));
  if (!evidence || !file.isWhole) return;
  const { auditFile } = await import('./analysis.js');
  await whenLoaded(() => auditFile(file, language, context));
}

/** Source files that register tools or configure an agent. */
export const agentSource = defineFollower({
  on: 'text-file',
  prefilter: ({ file }) => mayBeAgentCode(file),
  follow: ({ file }, context) => {
    if (isAuxiliary(file.path, context.repository)) return;
    noteServerSource(file, context);
    return audit(file, context);
  },
});

/** A server that a command starts is read wherever it lies. */
export const reachedAgentSource = defineFollower({
  on: 'agent-file',
  prefilter: ({ file, role }) => role === 'script' && mayBeAgentCode(file),
  follow: ({ file, role }, context) => (role === 'script' ? audit(file, context) : undefined),
});
