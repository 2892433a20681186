import { type DataNode, entrySpan, flagOf, select, selectEntries, textsOf } from '../../../core/data.js';
import { LIMITS } from '../../../core/limits.js';
import type { ProfileSubject, RejectedSettingSubject } from '../../../core/subjects/profiles.js';
import { msg } from '../../../text/message.js';
import type { Located, Span } from '../../../text/span.js';
import { reachOf } from './protections.js';
import { itemsIn, type Views } from './settings.js';

export type Refusal = Pick<RejectedSettingSubject, 'span' | 'reason'>;

/** The operator's limits on every personality. */
export interface Constitution {
  readonly requiresSandbox?: Span;
  readonly forbiddenTools: ReadonlyMap<string, Span>;
  readonly forbiddenHosts: ReadonlySet<string>;
  /** Each with a final slash. Absent if there are none, or if one has a variable and so cannot be compared. */
  readonly mountRoots?: ReadonlySet<string>;
}

export function constitutionOf(data: DataNode | undefined): Constitution {
  const listAt = (path: string): Located<string>[] => textsOf(select(data, path));
  const mandate = ['requireSandbox', 'forbidLocal']
    .flatMap((key) => selectEntries(data, `execution.${key}`))
    .find(({ value }) => flagOf(value));
  const roots = listAt('filesystem.allowedMountRoots').map(({ value }) => (value.endsWith('/') ? value : `${value}/`));
  return {
    requiresSandbox: mandate && entrySpan(mandate),
    forbiddenTools: new Map(listAt('forbidden.tools').map(({ value, span }) => [value, span])),
    forbiddenHosts: new Set(listAt('forbidden.hosts').map(({ value }) => value)),
    mountRoots: roots.length > 0 && roots.every((root) => root.startsWith('/')) ? new Set(roots) : undefined,
  };
}

/** What the constitution adds to a personality's profile. */
export function mandatesOf(
  { requiresSandbox, forbiddenTools }: Constitution,
  tools: readonly Located<string>[],
): Pick<ProfileSubject, 'sandboxMandate' | 'forbiddenTools'> {
  return {
    sandboxMandate: requiresSandbox && { span: requiresSandbox, message: msg`the constitution requires a sandbox` },
    forbiddenTools: tools.flatMap((tool) => {
      const span = forbiddenTools.get(tool.value);
      return span ? [{ tool, ban: { span, message: msg`the constitution forbids it` } }] : [];
    }),
  };
}

function isWithinAny(path: string, roots: ReadonlySet<string>): boolean {
  let prefix = '';
  return path
    .slice(0, LIMITS.pathChars)
    .split('/')
    .some((name) => {
      prefix += `${name}/`;
      return roots.has(prefix);
    });
}

/** The hosts and folders of a personality that the constitution rules out. */
export function violationsOf({ forbiddenHosts, mountRoots }: Constitution, views: Views): Refusal[] {
  const forbidden = itemsIn(views.read.get('safety.network.allow')).filter(({ value }) => forbiddenHosts.has(value));
  const outside = reachOf(views).filter(
    ({ value }) => mountRoots && value.startsWith('/') && !isWithinAny(value, mountRoots),
  );
  return [
    ...forbidden.map(({ value, span }) => ({ span, reason: msg`the constitution forbids the host ${value}` })),
    ...outside.map(({ value, span }) => ({
      span,
      reason: msg`${value} is outside the constitution's allowedMountRoots`,
    })),
  ];
}
