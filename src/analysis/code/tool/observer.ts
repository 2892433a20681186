import type { Context } from '../../../core/context.js';
import { msg } from '../../../text/message.js';
import type { SourceFile } from '../../../text/source-file.js';
import type { Span } from '../../../text/span.js';
import { runUncalled } from '../flow/entry-points.js';
import type { Branch, Loop, Observer } from '../flow/flow.js';
import { resultOf, withCallbacks } from '../flow/library.js';
import type { Module } from '../flow/scope.js';
import { type Taint, taintFrom } from '../flow/taints.js';
import { type Call, type Composite, tainted, type Value } from '../flow/values.js';
import { fileAccessOf } from '../sinks/files.js';
import { requestOf } from '../sinks/network.js';
import { evaluatedBy, spawnOf } from '../sinks/processes.js';
import { Amounts } from './amounts.js';
import { Audit } from './audit.js';
import { Containment } from './containment.js';
import { backendNameTaint, Decisions, terminalTaint } from './decisions.js';
import { checkDeepAgents } from './deep-agents.js';
import { emitResult } from './descriptions.js';
import { GitOptions } from './git-options.js';
import {
  checkEvaluation,
  checkInterpreter,
  checkPattern,
  checkRegex,
  checkRequest,
  checkSpawn,
  checkXmlParser,
} from './injections.js';
import { keywordsOf } from './keywords.js';
import { checkQuery } from './queries.js';
import { ToolRegistry } from './registry.js';
import { authHeaderTaint, Servers } from './servers.js';
import { checkAssignment, checkChild, checkOptions, checkSettings } from './settings.js';
import type { ToolStrategy } from './strategy.js';
import { Traversal } from './traversal.js';

/** Hands what the interpreter sees in agent code to each of the checks. */
export class ToolObserver implements Observer {
  readonly #audit: Audit;
  readonly #registry: ToolRegistry;
  readonly #containment: Containment;
  readonly #traversal: Traversal;
  readonly #amounts: Amounts;
  readonly #decisions: Decisions;
  readonly #servers: Servers;
  readonly #gitOptions: GitOptions;

  constructor(strategy: ToolStrategy, context: Context) {
    this.#audit = new Audit(strategy, context);
    this.#registry = new ToolRegistry(this.#audit);
    this.#containment = new Containment(this.#audit);
    this.#traversal = new Traversal(this.#audit);
    this.#amounts = new Amounts(this.#audit);
    this.#decisions = new Decisions(this.#audit);
    this.#gitOptions = new GitOptions(this.#audit);
    this.#servers = new Servers(this.#audit);
  }

  /** Runs the tools that a module's top level registers, then its other functions, then the tools that those do. */
  examine(file: SourceFile, load: () => Module): void {
    this.#audit.strategy.isServer = keywordsOf(file).listens;
    const settle = (): void => {
      this.#containment.settle();
      this.#traversal.settle();
      this.#amounts.settle();
      this.#gitOptions.settle();
    };
    try {
      const module = load();
      for (const declaration of module.deferred.splice(0)) declaration();
      settle();
      this.#registry.runAll(settle);
      runUncalled(this.#audit.flow, module);
      settle();
      this.#registry.runAll(settle);
      this.#servers.settle();
    } finally {
      this.#audit.finish();
      this.#registry.clear();
      this.#audit.strategy.isInTool = false;
    }
  }

  source(name: string, span: Span): readonly Taint[] | undefined {
    if (name === 'process.env') return [taintFrom('environment', '', span, msg`The environment is read`)];
    if (name.endsWith('.isTTY')) return terminalTaint(span);
    return authHeaderTaint(name, span) ?? this.#registry.source(name, span);
  }

  parameter(name: string, span: Span): Taint {
    return taintFrom('parameter', name, span, msg`${name} comes from the caller`);
  }

  compare(constant: string | undefined, span: Span): readonly Taint[] | undefined {
    return backendNameTaint(constant, span);
  }

  named(name: string, value: Value, span: Span): void {
    this.#decisions.named(name, value, span);
    if (this.#audit.strategy.isInTool) emitResult(this.#audit, value, span);
  }

  assign(name: string, value: Value, span: Span): void {
    checkAssignment(this.#audit, name, value, span);
  }

  define(value: Composite): void {
    this.#registry.define(value);
    checkOptions(this.#audit, value);
  }

  branch(branch: Branch): void {
    this.#containment.branch(branch);
    this.#traversal.branch(branch);
    this.#amounts.branch(branch);
    this.#decisions.branch(branch);
    this.#servers.branch(branch);
  }

  loop(loop: Loop): void {
    this.#amounts.loop(loop);
  }

  call(call: Call): Value | undefined {
    const audit = this.#audit;
    if (call.method === 'isatty') return tainted(terminalTaint(call.span));
    if (call.name === 'compile') return call.args[0];
    checkSettings(audit, call);
    checkDeepAgents(audit, call);
    checkRegex(audit, call);
    checkInterpreter(audit, call);
    checkPattern(audit, call);
    checkXmlParser(audit, call);
    checkQuery(audit, call);
    this.#traversal.call(call);
    this.#amounts.call(call);
    this.#servers.call(call);
    this.#gitOptions.call(call);
    const known = this.#registry.call(call) ?? this.#containment.call(call);
    // What a process, server or file gives back is not the model's input.
    return known ?? (this.#checkSink(call) ? withCallbacks(audit.flow, call, resultOf(call, [])) : undefined);
  }

  #checkSink(call: Call): boolean {
    const audit = this.#audit;
    const [code, spawn, request, access] = [
      evaluatedBy(call),
      spawnOf(audit.flow, call),
      requestOf(call),
      fileAccessOf(call),
    ];
    if (code) checkEvaluation(audit, code, call.span);
    if (spawn) {
      checkSpawn(audit, spawn, call.span);
      checkChild(audit, call, spawn);
    }
    if (request) checkRequest(audit, call, request);
    if (access && access.action !== 'chmod') this.#containment.use(access.path, call.span);
    if (access && access.action !== 'other') this.#traversal.use(access.path, call.span);
    return Boolean(code ?? spawn ?? access ?? (request && call.method !== 'Request'));
  }
}
