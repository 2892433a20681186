import type { Answer, Inventory, Pointer } from '../core/result.js';
import { POINTER_KINDS, type PointerKind } from '../core/vocabulary.js';
import { counted, listed } from '../text/message.js';

// What the verdict says of the things that a target only points to.

const NOUNS: Readonly<Record<PointerKind, string>> = {
  plugin: 'remote plugin',
  marketplace: 'marketplace',
  package: 'MCP package',
  image: 'container image',
  dependency: 'dependency',
  submodule: 'submodule',
};

export function labelOf({ kind, name, source, folder }: Pointer): string {
  if (kind === 'submodule') return name;
  return folder ? `${source} (${folder})` : source;
}

/** Several agents' files may point to one package, and several plugins may share a repository. */
function tally(pointers: readonly Pointer[]): { count: number; phrase: string }[] {
  return POINTER_KINDS.flatMap((kind) => {
    const count = new Set(
      pointers
        .filter((pointer) => pointer.kind === kind)
        .map((pointer) => (kind === 'plugin' ? `${pointer.name} ` : '') + labelOf(pointer)),
    ).size;
    return count > 0 ? { count, phrase: counted(count, NOUNS[kind]).replace(/ys$/, 'ies') } : [];
  });
}

export function unreadPointers({ pointers }: Inventory): Pointer[] {
  return pointers.filter(({ followed }) => !followed);
}

/** A clause, unless everything was read. */
export function unreadThings(inventory: Inventory): string[] {
  const pointers = unreadPointers(inventory);
  const submodules = new Set(pointers.flatMap(({ kind, name }) => (kind === 'submodule' ? name : [])));
  const count = inventory.unread.filter(({ path }) => !submodules.has(path)).length;
  const things = [...(count > 0 ? [{ count, phrase: counted(count, 'file') }] : []), ...tally(pointers)];
  const verb = things.length === 1 && things[0]?.count === 1 ? 'was' : 'were';
  return things.length > 0
    ? [
        `${listed(
          things.map(({ phrase }) => phrase),
          things.length,
        )} ${verb} not read`,
      ]
    : [];
}

/** "2 remote plugins", or nothing if no scan of one came to `answer`. */
export function followedWith({ pointers }: Inventory, answer: Answer): string {
  return listed(tally(pointers.filter(({ followed }) => followed?.answer === answer)).map(({ phrase }) => phrase));
}
