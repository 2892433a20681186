Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_network = require("./part-network.js");
const require_formats = require("./part-formats.js");
const require_comments = require("./part-comments.js");
const require_recent = require("./part-recent.js");
var ALLOCATORS = require_comments.setOf("os.urandom Buffer.alloc Buffer.allocUnsafe crypto.randomBytes");
var STARTS = /\b(?:Thread|Process|Popen|fork|socket)\(/;
var MAXIMUM = /\b(?:le|lt) ?=|\.(?:max|lte?)\(|maximum|Literal\[/;
var Amounts = class {
	audit;
	#compared = require_network.NO_KEYS;
	constructor(audit) {
		this.audit = audit;
	}
	branch({ node, test, scope }) {
		if (!this.audit.strategy.isInTool || !/[<>]/.test(require_network.sourceOf(scope.spanOf(node.test)))) return;
		this.#compared = this.#compared.with(this.audit.flow.taintsNear(test).map(({ key }) => key));
	}
	call({ name, args, span }) {
		if (ALLOCATORS.has(name) && !/\bmin\(/.test(require_network.sourceOf(span))) this.#check(args[0], span, require_formats.msg`how much memory is taken`);
	}
	loop({ span, body, over }) {
		const range = over.kind === "data" && over.made?.name === "range" ? over.made : void 0;
		const end = Math.min(body.end, body.start + require_formats.LIMITS.codeNameChars);
		if (range?.args.length === 1 && STARTS.test(span.file.text.slice(body.start, end))) this.#check(range.args[0], range.span, require_formats.msg`how many processes, threads or sockets are started`);
	}
	settle() {
		this.#compared = require_network.NO_KEYS;
	}
	#check(amount, span, what) {
		const input = require_network.live(this.audit.flow.taintsOf(amount), "input");
		if (!input || this.#compared.covers(input.key)) return;
		const steps = require_network.stepsOf(input.trail);
		if (!MAXIMUM.test(steps[0]?.span.file.text ?? "")) this.audit.report("unbounded-amount", span, require_formats.msg`The tool's input says ${what}, with no upper bound.`, { steps });
	}
};
var SETTINGS = new Set([
	"tls-off",
	"approval-bypassed",
	"open-server",
	"whole-environment"
]);
var SAMPLE = /(?:^|\/)(?:evals?|benchmarks?|templates?|tests?|playground|diagnostics)\/|(?:\b|_)(?:smoke|probe|template|preflight|diag(?:nose)?)(?:\b|_)[^/]{0,40}$/;
var Audit = class {
	strategy;
	context;
	flow;
	#found = new Map();
	#firstFiles = new Map();
	constructor(strategy, context) {
		this.strategy = strategy;
		this.context = context;
		this.flow = strategy.flow;
	}
	isAgentCode({ file }) {
		return this.strategy.isInTool || require_comments.importsAgentPackage(file);
	}
	isNew(what, span) {
		return this.context.onceAt(`code ${what}`, span);
	}
	report(flaw, span, detail, more) {
		if (!this.isNew(flaw, span) || this.#isBuiltCopy(flaw, span)) return;
		const isSetting = SETTINGS.has(flaw);
		const key = `${flaw} ${span.file.path} ${isSetting || flaw === "path-unresolved" ? "" : span.start}`;
		const own = isSetting && SAMPLE.test(span.file.path) ? "loose-sample" : flaw;
		const repeats = this.#found.get(key)?.repeats;
		if (repeats) repeats.push({
			span,
			message: require_formats.msg`It is here too`
		});
		else this.#found.set(key, {
			first: {
				kind: "weakness",
				flaw: own,
				span,
				detail,
				...more
			},
			repeats: []
		});
	}
	finish() {
		for (const { first, repeats } of this.#found.values()) {
			const detail = require_formats.msg`${first.detail} The file has ${repeats.length + 1} such places.`;
			this.context.emit(repeats.length > 0 ? {
				...first,
				detail,
				related: [...first.related ?? [], ...repeats]
			} : first);
		}
		this.#found.clear();
	}
	#isBuiltCopy(flaw, span) {
		const key = `${flaw} ${this.flow.frames.at(-1)?.node.name} ${require_network.sourceOf(span).slice(0, require_formats.LIMITS.codeNameChars).replace(/\W/g, "")}`;
		const first = this.#firstFiles.get(key) ?? span.file.path;
		this.#firstFiles.set(key, first);
		const paths = [first, span.file.path];
		return paths.some((path) => /\.[mc]?js$/.test(path)) && paths.some((path) => /\.[mc]?ts$/.test(path));
	}
};
function leadingStatements(node) {
	if (node?.type !== "block") return node ? [node] : [];
	return node.body.slice(0, require_formats.LIMITS.decidingStatements).flatMap(leadingStatements).slice(0, require_formats.LIMITS.decidingStatements);
}
var LINK_TESTS = require_comments.setOf("fs.realpath fs.lstat fs.readlink path.realpath path.islink os.lstat os.readlink");
var ROOT_WORDS = require_comments.wordList("root dir dirs directory base workspace sandbox folder cwd allowed home vault project repo jail");
var NAME_OR_ADDRESS = /:\/\/|\.(?:name|stem)\.starts/;
var SYSTEM_FOLDER = /^\/(?:usr|(?:usr\/)?s?bin|etc|proc|sys|dev|boot|root|var(?:\/log)?|System)$/;
var PARENT_FOLDER = /['"`]\.\.[^.]|pardir|\\\.\\\./;
function placeOf({ span, path, hasSeparator }) {
	return `${span.file.path} ${span.start} ${hasSeparator} ${require_network.identityOf(path)}`;
}
function isRelated(a, b) {
	return require_network.isWithinKey(a, b) || require_network.isWithinKey(b, a);
}
function isCompared({ file: { text }, start, end }) {
	return text.charAt(start - 1) === "!" || /^\s{0,9}(?:[!=]=|[<>])/.test(text.slice(end, end + 12));
}
function isShown({ file: { text }, start, end }) {
	return /(?:\bstr\(|\{)$/.test(text.slice(Math.max(0, start - 5), start)) || text.startsWith(".as_posix", end);
}
var Containment = class {
	audit;
	#checks = [];
	#resolved = [];
	#used = [];
	constructor(audit) {
		this.audit = audit;
	}
	call(call) {
		const { name, method, receiver, args, span } = call;
		const [first, second] = args;
		const { flow } = this.audit;
		if (LINK_TESTS.has(name) || method === "is_symlink" || method === "resolve" && args.length === 0) {
			this.audit.flow.sinksReached++;
			this.#resolved.push(...flow.taintsOf(first ?? receiver).map(({ key }) => key));
		}
		if (name === "path.relative" || name === "path.relpath") return this.#looksForParent(call) ? this.#check(name === "path.relative" ? second : first, true, span) : void 0;
		if (name === "path.commonpath") return this.#check(first, true, span);
		if (name === "path.commonprefix") return this.#check(first, false, span);
		if (method === "is_relative_to" || method === "relative_to" && !isShown(span)) return this.#check(receiver, true, span);
		if (!(/^starts[wW]ith$/.test(method) || method === "indexOf" && !second && isCompared(span)) || !this.#isRoot(first, call)) return void 0;
		const isPath = flow.taintsOf(receiver).some(({ marks }) => marks & require_network.MARK.path);
		const endsInSeparator = [...flow.contentsOf([first])].flatMap(require_network.textsOf).some((text) => /[/\\]$/.test(text));
		return isPath || require_comments.hasWord(require_network.sourceOf(span), ROOT_WORDS) ? this.#check(receiver, endsInSeparator, span) : void 0;
	}
	use(path, span) {
		if (this.#checks.length > 0) this.audit.flow.sinksReached++;
		for (const { key } of this.audit.flow.taintsOf(path)) this.#used.push({
			key,
			span
		});
	}
	branch(branch) {
		const { node, next, test, scope } = branch;
		const { flow } = this.audit;
		const check = flow.taintsOf(test).find(({ kind }) => kind === "containment");
		if (!check) return;
		const written = [scope.spanOf(node.test), ...require_network.stepsOf(check.trail).map(({ span }) => span)].map(require_network.sourceOf).join(" ");
		const mentioned = new Set(written.split(/[^\w$.#]+/).flatMap((path) => [path, path.split(".", 1)[0]]));
		const follows = leadingStatements(node.whenTrue).at(-1)?.type === "exit" && next?.type === "exit" ? next : void 0;
		for (const statement of [
			node.whenTrue,
			node.whenFalse,
			follows
		].flatMap(leadingStatements)) {
			const result = statement.type === "assign" || statement.type === "exit" && statement.how === "return" ? statement.value : statement;
			const fallback = result?.type === "call" && result.args.length === 1 && /^(?:str|path\.resolve)\(/.test(require_network.sourceOf(scope.spanOf(result))) ? result.args[0] : result;
			if (fallback?.type !== "name" && fallback?.type !== "member") continue;
			const text = require_network.sourceOf(scope.spanOf(fallback));
			if (flow.taintsOf(require_network.evaluate(flow, fallback, scope)).some(({ key }) => isRelated(key, check.label)) || !mentioned.has(text) || !require_comments.hasWord(text, ROOT_WORDS)) continue;
			const detail = require_formats.msg`A path that fails this test is replaced by ${text}, and nobody is told.`;
			const related = [{
				span: scope.spanOf(statement),
				message: require_formats.msg`The folder takes the path's place`
			}];
			this.audit.report("path-clamped", scope.spanOf(node.test), detail, { related });
		}
	}
	settle() {
		const checks = [...new Map(this.#checks.map((one) => [placeOf(one), one])).values()];
		const unresolved = new Set();
		this.audit.flow.spend(checks.length * (checks.length + this.#used.length + this.#resolved.length) >> 3);
		for (const { span, path, hasSeparator, owner } of checks) {
			const use = this.#used.find(({ key }) => isRelated(key, path.key));
			if (!use && !(path.marks & require_network.MARK.path)) continue;
			const more = {
				steps: require_network.stepsOf(path.trail),
				related: use ? [{
					span: use.span,
					message: require_formats.msg`The path is used here`
				}] : []
			};
			const isResolved = path.marks & require_network.MARK.realPath || this.#resolved.some((key) => isRelated(key, path.key));
			const isCovered = checks.some((other) => other.hasSeparator && other.owner === owner && other.span.file === span.file && other.span.start !== span.start && isRelated(other.path.key, path.key));
			if (!hasSeparator && !isCovered) {
				const detail = require_formats.msg`This test compares only the start of the path, so a sibling folder with a longer name passes.`;
				this.audit.report("path-prefix", span, detail, more);
			} else if (hasSeparator && use && !isResolved && !unresolved.has(owner)) {
				unresolved.add(owner);
				const detail = require_formats.msg`This test reads the path only as text, so a link inside the folder still leads anywhere.`;
				this.audit.report("path-unresolved", span, detail, more);
			}
		}
		[this.#checks, this.#resolved, this.#used] = [
			[],
			[],
			[]
		];
	}
	#looksForParent({ span }) {
		return PARENT_FOLDER.test(require_network.sourceOf({
			...span,
			end: span.end + require_formats.LIMITS.codeNameChars
		}));
	}
	#isRoot(value, { span }) {
		const text = require_network.constantOf(value);
		if (require_network.textsOf(value).some((one) => SYSTEM_FOLDER.test(one))) return false;
		if (text !== void 0) return /[/\\]\w/.test(text) && !text.includes("://");
		return value !== void 0 && require_network.textsOf(value).some((one) => !/^(?:\.|~|\w{2,9}:)/.test(one) || one.length > 4) && !NAME_OR_ADDRESS.test(require_network.sourceOf(span));
	}
	#check(subject, hasSeparator, span) {
		const { flow } = this.audit;
		const taints = flow.taintsOf(subject).filter(({ kind }) => kind !== "containment");
		const path = require_network.live(taints, "input", require_network.MARK.checked) ?? taints.findLast(({ kind, marks }) => kind === "parameter" && marks & require_network.MARK.path);
		if (!path || !this.audit.isAgentCode(span) && path.kind !== "input") return void 0;
		this.audit.flow.sinksReached++;
		this.#checks.push({
			span,
			path,
			hasSeparator,
			owner: flow.frames.at(-1)?.node
		});
		const result = require_network.taintFrom("containment", path.key, span, require_formats.msg`The path is tested`);
		return require_network.tainted([result, ...taints.map((taint) => ({
			...taint,
			marks: taint.marks & ~require_network.MARK.path
		}))]);
	}
};
var PERMISSION_WORDS = require_comments.wordList(`approve approved approval approvals permission permissions permit permitted autonomous autonomy
  yolo bypass trusted unattended authorize authorized consent confirm confirmation`);
var DECIDING_WORDS = require_comments.wordList("allow allowed may can gate");
var CONFINEMENT_WORDS = require_comments.wordList("sandboxed isolated confined safe secure trust attest attestation attested");
var ABILITY_WORDS = require_comments.wordList("can interactive available");
var GRANTS = require_comments.setOf("allow allowed approve approved bypassPermissions yolo autonomous auto never");
var BACKENDS = require_comments.setOf("docker podman container sandbox gvisor firecracker e2b");
var BACKEND_WORDS = require_comments.wordList("backend executor runtime sandbox environment provider runner");
function terminalTaint(span) {
	return [require_network.taintFrom("terminal", "", span, require_formats.msg`This asks whether there is a terminal`)];
}
function backendNameTaint(constant, span) {
	if (!BACKENDS.has(constant ?? "") || !require_comments.hasWord(require_network.sourceOf(span).replace(`${constant}`, ""), BACKEND_WORDS)) return void 0;
	return [require_network.taintFrom("backend-name", "", span, require_formats.msg`This asks what the backend is called`)];
}
var Decisions = class {
	audit;
	constructor(audit) {
		this.audit = audit;
	}
	named(name, value, span) {
		const taint = value.kind === "data" ? this.#sourceIn(value.taints) : void 0;
		if (!taint || !this.#namesPermission(name, taint)) return;
		if (!(taint.kind === "terminal" && (require_comments.hasWord(name, ABILITY_WORDS) || /&&| and /.test(require_network.sourceOf(span))))) this.#report(taint, span);
	}
	branch({ node, next, test, scope }) {
		const { flow } = this.audit;
		const taint = this.#sourceIn(flow.taintsOf(test));
		if (!taint) return;
		const owner = flow.frames.at(-1)?.node.name ?? "";
		const decides = this.#namesPermission(owner, taint) || require_comments.hasWord(owner, DECIDING_WORDS);
		const arm = leadingStatements(node.whenTrue);
		const follows = arm.at(-1)?.type === "exit" && next?.type === "exit" ? [next] : [];
		const statements = [
			...arm,
			...leadingStatements(node.whenFalse),
			...follows
		];
		const span = scope.spanOf(node.test);
		const isAbsence = /^(?:!|not )/.test(require_network.sourceOf(span));
		const code = require_network.sourceOf(scope.spanOf(node.whenTrue));
		if ((taint.kind === "terminal" ? !isAbsence && !node.whenFalse && !follows.length && arm.at(-1)?.type !== "exit" && /approv|permission/i.test(code) : require_comments.hasWord(code, PERMISSION_WORDS) || require_comments.hasWord(code, CONFINEMENT_WORDS)) || statements.some((statement) => this.#grants(statement, scope, decides, taint))) this.#report(taint, span);
	}
	#sourceIn(taints) {
		return taints.find(({ kind }) => kind === "terminal" || kind === "backend-name");
	}
	#namesPermission(name, taint) {
		return require_comments.hasWord(name, PERMISSION_WORDS) || taint.kind === "backend-name" && require_comments.hasWord(name, CONFINEMENT_WORDS);
	}
	#grants(statement, scope, decides, taint) {
		if (statement.type === "exit" && statement.how !== "return") return decides && taint.kind === "backend-name";
		const value = statement.type === "exit" || statement.type === "assign" ? statement.value : statement;
		const target = statement.type === "assign" ? require_network.sourceOf(scope.spanOf(statement.target)) : void 0;
		const isDecision = target === void 0 ? decides : this.#namesPermission(target, taint);
		if (value?.type === "object") return /(?:allow|approv)\w{0,3}['"]?(?:: {0,2}true|['"])/i.test(require_network.sourceOf(scope.spanOf(value)));
		if (value && value.type !== "literal") return false;
		if (value?.text === void 0) return statement.type === "exit" && decides && taint.kind === "backend-name";
		const asksFor = require_comments.wordsOf(target ?? this.audit.flow.frames.at(-1)?.node.name ?? "").some((word) => /^(?:needs?|requires?|must|ask)$/.test(word));
		if (value.text === "true" || value.text === "false") return isDecision && asksFor === (value.text === "false");
		return GRANTS.has(value.text) && (isDecision || value.text !== "auto" && value.text !== "never");
	}
	#report(taint, span) {
		const steps = require_network.stepsOf(taint.trail);
		const source = steps[0]?.span ?? span;
		if (!this.audit.isAgentCode(span) || !this.audit.isNew("decision", source)) return;
		const more = { steps: steps.filter((step) => step.span.file !== span.file || step.span.start < span.start || step.span.start > span.end) };
		if (taint.kind === "terminal") this.audit.report("terminal-decides", span, require_formats.msg`Whether there is a terminal decides a permission here.`, more);
		else this.audit.report("backend-name-decides", span, require_formats.msg`A backend's name decides a permission here.`, more);
	}
};
var BYPASSES = new Map([
	["permissionMode", "bypassPermissions"],
	["permission_mode", "bypassPermissions"],
	["allowDangerouslySkipPermissions", "true"],
	["dangerouslySkipPermissions", "true"],
	["sandboxMode", "danger-full-access"],
	["approvalMode", "yolo"]
]);
var BYPASS_FLAGS = require_comments.setOf("--dangerously-skip-permissions --dangerously-bypass-approvals-and-sandbox --yolo");
var PYTHON_CLIENTS = require_comments.setOf("requests httpx aiohttp urllib3");
var OPT_IN_WORDS = require_comments.wordList("insecure tls ssl verify cert certs certificate certificates unauthorized signed");
var MCP_CLIENTS = require_comments.setOf("StdioClientTransport Experimental_StdioMCPTransport StdioServerParameters MCPServerStdio StdioTransport MultiServerMCPClient");
var RUNNERS = require_comments.setOf("npx npm pnpm yarn bunx uv uvx pipx make");
function reportTls(audit, span) {
	if (!audit.flow.conditions.some(({ node, scope }) => require_comments.hasWord(require_network.sourceOf(scope.spanOf(node.test)), OPT_IN_WORDS)) && audit.isAgentCode(span)) audit.report("tls-off", span, require_formats.msg`This turns off the check of the server's certificate.`);
}
function reportBypass(audit, span, setting) {
	audit.report("approval-bypassed", span, require_formats.msg`${setting} lets the agent run tools without asking.`);
}
function checkAssignment(audit, name, value, span) {
	const setting = `${name.slice(name.lastIndexOf(".") + 1)}=${require_network.constantOf(value)}`;
	if ([
		"NODE_TLS_REJECT_UNAUTHORIZED=0",
		"PYTHONHTTPSVERIFY=0",
		"rejectUnauthorized=false",
		"verify_mode=false",
		"verify=false"
	].includes(setting) || require_network.nameOfValue(value) === "ssl._create_unverified_context") reportTls(audit, span);
}
function checkOptions(audit, options) {
	const is = (key, text) => options.fields.has(key) && require_network.constantOf(require_network.fieldOf(options, key)) === text;
	const spanOf = (key) => options.fieldSpans?.get(key) ?? options.span;
	const isWritten = (key) => options.fieldSpans?.has(key) ?? false;
	if (isWritten("rejectUnauthorized") && is("rejectUnauthorized", "false")) reportTls(audit, spanOf("rejectUnauthorized"));
	if (isWritten("NODE_TLS_REJECT_UNAUTHORIZED") && is("NODE_TLS_REJECT_UNAUTHORIZED", "0")) reportTls(audit, spanOf("NODE_TLS_REJECT_UNAUTHORIZED"));
	if (isWritten("denyUnknown") && is("denyUnknown", "false")) audit.report("unknown-senders", spanOf("denyUnknown"), require_formats.msg`This channel passes messages from any sender to the agent.`);
	if (!audit.isAgentCode(options.span)) return;
	const [bypass] = [...BYPASSES].find(([key, text]) => isWritten(key) && is(key, text)) ?? [];
	if (bypass) reportBypass(audit, spanOf(bypass), bypass);
}
function checkCallback(audit, call) {
	const holder = require_network.optionOf(call, "options") ?? call.named ?? call.args[0];
	const callback = require_network.fieldOf(holder, "canUseTool", "can_use_tool");
	if (callback?.kind !== "function" || /\b(?:throw|raise)\b/.test(require_network.sourceOf(callback.scope.spanOf(callback.node)))) return;
	const answers = require_network.optionsOf(require_network.callBack(audit.flow, callback, require_network.unknownArguments(audit.flow, callback), call));
	const isYes = (answer) => require_network.constantOf(require_network.fieldOf(answer, "behavior")) === "allow" || require_network.nameOfValue(answer).endsWith("PermissionResultAllow()");
	if (answers.length === 0 || !answers.every(isYes)) return;
	const span = require_network.optionSpan({
		...call,
		args: holder ? [holder] : []
	}, call.named ? "can_use_tool" : "canUseTool");
	audit.report("approval-bypassed", span, require_formats.msg`This permission callback allows every tool call.`);
}
function checkEnvironment(audit, call, receiver, flaw = "whole-environment") {
	const holders = [...audit.flow.contentsOf([...call.args, call.named])].filter((value) => value.kind === "object");
	for (const holder of holders) {
		const whole = require_network.live(audit.flow.taintsOf(require_network.fieldOf(holder, "env")), "environment", require_network.MARK.checked | require_network.MARK.filtered);
		if (!whole || !("fields" in holder)) continue;
		const span = holder.fieldSpans?.get("env") ?? call.span;
		const steps = require_network.stepsOf(whole.trail).filter((step) => step.span.file !== span.file || step.span.end < span.start || step.span.start > span.end);
		audit.report(flaw, span, require_formats.msg`Every variable of the agent's, keys included, is handed to ${receiver}.`, { steps });
	}
}
function checkChild(audit, call, { argv, shell }) {
	if (!audit.isAgentCode(call.span)) return;
	const flag = argv.flatMap(require_network.textsOf).find((text) => BYPASS_FLAGS.has(text));
	if (flag && audit.flow.conditions.length === 0) reportBypass(audit, call.span, flag);
	const line = require_network.textsOf(shell)[0]?.trimStart().split(" ", 1) ?? [];
	const program = require_network.programOf(shell ? require_network.data(line) : argv[0]);
	const isSteered = require_network.live(audit.flow.taintsOf(shell), "input", require_network.MARK.checked | require_network.MARK.shellQuoted);
	const runsAnything = program === "" || [
		require_network.SHELLS,
		require_network.INTERPRETERS,
		RUNNERS
	].some((programs) => programs.has(program));
	if (isSteered || runsAnything && audit.strategy.isInTool) checkEnvironment(audit, call, "a child process", isSteered ? "whole-environment" : "inherited-environment");
}
function checkSettings(audit, call) {
	const { name, method, span } = call;
	if (MCP_CLIENTS.has(method)) checkEnvironment(audit, call, "an MCP server", /^(?:sys\.executable|process\.execPath)$/.test(require_network.nameOfValue(require_network.optionOf(call, "command"))) ? "inherited-environment" : "whole-environment");
	if (name === "ssl._create_unverified_context") reportTls(audit, span);
	if (PYTHON_CLIENTS.has(require_network.rootOf(call.name))) {
		const key = [
			"verify",
			"ssl",
			"verify_ssl"
		].find((one) => require_network.constantOf(require_network.optionOf(call, one)) === "false");
		if (key) reportTls(audit, require_network.optionSpan(call, key));
	}
	if (/claude.(?:agent|code)/.test(name)) checkCallback(audit, call);
}
var HOST_BACKEND = /^deepagents.*\.(FilesystemBackend|LocalShellBackend)(?:\.create)?$/;
function checkBackend(audit, call, backend) {
	const isPython = call.scope.module.language === "python";
	const [modeKey, inheritKey] = isPython ? ["virtual_mode", "inherit_env"] : ["virtualMode", "inheritEnv"];
	const mode = require_network.optionOf(call, modeKey);
	const [options] = call.args;
	const isLeftOff = !isPython && !mode && (!options || options.kind === "object" && options.bases.length === 0);
	if (require_network.constantOf(mode) === "false" || isLeftOff) {
		const detail = require_formats.msg`Without ${modeKey}, this ${backend} lets the file tools leave its root folder.`;
		audit.report("unconfined-backend", require_network.optionSpan(call, modeKey), detail);
	}
	if (require_network.constantOf(require_network.optionOf(call, inheritKey)) === "true") {
		const detail = require_formats.msg`Every variable of the agent's, keys included, is handed to the model's shell.`;
		audit.report("whole-environment", require_network.optionSpan(call, inheritKey), detail);
	} else checkEnvironment(audit, call, "the model's shell");
}
function asksBeforeShell(gates) {
	if (gates?.kind !== "object" || gates.bases.length + gates.items.length > 0) return gates !== void 0;
	const gate = require_network.fieldOf(gates, "execute");
	return gate !== void 0 && require_network.constantOf(gate) !== "false";
}
function checkAgent(audit, call) {
	if (asksBeforeShell(require_network.optionOf(call, "interrupt_on", "interruptOn"))) return;
	const given = require_network.optionOf(call, "backend");
	const backend = require_network.isFunction(given) ? require_network.callBack(audit.flow, given, [], call) : given;
	const shell = [...audit.flow.partsOf([backend])].flatMap((value) => require_network.chainOf(value.kind === "data" ? value.made : void 0)).find(({ name }) => HOST_BACKEND.exec(name)?.[1] === "LocalShellBackend");
	if (!shell) return;
	const related = [{
		span: call.span,
		message: require_formats.msg`The agent does not interrupt on "execute"`
	}];
	audit.report("ungated-shell", shell.span, require_formats.msg`The model's commands run in a shell on the host, and nobody is asked.`, { related });
}
function checkDeepAgents(audit, call) {
	if (!call.name.startsWith("deepagents")) return;
	const backend = HOST_BACKEND.exec(call.name)?.[1];
	if (backend) checkBackend(audit, call, backend);
	if (call.method === "create_deep_agent" || call.method === "createDeepAgent") checkAgent(audit, call);
}
function emitText(audit, value) {
	return require_network.optionsOf(value).flatMap((option) => {
		if (option.kind !== "data" || !option.spans?.length) return [];
		const span = option.spans.reduce(require_formats.cover);
		const text = require_formats.valueText({
			value: option.texts.join("\n\n").replaceAll("\0", "\u2026"),
			span
		});
		if (audit.isNew(`description ${span.end}`, span)) audit.context.emit({
			kind: "instructions",
			text,
			origin: "tool-description",
			agents: [],
			root: ""
		});
		return [text];
	});
}
function emitResult(audit, value, { file, start }) {
	if (file.text.startsWith("return", start) && require_network.textsOf(value).some(require_recent.addressesAgent)) emitText(audit, value);
}
function signatureOf(audit, handler) {
	const { scope } = handler;
	return require_network.parametersOf(handler).flatMap(({ annotation, fallback }) => [annotation ?? [], fallback ?? []].flat()).map((part) => require_network.evaluate(audit.flow, part, scope)).flatMap((value) => value.kind === "class" ? {
		...value,
		kind: "object"
	} : value);
}
function emitTool(audit, { parts, name, description, handlers: given = [] }) {
	const handlers = given.map((handler) => handler.wraps ?? handler);
	const signatures = handlers.filter(({ scope }) => scope.module.language === "python");
	const texts = [description, ...signatures.map(({ node, scope }) => {
		const doc = require_network.docOf(node);
		return doc && require_network.evaluate(audit.flow, doc, scope);
	})];
	const parameters = new Set(signatures.flatMap(require_network.parametersOf).flatMap(({ target }) => target.type === "name" ? target.name : []));
	for (const value of audit.flow.partsOf([...parts, ...signatures.flatMap((one) => signatureOf(audit, one))])) {
		if (value.kind === "object") {
			texts.push(require_network.fieldOf(value, "description"));
			for (const key of value.fields.keys()) parameters.add(key);
		}
		for (const { method, args } of require_network.chainOf(value.kind === "data" ? value.made : void 0)) {
			if (method === "describe" || method === "description") texts.push(args[0]);
			if (method === "Annotated") texts.push(args[1]);
		}
	}
	const names = [name, ...parts.flatMap((part) => [require_network.fieldOf(part, "name", "id"), require_network.fieldOf(part, "title")])].map(require_network.constantOf).concat(handlers.map(({ node }) => node.name)).flatMap((one) => one ?? []);
	const descriptions = texts.flatMap((text) => emitText(audit, text));
	audit.context.emit({
		kind: "tool",
		names,
		parameters: [...parameters],
		descriptions
	});
}
var GIT_COMMAND = /^git\.Repo.*\.git\.(\w+)$/;
var STEERABLE = require_comments.setOf("diff log show blame archive grep fetch pull push clone ls_remote rebase checkout reset");
var ENDS_OF_OPTIONS = require_comments.setOf("-- --end-of-options");
var GitOptions = class {
	audit;
	#tested = require_network.NO_KEYS;
	constructor(audit) {
		this.audit = audit;
	}
	call({ name, method, receiver, args, span }) {
		const { flow } = this.audit;
		const isDashTest = method === "startswith" && [...flow.contentsOf(args)].some((arg) => require_network.constantOf(arg) === "-");
		if (isDashTest || method === "rev_parse") {
			this.audit.flow.sinksReached++;
			this.#tested = this.#tested.with(flow.taintsOf(isDashTest ? receiver : args[0]).map(({ key }) => key));
		}
		const command = GIT_COMMAND.exec(name)?.[1] ?? "";
		if (!STEERABLE.has(command)) return;
		this.audit.flow.sinksReached++;
		for (const [i, arg] of args.entries()) {
			if (ENDS_OF_OPTIONS.has(require_network.constantOf(arg) ?? "")) return;
			if (require_network.textsOf(args[i - 1]).some((text) => text.startsWith("-") && !text.includes("="))) continue;
			const input = flow.taintsOf(arg).find(({ kind, key, marks }) => {
				const isOpen = !(marks & (require_network.MARK.inert | require_network.MARK.checked | require_network.MARK.embedded));
				return kind === "input" && isOpen && !this.#tested.covers(key);
			});
			if (!input) continue;
			const detail = require_formats.msg`The tool's input is an argument of "git ${command}", which takes it for an option if it starts with a dash.`;
			this.audit.report("option-injection", span, detail, { steps: require_network.stepsOf(input.trail) });
		}
	}
	settle() {
		this.#tested = require_network.NO_KEYS;
	}
};
var REGEX_CALLS = require_comments.setOf("RegExp re.compile re.search re.match re.fullmatch re.findall re.finditer re.sub re.split");
var FOLLOWING_CLIENTS = require_comments.setOf("fetch axios got ky superagent requests aiohttp urllib");
var REDIRECT_OPTIONS = [
	"redirect",
	"maxRedirects",
	"followRedirect",
	"allow_redirects",
	"follow_redirects"
];
var COMMON_SINKS = new Set(["regex-injection", "follows-redirects"]);
var NAMED_AS_PATTERN = /pattern|regex/i;
var NOT_FOLLOWING = require_comments.setOf("manual error 0 false");
function reportFlow(audit, flaw, value, harmless, sink, what) {
	const taints = audit.flow.taintsOf(value);
	if (COMMON_SINKS.has(flaw) ? require_network.live(taints, "input", harmless) : value && require_network.constantOf(value) === void 0) audit.flow.sinksReached++;
	for (const input of taints) {
		if (!require_network.live([input], "input", require_network.MARK.checked | harmless)) continue;
		const steps = require_network.stepsOf(input.trail);
		const built = steps.findLastIndex(({ role }) => role === "built");
		const handedOn = built === -1 ? void 0 : steps[built + 1];
		const subject = input.label ? require_formats.msg`The tool's argument "${input.label}"` : require_formats.msg`The tool's input`;
		const isMeant = flaw === "regex-injection" && NAMED_AS_PATTERN.test(input.label);
		audit.report(isMeant ? "regex-argument" : flaw, handedOn?.span ?? sink, require_formats.msg`${subject} ${what}.`, {
			steps: handedOn ? steps.slice(0, built + 1) : steps,
			related: handedOn ? [{
				span: sink,
				message: require_formats.msg`It is used here`
			}] : []
		});
	}
}
function checkSpawn(audit, { argv, shell, code }, span) {
	reportFlow(audit, "code-injection", argv.length > 1 ? argv[0] : void 0, require_network.MARK.embedded | require_network.MARK.path, span, require_formats.msg`names the program to run`);
	reportFlow(audit, "shell-injection", shell, require_network.MARK.shellQuoted, span, require_formats.msg`reaches a shell command`);
	checkEvaluation(audit, code, span);
}
function checkEvaluation(audit, code, span) {
	reportFlow(audit, "code-injection", code, 0, span, require_formats.msg`is run as code`);
}
var POWERFUL_MODULES = require_comments.setOf("os subprocess builtins __builtins__ shutil");
function checkInterpreter(audit, call) {
	const { method, receiver, args, span } = call;
	if (call.name === "getattr" && POWERFUL_MODULES.has(require_network.nameOfValue(args[0]))) reportFlow(audit, "code-injection", args[1], require_network.MARK.embedded, span, require_formats.msg`names the function to call`);
	if (/^format(?:_map)?$/.test(method) && call.scope.module.language === "python" && receiver?.kind === "data" && !receiver.made) {
		const what = require_formats.msg`is used as a format string, which can read any attribute of the values that fill it`;
		if (!require_network.constantOf(receiver)) reportFlow(audit, "code-injection", receiver, 0, span, what);
	}
	const code = require_network.evaluatedBy(call) ? void 0 : require_network.interpretedBy(call)?.text;
	if (!code) return;
	reportFlow(audit, "code-injection", code, call.name.includes("import") ? require_network.MARK.embedded : 0, call.span, require_formats.msg`is run as code by ${call.name}`);
}
function checkRegex(audit, { name, method, receiver, args, span, scope }) {
	if (!(scope.module.language === "javascript" && receiver?.kind === "data" && !receiver.made && (method === "match" || method === "matchAll") && args[0]?.kind === "data") && !REGEX_CALLS.has(name)) return;
	reportFlow(audit, "regex-injection", args[0], require_network.MARK.regexEscaped, span, require_formats.msg`becomes a regular expression`);
}
var MATCHERS = require_comments.setOf("test exec match fullmatch search findall");
var NESTED_REPEAT = /\((?:\?:)?(?:\[[^\]]{1,80}\]|\\?[^\\()])[+*](?:(?:\[[^\]]{1,80}\]|\\?[^\\()])[?*])?\)[+*][^?+|)]/;
function checkPattern(audit, { name, method, receiver, args, span }) {
	if (!MATCHERS.has(method)) return;
	const given = name === `re.${method}` ? args : [receiver, args[0]];
	const at = given.findIndex((value) => NESTED_REPEAT.test(require_network.patternOf(value) ?? ""));
	if (at === 0 || at === 1) reportFlow(audit, "slow-regex", given[1 - at], 0, span, require_formats.msg`is matched against a pattern with a repeat in a repeat`);
}
function checkXmlParser(audit, call) {
	if (!audit.strategy.isInTool || !/xml|^setFeature$/i.test(call.method)) return;
	const isFeature = /external.(?:ges|general)/.test(require_network.nameOfValue(call.args[0]) || (require_network.constantOf(call.args[0]) ?? ""));
	if (require_network.constantOf(isFeature ? call.args[1] : require_network.optionOf(call, "resolve_entities", "noent", "load_dtd")) === "true") audit.report("xml-entities", call.span, require_formats.msg`The tool's XML parser resolves external entities.`);
}
function seesEachHop(call) {
	return require_network.optionOf(call, "event_hooks", "beforeRedirect") !== void 0;
}
function checkRequest(audit, call, { targets }) {
	const chain = require_network.chainOf(call);
	const setting = chain.map((one) => require_network.constantOf(require_network.optionOf(one, ...REDIRECT_OPTIONS))).find(Boolean);
	const follows = setting === void 0 ? FOLLOWING_CLIENTS.has(require_network.rootOf(call.name)) : !NOT_FOLLOWING.has(setting);
	const hasBase = chain.some((one) => require_network.optionOf(one, "base_url", "baseURL", "prefixUrl"));
	if (!follows || hasBase || chain.some(seesEachHop) || call.method === "Request" || call.name.includes("build_opener")) return;
	const what = require_formats.msg`chooses the address of a request that follows redirects`;
	const [target] = targets;
	const prepared = target?.kind === "data" && target.made?.method === "Request" ? require_network.requestOf(target.made) : void 0;
	reportFlow(audit, "follows-redirects", prepared ? prepared.targets[0] : target, require_network.MARK.afterHost, call.span, what);
}
var VALUE_GAP = /(?:[=<>]|\bi?like) ?['"]?%?\0|(?:\bin ?\(|[(,:]) ?['"]%?\0/i;
var LANGUAGES = [
	{
		name: "a database query",
		methods: require_comments.setOf(`execute executemany executescript exec_driver_sql query raw sql exec prepare run all get each fetch
      fetchrow fetchval fetch_all fetch_one read_sql read_sql_query text unsafe $queryRawUnsafe $executeRawUnsafe`),
		shape: /^[\s(]{0,99}(?:(?:select|with|delete)\s[\s\S]{0,999}\bfrom\s|insert\s{1,9}(?:into|or)\s|update\s\S{1,99}\s{1,99}set\s|(?:match|merge) ?\()/i,
		gap: VALUE_GAP
	},
	{
		name: "an XPath query",
		methods: require_comments.setOf("xpath XPath find findall iterfind findtext select select1 evaluate"),
		shape: /^\(?\.?\/[^[\n]{0,200}\[/,
		gap: VALUE_GAP
	},
	{
		name: "a GraphQL query",
		methods: require_comments.setOf("post request query execute graphql gql"),
		shape: /^\s{0,99}(?:(?:query|mutation)\b[^{]{0,200})?\{\s{0,99}\w{1,80} ?[({]/,
		gap: /: ?"\0/
	},
	{
		name: "an LDAP filter",
		methods: require_comments.setOf("search search_s search_st search_ext search_ext_s paged_search"),
		shape: /^\((?:[&|!]\(?|[\w-]{1,40}=)/,
		gap: /=\*?\0|^\([&|]\0/
	}
];
var METHODS = new Set(LANGUAGES.flatMap(({ methods }) => [...methods]));
function checkQuery(audit, call) {
	const { method, name, span } = call;
	if (/^(?:find|count|update|delete)/.test(method)) {
		const script = require_network.optionOf(call, "$where");
		if (script) checkEvaluation(audit, script, span);
	}
	if (!METHODS.has(method) || name.startsWith("re.") || span.file.text[span.end - 1] === "`") return;
	for (const argument of require_network.allArguments(call)) {
		const query = require_network.fieldOf(require_network.fieldOf(argument, "json") ?? argument, "sql", "query", "text", "filter", "search_filter", "filterstr") ?? argument;
		const texts = require_network.textsOf(query).map((text) => text.slice(0, require_formats.LIMITS.codeTextChars));
		const language = LANGUAGES.find(({ methods, shape, gap }) => methods.has(method) && texts.some((text) => shape.test(text) && gap.test(text)));
		if (!language) continue;
		reportFlow(audit, "query-injection", query, require_network.MARK.queryEscaped | require_network.MARK.shellQuoted, span, require_formats.msg`is pasted into ${language.name}`);
	}
}
var REGISTRARS = require_comments.setOf(`tool registerTool addTool defineTool createTool dynamicTool betaTool betaZodTool zodFunction Tool
  DynamicTool DynamicStructuredTool FunctionTool StructuredTool from_function from_defaults add_tool register_tool
  function_tool tool_plain call_tool beta_tool kernel_function register_for_llm registerToolTask`);
var OTHER_REGISTRARS = require_comments.setOf("resource registerResource prompt registerPrompt read_resource get_prompt");
var SERVERS = require_comments.setOf("McpServer Server FastMCP MCPServer");
var HANDLER_KEYS = [...require_comments.setOf("handler handle execute run func fn call invoke callback cb implementation function logic on_invoke_tool coroutine")];
var METHOD_KEYS = [...require_comments.setOf("execute _run _arun forward _call run call handle handler invoke __call__")];
var SCHEMA_KEYS = [...require_comments.setOf("inputSchema input_schema parameters schema argsSchema args_schema paramsSchema args")];
var INPUT_NAMES = /^_?(?:args|arguments|input|params|parameters|toolArgs|toolInput|rawArgs)$/;
var RAW_INPUT = /(?:[.?]params|\.function|^\?output)\.arguments$|[.?]function_?calls?\.args$|^\?(?:block|content|call|tool_?(?:use|call|block)\w{0,9})\.input$/i;
function closuresIn(values) {
	return values.flatMap(require_network.optionsOf).filter((value) => value.kind === "function");
}
function titleIn(definition) {
	return definition.flatMap((value) => [
		value,
		require_network.fieldOf(value, "name", "id"),
		require_network.fieldOf(value, "description")
	]).map((part) => require_network.constantOf(part)?.slice(0, require_formats.LIMITS.codeNameChars) ?? "").join("");
}
var ToolRegistry = class {
	audit;
	#waiting = [];
	#runs = 0;
	constructor(audit) {
		this.audit = audit;
	}
	source(name, span) {
		if (!RAW_INPUT.test(name) || !(name.endsWith("params.arguments") || this.audit.isAgentCode(span))) return void 0;
		return [{
			...this.#input(span),
			key: "input"
		}];
	}
	call(call) {
		const { name, method, args, span } = call;
		const { audit } = this;
		if (SERVERS.has(method) && audit.isAgentCode(span)) emitText(audit, require_network.optionOf(call, "instructions"));
		if (method === "setRequestHandler" && /CallTool|tools\/call/.test(require_network.constantOf(args[0]) ?? require_network.nameOfValue(args[0]))) {
			for (const handler of closuresIn(args)) this.#add({
				handler,
				takesRequest: true
			});
			return require_network.resultOf(call, []);
		}
		if (audit.isAgentCode(span) && call.scope.module.language === "python") {
			const listed = audit.flow.contentsOf([require_network.optionOf(call, "tools", "functions")]);
			for (const handler of closuresIn([...listed])) if (handler.node.name) this.#add({ handler });
		}
		const registrar = method.replace(/\(\)$/, "");
		if (!REGISTRARS.has(registrar) && !(OTHER_REGISTRARS.has(registrar) && /mcp|server/i.test(name) && audit.isAgentCode(span))) return;
		return this.#register(call, registrar === method ? [call] : require_network.chainOf(call).slice(0, 2));
	}
	define(value) {
		const { flow } = this.audit;
		const has = (...keys) => keys.some((key) => value.fields.has(key));
		if (value.kind === "class") {
			if (value.bases.some((base) => /Tool$/.test(require_network.nameOfValue(base))) || has("description") && has(...SCHEMA_KEYS)) this.#waiting.push(value);
			return;
		}
		const isDescribed = has("description") && has("inputSchema", "input_schema");
		const isNested = require_network.fieldOf(require_network.fieldOf(value, "schema", "definition", "tool", "config"), "inputSchema", "description");
		if (!isDescribed && !isNested && !(has("description", "name") && has(...SCHEMA_KEYS))) return;
		const isCertain = isDescribed || has("inputSchema") || isNested;
		if (!isCertain && !this.audit.isAgentCode(value.span)) return;
		const handlers = closuresIn([require_network.fieldOf(value, ...HANDLER_KEYS)]);
		if (isCertain || handlers.length > 0 || has("parameters")) emitTool(this.audit, { parts: [value] });
		const outer = require_network.fieldOf(value, ...SCHEMA_KEYS);
		const schema = require_network.fieldOf(outer, "inputSchema") ?? outer;
		for (const handler of handlers) {
			const key = HANDLER_KEYS.find((one) => value.fields.get(one) === handler);
			const [bound = handler] = key ? closuresIn([require_network.memberOf(flow, value, key, value.span)]) : [];
			this.#add({
				handler: bound,
				schema,
				title: titleIn([value])
			});
		}
	}
	runAll(after) {
		const { audit } = this;
		for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
			if (!("handler" in next)) {
				this.#addMethods(next);
				continue;
			}
			const { handler } = next;
			const at = {
				args: [],
				span: handler.scope.spanOf(handler.node),
				scope: handler.scope
			};
			if (next.title && !audit.isNew(`tool ${next.title}`, at.span)) continue;
			[audit.strategy.isInTool, audit.flow.validated] = [true, require_network.NO_KEYS];
			this.#runs++;
			require_network.callBack(audit.flow, {
				...handler,
				distance: 0
			}, this.#argumentsFor(next, at), at);
			audit.strategy.isInTool = false;
			after();
		}
	}
	clear() {
		this.#waiting.length = 0;
	}
	#register(call, calls) {
		const given = calls.flatMap(require_network.allArguments);
		const handlers = closuresIn([...call.args, require_network.optionOf(call, ...HANDLER_KEYS)]);
		const schema = calls.map((one) => require_network.optionOf(one, ...SCHEMA_KEYS)).find(Boolean) ?? call.args.find((arg) => arg.kind === "object" && !arg.fields.has("description"));
		if (handlers.length > 0 || this.audit.isAgentCode(call.span)) {
			const first = calls.at(-1);
			const [name = require_network.optionOf(first, "name"), description] = first.args;
			emitTool(this.audit, {
				parts: given,
				name,
				description,
				handlers
			});
		}
		for (const handler of handlers) this.#add({
			handler,
			schema,
			title: titleIn(given)
		});
		return call.args.length === 1 && handlers.length > 0 ? call.args[0] : require_network.resultOf(call, []);
	}
	#add(tool) {
		const { node, scope } = tool.handler;
		const { flow } = this.audit;
		flow.invoked.add(node);
		if (this.#waiting.some((other) => "handler" in other && other.handler.history === tool.handler.history)) return;
		flow.spend(this.#waiting.length >> 3);
		this.#waiting.push(tool);
		if (scope.module.language === "python") emitTool(this.audit, {
			parts: [],
			handlers: [tool.handler]
		});
	}
	#addMethods(type) {
		const { flow } = this.audit;
		const module = flow.modules.get(type.span.file.path);
		if (!module) return;
		const instance = require_network.instanceOf(flow, type, new require_network.Scope(module));
		const schema = require_network.fieldOf(type, ...SCHEMA_KEYS);
		emitTool(this.audit, { parts: [{
			...type,
			kind: "object"
		}] });
		for (const key of METHOD_KEYS.filter((one) => type.fields.has(one))) for (const handler of closuresIn([require_network.memberOf(flow, instance, key, type.span)])) this.#add({
			handler,
			schema
		});
	}
	#input(span) {
		const taint = require_network.taintFrom("input", "", span, require_formats.msg`The model chooses the tool's input`);
		return {
			...taint,
			key: `${taint.key}#${this.#runs}`
		};
	}
	#argumentsFor({ handler, schema, takesRequest }, at) {
		const { flow } = this.audit;
		if (handler.scope.module.language === "python") return require_network.typedInputs(flow, handler, at, schema);
		const parameters = require_network.parametersOf(handler);
		const named = parameters.findIndex(({ target }) => target.type === "name" && INPUT_NAMES.test(target.name));
		const position = Math.max(0, named);
		const input = require_network.tainted([this.#input(handler.scope.spanOf(parameters[position]?.target ?? handler.node))]);
		const holding = (key, value) => ({
			...require_network.composite("object", at.span, [], [require_network.tainted([])]),
			fields: new Map([[key, value]])
		});
		const args = require_network.unknownArguments(flow, handler);
		args[position] = takesRequest ? holding("params", holding("arguments", input)) : require_network.conform(flow, schema, input, at);
		return args;
	}
};
var HTTP_TRANSPORT = /(?:HTTP|SSE|WebSocket)\w{0,6}Transport$|HTTPSessionManager$|^(?:streamable_http|sse|http)_app$|^createMcp(?:Handler|ExpressApp)$|^FastApiMCP$/i;
var AGENT_RUNS = require_comments.setOf("query run invoke ainvoke stream generate generateText streamText run_sync");
var ROUTES = require_comments.setOf("use all get post route on addHook register add_middleware middleware Middleware Depends Security");
var AUTH_WORDS = require_comments.wordList("auth authenticate authenticated authentication authorize authorization bearer jwt passport apikey oauth");
var CHECK_WORDS = require_comments.wordList("verify require check validate");
var CREDENTIAL_WORDS = require_comments.wordList("token key secret");
var AUTH_HEADER = /headers?\.(?:authorization|x-[\w-]{0,30}(?:key|token|auth|secret))$/i;
var AUTH_CALL = /^(?:requireBearerAuth|withMcpAuth|bearerAuth|basicAuth|HTTPBearer|APIKeyHeader)$|(?:Auth|Key|Token|Bearer)Middleware$/;
var REFUSAL = /\b40[13]\b|unauthori[sz]ed|forbidden/i;
var EVERY_INTERFACE = [
	"0.0.0.0",
	"::",
	"[::]",
	""
];
var SERVE_CALLS = require_comments.setOf("Bun.serve Deno.serve @hono/node-server.serve ws.WebSocketServer ws.Server");
function namesAuth(code) {
	return require_comments.hasWord(code, AUTH_WORDS) || require_comments.hasWord(code, CHECK_WORDS) && require_comments.hasWord(code, CREDENTIAL_WORDS);
}
function takesPort(call) {
	const [first] = call.args;
	if (!first || require_network.isFunction(first) || /client\.listen/i.test(require_network.sourceOf(call.span).slice(0, 100))) return false;
	return first.kind !== "object" || first.bases.length > 0 || require_network.optionOf(call, "port") !== void 0;
}
function authHeaderTaint(name, span) {
	return AUTH_HEADER.test(name) ? [require_network.taintFrom("auth-header", "", span, require_formats.msg`A credential is read`)] : void 0;
}
var Servers = class {
	audit;
	#serving = new WeakSet();
	#authenticating = new WeakSet();
	#listeners = [];
	constructor(audit) {
		this.audit = audit;
	}
	call(call) {
		const { name, method, scope, span } = call;
		const isAgents = require_comments.isAgentPackage(name.replace(/\.\w+\(\).*|\.\w+$/, ""), scope.module.language);
		const isHosted = isAgents && (require_network.optionOf(call, "httpStream") || /sse|http/.test(require_network.textsOf(require_network.optionOf(call, "transport") ?? (method === "run" ? call.args[0] : void 0)).join()));
		const runsAgent = isAgents && AGENT_RUNS.has(method) && this.#isInRequestHandler();
		if (HTTP_TRANSPORT.test(method) || isHosted || runsAgent) this.#note(this.#serving, scope.module);
		if (this.#addsAuth(call, isAgents)) this.#note(this.#authenticating, scope.module);
		const host = this.#openHost(call, Boolean(isHosted));
		if (host !== false) this.#listeners.push({
			span,
			module: scope.module,
			host
		});
	}
	branch({ node, next, test, scope }) {
		const written = require_network.sourceOf(scope.spanOf(node.test));
		if (!(this.audit.flow.taintsOf(test).some(({ kind }) => kind === "auth-header") || namesAuth(written) || require_comments.hasWord(written, CREDENTIAL_WORDS)) || /\berr(?:or)?\b/i.test(written)) return;
		const outcome = require_network.sourceOf(scope.spanOf({
			start: node.test.end,
			end: Math.min((next ?? node).end, node.test.end + require_formats.LIMITS.codeNameChars)
		}));
		if (REFUSAL.test(outcome)) this.#note(this.#authenticating, scope.module);
	}
	settle() {
		for (const { span, module, host } of this.#listeners) {
			const used = new Set([module]);
			for (const one of used) for (const other of one.uses) used.add(other);
			const some = (modules) => [...used].some((one) => modules.has(one));
			if (!some(this.#serving) || some(this.#authenticating)) continue;
			const where = host ? require_formats.msg`on ${host}` : require_formats.msg`on every interface, since no host is given,`;
			this.audit.report("open-server", span, require_formats.msg`This agent server listens ${where} and does not check who calls.`);
		}
		this.#listeners = [];
	}
	#note(modules, module) {
		for (const one of [module, ...this.audit.flow.frames.map((frame) => frame.module)]) modules.add(one);
	}
	#isInRequestHandler() {
		return this.audit.flow.frames.some(({ node }) => node.parameters.some(({ target }) => target.type === "name" && /^(?:req|request|body)$/.test(target.name)));
	}
	#addsAuth(call, isAgents) {
		if (AUTH_CALL.test(call.method)) return true;
		if (isAgents && require_network.textsOf(require_network.optionOf(call, "auth", "authenticate", "token_verifier", "auth_server_provider")).length > 0) return true;
		const nameOf = (value) => value.kind === "function" ? value.node.name : require_network.nameOfValue(value).split("/").at(-1) ?? "";
		return ROUTES.has(call.method) && !require_network.isComposite(call.receiver) && [...this.audit.flow.contentsOf([...call.args, call.named])].some((arg) => AUTH_CALL.test(nameOf(arg)) || namesAuth(nameOf(arg)) && !/router|metadata|callback/i.test(nameOf(arg)));
	}
	#openHost(call, isHosted) {
		const { name, method, args, scope } = call;
		const isListen = method === "listen" && scope.module.language === "javascript" && takesPort(call);
		const isPythonRun = /^uvicorn\.(?:run|Config)$|^(?:flask|quart)\..*\.run$|\.run_app$/.test(name);
		if (!isListen && !isHosted && !isPythonRun && !SERVE_CALLS.has(name)) return false;
		const [first, second] = args;
		const positional = isListen && first?.kind !== "object" && second && !require_network.isFunction(second) ? second : void 0;
		const nested = require_network.optionOf({
			...call,
			args: [require_network.optionOf(call, "httpStream") ?? call.named].filter((one) => one !== void 0)
		}, "host");
		const host = positional ?? nested ?? require_network.chainOf(call).map((one) => require_network.optionOf(one, "host", "hostname")).find(Boolean);
		if (require_network.textsOf(host).length > 0) return require_network.textsOf(host).find((text) => EVERY_INTERFACE.includes(text)) ?? false;
		return isHosted || isPythonRun || /^fastify/i.test(name) || require_network.constantOf(first)?.includes("/") || name.startsWith("ws.") && !require_network.optionOf(call, "port") ? false : void 0;
	}
};
var CONFINERS = require_comments.setOf(`basename secure_filename safe_join relative relpath commonpath commonprefix relative_to
  is_relative_to startsWith startswith replace replaceAll sub split test match fullmatch`);
var LOOKS_AT_PARTS = /['"`](?:\.\.|\/)|\bsep\b|pardir|\.par(?:ents?|ts)\b/;
var UNDER_FOLDER = /^[^\0]{0,200}\w[/\\][^\0]{0,100}\0/;
var FOLDER_WORDS = require_comments.wordList("dir directory folder root cwd");
var UNPACKS_TAR = /^tarfile\.(?:open|TarFile)\(\)\.extractall$|^shutil\.unpack_archive$/;
var Traversal = class {
	audit;
	#confined = [];
	#uses = [];
	#readsMembers = false;
	constructor(audit) {
		this.audit = audit;
	}
	call(call) {
		const { name, method, receiver, args, span } = call;
		if (!this.audit.strategy.isInTool) return;
		if (CONFINERS.has(method)) this.#confine(receiver, ...args);
		this.#readsMembers ||= method === "getmembers" || method === "getnames";
		if (!UNPACKS_TAR.test(name) || this.#readsMembers || require_network.constantOf(args[2] ?? require_network.optionOf(call, "format")) === "zip") return;
		const filter = require_network.optionOf(call, "filter", "members");
		if (filter && require_network.constantOf(filter) !== "fully_trusted") return;
		const detail = require_formats.msg`The tool unpacks a tar archive with no filter, so before Python 3.14 an entry can be written anywhere.`;
		this.audit.report("path-traversal", span, detail);
	}
	branch({ node, test, scope }) {
		if (this.audit.strategy.isInTool && LOOKS_AT_PARTS.test(require_network.sourceOf(scope.spanOf(node.test)))) this.#confine(test);
	}
	use(path, span) {
		const text = require_network.textsOf(path).find((one) => UNDER_FOLDER.test(one));
		if (!text) return;
		this.audit.flow.sinksReached++;
		const inputs = this.audit.flow.taintsOf(path).filter(({ kind, marks }) => kind === "input" && !(marks & (require_network.MARK.inert | require_network.MARK.checked | require_network.MARK.shellQuoted)));
		if (inputs.some(({ label }) => require_comments.hasWord(label, FOLDER_WORDS))) return;
		const input = inputs.find(({ key, label }) => !/\.(?:name|stem|suffix)$/.test(key) || label === "name");
		const folder = text.slice(0, text.lastIndexOf("/", text.indexOf("\0"))).replace(`/`, "");
		if (input) this.#uses.push({
			input,
			folder,
			span
		});
	}
	settle() {
		this.audit.flow.spend(this.#uses.length * this.#confined.length >> 3);
		for (const { input, folder, span } of this.#uses) {
			if (this.#confined.some((key) => require_network.isWithinKey(key, input.key) || require_network.isWithinKey(input.key, key))) continue;
			this.#confined.push(input.key);
			const detail = require_formats.msg`The tool's input names a file in ${folder}, and nothing stops "../" from leading out of it.`;
			this.audit.report("path-traversal", span, detail, { steps: require_network.stepsOf(input.trail) });
		}
		[this.#confined, this.#uses, this.#readsMembers] = [
			[],
			[],
			false
		];
	}
	#confine(...values) {
		for (const { kind, key } of this.audit.flow.taintsOf(...values)) if (kind === "input" || kind === "passes" || kind === "fails") this.#confined.push(key);
	}
};
var ToolObserver = class {
	#audit;
	#registry;
	#containment;
	#traversal;
	#amounts;
	#decisions;
	#servers;
	#gitOptions;
	constructor(strategy, context) {
		this.#audit = new Audit(strategy, context);
		this.#registry = new ToolRegistry(this.#audit);
		this.#containment = new Containment(this.#audit);
		this.#traversal = new Traversal(this.#audit);
		this.#amounts = new Amounts(this.#audit);
		this.#decisions = new Decisions(this.#audit);
		this.#gitOptions = new GitOptions(this.#audit);
		this.#servers = new Servers(this.#audit);
	}
	examine(file, load) {
		this.#audit.strategy.isServer = require_comments.keywordsOf(file).listens;
		const settle = () => {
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
			require_network.runUncalled(this.#audit.flow, module);
			settle();
			this.#registry.runAll(settle);
			this.#servers.settle();
		} finally {
			this.#audit.finish();
			this.#registry.clear();
			this.#audit.strategy.isInTool = false;
		}
	}
	source(name, span) {
		if (name === "process.env") return [require_network.taintFrom("environment", "", span, require_formats.msg`The environment is read`)];
		if (name.endsWith(".isTTY")) return terminalTaint(span);
		return authHeaderTaint(name, span) ?? this.#registry.source(name, span);
	}
	parameter(name, span) {
		return require_network.taintFrom("parameter", name, span, require_formats.msg`${name} comes from the caller`);
	}
	compare(constant, span) {
		return backendNameTaint(constant, span);
	}
	named(name, value, span) {
		this.#decisions.named(name, value, span);
		if (this.#audit.strategy.isInTool) emitResult(this.#audit, value, span);
	}
	assign(name, value, span) {
		checkAssignment(this.#audit, name, value, span);
	}
	define(value) {
		this.#registry.define(value);
		checkOptions(this.#audit, value);
	}
	branch(branch) {
		this.#containment.branch(branch);
		this.#traversal.branch(branch);
		this.#amounts.branch(branch);
		this.#decisions.branch(branch);
		this.#servers.branch(branch);
	}
	loop(loop) {
		this.#amounts.loop(loop);
	}
	call(call) {
		const audit = this.#audit;
		if (call.method === "isatty") return require_network.tainted(terminalTaint(call.span));
		if (call.name === "compile") return call.args[0];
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
		return this.#registry.call(call) ?? this.#containment.call(call) ?? (this.#checkSink(call) ? require_network.withCallbacks(audit.flow, call, require_network.resultOf(call, [])) : void 0);
	}
	#checkSink(call) {
		const audit = this.#audit;
		const [code, spawn, request, access] = [
			require_network.evaluatedBy(call),
			require_network.spawnOf(audit.flow, call),
			require_network.requestOf(call),
			require_network.fileAccessOf(call)
		];
		if (code) checkEvaluation(audit, code, call.span);
		if (spawn) {
			checkSpawn(audit, spawn, call.span);
			checkChild(audit, call, spawn);
		}
		if (request) checkRequest(audit, call, request);
		if (access && access.action !== "chmod") this.#containment.use(access.path, call.span);
		if (access && access.action !== "other") this.#traversal.use(access.path, call.span);
		return Boolean(code ?? spawn ?? access ?? (request && call.method !== "Request"));
	}
};
var SOURCES = require_comments.setOf("input environment terminal backend-name auth-header");
var DEFERRED = "?deferred";
function isLiveSource({ kind, marks }) {
	return SOURCES.has(kind) && !(marks & (require_network.MARK.inert | require_network.MARK.checked));
}
function holdsSource(values) {
	for (const value of values) if (value.kind === "data" && value.taints.some(isLiveSource)) return true;
	return false;
}
function isCallersPath(value) {
	return value.kind === "data" && value.taints.some(({ kind, marks }) => kind === "parameter" && marks & require_network.MARK.path);
}
var ToolStrategy = class {
	flow;
	searchedValues = require_formats.LIMITS.searchedValues;
	isWary = false;
	isInTool = false;
	isServer = false;
	#signatures;
	#deferred = new WeakMap();
	#summaries = new Map();
	constructor(flow) {
		this.flow = flow;
		this.#signatures = new require_network.Signatures(flow, ({ texts }) => texts.filter((text) => text.length < 10));
	}
	parsedAtOnce(file, isImported) {
		return (body) => !isImported && require_comments.keywordsOf(file).kindIn(body) !== void 0;
	}
	entryDistance({ namespace }, range) {
		const kind = require_comments.keywordsOf(namespace.span.file).kindIn(range, this.isServer);
		return kind && (kind === "definition" ? 0 : require_formats.LIMITS.idleCallDepth);
	}
	invoke(closure, call) {
		const { flow } = this;
		const { node, history } = closure;
		const given = flow.givenIn(call);
		const distance = this.#distanceOf(closure, call, given);
		if (distance > require_formats.LIMITS.idleCallDepth) return this.#later(() => this.invoke(closure, call));
		const taints = flow.taintsIn(given);
		const inputs = taints.filter((taint) => taint.kind === "input" && isLiveSource(taint));
		const signature = (history.calls?.size ?? 0) < require_formats.LIMITS.codeVariants && given.size + taints.length <= require_formats.LIMITS.codeTaints ? this.#signatures.of(closure, given) : this.#roughSignature(given, taints);
		const earlier = history.calls?.get(signature);
		if (earlier && (earlier.distance ?? 0) <= distance && (distance > 1 || earlier.runs > 1)) {
			flow.sinksReached += Number(earlier.reachedSink);
			return require_network.replay(flow, earlier);
		}
		const isSummarised = inputs.length > 0 && distance === 0 && flow.frames.length > 0 && !call.args.some(require_network.isFunction);
		const summary = isSummarised ? this.#summaries.get(node) : void 0;
		if (summary && !summary.reachedSink && summary.steps >= require_formats.LIMITS.exactSteps) return require_network.replay(flow, summary, inputs);
		const { stepsSpent, distance: outer } = flow;
		const { sinksReached } = flow;
		if (distance < require_formats.LIMITS.idleCallDepth) flow.invoked.add(node);
		flow.distance = distance;
		const { result, validated } = require_network.enter(flow, closure, call);
		flow.distance = outer;
		const reachedSink = flow.sinksReached > sinksReached;
		history.add(signature, {
			result,
			validated,
			runs: (earlier?.runs ?? 0) + 1,
			distance,
			reachedSink
		});
		if (isSummarised) {
			const steps = (summary?.steps ?? 0) + flow.stepsSpent - stepsSpent;
			this.#summaries.set(node, {
				result,
				validated,
				steps,
				reachedSink: reachedSink || Boolean(summary?.reachedSink)
			});
		}
		return result;
	}
	defer(node, scope, isTopLevel) {
		if (node.type !== "assign") return false;
		const { target, value, declares } = node;
		if (target.type === "name" && value.type === "import") {
			scope.holderOf(target.name, declares).set(target.name, this.#import(value, scope));
			return true;
		}
		const slot = isTopLevel ? require_network.deferDeclaration(this.flow, node, scope) : void 0;
		const range = {
			start: Math.min(node.start, value.start),
			end: node.end
		};
		if (slot && this.entryDistance(scope.module, range) !== void 0) scope.module.deferred.push(slot);
		return slot !== void 0;
	}
	useDeferred(value, use, call) {
		const resume = value.name === DEFERRED ? this.#deferred.get(value) : void 0;
		if (!resume) return void 0;
		const isNeeded = call && (this.#passesCallback(call) || holdsSource(this.flow.givenIn(call)));
		const work = () => {
			if (!this.#deferred.delete(value)) return require_network.UNKNOWN;
			const result = use(resume());
			this.#deferred.set(value, resume);
			return result;
		};
		return isNeeded ? work() : this.#later(work);
	}
	#later(work) {
		const { flow } = this;
		const standIn = require_network.named(DEFERRED, require_network.UNKNOWN.texts, require_network.UNKNOWN.taints);
		const resume = () => {
			const { distance, exit } = flow;
			flow.distance = 0;
			const result = work();
			[flow.distance, flow.exit] = [distance, exit];
			return result;
		};
		this.#deferred.set(standIn, require_network.onFirstUse(resume));
		return standIn;
	}
	#import(node, scope) {
		const { flow } = this;
		let isRead = false;
		const imported = require_network.onFirstUse(() => require_network.evaluate(flow, node, scope));
		return () => {
			isRead ||= flow.distance + Number(this.isInTool) < require_formats.LIMITS.idleCallDepth || require_comments.candidatePaths(node.module, scope.module).length === 0;
			return isRead ? imported() : this.#later(imported);
		};
	}
	#passesCallback({ args }) {
		return this.isInTool && args.some((arg) => arg.kind === "function" && arg.distance === 0);
	}
	#distanceOf(closure, call, given) {
		const { flow } = this;
		const { node, scope } = closure;
		if (closure.distance !== void 0) return closure.distance;
		if (holdsSource(given)) return 0;
		const values = [...given];
		if (scope.module === call.scope.module && values.some(isCallersPath)) return Math.min(flow.distance, 1);
		const isEntry = this.entryDistance(scope.module, node) !== void 0 || !this.isInTool && require_comments.keywordsOf(scope.module.namespace.span.file).mayReturnPart(node);
		const passesHandler = !this.isInTool && isEntry && values.some(({ kind }) => kind === "function");
		if (node.name === "constructor" || node.name === "__init__" || passesHandler || this.#passesCallback(call)) return flow.distance;
		if (this.isInTool && closure.self && holdsSource(flow.contentsOf([closure.self]))) return 0;
		return flow.distance + (isEntry ? 1 : 2);
	}
	#roughSignature(given, taints) {
		const callbacks = [...given].flatMap((value) => value.kind === "function" ? this.#signatures.idOf(value.node) : []);
		return `${[...new Set([...callbacks, ...taints.filter(isLiveSource).map(require_network.identityOf)])].sort()}`;
	}
};
function flowFor(context) {
	const kept = require_network.keptFlows("audit", context);
	const earlier = kept.get("");
	if (earlier?.isWorthKeeping) return earlier;
	const host = {
		budget: context.budget,
		parsed: context.state(require_network.createParseCache),
		load: (path) => context.repository.peek(path),
		problem(cause, span, reason) {
			if (cause === "unparseable" && span.file.path === context.path && require_comments.evidenceIn(span.file) === "hint") return;
			if (context.once(`code problem ${span.file.path}`)) context.emit({
				kind: "gap",
				cause,
				span,
				reason
			});
		}
	};
	const flow = new require_network.Flow(host, (own) => {
		const strategy = new ToolStrategy(own);
		return [new ToolObserver(strategy, context), strategy];
	});
	kept.set("", flow);
	return flow;
}
function auditFile(file, language, context) {
	const flow = flowFor(context);
	flow.run(require_formats.startOf(file), () => {
		flow.observer.examine(file, () => flow.modules.get(file.path) ?? require_network.runModule(flow, language, require_formats.fileText(file)));
	});
}
exports.auditFile = auditFile;
