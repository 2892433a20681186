import type { Context } from '../../../core/context.js';
import type { Approval, Backend, Fact, Ingress } from '../../../core/subjects/profiles.js';
import { parseFile } from '../../../syntax/document.js';
import { msg } from '../../../text/message.js';
import { joinPath } from '../../../text/paths.js';
import { SourceFile } from '../../../text/source-file.js';
import { startOf } from '../../../text/span.js';
import { emitSetting, verdict } from '../../shared/settings.js';
import type { Site } from '../../shared/site.js';
import { emitProfile, fact } from '../facts.js';
import { mandatesOf, type Refusal, violationsOf } from './constitution.js';
import { CHANNELS, type Route } from './gateway.js';
import { idOf } from './layout.js';
import { type EthosReading, isBlockList, readAsEthos } from './parser.js';
import { emitDroppedProtections, emitWeakenedDefences, intended } from './protections.js';
import { textIn, Views, writtenSettings } from './settings.js';
import { type State, stateOf } from './state.js';
import { emitToolsetSurprises, shellAmong, toolsIn } from './toolset.js';

const MODES = new Set(['manual', 'smart', 'off']);

/** Records the file as a document where it is also YAML. Where it is not, Ethos reads it all the same. */
export function parseIfYaml(file: SourceFile, context: Context): void {
  if (!parseFile(file, 'yaml').problem) context.parse(file, 'yaml');
}

function approvalOf(views: Views): Fact<Approval> {
  const modes = views.both('safety.approvalMode');
  const invalid = modes.find((mode) => !MODES.has(textIn(mode) ?? ''));
  if (invalid)
    return fact(
      'invalid',
      invalid.span,
      msg`Ethos reads "${textIn(invalid) ?? ''}", which is not manual, smart or off`,
    );
  const off = views.having('safety.approvalMode', 'off');
  return off ? fact('off', off.span, msg`approvals are off`) : fact('on', modes[0]?.span, msg`approvals are on`);
}

function backendOf(views: Views, { forcedHost }: State): Fact<Backend> {
  const host = (views.having('execution', 'local', 'ssh') ?? views.having('backend', 'local'))?.span ?? forcedHost;
  if (host) return fact('host', host, msg`its commands are set to run on the host`);
  return fact('sandbox', views.both('execution')[0]?.span, msg`the name of a backend does not show what it confines`);
}

function routesOf(id: string, views: Views, { gateway, provisioned }: State): Route[] {
  const own: Route[] = CHANNELS.flatMap((platform) => {
    const span = views.having('platform', platform)?.span;
    return span ? [{ platform, binding: { span, message: msg`it takes messages from ${platform}` } }] : [];
  });
  if (provisioned?.name === id.toLowerCase()) own.push(provisioned.route);
  return [...own, ...(gateway?.routes.get(id)?.values() ?? [])];
}

function refusalsOf({ settings, nestedKeys }: EthosReading): Refusal[] {
  const denyRules = settings.get('safety.denyRules');
  const nested = nestedKeys.map(({ value, span }) => ({
    span,
    reason: msg`only safety may be nested, so ${value} needs dotted keys`,
  }));
  if (!denyRules || isBlockList(denyRules)) return nested;
  return [
    ...nested,
    { span: denyRules.span, reason: msg`denyRules must be a list with one indented item on each line` },
  ];
}

function redactionOf(views: Views): Fact<boolean> {
  const enabled = views.read.get('safety.piiRedaction.enabled');
  return fact(textIn(enabled) === 'true', enabled?.span, msg`redaction is set to ${textIn(enabled) ?? ''}`);
}

/** A list in the wrong place leaves the personality with every tool. */
function emitMisplacedToolset(folder: string, views: Views, site: Site): void {
  const inline = [...views.both('toolset'), ...views.both('tools')][0]?.span;
  const misnamed = site.context.repository.peek(joinPath(folder, 'toolset.yml'));
  const span = inline ?? (misnamed && startOf(misnamed));
  if (span)
    emitSetting(
      msg`tools`,
      span,
      verdict('is-dropped', msg`are read only from toolset.yaml, and without it every tool is granted`),
      site,
    );
}

interface Personality {
  readonly folder: string;
  /** Its `config.yaml` or, if it has none, the file by which it was found. */
  readonly file: SourceFile;
  readonly toolset: SourceFile | undefined;
  readonly views: Views;
  readonly state: State;
}

/** One profile for each way to reach it. */
function emitProfiles({ folder, file, toolset, views, state }: Personality, site: Site): void {
  const { gateway, constitution } = state;
  const name = idOf(folder, site.context.repository);
  const tools = toolsIn(toolset);
  const shell = shellAmong(tools, toolset);
  const role = tools ? msg`the personality` : msg`the personality, which has no toolset and so has every tool`;
  const asksForBash = tools?.some(({ value }) => value.toLowerCase() === 'bash');
  const profile = {
    name,
    definition: { span: startOf(file), message: role },
    approval: approvalOf(views),
    backend: backendOf(views, state),
    confinement: asksForBash ? 'required' : 'default',
    redaction: redactionOf(views),
    redactionPatterns: views.read.get('safety.piiRedaction.extraPatterns')?.values,
    ...(constitution && mandatesOf(constitution, tools ?? [])),
  } as const;
  const routes = routesOf(name, views, state);
  if (routes.length === 0) emitProfile({ ...profile, shell, ingress: { value: 'none' } }, site);
  for (const route of routes) {
    const ingress: Fact<Ingress> = gateway?.ingressOf(route) ?? { value: 'known-senders', source: route.binding };
    const keepsShell = asksForBash || !gateway?.withholdsShell(route.platform);
    emitProfile({ ...profile, shell: keepsShell ? shell : { value: false }, ingress }, site);
  }
}

/** A personality's files, judged together with its gateway and constitution. */
export function readPersonality(folder: string, met: SourceFile, site: Site): void {
  const { context, agents } = site;
  if (!context.once(`ethos personality ${folder}`)) return;
  const [config, toolset] = ['config.yaml', 'toolset.yaml'].map((name) =>
    context.load(joinPath(folder, name), 'settings', agents),
  );
  const source = config ?? SourceFile.of(met.path, '');
  const reading = readAsEthos(source);
  const views = new Views(reading.settings, writtenSettings(source).map(intended));
  const state = stateOf(folder, context.repository);
  emitProfiles({ folder, file: config ?? met, toolset, views, state }, site);

  const refusals = refusalsOf(reading);
  const violations = state.constitution ? violationsOf(state.constitution, views) : [];
  for (const refusal of [...refusals, ...violations]) context.emit({ kind: 'rejected-setting', agents, ...refusal });
  // Nothing is lost silently from a file that does not load.
  if (refusals.length === 0 && approvalOf(views).value !== 'invalid') emitDroppedProtections(source, views, site);
  emitWeakenedDefences(views, site);
  if (toolset) emitToolsetSurprises(toolset, site);
  else emitMisplacedToolset(folder, views, site);
  if (config) parseIfYaml(config, context);
}
