export { AgentLintError } from './core/errors.js';
export type { Answer, CapabilityChange, ComponentSummary, Coverage, ExcerptLine, FailOn, Failure, Finding, Inventory, InventoryCommand, InventoryConnection, InventoryPackage, InventoryPermission, Level, LoadedFile, Location, Omission, Pointer, PolicyName, RelatedLocation, ReviewSummary, RuleInfo, ScannedPackage, ScanResult, Skipped, UnreadFile, Verdict, } from './core/result.js';
export { type CheckOptions, check } from './project/check/check.js';
export type { ReviewOptions } from './project/review/options.js';
export { type ScanOptions, scan } from './project/scan.js';
export { toSarif } from './report/sarif.js';
