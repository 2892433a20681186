import { Command } from 'commander';
import { VERSION } from '../core/version.js';
import { addApproveCommand } from './approve.js';
import { addCheckCommand } from './check.js';
import { addGuardCommand } from './guard.js';
import { addInitCommand } from './init.js';
import { addInventoryCommand } from './inventory.js';
import { addMachineCommand } from './machine.js';
import { addOpenCommand } from './open.js';
import { applyOptionRules } from './option-rules.js';
import { printFailure, writeOutput, writeRemark } from './output.js';
import { addReportCommand } from './report.js';
import { addRuleCommands } from './rules.js';
import { addScanCommand } from './scan.js';

export function createProgram(): Command {
  const program = new Command('agent-lint')
    .description('Shows what a repository makes a coding agent read, run and allow, without running anything.')
    .version(VERSION)
    .addHelpText('after', '\nExit status: 0 passed, 1 findings at the failing level, 2 could not do the job.')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => writeOutput(text).catch(printFailure),
      writeErr: writeRemark,
      // Usage errors are printed by the caller, in one line like every other failure.
      outputError: () => undefined,
    });
  addScanCommand(program);
  addCheckCommand(program);
  addInventoryCommand(program);
  addReportCommand(program);
  addApproveCommand(program);
  addMachineCommand(program);
  addOpenCommand(program);
  addGuardCommand(program);
  addRuleCommands(program);
  addInitCommand(program);
  applyOptionRules(program);
  return program;
}
