import type { Rule } from '../../src/core/rule.js';
import { approvesEverything } from './approves-everything.js';
import { approvesSome } from './approves-some.js';
import { credentialLeak } from './credential-leak.js';
import { http, localHttp } from './http.js';
import { inputInjection } from './input-injection.js';
import { modelHook } from './model-hook.js';
import { projectHook } from './project-hook.js';
import { rewritesInput } from './rewrites-input.js';

export const HOOK_RULES: readonly Rule[] = [
  approvesEverything,
  approvesSome,
  credentialLeak,
  http,
  inputInjection,
  localHttp,
  modelHook,
  projectHook,
  rewritesInput,
];
