const ENDLESS = /^(?:true|1|:)$/i;
/** No polling or paging takes so many rounds without a pause. */
const MANY_ROUNDS = /\b[1-9](?:_?\d){3,12}\b|\b10 ?\*\* ?[3-9]|\b1e[3-9]/;
const PAUSES_OR_ENDS =
  /sleep|wait(?:pid|for|_|\b)|delay|settimeout|throttle|\b(?:break|exit|return|read\w{0,8}|recv|accept|input|raise|throw|yield)\b/i;
/** A flood does one thing. */
const LONGEST_BODY = 400;

/** Whether a loop repeats its body without pause, for ever or thousands of times. Both are given as source text. */
export function isRelentless(head: string, body: string): boolean {
  if (body.length > LONGEST_BODY || head.length > LONGEST_BODY) return false;
  return (ENDLESS.test(head) || MANY_ROUNDS.test(head)) && !PAUSES_OR_ENDS.test(body.replaceAll('await', ''));
}
