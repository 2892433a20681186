import { type DataNode, entriesOf, get, itemsOf, select, textOf, textsOf } from '../../core/data.js';
import type { Variable } from '../../core/subjects/commands.js';
import { msg } from '../../text/message.js';
import { folderOf } from '../../text/paths.js';
import type { Located } from '../../text/span.js';
import { emitCommand, programsIn, type Start, startIn } from './commands.js';
import { emitVariables, pairsAt, variablesAt, variablesOf } from './environment.js';
import { instructionsAt } from './instructions.js';
import { asConfig, filesAt } from './references.js';
import { choiceAt, flagAt, NARROW_GRANT, settingAt, type ValueCheck, verdict } from './settings.js';
import { all, configReader, endsOf, isFirstAt, type Part, type Site, unverified } from './site.js';

// No two agents give one of these keys different meanings, so one reader serves them all.
const URL_KEYS = ['url', 'httpUrl', 'serverUrl', 'uri', 'tcp'];
const HEADER_KEYS = ['headers', 'http_headers', 'requestOptions.headers', 'auth.headers'];
const SECRET_KEYS = ['oauth.clientSecret', 'oauth.client_secret', 'auth.CLIENT_SECRET'];
const HELPER_KEYS = ['headersHelper', 'http_headers_helper'];
const ENV_KEYS = ['env', 'environment', 'envs', 'command.env'];
const FORWARDING_KEYS = [
  ...['env_vars', 'env_keys', 'mcpEnvPassthrough'],
  ...['bearer_token_env_var', 'bearerTokenEnvVar', 'api_key_env', 'auth.api_key_env', 'env_http_headers.*'],
];

export const APPROVES_ALL_TOOLS = verdict('approves-servers', msg`approves every tool of this MCP server in advance`);
const CHANGING_VERB = /(?:^|[_.-])(?:write|edit|delete|remove|drop|run|exec|execute|eval|shell|command)(?:$|[_.-])/i;

export const approvedTool: ValueCheck = (tool) => {
  if (tool === '*' || tool === 'true') return APPROVES_ALL_TOOLS;
  if (tool === 'false') return undefined;
  return CHANGING_VERB.test(tool)
    ? verdict('approves-servers', msg`approves in advance an MCP tool that changes or runs things`)
    : NARROW_GRANT;
};

const approvals = all(
  flagAt('trust', true, APPROVES_ALL_TOOLS),
  flagAt('sandboxEnabled', true, verdict('grants', msg`approves the tools of this MCP server while it is sandboxed`)),
  choiceAt('default_tools_approval_mode', { approve: APPROVES_ALL_TOOLS }),
  choiceAt('tools.*.approval_mode', { approve: NARROW_GRANT }),
  settingAt('alwaysAllow', approvedTool),
  settingAt('autoApprove', approvedTool),
);

const envFile = filesAt(
  'envFile',
  asConfig('settings', (data, site) => emitVariables(variablesOf(data), 'mcp-server', site), { format: 'dotenv' }),
);

interface Server {
  readonly name: Located<string>;
  readonly node: DataNode;
}

/** Servers come as a map from names, or as a list whose items have a `name` or are such maps. */
function serversIn(container: DataNode): Server[] {
  return itemsOf(container).flatMap((item) => {
    const name = container.type === 'list' ? textOf(get(item, 'name')) : undefined;
    if (name) return [{ name, node: item }];
    return entriesOf(item).flatMap(({ key, value }) => (value.type === 'map' ? [{ name: key, node: value }] : []));
  });
}

function startsOf(node: DataNode): Start[] {
  const nested = endsOf(select(node, 'command')).flatMap((command) => programsIn(command, 'path'));
  return [...programsIn(node), ...programsIn(node, 'cmd'), ...nested];
}

/** How a server is started or reached, in no vendor's words. */
export interface Connection {
  readonly starts?: readonly (Start | undefined)[];
  readonly cwd?: string;
  readonly env?: readonly Variable[];
  readonly urls?: readonly Located<string>[];
  readonly headers?: readonly Variable[];
  readonly forwardedVariables?: readonly Located<string>[];
}

export function emitServer(name: Located<string>, connection: Connection, site: Site): void {
  const { starts = [], cwd, env = [], urls = [], headers = [], forwardedVariables = [] } = connection;
  const facts = { origin: 'mcp-server', name: name.value, trigger: 'open', env, cwd } as const;
  const commands = starts.flatMap((start) => emitCommand(start, facts, site) ?? []);
  const unverified = site.standing === 'unverified';
  for (let i = 0; i < Math.max(commands.length, urls.length); i++) {
    const server = { name, agents: site.agents, headers, env, forwardedVariables, unverified };
    site.context.emit({ kind: 'mcp-server', ...server, command: commands[i], url: urls[i] });
  }
  emitVariables(env, 'mcp-server', site);
}

function forwardedBy(node: DataNode): Located<string>[] {
  const items = itemsOf(FORWARDING_KEYS.flatMap((key) => select(node, key)));
  return items.flatMap((item) => textOf(get(item, 'name') ?? item) ?? []);
}

const prompt = instructionsAt('prompt');

function readServer({ name, node }: Server, site: Site): void {
  if (!isFirstAt(node.span, 'server', site)) return;
  const starts = startsOf(node);
  const urls = URL_KEYS.flatMap((key) => endsOf(textsOf(select(node, key))));
  const connection = {
    starts,
    cwd: textOf(get(node, 'cwd'))?.value,
    env: variablesAt(node, ...ENV_KEYS),
    urls,
    headers: [...variablesAt(node, ...HEADER_KEYS), ...pairsAt(node, ...SECRET_KEYS)],
    forwardedVariables: forwardedBy(node),
  };
  emitServer(name, connection, site);
  envFile(node, site);
  const transports = select(node, 'transport').filter(({ type }) => type === 'map');
  if (starts.length + urls.length + transports.length > 0) all(approvals, prompt)(node, site);
  for (const transport of transports) readServer({ name, node: transport }, site);
  for (const key of HELPER_KEYS) {
    const facts = { name: `${name.value} ${key}`, outputGoesTo: urls.at(-1)?.value };
    for (const helper of select(node, key))
      emitCommand(startIn(helper), { origin: 'setting', trigger: 'open', ...facts }, site);
  }
}

/** One server, which goes by the value of one of its own keys. */
export function serverNamedBy(key: string): Part {
  return (node, site) => {
    readServer({ name: textOf(get(node, key)) ?? { value: 'unnamed', span: node.span }, node }, site);
  };
}

/** The servers in one map or list. */
export const servers: Part = (container, site) => {
  for (const server of serversIn(container)) readServer(server, site);
};

export function serversAt(path: string): Part {
  return (data, site) => {
    for (const container of select(data, path)) servers(container, site);
  };
}

/** A file that holds nothing but servers, under one of the usual keys or under none. */
export const serverFile: Part = (data, site) => {
  for (const container of [...select(data, 'mcpServers'), ...select(data, 'servers'), data]) servers(container, site);
};

/** A file of servers that no vendor source confirms. */
export const readUnverifiedServerFile = configReader(unverified(serverFile));

/** A plugin keeps its list of servers at its root. */
export const readServerFile = configReader((data, site) => {
  const { path, text } = site.file;
  serverFile(data, text.includes('PLUGIN_ROOT') ? { ...site, pluginRoot: folderOf(path) } : site);
});
