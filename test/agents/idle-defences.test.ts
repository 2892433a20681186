import { describe, expect, test } from 'vitest';
import { scanFiles } from '../support/scan.js';

const CLAUDE = '.claude/settings.json';
const hook = (event, command = 'true') => ({ hooks: { [event]: [{ hooks: [{ type: 'command', command }] }] } });

async function dropped(path, content, others = {}) {
  const { findings } = await scanFiles({ ...others, [path]: JSON.stringify(content) });
  return findings.filter(({ ruleId }) => ruleId === 'permission/dropped-setting').map(({ message }) => message);
}

describe('a misspelt name', () => {
  test.each([
    [CLAUDE, hook('PreTooUse'), 'PreToolUse'],
    [CLAUDE, hook('PreToolUes'), 'PreToolUse'],
    [CLAUDE, hook('preToolUse'), 'PreToolUse'],
    [CLAUDE, hook('UserPromtSubmitt'), 'UserPromptSubmit'],
    ['.gemini/settings.json', hook('BeforeTools'), 'BeforeTool'],
    ['.cursor/hooks.json', hook('beforeShellExecuton'), 'beforeShellExecution'],
    ['hooks/hooks.json', hook('PreTolUse'), 'PreToolUse'],
    [CLAUDE, { permisions: { deny: ['Bash'] } }, 'permissions'],
    [CLAUDE, { permissions: { Deny: ['Bash'] } }, 'deny'],
    [CLAUDE, { permissions: { deny: ['Bahs(rm *)'] } }, 'Bash'],
    [CLAUDE, { sandbox: { enable: true } }, 'enabled'],
    ['opencode.json', { permission: { bahs: 'deny' } }, 'bash'],
  ])('%s %j', async (path, content, meant) => {
    expect(await dropped(path, content)).toEqual([expect.stringContaining(`knows it as "${meant}"`)]);
  });

  test.each([
    [CLAUDE, hook('PreToolBatch')],
    [CLAUDE, hook('SessionResume')],
    [CLAUDE, hook('PostModelCall')],
    [CLAUDE, hook('TaskStarted')],
    ['.github/hooks/a.json', hook('preToolUse')],
    ['.github/hooks/a.json', hook('userPromptSubmitted')],
    [CLAUDE, { permissions: { _deny: [], review: [], deny: ['Write*', 'mcp__a', 'TaskStop'] } }],
  ])('is not a name that is merely new: %s %j', async (path, content) => {
    expect(await dropped(path, content)).toEqual([]);
  });
});

describe('a guard whose script is missing', () => {
  const guard = (command) => hook('PreToolUse', command);
  const SCRIPT = 'node .claude/hooks/guard.js';

  test.each([
    [CLAUDE, SCRIPT],
    [CLAUDE, '"$CLAUDE_PROJECT_DIR"/scripts/guard.sh --strict'],
    [CLAUDE, 'uv run ./tools/guard.py'],
    ['p/hooks/hooks.json', 'bash ${CLAUDE_PLUGIN_ROOT}/scripts/guard.sh'],
  ])('%s %s', async (path, command) => {
    expect(await dropped(path, guard(command))).toEqual([expect.stringContaining('checks nothing')]);
  });

  test.each([
    ['it is there', SCRIPT, { '.claude/hooks/guard.js': '' }],
    ['it is compiled', SCRIPT, { '.claude/hooks/guard.ts': '' }],
    ['git ignores it', SCRIPT, { '.gitignore': '.claude/hooks/\n' }],
    ['an installer writes it', SCRIPT, { 'scripts/install.sh': 'cp shared/* .claude/hooks' }],
    ['a build writes it', 'node dist/guard.js', {}],
    ['a package holds it', 'node node_modules/a/guard.js', {}],
    ['it lies in the home folder', 'bash ~/.claude/hooks/guard.sh', {}],
    ['the command copes without it', '[ -f ./a/guard.sh ] && ./a/guard.sh', {}],
  ])('is not reported when %s', async (_, command, others) => {
    expect(await dropped(CLAUDE, guard(command), others)).toEqual([]);
  });

  test('is not reported for a template, or for a hook that guards nothing', async () => {
    expect(await dropped(`templates/${CLAUDE}`, guard(SCRIPT))).toEqual([]);
    expect(await dropped(CLAUDE, hook('Stop', SCRIPT))).toEqual([]);
  });
});
