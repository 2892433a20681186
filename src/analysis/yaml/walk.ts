import { LIMITS } from '../../core/limits.js';
import type { YamlHazardSubject } from '../../core/subjects/hazards.js';
import { isPadding, yamlTokens } from '../../syntax/yaml-tokens.js';
import { type Message, msg } from '../../text/message.js';
import type { Growth, OpenAnchor } from './growth.js';
import { hazardOfTag, resolveTag } from './tags.js';

export interface Hazard extends Pick<YamlHazardSubject, 'hazard' | 'detail'> {
  readonly start: number;
  readonly end: number;
}

/** A block collection that is still open. */
interface Block {
  readonly column: number;
  readonly isList: boolean;
}

interface Anchored {
  readonly anchor: OpenAnchor;
  /** The collection in which the anchored value is an item, and how deep in brackets it lies. */
  readonly owner: Block | undefined;
  readonly brackets: number;
  readonly lineStart: number;
}

const MOST_TAGS_OF_A_KIND = 5;

/** Follows the lexer's tokens with no tree and no recursion, so that no document is too large or too deep for it. */
class Walk {
  readonly hazards: Hazard[] = [];
  readonly #blocks: Block[] = [];
  readonly #anchored: Anchored[] = [];
  readonly #handles = new Map<string, string>();
  readonly #counts = new Map<Hazard['hazard'], number>();
  #brackets = 0;
  #offset = 0;
  #lineStart = 0;
  #lastKeyLine = -1;
  #isLineOpen = false;
  /** The column of the node that a following colon would make a key. */
  #keyColumn: number | undefined;

  constructor(
    readonly growth: Growth,
    readonly isAgentFile: boolean,
  ) {}

  run(text: string): void {
    // The lexer lets a quote that never closes swallow the rest, where a lenient agent would read on.
    for (const token of yamlTokens(`${text}\n#"'`)) {
      if (token.type === 'flow-error-end') this.#brackets = 0;
      if (!isPadding(token) && token.text !== '') this.#take(token.type, token.text);
      this.#advance(token.text);
      if (this.#counts.has('deep-nesting')) break;
    }
    this.#closeAnchors(() => true);
  }

  #advance(token: string): void {
    this.#offset += token.length;
    if (!token.endsWith('\n')) return;
    this.#lineStart = this.#offset;
    this.#isLineOpen = false;
    if (this.#brackets === 0) this.#keyColumn = undefined;
  }

  #take(type: string | null, token: string): void {
    const column = this.#offset - this.#lineStart;
    // The text of a block scalar starts with its own indentation.
    const isBlockText = type === 'text' && /^\s/.test(token);
    if (this.#brackets === 0 && !isBlockText) {
      if (!this.#isLineOpen) this.#dedent(column, type === 'seq-item-ind');
      this.#keyColumn ??= column;
    }
    this.#isLineOpen = true;
    if (type === 'anchor') this.#anchor(token.slice(1));
    else if (type === 'alias') this.#report('alias-bomb', token, this.growth.addAlias(token.slice(1)));
    else if (type === 'tag') this.#tag(token);
    else if (type === 'directive-line') this.#directive(token);
    else if (type === 'doc-start' || type === 'doc-end') this.#endDocument();
    else this.#structure(type, token, column);
  }

  #structure(type: string | null, token: string, column: number): void {
    if (type === 'flow-seq-start' || type === 'flow-map-start') {
      this.#brackets++;
      this.growth.addValue();
    } else if (type === 'comma' || type === 'flow-seq-end' || type === 'flow-map-end') {
      if (this.#brackets === 0) return;
      this.#closeAnchors(({ brackets }) => brackets >= this.#brackets);
      if (type !== 'comma') this.#brackets--;
    } else if (type === 'map-value-ind') {
      // An anchor before a key on the key's line names the key alone.
      this.#closeAnchors(({ brackets, lineStart }) => brackets === this.#brackets && lineStart === this.#lineStart);
      this.#enterBlock(this.#keyColumn ?? column, false);
    } else if (type === 'seq-item-ind' || type === 'explicit-key-ind')
      this.#enterBlock(column, type === 'seq-item-ind');
    else this.growth.addValue(token.length);
    if (this.#blocks.length + this.#brackets > LIMITS.nestingDepth) {
      this.#report('deep-nesting', token, msg`Collections nest more than ${LIMITS.nestingDepth} levels deep here`);
    }
  }

  #enterBlock(column: number, isList: boolean): void {
    if (this.#brackets > 0) return;
    const top = this.#blocks.at(-1);
    // A second colon on a line is loose prose, not a further level.
    const isLoose = !isList && this.#lastKeyLine === this.#lineStart;
    if (!isLoose && (!top || column > top.column || (isList && !top.isList))) this.#blocks.push({ column, isList });
    if (!isList && column !== this.#offset - this.#lineStart) this.#lastKeyLine = this.#lineStart;
    this.#keyColumn = undefined;
  }

  /** A list may sit at the same column as the key that it is the value of. */
  #dedent(column: number, isItem: boolean): void {
    this.#closeAnchors(({ owner }) => {
      return owner !== undefined && (column < owner.column || (column === owner.column && (owner.isList || !isItem)));
    });
    for (let top = this.#blocks.at(-1); top; top = this.#blocks.at(-1)) {
      if (top.column < column || (top.column === column && (isItem || !top.isList))) break;
      this.#blocks.pop();
    }
  }

  #anchor(name: string): void {
    const anchor = this.growth.open(name);
    this.#anchored.push({ anchor, owner: this.#blocks.at(-1), brackets: this.#brackets, lineStart: this.#lineStart });
  }

  #closeAnchors(hasEnded: (anchored: Anchored) => boolean): void {
    for (let top = this.#anchored.at(-1); top && hasEnded(top); top = this.#anchored.at(-1)) {
      this.growth.close(top.anchor);
      this.#anchored.pop();
    }
  }

  #endDocument(): void {
    this.#anchored.length = this.#blocks.length = 0;
    this.#keyColumn = undefined;
    this.growth.endDocument();
  }

  #directive(line: string): void {
    const [name, handle, prefix] = line.split(/[ \t]+/, 3);
    if (name === '%TAG' && handle && prefix) this.#handles.set(handle, prefix.slice(0, 200));
  }

  #tag(token: string): void {
    const tag = resolveTag(token, this.#handles);
    const hazard = hazardOfTag(tag, this.isAgentFile);
    if (hazard) this.#report(hazard, token, msg`A loader that honours the tag ${tag} runs the code that it names`);
  }

  #report(hazard: Hazard['hazard'], token: string, detail: Message | undefined): void {
    const count = this.#counts.get(hazard) ?? 0;
    if (!detail || count >= (hazard === 'alias-bomb' ? 1 : MOST_TAGS_OF_A_KIND)) return;
    this.#counts.set(hazard, count + 1);
    this.hazards.push({ hazard, detail, start: this.#offset, end: this.#offset + token.length });
  }
}

export function hazardsIn(text: string, growth: Growth, isAgentFile: boolean): Hazard[] {
  const walk = new Walk(growth, isAgentFile);
  walk.run(text);
  return walk.hazards;
}
