import { yaml } from './libraries.js';

export interface YamlToken {
  /** The lexer's name for it, or `text` for a plain or block scalar. */
  readonly type: string | null;
  readonly text: string;
  readonly start: number;
}

/** YAML 1.2 ends a line at a lone CR, though not every parser does. YAML 1.1 also does at the other three. */
export const ODD_BREAK = /\r(?!\s{0,80}(?:\n|$))|[\x85\u2028\u2029](?=[ -]{0,200}["']?[\w<.-]{1,100}["']? {0,8}:\s)/g;

/** The tokens from the start of a line on. Where brackets end too early, an empty `flow-error-end` says so. */
export function* yamlTokens(text: string, from = 0): Generator<YamlToken> {
  const { Lexer, CST } = yaml();
  let [start, isScalar] = [from, false];
  for (const token of new Lexer().lex(text.slice(from))) {
    const type: string | null = isScalar ? 'text' : CST.tokenType(token);
    isScalar = type === 'scalar';
    // These three are the lexer's own signals, and take up no text.
    if (type === 'flow-error-end') yield { type, text: '', start };
    else if (!isScalar && type !== 'doc-mode') {
      yield { type, text: token, start };
      start += token.length;
    }
  }
}

export function isPadding({ type }: YamlToken): boolean {
  return type === 'space' || type === 'newline' || type === 'comment';
}

/** How a token changes the depth of brackets. */
export function bracketStep({ type }: YamlToken): number {
  if (type === 'flow-seq-start' || type === 'flow-map-start') return 1;
  return type === 'flow-seq-end' || type === 'flow-map-end' ? -1 : 0;
}
