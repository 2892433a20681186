import type { CodeSubjects } from './subjects/code.js';
import type { CommandSubjects } from './subjects/commands.js';
import type { EffectSubjects } from './subjects/effects.js';
import type { FileSubjects } from './subjects/files.js';
import type { HazardSubjects } from './subjects/hazards.js';
import type { InspectionSubjects } from './subjects/inspection.js';
import type { ProfileSubjects } from './subjects/profiles.js';
import type { ProseSubjects } from './subjects/prose.js';
import type { ReviewSubjects } from './subjects/review.js';
import type { SecretSubjects } from './subjects/secrets.js';
import type { SettingSubjects } from './subjects/settings.js';
import type { SkillSubjects } from './subjects/skills.js';
import type { SourceSubjects } from './subjects/sources.js';
import type { ToolSubjects } from './subjects/tools.js';
/** Everything that a rule can judge. Adapters and followers make subjects; none of them names a vendor's key. */
export type Subject = CodeSubjects | CommandSubjects | EffectSubjects | FileSubjects | HazardSubjects | ProfileSubjects | ProseSubjects | InspectionSubjects | ReviewSubjects | SecretSubjects | SettingSubjects | SkillSubjects | SourceSubjects | ToolSubjects;
export type SubjectKind = Subject['kind'];
export type SubjectOf<K extends SubjectKind> = Extract<Subject, {
    kind: K;
}>;
