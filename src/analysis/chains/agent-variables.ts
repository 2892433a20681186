import type { CommandSubject } from '../../core/subjects/commands.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import type { Located, Span } from '../../text/span.js';
import { holdsCredential } from '../credentials/credentials.js';
import { absolutePath } from '../shell/paths.js';
import { Scope } from '../shell/scope.js';
import { Summaries } from '../shell/summaries.js';
import { joined, literal, type Value } from '../shell/value.js';

const REFERENCE = /(\$\{[\w:/.~-]{1,200}\}|\{env:\w{1,200}\}|\$\w{1,200})/;

/** Fills in the variables that an agent would. Those that may be a shell's own are left to that shell. */
export function interpolate({ value, span }: Located<string>, scope: Scope): Value {
  const at = (): Span => span;
  const pieces = value.split(REFERENCE).map((text, i) => {
    if (i % 2 === 0) return literal(text);
    const [name = '', fallback] = text.replace(/^\$?\{?(?:env:|localEnv:|containerEnv:)?|\}$/g, '').split(':-');
    if (name === '/') return literal(name);
    const isAgents =
      text.includes('env:') ||
      !/\s/.test(value) ||
      scope.assigned(name) ||
      (text.startsWith('${') && holdsCredential(name));
    if (!isAgents) return literal(text);
    return fallback && !scope.assigned(name) ? literal(fallback) : joined(scope.read(name, at));
  });
  return { ...joined(pieces), at };
}

export function scopeOf(
  { root, ownFolder }: Pick<CommandSubject, 'root' | 'ownFolder'>,
  vendors: VendorFacts,
  summaries = new Summaries(),
): Scope {
  const scope = new Scope(summaries, absolutePath(root));
  for (const name of vendors.projectVariables) scope.export(name, literal(scope.project));
  for (const name of vendors.ownFolderVariables) scope.export(name, literal(absolutePath(ownFolder ?? root)));
  for (const [name = '', text = ''] of vendors.fixedVariables.map((fact) => fact.split('=')))
    scope.export(name, literal(text));
  return scope;
}
