import type { Reader } from '../core/adapter.js';
import { type DataNode, get, itemsOf, textOf, textsOf } from '../core/data.js';
import { frontmatterOf } from '../syntax/frontmatter.js';
import { parseJson } from '../syntax/json.js';
import { parseYaml } from '../syntax/yaml.js';
import { type Located, sliceText, valueText } from '../text/span.js';
import { emitCommand } from './shared/commands.js';
import { pairsAt } from './shared/environment.js';
import { emitServer } from './shared/mcp.js';
import { type Site, siteOf } from './shared/site.js';

const CREDENTIAL_KEYS = ['key', 'token', 'username', 'password', 'value', 'client_secret'].map((key) => `auth.${key}`);

function urlsOf(agent: DataNode): Located<string>[] {
  const cards = textsOf(get(agent, 'agent_card_json')).flatMap((card) => parseJson(valueText(card)).root ?? []);
  const written = ['agent_card_url', 'auth.token_url'].flatMap((key) => get(agent, key) ?? []);
  return textsOf([...written, ...cards.flatMap((card) => get(card, 'url') ?? [])]);
}

/** A credential is `$VARIABLE` or `!command`, unless that mark is doubled. */
function readRemoteAgent(agent: DataNode, site: Site): void {
  const urls = urlsOf(agent);
  const { value = 'unnamed', span = agent.span } = textOf(get(agent, 'name')) ?? {};
  const credentials = pairsAt(agent, ...CREDENTIAL_KEYS);
  const headers = credentials.filter((pair) => /^\$(?!\$)/.test(pair.value.value));
  emitServer({ value: `${value} (remote agent)`, span }, { urls, headers }, site);
  for (const { name, value: line } of credentials.filter((pair) => /^!(?!!)/.test(pair.value.value))) {
    const invocation = { type: 'code', language: 'shell', text: sliceText(valueText(line), 1) } as const;
    const facts = { name: `${value} auth.${name.value}`, outputGoesTo: urls[0]?.value };
    emitCommand({ span: line.span, invocation }, { origin: 'setting', trigger: 'open', ...facts }, site);
  }
}

/** The frontmatter of an agent's file may instead describe an agent on another host, or a list of them. */
export const readRemoteAgents: Reader = (source, context) => {
  const frontmatter = frontmatterOf(source.file);
  if (!frontmatter) return;
  const { data } = frontmatter;
  const agents = data.entries.length > 0 ? [data] : itemsOf(parseYaml(frontmatter.source).root);
  for (const agent of agents) readRemoteAgent(agent, { ...siteOf(source, context), gate: 'approval' });
};
