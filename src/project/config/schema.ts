import * as v from 'valibot';
import { LIMITS } from '../../core/limits.js';
import { FAIL_ON_CHOICES, LEVELS, POLICY_NAMES } from '../../core/policy.js';
import { SUBJECT_NAMES } from './custom-subjects.js';
import { isBounded } from './path-matcher.js';
import { anyMapping, listOf, mapping } from './stored-document.js';

// schema/agent-lint.schema.json says the same for editors. Keys may be added here, and never removed or redefined.

export const CONFIG_VERSION = 1;

const HOST = /^(?:\*\.)?[^\s/:*@]{1,253}$|^\[[0-9A-Fa-f:.]{2,45}\]$/;
const CUSTOM_ID = /^custom\/[a-z0-9][a-z0-9-]{0,63}$/;
const PUBLIC_KEY = /^(?:ssh|ecdsa|sk)-[a-z0-9@.-]{3,60} AAAA[A-Za-z0-9+/=]{40,4000}(?: [^\r\n]{0,200})?$/;

function oneOf<const T extends readonly string[]>(choices: T) {
  const message = `must be one of ${choices.join(', ')}`;
  return v.pipe(v.string(message), v.toLowerCase(), v.picklist(choices, message));
}

function filledListOf<T extends v.GenericSchema>(item: T) {
  return v.pipe(listOf(item), v.minLength(1, 'must not be empty'));
}

const text = v.pipe(v.string('must be text; put it in quotes'), v.minLength(1, 'must not be empty'));
const pathPattern = v.pipe(text, v.check(isBounded, `may hold "**" at most ${LIMITS.configGlobstars} times`));
const regex = v.pipe(text, v.maxLength(LIMITS.patternChars, `may have at most ${LIMITS.patternChars} characters`));

// Tools that follow YAML 1.1 save `off` as `false`.
const level = v.union([oneOf([...LEVELS, 'off']), v.literal(false)], `must be one of ${LEVELS.join(', ')}, off`);
const levels = v.pipe(anyMapping, v.record(v.string(), level));

const example = v.union([text, mapping({ file: text, text })], 'must be text, or a mapping with file and text');

const boundServer = v.pipe(
  mapping({
    name: text,
    package: v.optional(text),
    url: v.optional(v.pipe(text, v.regex(/^(?:http|ws)s?:\/\/[^/]/, 'must be a URL, as in https://mcp.example.com/'))),
  }),
  v.check((server) => (server.package ?? server.url) !== undefined, 'needs a package or a url'),
);

const customRule = mapping({
  id: v.pipe(text, v.regex(CUSTOM_ID, 'must look like custom/my-rule')),
  level: v.optional(oneOf(LEVELS), 'warning'),
  message: text,
  fix: v.optional(text),
  files: v.optional(filledListOf(pathPattern)),
  subject: v.optional(oneOf(SUBJECT_NAMES)),
  key: v.optional(text),
  equals: v.optional(v.union([v.string(), v.number(), v.boolean()], 'must be text, a number, true or false')),
  pattern: v.optional(regex),
  unless: v.optional(regex),
  'ignore-case': v.optional(v.boolean('must be true or false')),
  examples: mapping({ flagged: filledListOf(example), quiet: filledListOf(example) }),
});

// A key whose entries are all commented out is null.
export const CONFIG_SCHEMA = mapping({
  $schema: v.optional(text),
  version: v.optional(v.literal(CONFIG_VERSION, `must be ${CONFIG_VERSION}`)),
  extends: v.nullish(v.union([text, listOf(text)], 'must be a path, or a list of paths'), []),
  policy: v.optional(oneOf(POLICY_NAMES)),
  'fail-on': v.optional(oneOf(FAIL_ON_CHOICES)),
  rules: v.nullish(levels, {}),
  exclude: v.nullish(listOf(pathPattern), []),
  overrides: v.nullish(listOf(mapping({ paths: filledListOf(pathPattern), rules: levels })), []),
  allow: v.nullish(
    mapping({
      hosts: v.nullish(listOf(v.pipe(text, v.regex(HOST, 'must be a host name with no scheme, port or path'))), []),
      commands: v.nullish(listOf(text), []),
      servers: v.nullish(listOf(v.lazy((entry) => (typeof entry === 'object' ? boundServer : text))), []),
    }),
    {},
  ),
  'custom-rules': v.nullish(listOf(customRule), []),
  signers: v.nullish(listOf(v.pipe(text, v.regex(PUBLIC_KEY, 'must be an SSH public key, as in a .pub file'))), []),
});

export type StoredConfig = v.InferOutput<typeof CONFIG_SCHEMA>;
export type StoredRule = StoredConfig['custom-rules'][number];
