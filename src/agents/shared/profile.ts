import { type DataNode, entrySpan, flagOf, get, selectEntries, textOf, textsOf } from '../../core/data.js';
import type { Step } from '../../core/step.js';
import type { SettingSubject } from '../../core/subjects/settings.js';
import { msg } from '../../text/message.js';
import type { Part } from './site.js';

interface ProfileKeys {
  /** The keys that bear on approval, the shell or the sandbox. A file with none of them defines no profile. */
  readonly touching: readonly string[];
  /** The key that switches the sandbox, and whether it is on when that key is absent. */
  readonly sandbox?: { readonly key: string; readonly byDefault?: boolean };
  /** The key that lists forbidden tools, and the shell's name there. */
  readonly denial?: { readonly key: string; readonly shell: string };
}

const SANDBOX_OFF_VALUES = ['danger-full-access', 'insecure_none'];

function stepOf(setting: SettingSubject | undefined): Step | undefined {
  return setting && { span: setting.span, message: setting.summary };
}

function backendOf(data: DataNode, sandbox: ProfileKeys['sandbox']): { value: 'host' | 'sandbox'; source?: Step } {
  const entry = sandbox && selectEntries(data, sandbox.key).at(-1);
  if (!entry) return { value: sandbox?.byDefault ? 'sandbox' : 'host' };
  const isOff =
    flagOf(get(entry.value, 'enabled') ?? entry.value) === false ||
    SANDBOX_OFF_VALUES.includes(textOf(entry.value)?.value ?? '');
  const message = isOff ? msg`the sandbox is off` : msg`the sandbox is on`;
  return { value: isOff ? 'host' : 'sandbox', source: { span: entrySpan(entry), message } };
}

/** Applies `part`, and sums up what it found as a profile, which the `paranoid` policy judges as it does any other. */
export function profiled({ touching, sandbox, denial }: ProfileKeys, part: Part): Part {
  return (data, site) => {
    const settings: SettingSubject[] = [];
    part(data, { ...site, inForce: settings });
    const [first] = touching.flatMap((key) => selectEntries(data, key));
    // A bypass is an error under every policy already.
    if (!first || settings.some(({ effect }) => effect === 'bypasses-approval')) return;
    const denied = denial ? selectEntries(data, denial.key).flatMap(({ value }) => textsOf(value)) : [];
    site.context.emit({
      kind: 'profile',
      name: site.agents[0]?.name ?? site.file.path,
      agents: site.agents,
      definition: { span: first.key.span, message: msg`the project sets the agent's permissions` },
      approval: { value: 'on' },
      shell: {
        value: !denied.some(({ value }) => value === denial?.shell),
        source: stepOf(settings.find(({ effect }) => effect === 'grants-any-shell')),
      },
      backend: backendOf(data, sandbox),
      ingress: { value: 'none' },
      confinement: 'never-promised',
    });
  };
}
