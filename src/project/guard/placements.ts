import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { ADD_ON_FOLDER } from '../../agents/user/installers.js';
import { isAmong, Options } from '../../analysis/shell/options.js';
import { type Run, textsOf } from './runs.js';
import { COMPUTED, localSource, pathFrom, type Source } from './source.js';

/** Some of `from`, which start at `base`, are put at `to`. */
interface Placement {
  readonly from: readonly string[];
  readonly to?: string;
  readonly base?: string;
}

function copying({ program, args, folder }: Run): Placement {
  const into = '-t --target-directory';
  const options = new Options(args, { valued: program === 'rsync' ? '--exclude --include' : into });
  const from = textsOf(options.operands);
  const to = options.value(into)?.text ?? from.pop() ?? '.';
  const link =
    program === 'ln' && options.has('-s --symbolic') && !options.has('-r --relative') && pathFrom(folder, to);
  if (!link) return { from, to };
  // A link's target starts at the link's own folder.
  const isFolder = !options.has('-n -T') && statSync(link, { throwIfNoEntry: false })?.isDirectory();
  return { from, to, base: isFolder ? link : dirname(link) };
}

function unpacking({ program, args }: Run): Placement {
  const options = new Options(args, { valued: '-d -C --directory -f --file' });
  const [first = '', second = '-'] = textsOf(options.operands);
  const to = options.value('-d -C --directory')?.text;
  if (program === 'unzip') return { from: [first], to };
  const extracts = options.has('-x --extract') || /^[a-z]{0,4}x[a-z]{0,4}$/.test(first);
  return { from: extracts ? [options.value('-f --file')?.text ?? second] : [], to };
}

/** A glob stands for the folder in which it starts. */
function beforeGlob(word: string): string {
  const glob = word.search(/[*?[]/);
  return glob === -1 ? word : `${word.slice(0, word.lastIndexOf('/', glob) + 1)}.`;
}

/** What is copied, linked, unpacked or downloaded straight into a folder of skills or plugins. */
export function placedBy(run: Run): Source[] {
  const { program, args, folder } = run;
  const isAddOn = (word: string, start = folder): boolean =>
    ADD_ON_FOLDER.test((pathFrom(start, word) ?? word).replaceAll('\\', '/'));
  if (isAmong(program, 'curl wget')) {
    const outputs = program === 'curl' ? '-o --output --output-dir' : '-O --output-document -P --directory-prefix';
    const unknown = 'it downloads straight into a folder that agents load; download elsewhere, and copy that next';
    return new Options(args, { valued: outputs }).values(outputs).some(({ text }) => isAddOn(text))
      ? [{ unknown }]
      : [];
  }
  const read = isAmong(program, 'cp mv ln rsync') ? copying : isAmong(program, 'tar unzip') && unpacking;
  if (!read) return [];
  const { from, to = '.', base = folder } = read(run);
  const added = isAddOn(to) ? from.filter((word) => !isAddOn(word, base)) : [];
  return added.map((word) => (word === '-' ? COMPUTED : localSource(beforeGlob(word), base)));
}
