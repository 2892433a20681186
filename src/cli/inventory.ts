import type { Command } from 'commander';
import { INVENTORY_FORMATS, renderInventory } from '../report/render.js';
import { usesColour, writeOutput } from './output.js';
import { withProgress } from './progress.js';
import { formatOption, outputOption } from './report-options.js';

interface InventoryOptions {
  readonly format: (typeof INVENTORY_FORMATS)[number];
  readonly output?: string;
  readonly ref?: string;
}

export function addInventoryCommand(program: Command): void {
  program
    .command('inventory')
    .summary('list what is loaded, run and allowed, by which agent, and when')
    .argument('[target]', 'a folder, file, glob, archive or git URL', '.')
    .option('--ref <ref>', 'the branch, tag or commit of a git URL')
    .addOption(formatOption(INVENTORY_FORMATS))
    .addOption(outputOption())
    .action(async (target: string, { format, output, ref }: InventoryOptions) => {
      const { scan } = await import('../project/scan.js');
      const result = await withProgress((onProgress) => scan(target, { ref, onProgress }));
      await writeOutput(renderInventory(result, format, usesColour(output)), output);
    });
}
