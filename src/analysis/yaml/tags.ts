import table from './tags.yml';

const TAGS = table as Readonly<Record<'calls' | 'builds' | 'code' | 'dangerous' | 'ordinary', readonly string[]>>;
const JAVA_CLASS = /^(?:[a-z][a-z0-9_]{0,40}\.){1,12}[A-Z]/;

/** The name that a loader looks up, after handles, the verbatim form and percent escapes. */
export function resolveTag(tag: string, handles: ReadonlyMap<string, string>): string {
  const handle = /^!(?:[\w-]{0,100}!)?/.exec(tag)?.[0] ?? '!';
  const full = tag.startsWith('!<') ? tag.slice(2, -1) : (handles.get(handle) ?? '') + tag.slice(handle.length);
  return full
    .replace(/%([0-9A-Fa-f]{2})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/^(?:tag:yaml\.org,2002:|!)/, '');
}

/** An entry without a dot or colons is one of Python's built-ins or a whole class name, and must match in full. */
function isListed(name: string, list: readonly string[]): boolean {
  return list.some((entry) => name === entry || (/[.:]/.test(entry) && name.startsWith(entry)));
}

/** An agent's file has no use for objects, so there any but plain data is taken for an attack. */
export function hazardOfTag(tag: string, isAgentFile: boolean): 'code-tag' | 'call-tag' | undefined {
  if (TAGS.code.some((start) => tag.startsWith(start))) return 'code-tag';
  const kind = [...TAGS.calls, ...TAGS.builds].find((start) => tag.startsWith(start));
  if (kind === undefined && !JAVA_CLASS.test(tag)) return undefined;

  const name = tag.slice(kind?.length).replace(/^(?:builtins|__builtin__)\./, '');
  const isDangerous = isListed(name, TAGS.dangerous) || /\.(?:system|popen|Popen)$/.test(name);
  // A dotted path can walk from a harmless module to any other that it imports.
  const isOrdinary = isListed(name, TAGS.ordinary) && !/\.(?:os|sys|subprocess|__\w{1,20})\./.test(name);
  if (isOrdinary && !(isAgentFile && isDangerous)) return undefined;
  if (isDangerous || isAgentFile) return 'code-tag';
  return TAGS.calls.includes(kind ?? '') ? 'call-tag' : undefined;
}
