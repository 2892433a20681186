import { allMatches } from '../../text/lex.js';
import { layerOf, rewrite } from '../../text/rewrite.js';
import type { MappedText } from '../../text/span.js';

/** PEP 263: in a comment on the first line, or on the second if the first holds no code. */
const CODING_LINE = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;
/** In these, a byte below 128 is always that ASCII character. */
const EXTENDS_ASCII =
  /^(?:utf-?8(?:-.*)?|u8|(?:us-)?ascii|(?:iso-)?latin-?\d{0,2}(?:-.*)?|iso-?8859-.*|(?:cp|windows-)(?:125\d|437|85\d|866|874)|koi8-.|mac-?roman|euc-?(?:jp|kr|cn)|gb2312)$/;
/** In these, a backslash may be the second half of a character. */
const DOUBLE_BYTE = /^(?:gbk|gb18030|big5|cp9(?:32|36|49|50)|s(?:hift-?)?jis)$/;

function fromUtf7(source: MappedText): MappedText {
  const edits = Array.from(allMatches(/\+([A-Za-z\d+/]*)-?/g, source.text), ({ 0: run, 1: digits = '', index }) => {
    const bytes = Buffer.from(digits, 'base64');
    const text = digits
      ? bytes
          .subarray(0, bytes.length & ~1)
          .swap16()
          .toString('utf16le')
      : '+';
    return { start: index, end: index + run.length, text };
  });
  return rewrite(layerOf(source), edits);
}

/** A Python file as its `coding:` line makes the interpreter read it. `unknown` names a coding that cannot be applied. */
export function withCoding(source: MappedText): { source: MappedText; unknown?: string } {
  const coding = CODING_LINE.exec(source.text)?.[1]?.toLowerCase().replaceAll('_', '-');
  if (!coding || EXTENDS_ASCII.test(coding)) return { source };
  if (/^(?:utf-?7|u7)$/.test(coding)) return { source: fromUtf7(source) };
  return DOUBLE_BYTE.test(coding) && !/[^\0-\x7f]\\/.test(source.text) ? { source } : { source, unknown: coding };
}
