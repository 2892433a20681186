import type { Pointer } from '../core/result.js';
import type { ExecutionSubject } from '../core/subjects/effects.js';
import type { PointerSubject } from '../core/subjects/sources.js';
import { packageTarget } from '../sources/package/spec.js';
import { detached } from '../text/span.js';
import { locate } from './place.js';

/** A pointer that is not yet masked, and so can be fetched. */
export type RawPointer = Pointer & Pick<PointerSubject, 'obstacle' | 'listing'>;

function packagesOf({ command, packages, effects }: ExecutionSubject): Omit<PointerSubject, 'kind'>[] {
  if (command.origin !== 'mcp-server') return [];
  const isRedirected = effects.some(({ kind }) => kind === 'redirects-registry' || kind === 'runs-download');
  return packages.map(({ registry, name, version, span }) => {
    const server = { name: command.name, span };
    if (registry === 'image')
      return {
        ...server,
        to: 'image',
        source: version ? `${name}${version.includes(':') ? '@' : ':'}${version}` : name,
      };
    const obstacle = isRedirected ? 'it may come from a registry of its own' : undefined;
    return { ...server, to: 'package', source: packageTarget({ registry, name, version }), obstacle };
  });
}

export function pointersIn(subject: PointerSubject | ExecutionSubject): RawPointer[] {
  return (subject.kind === 'pointer' ? [subject] : packagesOf(subject)).map(
    ({ to, name, span, source, ref, folder, obstacle, listing }) => ({
      kind: to,
      name: detached(name),
      location: locate(span),
      source: detached(source),
      ref: ref && detached(ref),
      folder: folder && detached(folder),
      obstacle,
      listing: listing && detached(listing),
    }),
  );
}
