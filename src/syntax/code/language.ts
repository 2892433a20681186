import { extensionOf } from '../../text/paths.js';

export type CodeLanguage = 'javascript' | 'python';

export function codeLanguageOf(path: string): CodeLanguage | undefined {
  const ending = extensionOf(path);
  return ending === 'py' ? 'python' : /^(?:[mc]?[jt]s|[jt]sx)$/.test(ending) ? 'javascript' : undefined;
}
