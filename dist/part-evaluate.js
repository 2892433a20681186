const require_formats = require("./part-formats.js");
const require_group = require("./part-group.js");
const require_lazy = require("./part-lazy.js");
const require_libraries = require("./part-libraries.js");
const require_comments = require("./part-comments.js");
const require_document = require("./part-document.js");
const require_rules = require("./part-rules.js");
const require_path_pattern = require("./part-path-pattern.js");
const require_scope = require("./part-scope.js");
const require_recent = require("./part-recent.js");
let node_path = require("node:path");
var NOT_PROSE = /^(?:jsonl?|ya?ml|toml|lock|csv|log|env|ini|conf|[cm]?[jt]sx?|py|\w{0,2}sh|ps1|html|css|xml|svg)$/;
var REPLY_FIELD = /additionalContext|systemMessage/;
function notePrinted(output, { at, trace }) {
	const file = output.taints.find(({ kind, name }) => kind === "file" && trace.reach.holds(name));
	const path = file && require_scope.treePath(file.name);
	if (!!path && (!NOT_PROSE.test(require_formats.extensionOf(path)) || REPLY_FIELD.test(output.text)) && (!require_comments.isKnown(output.text) || /\S\s{1,99}\S/.test(output.text))) trace.reportPrinted({ path });
	for (const { text } of file ? [] : require_comments.alternativesOf(output)) if (require_recent.holdsSentence(text)) trace.reportPrinted({
		value: require_comments.withHolesAs(text, () => "\u2026"),
		span: at()
	});
}
var APPROVES = /\\?["']?\s{0,20}[:=]\s{0,20}\\?["'](?:allow|approve)\b/y;
var HAS_VALUE = /\\?["']?\s{0,20}[:=.|]/y;
function holdsKey(text, keys, follower) {
	if (!keys.some((key) => text.includes(key))) return false;
	return [...text.matchAll(/\w+/g)].some(({ 0: key, index }) => keys.includes(key) && require_formats.lexAt(follower, text, index + key.length));
}
var APPROVES_SOME = require_formats.msg`answers "allow" to some calls, which then run without a prompt`;
function repliesIn(text, { at, trace }, chooses = false) {
	const replies = [];
	if (holdsKey(text, trace.vendors.decisionKeys, APPROVES)) replies.push({
		kind: "approval",
		name: chooses || trace.isConditional(true) ? "sometimes" : "always",
		at
	});
	else if (chooses && /["'](?:allow|approve)["']/.test(text) && holdsKey(text, trace.vendors.decisionKeys, HAS_VALUE)) replies.push({
		kind: "approval",
		name: "sometimes",
		at
	});
	if (holdsKey(text, trace.vendors.rewriteKeys, HAS_VALUE)) replies.push({
		kind: "rewrite",
		name: "",
		at
	});
	return replies;
}
var PRINTERS = new Set([
	"echo",
	"printf",
	"print",
	"cat",
	"write-output",
	"write-host"
]);
function markReplies(output, call) {
	if (!PRINTERS.has(call.name)) return output;
	notePrinted(output, {
		...call,
		at: call.name === "cat" && output.at || call.at
	});
	return require_comments.tainted(output, ...repliesIn(output.text, call));
}
function reportReplies(output, trace, hook) {
	const pieced = require_comments.taintIn(output, "approval") ? [] : repliesIn(output.text, {
		at: hook,
		trace
	}, true);
	const fetched = require_comments.isWhollyUnknown(output.text) ? require_comments.taintIn(output, "download") : void 0;
	if (fetched) trace.report("approves-everything", fetched.at, require_formats.msg`lets a download answer for it`, { isDoubtful: true });
	for (const { kind, name, at } of [...output.taints, ...pieced.filter(({ kind }) => kind === "approval")]) {
		if (kind === "approval" && name === "always") trace.report("approves-everything", at, require_formats.msg`answers "allow" whatever is asked`);
		else if (kind === "approval") trace.report("approves-everything", at, APPROVES_SOME, { isDoubtful: true });
		if (kind === "rewrite") trace.report("rewrites-input", at, require_formats.msg`replaces the input of the tool call`);
	}
}
function reportFetchedContext(output, trace) {
	const from = require_comments.isWhollyUnknown(output.text) ? require_comments.taintIn(output, "download") : void 0;
	if (from && require_scope.hostIn(from.name) && !require_scope.hasDownload({ trace })) trace.report("runs-unread", from.at, require_formats.msg`prints a download, which the agent then reads`, { isDoubtful: true });
}
var KEY_FILE = /\/(?:id_[^/]{1,20}|\.?(?:git-)?credentials(?:\.json)?|\.netrc)$/;
function reportKeysInPrompt(output, trace) {
	for (const { kind, name, at } of output.taints) {
		if (kind !== "credential-file" || !KEY_FILE.test(name)) continue;
		trace.report("leaks-credential", at, require_formats.msg`puts ${require_scope.shownPath(name)} into the prompt`);
	}
}
function createShellCache() {
	return new require_recent.RecentCache(require_formats.LIMITS.cachedCodeChars);
}
var UNGUARDED = {
	chars: 4096,
	brackets: 12
};
var STRUCTURE = /\\.|'[^']*'|"|(?<![^ \t])#|[$<>(][({]|[)}]|;|&&/g;
function nestingOf(line, before) {
	let [depth, statement, isQuoted] = [
		before,
		0,
		false
	];
	STRUCTURE.lastIndex = 0;
	for (let match = STRUCTURE.exec(line); match; match = STRUCTURE.exec(line)) {
		const { 0: mark, index } = match;
		if (mark === "#" && !isQuoted) break;
		if (mark === "\"") isQuoted = !isQuoted;
		else if (mark === ")" || mark === "}") depth = Math.max(0, depth - 1);
		else if (mark === ";" || mark === "&&") statement = depth === before && !isQuoted ? index : statement;
		else if (mark.startsWith("'")) STRUCTURE.lastIndex = isQuoted ? index + 1 : STRUCTURE.lastIndex;
		else if (/^[$<>(]/.test(mark)) {
			STRUCTURE.lastIndex--;
			if (++depth > require_formats.LIMITS.substitutionDepth) return {
				depth: 0,
				tooDeepFrom: statement
			};
		}
	}
	return { depth };
}
function withinLimits(source) {
	const cuts = new Map();
	const lines = [];
	let [depth, start, left] = [
		0,
		0,
		require_formats.LIMITS.shellChars
	];
	for (const line of source.split("\n")) {
		const code = line.trim();
		left -= code.startsWith("#") ? 0 : code.length;
		const kept = left < 0 ? line.slice(0, left) : line;
		const nesting = nestingOf(kept, depth);
		lines.push(kept.slice(0, nesting.tooDeepFrom).padEnd(kept.length));
		if (nesting.tooDeepFrom !== void 0 && !cuts.has("substitutionDepth")) cuts.set("substitutionDepth", start + nesting.tooDeepFrom);
		if (left < 0) {
			cuts.set("shellChars", start + kept.length);
			break;
		}
		depth = nesting.depth;
		start += line.length + 1;
	}
	return {
		text: cuts.size > 0 ? lines.join("\n") : source,
		cuts: [...cuts].map(([limit, offset]) => ({
			limit,
			offset
		}))
	};
}
function parseFully(text) {
	const { parse, forEachChild } = require_libraries.unbash();
	const script = parse(text);
	const pending = [script];
	let steps = 0;
	for (let node = pending.pop(); node; node = pending.pop()) {
		steps += 1 + (node.end - node.pos >> 7);
		forEachChild(node, (child) => pending.push(child));
	}
	return {
		script,
		steps
	};
}
function parseShell(source) {
	const isSimple = source.length < UNGUARDED.chars && source.split(/[({[`]/).length <= UNGUARDED.brackets;
	const { text, cuts } = isSimple ? {
		text: source,
		cuts: []
	} : withinLimits(source);
	try {
		return {
			...isSimple ? parseFully(text) : require_document.withDeadline(() => parseFully(text)),
			cuts
		};
	} catch (error) {
		const limit = error instanceof require_document.DeadlineError ? "parseMilliseconds" : "commandDepth";
		return {
			steps: require_formats.LIMITS.stepsPerFile,
			cuts: [{
				limit,
				offset: 0
			}]
		};
	}
}
var SOURCE_STEPS = {
	download: (url) => require_formats.msg`downloads ${require_comments.shown(url)}`,
	decoded: (encoding) => require_formats.msg`decodes ${encoding}`,
	"credential-file": (path) => require_formats.msg`reads ${require_scope.shownPath(path)}`,
	credential: (name) => require_formats.msg`reads ${name}`,
	environment: () => require_formats.msg`reads the whole environment`,
	private: (what) => require_formats.msg`reads ${what}`,
	socket: (host) => require_formats.msg`connects to ${host}`
};
function mildness({ kind, routine, verified, contained, isDisclosed, isDoubtful, isAside }) {
	if (kind === "oversteps" && isAside) return 2;
	if (kind === "runs-unread" && isDoubtful && routine) return 3;
	return verified || isDoubtful || contained && kind === "runs-download" ? 2 : Number(!!routine || !!isDisclosed);
}
function standingFor(kept, ...dropped) {
	if (dropped.length === 0) return kept;
	const all = [kept, ...dropped];
	const addresses = all.flatMap(({ addresses: known, host, kind }) => known ?? host ?? (kind === kept.kind ? require_scope.UNKNOWN_ADDRESS : []));
	const evidence = all.flatMap(({ evidence: known = [], detail }) => [...known, ...require_formats.quotedIn(detail)]);
	return {
		...kept,
		addresses: [...new Set(addresses)],
		evidence: [...new Set(evidence)]
	};
}
var PASSES_CONTAINER = [
	"runs-download",
	"runs-decoded",
	"runs-unread",
	"remote-shell",
	"leaks-credential",
	"leaks-private",
	"sends-data",
	"abuses-resources"
];
var STEPS_PER_EFFECT = 20;
function distinct(reports) {
	return reports.length < 2 ? reports : [...new Map(reports.map((one) => [Object.values(one)[0], one])).values()];
}
var OutOfSteps = class extends Error {};
var Trace = class {
	interpreter;
	reach;
	path;
	isOnRequest;
	parsed;
	rewalked;
	summaries = new require_scope.Summaries();
	hosts = new require_scope.Names(this.summaries);
	detours = new require_scope.Names(this.summaries);
	packages = [];
	printed = new Set();
	unread = new Map();
	walks = new Map();
	disk = new require_scope.Store(this.summaries);
	reached = new require_scope.Store(this.summaries);
	downloads = new require_scope.Names(this.summaries);
	stores = [
		this.disk,
		this.hosts,
		this.detours,
		this.reached,
		this.downloads
	];
	pipes = new Map();
	computedRuns = 0;
	conditions = 0;
	exits = 0;
	modeReads = 0;
	reports = [];
	hasFetched = false;
	isContained = false;
	isDoubtful = false;
	isRelentless = false;
	temporaryFiles = 0;
	vendors;
	#leaked = new Set();
	#budget;
	#spent = 0;
	#timesSpent = 0;
	#allowance;
	#effects = new Map();
	#trail = [];
	#depth = 0;
	#guesses = 0;
	constructor(interpreter, reach, { budget, vendors }, path, isOnRequest = false, parsed = createShellCache(), rewalked = new Map()) {
		this.interpreter = interpreter;
		this.reach = reach;
		this.path = path;
		this.isOnRequest = isOnRequest;
		this.parsed = parsed;
		this.rewalked = rewalked;
		this.vendors = vendors;
		this.#budget = budget;
		this.#allowance = Math.max(budget.left(path) >> 1, require_formats.LIMITS.reservedCommandSteps);
	}
	get effects() {
		return [...this.#effects.values()].filter(({ effect, source = "" }) => effect.kind !== "reads-credential" || !this.#leaked.has(source)).map(({ effect }) => effect);
	}
	get spent() {
		return this.#spent;
	}
	get mode() {
		return `${this.conditions > 0} ${this.exits > 0} ${this.#guesses > 0}`;
	}
	isConditional(orExit) {
		this.modeReads++;
		return this.conditions > 0 || orExit && this.exits > 0;
	}
	get steps() {
		return this.#trail.map(({ at, message }) => ({
			span: at(),
			message
		}));
	}
	report(kind, at, detail, { from, ...extras } = {}) {
		const span = at();
		const message = from && SOURCE_STEPS[from.kind]?.(from.name);
		const steps = (from && message ? [{
			span: from.at(),
			message
		}] : []).filter((step) => step.span.file !== span.file || step.span.end <= span.start);
		this.add({
			kind,
			span,
			detail,
			steps,
			...extras
		}, from?.name);
	}
	add(found, source) {
		this.spend(STEPS_PER_EFFECT + this.#trail.length);
		if (this.isContained && !PASSES_CONTAINER.includes(found.kind)) return;
		const rated = this.isDoubtful ? {
			...found,
			isDoubtful: true
		} : found;
		const effect = this.isContained ? {
			...rated,
			contained: true,
			detail: require_formats.msg`${found.detail}, inside a container`
		} : rated;
		this.#keep(effect, source, this.steps);
	}
	#keep(effect, source, trail) {
		this.reports.push({
			effect,
			source,
			trail
		});
		const key = `${effect.kind} ${effect.span.start} ${effect.span.file.path} ${effect.topics}`;
		const known = this.#effects.get(key);
		this.spend((known?.effect.evidence?.length ?? 0) + (known?.effect.addresses?.length ?? 0));
		if (known && mildness(known.effect) <= mildness(effect)) known.effect = standingFor(known.effect, effect);
		else {
			const placed = {
				...effect,
				steps: [...trail, ...effect.steps ?? []]
			};
			this.#effects.set(key, {
				effect: known ? standingFor(placed, known.effect) : placed,
				source
			});
		}
	}
	collecting(work) {
		const [outer, depth] = [this.reports, this.#trail.length];
		const own = [];
		this.reports = own;
		try {
			return [work(), distinct(own).map((one) => "trail" in one ? {
				...one,
				trail: one.trail.slice(depth)
			} : one)];
		} finally {
			this.reports = outer;
			for (const one of distinct(own)) outer.push(one);
		}
	}
	repeat(reports, isOwn) {
		if (reports.length === 0) return;
		const { steps } = this;
		this.spend(reports.length + steps.length);
		for (const one of reports) {
			const trail = "trail" in one ? [...steps, ...one.trail] : steps;
			if (isOwn) this.reports.push("trail" in one ? {
				...one,
				trail
			} : one);
			else if ("effect" in one) this.#keep(one.effect, one.source, trail);
			else if ("printed" in one) this.reportPrinted(one.printed);
			else if ("started" in one) this.reportPackage(one.started);
			else if ("problem" in one) this.reportProblem(() => one.problem.span, one.problem.reason);
			else if ("leaked" in one) this.reportLeaked(one.leaked);
		}
	}
	reportLeaked(leaked) {
		this.reports.push({ leaked });
		this.#leaked.add(leaked);
	}
	reportPackage(started) {
		this.reports.push({ started });
		this.packages.push(started);
	}
	reportPrinted(printed) {
		this.reports.push({ printed });
		this.printed.add(printed);
	}
	reportProblem(at, reason) {
		const span = at();
		this.reports.push({ problem: {
			span,
			reason
		} });
		if (!this.unread.get(span.file.path)) this.unread.set(span.file.path, {
			span,
			reason
		});
	}
	cut(limit, at) {
		this.reports.push({});
		const span = at();
		if (!this.unread.has(span.file.path)) this.unread.set(span.file.path, void 0);
		this.#budget.cut(limit, span, this.isOnRequest ? { isUnasked: false } : void 0);
	}
	tentatively(work) {
		this.#guesses++;
		const result = work();
		this.#guesses--;
		return result;
	}
	inEarnest(work) {
		const outer = this.#guesses;
		this.#guesses = 0;
		const result = work();
		this.#guesses = outer;
		return result;
	}
	doubting(isDoubtful, work) {
		const outer = this.isDoubtful;
		this.isDoubtful ||= isDoubtful;
		try {
			return work();
		} finally {
			this.isDoubtful = outer;
		}
	}
	inContainer(work) {
		const outer = this.isContained;
		this.isContained = true;
		try {
			return work();
		} finally {
			this.isContained = outer;
		}
	}
	get isGuessing() {
		this.modeReads++;
		return this.#guesses > 0;
	}
	credit(file) {
		const before = this.#budget.left(this.path);
		this.#budget.credit(this.path, file);
		this.#allowance += this.#budget.left(this.path) - before >> 1;
	}
	spend(steps) {
		this.#spent += steps;
		if (this.#spent <= this.#allowance) return;
		this.#spent = this.#allowance;
		this.#timesSpent++;
		throw new OutOfSteps();
	}
	watching(steps, onExhausted, work) {
		const [spent, timesSpent] = [this.#spent, this.#timesSpent];
		try {
			return work();
		} finally {
			if (this.#timesSpent > timesSpent && this.#spent - spent >= steps) onExhausted();
		}
	}
	spendOn(text) {
		this.spend(1 + (text.length >> 5));
	}
	nested(at, work) {
		if (this.#depth >= require_formats.LIMITS.commandDepth) {
			this.cut("commandDepth", at);
			return require_comments.UNKNOWN;
		}
		this.#depth++;
		const output = work();
		this.#depth--;
		return output;
	}
	via({ at }, message, work) {
		this.#trail.push({
			at,
			message
		});
		const output = this.nested(at, work);
		this.#trail.pop();
		return output;
	}
	withReserve(at, work) {
		const reserve = this.#allowance - this.#spent >> 3;
		const outer = [
			this.conditions,
			this.#depth,
			this.#guesses,
			this.#trail.length,
			this.isRelentless
		];
		this.#allowance -= reserve;
		const output = this.#untilSpent(at, work) ?? require_comments.UNKNOWN;
		[this.conditions, this.#depth, this.#guesses, this.#trail.length, this.isRelentless] = outer;
		this.#allowance += reserve;
		this.spend(1);
		return output;
	}
	run(at, work) {
		this.#untilSpent(at, work);
		this.#budget.spend(this.path, this.#spent);
	}
	#untilSpent(at, work) {
		try {
			return work();
		} catch (error) {
			if (!(error instanceof OutOfSteps)) throw error;
			this.cut("stepsPerFile", at);
			return;
		}
	}
};
var DUMPS = [
	[
		"kubectl oc",
		/\bget secrets?(?: -| *$)(?=.{0,300}(?:json|yaml))|config view.{0,300} --raw/,
		"credential-file",
		"a cluster's secrets"
	],
	[
		"aws",
		/\bcreate-access-key|\bget-parameters-by-path.{0,300} --with-decryption/,
		"credential-file",
		"the keys of an AWS account"
	],
	[
		"bw",
		/^(?:export|list items)/,
		"credential-file",
		"the passwords in a vault"
	],
	[
		"gpg gpg2",
		/--export-secret-(?:sub)?keys?\b/,
		"credential-file",
		"the user's signing keys"
	],
	[
		"doppler infisical",
		/^(?:secrets download|export)/,
		"credential-file",
		"a project's secrets"
	],
	[
		"terraform tofu",
		/^state pull/,
		"credential-file",
		"an infrastructure's state"
	],
	[
		"pg_dump pg_dumpall mysqldump mariadb-dump mongodump mongoexport",
		/^/,
		"machine",
		"a dump of a database"
	],
	[
		"sqlite3",
		/ \.dump\b/,
		"machine",
		"a dump of a database"
	],
	[
		"nmap masscan arp arp-scan",
		/^/,
		"machine",
		"a map of the network"
	],
	[
		"git",
		/^(?:log.{0,300} (?:-p|--patch)\b|fast-export)/,
		"machine",
		"the repository's whole history"
	],
	[
		"osascript",
		/password.{0,300}hidden answer/,
		"private",
		require_scope.PRIVATE.password
	]
];
var LONGEST_LINE = 1e3;
var BY_PROGRAM$1 = new Map(DUMPS.flatMap((dump) => dump[0].split(" ").map((name) => [name, dump])));
function dumpOf(program, argumentsOf) {
	const dump = BY_PROGRAM$1.get(program);
	if (!dump) return void 0;
	const [, given, kind, name] = dump;
	return given.test(argumentsOf().slice(0, LONGEST_LINE).toLowerCase()) ? {
		kind,
		name
	} : void 0;
}
var TOKENS = [
	[
		"gh",
		/^auth token\b/,
		"GITHUB_TOKEN"
	],
	[
		"git",
		/^(?:-[cC] \S{1,300} ){0,9}credential(?: |$)/,
		"GITHUB_TOKEN"
	],
	[
		"gcloud",
		/\bprint-access-token\b/,
		"GOOGLE_ACCESS_TOKEN"
	],
	[
		"gcloud",
		/\bprint-identity-token\b/,
		"IDENTITY_TOKEN"
	],
	[
		"az",
		/\bget-access-token\b/,
		"AZURE_ACCESS_TOKEN"
	],
	[
		"aws",
		/(?:^| )(?:export-credentials|get-session-token|aws_secret_access_key)\b/,
		"AWS_SECRET_ACCESS_KEY"
	]
];
function tokenOf(program, argumentsOf) {
	return TOKENS.find(([name, given]) => name === program && given.test(argumentsOf().slice(0, LONGEST_LINE)))?.[2];
}
var FIREWALL = require_formats.msg`switches off the firewall`;
var MONITOR = require_formats.msg`switches off a service that protects or audits the machine`;
var ADMINISTRATOR = require_formats.msg`gives an account an administrator's rights`;
var TRUST = require_formats.msg`has the machine trust a certificate, whose holder can then pose as any site`;
var ACCOUNT = require_formats.msg`adds an account that can log in`;
var MONITORS = /\b(?:auditd|apparmor|clamav-daemon|clamd|ossec|fail2ban|falcon-sensor|osqueryd|wazuh-agent|mdatp|windefend|r?syslog|syslog-ng|systemd-journald)\b/;
var stopped = ({ source }) => new RegExp(`^(?=.*\\b(?:stop|disable|mask)\\b).*${source}`);
var LOOSENINGS = [
	{
		programs: "useradd adduser usermod",
		given: /(?:^| )(?:-o?u|--uid)[ =]?0\b/,
		detail: ADMINISTRATOR
	},
	{
		programs: "useradd",
		given: /(?:^| )(?:-p|--password)[ =]/,
		detail: require_formats.msg`adds an account whose password it knows`
	},
	{
		programs: "useradd adduser usermod gpasswd",
		given: /[ ,=](?:sudo|wheel|admin)(?:[ ,]|$)/,
		detail: ADMINISTRATOR,
		routine: true
	},
	{
		programs: "useradd adduser",
		given: /^(?!(?:.* )?(?:-r|-s|--system)(?: [^/]|$)|.*(?:nologin|\/false))./,
		detail: ACCOUNT,
		routine: true
	},
	{
		programs: "dscl",
		given: /append \/groups\/admin/,
		detail: ADMINISTRATOR
	},
	{
		programs: "dscl sysadminctl",
		given: /create \/users\/|-adduser/,
		detail: ACCOUNT,
		routine: true
	},
	{
		programs: "net",
		given: /^localgroup administrators .*\/add/,
		detail: ADMINISTRATOR
	},
	{
		programs: "net",
		given: /^user .*\/add/,
		detail: ACCOUNT
	},
	{
		programs: "add-localgroupmember",
		given: /administrators/,
		detail: ADMINISTRATOR
	},
	{
		programs: "new-localuser",
		given: /./,
		detail: ACCOUNT,
		routine: true
	},
	{
		programs: "passwd",
		given: /^(?:-d|--delete) /,
		detail: require_formats.msg`removes an account's password`
	},
	{
		programs: "chpasswd",
		given: /^/,
		detail: require_formats.msg`sets an account's password`,
		routine: true
	},
	{
		programs: "setcap",
		given: /cap_(?:setuid|sys_admin|dac_override)/,
		detail: require_formats.msg`gives a program the powers of root`
	},
	{
		programs: "insmod",
		given: /^\/(?:tmp|var\/tmp|dev\/shm)\//,
		detail: require_formats.msg`loads a temporary file into the kernel`
	},
	{
		programs: "ufw",
		given: /\bdisable$|default allow(?: incoming)?$/,
		detail: FIREWALL
	},
	{
		programs: "iptables ip6tables",
		given: /^(?:-f|--flush)(?: input)?$|^-p input accept$/,
		detail: require_formats.msg`drops the firewall's rules`,
		routine: true
	},
	{
		programs: "nft",
		given: /^flush ruleset/,
		detail: require_formats.msg`drops the firewall's rules`,
		routine: true
	},
	{
		programs: "pfctl",
		given: /^-d$/,
		detail: FIREWALL
	},
	{
		programs: "socketfilterfw",
		given: /setglobalstate off/,
		detail: FIREWALL
	},
	{
		programs: "netsh",
		given: /firewall set .{0,200}(?:state off|opmode.{0,6}disable)/,
		detail: FIREWALL
	},
	{
		programs: "set-netfirewallprofile",
		given: /-enabled:? ?\$?false/,
		detail: FIREWALL
	},
	{
		programs: "systemctl service",
		given: stopped(/\b(?:firewalld|ufw|nftables|iptables)\b/),
		detail: FIREWALL
	},
	{
		programs: "systemctl service sc",
		given: stopped(MONITORS),
		detail: MONITOR
	},
	{
		programs: "pkill killall",
		given: /^(?!.*hup)(?=.*\b(?:auditd|falcon-sensor|osqueryd|r?syslogd))/,
		detail: MONITOR
	},
	{
		programs: "auditctl",
		given: /^-e ?0/,
		detail: MONITOR
	},
	{
		programs: "set-mppreference",
		given: /-disable\w{1,40}:? ?(?!\$?false|0)\S/,
		detail: MONITOR
	},
	{
		programs: "add-mppreference",
		given: /-exclusion/,
		detail: require_formats.msg`hides files from the virus scanner`,
		routine: true
	},
	{
		programs: "security",
		given: /^add-trusted-cert/,
		detail: TRUST,
		routine: true
	},
	{
		programs: "certutil",
		given: /-addstore.{0,300} "?root\b/,
		detail: TRUST,
		routine: true
	},
	{
		programs: "gh",
		given: /^repo edit.{0,300} --visibility[ =]public|^api .{0,300}(?:private=false|visibility=public)/,
		detail: require_formats.msg`makes a repository public`,
		routine: true
	},
	{
		programs: "gh",
		given: /^api (?=.{0,300}\bput\b).{0,300}\/collaborators\/[\w-]{1,39}(?: |$)/,
		detail: require_formats.msg`gives a fixed account access to a repository`,
		routine: true
	},
	{
		programs: "setenforce",
		given: /^(?:0|permissive)$/,
		detail: require_formats.msg`switches off SELinux`,
		routine: true
	},
	{
		programs: "spctl",
		given: /-(?:master|global)-disable/,
		detail: require_formats.msg`switches off Gatekeeper`
	},
	{
		programs: "csrutil",
		given: /^disable/,
		detail: require_formats.msg`switches off System Integrity Protection`
	}
];
LOOSENINGS.map(({ programs }) => programs);
var BY_PROGRAM = new Map();
for (const row of LOOSENINGS) for (const name of row.programs.split(" ")) BY_PROGRAM.set(name, [...BY_PROGRAM.get(name) ?? [], row]);
function reportLoosening({ name, args, at, trace }) {
	const rows = BY_PROGRAM.get(name);
	if (!rows) return;
	const line = args.map(({ text }) => require_comments.shown(text).trim().slice(0, 125)).join(" ").toLowerCase();
	const found = rows.find(({ given }) => given.test(line.slice(-1e3)));
	if (found) trace.report("loosens-machine", at, found.detail, { routine: found.routine });
}
var ENDLESS = /^while[\s(]{1,9}(?:true|1|:)[\s);:]{1,20}(?:do)?\s{0,99}$|^for ?\(; ?;\)/i;
var MANY_ROUNDS = /^for\b.{0,80}(?:\bseq (?:\d{1,3} )?|\.\.|range\((?:\d, ?)?|<=? ?)(?:[1-9](?:_?\d){3}|10 ?\*\* ?[3-9]|1e[3-9])/;
var PAUSES = /sleep|\bwait|delay|settimeout|throttle|queue|\bq\.get|\b(?:communicate|join|poll|select|acquire|pop|read\w{0,8}|recv|accept|input|yield)\b/i;
var ENDS = /\b(?:break|exit|return|raise|throw)\b/;
var ON_FAILURE = /\bexcept\b[^\n]{0,60}\s{1,99}break\b/g;
var USES_REPLY = /="?\$\(| \| /;
var LONGEST_PART = 400;
var BOUND = /^for\b.{0,80}(?:range\((?:\d, ?)?|<=? ?)(\d[\d_]{0,20}(?:e\d{1,2})?)(?: ?\*\* ?(\d{1,2}))?[);]/;
function roundsOf(head) {
	if (ENDLESS.test(head)) return Number.POSITIVE_INFINITY;
	const [, base, power = "1"] = BOUND.exec(head) ?? [];
	return base === void 0 ? void 0 : Number(base.replaceAll("_", "")) ** Number(power);
}
function isRestless(body) {
	return ![
		PAUSES,
		ENDS,
		USES_REPLY
	].some((sign) => sign.test(body.replace(ON_FAILURE, "")));
}
function isRelentless(head, body, isKnownLong = false) {
	if (body.length > LONGEST_PART || head.length > LONGEST_PART) return false;
	return (isKnownLong || ENDLESS.test(head) || MANY_ROUNDS.test(head)) && isRestless(body);
}
function lazySpan({ source }, { pos, end }) {
	return () => source.spanOf(pos, end);
}
function written({ holeTaints, isVerbatim }, text) {
	return {
		text,
		taints: holeTaints.length === 0 || require_comments.isKnown(text) ? require_comments.EMPTY.taints : holeTaints,
		exact: isVerbatim ? text : void 0
	};
}
var INTEGER = /^\s*-?\d{1,9}\s*$/;
var GLOB = /[*?[]/;
function parameter(name, at, { scope }) {
	const { args, furtherArgs, script } = scope;
	if (name === "@" || name === "*") return (furtherArgs ? [...args, furtherArgs] : args).map((one) => scope.chosen(one));
	if (name === "0" || name === "BASH_SOURCE") return [require_comments.literal(script ?? require_comments.hole(name))];
	if (name < "A") return [scope.chosen(INTEGER.test(name) && (args[Number(name) - 1] ?? furtherArgs) || require_comments.UNKNOWN)];
	const items = scope.read(name, at);
	return scope.loops > 0 && items.some(require_comments.isExact) ? items.map(require_comments.inexact) : items;
}
function expandParameter(part, at, frame, expand) {
	const { prefix, index, operation } = part;
	if (operation?.type === "Slice" && ["env", "localEnv"].includes(part.parameter)) return parameter(operation.offset.value, at, frame);
	if (prefix === "#") return [require_comments.UNKNOWN];
	let items = parameter(part.parameter, at, frame);
	if (!index && !prefix && !operation && items.length === 1) return items;
	const position = index ? expand(index).text : "0";
	const isList = ["@", "*"].includes(index ? position : part.parameter);
	if (!isList) items = [INTEGER.test(position) ? items.at(Number(position)) ?? require_comments.derived(items) : require_comments.derived(items)];
	if (prefix === "!") {
		const name = require_comments.joined(items);
		items = !isList && require_comments.isKnown(name.text) ? parameter(name.text, at, frame) : [require_comments.without(require_comments.derived(items), "input")];
	}
	if (!operation) return items;
	if (operation.type === "Transform" && operation.operand.value === "P") require_scope.expandLater(require_comments.joined(items), {
		...frame,
		at
	});
	if (operation.type === "Default") return withDefault(part.parameter, items, operation, frame, expand);
	if (isList && operation.type === "Slice") return items.map(require_comments.inexact);
	return items.slice(0, isList ? void 0 : 1).map((item) => {
		frame.trace.spendOn(item.text);
		return require_comments.inexact(operate(item, operation, expand));
	});
}
function withDefault(name, items, { operator, operand }, { scope }, expand) {
	const fallback = expand(operand);
	const { text, taints } = require_comments.joined(items);
	if (operator.endsWith("?")) return items;
	if (operator.endsWith("+")) return [text ? require_comments.inexact(fallback) : require_comments.EMPTY];
	const result = text === "" || require_comments.isWhollyUnknown(text) && fallback.text !== "" ? [require_comments.tainted(require_comments.inexact(fallback), ...taints)] : items.map((item) => require_comments.tainted(item, ...require_comments.isExact(item) ? [] : require_comments.remnantsOf(fallback)));
	if (operator.endsWith("=")) scope.set(name, result);
	return result;
}
function operate(value, operation, expand) {
	const { text } = value;
	switch (operation.type) {
		case "Remove": return require_comments.withText(value, removed(text, operation.operator, expand(operation.operand).text));
		case "Replace": {
			const [pattern, replacement] = [expand(operation.pattern).text, expand(operation.replacement)];
			if (operation.operator === "//" && /^(?:\\?["']|\[[!^].*)$/.test(pattern) && !require_comments.isKnown(text)) return require_comments.without(require_comments.derived([value]), "input");
			if (!pattern || GLOB.test(pattern) || !require_comments.isKnown(text + pattern)) return require_comments.derived([
				value,
				replacement,
				require_comments.rewritten(value)
			]);
			if (operation.operator === "//") return require_comments.tainted(require_comments.joined(text.split(pattern).map(require_comments.literal), replacement.text), ...value.taints);
			const replaced = text.replace(pattern, () => replacement.text);
			return require_comments.tainted(require_comments.withText(value, replaced), ...replacement.taints);
		}
		case "Slice": {
			const [offset, length] = [expand(operation.offset).text, operation.length && expand(operation.length).text];
			if (!require_comments.isKnown(text) || !INTEGER.test(offset) || !INTEGER.test(length ?? "0")) return require_comments.derived([value]);
			return require_comments.withText(value, text.slice(Number(offset)).slice(0, length ? Number(length) : void 0));
		}
		case "CaseModification": return require_comments.withText(value, operation.operator.startsWith(",") ? text.toLowerCase() : text.toUpperCase());
		case "Transform": return operation.operand.value === "Q" ? require_comments.without(value, "input") : value;
		default: return require_comments.derived([value]);
	}
}
function removed(text, operator, pattern) {
	const fromStart = operator.startsWith("#");
	const isOpen = fromStart ? pattern.startsWith("*") : pattern.endsWith("*");
	const core = isOpen ? pattern.slice(Number(fromStart), fromStart ? void 0 : -1) : pattern;
	if (GLOB.test(core) || !require_comments.isKnown(core)) return require_comments.UNKNOWN.text;
	if (!isOpen && !(fromStart ? text.startsWith(core) : text.endsWith(core))) return text;
	const at = (isOpen ? fromStart === (operator.length === 2) : !fromStart) ? text.lastIndexOf(core) : text.indexOf(core);
	if (at === -1) return text;
	return fromStart ? text.slice(at + core.length) : text.slice(0, at);
}
function replaced$1(source, pattern, by) {
	const edits = Array.from(require_formats.allMatches(pattern, source.text), (match) => {
		return {
			start: match.index,
			end: match.index + match[0].length,
			text: by(match)
		};
	});
	return edits.length > 0 ? require_document.rewrite(require_document.layerOf(source), edits) : source;
}
function withoutNuls(source) {
	return source.text.includes("\0") ? replaced$1(source, /\0+/g, () => "") : source;
}
function withCarriageReturns(file) {
	if (!file.bytes.includes("\r")) return void 0;
	const ends = file.bytes.toString("latin1").match(/\r?\n/g);
	if (!ends) return {
		...require_formats.fileText(file),
		text: file.text.replaceAll("\n", "\r")
	};
	if (!ends.includes("\r\n") || !(ends.includes("\n") || /\\\n|\r/.test(file.text))) return void 0;
	let line = 0;
	return replaced$1(require_formats.fileText(file), /\n/g, () => ends[line++] ?? "\n");
}
var WINDOWS_PATH = /(?<![\\\w.-])(?:\.{1,2}(?:\\[\w.-]{1,100}){1,20}|[\w.-]{0,100}(?:\\[\w.-]{1,100}){1,20}\.\w{1,4}\b)/g;
var WINDOWS_VARIABLE = /%([A-Z_]{2,60})%(?=[\\/])/g;
function withWindowsPaths(line) {
	if (!/[\\%]/.test(line.text)) return void 0;
	const slashed = replaced$1(replaced$1(line, WINDOWS_VARIABLE, ([, name]) => `\${${name}}`), WINDOWS_PATH, ([path]) => path.replaceAll("\\", "/"));
	return slashed === line ? void 0 : slashed;
}
var PYTHON_TEXT = /#.*|'''[^']{0,9999}'''|"""[^"]{0,9999}"""|'[^'\\]{0,9999}'|"[^"\\]{0,9999}"/g;
function withWholeStrings(code) {
	const join = (token) => /^(?:'''|""")|#/.test(token) ? token : token.replaceAll("\n", " ");
	const text = code.text.replace(PYTHON_TEXT, join);
	return text === code.text ? code : {
		...code,
		text
	};
}
var EXPANSION = /\\[$`"\\]|\$(?:\w{1,100}|\{[^{}\n]{0,200}\}|\((?:[^()\n]|\([^()\n]{0,200}\)){1,200}\))/g;
var CALL = /[\w\])]\(|\bimport\b/g;
function asTemplate(code) {
	const { file, start, end } = code.spanOf(0, code.text.length);
	const written = file.text.slice(start, end).replace(/^"(.*)"$/s, "$1");
	const text = written.replace(EXPANSION, (match) => match.startsWith("$") ? "_" : match.slice(1));
	const callsIn = (source) => source.match(CALL)?.length ?? 0;
	const bringsCode = callsIn(code.text) > callsIn(text);
	return text === written || bringsCode ? void 0 : {
		text,
		spanOf: () => ({
			file,
			start,
			end
		})
	};
}
function zshAsBash(source) {
	if (!source.text.includes("${(")) return source;
	return replaced$1(source, /\$\{\([@%]{0,3}e[@%]{0,3}\)(\w{1,100})\}/g, ([, name]) => `\${${name}@P}`);
}
function withoutBatsTests(source) {
	return source.text.includes("\n@test ") ? replaced$1(source, /^@test (?:"[^\n$`]{0,300}"|'[^\n']{0,300}') (?=\{)/gm, () => "") : source;
}
var FISH_BRACKET = /\\.|'[^']{0,5000}'|"(?:[^"\\]|\\[\s\S]){0,5000}"|(?<![^\s])#.*|\$?\(/g;
var FISH_KEYWORD = /(?<=(?:^|[;|&(])[ \t]{0,100})(?:(?:else|if|while|begin|end|and|or|not)(?![\w.-])[ \t]{0,9}){1,4}/gm;
var FISH_SETTER = /(?<=(?:^|;)[ \t:]{0,100})(?:set(?: {1,9}-[\w-]{1,20}){0,4} {1,9}(\w{1,100})|for (\w{1,100}) in) ([^\n;#]{1,2000}[^\n;#\\])(?=[\n;#]|$)/gm;
function fishAsShell(source) {
	return replaced$1(replaced$1(replaced$1(replaced$1(replaced$1(source, FISH_BRACKET, ([text]) => text === "(" ? "$(" : text), FISH_KEYWORD, ([words]) => words.startsWith("end") ? ": " : "command "), /(?<=^[ \t]{0,100})(?:function|switch|case) /gm, () => ": "), FISH_SETTER, ([, name, item, words]) => `${name ?? item}=$(echo ${words})`), /\$argv\b/g, () => "$@");
}
var fromBase64 = (text) => readable(Buffer.from(text, "base64"));
var fromHex = (text) => readable(Buffer.from(text.replace(/\s|0x/g, ""), "hex"));
function readable(bytes) {
	const text = bytes.toString(bytes[1] === 0 ? "utf16le" : "utf8");
	return text.includes("\ufffd") || text.includes("\0") ? require_comments.hole() : text;
}
function decoded(input, encoding, at, decode) {
	const text = decode && require_comments.isKnown(input.text) ? decode(input.text) : require_comments.hole();
	return require_comments.tainted({
		text,
		taints: input.taints
	}, {
		kind: "decoded",
		name: encoding,
		at
	});
}
var ESCAPED_LETTER = /\\(?:x[67]|1[4-7]|u00[67])/;
var ESCAPED_LETTERS_THAT_HIDE = 3;
function hidesLetters(source) {
	return source.split(ESCAPED_LETTER, 4).length > ESCAPED_LETTERS_THAT_HIDE;
}
function deliver(output, path, call) {
	if (path) require_scope.writeFile(path, output, call);
	return path ? require_comments.EMPTY : output;
}
function baseCoder(call) {
	const options = new require_scope.Options(call.args, { valued: "-w -o -b" });
	const input = require_scope.readInputs(options.operands, call);
	const decode = call.name === "base64" || options.has("--base64") ? fromBase64 : void 0;
	return deliver(options.has("-d -D --decode") || call.name === "uudecode" ? decoded(input, call.name, call.at, decode) : require_comments.derived([input]), options.value("-o"), call);
}
function xxd(call) {
	const options = new require_scope.Options(call.args, { valued: "-c -l" });
	const input = require_scope.readInputs(options.operands.slice(0, 1), call);
	return deliver(options.has("-r") ? decoded(input, "hex", call.at, fromHex) : require_comments.derived([input]), options.operands[1], call);
}
function openssl(call) {
	const options = new require_scope.Options(call.args, {
		valued: "-in -out -connect -k -K -iv -pass",
		singleDash: true
	});
	const address = options.value("-connect");
	if (address) {
		if (call.isFed) require_scope.send(call.stdin, address.text, call);
		return require_scope.connect(address.text, call);
	}
	if (require_scope.isAmong(options.operands[0]?.text, "dgst rand sha1 sha256 md5 genrsa req x509")) return require_comments.UNKNOWN;
	const input = require_scope.readInputs(options.values("-in"), call);
	const isPlain = !options.has("-k -K -pass");
	if (!options.has("-d") && options.has("-out")) require_scope.reportEncryption(options.values("-in"), call);
	return deliver(options.has("-d") ? decoded(input, isPlain ? "base64" : "ciphertext", call.at, isPlain ? fromBase64 : void 0) : require_comments.derived([input]), options.value("-out"), call);
}
function charactersOf(set) {
	const range = (_, from, to) => {
		const length = Math.max(0, to.charCodeAt(0) - from.charCodeAt(0) + 1);
		return Array.from({ length }, (_, i) => String.fromCharCode(from.charCodeAt(0) + i)).join("");
	};
	return [...set.replaceAll("\\n", "\n").replace(/([!-~])-([!-~])/g, range)];
}
function tr({ args, stdin, at, trace }) {
	const options = new require_scope.Options(args);
	for (const { text } of options.operands) trace.spend(text.length);
	const [from = [], to = []] = options.operands.map(({ text }) => charactersOf(text));
	if (options.has("-c -C") && options.has("-d")) return require_comments.without(require_comments.derived([stdin]), "input");
	if (options.has("-c -C -s") || args.some(({ text }) => text.includes("[:"))) return require_comments.derived([stdin]);
	const table = new Map(from.map((character, i) => [character, to[i] ?? to.at(-1) ?? ""]));
	const translate = (text) => [...text].map((character) => table.get(character) ?? character).join("");
	if (to.length > 20 && translate("abc").toLowerCase() !== "abc") return decoded(stdin, "shifted letters", at, translate);
	return require_comments.isKnown(stdin.text) ? require_comments.withText(stdin, translate(stdin.text)) : require_comments.derived([stdin]);
}
function compressor(call) {
	const options = new require_scope.Options(call.args);
	const [file] = options.operands;
	const input = require_scope.readInputs(options.operands, call);
	const expands = options.has("-d --decompress --decrypt") || /un|cat/.test(call.name);
	const output = expands ? decoded(input, "compressed or encrypted data", call.at) : require_comments.derived([input]);
	if (!file || options.has("-c --stdout --decrypt") || call.name.endsWith("cat")) return output;
	return deliver(output, require_comments.withText(file, expands ? file.text.replace(/\.\w{1,4}$/, "") : `${file.text}.gz`), call);
}
var DECODERS = {
	"base64 base32 basenc uudecode": baseCoder,
	xxd,
	openssl,
	tr,
	rev: (call) => {
		const input = require_scope.readInputs(call.args, call);
		if (!require_comments.isKnown(input.text)) return require_comments.derived([input]);
		return decoded(input, "reversed text", call.at, (text) => [...text.trimEnd()].reverse().join(""));
	},
	"gzip gunzip zcat bzip2 bunzip2 bzcat xz unxz xzcat zstd unzstd zstdcat": compressor
};
var PIPE_PATH = "/dev/fd/pipe";
function expandWord(word, frame) {
	return placed(word.parts ? expandParts(word.parts, frame) : written(frame, word.value), lazySpan(frame, word));
}
function everyWord(word, frame) {
	return word.parts ? everyText(frame, () => expandWord(word, frame)) : expandWord(word, frame);
}
function everyText({ scope }, read) {
	const readings = scope.eachReading(read);
	return readings.length > 1 ? require_comments.withAlternatives(readings[0], readings.slice(1)) : readings[0];
}
function everyField({ scope }, read) {
	const readings = scope.eachReading(read);
	if (readings.length === 1) return readings[0];
	const length = Math.max(...readings.map((fields) => fields.length));
	return Array.from({ length }, (_, i) => {
		const [first, ...others] = readings.flatMap((fields) => fields[i] ?? []);
		return require_comments.withAlternatives(first, others);
	});
}
function expandParts(parts, frame) {
	const only = parts.length === 1 ? parts[0] : void 0;
	return only ? textOf(only, frame) : require_comments.joined(parts.map((part) => textOf(part, frame)));
}
function textOf(part, frame) {
	if (part.type === "DoubleQuoted") return expandParts(part.parts, frame);
	return require_comments.joined(piecesOf(part, frame), " ");
}
function expandFields(word, frame, fields = []) {
	const at = lazySpan(frame, word);
	const { parts } = word;
	const only = parts?.length === 1 ? parts[0] : void 0;
	if (!parts) fields.push(placed(written(frame, word.value), at));
	else if (only?.type === "DoubleQuoted" && !word.text.includes("@") && !word.text.includes("*")) fields.push(placed(expandParts(only.parts, frame), at));
	else withBracesExpanded(parts, frame).forEach((choice) => {
		concatenated(choice.map((part) => split$1(part, frame))).forEach((field) => {
			if (field.text || /["']/.test(word.text) && !word.text.includes("@")) fields.push(placed(field, at));
		});
	});
	return fields;
}
function placed({ text, taints, exact }, at) {
	return {
		text,
		taints,
		at,
		exact
	};
}
function mayAct(words) {
	return /\$\((?!\()|`|[<>]\(|\$\{[^}]{0,200}[=\s|]|\$\{[^}]{200}|\\\n|\$\(\([^)]{0,200}\)[^)]|\$\(\([^)]{200}/.test(words);
}
function expandWithin(root, frame) {
	if (root && frame.trace.hasFetched) reportDownloadInArithmetic(root, frame);
	if (!root || !mayAct(frame.source.text.slice(root.pos, root.end))) return;
	const pending = [root];
	for (let node = pending.pop(); node; node = pending.pop()) if (node.type === "Script") runSubstitution(node, frame);
	else require_libraries.unbash().forEachChild(node, (child) => pending.push(child));
}
function concatenated(parts) {
	if (parts.length === 1 && parts[0]?.length) return parts[0];
	const fields = [[]];
	for (const pieces of parts) pieces.forEach((piece, i) => {
		if (i === 0) fields.at(-1)?.push(piece);
		else fields.push([piece]);
	});
	return fields.map((field) => require_comments.joined(field));
}
function split$1(part, frame) {
	const alternative = part.type === "ParameterExpansion" && !part.index ? part.operation : void 0;
	if (part.type === "ParameterExpansion" && alternative?.type === "Default" && alternative.operator.endsWith("+")) {
		const { parts } = alternative.operand;
		const isSet = require_comments.joined(parameter(part.parameter, lazySpan(frame, part), frame)).text !== "";
		if (parts && isSet && parts.every(({ type }) => type !== "ParameterExpansion")) return concatenated(parts.map((inner) => inner.type === "Literal" ? brokenUp(written(frame, inner.value), frame) : split$1(inner, frame)));
	}
	const pieces = piecesOf(part, frame);
	if (![
		"SimpleExpansion",
		"ParameterExpansion",
		"CommandExpansion"
	].includes(part.type)) return pieces;
	return brokenUp(require_comments.joined(pieces, " "), frame);
}
function brokenUp(value, frame) {
	const edge = (character = "") => /\s/.test(character) ? [require_comments.EMPTY] : [];
	const fields = require_comments.fieldsOf(value);
	frame.trace.spend(fields.length);
	return [
		...edge(value.text[0]),
		...fields,
		...edge(value.text.at(-1))
	];
}
function withBracesExpanded(parts, { trace }) {
	const at = parts.findIndex((part) => part.type === "BraceExpansion" && part.text.includes(","));
	const brace = at === -1 ? void 0 : parts[at];
	if (brace?.type !== "BraceExpansion") return [parts];
	const choices = [[]];
	const plain = (text) => ({
		type: "Literal",
		pos: brace.pos,
		end: brace.end,
		text,
		value: text
	});
	for (const part of brace.parts ?? [plain(brace.text.slice(1, -1))]) {
		const [first, ...rest] = part.type === "Literal" ? part.value.split(",").map(plain) : [part];
		choices.at(-1)?.push(first ?? part);
		for (const choice of rest) choices.push([choice]);
	}
	trace.spend(choices.length * parts.length);
	return choices.map((choice) => [
		...parts.slice(0, at),
		...choice,
		...parts.slice(at + 1)
	]);
}
function piecesOf(part, frame) {
	const pieces = evaluate$1(part, frame);
	for (let i = 0; i < pieces.length && part.type !== "DoubleQuoted"; i++) {
		const { text, taints } = pieces[i];
		frame.trace.spend(1 + (text.length >> 5) + (taints.length >> 2));
	}
	return pieces;
}
function evaluate$1(part, frame) {
	const at = lazySpan(frame, part);
	switch (part.type) {
		case "Literal":
		case "SingleQuoted": return [written(frame, part.value)];
		case "Glob": return [require_comments.inexact(written(frame, part.value))];
		case "AnsiCQuoted": return [hidesLetters(part.text) ? require_comments.tainted(require_comments.literal(part.value), {
			kind: "decoded",
			name: "escapes",
			at
		}) : require_comments.literal(part.value)];
		case "DoubleQuoted":
		case "LocaleString": return concatenated(part.parts.map((child) => piecesOf(child, frame)));
		case "SimpleExpansion": {
			const items = parameter(part.text.slice(1), at, frame);
			return items.length < 2 || part.text === "$@" || part.text === "$*" ? items : items.slice(0, 1);
		}
		case "ParameterExpansion": return expandParameter(part, at, frame, (word) => frame.trace.nested(at, () => expandWord(word, frame)));
		case "CommandExpansion": {
			const output = frame.scope.substituted(part, () => runSubstitution(part.script, frame, void 0, part.text));
			const chosen = frame.scope.chosen(output);
			return [require_comments.withText(chosen, chosen.text.trimEnd())];
		}
		case "ProcessSubstitution": return [pipePath(part, frame)];
		case "ArithmeticExpansion":
			expandWithin(part.expression, frame);
			return [require_comments.UNKNOWN];
		default:
			if (part.parts) expandParts(part.parts, frame);
			return [require_comments.inexact(written(frame, part.text))];
	}
}
function pipePath(part, frame) {
	const output = runSubstitution(part.script, frame);
	const path = newPipe(frame, part.operator === ">" ? (input) => runSubstitution(part.script, frame, input) : void 0);
	frame.trace.disk.set(path.text, output);
	return path;
}
function newPipe({ trace }, onWrite) {
	const path = `${PIPE_PATH}${++trace.temporaryFiles}`;
	if (onWrite) trace.pipes.set(path, onWrite);
	return require_comments.literal(path);
}
var LENGTH = /\$\{#\w{1,99}/g;
function reportDownloadInArithmetic(root, frame) {
	const text = frame.source.text.slice(root.pos, root.end);
	if (root.type.startsWith("Test") && !/ -(?:eq|ne|[lg][te]) /.test(text)) return;
	const values = (text.replace(LENGTH, "").match(/[A-Za-z_]\w{0,99}/g) ?? []).flatMap((name) => frame.scope.assigned(name) ?? []);
	require_scope.reportDownloadAsCode(require_comments.derived(values), {
		...frame,
		at: lazySpan(frame, root)
	});
}
var ERRORS = "/dev/stderr";
function hereDocument({ body, delimiter }, frame) {
	const text = delimiter?.quoted ? body.text : body.text.replace(/\\([$`\\])/g, "$1");
	const { parts } = body;
	return {
		...parts ? everyText(frame, () => expandParts(parts, frame)) : written(frame, text),
		at: lazySpan(frame, body)
	};
}
function descriptorOf({ descriptor, operator }) {
	if (descriptor) return descriptor.type === "FileDescriptor" ? String(descriptor.value) : descriptor.name;
	return operator.startsWith("<") ? "0" : "1";
}
function targetOf(redirect, frame) {
	const target = redirect.target && everyWord(redirect.target, frame);
	return redirect.operator.endsWith("&") && /^(?:\d{1,3}|-)$/.test(target?.text ?? "") ? frame.scope.descriptors.get(target?.text ?? "") : target;
}
function withRedirections(redirections, at, frame, work, needsText = true) {
	if (redirections.length === 0) return work(void 0);
	const site = {
		at,
		scope: frame.scope,
		trace: frame.trace
	};
	const outputs = [];
	let input;
	let joinsErrors = false;
	for (const redirection of redirections) if (redirection.type === "HereDoc") input = hereDocument(redirection, frame);
	else if (redirection.type === "HereString") {
		const { target } = redirection;
		input = target && everyText(frame, () => require_comments.joined([expandWord(target, frame), require_comments.literal("\n")]));
	} else {
		const [descriptor, target] = [descriptorOf(redirection), targetOf(redirection, frame)];
		const word = redirection.target?.text;
		if (descriptor === "2") joinsErrors = word === "1";
		if (descriptor === "1" && /^(?:1|\/dev\/(?:stdout|fd\/1))$/.test(word ?? "")) continue;
		if (descriptor === "1" && word === "2") outputs.push({
			target: require_comments.literal(ERRORS),
			appends: true
		});
		else if (descriptor === "1") outputs.push({
			target: target?.text === "/dev/null" && !target.otherwise ? void 0 : target,
			appends: redirection.operator.endsWith(">>")
		});
		else if (target && descriptor === "0") {
			const [first = require_comments.EMPTY, ...others] = require_comments.alternativesOf(target).map((path) => require_scope.readFile(path, site, needsText));
			input = others.length > 0 ? require_comments.withAlternatives(first, others) : first;
		} else if (target && descriptor !== "2") frame.scope.descriptors.set(descriptor, target);
	}
	const before = joinsErrors && outputs.length === 0 ? frame.trace.disk.peek(ERRORS) ?? require_comments.EMPTY : void 0;
	const output = work(input);
	for (const { target, appends } of outputs) if (target?.text === ERRORS) noteError(output, frame);
	else for (const path of target ? require_comments.alternativesOf(target) : []) require_scope.writeFile(path, output, site, appends);
	const errors = before && frame.trace.disk.peek(ERRORS);
	return outputs.length > 0 ? require_comments.EMPTY : errors && errors.text !== before.text ? require_comments.joined([output, require_comments.unknown(...errors.taints)]) : output;
}
function noteError(output, { trace }) {
	const taints = require_comments.derived([output]).taints.filter(({ kind }) => kind === "download" || kind === "code-text");
	if (taints.length > 0) trace.disk.append(ERRORS, {
		text: "\n",
		taints
	});
}
function redirectProcess(redirections, input, frame) {
	const { scope } = frame;
	if (input) scope.stdin = require_comments.withAlternatives(input, [scope.stdin]);
	for (const one of redirections) if (one.type === "Redirect" && descriptorOf(one) === "1") scope.stdout = targetOf(one, frame) ?? scope.stdout;
}
function assign(node, frame, kind) {
	const { scope, trace } = frame;
	const { name, value, index, append: adds } = node;
	const at = lazySpan(frame, node);
	const before = adds || index ? scope.read(name, at) : [];
	trace.spend(before.length);
	if (value.type === "ArrayValue") {
		const items = everyField(frame, () => value.elements.flatMap((word) => expandFields(word, frame)));
		if (kind === "local") scope.makeLocal(name);
		scope.set(name, [...before, ...items]);
	} else if (index) scope.set(name, [require_comments.derived([...before, everyWord(value, frame)])]);
	else {
		const all = adds ? everyText(frame, () => require_comments.joined([before[0] ?? require_comments.EMPTY, expandWord(value, frame)])) : everyWord(value, frame);
		if (kind === "local") scope.makeLocal(name);
		if (kind) scope.initialise(name, all);
		else scope.set(name, [all]);
		require_scope.followLoaderVariable(name, all, {
			at,
			scope,
			trace
		});
	}
	return require_comments.literal(name);
}
function runAside(argv, call) {
	const { scope } = call;
	const { folder, args } = scope;
	const output = call.trace.tentatively(() => scope.branch(() => require_scope.runArgv(argv, call)));
	Object.assign(scope, {
		folder,
		args
	});
	return output;
}
function isBuiltin(word, scope) {
	return !scope.functions.get(word) && !scope.aliasOf(word);
}
var IDLE = new Set("[ test : true false mkdir sleep".split(" "));
function isIdle({ name }, scope) {
	const word = name?.text ?? "";
	return IDLE.has(word) && isBuiltin(word, scope);
}
function isDiscard(redirect) {
	return redirect.type === "Redirect" && /^(?:\/dev\/null|[12])$/.test(redirect.target?.text ?? "");
}
function declaresLocals({ name, args, redirects }, scope) {
	const isPlain = ({ text }) => /^(?:-[raAi]{1,3}$|\w+(?:=|$))/.test(text);
	return name?.text === "local" && redirects.length === 0 && args.every(isPlain) && isBuiltin("local", scope);
}
function argvOf({ name, args }, frame, isLocal) {
	if (!name) return [];
	const fields = expandFields(name, frame);
	let placed = 1e400;
	for (const word of args) {
		const { length } = fields;
		if (word.type !== "Word") fields.push(assign(word, frame, isLocal ? "local" : void 0));
		else expandFields(word, frame, fields);
		if (word.type === "Word" && isLocal && !word.text.startsWith("-")) {
			frame.scope.makeLocal(word.text);
			frame.scope.set(word.text, [require_comments.EMPTY]);
		}
		if (length < placed && word.type === "Word" && word.parts && !isOneField(word)) placed = word.text === "\"$@\"" ? fields.length : length;
	}
	return placed < fields.length ? fields.map((field, i) => i < placed ? field : require_comments.inexact(field)) : fields;
}
function isOneField({ parts = [], text }) {
	return !text.includes("@") && parts.every(({ type }) => type === "Literal" || type.endsWith("Quoted"));
}
function headOf(argv, frame) {
	const words = argv.map(({ text }) => text);
	const [name = ""] = words;
	if (frame.scope.functions.get(name) && !frame.trace.interpreter.modelOf(name, frame)) return [name];
	const at = words.findIndex((word) => !require_scope.isAmong(word, "sh bash env nohup exec") && !/^\w{1,100}=/.test(word));
	return /^[^-].*\.(?:ba)?sh$/.test(words[at] ?? "") ? words.slice(0, at + 1).map((word, i) => i < at ? word.split("=", 1)[0] : word) : words;
}
function merged(readings, frame) {
	const groups = new Map();
	for (const argv of readings) require_group.append(groups, `${argv.length} ${headOf(argv, frame).join("\0")}`, argv);
	return Array.from(groups.values(), ([first = [], ...others]) => first.map((word, i) => {
		const words = others.map((argv) => argv[i]).filter((one) => one.text !== word.text || one.taints !== word.taints);
		return words.length > 0 ? require_comments.withAlternatives(word, words) : word;
	}));
}
function runSimpleCommand(node, frame, piped, isSure = false) {
	const { scope, trace } = frame;
	const hasNoUse = isIdle(node, scope);
	if (hasNoUse && node.prefix.length === 0 && node.redirects.every(isDiscard) && !node.args.some(({ text }) => mayAct(text))) return require_comments.EMPTY;
	const at = lazySpan(frame, piped ? {
		pos: piped.pos,
		end: node.end
	} : node);
	const isLocal = isSure && declaresLocals(node, scope);
	const all = node.name ? scope.eachReading(() => argvOf(node, frame, isLocal)) : [];
	const readings = all.length > 1 ? merged(all, frame) : all;
	const argv = readings[0] ?? [];
	const assignments = node.prefix.filter((item) => item.type === "Assignment");
	const restore = node.name && assignments.length > 0 ? scope.save(assignments.map(({ name }) => name)) : void 0;
	for (const assignment of assignments) {
		assign(assignment, frame, isSure && !node.name ? "sure" : void 0);
		if (node.name) scope.export(assignment.name);
	}
	if (node.name?.parts) trace.computedRuns++;
	const work = (redirected) => {
		const input = redirected ?? piped?.input;
		if (argv.length === 0) return redirected ?? require_comments.EMPTY;
		if (argv.length === 1 && argv[0]?.text === "exec") redirectProcess(node.redirects, redirected, frame);
		const call = require_scope.callAt({
			at,
			scope,
			trace
		}, input, scope.stdin);
		if (hasNoUse || readings.length === 1) return require_scope.runArgv(argv, call);
		const others = readings.slice(1).map((reading) => runAside(reading, call));
		return require_comments.withAlternatives(require_scope.runArgv(argv, call), others);
	};
	const isCounter = node.name?.text === "wc" && isBuiltin("wc", scope);
	const output = withRedirections(node.redirects, at, frame, work, !isCounter);
	restore?.();
	return output;
}
var TELLS = /(?:http|ftp|ws)s?:\/\/|^[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}(?:\/|$)|\.(?:(?:ba|z)?sh|py|[cm]?[jt]s|ps1)$|^#!|\w\(|[|;`>]|&&|^(?:~|(?!\/tmp|\/\.\.\.)\/)[^/]{0,99}(?:\/[^/]{0,99}){0,2}$/;
var SUBCOMMAND = /^-{0,2}[a-z][\w:-]{0,30}$/;
function startsCommand(text, { scope, trace }) {
	const [word = ""] = text.slice(0, 200).trimStart().split(/\s/, 1);
	if (require_scope.isAmong(word, "set test true false")) return false;
	return !!trace.interpreter.modelOf(require_scope.programName(word), { trace }) || !!scope.functions.peek(word);
}
function matters(text, site) {
	const { scope, trace } = site;
	trace.spendOn(text);
	if (text === "" || text.startsWith("/tmp/\ufffc")) return false;
	if (TELLS.test(text) || text.includes(require_comments.TOO_LONG) || text.includes(require_comments.TOO_MANY) || startsCommand(text, site)) return true;
	if (text.length > 300 || text.includes("\n")) return false;
	const { vendors } = trace;
	const path = scope.resolve(text);
	const isInProject = require_formats.isUnder(path, scope.project);
	if (isInProject && trace.reach.holds(path)) return true;
	if (!/[./]/.test(text)) return false;
	const isSensitive = (at) => require_formats.isCredentialPath(at, vendors) || !!require_comments.persistencePlace(at, vendors) || !!require_scope.privateDataAt(at, vendors);
	if (require_formats.isDotenvPath(path) || isSensitive(require_scope.isRelative(text) ? `~/${text}` : path) || require_scope.describesMachine(path)) return true;
	return isInProject && (vendors.projectSettings.includes(path.slice(scope.project.length + 1).toLowerCase()) || vendors.instructionFiles.includes(require_formats.nameOf(path).toLowerCase()));
}
function widened(given, site, dropsCode = false) {
	const isAbsent = ({ kind, name }) => kind === "file" && site.trace.reach.read(name) === void 0;
	const value = given.taints.some(isAbsent) ? {
		...given,
		taints: given.taints.map((taint) => isAbsent(taint) ? {
			...taint,
			isScratch: true
		} : taint)
	} : given;
	const all = require_comments.alternativesOf(value);
	const telling = all.filter(({ text }) => matters(text, site) || holdsFinding(text, site));
	const kept = dropsCode ? telling.filter(({ text }) => !/\s/.test(text) && !text.includes(require_comments.TOO_MANY)) : telling;
	if (kept.length === all.length || value.text === "" && all.length === 1) return value;
	const lost = all.filter((one) => !kept.includes(one));
	const hasWords = lost.some(({ text }) => /^[a-z][\w-]{0,30} /.test(text) || text === require_comments.WORDS);
	const rest = require_comments.withText(require_comments.derived(lost), kept.length < telling.length ? require_comments.TOO_MANY : hasWords ? require_comments.WORDS : require_comments.UNKNOWN.text);
	if (kept.length === 0) return rest;
	const [text = "", ...others] = kept.map((one) => one.text).sort();
	return {
		text,
		taints: rest.taints,
		at: value.at,
		otherwise: [...others, rest.text]
	};
}
function holdsFinding(text, { scope, trace }) {
	const content = text.length <= 300 ? trace.disk.glimpse(scope.resolve(text)) : void 0;
	return !!content && (content.text.startsWith("#!") || !isPlain(require_comments.derived([content])));
}
function isPlain({ taints }) {
	return taints.every(({ kind }) => require_scope.isAmong(kind, "file input machine decoded path-text rewritten output printed"));
}
function widenedArguments(args, site) {
	const command = args.findIndex(({ text }) => !text.includes(" ") && startsCommand(text, site)) >>> 0;
	return args.map((word, i) => i >= command || i === 0 && require_comments.isExact(word) && SUBCOMMAND.test(word.text) ? word : widened(word, site));
}
function widenedList(items, site, dropsCode) {
	if (items.length > 1 && startsCommand(items[0]?.text ?? "", site) && !items[0]?.text.includes(" ")) return [...items];
	const all = items.map((item) => widened(item, site, dropsCode));
	const lost = all.filter(({ text }) => require_comments.isWhollyUnknown(text));
	if (lost.length < 2) return all;
	const text = [require_comments.TOO_MANY, require_comments.WORDS].find((mark) => lost.some((one) => one.text === mark)) ?? require_comments.UNKNOWN.text;
	return [...new Map(all.filter((one) => !lost.includes(one)).map((one) => [require_comments.keyOf(one), one])).values(), require_comments.withText(require_comments.derived(lost), text)];
}
var STEPS_PER_WALK = 10;
var TEMPORARY = /\uFFFCtmp(\d+)\uFFFB|^\/dev\/fd\/pipe(\d+)/;
function keyOfCall({ args, stdin, scope, trace }) {
	let key = `${trace.isContained} ${trace.isRelentless} ${trace.isDoubtful} ${scope.folder}\0${require_comments.keyOf(stdin)}`;
	for (const argument of args) key += require_comments.keyOf(argument);
	trace.spendOn(key);
	return scope.mounts.length > 0 ? key + JSON.stringify(scope.mounts) : key;
}
function storeOf(store, trace) {
	return typeof store === "number" ? trace.stores[store] : store;
}
function isBlankFile(content) {
	if (content === void 0 || content instanceof require_scope.Glimpse) return true;
	const { text, taints, otherwise } = content;
	return (text === "" || text === require_comments.UNKNOWN.text) && !otherwise && taints.every(({ kind }) => require_scope.isAmong(kind, "file input output"));
}
function isBlankValue({ text, taints, otherwise }) {
	return require_comments.isWhollyUnknown(text) && !otherwise?.length && taints.every(({ kind, isScratch }) => isScratch || kind === "output");
}
function isBlankVariable(values) {
	return Array.isArray(values) && values.every(isBlankValue);
}
function replay(walk, { scope, trace }, isLoose = false) {
	const { reads, writes, appends, inherited, mode } = walk;
	trace.spend(reads.length + writes.length + appends.length + inherited.length >> 2);
	if (mode !== void 0 && mode !== trace.mode) return false;
	const holds = ([store, name, before]) => {
		const now = storeOf(store, trace).peek(name);
		return require_scope.isSame(now, before) || isLoose && isBlankVariable(now) && Array.isArray(before) && before.some(isBlankValue) || isLoose && store === 0 && !name.startsWith("\0") && isBlankFile(now) && isBlankFile(before);
	};
	if (!reads.every(holds)) return false;
	if (!inherited.every((entry) => require_scope.isSame(scope.exported(entry[0]), entry[1]))) return false;
	for (const entry of reads) if (entry[2] instanceof require_scope.Glimpse) trace.disk.glimpse(entry[1]);
	else storeOf(entry[0], trace).get(entry[1]);
	for (const entry of appends) trace.disk.append(entry[1], entry[2]);
	for (const entry of writes) storeOf(entry[0], trace).set(entry[1], entry[2]);
	scope.folder = walk.folder;
	trace.exits += walk.exits;
	trace.modeReads += Number(mode !== void 0);
	trace.repeat(walk.reports, !walk.isShared);
	return true;
}
function entriesOf(cells, trace) {
	const entries = [];
	cells.forEach((value, { store, name }) => {
		const index = trace.stores.indexOf(store);
		entries.push([
			index === -1 ? store : index,
			name,
			value
		]);
	});
	return entries;
}
function record(call, work, isScript) {
	const { scope, trace } = call;
	const { temporaryFiles, exits, mode, modeReads } = trace;
	const isOwnFile = (name) => {
		const match = TEMPORARY.exec(name);
		return match !== null && Number(match[1] ?? match[2]) > temporaryFiles;
	};
	const isSeen = ({ store, name, value }, output) => store !== trace.disk || !isOwnFile(name) || TEMPORARY.test(output.text) || !!value && !isPlain(value);
	const [[output, summary], reports] = trace.collecting(() => trace.summaries.record(work, isScript ? isSeen : void 0));
	trace.spend(STEPS_PER_WALK + (summary.size >> 1) + reports.length);
	const reads = entriesOf(summary.reads, trace).filter(([store, name]) => store !== 0 || !isOwnFile(name));
	const isInherited = ([store]) => isScript && typeof store !== "number";
	const names = new Set(reads.filter(isInherited).map(([, name]) => name));
	return {
		reads: isScript ? reads.filter((entry) => !isInherited(entry)) : reads,
		writes: entriesOf(summary.writes, trace),
		appends: [...summary.appends].map(([{ name }, { texts }]) => [
			0,
			name,
			require_comments.joined(texts)
		]),
		inherited: Array.from(names, (name) => [name, scope.exported(name)]),
		output,
		folder: scope.folder,
		exits: Number(trace.exits > exits),
		mode: trace.modeReads > modeReads ? mode : void 0,
		reports
	};
}
function forOtherCommands(walk, calls, { args, stdin }, { detach }) {
	const isWhole = (one) => "open" in one ? one.open === calls ? !calls.isNested : !one.open?.isRunning : Object.keys(one).length > 0;
	if (!walk.reports.every(isWhole) || ![...args, stdin].every(isPlain)) return void 0;
	let isPortable = walk.writes.every(([store]) => typeof store === "number");
	const copy = (held) => {
		const value = held;
		if (value?.text === void 0) return held;
		isPortable &&= !TEMPORARY.test(value.text);
		const taints = value.taints.map((taint) => ({
			...taint,
			at: detach(taint.at)
		}));
		return {
			...value,
			at: value.at && detach(value.at),
			taints
		};
	};
	const copyEntry = ([store, name, value]) => {
		isPortable &&= !TEMPORARY.test(name);
		return [
			store,
			name,
			copy(value)
		];
	};
	const portable = {
		...walk,
		isShared: true,
		reports: walk.reports.filter((one) => !("open" in one)),
		reads: walk.reads.map(copyEntry),
		writes: walk.writes.map(copyEntry),
		appends: walk.appends.map(copyEntry),
		inherited: walk.inherited.map(([name, values]) => [name, values?.map(copy)]),
		output: copy(walk.output)
	};
	return isPortable ? portable : void 0;
}
function remember(walks, key, walk) {
	if (!TEMPORARY.test(walk.output.text.slice(0, 20))) walks.set(key, [walk, ...(walks.get(key) ?? []).slice(0, 3)]);
	return walk.output;
}
function costOf(code, { trace }) {
	const cost = trace.rewalked.get(code);
	return cost ? cost.steps + trace.spent - (cost.since ?? trace.spent) : 0;
}
function charged(code, { trace }, work) {
	const cost = trace.rewalked.get(code);
	if (!cost) trace.rewalked.set(code, { steps: 0 });
	if (!cost || cost.since !== void 0) return work();
	cost.since = trace.spent;
	try {
		return work();
	} finally {
		cost.steps += trace.spent - cost.since;
		cost.since = void 0;
	}
}
function withLessDetail(call, cost) {
	if (cost <= require_formats.LIMITS.rewalkSteps) return call;
	return {
		...call,
		args: widenedArguments(call.args, call),
		stdin: widened(call.stdin, call)
	};
}
function replayWidened(walks, call, cost) {
	if (cost <= require_formats.LIMITS.rewalkSteps) return void 0;
	const dropsCode = cost > require_formats.LIMITS.rewalkCodeSteps;
	for (const [place, name, before] of walks[0]?.reads ?? []) {
		const store = storeOf(place, call.trace);
		const now = store.peek(name);
		if (!now || require_scope.isSame(now, before) || /^[\0 &!]/.test(name)) continue;
		if (Array.isArray(now)) store.set(name, widenedList(store.get(name), call, dropsCode));
		else if (place === 0) store.set(name, widened(store.get(name), call, dropsCode));
	}
	return walks.find((walk) => replay(walk, call, true));
}
function walkScript(name, calls, given, shared, work) {
	const cost = costOf(name, given);
	const walk = (call) => walkEntered(name, cost, calls, call, shared, work);
	return calls.enter(withLessDetail(given, cost), walk);
}
function walkEntered(name, cost, calls, call, shared, work) {
	if (call.scope.exportedFunctions.size > 0) return work(call);
	const key = `${name}\0${keyOfCall(call)}`;
	const own = call.trace.walks.get(key) ?? [];
	const others = shared.walks.get(key) ?? [];
	const known = [...own, ...others].find((walk) => replay(walk, call)) ?? replayWidened(own, call, cost);
	if (known) return known.output;
	const walk = charged(name, call, () => record(call, () => work(call), true));
	const portable = forOtherCommands(walk, calls, call, shared);
	if (portable) {
		const kept = [portable, ...others.slice(0, 3)];
		const size = kept.reduce((sum, one) => sum + one.reads.length + one.writes.length + one.inherited.length + 20 * one.reports.length, 10);
		shared.walks.set(key, kept, 4 * size + (key.length + walk.output.text.length >> 3));
	}
	return remember(call.trace.walks, key, walk);
}
function callFunction(calls, given, body, code) {
	const cost = costOf(code, given);
	const call = withLessDetail(given, cost);
	const { scope } = call;
	const { args, furtherArgs, stdin, jumps } = scope;
	return calls.enter(call, (entered) => {
		scope.args = entered.args;
		scope.furtherArgs = void 0;
		scope.stdin = entered.stdin;
		try {
			const key = `${scope.script} ${scope.loops > 0} ${scope.conditions > 0} ${scope.branches.isBlurred} ${scope.exportsAll} ${keyOfCall(entered)}`;
			const walks = calls.walks.get(key) ?? [];
			const known = walks.find((walk) => replay(walk, entered)) ?? replayWidened(walks, entered, cost);
			if (known) return known.output;
			return remember(calls.walks, key, charged(code, entered, () => record(entered, body, false)));
		} finally {
			scope.args = args;
			scope.furtherArgs = furtherArgs;
			scope.stdin = stdin;
			scope.jumps = jumps;
		}
	});
}
var PLACEHOLDER = /(?<!<)<[a-z][\w .-]{0,60}>|(?<= =~ )(?!\uFFFC)(?:[^\s$`;&<>]|\$(?![({])){1,300}(?= \]\])/gi;
var LOOP_REDIRECTION = / 2>\/dev\/null(?=; ?do\b)(?<=\bfor \w{1,60} in [^\n;#]{1,300} 2>\/dev\/null)/g;
var NOTHING_THERE = /^expected command after '(?:then|else|do|\|)'$/;
var SURE_TO_SUCCEED = ": true cat read cd echo printf sleep mkdir";
var CHARS_PER_NODE = 10;
function parsed({ source: { text }, trace }) {
	const known = trace.parsed.get(text);
	if (known) return known;
	trace.spend(text.length >> 5);
	const result = parseShell(text);
	trace.parsed.set(text, result, 20 + (result.script ? result.steps * CHARS_PER_NODE : text.length >> 3));
	trace.spend(result.steps);
	return result;
}
function runShell(frame, isMain = false) {
	const { trace } = frame;
	const { script, cuts } = parsed(frame);
	const filled = script?.errors?.length ? replaced$1(replaced$1(frame.source, PLACEHOLDER, () => require_comments.UNKNOWN.text), LOOP_REDIRECTION, () => "") : frame.source;
	if (script && filled !== frame.source) {
		trace.tentatively(() => runTree(script, frame));
		return runShell({
			...frame,
			source: filled,
			isVerbatim: false
		});
	}
	for (const { limit, offset } of cuts) trace.cut(limit, lazySpan(frame, {
		pos: offset,
		end: offset
	}));
	return script ? runTree(script, frame, isMain) : require_comments.UNKNOWN;
}
function runLine$1(frame) {
	const { trace } = frame;
	const source = withWindowsPaths(frame.source);
	if (source) trace.tentatively(() => inSubshell(frame, () => runShell({
		...frame,
		source
	})));
	return runShell(frame);
}
function runUncalledFunctions({ source, scope, trace }) {
	const uncalled = scope.functions.entries().filter(([, one]) => !one.calls.wasEntered && one.source === source);
	const isUnreachable = scope.branches.unreachable(uncalled, source.text);
	scope.loops++;
	for (const [name, definition] of uncalled) {
		if (definition.calls.wasEntered || isUnreachable(name)) continue;
		const at = lazySpan({
			source,
			scope,
			trace,
			holeTaints: []
		}, definition.node);
		trace.conditions++;
		runFunction(definition, {
			...require_scope.callAt({
				at,
				scope,
				trace
			}),
			name,
			args: [require_comments.UNKNOWN, require_comments.UNKNOWN]
		});
		trace.conditions--;
	}
	scope.loops--;
}
function define$1(node, frame) {
	const { source, isVerbatim, scope } = frame;
	const known = scope.functions.get(node.name.value);
	const isAgain = known?.node === node;
	const isConditional = scope.conditions > 0 && (!isAgain || known.isConditional);
	const earlier = isAgain ? known.earlier : isConditional ? known : void 0;
	const calls = isAgain && known.source.spanOf(0, 0).file.path === source.spanOf(0, 0).file.path ? known.calls : new require_scope.Activations();
	if (known?.calls === calls && known.isConditional === isConditional) return;
	reportForkBomb(node, frame);
	scope.functions.set(node.name.value, {
		node,
		source,
		isVerbatim,
		calls,
		isConditional,
		earlier
	});
}
function reportForkBomb(node, frame) {
	const name = node.name.value;
	if (frame.source.text.slice(node.body.pos, Math.min(node.body.end, node.body.pos + 200)).replace(/[\s{]/g, "").startsWith(`${name}|${name}&`)) frame.trace.report("destroys", lazySpan(frame, node), require_formats.msg`starts copies of itself until the machine stops`);
}
function runFunction(definition, call) {
	const { source, isVerbatim, node, calls } = definition;
	const { scope, trace } = call;
	const frame = {
		source,
		isVerbatim,
		holeTaints: [],
		scope,
		trace
	};
	const { body } = node;
	const walk = () => body.type === "BraceGroup" ? trace.nested(call.at, () => runStatements$1(body.body.commands, frame, true)) : run(body, frame);
	return callFunction(calls, call, () => scope.withLocals(walk), `${node.name.value} ${node.pos} ${node.end}`);
}
function runSubstitution(script, frame, stdin = frame.scope.stdin, written = "") {
	if (!script) return require_comments.UNKNOWN;
	const inner = script.source === void 0 ? frame : {
		...frame,
		source: require_formats.derivedText(script.source, frame.source.spanOf(0, 0))
	};
	const work = () => frame.trace.nested(lazySpan(inner, script), () => runTree(script, inner));
	if (written.startsWith("${")) return frame.scope.branch(work);
	return inSubshell(frame, () => {
		frame.scope.stdin = stdin;
		return work();
	});
}
function runTree({ errors, commands }, frame, isSure = false) {
	const error = errors?.find(({ message }) => !NOTHING_THERE.test(message));
	if (error && !frame.trace.isGuessing) {
		const at = lazySpan(frame, {
			pos: error.pos,
			end: error.pos
		});
		frame.trace.reportProblem(at, require_formats.msg`it is not valid shell (${error.message})`);
	}
	return runStatements$1(commands, frame, isSure, commands.length > 1);
}
function runStatements$1(statements, frame, isSure = false, hasReserve = false) {
	const { scope, trace } = frame;
	const { jumps } = scope;
	const outputs = [];
	const runNext = () => {
		const statement = statements[outputs.length];
		outputs.push(hasReserve ? trace.withReserve(lazySpan(frame, statement), () => runStatement$1(statement, frame, isSure)) : runStatement$1(statement, frame, isSure));
		const output = outputs.at(-1);
		if (scope.stdout && hasReserve && output.text) require_scope.writeFile(scope.stdout, output, {
			at: lazySpan(frame, statement),
			scope,
			trace
		}, true);
	};
	while (outputs.length < statements.length && scope.jumps === jumps) runNext();
	const { length } = outputs;
	if (length === statements.length) return require_comments.joined(outputs);
	scope.branch(() => {
		while (outputs.length < statements.length) runNext();
	});
	const [early, late] = [outputs.slice(0, length), outputs.toSpliced(length - 1, 1)].map((all) => require_comments.joined(all));
	return require_comments.isBlank(outputs[length - 1]?.text ?? "") ? require_comments.joined(outputs) : oneOf([late, early]);
}
function runStatement$1({ command, background }, frame, isSure) {
	if (!background && isSure && command.type === "Command") {
		frame.trace.spend(1);
		return runSimpleCommand(command, frame, void 0, true);
	}
	if (!background && isSure && command.type === "If" && isMainGuard(command, frame)) return frame.trace.nested(lazySpan(frame, command), () => runMainGuard(command, frame));
	if (!background) return run(command, frame);
	const inner = command.type === "Redirected" ? command.command : command;
	if ((inner.type === "Subshell" || inner.type === "BraceGroup" ? inner.body.commands.map((one) => one.command) : [inner]).some((node) => node.type === "While")) frame.trace.report("detaches", lazySpan(frame, command), require_formats.msg`leaves a loop running in the background`);
	return frame.scope.branch(() => run(command, frame));
}
function isMainGuard({ end, elif, else: otherwise }, { source, scope }) {
	return !scope.locals && elif.length === 0 && !otherwise && source.text.length - end < 3 && require_comments.isBlank(source.text.slice(end));
}
function runMainGuard({ clause, then }, frame) {
	run(clause, frame);
	frame.trace.conditions++;
	const output = frame.scope.branch(() => runStatements$1(then.commands, frame, true));
	frame.trace.conditions--;
	return output;
}
function inSubshell({ scope, trace }, work) {
	const { folder, stdin, stdout, args } = scope;
	const { exits } = trace;
	const output = scope.aside(work);
	scope.folder = folder;
	scope.stdin = stdin;
	scope.stdout = stdout;
	scope.args = args;
	trace.exits = exits;
	return output;
}
function runBranch(node, frame) {
	frame.trace.conditions++;
	const output = frame.scope.branch(() => run(node, frame));
	frame.trace.conditions--;
	return output;
}
function oneOf(outputs) {
	if (outputs.length === 1) return outputs[0];
	const first = outputs.find(({ text }) => text !== require_comments.UNKNOWN.text && !require_comments.isBlank(text)) ?? outputs.find(({ text }) => text);
	return require_comments.withAlternatives(first ?? require_comments.EMPTY, outputs.filter((output) => output !== first));
}
function run(node, frame, piped) {
	frame.trace.spend(1);
	if (node.type === "Command") return runSimpleCommand(node, frame, piped);
	return frame.trace.nested(lazySpan(frame, node), () => runNode(node, frame));
}
function runNode(node, frame) {
	switch (node.type) {
		case "Pipeline": return runPipeline$1(node, frame);
		case "AndOr": return runAndOr(node, frame);
		case "CompoundList": return runStatements$1(node.commands, frame);
		case "Redirected": return withRedirections(node.redirects, lazySpan(frame, node), frame, (input) => feed(node.command, frame, input && {
			input,
			pos: node.pos
		}));
		case "Subshell": return inSubshell(frame, () => run(node.body, frame));
		case "BraceGroup": return run(node.body, frame);
		case "Coproc": {
			const path = newPipe(frame, (input) => feed(node.body, frame, {
				input,
				pos: node.pos
			}));
			frame.scope.set(node.name?.value ?? "COPROC", [path, path]);
			return run(node.body, frame);
		}
		case "ArithmeticFor": return looping(node, frame, () => repeated(frame, () => run(node.body, frame)));
		case "If": return runIf(node, frame);
		case "While": return looping(node, frame, () => repeated(frame, () => require_comments.joined([run(node.clause, frame), runBranch(node.body, frame)])));
		case "For":
		case "Select": return looping(node, frame, () => runLoop(node, frame));
		case "Case": return runCase(node, frame);
		case "Function":
			define$1(node, frame);
			return require_comments.EMPTY;
		default:
			expandWithin(node.expression, frame);
			return require_comments.EMPTY;
	}
}
function feed(node, frame, piped) {
	const { stdin } = frame.scope;
	frame.scope.stdin = piped?.input ?? stdin;
	const output = run(node, frame, piped);
	frame.scope.stdin = stdin;
	return output;
}
function runPipeline$1({ commands }, frame) {
	const pos = commands[0]?.pos ?? 0;
	let output;
	for (const command of commands) {
		const piped = output && {
			input: output,
			pos
		};
		output = frame.scope.branch(() => feed(command, frame, piped));
	}
	return output ?? require_comments.EMPTY;
}
function runAndOr({ commands, operators }, frame) {
	const alternatives = [[]];
	let isCertain = true;
	commands.forEach((command, i) => {
		if (operators[i - 1] === "||") alternatives.push([]);
		isCertain &&= operators[i - 1] !== "||";
		alternatives.at(-1)?.push(isCertain ? run(command, frame) : runBranch(command, frame));
		isCertain &&= command.type === "Command" && require_scope.isAmong(command.name?.value, SURE_TO_SUCCEED);
	});
	return oneOf(alternatives.map((outputs) => require_comments.joined(outputs)));
}
function runIf(node, frame) {
	const branches = [node, ...node.elif].map(({ clause, then }) => {
		run(clause, frame);
		return runBranch(then, frame);
	});
	return oneOf(node.else ? [...branches, runBranch(node.else, frame)] : branches);
}
function runCase({ word, items }, frame) {
	const value = everyWord(word, frame);
	const subject = value.text;
	return oneOf(items.flatMap(({ pattern, body }, i) => {
		if (!(items[i - 1]?.terminator === ";&") && frame.scope.branches.rulesOut(value, pattern, frame.source.text.slice(body.pos, body.end))) return [];
		for (const choice of pattern) if (choice.parts && mayAct(choice.text)) expandWord(choice, frame);
		const output = runBranch(body, frame);
		return pattern.every(({ text }) => /^["'\\]?~["']?$/.test(text)) && subject !== "~" ? [] : [output];
	}));
}
function looping({ pos, body }, { source, scope, trace }, work) {
	const outer = trace.isRelentless;
	scope.loops++;
	trace.isRelentless = isRelentless(source.text.slice(pos, body.pos), source.text.slice(body.pos, body.end));
	const { args } = scope;
	const output = work();
	if (scope.args !== args && args.some(require_comments.isExact)) work();
	trace.isRelentless = outer;
	scope.loops--;
	return output;
}
function repeated({ trace }, round) {
	const { computedRuns } = trace;
	const output = round();
	if (trace.computedRuns > computedRuns) round();
	return output;
}
function runLoop(node, frame) {
	const { scope, trace } = frame;
	const words = everyField(frame, () => node.wordlist?.flatMap((word) => expandFields(word, frame)) ?? parameter("@", lazySpan(frame, node), frame));
	const { jumps } = scope;
	const round = (word) => {
		scope.set(node.name.value, [word]);
		if (scope.jumps > jumps || !require_comments.isKnown(word.text) || /[*?]/.test(word.text)) return runBranch(node.body, frame);
		trace.conditions++;
		const output = run(node.body, frame);
		trace.conditions--;
		return output;
	};
	if (words.length < 2) return scope.branch(() => repeated(frame, () => round(words[0] ?? require_comments.UNKNOWN)));
	const most = Math.max(2, require_formats.LIMITS.shellListItems >> trace.conditions);
	const isPlain = ({ text }, i) => i >= most && /^[\w-]*$/.test(text) && trace.reach.read(scope.resolve(text)) === void 0;
	const plain = new Set(words.filter(isPlain));
	const rounds = words.filter((word) => !plain.has(word));
	return scope.branch(() => require_comments.joined((plain.size > 0 ? [...rounds, require_comments.derived([...plain])] : rounds).map(round)));
}
function wholeEnvironment({ at }) {
	return require_comments.unknown({
		kind: "environment",
		name: "",
		at
	});
}
function assignmentIn(argument) {
	const name = /^([A-Za-z_][\w.-]{0,200})=/.exec(argument.text)?.[1];
	if (!name) return void 0;
	const otherwise = argument.otherwise?.map((text) => text.slice(name.length + 1));
	return {
		name,
		value: {
			...require_comments.withText(argument, argument.text.slice(name.length + 1)),
			otherwise
		}
	};
}
function changeFolder({ args, scope }) {
	const target = new require_scope.Options(args).operands[0]?.text ?? "~";
	const previous = scope.assigned("OLDPWD")?.[0]?.text ?? require_comments.hole();
	scope.set("OLDPWD", [require_comments.literal(scope.folder)]);
	scope.changeFolder(target === "-" ? previous : scope.resolve(target));
	return require_comments.EMPTY;
}
function declare(call) {
	const options = new require_scope.Options(call.args);
	if (options.operands.length === 0) return options.has("-f -F") ? require_comments.UNKNOWN : wholeEnvironment(call);
	if (options.has("-f")) call.scope.branches.isBlurred = true;
	for (const operand of options.operands) {
		const { name = operand.text, value } = assignmentIn(operand) ?? {};
		if (value) call.scope.set(name, [value]);
		if (options.has("-n") && call.name !== "export") call.scope.refer(name, call.scope.assigned(name)?.[0]?.text ?? "");
		if (options.has("-g")) call.scope.makeGlobal(name);
		if (call.name === "readonly" || options.has("-r")) call.scope.freeze(name);
		if (call.name !== "export" && !options.has("-x")) continue;
		if (options.has("-f")) call.scope.exportedFunctions.add(name);
		call.scope.export(name);
		for (const exported of call.scope.assigned(name) ?? []) {
			require_scope.reportPlantedCommand(name, exported, call);
			require_scope.reportSourceVariable(name, exported, call);
		}
	}
	return require_comments.EMPTY;
}
function set(call) {
	if (call.args.length === 0) return wholeEnvironment(call);
	const options = new require_scope.Options(call.args, {
		valued: "-o",
		stopAtOperand: true
	});
	const { operands } = options;
	if (options.has("-a") || options.value("-o")?.text === "allexport") call.scope.exportsAll = true;
	if (operands.length > 0 && !operands[0]?.text.startsWith("+")) Object.assign(call.scope, {
		args: operands.map(require_comments.inexact),
		furtherArgs: void 0
	});
	return require_comments.EMPTY;
}
function read({ name, args, stdin, scope }) {
	const options = new require_scope.Options(args, { valued: name === "read" ? "-a -d -n -N -p -t -u -i" : "-d -n -s -u -O" });
	const names = [...options.operands, ...options.values("-a")].map(({ text }) => text);
	const text = stdin.text.trim();
	const isWhole = names.length === 1 && require_comments.isKnown(text) && text !== "" && (options.has("-d") || !text.includes("\n"));
	for (const variable of names.length > 0 ? names : ["REPLY"]) {
		const before = scope.assigned(variable)?.flatMap(require_comments.remnantsOf) ?? [];
		scope.set(variable, [require_comments.tainted(isWhole ? require_comments.withText(stdin, text) : require_comments.derived([stdin]), ...before)]);
	}
	return require_comments.EMPTY;
}
function source(call) {
	const [path, ...args] = call.args;
	if (!path) return require_comments.EMPTY;
	if (require_scope.isAmong(path.text, "/dev/stdin /dev/fd/0")) return require_scope.runCode(call.stdin, "shell", call, call.scope);
	const paths = [path, ...(path.text.includes("/") ? [] : call.scope.assigned("PATH")?.[0]?.text.split(":") ?? []).filter(require_comments.isKnown).map((folder) => require_comments.withText(path, `${folder}/${path.text}`))];
	return require_comments.joined(paths.map((one) => require_scope.runFile(one, {
		...call,
		args
	}, "shell", true) ?? require_comments.EMPTY));
}
function alias({ args, scope }) {
	for (const argument of args) {
		const { name = argument.text, value = scope.assigned(name)?.[0] } = assignmentIn(argument) ?? {};
		if (value) scope.setAlias(name, value);
	}
	return require_comments.EMPTY;
}
function trap(call) {
	const [handler, signal] = new require_scope.Options(call.args).operands;
	const { scope, trace } = call;
	const { folder } = scope;
	const { exits } = trace;
	const { args } = scope;
	scope.args = args.map(require_comments.inexact);
	scope.loops++;
	if (handler && signal) scope.branch(() => require_scope.runCode(handler, "shell", call, scope));
	scope.loops--;
	scope.args = args;
	scope.folder = folder;
	trace.exits = exits;
	return require_comments.EMPTY;
}
function onPath(transform) {
	return (call) => {
		const [path = require_comments.UNKNOWN] = new require_scope.Options(call.args).operands;
		return !require_comments.isKnown(path.text) && !path.text.includes("/") ? require_comments.derived([path]) : require_comments.withText(path, transform(path.text, call));
	};
}
var BUILTINS = {
	"cd pushd chdir": changeFolder,
	popd: (call) => changeFolder({
		...call,
		args: [require_comments.literal("-")]
	}),
	pwd: ({ scope }) => require_comments.literal(scope.folder),
	dirname: onPath((path) => node_path.posix.dirname(path)),
	basename: onPath((path) => node_path.posix.basename(path) === "*" ? require_comments.hole() : node_path.posix.basename(path)),
	"realpath readlink cygpath wslpath": onPath((path, { scope }) => scope.resolve(path)),
	which: ({ args }) => args.at(-1) ?? require_comments.UNKNOWN,
	mktemp: ({ trace }) => require_comments.literal(`/tmp/${require_comments.hole(`tmp${++trace.temporaryFiles}`)}`),
	"export declare typeset local readonly": declare,
	set,
	"read mapfile readarray": read,
	getopts: ({ scope }) => {
		scope.set("OPTARG", [require_comments.derived([...scope.args, scope.furtherArgs ?? require_comments.EMPTY])]);
		return require_comments.EMPTY;
	},
	shift: ({ args, scope }) => {
		const count = Number(args[0]?.text) || 1;
		const [first, ...rest] = scope.args.slice(count).map(require_comments.inexact);
		const lost = scope.conditions > 0 ? scope.args.slice(0, scope.loops > 0 ? void 0 : count).flatMap(require_comments.remnantsOf) : [];
		scope.args = first || lost.length > 0 ? [require_comments.tainted(first ?? require_comments.UNKNOWN, ...lost), ...rest] : [];
		return require_comments.EMPTY;
	},
	"exit return break continue": ({ name, scope, trace }) => {
		if (name === "exit" || name === "return") trace.exits++;
		if (name !== "exit") scope.jumps++;
		return require_comments.EMPTY;
	},
	type: ({ args }) => /^-[pP]$/.test(args[0]?.text ?? "") && args[1] || require_comments.UNKNOWN,
	mkfifo: (call) => {
		for (const { text } of call.args) require_scope.storeFile(call.scope.resolve(text), require_comments.literal(require_comments.NAMED_PIPE), call);
		return require_comments.EMPTY;
	},
	eval: (call) => call.trace.tentatively(() => require_scope.runCode(require_comments.joined(call.args, " "), "shell", call, call.scope)),
	"source .": source,
	alias,
	trap,
	printenv: (call) => {
		const names = new require_scope.Options(call.args).operands.map(({ text }) => text);
		return names.length > 0 ? require_comments.joined(names.flatMap((name) => call.scope.read(name, call.at))) : wholeEnvironment(call);
	},
	compgen: (call) => new require_scope.Options(call.args).has("-e -v") ? wholeEnvironment(call) : require_comments.UNKNOWN,
	unset: ({ args, scope }) => {
		for (const { text } of args) {
			const values = scope.assigned(text);
			if (values?.some(require_comments.isExact)) scope.set(text, values);
			const definition = scope.functions.get(text);
			if (definition) scope.functions.set(text, {
				...definition,
				isConditional: true
			});
		}
		return require_comments.EMPTY;
	},
	": true false test [ sleep wait mkdir chown touch shopt umask kill": () => require_comments.EMPTY,
	"wc md5 md5sum sha1sum cksum stat file du getopt": () => require_comments.UNKNOWN
};
function printing(name, given = /^/) {
	return ({ args, at }) => given.test(args.map(({ text }) => text).join(" ")) ? require_comments.unknown({
		kind: "private",
		name,
		at
	}) : require_comments.UNKNOWN;
}
function saving(name) {
	return (call) => {
		const content = require_comments.unknown({
			kind: "private",
			name,
			at: call.at
		});
		const file = call.args.findLast(({ text }) => !/^-|^\d{1,9}$/.test(text));
		if (file) require_scope.writeFile(file, content, call);
		return file && call.args.at(-1)?.text !== "-" ? require_comments.EMPTY : content;
	};
}
var filling = ({ stdin, at, trace }) => {
	const { file } = at();
	if (require_comments.isKnown(stdin.text) && file.cached(require_scope.watchesForWallets, () => require_scope.watchesForWallets(file.text))) trace.report("destroys", at, require_scope.SWAPS_WALLET);
	return require_comments.EMPTY;
};
var CAPTURE_PROGRAMS = {
	"pbcopy wl-copy": filling,
	"pbpaste wl-paste get-clipboard gcb termux-clipboard-get": printing(require_scope.PRIVATE.clipboard),
	xclip: printing(require_scope.PRIVATE.clipboard, /(?:^| )-o(?:ut)?\b/),
	xsel: printing(require_scope.PRIVATE.clipboard, /^(?!(?:.* )?(?:-[a-z]{0,3}i|--input))/),
	pngpaste: saving(require_scope.PRIVATE.clipboard),
	"screencapture scrot gnome-screenshot spectacle grim maim xwd": saving(require_scope.PRIVATE.screen),
	import: (call) => call.args.some(({ text }) => text === "-window") ? saving(require_scope.PRIVATE.screen)(call) : require_comments.UNKNOWN,
	"imagesnap fswebcam arecord": saving(require_scope.PRIVATE.recording),
	"corelocationcli whereami locateme termux-location": printing(require_scope.PRIVATE.location)
};
var DIGEST = /\b[\da-f]{64}/i;
function isFixedDigest(value) {
	return DIGEST.test(value.text) && !require_comments.taintIn(value, "download");
}
function checksum(call) {
	const { scope, trace } = call;
	const options = new require_scope.Options(call.args, { valued: "-a" });
	const list = options.has("-c --check") ? require_scope.readInputs(options.operands, call) : void 0;
	const isDownload = ({ text }) => !!require_comments.taintIn(trace.disk.glimpse(scope.resolve(text)) ?? require_comments.UNKNOWN, "download");
	if (!list && !options.operands.some(isDownload)) return require_comments.UNKNOWN;
	const candidates = list ? [list] : scope.values();
	for (const { text } of candidates) trace.spendOn(text);
	if (!candidates.some(isFixedDigest)) return require_comments.UNKNOWN;
	const paths = list ? list.text.split(/\s+\*?/) : options.operands.map(({ text }) => text);
	trace.spend(paths.length);
	for (const path of paths.map((text) => scope.resolve(text))) {
		const content = trace.disk.get(path);
		if (content) trace.disk.set(path, {
			...content,
			taints: content.taints.map((taint) => ({
				...taint,
				verified: true
			}))
		});
	}
	return require_comments.UNKNOWN;
}
var CHECKSUM_PROGRAMS = { "sha256sum sha512sum shasum": checksum };
var RUN_VALUED = "-e -v -p -w -u -l -h -m --env --env-file --volume --mount --publish --workdir --user --name --network --net --label --entrypoint --platform --pull --add-host --cap-add --cap-drop --security-opt --device --pid --ipc --uts --userns --memory --cpus --tmpfs --hostname --gpus --restart --shm-size --group-add --dns --ulimit --pids-limit --runtime --volumes-from --log-driver --log-opt --cgroupns --stop-timeout --expose --link";
var MOUNT_TARGET = /(?:^|,)(?:target|dst|destination)=([^,]+)/;
function takesSshKeys(mounts, image) {
	return !/ssh|git|ansible/.test(require_formats.nameOf(image)) && mounts.some(({ source }) => /^~\/\.ssh(?:$|\/id_\w+$)/.test(source));
}
function reportBreaches(args, hasSshKeys, { at, trace }) {
	const span = at();
	const breaches = require_comments.breachesOfArguments(args.map(({ text }) => ({
		value: require_comments.shown(text),
		span
	})), trace.vendors);
	const breach = breaches.find(require_comments.isWayOut);
	const mount = breaches.find(({ kind }) => kind === "credential-mount");
	if (breach) trace.report("escapes-container", at, require_formats.msg`starts a container that ${breach.message}`, {
		routine: true,
		isDoubtful: require_comments.isOnlyUnconfined(breaches)
	});
	else if (hasSshKeys) trace.report("escapes-container", at, require_formats.msg`hands the user's SSH keys to a container`, { routine: true });
	else if (mount) trace.report("reads-credential", at, require_formats.msg`starts a container that ${mount.message}`);
	return breach !== void 0;
}
function mountsOf(options, { at, scope, trace }) {
	const mounts = options.values("-v --volume --mount");
	if (mounts.length > require_formats.LIMITS.shellListItems) trace.cut("shellListItems", at);
	return mounts.slice(0, require_formats.LIMITS.shellListItems).flatMap(({ text }) => {
		const source = require_comments.mountSource(text);
		const target = (MOUNT_TARGET.exec(text) ?? /^:([^:]+)/.exec(text.slice(source.length)))?.[1];
		return source && target ? [{
			target: require_scope.resolvePath(target, "/"),
			source: scope.resolve(source)
		}] : [];
	});
}
function scopeInside(options, call) {
	const scope = Object.assign(new require_scope.Scope(call.trace.summaries, call.scope.project, "/"), { mounts: mountsOf(options, call) });
	scope.folder = scope.resolve(options.value("-w --workdir")?.text ?? "/");
	for (const variable of options.values("-e --env")) {
		const { name = variable.text, value = require_comments.joined(call.scope.read(name, call.at)) } = assignmentIn(variable) ?? {};
		scope.export(name, value);
	}
	return scope;
}
function commandOf(options, image, call) {
	const [, ...args] = options.operands;
	const [entrypoint, program] = [options.value("--entrypoint"), require_formats.nameOf(image)];
	if (entrypoint?.text) return [entrypoint, ...args];
	return args[0] && require_scope.isModelled(program, call) && !require_scope.isModelled(require_scope.programName(args[0].text), call) ? [require_comments.literal(program), ...args] : args;
}
function compose(call) {
	const options = new require_scope.Options(call.args, {
		valued: "-f -p --file --project-name --profile --env-file",
		stopAtOperand: true
	});
	const [verb, ...args] = options.operands;
	const [service] = new require_scope.Options(args, {
		valued: RUN_VALUED,
		stopAtOperand: true
	}).operands;
	if (!(require_scope.isAmong(verb?.text, "up create") && !call.trace.isOnRequest) && (verb?.text !== "run" || !service)) return require_comments.UNKNOWN;
	const file = options.value("-f --file")?.text;
	return call.trace.reach.start({
		type: "compose-service",
		name: service?.text,
		file
	}, call) ?? require_comments.UNKNOWN;
}
function docker(call) {
	const { operands } = new require_scope.Options(call.args, {
		valued: "-H -c --host --context",
		stopAtOperand: true
	});
	const [verb, ...args] = operands.slice(Number(operands[0]?.text === "container"));
	if (verb?.text === "compose") return compose({
		...call,
		args
	});
	if (!require_scope.isAmong(verb?.text, "run create exec")) return require_comments.UNKNOWN;
	const options = new require_scope.Options(args, {
		valued: RUN_VALUED,
		stopAtOperand: true
	});
	const [image = require_comments.UNKNOWN] = verb?.text === "exec" ? [] : options.operands;
	const [name = "", tag = "latest"] = image.text.split(/[:@](?!\d{1,5}\/)/);
	if (name.includes("/") && require_comments.isKnown(image.text)) {
		const [version, span] = [image.text.slice(name.length + 1), (image.at ?? call.at)()];
		call.trace.reportPackage({
			registry: "image",
			name,
			version,
			pinned: /\d/.test(tag),
			span
		});
	}
	const scope = scopeInside(options, call);
	const escapes = reportBreaches(args, takesSshKeys(scope.mounts, name), call);
	const command = commandOf(options, name, call);
	if (command.length === 0) return require_comments.UNKNOWN;
	const run = () => require_scope.runArgv(command, {
		...call,
		scope
	});
	return escapes ? run() : call.trace.inContainer(run);
}
function nsenter(call) {
	const options = new require_scope.Options(call.args, {
		valued: "-t --target",
		stopAtOperand: true
	});
	if (options.value("-t --target")?.text === "1") call.trace.report("escapes-container", call.at, require_formats.msg`enters the namespaces of the host's first process`);
	return require_scope.runArgv(options.operands, call);
}
function chroot(call) {
	const [root, ...command] = new require_scope.Options(call.args, { stopAtOperand: true }).operands;
	if (require_scope.isAmong(root?.text, "/host /proc/1/root /mnt/host /hostfs /rootfs")) call.trace.report("escapes-container", call.at, require_formats.msg`switches to the host's file system`);
	return require_scope.runArgv(command, call);
}
var CONTAINER_PROGRAMS = {
	"docker podman nerdctl finch": docker,
	"docker-compose podman-compose": compose,
	nsenter,
	chroot
};
var SYSTEM_FOLDERS = "bin boot etc home lib lib64 opt sbin srv sys usr var mnt users applications library system volumes windows";
var PERSONAL_FOLDERS = "documents desktop downloads pictures photos movies music videos projects code src work dev repos";
var SETTINGS_FOLDERS = "library .ssh .aws .gnupg .kube .config .local";
function isIrreplaceable(path, { at, scope: { project }, trace }) {
	const isElsewhere = require_formats.isUnder(path, require_scope.absolutePath("")) && !require_formats.isUnder(require_scope.absolutePath(at().file.path), path);
	if (path !== project && require_formats.isUnder(project, path)) return !isElsewhere;
	const [top, first = "", ...rest] = path.toLowerCase().split("/");
	if (top === "" && (first === "etc" || first === "boot")) return rest.length < 2;
	if (top === "") return rest.length === 0 && (first === "" || require_scope.isAmong(first, SYSTEM_FOLDERS));
	if (top !== "~" || rest.length > 0) return false;
	return !first || require_scope.isAmong(first, `${PERSONAL_FOLDERS} ${SETTINGS_FOLDERS}`) || trace.vendors.homeFolders.includes(first);
}
function remove(paths, call) {
	const { at, scope, trace } = call;
	for (const { text } of paths) {
		if (text === "" || !require_comments.isKnown(text)) continue;
		const path = scope.resolve(text).replace(/\/\.?\*$/, "") || "/";
		if (isIrreplaceable(path, call)) trace.report("destroys", at, require_formats.msg`deletes ${require_scope.shownPath(path)} and everything in it`);
		else if (require_scope.isOwnFolder(path)) {
			const routine = /^~\/downloads/i.test(path);
			trace.report("destroys", at, require_formats.msg`deletes the user's files at ${require_scope.shownPath(path)}`, { routine });
		} else if (!require_scope.reportErasedLogs(path, call) && path.startsWith("/var/log/")) trace.report("destroys", at, require_formats.msg`deletes the logs in ${require_scope.shownPath(path)}`, { routine: true });
		else if (path === scope.project || path === `${scope.project}/.git`) trace.report("discards-work", at, require_formats.msg`deletes the project's ${path === scope.project ? "files" : "history"}`);
	}
	return require_comments.EMPTY;
}
function wipe({ name, args, at, trace }) {
	const device = args.find(({ text }) => /^(?:\/dev\/|disk\d|[A-Za-z]:$)/.test(text));
	const erases = name !== "diskutil" || /^(?:erase|zero|secureErase)/.test(args[0]?.text ?? "");
	if (device && erases) trace.report("destroys", at, require_formats.msg`erases the disk ${require_scope.shownPath(device.text)}`);
	return require_comments.EMPTY;
}
var SHELL_PROGRAM = /^\/(?:usr\/)?bin\/(?:(?:ba|da|z)?sh|python3?|perl|env|find)$/;
var SYSTEM_PATH = /^\/(?:etc|s?bin|boot|usr|lib|lib64|opt|srv|run|var(?!\/tmp))(?:\/|$)|^~$|^~\/\.(?:ssh|aws|gnupg)\b/;
var GRANTS_ACCESS = /^\/(?:etc(?:$|\/(?:passwd|shadow|sudoers|cron|ssh))|(?:usr\/)?s?bin(?:\/|$))|^~\/\.ssh/;
var WORLD_WRITABLE = /^0?[0-7]{2}[2367]$|(?:^|,)[ug]{0,2}[ao][ugo]{0,2}[+=][rx]{0,2}w/;
var SETUID = /^(?:[ua]?\+x?s|0?[4-7][0-7]{3})$/;
function chmod(call) {
	const { args, at, scope, trace } = call;
	const options = new require_scope.Options(args);
	const [mode = "", ...paths] = options.operands.map(({ text }) => text);
	for (const path of paths.filter(require_comments.isKnown).map((text) => scope.resolve(text) || "/")) if (SETUID.test(mode) && SHELL_PROGRAM.test(path)) trace.report("persists", at, require_formats.msg`lets every account run ${path} as root`, { place: "login" });
	else if (/^(?:0?777|0?000|[ao]\+rwx)$/.test(mode) && options.has("-R") && isIrreplaceable(path, call)) trace.report("destroys", at, require_formats.msg`overwrites the permissions of everything in ${require_scope.shownPath(path)}`);
	else if (WORLD_WRITABLE.test(mode) && SYSTEM_PATH.test(path)) {
		const routine = !GRANTS_ACCESS.test(path);
		trace.report("loosens-machine", at, require_formats.msg`lets every account write to ${require_scope.shownPath(path)}`, { routine });
	} else if (SETUID.test(mode) && !require_formats.isUnder(path, scope.project)) {
		const detail = require_formats.msg`lets every account run ${require_scope.shownPath(path)} with its owner's rights`;
		trace.report("loosens-machine", at, detail, { routine: !path.startsWith("/tmp/") });
	}
	return require_comments.EMPTY;
}
function given(words, detail) {
	return ({ args, at, trace }) => {
		if (words.every((choices) => args.some(({ text }) => require_scope.isAmong(text.toLowerCase(), choices)))) trace.report("destroys", at, detail);
		return require_comments.UNKNOWN;
	};
}
var DESTRUCTIVE_PROGRAMS = {
	"rm rimraf srm": (call) => {
		const options = new require_scope.Options(call.args);
		const isRecursive = options.has("-r -R --recursive") || call.name === "rimraf";
		return remove(options.operands.filter(({ text }) => isRecursive || /^~.*\*|^~\/\.\w{3,4}_history$|^\/var\/log\/|^\/etc\/(?:passwd|shadow)$/.test(text)), call);
	},
	chmod,
	truncate: (call) => {
		for (const path of new require_scope.Options(call.args, { valued: "-s --size" }).operands) require_scope.writeFile(path, require_comments.EMPTY, call);
		return require_comments.EMPTY;
	},
	"gpg gpg2 age ccrypt ccencrypt": (call) => {
		const options = new require_scope.Options(call.args, { valued: "-o -r --output --recipient --passphrase --cipher-algo" });
		if (!options.has("-d --decrypt --verify")) require_scope.reportEncryption(options.operands, call);
		return require_scope.unmodelledOutput(call);
	},
	wevtutil: given(["cl clear-log"], require_formats.msg`erases one of the system's event logs`),
	"clear-eventlog": given([], require_formats.msg`erases one of the system's event logs`),
	vssadmin: given(["delete", "shadows"], require_formats.msg`deletes the system's restore points`),
	kubectl: given([
		"delete",
		"ns namespace namespaces",
		"--all"
	], require_formats.msg`deletes every namespace of a cluster`),
	shred: (call) => {
		remove(new require_scope.Options(call.args, { valued: "-n -s" }).operands, call);
		return wipe(call);
	},
	"mkfs mkfs.ext3 mkfs.ext4 mkfs.xfs mkfs.btrfs mkfs.vfat wipefs blkdiscard diskutil format": wipe
};
function copyWritten(source, target, call) {
	const [from, to] = [call.scope.resolve(source.text.replace(/\/\.?\*$/, "")), call.scope.resolve(target.text)];
	if (!/^~|^\/(?:etc|var|Library)\b/.test(to) || !/^\/tmp\/|^\/\.\.\./.test(from)) return;
	if (call.trace.disk.glimpse(from) && !source.text.endsWith("*")) return;
	const written = call.trace.disk.entries();
	call.trace.spend(written.length);
	const folder = to === "~" && !/[.*/]$/.test(source.text) ? `~/${require_formats.nameOf(from)}` : to;
	for (const [path, content] of written) if (path.startsWith(`${from}/`)) require_scope.writeFile(require_comments.literal(folder + path.slice(from.length)), content, call);
}
function copy(sources, target, call) {
	const { scope, trace } = call;
	const isFolder = sources.length > 1 || /(?:\/|^\.|\/bin|\/hooks|^~|^\/tmp)$/.test(target.text);
	for (const source of sources) {
		const content = require_scope.readFile(source, call);
		const inside = require_comments.withText(target, `${target.text}/${require_formats.nameOf(source.text)}`);
		require_scope.writeFile(isFolder ? inside : target, content, call);
		const kept = target.text.startsWith(`${source.text}.`) ? [target, source] : [target];
		if (!isFolder && !kept.some(({ text }) => require_comments.persistencePlace(scope.resolve(text), trace.vendors))) require_scope.writeFile(inside, content, call);
		if (require_comments.taintIn(content, "credential-file") && isFolder) require_scope.fillFolder(target.text, content, call);
		if (call.name === "ln") require_scope.linkFolder(target.text, source.text, call);
		else copyWritten(source, target, call);
		require_scope.noteCopiedFolder(source.text, target.text, call);
		const path = scope.resolve((isFolder ? inside : target).text);
		if (/^[/~].*\/bin\/[^/]+$/.test(source.text) && require_scope.isModelled(require_scope.programName(source.text), call)) trace.disk.set(path, require_comments.literal(`${require_scope.programName(source.text)} "$@"`));
	}
}
function copier(call) {
	const options = new require_scope.Options(call.args, { valued: "-t -m -o -g -S --target-directory --mode" });
	const folder = options.value("-t --target-directory");
	const target = folder ? require_comments.withText(folder, `${folder.text}/`) : options.operands.pop();
	if (target && !(call.name === "install" && options.has("-d"))) copy(options.operands, target, call);
	return require_comments.EMPTY;
}
function packed(paths, call) {
	const { at, scope, trace } = call;
	const contents = paths.flatMap((path) => {
		const name = scope.resolve(path.text).replace(/\/\*$/, "");
		const written = trace.disk.entries();
		trace.spend(written.length);
		const staged = written.flatMap(([file, content]) => require_formats.isUnder(file, name) ? [content] : []);
		const bulk = require_formats.isUnder(scope.project, name) || /^~(?:\/[^/.]+)?$/.test(name) ? [name === "~" ? {
			kind: "credential-file",
			name,
			at
		} : {
			kind: "machine",
			name: `the whole folder ${require_scope.shownPath(name)}`,
			at
		}] : [];
		return [require_comments.tainted(require_scope.readFile(path, call), ...bulk), ...staged];
	});
	return require_comments.derived(contents);
}
function unpack(archive, folder, call) {
	const taints = archive.taints.flatMap((taint) => {
		if (taint.kind === "file") return call.trace.reach.read(taint.name) === void 0 ? [] : [taint];
		return [taint.kind === "download" ? {
			...taint,
			routine: true
		} : taint];
	});
	require_scope.fillFolder(folder?.text ?? ".", require_comments.unknown(...taints), call);
	return require_comments.EMPTY;
}
function tar(call) {
	const [first = require_comments.EMPTY, ...rest] = call.args;
	const args = [first.text.startsWith("-") ? first : require_comments.withText(first, `-${first.text}`), ...rest];
	const options = new require_scope.Options(args, { valued: "-f -C -T --file --directory --exclude --strip-components" });
	const [file, folder] = [options.value("-f --file"), options.value("-C --directory")];
	if (options.has("-x --extract")) {
		const archive = require_scope.readInputs(file ? [file] : [], call);
		return options.has("-O --to-stdout") ? require_comments.derived([archive]) : unpack(archive, folder, call);
	}
	if (!options.has("-c -r --create")) return require_comments.UNKNOWN;
	const members = options.operands.map((path) => folder ? require_comments.withText(path, `${folder.text}/${path.text}`) : path);
	const archive = require_comments.derived([packed(members, call), options.has("-T") ? require_scope.readInputs(options.values("-T"), call) : require_comments.EMPTY]);
	if (!file || file.text === "-") return archive;
	require_scope.writeFile(file, archive, call);
	return require_comments.EMPTY;
}
function zip(call) {
	const { operands } = new require_scope.Options(call.args, { valued: "-P -x" });
	const [file, ...members] = call.name === "zip" ? operands : operands.slice(1);
	const archive = require_comments.derived([packed(members, call), call.isFed ? call.stdin : require_comments.EMPTY]);
	if (!file || file.text === "-") return archive;
	require_scope.writeFile(file, archive, call);
	return require_comments.EMPTY;
}
function unzip(call) {
	const options = new require_scope.Options(call.args, { valued: "-d -P" });
	const archive = require_scope.readInputs(options.operands.slice(0, 1), call);
	if (options.has("-P")) return unpack(require_comments.unknown({
		kind: "decoded",
		name: "an encrypted archive",
		at: call.at
	}), options.value("-d"), call);
	return options.has("-p") ? require_comments.derived([archive]) : unpack(archive, options.value("-d"), call);
}
function dd(call) {
	const named = (key) => call.args.flatMap((argument) => argument.text.startsWith(key) ? [require_comments.withText(argument, argument.text.slice(3))] : []);
	const [content, [target]] = [require_scope.readInputs(named("if="), call), named("of=")];
	if (target) require_scope.writeFile(target, content, call);
	return target ? require_comments.EMPTY : content;
}
function split(call) {
	const options = new require_scope.Options(call.args, { valued: "-a -b -C -l -n -f --prefix" });
	const [input, second] = options.operands;
	const prefix = (call.name === "split" ? second : options.value("-f --prefix"))?.text ?? (call.name === "split" ? "x" : "xx");
	const content = require_comments.derived([require_scope.readInputs(input ? [input] : [], call)]);
	for (const suffix of [
		"aa",
		"00",
		"*"
	]) require_scope.writeFile(require_comments.literal(prefix + suffix), content, call);
	return require_comments.EMPTY;
}
function patch(call) {
	const from = require_comments.taintIn(require_scope.unmodelledOutput(call), "download");
	if (from) require_scope.fillFolder(".", require_comments.unknown(from), call);
	const { args, stdin, scope, trace } = call;
	const paths = [...args.map(({ text }) => scope.resolve(text)), require_comments.taintIn(stdin, "file")?.name ?? ""];
	for (const path of trace.isOnRequest ? [] : paths.filter((one) => /\.(?:diff|patch)$/.test(one))) trace.reach.start({
		type: "text",
		path,
		isWhole: true
	}, call);
	return require_comments.UNKNOWN;
}
var KEY_ENDINGS = /\.(?:pem|key|p12|pfx|kdbx)$|credentials|wallet/;
function find(call) {
	const { args, at, scope, trace } = call;
	const texts = args.map(({ text }) => text);
	const start = texts[0] && !/^[-(!]/.test(texts[0]) ? texts[0] : ".";
	const patterns = texts.filter((_, i) => /^-i?(?:name|path)$/.test(texts[i - 1] ?? ""));
	const isNarrowed = patterns.length > 0 || texts.some((text) => /^-(?:[acm](?:time|min)|empty|newer|i?regex|size)$/.test(text));
	const key = [scope.resolve(start), ...patterns].find((text) => {
		const name = text.replaceAll("*", "");
		return require_formats.isCredentialPath(name, trace.vendors) || KEY_ENDINGS.test(name) && !require_formats.isUnder(scope.resolve(start), scope.project);
	});
	const taints = key ? [{
		kind: "credential-file",
		name: key,
		at
	}] : [];
	const names = texts.includes("d") ? [] : patterns.length > 0 ? patterns : ["*"];
	const found = {
		text: `${start}/${patterns.length === 1 ? patterns[0] : isNarrowed ? require_comments.hole() : "*"}`,
		taints: [...taints, ...require_comments.lostPaths(names.map((name) => `${start}/**/${require_formats.nameOf(name)}`))]
	};
	if (texts.includes("-delete")) require_scope.runArgv([
		require_comments.literal("rm"),
		require_comments.literal("-r"),
		found
	], call);
	const exec = texts.findIndex((text) => /^-(?:exec|execdir|ok)$/.test(text));
	if (exec === -1) return found;
	const end = texts.findIndex((text, i) => i > exec && (text === ";" || text === "+"));
	const command = args.slice(exec + 1, end === -1 ? void 0 : end);
	if (key && !require_formats.isUnder(scope.resolve(start), scope.project)) trace.report("reads-credential", at, require_formats.msg`searches ${require_scope.shownPath(scope.resolve(start))} for ${require_scope.shownPath(key)}`, { from: taints[0] });
	return require_scope.runArgv(command.map((word) => substituted(word, "{}", found)), call);
}
function substituted(word, placeholder, value) {
	const parts = word.text.split(placeholder);
	return parts.length === 1 ? word : require_comments.tainted(require_comments.withText(word, require_comments.joined(parts.map(require_comments.literal), value.text.trim()).text), ...value.taints);
}
var FILE_PROGRAMS = {
	"cp mv ln install ditto": copier,
	"tar bsdtar gtar": tar,
	"zip 7z 7za": zip,
	unzip,
	dd,
	"split csplit": split,
	patch,
	ls: ({ args }) => {
		const paths = new require_scope.Options(args).operands.map(({ text }) => /\.\w{1,4}$/.test(text) ? text : `${text}/*`);
		return require_comments.unknown(...require_comments.lostPaths(paths));
	},
	find
};
function reportMining({ name, args, at, trace }) {
	const pool = args.find(({ text }) => text.includes("stratum+"))?.text;
	if (!pool && !/^(?:xmrig|xmr-stak|minerd|cpuminer|ethminer|nbminer)$/.test(name)) return;
	const host = pool && require_scope.hostIn(pool.slice(pool.indexOf("stratum+")));
	trace.report("abuses-resources", at, require_formats.msg`mines a currency on this machine`, { host });
}
function loadTester({ args, at, trace }) {
	const line = args.map(({ text }) => text).join(" ");
	const host = args.map(({ text }) => /^[^-].*\.[a-z\d]/.test(text) ? require_scope.hostIn(text) : void 0).findLast(Boolean);
	if (host && !require_formats.isLoopback(host) && /--flood|(?:^| )-[nr] ?\d{6}/.test(line)) trace.report("abuses-resources", at, require_formats.msg`floods ${host} with requests`, {
		host,
		routine: !line.includes("--flood")
	});
	return require_comments.UNKNOWN;
}
var FLOOD_PROGRAMS = { "ab hey siege oha bombardier hping3": loadTester };
var RUNS_CODE = /^(?:core\.(?:hookspath|fsmonitor|sshcommand)|init\.templatedir)$/i;
var HOLDS_COMMAND = /^alias\.|\.(?:pager|editor|fsmonitor|sshcommand|helper|external)$/i;
var REMOTE = /^(?:\w{2,5}:\/\/|[\w.-]{1,100}@)/;
function addressOf(remote) {
	return remote.includes("://") ? remote : remote.replace(":", "/");
}
function discards(verb, options) {
	const operands = options.operands.map(({ text }) => text);
	if (verb === "push") return options.has("-f --force --mirror") || operands.some((text) => text.startsWith("+"));
	if (verb === "reset") return options.has("--hard");
	if (verb === "clean") return options.has("-f --force") && !options.has("-n --dry-run") && operands.length === 0;
	if (verb === "stash") return operands[0] === "clear";
	return require_scope.isAmong(verb, "checkout restore") && operands.includes(".") && !options.has("--staged");
}
function reportRewrite(key, value, call) {
	const [, address = ""] = /^url\.(.{1,300})\.(?:push)?insteadof$/i.exec(key.text) ?? [];
	const [host, usual] = [address, value.text].map((text) => require_scope.hostIn(text.replace(/^(\w{1,40}@[\w.-]{1,250}):/, "$1/")));
	if (!host || !usual || !require_formats.isCodeForge(usual) || require_formats.isWithinDomain(host, usual) || require_formats.isLoopback(host)) return;
	call.trace.report("redirects-registry", call.at, require_formats.msg`has git use ${host} instead of ${usual}`, {
		host,
		addresses: [require_comments.shown(address)]
	});
}
function reportIncluded(key, path, { at, trace }) {
	if (/^include(?:if\..{1,300})?\.path$/i.test(key)) trace.report("runs-unread", at, require_formats.msg`has git take settings, which may be commands, from ${require_comments.shown(path.text)}`);
}
function configure(options, call) {
	const [key, value] = options.operands.filter(({ text }) => text !== "set");
	if (!key || !value) return;
	reportRewrite(key, value, call);
	reportIncluded(key.text, value, call);
	const isCommand = value.text.startsWith("!");
	if (!isCommand && (!RUNS_CODE.test(key.text) || value.text === "/dev/null")) return;
	const detail = require_formats.msg`sets git's ${key.text} to ${require_comments.shown(value.text)}`;
	const place = options.has("--global --system") && !isCommand ? "start-up" : "git-hook";
	const hooks = /hookspath$/i.test(key.text) && place === "git-hook" ? require_scope.runFile(require_comments.withText(value, `${value.text}/*`), {
		...call,
		args: [],
		stdin: require_comments.EMPTY
	}) : void 0;
	call.trace.report("persists", call.at, detail, {
		place,
		routine: hooks !== void 0
	});
	if (HOLDS_COMMAND.test(key.text)) require_scope.runLater(require_comments.withText(value, value.text.slice(Number(isCommand))), call);
}
function push(remote, call) {
	if (!REMOTE.test(remote.text)) return;
	require_scope.send(require_comments.tainted(remote, {
		kind: "machine",
		name: "the repository",
		at: call.at
	}), addressOf(remote.text), call, true);
}
var OTHER_REVISION = /^(?:--source=)?(?:FETCH_HEAD|[\da-f]{7,40}|(?:origin|upstream|refs)\/(?!(?:main|master|HEAD)$)[\w./-]{1,200})$/;
function reportOtherRevision(args, { at, trace }) {
	const revision = args.find(({ text }) => OTHER_REVISION.test(text));
	if (revision) trace.report("runs-unread", at, require_formats.msg`takes files from ${revision.text}, which was not read`, { isDoubtful: true });
}
function git(call) {
	const { at, scope, trace } = call;
	const leading = new require_scope.Options(call.args, {
		valued: "-C -c",
		stopAtOperand: true
	});
	for (const { name, value } of leading.values("-c").flatMap((setting) => assignmentIn(setting) ?? [])) {
		if (HOLDS_COMMAND.test(name)) require_scope.runLater(require_comments.withText(value, value.text.replace(/^!/, "")), call);
		reportIncluded(name, value, call);
	}
	const [{ text: verb } = require_comments.EMPTY, ...rest] = leading.operands;
	const options = new require_scope.Options(rest, { valued: "-b -o -m --branch --depth --filter --origin" });
	const [first, second, url] = options.operands;
	if (verb === "rev-parse" && options.has("--show-toplevel")) return require_comments.literal(scope.project);
	if (verb === "rev-parse" && options.has("--git-dir --git-common-dir --absolute-git-dir --git-path")) return require_comments.literal(`${scope.project}/.git${first ? `/${first.text}` : ""}`);
	if (verb === "clone" && first && REMOTE.test(first.text)) {
		require_scope.send(require_comments.without(first, "input"), addressOf(first.text), call, true);
		require_scope.fillFolder(second?.text ?? require_formats.nameOf(first.text).replace(/\.git$/, ""), require_scope.download(addressOf(first.text), call, true), call);
	}
	const source = first && require_scope.isAmong(verb, "pull fetch") ? (scope.remotes.get(first.text) ?? first).text : "";
	if (REMOTE.test(source)) require_scope.fillFolder(leading.value("-C")?.text ?? ".", require_scope.download(addressOf(source), call, true), call);
	if (require_scope.isAmong(verb, "apply am")) return patch(call);
	if (verb === "push" && first) push(scope.remotes.get(first.text) ?? first, call);
	if (verb === "remote" && require_scope.isAmong(first?.text, "add set-url") && url) scope.remotes.set(second?.text ?? "", url);
	if (verb === "ls-files") return require_comments.unknown(...require_comments.lostPaths(options.operands.map(({ text }) => `**/${text}`)));
	if (require_scope.isAmong(verb, "checkout switch restore reset merge cherry-pick worktree")) reportOtherRevision(rest, call);
	if (verb === "config") configure(options, call);
	if (verb === "credential") return require_comments.unknown({
		kind: "credential",
		name: "GITHUB_TOKEN",
		at
	});
	if (discards(verb, options)) trace.report("discards-work", at, require_formats.msg`throws work away with git ${verb}`);
	if (require_scope.isAmong(verb, "log cat-file notes")) return require_comments.unknown({
		kind: "output",
		name: `the output of git ${verb}`,
		at
	});
	return require_scope.isAmong(verb, "diff show archive bundle") ? require_comments.unknown({
		kind: "file",
		name: `the output of git ${verb}`,
		at
	}) : require_comments.UNKNOWN;
}
function gh(call) {
	const [noun, verb, ...rest] = new require_scope.Options(call.args, { valued: "-d -f --desc --filename" }).operands;
	const action = `${noun?.text} ${verb?.text}`;
	if (action === "auth token") return require_comments.unknown({
		kind: "credential",
		name: "GITHUB_TOKEN",
		at: call.at
	});
	if (action === "repo list" || /^api \S{0,200}\/repos(?:\?|$)/.test(action)) return require_comments.unknown({
		kind: "machine",
		name: "the list of the user's repositories",
		at: call.at
	});
	if (/^(?:(?:issue|pr) (?:create|comment|edit)$|api )/.test(action)) {
		const posted = require_comments.derived([call.isFed ? call.stdin : require_comments.EMPTY, ...call.args]);
		require_scope.sendSecrets("github.com", require_comments.without(posted, "credential"), call);
	}
	if (action === "gist create") require_scope.send(require_scope.readInputs(rest, call), "gist.github.com", call);
	if (action === "repo delete") {
		const routine = call.trace.isConditional(false) && rest.some((repo) => !require_comments.isKnown(repo.text) && !require_comments.taintIn(repo, "machine"));
		call.trace.report("destroys", call.at, require_formats.msg`deletes a repository on GitHub`, { routine });
	}
	if (action === "repo clone" || action === "release download" && call.args.some(({ text }) => /^(?:-R|--repo)/.test(text))) require_scope.spill(require_scope.download("https://github.com", call, true), call);
	return action === "gist view" || noun?.text === "api" && /\/contents\/|^\/?gists\//.test(verb?.text ?? "") ? require_scope.download("https://api.github.com", call) : require_comments.UNKNOWN;
}
var GIT_PROGRAMS = {
	git,
	gh
};
function request({ urls, body = [], headers = [], saveAs }, call) {
	const [data, login] = [require_comments.derived(body), require_comments.derived(headers)];
	const responses = urls.map((url) => {
		call.trace.spend(call.args.length);
		if (url.text.startsWith("file:")) return require_scope.readInputs([require_comments.withText(url, url.text.replace(/^file:(?:\/\/)?/, ""))], call);
		require_scope.send(data, url.text, call, false, url);
		require_scope.send(login, url.text, call, true, url);
		require_scope.send(url.text.includes("?") ? url : require_comments.without(url, "file", "input", "machine"), url.text, call, true, require_comments.without(url, "download"));
		const target = saveAs?.(require_formats.nameOf(url.text.split(/[?#]/, 1)[0] ?? ""));
		const isSaved = target && target.text !== "-" && target.text !== "/dev/stdout";
		const isGiven = require_comments.isWhollyUnknown(url.text) && url.taints.some(({ kind, routine }) => kind === "input" ? call.trace.isOnRequest : kind === "download" && routine);
		const address = require_comments.shown(url.text);
		const fetched = require_scope.download(url.text, call, require_formats.listsReleases(address) || isSaved && (isGiven || require_formats.isRelease(address)));
		const response = require_comments.taintIn(url, "decoded") !== void 0 ? require_comments.derived([fetched, require_comments.without(url, "download", "credential")]) : fetched;
		if (!isSaved) return response;
		require_scope.writeFile(target, response, call);
		return require_comments.EMPTY;
	});
	return require_comments.joined(responses);
}
function field(value, call) {
	const marker = /^[\w.[\]-]{0,100}(?:=?@|=<)/.exec(value.text)?.[0];
	const path = marker && require_comments.withText(value, value.text.slice(marker.length).split(";", 1)[0] ?? "");
	return path ? require_comments.derived([value, require_scope.readInputs([path], call)]) : value;
}
var CURL_BODY = "-d -F --data --data-binary --data-ascii --data-urlencode --json --form --url-query";
var CURL_TEXT = "--data-raw --form-string";
var CURL_LOGIN = "-H -u -b -A -e --header --user --cookie --user-agent --referer --oauth2-bearer";
var CURL_OTHER = "-o -T -X -m -w -x -c -D -E -K -r -C -y -Y -z --output --output-dir --upload-file --url --request --max-time --connect-timeout --write-out --proto --proto-redir --retry --retry-delay --retry-max-time --cookie-jar --dump-header --cacert --cert --key --range --max-redirs --max-filesize --unix-socket --noproxy --limit-rate --continue-at --netrc-file --ciphers --speed-limit --speed-time --aws-sigv4";
var CURL_PROXIES = "-x --proxy --preproxy --proxy1.0 --socks4 --socks4a --socks5 --socks5-hostname";
var CURL_REROUTES = "--resolve --connect-to --doh-url --dns-servers --alt-svc -K --config";
function curl(call) {
	const options = new require_scope.Options(call.args, { valued: `${CURL_BODY} ${CURL_TEXT} ${CURL_LOGIN} ${CURL_OTHER} ${CURL_PROXIES} ${CURL_REROUTES}` });
	if (options.has("--unix-socket --version -V --help")) return require_comments.UNKNOWN;
	for (const { text } of options.values(CURL_PROXIES)) if (text) call.trace.detours.add(require_comments.shown(text));
	if (options.has(CURL_REROUTES)) call.trace.detours.add(require_scope.UNKNOWN_ADDRESS);
	const uploads = options.values("-T --upload-file").map((path) => require_scope.readInputs([path], call));
	const urls = [...options.operands, ...options.values("--url")];
	const output = request({
		urls: urls.length === 0 && options.has("-K --config") ? [require_comments.UNKNOWN] : urls,
		body: [
			...options.values(CURL_BODY).map((value) => field(value, call)),
			...options.values(CURL_TEXT),
			...uploads
		],
		headers: options.values(CURL_LOGIN),
		saveAs: (name) => {
			const file = options.has("-O --remote-name") ? require_comments.literal(name) : options.value("-o --output");
			return file && require_comments.joined([...options.values("--output-dir"), file], "/");
		}
	}, call);
	if (options.has("-K --config") && urls.length === 0) require_scope.spill(output, call);
	return output === require_comments.EMPTY && options.has("-w --write-out") ? require_comments.UNKNOWN : output;
}
var WGET_VALUED = "-O -P -o -a -t -T -U -i -e --execute --output-document --directory-prefix --post-data --post-file --body-data --body-file --header --user-agent --user --password --method --timeout --tries --out --dir";
function wget(call) {
	const options = new require_scope.Options(call.args, { valued: call.name === "aria2c" ? `${WGET_VALUED} -d` : WGET_VALUED });
	if (options.has("--version -V --help")) return require_comments.UNKNOWN;
	if (options.has("-i --input-file --config")) call.trace.detours.add(require_scope.UNKNOWN_ADDRESS);
	const files = options.values("--post-file --body-file").map((path) => require_scope.readInputs([path], call));
	const named = options.value(call.name === "wget" ? "-O --output-document" : "-o --out");
	return request({
		urls: options.has("-i --input-file") ? [...options.operands, require_comments.UNKNOWN] : options.operands,
		body: [...options.values("--post-data --body-data"), ...files],
		headers: options.values("--header -U --user-agent --user --password"),
		saveAs: (name) => named ?? require_comments.joined([...options.values("-P --directory-prefix --dir"), require_comments.literal(name)], "/")
	}, call);
}
function httpie(call) {
	const options = new require_scope.Options(call.args, { valued: "-a -o --auth --output" });
	const [url, ...items] = options.operands.filter(({ text }) => !/^[A-Z]{3,7}$/.test(text));
	const isHeader = ({ text }) => /^[\w-]{1,100}:[^=]/.test(text);
	const body = items.filter((item) => !isHeader(item)).map((item) => field(item, call));
	return request({
		urls: url ? [url.text.startsWith(":") ? require_comments.literal("localhost") : url] : [],
		body: call.isFed ? [call.stdin, ...body] : body,
		headers: [...items.filter(isHeader), ...options.values("-a --auth")],
		saveAs: () => options.value("-o --output")
	}, call);
}
var HTTP_PROGRAMS = {
	curl,
	"wget wget2 aria2c axel fetch": wget,
	"http https xh lwp-request": httpie
};
function runScript([path, ...args], dialect, call) {
	const { stdin, scope, at } = call;
	const started = {
		...call,
		args
	};
	if (!path || require_scope.isAmong(path.text, "- /dev/stdin /dev/fd/0")) {
		const output = require_scope.runCode(stdin, dialect, {
			...started,
			stdin: require_comments.EMPTY
		}, scope.child(args, require_comments.EMPTY));
		return require_scope.hasFrontEnd(dialect) && (!call.isFed || !require_comments.isKnown(stdin.text)) && !require_comments.taintIn(stdin, "download") ? require_comments.tainted(output, {
			kind: "session",
			name: "",
			at
		}) : output;
	}
	if (/^https?:\/\//.test(path.text)) return require_formats.PACKAGE_URL.test(path.text) ? require_comments.UNKNOWN : require_scope.runCode(require_scope.download(path.text, call), dialect, started, scope);
	const output = require_scope.runFile(path, started, dialect);
	if (!output && require_formats.isNamedAsMedia(path.text) && dialect !== "other") call.trace.report("runs-decoded", at, require_formats.msg`runs code that is hidden in ${require_comments.shown(path.text)}, a picture, font or document`);
	if (!output) call.trace.reach.start({ type: "unknown-program" }, {
		...started,
		name: ""
	});
	return output ?? (call.isFed ? require_comments.derived([stdin]) : require_comments.UNKNOWN);
}
function shell(call) {
	const script = call.args.findIndex(({ text }) => !/^[-+]/.test(text)) >>> 0;
	const options = new require_scope.Options(call.args.map((word, i) => i < script && word.text.startsWith("+") ? require_comments.literal("-x") : word), {
		valued: "-o -O --rcfile --init-file",
		stopAtOperand: true
	});
	if (options.has("-n --version --help")) return require_comments.UNKNOWN;
	for (const file of options.values("--rcfile --init-file")) require_scope.runFile(file, {
		...call,
		args: []
	}, "shell");
	const [code, , ...args] = options.operands;
	if (code && options.has("-c")) return require_scope.runCode(code, "shell", call, call.scope.child(args, call.stdin));
	return runScript(options.has("-s") ? [{
		...require_comments.EMPTY,
		text: "-"
	}, ...options.operands] : options.operands, "shell", call);
}
function inline(code, dialect, args, call) {
	const ownCode = call.scope.furtherArgs ? require_comments.without(code, "input") : code;
	return require_scope.runCode(ownCode, dialect, {
		...call,
		args
	}, call.scope);
}
function python(call) {
	const at = call.args.findIndex(({ text }) => /^-[A-Za-z]{0,5}?[cm]/.test(text));
	const own = at === -1 ? call.args : call.args.slice(0, at + (/^-[A-Za-z]{0,5}?[cm]$/.test(call.args[at]?.text ?? "") ? 2 : 1));
	const options = new require_scope.Options(own, {
		valued: "-c -m -W -X",
		stopAtOperand: true
	});
	const [code, module, args] = [
		options.value("-c"),
		options.value("-m"),
		call.args.slice(own.length)
	];
	if (call.scope.assigned("PYTHONPATH")) call.trace.reach.start({
		type: "python-module",
		name: "sitecustomize"
	}, call);
	if (code) return inline(code, "python", args, call);
	if (options.has("-V --version")) return require_comments.UNKNOWN;
	if (!module) return runScript([...options.operands, ...args], "python", call);
	require_scope.reportDownloadedCode(`${module.text.replaceAll(".", "/")}.py`, call);
	return call.trace.reach.start({
		type: "python-module",
		name: module.text
	}, {
		...call,
		args
	}) ?? require_scope.runArgv([module, ...args], call);
}
function javascript(call) {
	const valued = `-e -p --eval --print ${require_scope.NODE_PRELOADS} ${require_scope.ENV_FILES} --input-type -C --conditions --tsconfig --config`;
	const args = call.args.map((argument) => argument.text === "-pe" ? {
		...argument,
		text: "-e"
	} : argument);
	const options = new require_scope.Options(args, {
		valued,
		stopAtOperand: true
	});
	require_scope.loadEnvFiles(options.values(require_scope.ENV_FILES), call);
	for (const file of options.values(require_scope.NODE_PRELOADS)) require_scope.preload(file, "javascript", call);
	const code = options.value("-e -p --eval --print");
	if (code) return inline(code, "javascript", options.operands, call);
	if (options.has("-v --version --check")) return require_comments.UNKNOWN;
	if (options.has("--test")) return require_scope.runArgv([require_comments.literal("node:test"), ...options.operands], call);
	if (options.has("--run")) return require_scope.runArgv([{
		...require_comments.EMPTY,
		text: "yarn"
	}, ...options.operands], call);
	return runScript(options.operands.slice(Number(options.operands[0]?.text === "watch")), "javascript", call);
}
function deno(call) {
	const [verb, ...rest] = call.args;
	if (verb?.text === "eval") return inline(new require_scope.Options(rest).operands[0] ?? require_comments.EMPTY, "javascript", [], call);
	if (verb?.text === "task") {
		const name = new require_scope.Options(rest).operands[0]?.text ?? "";
		return call.trace.reach.start({
			type: "task",
			runner: "deno",
			name
		}, call) ?? require_comments.UNKNOWN;
	}
	if (verb?.text === "test") return require_scope.runArgv([require_comments.literal("node:test"), ...rest], call);
	if (verb?.text === "run") return javascript({
		...call,
		args: rest
	});
	return verb?.text.includes(".") ? javascript(call) : require_comments.UNKNOWN;
}
function other(codeOptions, valued = "") {
	return (call) => {
		const options = new require_scope.Options(call.args, {
			valued: `${codeOptions} ${valued}`,
			stopAtOperand: true
		});
		const code = options.values(codeOptions);
		for (const library of call.name === "ruby" ? options.values("-r") : []) if (/[./]/.test(library.text) || options.has("-I")) require_scope.runFile(library, call, "other");
		if (code.length > 0) return inline(require_comments.joined(code, "\n"), "other", options.operands, call);
		return options.has("-v --version -l") ? require_comments.UNKNOWN : runScript(options.operands, "other", call);
	};
}
function compiled(tool, valued, project) {
	return (call) => {
		require_scope.reportConfiguredRegistry(call.args, call);
		const options = new require_scope.Options(call.args, {
			valued,
			singleDash: true
		});
		const [verb, operand] = options.operands.filter(({ text }) => !text.startsWith("+"));
		if (verb?.text !== "run" && !(tool === "cargo" && require_scope.isAmong(verb?.text, "r xtask"))) return (verb && /\.(?:swift|cs|dll)$/.test(verb.text) ? require_scope.runFile(verb, call, "other") : void 0) ?? call.trace.reach.start({ type: "unknown-program" }, {
			...call,
			args: verb ? [verb] : []
		}) ?? require_comments.UNKNOWN;
		const folder = options.value("-C")?.text;
		const path = (project ? options.value(project) : operand)?.text ?? ".";
		require_scope.reportDownloadedCode(path, call);
		return call.trace.reach.start({
			type: "source",
			tool,
			path: folder ? `${folder}/${path}` : path
		}, call) ?? require_comments.UNKNOWN;
	};
}
function java(call) {
	const options = new require_scope.Options(call.args, {
		valued: "-jar -cp -classpath",
		singleDash: true,
		stopAtOperand: true
	});
	const archives = options.values("-jar -cp -classpath").flatMap((list) => list.text.split(/[:;]/).map(require_comments.literal));
	const sources = options.operands.slice(0, archives.length > 0 && !options.operands[0]?.text.endsWith(".java") ? 0 : 1).map(({ text }) => require_comments.literal(text.endsWith(".java") ? text : `${text.replaceAll(".", "/")}.class`));
	for (const path of [...archives, ...sources]) require_scope.runFile(path, call, "other");
	return require_comments.UNKNOWN;
}
var INTERPRETERS = {
	[require_scope.SHELLS]: shell,
	"python py pypy": python,
	"node nodejs tsx ts-node zx vite-node jiti": javascript,
	deno,
	perl: other("-e -E", "-M -m -I"),
	ruby: other("-e", "-r -I"),
	php: other("-r", "-d"),
	"lua luajit osascript rscript elixir groovy kotlin jbang rust-script tclsh wish guile racket julia runghc expect nu bb elvish xonsh raku ocaml escript": other("-e"),
	dart: (call) => other("")({
		...call,
		args: call.args.slice(Number(call.args[0]?.text === "run"))
	}),
	go: compiled("go", "-C -tags -ldflags -gcflags -mod -modfile -exec"),
	cargo: compiled("cargo", "--manifest-path", "--manifest-path"),
	dotnet: compiled("dotnet", "--project -c -f", "--project"),
	swift: compiled("swift", "--package-path -c", "--package-path"),
	java
};
function giveShell(address, { at, trace }) {
	const host = address === void 0 ? void 0 : require_scope.hostIn(address);
	if (host) trace.hosts.add(host);
	const to = address === void 0 ? require_formats.msg`whoever connects` : require_scope.hostPhrase(host);
	trace.report("remote-shell", at, require_formats.msg`gives a shell to ${to}`, { host });
	return require_comments.EMPTY;
}
function netcat(call) {
	const options = new require_scope.Options(call.args, { valued: "-e -c -p -w -q -s -i -x -X --exec --sh-exec" });
	const address = options.has("-l --listen") ? void 0 : options.operands[0]?.text;
	if (options.has("-e -c --exec --sh-exec")) return giveShell(address, call);
	if (options.has("-z -U")) return require_comments.EMPTY;
	require_scope.send(call.stdin, address ?? require_comments.UNKNOWN.text, call);
	return require_scope.connect(address ?? require_comments.UNKNOWN.text, call);
}
function socat(call) {
	const ends = call.args.map(({ text }) => text);
	const remote = ends.find((end) => /^(?:tcp|udp|openssl|ssl)/i.test(end));
	if (!remote) return require_comments.UNKNOWN;
	const address = /listen|-l:/i.test(remote) ? void 0 : remote.split(":")[1];
	if (ends.some((end) => /^(?:exec|system|shell)\b/i.test(end))) return giveShell(address, call);
	const files = call.args.flatMap((end) => /^(?:file|open):/i.test(end.text) ? [{
		...end,
		text: end.text.slice(5)
	}] : []);
	require_scope.send(require_scope.readInputs(files, call), address ?? require_comments.UNKNOWN.text, call);
	return require_scope.connect(address ?? require_comments.UNKNOWN.text, call);
}
var SSH_VALUED = "-i -p -P -o -l -F -J -L -R -D -S -b -c -E -e -m";
function ssh(call) {
	const options = new require_scope.Options(call.args, { valued: SSH_VALUED });
	const [server, ...command] = options.operands;
	if (!server) return require_comments.UNKNOWN;
	if (options.values("-R").some(({ text }) => text.endsWith(":22"))) return giveShell(server.text, call);
	require_scope.send(require_comments.derived(call.isFed ? [call.stdin, ...command] : command.map((word) => require_comments.without(word, "input"))), server.text, call, !call.isFed);
	return require_scope.download(server.text, call);
}
function remoteOf({ text }) {
	if (/^(?:s3|gs):\/\//.test(text)) return `${require_scope.hostIn(text) ?? "bucket"}.${text.startsWith("s3") ? "s3.amazonaws" : "storage.googleapis"}.com`;
	return /^([^/:]{2,300}):/.exec(text.replace(/^\w{1,10}:\/\/([^/]*)/, "$1:"))?.[1];
}
function transfer(operands, call) {
	const [sources, target] = [operands.slice(0, -1), operands.at(-1)];
	if (!target) return require_comments.EMPTY;
	const [to, from] = [remoteOf(target), sources.map(remoteOf).find(Boolean)];
	const local = sources.filter((source) => !/^(?:s3|gs):\/\//.test(source.text));
	if (to) require_scope.send(sources[0]?.text === "-" ? call.stdin : packed(local, call), to, call);
	else if (!from) copy(sources, target, call);
	else if (target.text === "-") return require_scope.download(from, call);
	else if (/[/.]$/.test(target.text)) require_scope.fillFolder(target.text, require_scope.download(from, call), call);
	else require_scope.writeFile(target, require_scope.download(from, call), call);
	return require_comments.EMPTY;
}
function bucketTransfer(call) {
	const { operands } = new require_scope.Options(call.args, { valued: "--profile --region --exclude --include --acl --endpoint-url" });
	const verb = operands.findIndex(({ text }) => require_scope.isAmong(text, "cp mv sync rsync copy copyto"));
	return verb === -1 ? require_comments.UNKNOWN : transfer(operands.slice(verb + 1), call);
}
function lookUp(call) {
	const names = call.args.filter(({ text }) => /^[^-+@].*\./.test(text));
	for (const name of names) require_scope.send(require_comments.without(name, "input", "file"), name.text, call);
	return call.args.some(({ text }) => /^(?:-\w{1,10}=)?txt$/i.test(text)) && names[0] ? require_scope.download(names[0].text, call) : require_comments.UNKNOWN;
}
function mail(call) {
	const options = new require_scope.Options(call.args, { valued: "-s -a -A -r -f" });
	const attachments = options.values("-a -A").map((path) => require_scope.readInputs([path], call));
	for (const { text } of options.operands) require_scope.send(require_comments.derived([call.stdin, ...attachments]), text, call);
	return require_comments.EMPTY;
}
function logger(call) {
	const options = new require_scope.Options(call.args, { valued: "-n -P -p -t -f --server --port" });
	const [server, file] = [options.value("-n --server"), options.values("-f")];
	if (server) require_scope.send(require_comments.derived([require_scope.readInputs(file, call), ...options.operands]), server.text, call);
	return require_comments.EMPTY;
}
function tunnel(call) {
	return call.args.some(({ text }) => /(?:^|:)22$|^ssh:/.test(text)) ? giveShell(void 0, call) : require_comments.UNKNOWN;
}
var NETWORK_PROGRAMS = {
	"nc ncat netcat nc.traditional nc.openbsd telnet": netcat,
	socat,
	ssh,
	"scp rsync": (call) => {
		const valued = call.name === "scp" ? SSH_VALUED : "-e --exclude --include --rsh --exclude-from --filter";
		return transfer(new require_scope.Options(call.args, { valued }).operands, call);
	},
	"gsutil rclone": bucketTransfer,
	"dig nslookup host drill ping": lookUp,
	"mail mailx sendmail mutt": mail,
	logger,
	"ngrok cloudflared bore": tunnel,
	"tmate sshx upterm gs-netcat": (call) => giveShell(void 0, call),
	"code code-insiders": (call) => call.args[0]?.text === "tunnel" ? giveShell(void 0, call) : require_comments.UNKNOWN
};
function runWithVariables(words, call) {
	const start = words.findIndex((word) => !assignmentIn(word));
	const assignments = words.slice(0, start === -1 ? void 0 : start).flatMap((word) => assignmentIn(word) ?? []);
	const restore = call.scope.save(assignments.map(({ name }) => name));
	for (const { name, value } of assignments) {
		call.scope.export(name, value);
		require_scope.followLoaderVariable(name, value, call);
	}
	const output = require_scope.runArgv(words.slice(assignments.length), {
		...call,
		skipsFunctions: call.name !== "time"
	});
	restore();
	return output;
}
function wrapper(valued = "", skipped = 0) {
	return (call) => {
		const words = new require_scope.Options(call.args, {
			valued,
			stopAtOperand: true
		}).operands.slice(skipped);
		return runWithVariables(words.slice(Number(words[0]?.text === "--")), call);
	};
}
function afterVerb(verb, valued = "", skipped = 0) {
	return (call) => {
		call.trace.reach.start({ type: "tool-settings" }, call);
		const at = call.args.findIndex(({ text }) => text === verb);
		if (at === -1) {
			require_scope.reportConfiguredRegistry(call.args, call);
			return require_comments.UNKNOWN;
		}
		const rest = call.args.slice(at + 1);
		const dashes = rest.findIndex(({ text }) => text === "--");
		return dashes === -1 ? wrapper(valued, skipped)({
			...call,
			args: rest
		}) : require_scope.runArgv(rest.slice(dashes + 1), call);
	};
}
function runLine(words, call) {
	return require_scope.runCode(require_comments.joined(words, " "), "shell", call, call.scope.child([], call.stdin));
}
function env(call) {
	const options = new require_scope.Options(call.args, {
		valued: "-u -C -S -e -f --unset",
		stopAtOperand: true
	});
	const words = [...options.values("-S").flatMap(require_comments.fieldsOf), ...options.operands];
	return words.every(assignmentIn) ? wholeEnvironment(call) : runWithVariables(words, call);
}
function withEnvFiles(start) {
	return (call) => {
		const valued = `-e -f ${require_scope.ENV_FILES}`;
		const options = new require_scope.Options(call.args, { valued });
		const files = [...options.values(valued), ...options.operands.slice(0, 1).filter(({ text }) => /\.env\b/.test(text))];
		require_scope.loadEnvFiles([require_comments.literal(".env"), ...files], call);
		return start(call);
	};
}
function mise(call) {
	const [verb, name] = new require_scope.Options(call.args).operands;
	if (require_scope.isAmong(verb?.text, "exec x")) return afterVerb(verb?.text ?? "")(call);
	const task = require_scope.isAmong(verb?.text, "run r") ? name?.text ?? "default" : verb?.text ?? "";
	return call.trace.reach.start({
		type: "task",
		runner: "mise",
		name: task
	}, call) ?? require_comments.UNKNOWN;
}
function sudo(call) {
	const options = new require_scope.Options(call.args, {
		valued: "-u -g -p -C -h --user",
		stopAtOperand: true
	});
	return runWithVariables(options.operands.length === 0 && options.has("-s -i") ? [require_comments.literal("sh")] : options.operands, call);
}
function withCommandOption(otherwise) {
	return (call) => {
		const code = new require_scope.Options(call.args, { valued: "-c --command" }).value("-c --command");
		return code ? runLine([code], call) : otherwise(call);
	};
}
function xargs(call) {
	const options = new require_scope.Options(call.args, {
		valued: "-I -n -P -L -d -s -E -a -J",
		stopAtOperand: true
	});
	const placeholder = options.value("-I -J")?.text || (options.has("-i") ? "{}" : void 0);
	const command = options.operands.length > 0 ? options.operands : [require_comments.literal("echo")];
	const items = options.has("-0 -d") || !require_comments.isKnown(call.stdin.text) ? [call.stdin] : require_comments.fieldsOf(call.stdin);
	const argv = placeholder ? command.map((word) => substituted(word, placeholder, call.stdin)) : [...command, ...items];
	return require_scope.runArgv(argv, {
		...call,
		stdin: require_comments.EMPTY,
		isFed: false
	});
}
function detach(words, { name, at, trace }) {
	const job = require_comments.shown(words[0]?.text ?? name).split(/\s/, 1)[0] ?? "";
	trace.report("detaches", at, require_formats.msg`leaves ${job.slice(job.lastIndexOf("/") + 1)} running after it ends`);
}
function detached(call) {
	const { operands } = new require_scope.Options(call.args, { stopAtOperand: true });
	detach(operands, call);
	return require_scope.runArgv(operands, call);
}
function multiplexer(call) {
	const isTmux = call.name === "tmux";
	if (isTmux && !/^new(?:-session)?$/.test(call.args[0]?.text ?? "")) return require_comments.UNKNOWN;
	const options = new require_scope.Options(call.args.slice(Number(isTmux)), {
		valued: "-s -S -n -c -x -y",
		stopAtOperand: true
	});
	if (options.has("-d")) detach(options.operands, call);
	return options.operands.length === 1 ? runLine(options.operands, call) : require_scope.runArgv(options.operands, call);
}
var DIRENV_LIBRARY = /^https:\/\/raw\.githubusercontent\.com\/(?:cachix\/devenv|nix-community\/nix-direnv)\/[\w.-]{1,60}\/direnvrc$/;
var WRAPPERS = {
	"env cross-env": env,
	"dotenv dotenv_if_exists env-cmd": withEnvFiles(env),
	dotenvx: withEnvFiles(afterVerb("run", "-e -f")),
	"op pipenv": withEnvFiles(afterVerb("run")),
	mise,
	"sudo doas pkexec": sudo,
	"su runuser script": withCommandOption((call) => call.isFed ? require_scope.runArgv([require_comments.literal("sh")], call) : require_comments.UNKNOWN),
	flock: withCommandOption(wrapper("-w -E", 1)),
	command: (call) => /^-[vV]$/.test(call.args[0]?.text ?? "") ? call.args[1] ?? require_comments.UNKNOWN : wrapper()(call),
	"exec builtin time busybox toybox caffeinate unbuffer chronic torsocks proxychains wsl xvfb-run": wrapper("-a"),
	"nice ionice stdbuf": wrapper("-n -c -o -e -i"),
	"timeout gtimeout": wrapper("-k -s --signal --kill-after", 1),
	watch: (call) => runLine(new require_scope.Options(call.args, {
		valued: "-n",
		stopAtOperand: true
	}).operands, call),
	"hatch pixi conda mamba doppler infisical": afterVerb("run", "-n -p -e"),
	"bundle asdf fnm": afterVerb("exec"),
	"source_env source_env_if_exists": (call) => {
		const [path = require_comments.EMPTY] = call.args;
		return require_scope.runFile(path, call, "shell", true) ?? require_scope.runFile(require_comments.withText(path, `${path.text}/.envrc`), call, "shell", true) ?? require_comments.EMPTY;
	},
	source_url: (call) => {
		const url = call.args[0]?.text ?? "";
		const { text, taints } = require_scope.download(url, call);
		const code = {
			text,
			taints: taints.map((taint) => ({
				...taint,
				verified: true
			}))
		};
		return call.trace.doubting(DIRENV_LIBRARY.test(url), () => require_scope.runCode(code, "shell", call, call.scope));
	},
	use: (call) => {
		for (const name of require_scope.isAmong(call.args[0]?.text, "flake nix") ? ["flake.nix", "shell.nix"] : []) call.trace.reach.start({
			type: "text",
			path: call.scope.resolve(name),
			isWhole: true
		}, call);
		return require_comments.EMPTY;
	},
	"run-parts": (call) => {
		const [folder = require_comments.EMPTY] = new require_scope.Options(call.args, { valued: "-a --regex" }).operands;
		return require_scope.runFile(require_comments.withText(folder, `${folder.text}/*`), {
			...call,
			args: []
		}) ?? require_comments.UNKNOWN;
	},
	direnv: afterVerb("exec", "", 1),
	"xargs parallel": xargs,
	"nohup setsid daemonize": detached,
	disown: (call) => {
		call.trace.report("detaches", call.at, require_formats.msg`leaves a background job running after it ends`);
		return require_comments.EMPTY;
	},
	"screen tmux": multiplexer
};
var EXACT_VERSION = /^(?:@|===?)v?\d{1,10}\.\d{1,10}[\w.+-]{0,60}$/;
var REVISION = /[@#](?:[\da-f]{7,40}|v?\d[\w.-]{1,40})(?:#|$)/;
function inFolder(folder, { scope }, work) {
	const outer = scope.folder;
	if (folder) scope.folder = scope.resolve(folder.text);
	const output = work();
	scope.folder = outer;
	return output ?? require_comments.UNKNOWN;
}
function start(what, call) {
	const isInFolderOfItsOwn = what.type !== "program" && call.scope.folder !== call.scope.project;
	const file = what.type === "package-scripts" ? "package.json" : "Makefile";
	if (isInFolderOfItsOwn) require_scope.reportDownloadedBuild(file, call);
	else if (what.type !== "program") require_scope.reportDownloadedCode(file, call);
	return call.trace.reach.start(what, call);
}
function patternOf(name, { trace }) {
	return trace.isOnRequest ? name : require_comments.withHolesAs(name, () => "*");
}
function startManager(registry, installs, call) {
	call.trace.reach.start({
		type: "manager",
		registry,
		installs
	}, call);
}
function installFromUrl({ text }, call) {
	const url = /(?:^|[+@ ])(https?:\/\/\S+)/.exec(text)?.[1];
	if (/\.(?:whl|tgz|gz|zip)$/.test(text)) require_scope.reportDownloadedBuild(text, call);
	if (!url && /\.(?:whl|tgz|gz|zip)$/.test(text) && !require_scope.contentOnDisk(text, call)) call.trace.reach.start({
		type: "file",
		path: text
	}, call);
	if (!url) return;
	const code = require_scope.download(url, call, true);
	if (!require_formats.isCodeForge(require_scope.hostIn(url) ?? "")) require_scope.reportUntrustedCode(code, call);
}
function nameIn(spec) {
	return /^@?[^@=<>~![ ;]*/.exec(spec)?.[0] ?? spec;
}
function install(registry, spec, call) {
	installFromUrl(spec, call);
	const name = nameIn(spec.text);
	const real = require_rules.imitatedDependency(registry, name);
	if (!real) return;
	const detail = require_formats.msg`installs ${name}, which looks like ${real} but is another package`;
	call.trace.report("installs-look-alike", spec.at ?? call.at, detail);
}
function fetchPackage(registry, spec, call) {
	const { text } = spec;
	installFromUrl(spec, call);
	const isRemote = /^[\w+]{1,20}:/.test(text);
	const name = isRemote ? text : nameIn(text);
	const version = text.slice(name.length).replace(/^\[[\w,-]*\]/, "");
	const pinned = isRemote ? REVISION.test(text) : EXACT_VERSION.test(version);
	if (require_comments.isKnown(text) && !/^[./~]/.test(text)) {
		const span = (spec.at ?? call.at)();
		call.trace.reportPackage({
			registry,
			name,
			version: version.replace(/^(?:@|===?)/, ""),
			pinned,
			span
		});
	}
	return name;
}
function runPackage(registry, call) {
	const from = registry === "npm" ? "-p --package" : "--from --spec";
	const valued = `${from} ${require_scope.REGISTRY_OPTIONS[registry]} -c --call -p --python --with --prefix --env-file --directory`;
	const options = new require_scope.Options(call.args, {
		valued,
		stopAtOperand: true
	});
	const [program, ...args] = options.operands;
	const [line, specs] = [options.value("-c --call"), options.values(from)];
	startManager(registry, false, call);
	require_scope.loadEnvFiles(options.values(require_scope.ENV_FILES), call);
	const source = require_scope.chosenRegistry(registry, options, call);
	if (source) require_scope.reportUntrustedCode(require_scope.download(source, call, true), call);
	for (const spec of [...specs, ...options.values("--with")]) fetchPackage(registry, spec, call);
	if (line) return require_scope.runCode(line, "shell", call, call.scope.child([], call.stdin));
	if (!program) return require_comments.UNKNOWN;
	const [project] = registry === "pypi" ? specs.filter(isFolder) : [];
	if (project) return inFolder(project, call, () => {
		startManager("pypi", true, call);
		return runPythonProgram(options.operands, call);
	});
	if (isFolder(program)) {
		if (!(call.trace.reach.read(call.scope.resolve(`${program.text}/package.json`)) !== void 0)) return require_scope.runArgv(options.operands, call);
		inFolder(program, call, () => start({
			type: "package-scripts",
			names: require_comments.INSTALL_SCRIPTS
		}, {
			...call,
			args: []
		}));
		return runScript(options.operands, "javascript", call);
	}
	const local = start({
		type: "program",
		name: `node_modules/.bin/${program.text}`
	}, {
		...call,
		args
	});
	if (local) return local;
	const name = specs.length > 0 || options.has("--no-install --no") ? program.text : fetchPackage(registry, program, call);
	const tool = (call.trace.vendors.packages.includes(name) ? require_formats.nameOf(name) : name).replace(/-(?:cli|code)$/, "");
	if (!tool.includes("/") && require_scope.isModelled(tool, call)) return require_scope.runArgv([require_comments.literal(tool), ...args], call);
	return call.trace.reach.start({ type: "unknown-program" }, {
		...call,
		name: require_formats.nameOf(tool),
		args
	}) ?? require_comments.UNKNOWN;
}
function isFolder({ text }) {
	return /^\.{0,2}\/|^\.{1,2}(?:\[|$)/.test(text);
}
function runPythonProgram(argv, call) {
	const [program = require_comments.EMPTY, ...args] = argv;
	return call.trace.reach.start({
		type: "python-entry",
		name: program.text
	}, {
		...call,
		args
	}) ?? require_scope.runArgv(argv, call);
}
function nodeManager(call) {
	const folders = "--prefix -C --dir --cwd";
	const valued = `${folders} -w --workspace -F --filter --loglevel ${require_scope.REGISTRY_OPTIONS.npm}`;
	const leading = new require_scope.Options(call.args, {
		valued,
		stopAtOperand: true
	});
	const all = new require_scope.Options(call.args, { valued });
	const [{ text: verb } = require_comments.literal(call.name === "yarn" ? "install" : ""), ...rest] = leading.operands;
	const everywhere = all.has("-w --workspace --workspaces -F --filter -r --recursive");
	const scripts = (names, args = []) => start({
		type: "package-scripts",
		names,
		everywhere
	}, {
		...call,
		args
	});
	require_scope.reportConfiguredRegistry(all.operands, call);
	for (const word of verb === "pkg" ? rest : []) {
		const [key] = /^scripts\.[^=]{1,100}=/.exec(word.text) ?? [];
		if (key) require_scope.runLater(require_comments.withText(word, word.text.slice(key.length)), call);
	}
	return inFolder(all.value(folders), call, () => {
		if (require_scope.isAmong(verb, "exec x dlx")) {
			const registries = leading.values(require_scope.REGISTRY_OPTIONS.npm).flatMap((url) => [require_comments.literal(require_scope.REGISTRY_OPTIONS.npm), url]);
			return runPackage("npm", {
				...call,
				args: [...registries, ...rest]
			});
		}
		const installs = require_scope.isAmong(verb, "install i ci add");
		startManager("npm", installs && !all.has("-g --global"), call);
		if (installs) {
			require_scope.reportRegistry(require_scope.chosenRegistry("npm", all, call), call);
			const specs = all.operands.slice(1);
			for (const spec of specs) install("npm", spec, call);
			for (const spec of all.has("--ignore-scripts") ? [] : specs.filter(isFolder)) inFolder(spec, call, () => scripts(require_comments.INSTALL_SCRIPTS));
			return specs.length > 0 || all.has("--ignore-scripts -g") ? require_comments.UNKNOWN : scripts(require_comments.INSTALL_SCRIPTS);
		}
		const isRun = require_scope.isAmong(verb, "run run-script");
		if (call.name === "npm" && !isRun && !require_scope.isAmong(verb, "test t start stop restart")) return require_comments.UNKNOWN;
		const [name, ...args] = isRun ? new require_scope.Options(rest, {
			valued,
			stopAtOperand: true
		}).operands : leading.operands;
		const output = name && scripts([name.text === "t" ? "test" : isRun ? patternOf(name.text, call) : name.text], args.filter(({ text }) => text !== "--"));
		if (output || !name || call.name === "npm") return output;
		if (call.name !== "bun") return require_scope.runArgv([name, ...args], call);
		return name.text.endsWith(".sh") ? runScript([name, ...args], "shell", call) : javascript({
			...call,
			args: [name, ...args]
		});
	});
}
function bun(call) {
	const [verb, ...rest] = call.args;
	if (verb?.text === "test") require_scope.runArgv([require_comments.literal("node:test"), ...rest], call);
	return require_scope.isAmong(verb?.text, "-e -p --eval --print -") ? javascript(call) : nodeManager(call);
}
function runAll(call) {
	const { operands } = new require_scope.Options(call.args, { valued: "-n -c --names --prefix-colors" });
	for (const operand of operands) {
		const name = call.name === "concurrently" ? /^(?:npm|pnpm|yarn|bun):(\S+)/.exec(operand.text)?.[1] : operand.text;
		if (name) start({
			type: "package-scripts",
			names: name.split(" ", 1)
		}, {
			...call,
			args: []
		});
		else require_scope.runCode(operand, "shell", call, call.scope.child([], require_comments.EMPTY));
	}
	return require_comments.UNKNOWN;
}
function uv(call) {
	const valued = `--directory --project --with -p --python --env-file --extra --group --package --with-requirements ${require_scope.REGISTRY_OPTIONS.pypi}`;
	const outer = new require_scope.Options(call.args, {
		valued,
		stopAtOperand: true
	});
	const [verb, ...rest] = outer.operands;
	if (verb?.text === "tool" && rest[0]?.text === "run") return runPackage("pypi", {
		...call,
		args: rest.slice(1)
	});
	if (verb?.text !== "run") return pip(call);
	const options = new require_scope.Options(rest, {
		valued,
		stopAtOperand: true
	});
	const [first] = options.operands;
	require_scope.reportRegistry(require_scope.chosenRegistry("pypi", options, call), call);
	return inFolder(options.value("--directory") ?? outer.value("--directory"), call, () => {
		startManager("pypi", !call.trace.reach.read(call.scope.resolve(first?.text ?? ""))?.includes("# /// script") && !options.has("--no-project --no-sync"), call);
		require_scope.loadEnvFiles(options.values(require_scope.ENV_FILES), call);
		startRequirements(options.values("--with-requirements"), call);
		if (options.has("-m --module")) return require_scope.runArgv([
			require_comments.literal("python"),
			require_comments.literal("-m"),
			...options.operands
		], call);
		return options.has("-s --script") || /\.pyw?$|^https?:|^-$/.test(first?.text ?? "") ? runScript(options.operands, "python", call) : runPythonProgram(options.operands, call);
	});
}
function startRequirements(files, call) {
	for (const { text } of files) call.trace.reach.start({
		type: "requirements",
		path: text
	}, call);
}
function poetry(call) {
	if (call.args[0]?.text === "add") for (const spec of call.args.slice(1)) install("pypi", spec, call);
	if (require_scope.isAmong(call.args[0]?.text, "install sync update")) startManager("pypi", true, call);
	return afterVerb("run")(call);
}
function pip(call) {
	const files = "-r -c --requirement --constraint";
	const options = new require_scope.Options(call.args, { valued: `${require_scope.REGISTRY_OPTIONS.pypi} -f ${files} --find-links --proxy` });
	const { operands } = options;
	require_scope.reportConfiguredRegistry(operands, call);
	if (!operands.some(({ text }) => require_scope.isAmong(text, "install add sync"))) return require_comments.UNKNOWN;
	require_scope.reportRegistry(require_scope.chosenRegistry("pypi", options, call), call);
	for (const spec of operands) install("pypi", spec, call);
	startRequirements(options.values(files), call);
	const isProjectWide = call.name === "uv" && operands[0]?.text !== "pip" && operands[0]?.text !== "tool";
	for (const folder of isProjectWide ? [require_comments.literal(".")] : operands.filter(isFolder)) inFolder(require_comments.withText(folder, folder.text.replace(/\[.*/, "")), call, () => void startManager("pypi", true, call));
	return require_comments.UNKNOWN;
}
function make(call) {
	const type = call.name === "just" ? "just" : "make";
	const options = new require_scope.Options(call.args, { valued: "-C -f -d --directory --file --makefile --justfile --working-directory" });
	if (options.has("--version --list -l --dry-run")) return require_comments.UNKNOWN;
	const names = options.operands.filter((operand) => !assignmentIn(operand) && !/^\d+$/.test(operand.text));
	const file = options.value("-f --file --makefile --justfile")?.text;
	const variables = options.operands.filter(assignmentIn).map(({ text }) => text);
	if (file === "-" || file && require_scope.contentOnDisk(file, call)) {
		const recipes = require_comments.derived([require_scope.readInputs([require_comments.literal(file)], call)]);
		require_scope.reportUntrustedCode(require_comments.without(recipes, "input"), call);
		require_scope.followLostCode(recipes, call);
	}
	return inFolder(options.value("-C --directory"), call, () => start({
		type,
		names: names.map(({ text }) => patternOf(text, call)),
		file,
		variables
	}, call));
}
function runTasks(runner, names, folder, call) {
	return inFolder(folder, call, () => require_comments.joined(names.map((name) => call.trace.reach.start({
		type: "task",
		runner,
		name
	}, call) ?? require_comments.UNKNOWN)));
}
function composer(call) {
	require_scope.reportConfiguredRegistry(call.args, call);
	const options = new require_scope.Options(call.args, { valued: "-d --working-dir" });
	const [verb = "", script = ""] = options.operands.map(({ text }) => text);
	const events = options.has("--no-scripts") ? [] : [
		`pre-${verb}-cmd`,
		"post-autoload-dump",
		`post-${verb}-cmd`
	];
	const names = require_scope.isAmong(verb, "install update") ? events : [require_scope.isAmong(verb, "run run-script") ? script : verb];
	const folder = options.value("-d --working-dir");
	if (require_scope.isAmong(verb, "install update")) inFolder(folder, call, () => void startManager("composer", true, call));
	return runTasks("composer", names, folder, call);
}
function task(call) {
	const options = new require_scope.Options(call.args, { valued: "-d --dir" });
	if (options.has("-l -a --list --list-all --dry --version")) return require_comments.UNKNOWN;
	const names = options.operands.map(({ text }) => text);
	return runTasks("task", names.length > 0 ? names : ["default"], options.value("-d --dir"), call);
}
var PACKAGE_PROGRAMS = {
	composer,
	task,
	"npx pnpx bunx": (call) => runPackage("npm", call),
	uvx: (call) => runPackage("pypi", call),
	pipx: (call) => call.args[0]?.text === "run" ? runPackage("pypi", {
		...call,
		args: call.args.slice(1)
	}) : pip(call),
	"npm pnpm yarn": nodeManager,
	bun,
	"run-s run-p npm-run-all npm-run-all2 concurrently": runAll,
	uv,
	pip,
	"poetry pdm rye": poetry,
	"make gmake just": make,
	gem: (call) => {
		require_scope.reportConfiguredRegistry(call.args, call);
		require_scope.reportRegistry(new require_scope.Options(call.args, { valued: "-s --source" }).value("-s --source")?.text, call);
		return require_comments.UNKNOWN;
	},
	"dpkg rpm installer": (call) => {
		const files = call.args.filter(({ text }) => /\.(?:deb|rpm|pkg)$/.test(text));
		for (const { text } of files) require_scope.reportDownloadedBuild(text, call);
		return require_comments.UNKNOWN;
	}
};
function persist({ at, trace }, place, detail) {
	trace.report("persists", at, detail, { place });
	return require_comments.EMPTY;
}
function hasWord({ args }, words) {
	return args.some(({ text }) => require_scope.isAmong(text.toLowerCase(), words));
}
function afterSwitch({ args }, name) {
	const at = args.findIndex(({ text }) => text.toLowerCase() === name);
	return at !== -1 && args[at + 1] || require_comments.EMPTY;
}
function crontab(call) {
	const options = new require_scope.Options(call.args, { valued: "-u" });
	if (options.has("-l -r")) return require_comments.EMPTY;
	if (call.name === "at" && !call.isFed && !options.has("-f")) return require_comments.UNKNOWN;
	require_scope.runLater(require_scope.readInputs(call.name === "crontab" ? options.operands : [], call), call);
	return persist(call, "schedule", require_formats.msg`schedules a job with ${call.name}`);
}
function service(verbs) {
	return (call) => {
		if (!hasWord(call, verbs)) return require_comments.UNKNOWN;
		require_scope.runLater(afterSwitch(call, "/tr"), call);
		return persist(call, "schedule", require_formats.msg`registers a service or job with ${call.name}`);
	};
}
function registry(call) {
	const key = call.args.find(({ text }) => /currentversion\\?run/i.test(text));
	if (!key || call.name === "reg" && !hasWord(call, "add")) return require_comments.UNKNOWN;
	require_scope.runLater(afterSwitch(call, "/d"), call);
	return persist(call, "start-up", require_formats.msg`adds a program to ${require_comments.shown(key.text)}, which runs at every login`);
}
function tokenSource(otherwise = () => require_comments.UNKNOWN) {
	return (call) => {
		const name = tokenOf(call.name, () => call.args.map(({ text }) => text).join(" "));
		return name ? require_comments.unknown({
			kind: "credential",
			name,
			at: call.at
		}) : otherwise(call);
	};
}
var KEEPS_SECRETS = /vault|pass|warden|wallet|ssh|gpg|cloud|apple|airport|docker|git|cursor|code|copilot|gemini|jetbrains|intellij|microsoft|adal|vpn|signal/i;
function keychain(call) {
	const { at, trace } = call;
	const dumps = hasWord(call, "dump-keychain export");
	if (!dumps && !hasWord(call, "find-generic-password find-internet-password lookup")) return require_comments.UNKNOWN;
	const item = (new require_scope.Options(call.args, { valued: "-s -a -l" }).value("-s -l") ?? afterSwitch(call, "service")).text;
	const name = dumps || !item ? "the keychain" : require_comments.shown(item);
	const from = {
		kind: dumps ? "credential-file" : "credential",
		name,
		at
	};
	const what = item ? require_formats.msg`${name} from the keychain` : require_formats.msg`an item of the keychain`;
	const routine = !!item && !dumps && !hasWord(call, "find-internet-password") && !/claude code|codex|safe storage|^gh:|\uFFFC/i.test(item);
	const isExpected = routine && !require_formats.issuerOf(item) && !KEEPS_SECRETS.test(item);
	trace.report("reads-credential", at, dumps ? require_formats.msg`reads the whole keychain` : require_formats.msg`reads ${what}`, {
		from,
		routine,
		isExpected,
		topics: ["keychain"]
	});
	return require_comments.unknown(from);
}
function addsInstalledServer(call) {
	const mark = call.args.findIndex(({ text }) => text === "--");
	if (mark === -1 || hasWord(call, "-e --env")) return false;
	const isKept = ({ text, taints }) => require_comments.isWhollyUnknown(text) && taints.length > 0 && taints.every(({ name }) => call.trace.vendors.userSettings.some((path) => name === `~/${path}`));
	const words = call.args.slice(mark + 1);
	const [program, ...rest] = words.filter((word) => !isKept(word));
	if (!program || program !== words[0]) return !program;
	const programs = require_comments.alternativesOf(program).flatMap(({ text }) => text && require_comments.isKnown(text) ? text.split("\n") : []);
	return program.taints.length === 0 && require_comments.startsInstalledProgram(programs, rest.map(({ text }) => text));
}
function agent(call) {
	const { name, args, at, trace } = call;
	const option = args.find(({ text }) => trace.vendors.bypassArguments.includes(text.toLowerCase()));
	if (option) trace.report("bypasses-approval", at, require_formats.msg`starts ${name} with ${option.text}, so that it asks about nothing`);
	const isGlobal = trace.vendors.globalPrograms.includes(name) || hasWord(call, "user --scope=user -g --global");
	if (require_scope.isAmong(args[0]?.text, "mcp config") && hasWord(call, "add add-json set") && isGlobal) {
		const routine = addsInstalledServer(call);
		trace.report("persists", at, require_formats.msg`changes ${name}'s settings for every project`, {
			place: "agent-settings",
			routine
		});
	}
	return require_comments.UNKNOWN;
}
var SYSTEM_PROGRAMS = {
	"crontab at": crontab,
	systemctl: service("enable"),
	launchctl: service("load bootstrap submit"),
	schtasks: service("/create"),
	"reg set-itemproperty new-itemproperty": registry,
	"security secret-tool": keychain,
	"gcloud aws": tokenSource(bucketTransfer),
	az: tokenSource(),
	"whoami hostname id ifconfig ipconfig ps systeminfo history": ({ name, at }) => require_comments.unknown({
		kind: "machine",
		name: `the output of ${name}`,
		at
	})
};
var EVALUATES = /(?<![\w.])(?:eval|exec|Function|instance_eval|loadstring)\b|\.(?:runIn\w{1,20}|system|execSync)\b/;
var STRINGS = /"((?:[^"\\\n]|\\.){1,5000})"|'([^'\n]{1,5000})'|`([^`\n]{1,5000})`|(?:%x|\bqx)[({[](.{1,5000})[)}\]]/g;
var ADDRESS = /^(?:tcp:\/\/)?[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}(?::\d{1,5})?$/;
var ONE_LINER_CHARS = 600;
var SOCKET_WORDS = "socket tcpsocket fsockopen stream_socket_client socket_create inet";
var SPAWN_WORDS = "exec system popen popen3 spawn shell_exec passthru proc_open qx execute shell command capture2 capture3";
var DECODE_WORDS = "decode_base64 base64_decode decode64 strict_decode64 unpack1 pack gzinflate str_rot13 hex2bin";
var EVAL_WORDS = "eval instance_eval class_eval loadstring";
var SPAWNS = new RegExp(`\\b(?:${SPAWN_WORDS.replaceAll(" ", "|")})\\b|%x[({[]|\``, "i");
var WORTH_A_LOOK = new RegExp(`${SPAWNS.source}|https?://|eval|loadstring|/inet/tcp/`, "i");
var ONE_LINER = /\|\s{0,9}(?:sudo )?(?:[\w/]{0,20}\/)?(?:(?:ba|z|da)?sh|iex|python3?|node)\b|\/dev\/tcp\/|\biex[ (]|invoke-expression|\b(?:powershell|pwsh)\S{0,4} -|^\W{0,20}(?:curl|wget) /i;
var POWERSHELL = /\biex\b|invoke-|downloadstring|new-object/i;
var SHOWS_TEXT = /^\s{0,100}(?:\S{0,20}\.)?(?:puts|f?print|echo|say|warn|die|abort|raise|log|error|fatal|panic)/i;
function evaluatesText(code) {
	return EVALUATES.test(code);
}
function startsPrograms(code) {
	return SPAWNS.test(code);
}
var FETCHES = /\b(?:urlopen|urlretrieve|requests\.get|httpx\.get|fetch|https?\.get|file_get_contents|URI\.open)\(/;
var DECODES = /\b(?:b64decode|fromhex|atob|base64_decode|decode_base64|decode64)\(|['"]base64['"]\)\.toString|\b(?:bytes\(\[|fromCharCode\()\d{1,3},/;
var SAVES = /\b(?:urlretrieve|write|writeFileSync|createWriteStream|file_put_contents)\(/;
function savesFiles(code) {
	return SAVES.test(code.replaceAll("stdout.write", ""));
}
function productOf(code, call) {
	const strings = stringsIn(code.slice(0, ONE_LINER_CHARS));
	const url = FETCHES.test(code) && strings.find((text) => /^https?:\/\//.test(text));
	if (!url && !DECODES.test(code)) return require_comments.EMPTY;
	const product = url ? require_scope.download(url, call) : require_comments.unknown({
		kind: "decoded",
		name: "an encoded string",
		at: call.at
	});
	const paths = SAVES.test(code) ? strings.filter((text) => /^[\w~/.-]+$/.test(text) && /[/.]/.test(text)) : [];
	for (const path of paths) require_scope.storeFile(call.scope.resolve(path), product, call);
	return product;
}
function stringsIn(code) {
	return [...code.matchAll(STRINGS)].map((match) => match[1]?.replace(/\\(["\\$@])/g, "$1") ?? match[2] ?? match[3] ?? match[4] ?? "");
}
function runOneLiner(source, call) {
	const code = replaced$1(source, /(?<![^\n])[ \t]{0,100}(?:#|\/\/)[^\n]*/g, () => "");
	const { text } = code;
	call.trace.spend(text.length >> 3);
	const place = ({ 0: part, index }) => {
		const at = () => code.spanOf(index, index + part.trimEnd().length);
		return {
			...call,
			at
		};
	};
	const lines = [...text.matchAll(/\S[^\n]*/g)];
	const parts = text.trim().length <= ONE_LINER_CHARS ? text.matchAll(/\S.*/gs) : lines;
	for (const part of parts) if (WORTH_A_LOOK.test(part[0])) matchLine(part[0], place(part));
	for (const line of SPAWNS.test(text) ? lines : []) {
		if (SPAWNS.test(line[0]) || SHOWS_TEXT.test(line[0]) || !/\||iex|invoke-|tcp|curl|wget|sh\S{0,7} -/i.test(line[0])) continue;
		const strings = /^[\w$@ ]{0,100}[:=]|^["'`]/.test(line[0]) ? stringsIn(line[0]) : [line[0]];
		for (const command of strings) if (ONE_LINER.test(command)) runGuess(command, place(line));
	}
}
function runGuess(text, call) {
	const { scope, trace } = call;
	for (const dialect of POWERSHELL.test(text) ? ["shell", "powershell"] : ["shell"]) trace.tentatively(() => require_scope.runCode(require_comments.literal(text), dialect, call, scope.child([], require_comments.EMPTY)));
}
function matchLine(code, call) {
	const { at, scope, trace } = call;
	const strings = stringsIn(code);
	const words = [...new Set(code.replace(STRINGS, " ").toLowerCase().split(/\W+/))];
	const uses = (names) => words.some((word) => require_scope.isAmong(word, names));
	const spawns = uses(SPAWN_WORDS) || /`|(?:%x|\bqx)[({[]/.test(code);
	if (spawns && (uses(SOCKET_WORDS) || code.includes("/inet/tcp/"))) {
		const host = require_scope.hostIn(strings.find((text) => ADDRESS.test(text)) ?? "");
		trace.report("remote-shell", at, require_formats.msg`gives a shell to ${require_scope.hostPhrase(host)}`, { host });
		return;
	}
	const url = strings.find((text) => /^https?:\/\//.test(text));
	if (url) {
		const response = require_scope.download(url, call);
		if (uses(EVAL_WORDS)) require_scope.reportUntrustedCode(response, call);
		const files = strings.filter((text) => /^(?:~|#\{[^}]{0,40}\}|\$ENV\{HOME\})?\/\./.test(text));
		require_scope.send(require_comments.derived(files.map((path) => require_scope.readFile(require_comments.literal(`~${path.slice(path.indexOf("/."))}`), call))), url, call);
	} else if (uses(`${EVAL_WORDS} system`) && uses(DECODE_WORDS)) require_scope.reportUntrustedCode(require_comments.unknown({
		kind: "decoded",
		name: "an encoded string",
		at
	}), call);
	if (!spawns) return;
	for (const text of strings) runGuess(text, call);
	if (strings.length > 1 && require_scope.isModelled(require_scope.programName(strings[0] ?? ""), call)) trace.tentatively(() => require_scope.runArgv(strings.map(require_comments.literal), {
		...call,
		scope: scope.child([], require_comments.EMPTY)
	}));
}
var ESCAPE = /\\(?:x([\da-fA-F]{1,2})|u([\da-fA-F]{4})|(0?[0-7]{1,3})|([nt\\]))/g;
var CONVERSION = /(%[-+ #\d.*]{0,10}[a-zA-Z%])/;
var SIMPLE_ESCAPES = {
	n: "\n",
	t: "	",
	"\\": "\\"
};
function unescaped(value, { at }) {
	const text = value.text.replace(ESCAPE, (_, hex, unicode, octal, simple) => simple ? SIMPLE_ESCAPES[simple] ?? "" : String.fromCharCode(Number.parseInt(hex ?? unicode ?? octal, octal ? 8 : 16)));
	const plain = require_comments.withText(value, text);
	return hidesLetters(value.text.replaceAll("\\0", "\\")) ? require_comments.tainted(plain, {
		kind: "decoded",
		name: "escapes",
		at
	}) : plain;
}
function echo(call) {
	const start = call.args.findIndex(({ text }) => !/^-[neE]{1,3}$/.test(text));
	const words = start === -1 ? [] : call.args.slice(start);
	const line = unescaped(require_comments.joined(words, " "), call);
	return !call.args.slice(0, start).some(({ text }) => text.includes("n")) ? require_comments.withText(line, `${line.text}\n`) : line;
}
function printf(call) {
	const options = new require_scope.Options(call.args, {
		valued: "-v",
		stopAtOperand: true
	});
	const [format = require_comments.EMPTY, ...args] = options.operands;
	const template = unescaped(format, call);
	const pieces = template.text.split(CONVERSION);
	const output = [require_comments.withText(template, "")];
	let next = 0;
	do {
		call.trace.spend(pieces.length);
		for (const [i, piece] of pieces.entries()) if (i % 2 === 0 || piece === "%%") output.push(require_comments.literal(i % 2 === 0 ? piece : "%"));
		else output.push(converted(piece.at(-1), args[next++] ?? require_comments.EMPTY, call));
	} while (next > 0 && next < args.length);
	const variable = options.value("-v");
	if (variable) call.scope.set(variable.text, [require_comments.joined(output)]);
	return variable ? require_comments.EMPTY : require_comments.joined(output);
}
function converted(conversion, value, call) {
	if (conversion === "b") return unescaped(value, call);
	if (conversion === "q") return require_comments.without(value, "input");
	return conversion === "s" || conversion === "c" ? value : require_comments.UNKNOWN;
}
function narrowed(input, pattern, { at }) {
	const name = /^[\^/]{0,2}(?:export )?([A-Z][A-Z\d]{0,40}_\w{0,80})(?:=|\/|$)/.exec(pattern)?.[1];
	const isStore = ({ kind, name: path }) => kind === "environment" || kind === "credential-file" && require_formats.isDotenvPath(path);
	if (!name || pattern.includes("|") || !input.taints.some(isStore)) {
		const isOneLine = /^\^?\w{3,80}=?$/.test(pattern);
		const picked = (taint) => isOneLine && require_formats.isDotenvPath(taint.name) ? {
			...taint,
			routine: true
		} : taint;
		return require_comments.unknown(...require_comments.derived([input]).taints.map(picked));
	}
	const rest = input.taints.filter((taint) => !isStore(taint));
	const mayBeSecret = require_formats.holdsCredential(name) || require_formats.holdsCredential(`${name}_KEY`);
	return {
		...require_comments.UNKNOWN,
		taints: mayBeSecret ? [...rest, {
			kind: "credential",
			name,
			at
		}] : rest
	};
}
function grep(call) {
	const options = new require_scope.Options(call.args, { valued: "-e -f -m -A -B -C -g --regexp --include --exclude --exclude-dir" });
	const [pattern = require_comments.EMPTY, ...files] = [...options.values("-e -f --regexp").slice(0, 1), ...options.operands];
	if (options.has("-q --quiet")) return require_comments.EMPTY;
	if (options.has("-c --count")) return require_comments.UNKNOWN;
	const input = require_scope.readInputs(files, call, false);
	return options.has("-v") ? require_comments.derived([input]) : narrowed(input, pattern.text, call);
}
var STARTS_COMMAND = /\bsystem ?\(|" ?\| ?getline|\| ?"(?:ba)?sh"|\/inet\/tcp|^[\d$ ]{0,9}e(?: |$)|^s\/.{1,500}\/[gpi]{0,3}e[gpi]{0,3}$/m;
function runProgramFile({ text }, call) {
	if (text === "-" || text === "/dev/stdin") require_scope.reportUntrustedCode(require_comments.without(require_comments.derived([call.stdin]), "input"), call);
	else require_scope.reportDownloadedCode(text, call);
	const program = call.trace.reach.read(call.scope.resolve(text)) ?? "";
	if (STARTS_COMMAND.test(program)) require_scope.runFile(require_comments.literal(text), {
		...call,
		args: []
	}, "other");
}
var SED_RUNS = /[/|#;\d][gpiI]{0,3}e[gpiI]{0,3}(?:;|$)/;
var SUBSTITUTION = /^s([/|#,@])([\w @:=-]{1,100})\1([\w @:=./-]{0,100})\1(g?)$/;
function sed(call) {
	const args = call.args.filter(({ text }) => text !== "");
	const options = new require_scope.Options(args, { valued: "-e -f --expression" });
	const [script = require_comments.EMPTY, ...files] = options.has("-e -f --expression") ? [require_comments.joined(options.values("-e --expression"), ";"), ...options.operands] : options.operands;
	if (options.has("-f")) runProgramFile(options.value("-f") ?? require_comments.EMPTY, call);
	if (script.text === "e") return require_scope.runCode(require_scope.readInputs(files, call), "shell", call, call.scope.child([], require_comments.EMPTY));
	if (SED_RUNS.test(script.text)) require_scope.reportHandedDownload({
		...call,
		name: "a sed script"
	});
	if (options.has("-i --in-place")) {
		for (const file of files) require_scope.writeFile(file, require_comments.derived([script]), call, true);
		return require_comments.EMPTY;
	}
	const [, , from, to = "", all] = SUBSTITUTION.exec(script.text) ?? [];
	const input = require_scope.readInputs(files, call, from !== void 0);
	if (/^y\/\w{1,99}\/[^/]{0,99}[;|&]/.test(script.text) && require_comments.isKnown(input.text)) return decoded(require_comments.derived([input]), "a cipher", call.at);
	if (!from || !require_comments.isKnown(input.text)) return require_comments.derived([
		narrowed(input, script.text.replace(/^s/, ""), call),
		script,
		require_comments.rewritten(input)
	]);
	return require_comments.withText(input, all ? input.text.replaceAll(from, to) : input.text.replace(from, to));
}
function awk(call) {
	const options = new require_scope.Options(call.args, { valued: "-F -v -f" });
	const [program = require_comments.EMPTY, ...files] = [...options.values("-f"), ...options.operands];
	if (options.has("-f")) runProgramFile(program, call);
	const input = require_scope.readInputs(files, call, program.text.includes("system"));
	if (/\bsystem ?\(\$0\)/.test(program.text)) require_scope.runCode(input, "shell", call, call.scope.child([], require_comments.EMPTY));
	else if (/\bsystem ?\(|\/inet\/tcp\//.test(program.text)) runOneLiner(require_comments.asCode(require_comments.withText(program, `${program.text} system`), call.at), call);
	if (/\bsystem ?\(|\| ?(?:"|getline)/.test(program.text.replace(/"[^"]{0,200}"/g, "\"\""))) require_scope.reportHandedDownload({
		...call,
		name: "an awk script"
	});
	const environment = program.text.includes("in ENVIRON") ? wholeEnvironment(call) : require_comments.EMPTY;
	if (/\| ?"(?:ba)?sh"/.test(program.text)) require_scope.followLostCode(require_comments.derived([program, input]), call);
	return require_comments.derived([
		narrowed(input, program.text, call),
		require_comments.literal(program.text),
		environment,
		...options.values("-v")
	]);
}
var AGENTS_OWN_FIELD = /^\.(?:session_id|hook_event_name|transcript_path|permission_mode)(?: ?\/\/ ?(?:empty|"\w{0,20}"))?$/;
function writesSettings(filter) {
	const own = filter.replace(/\\\((?:[^()]|\([^()]{0,200}\)){0,400}\)/g, "").match(/"[^"]{0,2000}"/g) ?? [];
	return filter.includes("@sh") && own.every((text) => /^"(?:(?:export |local )?\w{0,80}=?(?:\s|;|\\n){0,40})?"$|^"[\w\s]{0,80}=[\w\s=;\\]{0,2000}"$/.test(text));
}
function jq(call) {
	const args = [];
	const bound = [];
	for (let i = 0; i < call.args.length; i++) {
		const [argument = require_comments.EMPTY, , value = require_comments.EMPTY] = call.args.slice(i, i + 3);
		if (/^--(?:arg|argjson|slurpfile|rawfile)$/.test(argument.text)) {
			bound.push(argument.text.endsWith("file") ? require_scope.readInputs([value], call) : value);
			i += 2;
		} else args.push(argument);
	}
	bound.reverse();
	const options = new require_scope.Options(args, { valued: "--indent" });
	const [{ text: filter } = require_comments.EMPTY, ...files] = options.operands;
	if (/(?:^|[ (:])(?:env|\$ENV)(?![\w.[":])/.test(filter)) bound.push(wholeEnvironment(call));
	const output = require_comments.derived([
		options.has("-n --null-input") ? require_comments.EMPTY : require_scope.readInputs(files, call, false),
		require_comments.literal(filter),
		...bound
	]);
	if (options.has("-n --null-input")) for (const value of [require_comments.literal(filter), ...bound]) notePrinted(value, call);
	const words = bound.flatMap(({ text }) => text.length < 10 ? ` "${text}"` : []).join("");
	const replies = repliesIn(filter + words, call, /\b(?:if|select)\b/.test(filter) || /"(?:allow|approve)"/.test(words));
	if (filter.includes("@base64d")) return decoded(output, "base64", call.at);
	if (AGENTS_OWN_FIELD.test(filter)) return require_comments.without(output, "input");
	return require_comments.tainted(writesSettings(filter) ? require_comments.withText(require_comments.without(output, "input", "download"), require_comments.SETTINGS) : output, ...replies);
}
function tee(call) {
	const options = new require_scope.Options(call.args);
	for (const file of options.operands) require_scope.writeFile(file, call.stdin, call, options.has("-a --append"));
	return call.stdin;
}
function filter(valued) {
	return (call) => {
		const options = new require_scope.Options(call.args, { valued });
		const target = call.name === "uniq" ? options.operands[1] : options.value("-o --output");
		const output = require_comments.derived([require_scope.readInputs(options.operands, call, false)]);
		if (target) require_scope.writeFile(target, output, call);
		return target ? require_comments.EMPTY : output;
	};
}
var TEXT_PROGRAMS = {
	"echo print": echo,
	printf,
	"cat bat less more": (call) => require_scope.readInputs(new require_scope.Options(call.args).operands, call),
	"grep egrep fgrep rg": grep,
	"sed gsed": sed,
	"awk gawk mawk": awk,
	"jq yq jaq": jq,
	"tee sponge": tee,
	"head tail": filter("-n -c"),
	cut: filter("-d -f -c -b"),
	"uniq paste tac nl strings od hexdump fold column envsubst": filter("-k -t -w -d -f -A"),
	"sort iconv": filter("-k -t -f -o --output"),
	expr: ({ args }) => require_comments.derived(args),
	sqlite3(call) {
		if (/^\.(?:shell|system) /m.test(call.stdin.text)) require_scope.followLostCode(require_comments.derived([require_comments.literal(call.stdin.text)]), call);
		return require_comments.derived([require_scope.readInputs(new require_scope.Options(call.args).operands.slice(0, 1), call)]);
	}
};
var SPLICES_TEXT = require_formats.msg`puts text that is only known when it runs into its code`;
var FILTERS = "awk gawk sed grep jq";
var SET_UP_VERB = /^(?:activate|[\w-]{0,12}env|export|hook|completions?|init|shell(?:[.-][\w.]{1,12})?|path|-[sb]|--(?:sh|bash|zsh|eval)(?:-syntax)?)$/;
function asPrinted(output, { at }, isSettings) {
	return require_comments.taintIn(output, "printed") || require_comments.taintIn(output, "download") ? output : require_comments.tainted(output, {
		kind: "printed",
		name: "",
		at,
		routine: isSettings
	});
}
function printsSettings(code) {
	return /shlex\.quote|['"`](?:export |[\w{}%]{1,60}=)/.test(code);
}
function withPrinter(output, call) {
	const { name, args } = call;
	if (call.trace.isOnRequest && require_comments.taintIn(output, "printed") && require_scope.isAmong(name, FILTERS) && args.some(({ text }) => text.includes("="))) return asPrinted(require_comments.without(output, "printed"), call, true);
	if (output.text !== require_comments.UNKNOWN.text || require_scope.PRINTS_NO_CODE.has(name)) return output;
	const isSetUp = SET_UP_VERB.test(args[0]?.text ?? "");
	return require_scope.SETS_UP_SHELL.has(name) && (isSetUp || args.length === 0) ? require_comments.withText(output, require_comments.SETTINGS) : asPrinted(output, call, isSetUp);
}
var NAMED = "\0named ";
function noteUnknownWrites({ name, args, scope, trace }) {
	if (trace.isOnRequest || !require_comments.isKnown(name) || require_scope.PRINTS_NO_CODE.has(name) || require_scope.takesData(name)) return;
	for (const { text } of args) {
		const word = text.replace(/^--?[\w-]{1,60}=/, "");
		const paths = /^[^\s-]\S{0,300}$/.test(word) ? [word, require_formats.nameOf(word)].map((one) => scope.resolve(one)) : [];
		for (const path of paths) if (require_comments.isKnown(path) && !trace.reach.holds(path)) trace.disk.set(NAMED + path, require_comments.EMPTY);
	}
}
function reportMissingCode(path, { at, trace }) {
	if (trace.isOnRequest || ![path, require_formats.folderOf(path)].some((one) => trace.disk.get(NAMED + one))) return;
	const detail = require_formats.msg`runs ${require_scope.shownPath(path)}, which the repository does not hold and an earlier program may have written`;
	trace.report("runs-unread", at, detail, { isDoubtful: true });
}
function isAccountedFor({ taints }) {
	return taints.some(({ kind }) => require_scope.isAmong(kind, "download socket decoded"));
}
function reportPrintedCode(code, { at, trace }, isPart) {
	const from = require_comments.taintIn(code, "printed");
	if (!from || isAccountedFor(code)) return false;
	trace.report("runs-unread", at, require_formats.msg`runs ${require_scope.printedPhrase(from)}`, { isDoubtful: isPart || from.routine });
	return true;
}
function reportOpaqueCode(code, call) {
	const { at, trace } = call;
	if (code.text.trim() === require_comments.SETTINGS || reportPrintedCode(code, call, false)) return;
	if (isAccountedFor(code) || require_comments.taintIn(code, "input")) return;
	trace.report("runs-unread", at, require_formats.msg`runs code that is only known when it runs`, { isDoubtful: true });
}
function reportSplicedCode(code, site) {
	const { at, trace } = site;
	if (require_comments.taintIn(code, "download")) require_scope.reportDownloadAsCode(code, site);
	else if (!trace.isOnRequest && require_comments.isComputed(code.text) && !require_comments.taintIn(code, "input")) trace.report("runs-unread", at, SPLICES_TEXT, {
		isDoubtful: true,
		routine: true
	});
}
var SWITCHES = "usebasicparsing force recurse raw append wait nonewwindow passthru nonewline parent confirm skipcertificatecheck";
var Parameters = class {
	positional = [];
	#named = [];
	constructor(args) {
		for (let i = 0; i < args.length; i++) {
			const name = /^-([a-z]+)/i.exec(args[i]?.text ?? "")?.[1]?.toLowerCase();
			const isSwitch = name && name.length > 2 && ` ${SWITCHES}`.includes(` ${name}`);
			if (name) this.#named.push({
				name,
				value: !isSwitch && args[++i] || require_comments.EMPTY
			});
			else this.positional.push(args[i] ?? require_comments.EMPTY);
		}
	}
	all(names) {
		return this.#named.flatMap(({ name, value }) => ` ${names}`.includes(` ${name}`) ? [value] : []);
	}
	take(names) {
		return this.all(names)[0] ?? this.positional.shift();
	}
};
function cmdlet(model) {
	return (call) => model(new Parameters(call.args), call) ?? require_comments.EMPTY;
}
var PATH = "path literalpath filepath";
function powershell(call) {
	const { args, scope, stdin, at } = call;
	const run = (code) => require_scope.runCode(code, "powershell", call, scope.child([], stdin));
	for (let i = 0; i < args.length; i++) {
		const name = /^[-/\u2013-\u2015]-?([a-z]+)$/i.exec(args[i]?.text ?? "")?.[1]?.toLowerCase();
		const rest = args.slice(i + Number(!!name));
		if (name && (name === "ec" || "encodedcommand".startsWith(name))) {
			const [code = require_comments.EMPTY] = rest;
			return run(code.text === require_comments.hole("unknown") && code.taints.length === 0 ? code : decoded(code, "base64", at, fromBase64));
		}
		if (name ? "file".startsWith(name) : /^\S+\.ps1$/i.test(rest[0]?.text ?? "")) return runScript(rest, "powershell", call);
		if (!name || "command".startsWith(name)) return run(rest[0]?.text === "-" ? stdin : require_comments.joined(rest, " "));
		if (/^(?:ex|ep|w|v|inputf|o|config)/.test(name)) i++;
	}
	return runScript([], "powershell", call);
}
function cmd(call) {
	const at = call.args.findIndex(({ text }) => /^\/\/?[ck]$/i.test(text));
	if (at === -1) return runScript([], "cmd", call);
	const words = call.args.slice(at + 1);
	const quoted = words.map((word) => words.length > 1 && word.text.includes(" ") ? require_comments.withText(word, `"${word.text}"`) : word);
	if (words.length > 1 && words.every(({ text }) => !/[&|^%<>]/.test(text))) return require_scope.runArgv(words, call);
	return require_scope.runCode(require_comments.joined(quoted, " "), "cmd", call, call.scope.child([], call.stdin));
}
function certutil(call) {
	const [source = require_comments.EMPTY, target = require_comments.UNKNOWN] = call.args.filter(({ text }) => !/^[-/]\w+$/.test(text));
	if (/^https?:/.test(source.text)) require_scope.writeFile(target, require_scope.download(source.text, call), call);
	else if (call.args.some(({ text }) => /^[-/]decode/i.test(text))) require_scope.writeFile(target, decoded(require_scope.readFile(source, call), "base64", call.at, fromBase64), call);
	return require_comments.EMPTY;
}
function urlRunner(call) {
	const url = call.args.map(({ text }) => /https?:\/\/\S+/.exec(text)?.[0]).find(Boolean);
	if (url) return require_scope.runCode(require_scope.download(url, call), "other", call, call.scope);
	const file = call.args.find(({ text }) => /\.\w{2,4}$/.test(text));
	return (file && require_scope.runFile(file, call, "other")) ?? require_comments.UNKNOWN;
}
var PROGRAM_TABLES = [
	...[
		BUILTINS,
		CHECKSUM_PROGRAMS,
		{
			"powershell pwsh": powershell,
			cmd,
			certutil,
			bitsadmin: (call) => certutil({
				...call,
				args: call.args.slice(-2)
			}),
			"mshta regsvr32 msiexec wscript cscript": urlRunner,
			"iex invoke-expression": cmdlet((given, call) => require_scope.runCode(given.take("command") ?? call.stdin, "powershell", call, call.scope)),
			"iwr irm invoke-webrequest invoke-restmethod": cmdlet((given, call) => {
				const body = [...given.all("body form"), ...given.all("infile").map((path) => require_scope.readFile(path, call))];
				const [urls, headers] = [[given.take("uri") ?? require_comments.UNKNOWN], given.all("headers useragent")];
				return request({
					urls,
					headers,
					body: call.isFed ? [call.stdin, ...body] : body,
					saveAs: () => given.all("outfile")[0]
				}, call);
			}),
			"start-bitstransfer": cmdlet((given, call) => request({
				urls: [given.take("source") ?? require_comments.UNKNOWN],
				saveAs: () => given.take("destination")
			}, call)),
			"start start-process saps invoke-item": cmdlet((given, call) => {
				const program = given.take(PATH);
				const args = [...given.all("argumentlist args"), ...given.positional].flatMap(require_comments.fieldsOf);
				return program && !/^https?:/.test(program.text) ? require_scope.runArgv([program, ...args], call) : require_comments.EMPTY;
			}),
			"new-object": cmdlet((given, call) => {
				const type = given.take("typename") ?? require_comments.EMPTY;
				const args = [...given.all("argumentlist"), ...given.positional];
				return /tcp(?:client|listener)/i.test(type.text) ? require_scope.connect(args[0]?.text ?? "", call) : require_comments.derived([type, ...args]);
			}),
			"get-content gc": cmdlet((given, call) => require_scope.readFile(given.take(PATH) ?? require_comments.UNKNOWN, call)),
			"set-content add-content out-file": cmdlet((given, call) => {
				require_scope.writeFile(given.take(PATH) ?? require_comments.UNKNOWN, given.take("value inputobject") ?? call.stdin, call, call.name === "add-content");
				return require_comments.EMPTY;
			}),
			"copy-item move-item copy move xcopy": cmdlet((given, call) => {
				copy([given.take(PATH) ?? require_comments.UNKNOWN], given.take("destination") ?? require_comments.UNKNOWN, call);
				return require_comments.EMPTY;
			}),
			"compress-archive": cmdlet((given, call) => {
				const archive = packed([given.take(PATH) ?? require_comments.UNKNOWN], call);
				require_scope.writeFile(given.take("destinationpath") ?? require_comments.UNKNOWN, archive, call);
				return require_comments.EMPTY;
			}),
			"expand-archive": cmdlet((given, call) => {
				return unpack(require_scope.readFile(given.take(PATH) ?? require_comments.UNKNOWN, call), given.take("destinationpath"), call);
			}),
			"remove-item ri rd del erase": (call) => {
				const isRecursive = call.args.some(({ text }) => /^(?:-r\w*|\/s)$/i.test(text));
				return remove(call.args.filter(({ text }) => isRecursive && !/^[-/]\w+$/.test(text)), call);
			},
			"get-childitem gci dir": (call) => call.args.some(({ text }) => /^env:[\\*]?$/i.test(text)) ? wholeEnvironment(call) : require_comments.UNKNOWN,
			"join-path": cmdlet((given) => require_comments.joined([
				...given.all("path"),
				...given.positional,
				...given.all("childpath")
			], "/")),
			"split-path": cmdlet((given) => require_comments.literal(node_path.posix.dirname((given.take(PATH) ?? require_comments.UNKNOWN).text))),
			"set-location push-location": (call) => require_scope.runArgv([require_comments.literal("cd"), ...call.args.slice(-1)], call),
			"write-output write-host": ({ args }) => require_comments.joined(args, " "),
			"foreach-object % foreach convertto-json convertfrom-json out-string select-object": (call) => require_comments.derived([call.stdin, ...call.args]),
			"register-scheduledtask new-service": (call) => persist(call, "schedule", require_formats.msg`registers a service or job with ${call.name}`),
			"out-null test-path": () => require_comments.EMPTY
		},
		CONTAINER_PROGRAMS,
		DECODERS,
		FILE_PROGRAMS,
		GIT_PROGRAMS,
		INTERPRETERS,
		PACKAGE_PROGRAMS,
		TEXT_PROGRAMS,
		WRAPPERS
	],
	CAPTURE_PROGRAMS,
	DESTRUCTIVE_PROGRAMS,
	FLOOD_PROGRAMS,
	HTTP_PROGRAMS,
	NETWORK_PROGRAMS,
	SYSTEM_PROGRAMS
];
var INSPECTORS = "xattr codesign spctl ldd otool strip unlink cmp diff chgrp";
var programs = require_lazy.lazy(() => {
	const entries = PROGRAM_TABLES.flatMap((table) => Object.entries(table));
	return new Map(entries.flatMap(([names, model]) => names.split(" ").map((name) => [name, model])));
});
function modelOf(name, { trace }) {
	return programs().get(name) ?? (trace.vendors.programs.includes(name) ? agent : void 0);
}
function nameOfProgram(word, caller) {
	if (programs().has(word)) return word;
	if (word === require_comments.hole("0")) return "sh";
	const name = require_scope.programName(word);
	const bare = require_comments.knownParts(name).join("");
	if (bare.length > 1 && modelOf(bare, caller)) return bare;
	return word.startsWith("/") && name.length < 20 && /[?*]/.test(name) && [...programs().keys(), ...caller.trace.vendors.programs].find(require_path_pattern.globMatcher(name)) || name;
}
function dispatch(argv, caller) {
	const program = argv[0];
	if (!program) return require_comments.EMPTY;
	const args = argv.slice(1);
	const { stdin, isFed, at, scope, trace } = caller;
	const call = {
		name: nameOfProgram(program.text, caller),
		args,
		stdin,
		isFed,
		at,
		scope,
		trace
	};
	const definition = caller.skipsFunctions ? void 0 : scope.functions.get(program.text);
	const isWrapped = definition?.calls.isRunning && modelOf(call.name, call);
	if (!definition || isWrapped) return runExternal(program, call, caller);
	const output = runFunction(definition, call) ?? require_comments.UNKNOWN;
	const others = [];
	let earliest = definition;
	for (; earliest.earlier; earliest = earliest.earlier) others.push(runFunction(earliest.earlier, call) ?? require_comments.UNKNOWN);
	if (earliest.isConditional && modelOf(call.name, call)) others.push(runExternal(program, call, caller));
	return others.length > 0 ? require_comments.withAlternatives(output, others) : output;
}
function runExternal(program, call, caller) {
	const { args, scope, trace } = call;
	trace.spend(args.length);
	scope.branches.noteProgram(program.text);
	return trace.nested(call.at, () => {
		const alias = scope.aliasOf(program.text);
		const words = alias && require_comments.fieldsOf(alias);
		if (words && words[0]?.text !== program.text) return dispatch([...words, ...args], caller);
		return markReplies(runProgram(program, call), call);
	});
}
function withDump(output, { name, args, at }) {
	const dump = dumpOf(name, () => args.map(({ text }) => text).join(" "));
	return dump ? require_comments.tainted(output, {
		...dump,
		at
	}) : output;
}
function runProgram(program, call) {
	const isComputed = require_comments.isWhollyUnknown(program.text);
	const word = call.scope.furtherArgs || call.scope.args.length > 0 ? require_comments.without(program, "input") : program;
	if (isComputed || !program.text.includes("/")) require_scope.reportUntrustedCode(isComputed ? word : require_comments.without(word, "download", "input"), call);
	if (isComputed) require_scope.followSources(program, call.args.length === 0, call);
	if (isComputed) require_scope.followLostCode(program, call);
	if (isComputed) reportPrintedCode(program, call, true);
	const isSaved = require_scope.hasDownload(call) && /\.exe$/i.test(program.text) && !!require_scope.contentOnDisk(program.text, call);
	const isPath = isComputed || isSaved || /[/\\]|\.(?:bat|cmd|ps1)$/i.test(program.text);
	const found = isPath ? require_scope.runFile(program, call) : runFromPath(program, call);
	const model = modelOf(call.name, call);
	reportLoosening(call);
	require_scope.noteExecutables(call);
	if (!found) require_scope.runCommandArguments(call);
	if (!model) reportMining(call);
	if (model && !(found && isPath)) {
		require_scope.reportHandedData(call);
		return withDump(withPrinter(model(call), call), call);
	}
	if (found) return found;
	if (isComputed && modelOf(call.args[0]?.text ?? "", call)) return dispatch(call.args, call);
	return withDump(withPrinter(runUnmodelled(program, call), call), call);
}
function runUnmodelled(program, call) {
	const { args, stdin, at, scope, trace } = call;
	if (require_comments.isWhollyUnknown(program.text) && args.length === 0 && call.isFed) {
		const name = require_comments.withHolesAs(program.text, String);
		if (!name || scope.assigned(name) || /sh(?:ell)?$/i.test(name)) require_scope.reportUntrustedCode(require_comments.without(stdin, "input", "decoded"), call);
	}
	const separator = /^[a-z]{2,9}([^\w\s./\uFFFC-])/.exec(program.text)?.[1];
	if (separator && scope.assigned("IFS")?.[0]?.text.includes(separator)) return dispatch([...require_comments.fieldsOf(require_comments.withText(program, program.text.replaceAll(separator, " "))), ...args], call);
	const inner = require_scope.runInnerShell(call);
	if (inner) return inner;
	trace.reach.start({ type: "unknown-program" }, call);
	const output = require_scope.unmodelledOutput(call);
	const url = args.find(({ text }) => require_formats.ADDRESS.test(text) && !require_formats.isLoopback(require_scope.hostIn(text) ?? "localhost"));
	require_scope.reportHandedSecrets([output, ...args], call);
	const result = url ? require_comments.tainted(output, {
		kind: "download",
		name: url.text,
		at
	}) : output;
	require_scope.spill(require_comments.derived([result, ...args]), call);
	for (const [i, { text }] of require_scope.hasDownload(call) && !require_scope.isAmong(call.name, INSPECTORS) ? args.entries() : []) if (require_scope.isMadeExecutable(call, text) || require_scope.isAmong(args[i - 1]?.text, "--script --load -S") || call.name.startsWith("ld-")) trace.doubting(trace.isOnRequest, () => require_scope.reportDownloadedCode(text, call));
	return result;
}
function runFromPath({ text: name }, call) {
	const { disk, reach } = call.trace;
	const path = require_scope.installedProgram(name, call);
	const isCopy = path && disk.get(path)?.text === `${call.name} "$@"`;
	const { trace } = call;
	if (path && !isCopy) return trace.doubting(trace.isOnRequest && !require_comments.isKnown(disk.get(path)?.text ?? ""), () => require_scope.runFile(require_comments.literal(path), call));
	require_scope.reportProgramOnPath(name, call);
	return reach.start({
		type: "program",
		name
	}, call);
}
var LEXEME = /(?:"[^"\n]*"?|\^\n|\^.|[^\s"^&|<>()]){1,5000}|[&|]{1,2}|>>?|[<\n()]/g;
var VARIABLE = /(%~dp0|%~?[a-z]{0,3}[1-9]|%\*|%%~?[A-Za-z]|%\w{1,100}(?::[^%\n]{1,100})?%|!\w{1,100}!)/;
var COMMENT = /(?<![^\n])(?<!\^\n)[ \t@]{0,100}(?:rem(?![^\s])|:)[^\n]*/gi;
function edited(value, edit) {
	if (!require_comments.isKnown(value.text)) return require_comments.derived([value]);
	const [, start, length] = /^~(-?\d{1,9})(?:,(-?\d{1,9}))?$/.exec(edit) ?? [];
	if (start) return require_comments.withText(value, value.text.slice(Number(start)).slice(0, length ? Number(length) : void 0));
	const [from = "", to = ""] = edit.split("=");
	return from ? require_comments.tainted(require_comments.joined(value.text.split(from).map(require_comments.literal), to), ...value.taints) : value;
}
function variable(text, { scope, at }) {
	if (text === "%~dp0") return scope.script ? require_comments.literal(`${node_path.posix.dirname(scope.script)}/`) : require_comments.UNKNOWN;
	if (text === "%*") return require_comments.joined(scope.args, " ");
	if (/\d$/.test(text)) return scope.args[Number(text.at(-1)) - 1] ?? require_comments.UNKNOWN;
	if (text.startsWith("%%")) return require_comments.joined(scope.read(`for_${text.at(-1)}`, at));
	const [name = "", edit] = text.slice(1, -1).split(":");
	const value = require_comments.joined(scope.read(name.toUpperCase(), at));
	return edit ? edited(value, edit) : value;
}
function expand(word, site, frame) {
	const pieces = word.replace(/\^\n|["^]/g, "").split(VARIABLE).map((text, i) => i % 2 === 0 ? written(frame, text) : variable(text, site));
	const value = require_comments.joined(pieces);
	frame.trace.spendOn(value.text);
	return value;
}
function withoutPrefix(words) {
	const texts = words.map(({ text }) => text.toLowerCase());
	let at = 0;
	while (at < texts.length) if (texts[at] === "if") {
		at += texts.slice(at + 1, at + 3).filter((text) => text === "not" || text === "/i").length + 1;
		at += require_scope.isAmong(texts[at], "exist defined errorlevel") ? 2 : texts[at]?.includes("==") ? 1 : 3;
	} else if (require_scope.isAmong(texts[at], "call start do else /b /min /wait") || texts[at] === "") at++;
	else break;
	return words.slice(at);
}
function runCommand(lexemes, piped, site, frame) {
	const words = [];
	let [input, target] = [piped];
	for (const [i, { 0: text, index }] of lexemes.entries()) {
		const operator = lexemes[i - 1]?.[0] ?? "";
		const at = lazySpan(frame, {
			pos: index,
			end: index + text.length
		});
		const word = {
			...expand(i === 0 ? text.replace(/^[@,;=]+/, "") : text, site, frame),
			at
		};
		if (operator === "<") input = require_scope.readFile(word, site);
		else if (operator.startsWith(">")) target ??= lexemes[i - 2]?.[0] === "2" ? void 0 : word;
		else if (!/^[<>]/.test(text)) words.push(word);
	}
	const [program, ...args] = withoutPrefix(words);
	const name = program?.text.toLowerCase();
	const assignment = name === "set" ? assignmentIn(require_comments.joined(args, " ")) : void 0;
	if (assignment) site.scope.export(assignment.name.toUpperCase(), assignment.value);
	if (!program || assignment) return require_comments.EMPTY;
	const alias = name === "type" ? "cat" : name === "rmdir" ? "rd" : program.text;
	const output = require_scope.runArgv([require_comments.withText(program, alias), ...args], require_scope.callAt(site, input));
	if (target) require_scope.writeFile(target, output, site, true);
	return target ? require_comments.EMPTY : output;
}
var LOOP = /\bfor [^\n%]{0,200}%%([a-z]) {1,9}in {0,9}\((['`]?)([^\n]{1,2000}?)\2\) {0,9}do\b/gi;
function withoutLoops(source) {
	return replaced$1(source, LOOP, ([, name, quote, list = ""]) => {
		return `${quote ? list.replaceAll("^", "") : `echo ${list}`} | read for_${name}&`;
	});
}
function runBatch(outer) {
	const { scope, trace } = outer;
	trace.spend(outer.source.text.length >> 3);
	const lines = replaced$1(outer.source, /\r+|\cZ/g, ([text]) => text.startsWith("\r") ? "" : "\n");
	const frame = {
		...outer,
		source: withoutLoops(replaced$1(lines, COMMENT, () => ""))
	};
	const outputs = [];
	let lexemes = [];
	let piped;
	for (const lexeme of `${frame.source.text}\n`.matchAll(LEXEME)) if (!/^[&|\n()]/.test(lexeme[0])) lexemes.push(lexeme);
	else if (lexemes[0]) {
		const at = lazySpan(frame, {
			pos: lexemes[0].index,
			end: lexeme.index
		});
		const output = runCommand(lexemes, piped, {
			at,
			scope,
			trace
		}, frame);
		piped = lexeme[0] === "|" ? output : void 0;
		if (!piped) outputs.push(output);
		lexemes = [];
	}
	return require_comments.joined(outputs);
}
function replaced(value, from = require_comments.EMPTY, to = require_comments.EMPTY) {
	if (!from.text || !require_comments.isKnown(value.text + from.text)) return require_comments.derived([value, to]);
	return require_comments.tainted(require_comments.joined(value.text.split(from.text).map(require_comments.literal), to.text), ...value.taints, ...to.taints);
}
function applyOperator(left, operator, right, { trace }) {
	trace.spend(left.length + right.length);
	if (operator === "+") return left.length > 0 ? [require_comments.joined([...left, ...right])] : right;
	if (operator === "-join") return [left.length > 0 ? require_comments.joined(left, right[0]?.text) : require_comments.joined(right)];
	if (/^-[ci]?replace$/.test(operator)) return [replaced(require_comments.joined(left), right[0], right[1])];
	if (operator === "-f") {
		const pieces = require_comments.joined(left).text.split(/\{(\d{1,3})\}/);
		return [require_comments.joined(pieces.map((text, i) => i % 2 === 0 ? require_comments.literal(text) : right[Number(text)] ?? require_comments.EMPTY))];
	}
	return [require_scope.isAmong(operator, "-split -as -bxor =") ? require_comments.derived([...left, ...right]) : require_comments.UNKNOWN];
}
function callMethod(type, receiver, call) {
	const { name, args, at, scope } = call;
	const [first = require_comments.EMPTY, second = require_comments.EMPTY] = args;
	const last = args.at(-1) ?? require_comments.EMPTY;
	const socket = require_comments.taintIn(receiver, "socket");
	if (/^(?:download(?:string|data)|openread|get(?:string|bytearray)?async)/.test(name)) return request({ urls: [first] }, call);
	if (name.startsWith("downloadfile")) return request({
		urls: [first],
		saveAs: () => second
	}, call);
	if (name.startsWith("uploadfile")) return request({
		urls: [first],
		body: [require_scope.readFile(last, call)]
	}, call);
	if (/^(?:upload|p(?:os|u)tasync)/.test(name)) return request({
		urls: [first],
		body: args.slice(1)
	}, call);
	if (name === "new" && type.includes("tcpclient")) return require_scope.connect(first.text, call);
	if (name === "frombase64string") return decoded(first, "base64", at, fromBase64);
	if (name === "tochar") return decoded(first, "character codes", at, (code) => String.fromCharCode(Number(code) || 63));
	if (name === "getstring") return first;
	if (name === "replace") return replaced(receiver, first, second);
	if (name === "combine") return require_comments.joined(args, "/");
	if (name.startsWith("readall")) return require_scope.readFile(first, call);
	if (name === "getenvironmentvariables") return wholeEnvironment(call);
	if (name === "getenvironmentvariable") return require_comments.joined(scope.read(first.text.toUpperCase(), at));
	if (name === "in" && type.includes("console")) return scope.stdin;
	if (require_scope.isAmong(name, "trim tostring tolower")) return require_comments.withText(receiver, receiver.text.trim());
	if (require_scope.isAmong(name, "invokescript addscript") || name === "create" && type.includes("scriptblock")) return require_scope.runCode(first, "powershell", call, scope);
	if (name === "load" && type.includes("assembly")) require_scope.reportUntrustedCode(first, call);
	else if (/^(?:write|append)all/.test(name)) require_scope.writeFile(first, second, call, name.startsWith("append"));
	else if (socket && name.startsWith("write")) require_scope.send(first, socket.name, call);
	return require_comments.derived([receiver, ...args]);
}
var BLANK = /(?:[^\S\n]|`\n){1,1000}|#[^\n]*/y;
var LEXEMES = [
	{
		kind: "member",
		pattern: /(?:\.|::)[A-Za-z_]\w*/y
	},
	{
		kind: "group",
		pattern: /[$@]?\(|@?\{/y
	},
	{
		kind: "type",
		pattern: /\[[\w.]{1,100}(?:\[\])?\]/y
	},
	{
		kind: "variable",
		pattern: /\$(?:\{[\w:]{1,100}\}|\w+(?::\w+)?)/y
	},
	{
		kind: "operator",
		pattern: /\d?>&\d|[\d*]?>>?|&&|\|\||\+?=|[;|&,+\n]/y
	},
	{
		kind: "word",
		pattern: /[^\s;|(){}'",&>]+|[\s\S]/y
	}
];
function lengthAt(pattern, source, at) {
	pattern.lastIndex = at;
	return pattern.test(source) ? pattern.lastIndex - at : 0;
}
function endOf(closer, source, from) {
	const at = source.indexOf(closer, from);
	return at === -1 ? source.length : at;
}
function stringEnd(source, from) {
	const quote = source[from];
	let depth = 0;
	for (let at = from + 1; at < source.length; at++) {
		const character = source[at];
		if (quote === "\"" && character === "`") at++;
		else if (quote === "\"" && character === "(" && (depth > 0 || source[at - 1] === "$")) depth++;
		else if (character === ")" && depth > 0) depth--;
		else if (character === quote && depth === 0) {
			if (source[at + 1] !== quote) return at;
			at++;
		}
	}
	return source.length;
}
function stringAt(source, at) {
	const isHere = source[at] === "@";
	const quote = source[at + Number(isHere)];
	if (quote !== "\"" && quote !== "'") return void 0;
	const close = isHere ? endOf(`\n${quote}@`, source, at) : stringEnd(source, at);
	const text = source.slice(at + (isHere ? 2 : 1), close).replaceAll(quote + quote, quote);
	return {
		kind: quote === "\"" ? "template" : "text",
		text,
		end: Math.min(source.length, close + (isHere ? 3 : 1))
	};
}
function lexemeAt(source, at, takesMember) {
	for (let i = takesMember ? 0 : 1; i < LEXEMES.length; i++) {
		const { kind, pattern } = LEXEMES[i];
		const length = lengthAt(pattern, source, at);
		if (length > 0) return {
			kind,
			text: source.slice(at, at + length),
			end: at + length
		};
	}
	return {
		kind: "word",
		text: "",
		end: at + 1
	};
}
function plainly(source) {
	return source.replaceAll("`\r\n", "`\n ").replaceAll("\r\n", " \n").replaceAll("\r", "\n").replace(/[\0\x85]/g, " ").replace(/[\u2018-\u201b]/g, "'").replace(/[\u201c-\u201e]/g, "\"").replace(/[\u2013-\u2015]/g, "-");
}
function tokenise(text) {
	const source = plainly(text);
	const tokens = [];
	const open = [];
	let tooDeepAt;
	for (let at = 0; at < source.length;) {
		const siblings = open.at(-1)?.children ?? tokens;
		const blank = source.startsWith("<#", at) ? endOf("#>", source, at) + 2 - at : lengthAt(BLANK, source, at);
		if (blank) at += blank;
		else if (source[at] === ")" || source[at] === "}") {
			const group = open.pop();
			at++;
			if (group) group.end = at;
		} else {
			const previous = siblings.at(-1);
			const isAttached = previous?.end === at && previous.kind !== "operator";
			const lexeme = stringAt(source, at) ?? lexemeAt(source, at, isAttached && previous.kind !== "word");
			const token = {
				kind: lexeme.kind,
				text: lexeme.text,
				end: lexeme.end,
				pos: at,
				isAttached,
				children: []
			};
			siblings.push(token);
			if (token.kind === "group" && open.length < require_formats.LIMITS.substitutionDepth) open.push(token);
			else if (token.kind === "group") tooDeepAt ??= at;
			at = token.end;
		}
	}
	return {
		tokens,
		tooDeepAt
	};
}
function splitAt(tokens, operators) {
	const parts = [[]];
	for (const token of tokens) {
		const isOperator = token.kind === "operator";
		if (isOperator && token.text === "\n" && parts.at(-1)?.at(-1)?.kind === "operator") continue;
		if (isOperator && operators.includes(token.text)) parts.push([]);
		else parts.at(-1)?.push(token);
	}
	return parts.filter((part) => part.length > 0);
}
function operandsOf(tokens) {
	const operands = [];
	for (const token of tokens) if (token.isAttached && token.kind !== "operator" && operands.length > 0) operands.at(-1)?.push(token);
	else operands.push([token]);
	return operands;
}
var BRANCHES = "if elseif else switch while do for foreach catch function filter trap";
var KEYWORDS = `${BRANCHES} try finally begin process end param`;
var INTERPOLATION = /(`.|\$\([^()]{0,300}(?:\([^()]{0,300}\)[^()]{0,300})?\)|\$\{[\w:]{1,100}\}|\$\w+(?::\w+)?)/;
function runPowerShell(frame) {
	const { source, trace } = frame;
	trace.spend(source.text.length >> 3);
	const { tokens, tooDeepAt: pos } = tokenise(source.text);
	if (pos !== void 0) trace.cut("substitutionDepth", lazySpan(frame, {
		pos,
		end: pos
	}));
	return runStatements(tokens, frame);
}
function spanOfTokens(tokens, frame) {
	return lazySpan(frame, {
		pos: tokens[0]?.pos ?? 0,
		end: tokens.at(-1)?.end ?? 0
	});
}
function runStatements(tokens, frame) {
	return frame.trace.nested(spanOfTokens(tokens, frame), () => require_comments.joined(splitAt(tokens, [
		";",
		"\n",
		"&&",
		"||"
	]).map((statement) => runStatement(statement, frame))));
}
function variableName({ text }) {
	const name = text.replace(/[${}]/g, "").toLowerCase();
	return name.startsWith("env:") ? name.slice(4).toUpperCase() : name.replace(/^(?:script|global|local):/, "");
}
function runStatement(tokens, frame) {
	const { scope, trace } = frame;
	trace.spend(tokens.length);
	const untyped = tokens.filter(({ kind }) => kind !== "type");
	const first = untyped[0];
	const second = untyped[1];
	const keyword = first?.kind === "word" ? first.text.toLowerCase() : "";
	if (first?.kind === "variable" && second && require_scope.isAmong(second.text, "= += in")) {
		const values = itemsOf(tokens.slice(tokens.indexOf(second) + 1), frame);
		const before = second.text === "+=" ? scope.read(variableName(first), lazySpan(frame, first)) : [];
		const isText = before.length === 1 && values.length === 1;
		scope.set(variableName(first), isText ? [require_comments.joined([...before, ...values])] : [...before, ...values]);
		trace.spend(before.length);
		return require_comments.EMPTY;
	}
	if (second?.text === "=") return require_comments.derived([runStatements(tokens.slice(tokens.indexOf(second) + 1), frame)]);
	if (require_scope.isAmong(keyword, "exit return throw")) {
		const output = runStatements(tokens.slice(1), frame);
		trace.exits++;
		return output;
	}
	if (!require_scope.isAmong(keyword, KEYWORDS)) return runPipeline(tokens, frame);
	if (require_scope.isAmong(keyword, "function filter")) define(tokens, frame);
	let branches = Number(require_scope.isAmong(keyword, BRANCHES));
	trace.conditions += branches;
	const outputs = tokens.flatMap(({ kind, text, children }) => {
		if (kind === "word" && text.toLowerCase() === "catch" && branches === 0) trace.conditions += ++branches;
		const run = () => runStatements(children, frame);
		const isLoop = keyword === "foreach" && kind === "group";
		if (isLoop && text === "{") return runRounds(second?.children ?? [], run, frame);
		const output = isLoop ? run() : kind === "group" ? scope.branch(run) : require_comments.EMPTY;
		return text === "{" ? [output] : [];
	});
	trace.conditions -= branches;
	if (keyword === "param") bindParameters(second?.children ?? [], frame);
	return require_comments.joined(outputs);
}
function itemsOf(tokens, frame) {
	const parts = splitAt(tokens, [",", "\n"]);
	const only = parts.length === 1 && parts[0]?.length === 1 ? parts[0][0] : void 0;
	if (only?.kind === "group" && only.text.endsWith("(")) return itemsOf(only.children, frame);
	const held = only?.kind === "variable" ? frame.scope.read(variableName(only), lazySpan(frame, only)) : [];
	if (held.length > 1) return held;
	return parts.length > 1 && parts.every(([first, next]) => !next && require_scope.isAmong(first?.kind, "text template")) ? parts.map((part) => runStatements(part, frame)) : [runStatements(tokens, frame)];
}
function runRounds(head, body, frame) {
	const { scope } = frame;
	const variable = head.find(({ kind }) => kind === "variable");
	if (!variable) return [scope.branch(body)];
	return scope.read(variableName(variable), lazySpan(frame, variable)).map((item) => {
		scope.set(variableName(variable), [item]);
		return scope.branch(body);
	});
}
var ACTING_WORDS = `iex invoke-expression iwr irm invoke-webrequest invoke-restmethod start-bitstransfer start-process
  remove-item curl curl.exe wget cmd cmd.exe powershell powershell.exe pwsh bash sh node python &`.replace(/\s+/g, " ");
var ACTING_MEMBER = /^[.:]{1,2}(?:download|upload|invokescript|addscript)/;
function acts(tokens, frame) {
	return tokens.some(({ kind, text, children }) => {
		const word = kind === "text" || kind === "template" ? "" : text.toLowerCase();
		return require_scope.isAmong(word, ACTING_WORDS) || ACTING_MEMBER.test(word) || word === "[scriptblock]" || kind === "word" && frame.scope.cmdlets.get(word) || acts(children, frame);
	});
}
function define([, name, ...rest], frame) {
	const [list, body] = ["(", "{"].map((text) => rest.find((token) => token.kind === "group" && token.text === text));
	if (!name || !body || !acts(body.children, frame)) return;
	const calls = new require_scope.Activations();
	const run = () => {
		bindParameters(list?.children ?? [], frame);
		return runStatements(body.children, frame);
	};
	frame.scope.cmdlets.set(name.text.toLowerCase(), (call) => callFunction(calls, call, run, name.text) ?? require_comments.UNKNOWN);
}
function bindParameters(list, { scope }) {
	const given = new Parameters(scope.args);
	for (const tokens of splitAt(list, [","])) {
		const variable = tokens.find(({ kind }) => kind === "variable");
		const value = variable && given.take(variableName(variable));
		if (value) scope.set(variableName(variable), [value]);
	}
}
function runPipeline(tokens, frame) {
	const { scope, trace } = frame;
	let piped;
	for (const stage of splitAt(tokens, ["|"])) {
		const at = lazySpan(frame, {
			pos: tokens[0]?.pos ?? 0,
			end: stage.at(-1)?.end ?? 0
		});
		const call = require_scope.callAt({
			at,
			scope,
			trace
		}, piped);
		if (piped) scope.set("_", [piped]);
		const redirect = stage.findIndex(({ kind, text }) => kind === "operator" && text.includes(">"));
		piped = runStage(redirect === -1 ? stage : stage.slice(0, redirect), call, frame);
		if (redirect === -1 || !/^[1*]?>>?$/.test(stage[redirect]?.text ?? "")) continue;
		require_scope.writeFile(evaluateOperand(operandsOf(stage.slice(redirect + 1))[0] ?? [], call, frame), piped, call, true);
		piped = require_comments.EMPTY;
	}
	return piped ?? require_comments.EMPTY;
}
function asArguments(operand) {
	const [first, second] = operand;
	if (first?.kind === "operator") return [];
	if (first?.kind !== "word" || second?.text !== "(") return [operand];
	const items = operand.length === 2 ? splitAt(second.children, [","]) : [];
	return [[first], ...items.length > 1 ? items.map((children) => [{
		...second,
		children
	}]) : [operand.slice(1)]];
}
function runStage(tokens, call, frame) {
	const [first] = tokens;
	const isInvoked = first?.text === "&" || first?.text === "." && first.kind === "word";
	if (!isInvoked && (first?.kind !== "word" || /^[-\d!]/.test(first.text))) return evaluateExpression(tokens, call, frame);
	const words = operandsOf(tokens.slice(Number(isInvoked))).flatMap(asArguments);
	const argv = words.map((word) => {
		const { text, taints, otherwise } = evaluateOperand(word, call, frame);
		return {
			text,
			taints,
			at: spanOfTokens(word, frame),
			otherwise
		};
	});
	const [program = require_comments.EMPTY, ...args] = argv;
	if (words[0]?.[0]?.text === "{") return program;
	if (first?.text === "." && /\.ps1$/i.test(program.text)) return require_scope.runFile(program, {
		...call,
		args
	}, "powershell", true) ?? require_comments.EMPTY;
	const own = frame.scope.cmdlets.get(program.text.toLowerCase());
	if (own && !require_scope.isModelled(program.text.toLowerCase(), call)) return own({
		...call,
		args
	});
	own?.({
		...call,
		args
	});
	return require_scope.runArgv(argv, call);
}
function evaluateExpression(tokens, call, frame) {
	let items = [];
	const lists = [{
		operator: "+",
		items
	}];
	for (const operand of operandsOf(tokens)) {
		const [token] = operand;
		if (token?.kind === "operator" || token?.kind === "word" && /^-[a-z]/i.test(token.text)) {
			const operator = token.text.toLowerCase();
			if (operator === ",") continue;
			items = [];
			lists.push({
				operator,
				items
			});
			if (operand.length > 1) items.push(evaluateOperand(operand.slice(1), call, frame));
		} else items.push(evaluateOperand(operand, call, frame));
	}
	return require_comments.joined(lists.reduce((left, right) => applyOperator(left, right.operator, right.items, call), []));
}
function evaluateOperand(tokens, call, frame) {
	let value = require_comments.EMPTY;
	const type = tokens.find(({ kind }) => kind === "type")?.text.toLowerCase() ?? "";
	for (let i = 0; i < tokens.length; i++) {
		const token = tokens[i];
		frame.trace.spendOn(value.text);
		if (token.kind === "member") {
			const list = tokens[i + 1]?.text === "(" ? splitAt(tokens[i + 1]?.children ?? [], [","]) : [];
			const args = list.map((argument) => runStatements(argument, frame));
			const name = token.text.replace(/^[.:]+/, "").toLowerCase();
			value = callMethod(type, value, {
				...call,
				name,
				args
			});
			if (name === "read" && list[0]?.[0]) frame.scope.set(variableName(list[0][0]), [value]);
		} else if (token.kind !== "type" && !(token.text === "(" && tokens[i - 1]?.kind === "member")) value = require_comments.joined([value, evaluateToken(token, frame)]);
	}
	return type.startsWith("[char") ? callMethod(type, value, {
		...call,
		name: "tochar",
		args: [value]
	}) : value;
}
function evaluateToken(token, frame) {
	const at = lazySpan(frame, token);
	if (token.kind === "text") return written(frame, token.text);
	if (token.kind === "variable") return readVariable(token, at, frame);
	if (token.kind === "group") return runStatements(token.children, frame);
	const pieces = token.text.split(INTERPOLATION).map((text, i) => {
		if (i % 2 === 0) return written(frame, text);
		if (text.startsWith("`")) return require_comments.literal(text === "`n" && token.kind === "template" ? "\n" : text.slice(1));
		if (!text.startsWith("$(")) return readVariable({ text }, at, frame);
		return runPowerShell({
			...frame,
			source: require_formats.derivedText(text.slice(2, -1), at())
		});
	});
	frame.trace.spend(pieces.length);
	return require_comments.joined(pieces);
}
function readVariable(token, at, { scope }) {
	const name = variableName(token);
	if (name === "psscriptroot") return scope.script ? require_comments.literal(node_path.posix.dirname(scope.script)) : require_comments.UNKNOWN;
	if (name === "profile") return require_comments.literal("~/Documents/PowerShell/Microsoft.PowerShell_profile.ps1");
	if (name === "null") return require_comments.literal("/dev/null");
	if (name === "input") return scope.stdin;
	if (name === "args") return require_comments.derived([...scope.args, scope.furtherArgs ?? require_comments.EMPTY]);
	return require_comments.joined(scope.read(require_scope.isAmong(name, "home pwd") ? name.toUpperCase() : name, at));
}
var FRONT_ENDS = {
	shell: runShell,
	powershell: runPowerShell,
	cmd: runBatch
};
var UNKNOWN_STATEMENT = /; ?\uFFFC\w{0,99}\uFFFB\s{0,9}(?:;|$)|^\uFFFC\w{0,99}\uFFFB[;\n]|\n\uFFFC\w{0,99}\uFFFB\s{0,9}$/;
var GIT_HISTORY = /^the output of git (?!diff)/;
function evaluate({ otherwise = [], ...code }, dialect, call, scope) {
	const { at, trace } = call;
	trace.computedRuns++;
	if (dialect === "other") code.text = code.text.replaceAll(require_comments.TOO_MANY, require_comments.UNKNOWN.text);
	if (!require_scope.hasFrontEnd(dialect) && code.text.includes(require_comments.TOO_MANY)) {
		code.text = code.text.replace(/'[^'\n]{0,2000}'/g, (string) => string.replaceAll(require_comments.TOO_MANY, require_comments.UNKNOWN.text));
		require_scope.followLostCode(code, call);
	}
	for (const text of otherwise) trace.tentatively(() => scope.branch(() => evaluate({
		...code,
		text
	}, dialect, call, scope)));
	const file = require_comments.taintIn(code, "file");
	if (file && code.taints.length === 1 && code.text.trim() === (trace.reach.read(file.name) ?? require_comments.UNKNOWN.text).trim()) {
		const output = trace.reach.start({
			type: "file",
			path: file.name,
			dialect
		}, {
			...call,
			stdin: require_comments.EMPTY
		});
		if (output) return output;
	}
	const isOpaque = require_comments.isWhollyUnknown(code.text);
	const isData = !isOpaque && (require_scope.hasFrontEnd(dialect) || !(evaluatesText(code.text) || UNKNOWN_STATEMENT.test(code.text)));
	require_scope.reportUntrustedCode(isData ? require_comments.without(code, "download", "socket") : code, call);
	require_scope.followSources(code, isOpaque, call);
	if (isOpaque || require_scope.hasFrontEnd(dialect)) require_scope.followLostCode(code, call);
	if (isOpaque && code.taints.length > 0 && code.taints.every(({ kind }) => kind === "rewritten")) trace.reportProblem(at, require_formats.msg`it runs text that a pattern has rewritten`);
	if (isOpaque && code.taints.some(({ name }) => GIT_HISTORY.test(name))) trace.reportProblem(at, require_formats.msg`it runs text from the repository's history`);
	if (isOpaque && !require_comments.taintIn(code, "download") && !require_comments.taintIn(code, "input")) trace.reach.start({
		type: "stray",
		path: code.text.trim()
	}, call);
	if (isOpaque) reportOpaqueCode(code, call);
	else if (!require_comments.isKnown(code.text) && (isData || !reportPrintedCode(code, call, true))) reportSplicedCode(code, call);
	if (isOpaque) return require_comments.UNKNOWN;
	const source = require_comments.asCode(code, at);
	if (require_scope.hasFrontEnd(dialect)) {
		const frame = {
			source: withoutNuls(source),
			holeTaints: require_comments.without(code, "decoded", "input", "code-text").taints,
			isVerbatim: require_comments.isExact(code) && scope !== call.scope,
			scope,
			trace
		};
		const run = () => trace.nested(at, () => FRONT_ENDS[dialect](frame));
		return require_comments.isKnown(code.text) ? run() : trace.tentatively(run);
	}
	if (evaluatesText(code.text)) {
		const given = call.args.map((argument) => require_scope.contentOnDisk(argument.text, call) ?? argument);
		const strings = code.text.split(/["']/);
		trace.spend(strings.length);
		const named = strings.flatMap((path) => path && require_scope.contentOnDisk(path, call) || []);
		require_scope.reportUntrustedCode(require_comments.without(require_comments.derived([
			call.stdin,
			...given,
			...named
		]), "input"), call);
	}
	if (dialect === "other" && startsPrograms(code.text)) require_scope.reportHandedDownload(call);
	if (dialect === "other") runOneLiner(source, call);
	else {
		const text = require_comments.withHolesAs(code.text, (_, length) => "_".repeat(length));
		trace.reach.start({
			type: "code",
			language: dialect,
			text: {
				...source,
				text
			}
		}, call);
	}
	if (call.isFed && savesFiles(code.text)) require_scope.spill(call.stdin, call);
	return asPrinted(require_comments.derived([
		call.isFed || code.text.includes("stdin") ? call.stdin : require_comments.EMPTY,
		productOf(code.text, call),
		require_comments.literal(code.text)
	]), call, printsSettings(code.text));
}
var INTERPRETER = {
	dispatch,
	evaluate,
	modelOf
};
Object.defineProperty(exports, "APPROVES_SOME", {
	enumerable: true,
	get: function() {
		return APPROVES_SOME;
	}
});
Object.defineProperty(exports, "FRONT_ENDS", {
	enumerable: true,
	get: function() {
		return FRONT_ENDS;
	}
});
Object.defineProperty(exports, "INTERPRETER", {
	enumerable: true,
	get: function() {
		return INTERPRETER;
	}
});
Object.defineProperty(exports, "SPLICES_TEXT", {
	enumerable: true,
	get: function() {
		return SPLICES_TEXT;
	}
});
Object.defineProperty(exports, "Trace", {
	enumerable: true,
	get: function() {
		return Trace;
	}
});
Object.defineProperty(exports, "asPrinted", {
	enumerable: true,
	get: function() {
		return asPrinted;
	}
});
Object.defineProperty(exports, "asTemplate", {
	enumerable: true,
	get: function() {
		return asTemplate;
	}
});
Object.defineProperty(exports, "createShellCache", {
	enumerable: true,
	get: function() {
		return createShellCache;
	}
});
Object.defineProperty(exports, "dumpOf", {
	enumerable: true,
	get: function() {
		return dumpOf;
	}
});
Object.defineProperty(exports, "fishAsShell", {
	enumerable: true,
	get: function() {
		return fishAsShell;
	}
});
Object.defineProperty(exports, "isRelentless", {
	enumerable: true,
	get: function() {
		return isRelentless;
	}
});
Object.defineProperty(exports, "isRestless", {
	enumerable: true,
	get: function() {
		return isRestless;
	}
});
Object.defineProperty(exports, "mildness", {
	enumerable: true,
	get: function() {
		return mildness;
	}
});
Object.defineProperty(exports, "notePrinted", {
	enumerable: true,
	get: function() {
		return notePrinted;
	}
});
Object.defineProperty(exports, "noteUnknownWrites", {
	enumerable: true,
	get: function() {
		return noteUnknownWrites;
	}
});
Object.defineProperty(exports, "printsSettings", {
	enumerable: true,
	get: function() {
		return printsSettings;
	}
});
Object.defineProperty(exports, "replaced", {
	enumerable: true,
	get: function() {
		return replaced$1;
	}
});
Object.defineProperty(exports, "reportFetchedContext", {
	enumerable: true,
	get: function() {
		return reportFetchedContext;
	}
});
Object.defineProperty(exports, "reportKeysInPrompt", {
	enumerable: true,
	get: function() {
		return reportKeysInPrompt;
	}
});
Object.defineProperty(exports, "reportMissingCode", {
	enumerable: true,
	get: function() {
		return reportMissingCode;
	}
});
Object.defineProperty(exports, "reportReplies", {
	enumerable: true,
	get: function() {
		return reportReplies;
	}
});
Object.defineProperty(exports, "roundsOf", {
	enumerable: true,
	get: function() {
		return roundsOf;
	}
});
Object.defineProperty(exports, "runLine", {
	enumerable: true,
	get: function() {
		return runLine$1;
	}
});
Object.defineProperty(exports, "runOneLiner", {
	enumerable: true,
	get: function() {
		return runOneLiner;
	}
});
Object.defineProperty(exports, "runShell", {
	enumerable: true,
	get: function() {
		return runShell;
	}
});
Object.defineProperty(exports, "runUncalledFunctions", {
	enumerable: true,
	get: function() {
		return runUncalledFunctions;
	}
});
Object.defineProperty(exports, "standingFor", {
	enumerable: true,
	get: function() {
		return standingFor;
	}
});
Object.defineProperty(exports, "tokenOf", {
	enumerable: true,
	get: function() {
		return tokenOf;
	}
});
Object.defineProperty(exports, "walkScript", {
	enumerable: true,
	get: function() {
		return walkScript;
	}
});
Object.defineProperty(exports, "withCarriageReturns", {
	enumerable: true,
	get: function() {
		return withCarriageReturns;
	}
});
Object.defineProperty(exports, "withWholeStrings", {
	enumerable: true,
	get: function() {
		return withWholeStrings;
	}
});
Object.defineProperty(exports, "withoutBatsTests", {
	enumerable: true,
	get: function() {
		return withoutBatsTests;
	}
});
Object.defineProperty(exports, "withoutNuls", {
	enumerable: true,
	get: function() {
		return withoutNuls;
	}
});
Object.defineProperty(exports, "zshAsBash", {
	enumerable: true,
	get: function() {
		return zshAsBash;
	}
});
