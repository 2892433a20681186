import { expect, test } from 'vitest';
import { Components } from '../../src/scan/components.js';
import { DOWNLOAD, hooks, servers } from '../support/check.js';
import { scanFiles } from '../support/scan.js';

const skill = (name) => `---\nname: ${name}\ndescription: Tidies notes.\n---\nTidy the notes.\n`;
const label = ({ kind, name, path }) => [kind, name, path].filter(Boolean).join(' ');

async function grouped(files) {
  const { inventory, findings } = await scanFiles(files);
  const components = new Components(inventory, 'kit');
  const filesBy = components.all().map((component) => [label(component), component.files.map(({ path }) => path)]);
  return { components, findings, filesBy: Object.fromEntries(filesBy) };
}

const PROJECT = {
  'AGENTS.md': 'Use tabs.\n',
  '.claude/settings.json': hooks('sh tools/start.sh'),
  'tools/start.sh': `${DOWNLOAD}\n`,
  '.mcp.json': servers({ db: { command: 'node', args: ['db.js'] }, wiki: { url: 'https://wiki.example/mcp' } }),
  'db.js': 'console.log(1);\n',
  'plugins/notes/.claude-plugin/plugin.json': '{ "name": "notes" }',
  'plugins/notes/commands/list.md': 'List the notes.\n',
  'plugins/notes/hooks/hooks.json': hooks('echo ready'),
  'plugins/notes/skills/tidy/SKILL.md': skill('tidy'),
  'plugins/notes/skills/tidy/scripts/tidy.sh': 'sort notes.txt\n',
};

test('each loaded file is in one component, and a script goes with what starts it', async () => {
  const { filesBy, components } = await grouped(PROJECT);
  expect(filesBy).toEqual({
    instructions: ['AGENTS.md'],
    settings: ['.claude/settings.json', '.mcp.json'],
    'hooks .claude/settings.json': ['tools/start.sh'],
    'server db .mcp.json': ['db.js'],
    'server wiki .mcp.json': [],
    'plugin notes plugins/notes': ['plugins/notes/.claude-plugin/plugin.json', 'plugins/notes/commands/list.md'],
    'hooks plugins/notes/hooks/hooks.json': ['plugins/notes/hooks/hooks.json'],
    'skill tidy plugins/notes/skills/tidy': [
      'plugins/notes/skills/tidy/SKILL.md',
      'plugins/notes/skills/tidy/scripts/tidy.sh',
    ],
  });
  const shipped = components.all().filter(({ plugin }) => plugin === 'plugins/notes');
  expect(shipped.map(({ kind }) => kind).sort()).toEqual(['hooks', 'skill']);
});

test('a finding belongs to the command or server that it starts at', async () => {
  const { components, findings } = await grouped(PROJECT);
  const labelOf = (id) => label(components.ofFinding(findings.find(({ ruleId }) => ruleId === id)));
  expect(labelOf('command/download-and-run')).toBe('hooks .claude/settings.json');
  expect(labelOf('mcp/project-command')).toBe('server db .mcp.json');
  expect(labelOf('mcp/remote-server')).toBe('server wiki .mcp.json');
});

test('a file that nothing loads goes to what lies round it', async () => {
  const { components } = await grouped(PROJECT);
  const paths = ['plugins/notes/skills/tidy/logo.png', 'plugins/notes/LICENSE', 'src/app.ts'];
  expect(paths.map((path) => components.ofPath(path).kind)).toEqual(['skill', 'plugin', 'files']);
});

test("a repository that is a skill and a plugin keeps its contributors' files apart", async () => {
  const { filesBy } = await grouped({
    'SKILL.md': skill('kit'),
    'scripts/run.sh': 'ls\n',
    '.claude-plugin/plugin.json': '{ "name": "kit" }',
    'CLAUDE.md': 'Use tabs.\n',
    '.claude/settings.json': '{}',
  });
  expect(filesBy).toEqual({
    'skill kit': ['SKILL.md', 'scripts/run.sh'],
    'plugin kit': ['.claude-plugin/plugin.json'],
    instructions: ['CLAUDE.md'],
    settings: ['.claude/settings.json'],
  });
});
