import { selectEntries } from '../../core/data.js';
import { parseFile } from '../../syntax/document.js';
import { msg } from '../../text/message.js';
import { breachesOfService, isWayOut } from '../containers/containers.js';
import type { Call, Start } from '../shell/call.js';
import { UNKNOWN, type Value } from '../shell/value.js';
import type { Chain } from './chain.js';
import { findUpwards } from './package-scripts.js';

const DEFAULT_FILES = ['compose.yaml', 'compose.yml', 'docker-compose.yaml', 'docker-compose.yml'];

/** Judges the container that `docker compose run` starts, as its options would be judged after `docker run`. */
export function runService(
  { name, file }: Extract<Start, { type: 'compose-service' }>,
  call: Call,
  chain: Chain,
): Value {
  const { trace } = call;
  const compose = findUpwards(file ? [file] : DEFAULT_FILES, call, chain);
  if (!compose) return UNKNOWN;
  trace.spendOn(compose.text);
  const services = selectEntries(parseFile(compose, 'yaml').root, 'services.*').filter(({ key }) => key.value === name);
  const breach = services.flatMap(({ value }) => breachesOfService(value, trace.vendors)).find(isWayOut);
  if (!breach) return UNKNOWN;
  return trace.via(call, msg`starts the service "${name}"`, () => {
    trace.report('escapes-container', () => breach.span, msg`starts a container that ${breach.message}`);
    return UNKNOWN;
  });
}
