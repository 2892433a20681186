import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import type { Tree } from '../../src/core/tree.js';
import { runGit, splitRecords } from '../../src/sources/git/run.js';
import { commitTree, indexTree } from '../../src/sources/git/tree.js';
import { writeFiles } from '../support/cli.js';
import { commit, commitRawTree, git, gitRepository, writeBlob, writeRawTree } from '../support/git.js';

const textAt = (tree: Tree, path: string) => tree.read({ path, kind: 'file' }, 0, 1000).bytes.toString();
const pathsIn = (tree: Tree, folder = '') => tree.list(folder).map((entry) => entry.path);

afterEach(() => vi.unstubAllEnvs());

describe('a commit', () => {
  it('lists files, folders, links and submodules', () => {
    const root = gitRepository({ 'a b\n.md': 'odd', 'bin/run': 'true' });
    chmodSync(join(root, 'bin/run'), 0o755);
    symlinkSync('bin/run', join(root, 'link'));
    const id = commit(root);
    git(root, ['update-index', '--add', '--cacheinfo', `160000,${id},vendor`]);
    git(root, ['commit', '-m', 'Add a submodule']);
    for (const tree of [commitTree(root, 'HEAD'), indexTree(root)]) {
      expect(tree.list('')).toEqual([
        { path: 'a b\n.md', kind: 'file' },
        { path: 'bin', kind: 'folder' },
        { path: 'link', kind: 'link', target: 'bin/run' },
        { path: 'vendor', kind: 'submodule', commit: expect.stringMatching(/^[0-9a-f]{40}$/) },
      ]);
      expect(tree.read({ path: 'bin/run', kind: 'file' }, 1, 2)).toEqual({
        bytes: Buffer.from('ru'),
        size: 4,
        executable: true,
      });
    }
  });

  it('reads many files, and any window of a large one', () => {
    const files = Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`d${i % 7}/f${i}`, `file ${i}`]));
    const large = Buffer.concat([Buffer.alloc(15_000_000, 'a'), Buffer.from('end')]);
    const tree = commitTree(gitRepository({ ...files, 'd3/large': large }), 'HEAD');
    for (const [path, text] of Object.entries(files)) expect(textAt(tree, path)).toBe(text);
    expect(tree.read({ path: 'd3/large', kind: 'file' }, 0, 2).size).toBe(large.length);
    expect(tree.read({ path: 'd3/large', kind: 'file' }, 15_000_000, 99).bytes.toString()).toBe('end');
  });

  it('ignores replacement objects', () => {
    const root = gitRepository({ 'a.md': 'real' });
    git(root, ['replace', git(root, ['rev-parse', 'HEAD:a.md']), writeBlob(root, 'decoy')]);
    expect(textAt(commitTree(root, 'HEAD'), 'a.md')).toBe('real');
  });

  it('keeps every entry of a tree that git would not make', () => {
    const root = gitRepository();
    const [one, two] = [writeBlob(root, 'one'), writeBlob(root, 'two')];
    const inner = writeRawTree(root, [['100644', 'out', one]]);
    const raw = writeRawTree(root, [
      ['40000', '..', inner],
      ['100644', 'same', one],
      ['100644', 'same', two],
      ['100644', Buffer.from([0x78, 0xfe]), one],
      ['100644', Buffer.from([0x78, 0xff]), two],
    ]);
    const tree = commitTree(root, commitRawTree(root, raw));
    expect(pathsIn(tree)).toEqual(['(copy 1)', '(copy 2)', 'out', 'same', 'x\ufffd']);
    expect([textAt(tree, '(copy 1)/same'), textAt(tree, '(copy 2)/x\ufffd')]).toEqual(['two', 'two']);
    expect(tree.irregularities).toEqual([
      { problem: 'escapes', path: 'out', other: '../out' },
      { problem: 'duplicate', path: 'same', other: 'same' },
    ]);
  });

  it('fails to read a file whose object is missing, and reads its neighbour', () => {
    const root = gitRepository();
    const raw = writeRawTree(root, [
      ['100644', 'a', '1'.repeat(40)],
      ['100644', 'b', writeBlob(root, 'here')],
    ]);
    const tree = commitTree(root, commitRawTree(root, raw));
    expect(() => textAt(tree, 'a')).toThrow('does not have its contents');
    expect(textAt(tree, 'b')).toBe('here');
  });

  it.each(['nowhere', '--all'])('refuses the revision %s', (revision) => {
    expect(() => commitTree(gitRepository(), revision)).toThrow(`no commit named ${revision}`);
  });
});

describe('the index', () => {
  it('holds what is staged, not what is on disk', () => {
    const root = gitRepository({ 'a.md': 'committed' });
    writeFiles(root, { 'a.md': 'staged' });
    git(root, ['add', 'a.md']);
    writeFiles(root, { 'a.md': 'on disk', 'untracked.md': '' });
    expect(pathsIn(indexTree(root))).toEqual(['a.md']);
    expect(textAt(indexTree(root), 'a.md')).toBe('staged');
  });

  it('is the one that a hook is given', () => {
    const root = gitRepository({ 'a.md': 'committed' });
    vi.stubEnv('GIT_DIR', join(root, '.git'));
    vi.stubEnv('GIT_INDEX_FILE', '.git/next-index');
    writeFiles(root, { 'b.md': 'partial commit' });
    git(root, ['add', 'b.md']);
    expect(pathsIn(indexTree(root))).toEqual(['b.md']);
  });
});

it('runs no filter, monitor or diff program of the repository', () => {
  const root = gitRepository({ '.gitattributes': '* filter=mark diff=mark\n', 'a.md': 'one' });
  const marker = join(root, '.git/ran');
  for (const key of ['filter.mark.clean', 'core.fsmonitor', 'diff.mark.textconv', 'diff.external']) {
    git(root, ['config', key, `touch ${marker}; cat`]);
  }
  git(root, ['config', 'filter.mark.required', 'true']);
  writeFiles(root, { 'a.md': 'two' });
  expect(splitRecords(runGit(root, ['diff', '--name-only', '-z', 'HEAD']))).toEqual(['a.md']);
  expect(runGit(root, ['diff', 'HEAD']).toString()).toContain('+two');
  expect(existsSync(marker)).toBe(false);
});
