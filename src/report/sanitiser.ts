import type { ExcerptLine, Finding, Level, Location, RelatedLocation } from '../core/result.js';
import type { RawFinding, RawStep } from '../scan/findings.js';
import type { RawExcerptLine } from '../scan/place.js';
import { formatMessage, type Message } from '../text/message.js';
import { visible } from './escape.js';
import { Masker } from './masker.js';

const VALUE_CHARS = 200;
const REMARK_CHARS = 1000;
const CONTEXT_CHARS = 40;
const MARKED_CHARS = 120;

function shortenMasks(text: string): string {
  return text.replace(/\*{9,}/g, '********');
}

function head(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

function tail(text: string, most: number): string {
  return text.length > most ? `…${text.slice(-most).replace(/^[\udc00-\udfff]/, '')}` : text;
}

/** The one way from scanned text to a result: mask, then shorten, then make visible. */
export class Sanitiser {
  readonly masker = new Masker();

  addSecret(secret: string): void {
    this.masker.add(secret);
  }

  value(text: string, most = VALUE_CHARS): string {
    return visible(head(shortenMasks(this.masker.mask(text.slice(0, most + 2000))), most));
  }

  /** A target, notice or failure, in which folder names and commit ids must stay readable however random they look. */
  remark(text: string): string {
    return visible(head(shortenMasks(this.masker.maskRecognised(text.slice(0, REMARK_CHARS * 3))), REMARK_CHARS));
  }

  /** A path keeps its odd characters, so that it still names its file. Each format escapes them in its own way. */
  path(path: string): string {
    return this.masker.maskPath(path);
  }

  message(message: Message): string {
    return formatMessage(message, (value) => this.value(value));
  }

  location(location: Location): Location {
    return { ...location, path: this.path(location.path) };
  }

  finding(finding: RawFinding, level: Level): Finding {
    return {
      ruleId: finding.rule.id,
      level,
      message: this.message(finding.message),
      location: this.location(finding.location),
      excerpt: this.#excerpt(finding.excerpt),
      related: finding.related.map((step) => this.#step(step)),
      steps: finding.steps.map((step) => this.#step(step)),
      fingerprint: finding.fingerprint,
    };
  }

  #step({ location, message, recurs }: RawStep): RelatedLocation {
    return { location: this.location(location), message: this.message(message), ...(recurs && { recurs }) };
  }

  /** The lines are masked together, since an option may end one and its password start the next. */
  #excerpt(lines: readonly RawExcerptLine[]): ExcerptLine[] {
    const masked = this.masker.mask(lines.map(({ text }) => text).join('\n'));
    let offset = 0;
    return lines.map((line) => {
      offset += line.text.length + 1;
      return this.#excerptLine(line, masked.slice(offset - line.text.length - 1, offset - 1));
    });
  }

  #excerptLine({ line, start, end }: RawExcerptLine, masked: string): ExcerptLine {
    const marked = shortenMasks(masked.slice(start, end));
    return {
      line,
      before: visible(tail(shortenMasks(masked.slice(0, start)), CONTEXT_CHARS)),
      marked: visible(head(marked, MARKED_CHARS)),
      after: marked.length > MARKED_CHARS ? '' : visible(head(shortenMasks(masked.slice(end)), CONTEXT_CHARS)),
    };
  }
}
