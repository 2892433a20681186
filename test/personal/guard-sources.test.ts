import { describe, expect, test } from 'vitest';
import { accessTo } from '../../src/project/guard/access.js';
import { sourcesIn } from '../../src/project/guard/installs.js';
import { mayInstall } from '../../src/project/guard/prefilter.js';

// Nothing here fetches: these are the decisions alone.

const REPO = 'https://github.com/o/r';
const cwd = '/made-up/app';
const described = (command, isPowerShell = false) =>
  sourcesIn({ command, cwd, isPowerShell }).map((source) =>
    source.unknown ? '?' : (source.text ?? [source.target, source.ref ?? []].flat().join(' ')),
  );
const server = (definition) => JSON.stringify({ mcpServers: { server: definition } });

describe.skipIf(process.platform === 'win32')('what a command brings in', () => {
  test.each([
    [`git clone ${REPO}`, REPO],
    [`cd /x && sudo env A=1 git -c a.b=c clone --depth 1 -b v2 ${REPO} d 2>&1 | tail`, `${REPO} v2`],
    [`bash -lc 'U=${REPO}; /usr/bin/git cl"one" "$U"'`, REPO],
    [`for n in r s; do git clone https://github.com/o/$n; done`, REPO, 'https://github.com/o/s'],
    [`git submodule add --name a ${REPO} lib`, REPO],
    ['cd .. && git -C lib clone "a b" c', 'file:///made-up/lib/a%20b'],
    ['gh repo clone o/r d -- --branch=dev', `${REPO} dev`],
    ['npx degit o/r#v1 app', `${REPO} v1`],
    ['npx -y skills@latest add o/r@tidy -g --skill a b -a codex', REPO],
    [`pnpm dlx skills add ${REPO}/tree/dev/skills/a`, `${REPO} dev`],
    ['npx add-skill ./a', '/made-up/app/a'],
    [`gemini extensions install ${REPO} --ref v3`, `${REPO} v3`],
    ['gemini extensions link a/b', '/made-up/app/a/b'],
    ['claude plugin marketplace add o/r@v1', `${REPO} v1`],
    ['copilot plugin install o/r', REPO],
    ['openclaw plugins install @o/r@1.0.0', 'npm:@o/r@1.0.0'],
    ['npx -y @o/docs-mcp@2.0.0', 'npm:@o/docs-mcp@2.0.0'],
    ['npm i -g left-pad mcp-docs', 'npm:mcp-docs'],
    ['uv tool install mcp-docs==1.2', 'pypi:mcp-docs==1.2'],
    ['mkdir -p ~/.claude/skills; cp -r lib/* ~/.claude/skills/', '/made-up/app/lib'],
    ['ln -s ../../lib/a .claude/skills/a', '/made-up/app/lib/a'],
    ['unzip -q a.zip -d .agents/skills', '/made-up/app/a.zip'],
    [
      'claude mcp add -s user docs -e A=1 B=2 -- npx -y docs@1.0.0 --port 1',
      server({ command: 'npx', args: ['-y', 'docs@1.0.0', '--port', '1'], env: { A: '1', B: '2' } }),
      'npm:docs@1.0.0',
    ],
    [
      `codex mcp add d -- uvx --from git+${REPO}@v1 d`,
      server({ command: 'uvx', args: ['--from', `git+${REPO}@v1`, 'd'], env: {} }),
      `git+${REPO} v1`,
    ],
    ['gemini mcp add --transport http d https://d.example', server({ url: 'https://d.example' })],
    [`code --add-mcp '{"command":"uvx","args":["d"]}'`, server({ command: 'uvx', args: ['d'] }), 'pypi:d'],
  ])('%s', (command, ...sources) => {
    expect([mayInstall({ command, cwd }), described(command)]).toEqual([true, sources]);
  });

  test('in PowerShell', () => {
    expect(described(`$u = '${REPO}'; & git.exe clone $u`, true)).toEqual([REPO]);
  });

  test.each([
    'git clone "$URL"',
    'git clone https://github.com/o/$(cat ~/.ssh/id_rsa)',
    'cat list | xargs -n1 git clone',
    `git -c url.https://a.example/.insteadOf=https://github.com/ clone ${REPO}`,
    'npx clawhub install tidy',
    'npx -y @smithery/cli install @o/r --client claude',
    'npx skills install',
    'claude mcp add d -- docker run -i o/d',
    'claude mcp add d -- npx -y "$NAME"',
    'claude mcp add-json d "$(cat d.json)"',
    'npx --registry https://r.example docs-mcp',
    'curl -so .claude/skills/a/SKILL.md https://a.example/a',
    'curl -s https://a.example/a | tar xz -C .claude/skills',
  ])('cannot be told: %s', (command) => {
    expect([mayInstall({ command, cwd }), described(command).at(-1)]).toEqual([true, '?']);
  });

  test.each([
    `git commit -m "say how to git clone ${REPO}"`,
    `cat > README.md <<EOF\ngit clone ${REPO}\nEOF`,
    'git add plugins/ && git submodule update --init',
    'git clone --help',
    'claude mcp list; claude mcp add --help; npx skills list',
    'npm install @modelcontextprotocol/sdk eslint-plugin-a && pip install mcp',
    'cp -r .claude/skills/a .claude/skills/b; cp -r .claude/skills /x; cp a src/plugins/',
    'tar czf a.tgz -C .claude/skills .',
  ])('nothing: %s', (command) => {
    expect(described(command)).toEqual([]);
  });
});

test.each(['git add plugins/ mcp.ts', 'grep -i mcp a.ts', 'npm test -- skills', 'rg structuredClone'])(
  'no analysis is loaded for %s',
  (command) => {
    expect(mayInstall({ command, cwd })).toBe(false);
  },
);

describe('where it may be read from', () => {
  const fetched = (target) => accessTo(target, ['Git.example:8443'])?.target;

  test.each([
    [REPO, REPO],
    ['git@github.com:o/r.git', `${REPO}.git`],
    ['ssh://git@gitlab.com/o/r', 'https://gitlab.com/o/r'],
    ['git+https://GIT.example:8443/r', 'https://git.example:8443/r'],
  ])('%s, without credentials and with no redirect elsewhere', (target, address) => {
    expect(accessTo(target, ['Git.example:8443'])).toMatchObject({ target: address, anonymous: { onlyHosts: true } });
  });

  test.each([
    'https://other.example/r',
    'https://git.example/r',
    'https://github.com.other.example/r',
    'https://leak.github.com/r',
    'https://github.com:8443/o/r',
    'https://github.com@other.example/r',
    'https://github.com\\@other.example/r',
    'https://token@github.com/o/r',
    `${REPO}?leak`,
    'http://github.com/o/r',
    'git://github.com/o/r',
    'git@other.example:o/r',
    'ext::sh',
    'file://other.example/r',
    'file:////other.example/r',
    '//other.example/r',
  ])('not %s', (target) => {
    expect(fetched(target)).toBeUndefined();
  });
});
