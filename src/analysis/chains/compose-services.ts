import { select, selectEntries, textsOf } from '../../core/data.js';
import { parseFile } from '../../syntax/document.js';
import { msg } from '../../text/message.js';
import { valueText } from '../../text/span.js';
import { breachesOfService, isOnlyUnconfined, isWayOut } from '../containers/containers.js';
import { type Call, runArgv, type Start } from '../shell/call.js';
import { runShell } from '../shell/interpreter.js';
import { EMPTY, literal, UNKNOWN, type Value } from '../shell/value.js';
import type { Chain } from './chain.js';
import { findUpwards } from './folders.js';

const DEFAULT_FILES = ['compose.yaml', 'compose.yml', 'docker-compose.yaml', 'docker-compose.yml'];

/** Judges the container that `docker compose run` starts, and its command, as they would be judged after `docker run`. */
export function runService(
  { name, file }: Extract<Start, { type: 'compose-service' }>,
  call: Call,
  chain: Chain,
): Value {
  const { trace } = call;
  const compose = findUpwards(file ? [file] : DEFAULT_FILES, call, chain);
  if (!compose) return UNKNOWN;
  trace.spendOn(compose.text);
  const services = selectEntries(parseFile(compose, 'yaml').root, 'services.*').filter(
    ({ key }) => !name || key.value === name,
  );
  const breaches = services.flatMap(({ value }) => breachesOfService(value, trace.vendors));
  const breach = breaches.find(isWayOut);
  const nodes = services.flatMap(({ value }) => [...select(value, 'entrypoint'), ...select(value, 'command')]);
  const scope = call.scope.child([], EMPTY);
  const run = (): Value => {
    const [words, lines] = [textsOf(nodes), textsOf(nodes.filter(({ type }) => type !== 'list'))];
    for (const line of lines)
      trace.tentatively(() => runShell({ source: valueText(line), holeTaints: [], scope, trace }));
    const argv = words.map(({ value, span }): Value => ({ ...literal(value), at: () => span }));
    return lines.length === words.length ? UNKNOWN : runArgv(argv, { ...call, scope });
  };
  chain.dependOn(compose.path);
  return trace.via(call, msg`starts the service "${name ?? '*'}"`, () => {
    if (!breach) return trace.inContainer(run);
    trace.report('escapes-container', () => breach.span, msg`starts a container that ${breach.message}`, {
      isDoubtful: isOnlyUnconfined(breaches),
    });
    return run();
  });
}
