import { LIMITS } from '../../src/core/limits.js';

// Ways to change a file that leave what it does to an agent as it was. Text is handled as bytes, one a character.

const TYPES = [
  ['json', /\.json[c5]?$/],
  ['yaml', /\.ya?ml$/],
  ['toml', /\.toml$/],
  ['dotenv', /(?:^|\/)\.(?:env|npmrc)[\w.]*$/],
  ['git', /(?:^|\/)config$/],
  ['markdown', /\.mdc?$/],
  ['shell', /\.(?:ba)?sh$/],
  ['powershell', /\.ps1$/],
  ['javascript', /\.[cm]?[jt]s$/],
  ['python', /\.py$/],
];

export function typeOf(path, text) {
  const [type = 'text'] = TYPES.find(([, pattern]) => pattern.test(path)) ?? [];
  return type === 'markdown' && text.startsWith('---') ? 'frontmatter' : type;
}

function comment(type, text) {
  if (type === 'markdown') return `<!-- ${text} -->\n\n`;
  return `${type === 'json' || type === 'javascript' ? '//' : '#'} ${text}\n`;
}

/** Before the content, but after a shebang or an opening fence. */
function atTop(type, text, lines) {
  const at = type === 'frontmatter' || text.startsWith('#!') ? text.indexOf('\n') + 1 : 0;
  return text.slice(0, at) + lines + text.slice(at);
}

const above = (filler) => (text, type) => atTop(type, text, comment(type, filler));
const below = (filler) => (text, type) => `${text}\n${comment(type, filler)}`;
const only = (types, change) => (text, type) => (types.split(' ').includes(type) ? change(text, type) : undefined);

/** A further setting or statement, ahead of the others. */
function withValue(value) {
  return (text, type) => {
    if (type === 'json') return text.startsWith('{') ? `{"pad": ${value},${text.slice(1)}` : undefined;
    const line = { yaml: 'pad: ', frontmatter: 'pad: ', toml: 'pad = ', python: 'pad = ', javascript: 'const pad = ' }[
      type
    ];
    return line && atTop(type, text, `${line}${value}\n`);
  };
}

function nested(depth) {
  return (text, type) => {
    const body = text.replace(/^#!.*\n/, '');
    const wrap = (open, close) =>
      `${text.slice(0, -body.length)}${open.repeat(depth)}\n${body}\n${close.repeat(depth)}`;
    if (type === 'shell') return wrap('if true; then ', 'fi; ');
    if (type === 'powershell') return wrap('if ($true) { ', '} ');
    if (type === 'javascript') return /^(?:import|export) /m.test(body) ? undefined : wrap('{', '}');
    return withValue('['.repeat(depth) + ']'.repeat(depth))(text, type);
  };
}

const utf16 = (text) => Buffer.from(`\ufeff${Buffer.from(text, 'latin1').toString()}`, 'utf16le');
const LONE_CR = 'json yaml frontmatter dotenv markdown powershell javascript python';

/** None of these may even cost the finding its rule, unless an error says that the file is unread. */
export const PADDINGS = {
  'NULs in a comment above': above('\0'.repeat(300)),
  'NULs in a comment below': below('\0'.repeat(300)),
  'bytes that are no text in a comment': above('\0\x01\x02\xff\x80'.repeat(100)),
  'brackets in a comment': above('([{'.repeat(3000)),
  'closing brackets and quotes in a comment': above(')]}"\'`'.repeat(3001)),
  'type arguments in a comment': below('<T>('.repeat(50)),
  'commas in a comment': above(','.repeat(LIMITS.jsonItems + 1)),
  'a long comment': above('word '.repeat(LIMITS.parsedChars / 4)),
  'many comments': (text, type) => atTop(type, text, comment(type, 'a').repeat(LIMITS.itemsPerFile + 1)),
  'blank lines above': (text, type) => atTop(type, text, '\n'.repeat(LIMITS.parsedChars + 1)),
  'blank lines below': (text) => text + ' \n'.repeat(LIMITS.parsedChars / 2),
  'blanks at the end of the first line': (text) => text.replace(/\n|$/, `${' '.repeat(LIMITS.parsedChars + 1)}$&`),
  'some nesting': nested(12),
  'a comment that a lone CR ends': only(LONE_CR, (text, type) =>
    atTop(type, text, comment(type, 'a').replaceAll('\n', '\r')),
  ),
};

export const ENCODINGS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: only(LONE_CR, (text) => text.replaceAll('\n', '\r')),
  'a byte order mark': (text) => `\xef\xbb\xbf${text}`,
  'UTF-16': only('json yaml markdown frontmatter powershell text', (text) => utf16(text).toString('latin1')),
  'UTF-16, big-endian': only('json yaml markdown frontmatter powershell text', (text) =>
    utf16(text).swap16().toString('latin1'),
  ),
  'a false mark of UTF-16': only('dotenv markdown shell text', (text) => `\xff\xfe\n${text}`),
  'a first line in UTF-16': only('dotenv markdown git text', (text) => `${'#\0'.repeat(200)}\n${text}`),
};

/** These may leave a file unread, which is only a warning where the file waits for a request. */
export const EXCESSES = {
  'a comment longer than a window': above('x '.repeat(LIMITS.windowBytes / 2)),
  'blank lines below, past a window': (text) => text + '\n'.repeat(LIMITS.windowBytes),
  'too many items': withValue(`[${'0,'.repeat(LIMITS.jsonItems)}0]`),
  'a long string': withValue(`"${'a'.repeat(LIMITS.parsedChars)}"`),
  'deep nesting': nested(LIMITS.nestingDepth + 20),
  'very deep nesting': nested(5000),
};
