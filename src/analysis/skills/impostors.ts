import type { SkillIdentitySubject as Skill } from '../../core/subjects/skills.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import { latinLookAlike, skeleton } from '../../text/confusables.js';
import { hiddenRunsIn } from '../../text/hidden-characters.js';
import { type Message, msg } from '../../text/message.js';
import type { Span } from '../../text/span.js';
import { codePointOf } from '../unicode/disguise.js';
import { explainImitation, nameImitation } from '../unicode/look-alikes.js';

export interface Impostor {
  readonly span: Span;
  readonly name: string;
  /** A clause that follows the name. */
  readonly reason: Message;
  readonly original?: Span;
}

/** A name that a skill goes by, or with no skill, one that an agent ships with. */
interface Claim {
  readonly name: string;
  readonly skill?: Skill;
}

/** The skeleton, also blind to case, to compatibility forms and to "vv" for "w". */
function appearanceOf(name: string): string {
  const latin = Array.from(name.normalize('NFKC'), (character) => latinLookAlike(character) ?? character).join('');
  return skeleton(skeleton(latin).toLowerCase()).replaceAll('vv', 'w');
}

/** Of names that look alike, the one with the fewest stand-ins for a letter is taken for the original. */
function oddness({ name, skill }: Claim): number {
  const count = (pattern: RegExp): number => name.match(pattern)?.length ?? 0;
  const mixes = /[A-Za-z]/.test(name) ? count(/[^ -~]/g) * 100 : 100;
  return skill ? mixes + count(/[01I|]/g) * 10 + count(/rn|vv/g) : -1;
}

function disguiseOf(name: string): Message | undefined {
  if (!/[^ -~]/.test(name)) return undefined;
  const [hidden] = hiddenRunsIn(name);
  if (hidden) return msg`holds the invisible character ${codePointOf(name.slice(hidden.start))}`;
  const imitation = nameImitation(name);
  if (imitation) return explainImitation(imitation);
  const dash = /^[ -~]{1,64}([\u2010-\u2012\u2212\ufe63\uff0d])[ -~\u2010-\u2012\u2212]{1,64}$/.exec(name)?.[1];
  return dash ? msg`has ${codePointOf(dash)} for a hyphen` : undefined;
}

function claimsOf(skill: Skill): Claim[] {
  return [...new Set([skill.name, skill.folderName])].filter(Boolean).map((name) => ({ name, skill }));
}

/** Skills whose name or folder passes for plain Latin, for another skill's or for a built-in's. Each comes once. */
export function impostorsAmong(skills: readonly Skill[], { builtInNames }: VendorFacts): Impostor[] {
  if (skills.length === 0) return [];
  const builtInClaims = builtInNames.map((name): Claim => ({ name }));
  const claims = [...builtInClaims, ...skills.flatMap(claimsOf)].map((claim) => ({
    ...claim,
    oddness: oddness(claim),
  }));
  const originals = new Map<string, Claim>();
  const impostors = new Map<Skill, Impostor>();
  for (const claim of claims.sort((a, b) => a.oddness - b.oddness)) {
    const { name, skill } = claim;
    const appearance = appearanceOf(name);
    const original = originals.get(appearance) ?? claim;
    const isSame = original.name.normalize().toLowerCase() === name.normalize().toLowerCase();
    // A project's own skill of a built-in's name is the better one to point to.
    originals.set(appearance, isSame && !original.skill ? claim : original);
    if (!skill || impostors.has(skill)) continue;
    const twin = isSame || original.skill === skill ? undefined : original;
    const resemblance = twin && msg`looks like the ${twin.skill ? 'skill' : 'built-in'} "${twin.name}"`;
    const reason = disguiseOf(name) ?? resemblance;
    if (reason) impostors.set(skill, { span: skill.span, name, reason, original: twin?.skill?.span });
  }
  return [...impostors.values()];
}
