import { type DataEntry, type DataNode, entrySpan, flagOf, select, selectEntries, textOf } from '../core/data.js';
import type { Step } from '../core/step.js';
import { parseFile } from '../syntax/document.js';
import { msg } from '../text/message.js';
import { folderOf, joinPath } from '../text/paths.js';
import { checkRole } from './shared/read-only.js';
import { describeValue, emitSetting, SANDBOX_OFF, SANDBOX_ONLINE, type Verdict, verdict } from './shared/settings.js';
import { endsOf, inProject, type Part, type Site } from './shared/site.js';

export const MODE_KEYS = ['sandbox_mode', 'default_permissions'];
const NETWORK_KEY = 'sandbox_workspace_write.network_access';

/** The configs of the folders above, which Codex merges under this one, nearest first. */
function outerLayers({ context, file }: Site): DataNode[] {
  const layers: DataNode[] = [];
  for (let folder = folderOf(folderOf(file.path)); ; folder = folderOf(folder)) {
    const outer = context.repository.peek(joinPath(folder, '.codex/config.toml'));
    const root = outer && outer.path !== file.path ? parseFile(outer, 'toml').root : undefined;
    if (root) layers.push(root);
    if (folder === '') return layers;
  }
}

/** An outer layer is consulted for every config and profile below it, so each key is looked up once. */
function entriesIn(layer: DataNode, key: string): readonly DataEntry[] {
  return layer.span.file.cached(`codex ${layer.span.start} ${key}`, () => endsOf(selectEntries(layer, key)));
}

/** The entries for `keys` in the nearest layer that has any. */
function effective(layers: readonly DataNode[], keys: readonly string[]): DataEntry[] {
  const found = layers.map((layer) => keys.flatMap((key) => entriesIn(layer, key)));
  return found.find((entries) => entries.length > 0) ?? [];
}

function withValue(entries: readonly DataEntry[], word: string): DataEntry | undefined {
  return entries.find(({ value }) => textOf(value)?.value.replace(/^:/, '') === word);
}

function stepAt(entry: DataEntry, does: Verdict['does']): Step[] {
  return [{ span: entrySpan(entry), message: msg`${entry.key.value} ${does}` }];
}

/** Never asking is as dangerous as the sandbox that is left. */
function neverAsks(modes: readonly DataEntry[], network: DataEntry | undefined): Verdict {
  const fullAccess = withValue(modes, 'danger-full-access');
  if (fullAccess) {
    const does = msg`lets every command run without asking, and the sandbox is off`;
    return { effect: 'bypasses-approval', does, related: stepAt(fullAccess, SANDBOX_OFF.does) };
  }
  if (withValue(modes, 'read-only')) return verdict('grants', msg`never asks, in a read-only sandbox`);
  if (!network) return verdict('relaxes-approval', msg`never asks, so only the sandbox holds commands back`);
  const does = msg`never asks, in a sandbox that can reach any host`;
  return { effect: 'relaxes-approval', does, related: stepAt(network, SANDBOX_ONLINE.does) };
}

/** Approval and sandbox are judged together, across the layers, and reported in the layer that completes the pair. */
function checkLayers(layers: readonly DataNode[], site: Site): void {
  const own = layers.slice(0, 1);
  const modes = effective(layers, MODE_KEYS);
  const network = effective(layers, [NETWORK_KEY]).find(({ value }) => flagOf(value));
  const never = withValue(effective(layers, ['approval_policy']), 'never');
  const report = (entry: DataEntry, found: Verdict): void =>
    emitSetting(describeValue(entry.key.value, textOf(entry.value)?.value ?? ''), entrySpan(entry), found, site);
  if (never && effective(own, ['approval_policy', ...MODE_KEYS, NETWORK_KEY]).length > 0) {
    report(never, neverAsks(modes, network));
    return;
  }
  const fullAccess = withValue(effective(own, MODE_KEYS), 'danger-full-access');
  if (fullAccess) report(fullAccess, SANDBOX_OFF);
  else if (network && effective(own, [NETWORK_KEY]).includes(network)) report(network, SANDBOX_ONLINE);
}

export const approvalAndSandbox: Part = (data, site) => {
  const layers = [data, ...outerLayers(site)];
  checkLayers(layers, site);
  for (const profile of select(data, 'profiles.*')) checkLayers([profile, ...layers], inProject('ignored', site));
};

export const subagentRole: Part = (data, site) => {
  const mode = effective([data], MODE_KEYS).at(-1);
  if (mode && !withValue([mode], 'read-only'))
    checkRole(msg`but its sandbox lets it write`, entrySpan(mode), data, site);
};
