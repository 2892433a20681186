/** Paths are in lower case, and match whole names anywhere in a path unless said otherwise. */
const NO_FACTS = {
  /** The agent's command-line programs. */
  programs: [],
  /** The npm packages that supply them. */
  packages: [],
  /** Addresses at which only the vendor can publish an install script. */
  installers: [],
  /** Arguments that switch its approvals off, in lower case. */
  bypassArguments: [],
  /** Programs whose `mcp add` and `config set` apply to every project without being told to. */
  globalPrograms: [],

  /** Variables that it sets to the project's folder. */
  projectVariables: [],
  /** Variables that it sets to the folder of a plugin, skill or extension. */
  ownFolderVariables: [],
  /** Variables that it sets to a fixed text, as `NAME=text`. */
  fixedVariables: [],
  /** Variables in which it hands a hook the event. */
  inputVariables: [],
  /** Variables that it runs as a command. */
  commandVariables: [],
  /** Variables that name a shell script that it sources. */
  scriptVariables: [],

  /** Its folders at the top of the home folder, which hold what the user cannot get back. */
  homeFolders: [],
  /** Below the home folder: what it runs and allows in every project. */
  userSettings: [],
  /** Below the home folder: what it obeys in every project. */
  userMemory: [],
  /** Where it keeps the user's sign-in. */
  signIns: [],
  /** Names inside a credential folder under which it keeps nothing secret. */
  publicNames: [],
  /** Folders, and names of files, in which it saves conversations. */
  conversationFolders: [],
  conversationFiles: [],
  /** From the project's root: settings that tell it what to run and allow. */
  projectSettings: [],
  /** Names of the files that it obeys in a project. */
  instructionFiles: [],
  /** Where people keep the scripts of its hooks. */
  hookFolders: [],

  /** The events that hooks can be set on, in each spelling that it accepts. */
  hookEvents: [],
  /** Fields of a hook's event that the agent fills in, and the model cannot choose. */
  eventFields: [],
  /** Keys under which a hook's reply allows or refuses a tool call. */
  decisionKeys: [],
  /** Keys under which a hook's reply replaces a tool's input. */
  rewriteKeys: [],
  /** The skills and commands that it ships with. */
  builtInNames: [],
};

/**
 * What analyses need to know of agents. Each adapter declares its own, and a scan applies them all to every command,
 * since agents read each other's files and copy each other's names.
 */
export type VendorFacts = { readonly [Fact in keyof typeof NO_FACTS]: readonly string[] };

export function mergeFacts(all: readonly Partial<VendorFacts>[]): VendorFacts {
  const merged = { ...NO_FACTS } as Record<keyof VendorFacts, readonly string[]>;
  for (const fact of Object.keys(merged) as (keyof VendorFacts)[]) {
    merged[fact] = [...new Set(all.flatMap((facts) => facts[fact] ?? []))];
  }
  return merged;
}
