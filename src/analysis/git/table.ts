import table from './settings.yml';

export interface CommandSetting {
  readonly keys: readonly string[];
  readonly startedBy: string;
  readonly unasked?: boolean;
  readonly needsBang?: boolean;
}

export const GIT_TABLE = table as {
  readonly commands: readonly CommandSetting[];
  readonly tools: Readonly<Record<string, readonly string[]>>;
  readonly systemFolders: readonly string[];
  readonly hooks: readonly string[];
  readonly managers: Readonly<Record<string, string>>;
};
