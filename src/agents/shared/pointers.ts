import { type DataNode, get, textOf } from '../../core/data.js';
import type { PointerSubject } from '../../core/subjects/sources.js';
import { isScpStyle, isUrl } from '../../sources/git/address.js';
import { isPackage, packageTarget } from '../../sources/package/spec.js';
import { isFirstAt, type Site } from './site.js';

type RemoteSource = Omit<PointerSubject, 'kind' | 'to' | 'name'> & { readonly written: string };

export const NOT_A_REPOSITORY = 'it is a download, and neither a repository nor a package';

/** The key that holds the address, by the type of the source. Any other key is then a decoy. */
const ADDRESS_KEYS = new Map([
  ['github', ['repo']],
  ...['url', 'git', 'git-subdir', 'archive'].map((type): [string, string[]] => [type, ['url']]),
  ...['npm', 'pip'].map((type): [string, string[]] => [type, ['package']]),
]);

export function emitPointer(pointer: Omit<PointerSubject, 'kind'>, site: Site): void {
  if (isFirstAt(pointer.span, 'pointer', site)) site.context.emit({ kind: 'pointer', ...pointer });
}

/** Where the `source` of a plugin or marketplace leads, if that is outside the repository. */
export function remoteSourcesIn(node: DataNode | undefined): RemoteSource[] {
  const plain = textOf(node);
  if (plain) {
    const { value, span } = plain;
    return isUrl(value) || isScpStyle(value) || isPackage(value) ? [{ written: value, source: value, span }] : [];
  }
  const text = (key: string): string | undefined => textOf(get(node, key))?.value;
  const type = text('source') ?? '';
  return (ADDRESS_KEYS.get(type) ?? ['repo', 'url', 'package']).flatMap((key): RemoteSource[] => {
    const { value: written, span } = textOf(get(node, key)) ?? {};
    if (written === undefined || !span) return [];
    if (key === 'package') {
      const source = packageTarget({
        registry: type === 'pip' ? 'pypi' : 'npm',
        name: written,
        version: text('version'),
      });
      return [{ written, span, source, obstacle: text('registry') && 'it comes from a registry of its own' }];
    }
    const source = /^[\w-]{1,100}\/[\w.-]{1,100}$/.test(written) ? `github:${written}` : written;
    // Only this type is known to install a part of the repository, so under any other a path could hide the rest.
    const folder = type === 'git-subdir' ? text('path') : undefined;
    const obstacle = type === 'archive' ? NOT_A_REPOSITORY : undefined;
    return [{ written, span, source, ref: text('sha') ?? text('ref'), folder, obstacle }];
  });
}
