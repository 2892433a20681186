import type { SkillIdentitySubject as Skill } from '../../core/subjects/skills.js';
import { folderOf } from '../../text/paths.js';

export interface Clash {
  readonly skill: Skill;
  readonly first: Skill;
  /** The same skill, kept in two agents' folders and adapted a little. */
  readonly isCopy: boolean;
}

/** A stub for one agent sends it to the skill that is kept for another. */
function pointsTo(stub: Skill, { span }: Skill): boolean {
  return stub.content().pointers.some((path) => `/${span.file.path}`.endsWith(`/${path.replace(/^[./]*\//, '')}`));
}

function isAdaptedCopy(a: Skill, b: Skill): boolean {
  // No agent loads an archive beside the folder that was packed into it.
  if (a.span.file.path.includes('!/') !== b.span.file.path.includes('!/')) return true;
  const [folderA, folderB] = [a, b].map(({ span }) => folderOf(folderOf(span.file.path)));
  if (a.folderName !== b.folderName || folderA === folderB) return false;
  if (pointsTo(a, b) || pointsTo(b, a)) return true;
  const [sketchA, sketchB] = [a.content().sketch, b.content().sketch];
  const shared = sketchA.filter((line) => sketchB.includes(line)).length;
  return shared * 2 >= Math.max(sketchA.length, sketchB.length);
}

/** Each skill that would load under the name of a different one. A skill in a folder of that name has the first claim. */
export function clashesAmong(skills: readonly Skill[]): Clash[] {
  const isAtHome = ({ name, folderName }: Skill): number => Number(name === folderName);
  const holders = new Map<string, Skill>();
  const clashes = new Map<Skill, Clash>();
  for (const skill of skills.toSorted((a, b) => isAtHome(b) - isAtHome(a))) {
    for (const namespace of skill.namespaces) {
      const key = `${namespace}\0${skill.name.toLowerCase()}`;
      const first = holders.get(key);
      if (!first) holders.set(key, skill);
      else if (first.content().digest !== skill.content().digest && clashes.get(skill)?.isCopy !== false) {
        clashes.set(skill, { skill, first, isCopy: isAdaptedCopy(skill, first) });
      }
    }
  }
  return [...clashes.values()];
}
