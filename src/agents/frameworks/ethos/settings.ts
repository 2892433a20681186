import type { DataNode } from '../../../core/data.js';
import { entrySpan, textsOf } from '../../../core/data.js';
import { parseFile } from '../../../syntax/document.js';
import { parseBlock } from '../../../syntax/frontmatter.js';
import type { SourceFile } from '../../../text/source-file.js';
import { fileText, type Located, type Span } from '../../../text/span.js';

/** One dotted key with its value or values. */
export interface Setting {
  readonly key: string;
  readonly span: Span;
  readonly values: readonly Located<string>[];
  /** A later copy of its key, or of a block that holds it, wins. */
  readonly isOverridden?: boolean;
}

/** What the author wrote, read as YAML and flattened to dotted keys. The parser's limits bound their number. */
export function writtenSettings(file: SourceFile): Setting[] {
  const settings: Setting[] = [];
  const visit = (node: DataNode, key: string, span: Span, isOverridden: boolean): void => {
    const prefix = key && `${key}.`;
    if (node.type === 'map') {
      const winners = new Map(node.entries.map((entry) => [entry.key.value, entry]));
      for (const entry of node.entries) {
        visit(
          entry.value,
          prefix + entry.key.value,
          entrySpan(entry),
          isOverridden || winners.get(entry.key.value) !== entry,
        );
      }
    } else if (node.type === 'list' && node.items.some((item) => item.type === 'map')) {
      for (const [index, item] of node.items.entries()) visit(item, prefix + index, item.span, isOverridden);
    } else settings.push({ key, span, values: textsOf(node), isOverridden });
  };
  const strict = parseFile(file, 'yaml');
  const root = strict.problem?.kind === 'syntax' ? parseBlock(fileText(file)).data : strict.root;
  if (root) visit(root, '', root.span, false);
  return settings;
}

export function textIn(setting: Setting | undefined): string | undefined {
  return setting?.values[0]?.value;
}

/** The items of a comma list. */
export function itemsIn(setting: Setting | undefined): Located<string>[] {
  return (setting?.values ?? []).flatMap(({ value, span }) =>
    value.split(',').flatMap((item) => (item.trim() ? [{ value: item.trim(), span }] : [])),
  );
}

/** A file both as Ethos reads it and as its author wrote it. A danger counts if it is in either. */
export class Views {
  readonly #written = new Map<string, Setting>();

  constructor(
    readonly read: ReadonlyMap<string, Setting>,
    readonly written: readonly Setting[],
  ) {
    for (const setting of written) if (!setting.isOverridden) this.#written.set(setting.key, setting);
  }

  keys(): string[] {
    return [...new Set([...this.read.keys(), ...this.#written.keys()])];
  }

  both(key: string): Setting[] {
    return [this.read.get(key), this.#written.get(key)].filter((setting) => setting !== undefined);
  }

  /** The setting, if either view gives it one of `values`. */
  having(key: string, ...values: readonly string[]): Setting | undefined {
    return this.both(key).find((setting) => itemsIn(setting).some(({ value }) => values.includes(value)));
  }
}
