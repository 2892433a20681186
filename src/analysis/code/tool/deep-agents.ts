import { msg } from '../../../text/message.js';
import { callBack } from '../flow/calls.js';
import {
  type Call,
  chainOf,
  constantOf,
  fieldOf,
  isFunction,
  optionOf,
  optionSpan,
  type Value,
} from '../flow/values.js';
import type { Audit } from './audit.js';
import { checkEnvironment } from './settings.js';

const HOST_BACKEND = /^deepagents.*\.(FilesystemBackend|LocalShellBackend)(?:\.create)?$/;

function checkBackend(audit: Audit, call: Call, backend: string): void {
  const isPython = call.scope.module.language === 'python';
  const [modeKey, inheritKey] = isPython ? ['virtual_mode', 'inherit_env'] : ['virtualMode', 'inheritEnv'];
  const mode = optionOf(call, modeKey);
  const [options] = call.args;
  // The default is on in Python and off in JavaScript.
  const isLeftOff = !isPython && !mode && (!options || (options.kind === 'object' && options.bases.length === 0));
  if (constantOf(mode) === 'false' || isLeftOff) {
    const detail = msg`Without ${modeKey}, this ${backend} lets the file tools leave its root folder.`;
    audit.report('unconfined-backend', optionSpan(call, modeKey), detail);
  }
  if (constantOf(optionOf(call, inheritKey)) === 'true') {
    const detail = msg`Every variable of the agent's, keys included, is handed to the model's shell.`;
    audit.report('whole-environment', optionSpan(call, inheritKey), detail);
  } else checkEnvironment(audit, call, "the model's shell");
}

function asksBeforeShell(gates: Value | undefined): boolean {
  if (gates?.kind !== 'object' || gates.bases.length + gates.items.length > 0) return gates !== undefined;
  const gate = fieldOf(gates, 'execute');
  return gate !== undefined && constantOf(gate) !== 'false';
}

function checkAgent(audit: Audit, call: Call): void {
  if (asksBeforeShell(optionOf(call, 'interrupt_on', 'interruptOn'))) return;
  const given = optionOf(call, 'backend');
  const backend = isFunction(given) ? callBack(audit.flow, given, [], call) : given;
  const shell = [...audit.flow.partsOf([backend])]
    .flatMap((value) => chainOf(value.kind === 'data' ? value.made : undefined))
    .find(({ name }) => HOST_BACKEND.exec(name)?.[1] === 'LocalShellBackend');
  if (!shell) return;
  const related = [{ span: call.span, message: msg`The agent does not interrupt on "execute"` }];
  audit.report(
    'ungated-shell',
    shell.span,
    msg`The model's commands run in a shell on the host, and nobody is asked.`,
    { related },
  );
}

/** The backends of deepagents, in Python and JavaScript. */
export function checkDeepAgents(audit: Audit, call: Call): void {
  if (!call.name.startsWith('deepagents')) return;
  const backend = HOST_BACKEND.exec(call.name)?.[1];
  if (backend) checkBackend(audit, call, backend);
  if (call.method === 'create_deep_agent' || call.method === 'createDeepAgent') checkAgent(audit, call);
}
