const ENDLESS = /^while[\s(]{1,9}(?:true|1|:)[\s);:]{1,20}(?:do)?\s{0,99}$|^for ?\(; ?;\)/i;
/** No polling or paging takes so many rounds without a pause. */
const MANY_ROUNDS =
  /^for\b.{0,80}(?:\bseq (?:\d{1,3} )?|\.\.|range\((?:\d, ?)?|<=? ?)(?:[1-9](?:_?\d){3}|10 ?\*\* ?[3-9]|1e[3-9])/;
const PAUSES =
  /sleep|\bwait|delay|settimeout|throttle|queue|\bq\.get|\b(?:communicate|join|poll|select|acquire|pop|read\w{0,8}|recv|accept|input|yield)\b/i;
const ENDS = /\b(?:break|exit|return|raise|throw)\b/;
/** A loop that ends only when the machine refuses has no end of its own. */
const ON_FAILURE = /\bexcept\b[^\n]{0,60}\s{1,99}break\b/g;
/** A shell's long poll does something with the reply. */
const USES_REPLY = /="?\$\(| \| /;
/** A flood does one thing. */
const LONGEST_PART = 400;

const BOUND = /^for\b.{0,80}(?:range\((?:\d, ?)?|<=? ?)(\d[\d_]{0,20}(?:e\d{1,2})?)(?: ?\*\* ?(\d{1,2}))?[);]/;

/** How often a loop with this head runs, where that is written out. */
export function roundsOf(head: string): number | undefined {
  if (ENDLESS.test(head)) return Number.POSITIVE_INFINITY;
  const [, base, power = '1'] = BOUND.exec(head) ?? [];
  return base === undefined ? undefined : Number(base.replaceAll('_', '')) ** Number(power);
}

/** Whether a body neither pauses nor ends its loop. */
export function isRestless(body: string): boolean {
  return ![PAUSES, ENDS, USES_REPLY].some((sign) => sign.test(body.replace(ON_FAILURE, '')));
}

/** Whether a loop repeats its body without pause, for ever or thousands of times. Both are source, in any language. */
export function isRelentless(head: string, body: string, isKnownLong = false): boolean {
  if (body.length > LONGEST_PART || head.length > LONGEST_PART) return false;
  return (isKnownLong || ENDLESS.test(head) || MANY_ROUNDS.test(head)) && isRestless(body);
}
