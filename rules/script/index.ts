import type { Rule } from '../../src/core/rule.js';
import { archive } from './archive.js';
import { argumentInjection, looseArgument } from './argument-injection.js';
import { bytecode } from './bytecode.js';
import { executable } from './executable.js';
import { largeApplication } from './large-application.js';
import { packed } from './packed.js';
import { undeclaredAbility } from './undeclared-ability.js';

export const SCRIPT_RULES: readonly Rule[] = [
  archive,
  argumentInjection,
  bytecode,
  executable,
  largeApplication,
  looseArgument,
  packed,
  undeclaredAbility,
];
