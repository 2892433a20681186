import type { Command } from 'commander';
import type { Machine } from '../project/personal/set-up.js';
import { type ApprovalFlags, addApprovalOptions, runApproval } from './approve.js';
import { withProgress } from './progress.js';
import { addReportOptions, type ReportOptions, report } from './report-options.js';

interface MachineCommandOptions extends ReportOptions {
  readonly home?: string;
}

async function machineOf({ home }: MachineCommandOptions): Promise<Machine> {
  return home === undefined ? (await import('../project/personal/machine.js')).thisMachine() : { home };
}

async function audit(options: MachineCommandOptions): Promise<void> {
  const { auditMachine } = await import('../project/personal/machine.js');
  const machine = await machineOf(options);
  await report([await withProgress((onProgress) => auditMachine(machine, { ...options, onProgress }))], [], options);
}

async function approve(options: MachineCommandOptions & ApprovalFlags): Promise<void> {
  await runApproval(options, async () => {
    const { planMachineApproval } = await import('../project/personal/machine.js');
    const approval = await planMachineApproval(await machineOf(options), options);
    return { approval, lock: approval.path, written: `Wrote ${approval.path}.`, reporter: 'machine' };
  });
}

export function addMachineCommand(program: Command): void {
  const command = program
    .command('machine')
    .summary("audit your own set-up: each agent's user settings, servers, skills and plugins")
    .option('--home <dir>', "audit this folder as a home folder of any system's, and read nothing outside it")
    .configureHelp({ showGlobalOptions: true });
  addReportOptions(command).action(audit);
  addApprovalOptions(command.command('approve'))
    .summary('record what you have reviewed, so that only changes are shown')
    .action((_, own: Command) => approve(own.optsWithGlobals()));
}
