import type { Command } from 'commander';
import { INVENTORY_FORMATS, type InventoryFormat } from '../report/formats.js';
import { addTargetOptions, scanTargets, type TargetOptions, targetsOf } from './many-targets.js';
import { usesColour, writeOutput } from './output.js';
import { withProgress } from './progress.js';
import { formatOption, outputOption } from './report-options.js';

interface InventoryOptions extends TargetOptions {
  readonly format: InventoryFormat;
  readonly output?: string;
}

async function runInventory(named: string[], options: InventoryOptions): Promise<void> {
  const { format, output, ref } = options;
  const targets = await targetsOf(named, options);
  const { scan } = await import('../project/scan.js');
  const { results, failures } = await scanTargets(targets, (target) =>
    withProgress((onProgress) => scan(target, { ref, onProgress })),
  );
  const { renderInventory } = await import('../report/inventory/render.js');
  const colour = usesColour(output);
  await writeOutput(await renderInventory(results, failures, { format, colour, isLone: targets.isLone }), output);
}

export function addInventoryCommand(program: Command): void {
  const command = program
    .command('inventory')
    .summary('list what is loaded, run and allowed, by which agent, and when');
  addTargetOptions(command).addOption(formatOption(INVENTORY_FORMATS)).addOption(outputOption()).action(runInventory);
}
