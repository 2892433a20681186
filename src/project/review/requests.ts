import { pastLimit } from '../../core/budget.js';
import { LIMITS } from '../../core/limits.js';
import type { Repository } from '../../core/repository.js';
import type { InventoryCommand } from '../../core/result.js';
import { TRIGGER_PHRASES } from '../../core/subjects/commands.js';
import { visible } from '../../report/escape.js';
import { effectsOf } from '../../report/inventory/parts.js';
import type { Masker } from '../../report/masker.js';
import { describeCommand } from '../../report/summary.js';
import { formatMessage } from '../../text/message.js';
import type { SourceFile } from '../../text/source-file.js';
import { derivedText, fileText, type MappedText, pathSpan, sliceText } from '../../text/span.js';
import { type Material, type MaterialFile, type Unit, usesOf } from './material.js';
import { defused, revealed } from './reveal.js';
import { changedSections, endWithin, type Section, split } from './sections.js';

/** One question for the model. All the text in it is fit to leave the machine. */
export interface Request {
  readonly kind: Unit['kind'];
  /** What the analysers saw, a command a line. */
  readonly facts: string;
  readonly sections: readonly (Section & { readonly shownPath: string })[];
}

export interface Plan {
  readonly requests: readonly Request[];
  /** Files that cannot be sent whole, with the reason. */
  readonly unsent: ReadonlyMap<string, string>;
  /** Programs and the like, which no model can read. */
  readonly binary: readonly string[];
}

/** The tree before a change. */
export interface Baseline {
  readonly repository: Repository;
  /** All that `usesOf` gives for its files. */
  readonly uses: ReadonlySet<string>;
  readonly isChanged: (path: string) => boolean;
}

const HEADING_BYTES = 80;
const COMMAND_CHARS = 300;

function bytesOf(sections: readonly Section[]): number {
  return sections.reduce((sum, { path, text }) => sum + Buffer.byteLength(path + text.text) + HEADING_BYTES, 0);
}

function packed(sections: readonly Section[]): Section[][] {
  const batches: Section[][] = [];
  let room = 0;
  for (const section of sections.flatMap(split)) {
    const bytes = bytesOf([section]);
    if (bytes > room) {
      batches.push([]);
      room = LIMITS.reviewRequestBytes;
    }
    batches.at(-1)?.push(section);
    room -= bytes;
  }
  return batches.filter((batch) => batch.some(({ part }) => part !== 'context'));
}

/** A few control characters do not stop an agent or a shell from reading a file. */
function isBinary(file: SourceFile, { role }: MaterialFile): boolean {
  return file.isBinary && (role === 'script' || role === 'reference') && !file.text.startsWith('#!');
}

/** Turns each unit into requests. */
export class Planner {
  constructor(
    readonly repository: Repository,
    readonly material: Material,
    readonly masker: Masker,
    readonly baseline?: Baseline,
  ) {}

  plan(unit: Unit): Plan {
    const unsent = new Map<string, string>();
    const binary: string[] = [];
    const sections = unit.files.flatMap((item) => {
      const age = this.#ageOf(item);
      if (age === 'old') return [];
      const file = this.repository.peek(item.path);
      if (!file) unsent.set(item.path, 'it could not be read');
      else if (isBinary(file, item)) binary.push(item.path);
      else {
        if (!file.isWhole) unsent.set(item.path, formatMessage(pastLimit('windowBytes'), String));
        return this.#sectionsOf(item, file, age === 'edited');
      }
      return [];
    });
    const requests = packed(sections).map((batch) => this.#request(unit, this.#withContext(unit, batch)));
    return { requests, unsent, binary };
  }

  #ageOf(item: MaterialFile): 'new' | 'edited' | 'old' {
    const { baseline } = this;
    if (!baseline) return 'new';
    const isChanged = baseline.isChanged(item.path);
    // What git ignores, or keeps in a submodule, is in no commit and no part of the change.
    if (!baseline.repository.find(item.path)) return isChanged ? 'new' : 'old';
    if (usesOf(item, this.material).some((use) => !baseline.uses.has(use))) return 'new';
    return isChanged ? 'edited' : 'old';
  }

  #sectionsOf({ path, role }: MaterialFile, file: SourceFile, isEdited: boolean): Section[] {
    const text = this.#textOf(file);
    const before = isEdited ? this.baseline?.repository.peek(path) : undefined;
    if (before) return changedSections({ path, role }, text, this.#textOf(before).text);
    return text.text.trim() ? [{ path, role, part: 'text', text }] : [];
  }

  #textOf(file: SourceFile): MappedText {
    return file.cached(this, () => revealed(fileText(file), this.masker));
  }

  /** A script is judged by what its skill says, and a changed skill by its other files too, as far as they fit. */
  #withContext({ kind, files }: Unit, batch: readonly Section[]): Section[] {
    const sections = [...batch];
    const sent = new Set(batch.map(({ path }) => path));
    for (const item of kind === 'skill' ? files.slice(0, this.baseline ? undefined : 1) : []) {
      const { path, role } = item;
      const isSent = role === 'skill' ? batch[0]?.path === path && !batch[0].isContinued : sent.has(path);
      const file = isSent || role === 'reference' ? undefined : this.repository.peek(path);
      if (!file || isBinary(file, item)) continue;
      const text = this.#textOf(file);
      if (role === 'skill') {
        const opening = sliceText(text, 0, endWithin(text.text, 0, LIMITS.reviewContextBytes));
        sections.unshift({ path, role, part: 'context', text: opening });
      } else if (bytesOf(sections) + file.size > LIMITS.reviewRequestBytes) break;
      else sections.push({ path, role, part: 'context', text });
    }
    return sections;
  }

  #request({ kind }: Unit, sections: readonly Section[]): Request {
    const commands = new Set(sections.flatMap(({ path }) => this.material.commands.get(path) ?? []));
    const lines: string[] = [];
    let room = LIMITS.reviewContextBytes;
    for (const command of commands) {
      if (room < 0) break;
      if (command.origin === 'skill-script' && command.effects.length + command.hosts.length === 0) continue;
      const line = this.#factOn(command);
      lines.push(line);
      room -= Buffer.byteLength(line);
    }
    const shown = (path: string): string => defused(visible(this.masker.maskRecognised(path)));
    return {
      kind,
      facts: lines.join('\n'),
      sections: sections.map((section) => ({ ...section, shownPath: shown(section.path) })),
    };
  }

  #factOn(command: InventoryCommand): string {
    const shown = (text: string): string =>
      visible(revealed(derivedText(text, pathSpan('')), this.masker).text.slice(0, COMMAND_CHARS));
    const detail = (label: string, items: readonly string[]): string =>
      items.length > 0 ? `; ${label}: ${shown(items.join(', '))}` : '';
    const scripts = command.scripts.map(({ path }) => path);
    return [
      `${shown(describeCommand(command))} runs ${TRIGGER_PHRASES[command.trigger]}: ${shown(command.command)}`,
      detail('reaches', scripts),
      detail('hosts', command.hosts),
      detail('effects', effectsOf(command)),
    ].join('');
  }
}
