import { LIMITS } from '../../../core/limits.js';
import { msg } from '../../../text/message.js';
import { MARK } from '../flow/taints.js';
import { allArguments, type Call, fieldOf, optionOf, textsOf } from '../flow/values.js';
import { setOf } from '../words.js';
import type { Audit } from './audit.js';
import { checkEvaluation, reportFlow } from './injections.js';

/** A gap where a bound parameter could stand. A table's name or a whole clause cannot be bound. */
const VALUE_GAP = /(?:[=<>]|\bi?like) ?['"]?%?\0|(?:\bin ?\(|[(,:]) ?['"]%?\0/i;

/** Each language, the methods that run it, how its text is known, and where a value is pasted in. */
const LANGUAGES = [
  {
    name: 'a database query',
    methods: setOf(`execute executemany executescript exec_driver_sql query raw sql exec prepare run all get each fetch
      fetchrow fetchval fetch_all fetch_one read_sql read_sql_query text unsafe $queryRawUnsafe $executeRawUnsafe`),
    shape:
      /^[\s(]{0,99}(?:(?:select|with|delete)\s[\s\S]{0,999}\bfrom\s|insert\s{1,9}(?:into|or)\s|update\s\S{1,99}\s{1,99}set\s|(?:match|merge) ?\()/i,
    gap: VALUE_GAP,
  },
  {
    name: 'an XPath query',
    methods: setOf('xpath XPath find findall iterfind findtext select select1 evaluate'),
    shape: /^\(?\.?\/[^[\n]{0,200}\[/,
    gap: VALUE_GAP,
  },
  {
    name: 'a GraphQL query',
    methods: setOf('post request query execute graphql gql'),
    shape: /^\s{0,99}(?:(?:query|mutation)\b[^{]{0,200})?\{\s{0,99}\w{1,80} ?[({]/,
    gap: /: ?"\0/,
  },
  {
    name: 'an LDAP filter',
    methods: setOf('search search_s search_st search_ext search_ext_s paged_search'),
    shape: /^\((?:[&|!]\(?|[\w-]{1,40}=)/,
    gap: /=\*?\0|^\([&|]\0/,
  },
];
const METHODS = new Set(LANGUAGES.flatMap(({ methods }) => [...methods]));

/** Finds input that is pasted into a query. A tool that takes a whole query does what it says. */
export function checkQuery(audit: Audit, call: Call): void {
  const { method, name, span } = call;
  if (/^(?:find|count|update|delete)/.test(method)) {
    const script = optionOf(call, '$where');
    if (script) checkEvaluation(audit, script, span);
  }
  // A tagged template binds its values.
  if (!METHODS.has(method) || name.startsWith('re.') || span.file.text[span.end - 1] === '`') return;
  for (const argument of allArguments(call)) {
    const query =
      fieldOf(fieldOf(argument, 'json') ?? argument, 'sql', 'query', 'text', 'filter', 'search_filter', 'filterstr') ??
      argument;
    const texts = textsOf(query).map((text) => text.slice(0, LIMITS.codeTextChars));
    const language = LANGUAGES.find(
      ({ methods, shape, gap }) => methods.has(method) && texts.some((text) => shape.test(text) && gap.test(text)),
    );
    if (!language) continue;
    const harmless = MARK.queryEscaped | MARK.shellQuoted;
    reportFlow(audit, 'query-injection', query, harmless, span, msg`is pasted into ${language.name}`);
  }
}
