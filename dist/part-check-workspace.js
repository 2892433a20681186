Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
const require_formats = require("./part-formats.js");
const require_folder = require("./part-folder.js");
const require_run = require("./part-run.js");
const require_tree = require("./part-tree.js");
const require_config = require("./part-config.js");
const require_verdict = require("./part-verdict2.js");
const require_history = require("./part-history2.js");
const require_load = require("./part-load.js");
const require_settings = require("./part-settings.js");
const require_change = require("./part-change.js");
const require_checkout = require("./part-checkout.js");
const require_comments = require("./part-comments.js");
const require_document = require("./part-document.js");
const require_lock = require("./part-lock.js");
const require_capabilities = require("./part-capabilities.js");
const require_ignored = require("./part-ignored.js");
const require_introduced = require("./part-introduced.js");
const require_outcome = require("./part-outcome.js");
function editsIn(head, before, source, { files }) {
	const differs = (path) => require_load.storedFile(head, path)?.text !== require_load.storedFile(before, path)?.text;
	const [now, then] = [source(head), source(before)];
	const isSame = now?.file.text === then?.file.text && require_formats.folderOf(now?.key ?? "") === require_formats.folderOf(then?.key ?? "");
	const extended = files.slice(0, -1).flatMap(({ tracked }) => tracked && differs(tracked) ? tracked : []);
	return {
		config: [...isSame ? [] : [(now ?? then)?.file.path], ...extended],
		lock: differs("agent-lint.lock") || differs("agent-lint.lock.sig")
	};
}
function editSubjects(edits, trust) {
	const edit = (of, path) => {
		return {
			kind: "settings-edit",
			of,
			span: require_formats.pathSpan(path),
			trustedBecause: trust[of]
		};
	};
	return [...edits.config.map((path) => edit("config", path)), ...edits.lock ? [edit("lock", require_formats.LOCK_FILE)] : []];
}
function replayProblem(seal, current) {
	if (!seal) return require_formats.msg`${require_formats.LOCK_FILE} was not signed by "agent-lint approve"`;
	if (!current) return void 0;
	if (seal.project !== current.project) return require_formats.msg`${require_formats.LOCK_FILE} was signed for another repository`;
	return seal.revision > current.revision ? void 0 : require_formats.msg`the signature of ${require_formats.LOCK_FILE} is no newer than the base's`;
}
async function settingsAtBase(base, source) {
	try {
		const config = await require_load.configFrom(source(base));
		return {
			config,
			...await require_settings.loadLock(base, config.signers)
		};
	} catch (error) {
		if (!(error instanceof require_formats.AgentLintError)) throw error;
		throw new require_formats.AgentLintError(`in the base, ${error.message} (a change that repairs this needs --trust-head)`);
	}
}
async function settingsForChange(head, change, source, trustHead) {
	if (trustHead) {
		const own = await require_settings.ownSettings(head, source);
		const edits = editsIn(head, change.before(), source, own.config);
		const reason = require_formats.msg`--trust-head was given`;
		const subjects = [...own.subjects, ...editSubjects(edits, {
			config: reason,
			lock: reason
		})];
		return {
			...own,
			trustedBecause: reason,
			subjects
		};
	}
	const base = await settingsAtBase(change.base, source);
	const edits = editsIn(head, change.before(), source, base.config);
	const headConfig = edits.config.length > 0 ? await require_load.configFrom(source(head)) : base.config;
	const proposed = edits.lock ? await require_settings.loadLock(head, base.config.signers) : void 0;
	const seal = proposed?.lock?.seal;
	const problem = proposed?.problem ?? (proposed?.signer ? replayProblem(seal, base.lock?.seal) : base.problem);
	if (problem || !proposed?.signer || !seal) {
		const subjects = [...require_settings.signatureSubjects(problem), ...editSubjects(edits, {})];
		const lock = base.problem ? void 0 : base.lock;
		return {
			config: base.config,
			lock,
			proposedLock: proposed?.lock,
			comments: [],
			subjects
		};
	}
	const reason = require_formats.msg`${proposed.signer} signed it`;
	const isConfigSigned = seal.config === require_load.configDigest(headConfig);
	return {
		config: isConfigSigned ? headConfig : base.config,
		lock: proposed.lock,
		comments: seal.suppressed,
		trustedBecause: reason,
		subjects: editSubjects(edits, {
			config: isConfigSigned ? reason : void 0,
			lock: reason
		})
	};
}
var MOST_RULES = 5;
var IN_EARLIER_COMMIT = "A secret in an earlier commit cannot be approved. Revoke it if it is real, and squash the commits of this branch.";
function howToClear(result, { config, lock }, { label, trustHead }) {
	const failing = new Set(result.findings.filter(({ level }) => require_formats.isAtLeast(level, result.failOn)).map(({ ruleId }) => ruleId));
	if (result.passed || failing.size === 0) return [];
	const approve = ["agent-lint approve", ...!lock || failing.size > MOST_RULES || [...failing].some((id) => /^(?:lock|config)\//.test(id)) ? [] : [...failing].map((id) => `--only ${id}`)].join(" ");
	if (config.signers.length > 0) return [`If a finding is wrong, have a signer run "${approve} --sign KEY" on this branch, and commit both files.`];
	const first = `If a finding is wrong, run "${approve}" on this branch and commit the lock`;
	if (trustHead) return [`${first}.`];
	return [`${first}. A maintainer who agrees then ${label ? `adds the label that the next run names. To accept this commit as it is, a maintainer adds the label ${label.name}` : "runs this check with --trust-head"}.`];
}
function walk(repository, isLeftOut) {
	const entries = [];
	const folders = [""];
	for (const folder of folders) for (const entry of repository.list(folder)) if (entry.kind !== "folder") entries.push(entry);
	else if (!isLeftOut(entry.path, true)) folders.push(entry.path);
	return entries;
}
function loadedByName({ tree }) {
	const classifier = new require_comments.Classifier(require_comments.ADAPTERS, tree.location);
	return (path) => classifier.isSearchedFolder(path) || classifier.claimsOn(path).some(({ kind }) => !kind.recognises);
}
function scopeAround(wanted, repository, options) {
	const { prefilter = true } = options;
	const { tree } = repository;
	const classifier = new require_comments.Classifier(require_comments.ADAPTERS, tree.location);
	const keywords = classifier.keywords();
	const above = require_comments.foldCase(`${tree.location.join("/")}/`);
	const found = (tree instanceof require_change.StagedTree && prefilter && !keywords.some((word) => above.includes(word)) ? tree.candidates(keywords) : walk(repository, require_introduced.leftOutBy(options))).filter(({ path, kind }) => kind === "link" || classifier.isNamed(path)).map(({ path }) => path);
	const paths = [...wanted, ...found];
	if (tree instanceof require_change.StagedTree) tree.expect(paths);
	return paths;
}
function lineageOf(path) {
	return path === "" ? [] : [...lineageOf(require_formats.folderOf(path)), path];
}
function straysUnder(patterns, { paths, base }) {
	const classifier = new require_comments.Classifier(require_comments.ADAPTERS, base.tree.location);
	const isStray = (path, matches) => {
		const top = lineageOf(path).find((at) => matches(at, at !== path));
		const isFolder = top !== path;
		const renamed = require_formats.joinPath(require_formats.folderOf(top), isFolder ? "_" : `_.${require_formats.extensionOf(path)}`);
		if (base.entryAt(top) || matches(renamed, isFolder)) return false;
		const isInForceAbove = (root) => root.startsWith("..") || root.length < top.length;
		return classifier.claimsOn(path).some(({ kind, root }) => !kind.recognises && isInForceAbove(root));
	};
	return new Set(paths.filter((path) => patterns.some((matches) => matches(path) && isStray(path, matches))));
}
function withStraysRead(config, change) {
	const read = new Set([...straysUnder([config.excludes], change)].flatMap(lineageOf));
	return {
		...config,
		excludes: (path, isFolder) => !read.has(path) && config.excludes(path, isFolder)
	};
}
function loadedIn({ analysis }) {
	return analysis.inventory.loaded.map(({ path }) => path);
}
async function inspectBefore(repository, { inspection: now, options }, changed) {
	const places = now.findings.flatMap(require_introduced.pathsOf);
	const paths = [
		...options.paths ?? scopeAround(changed, repository, options),
		...loadedIn(now),
		...places
	];
	const followers = options.prefilter !== false && !now.findings.some(require_introduced.isAboutUnread) ? require_comments.followersJudging(places) : void 0;
	return await require_introduced.inspect(repository, {
		...options,
		followers,
		paths: paths.filter(Boolean),
		onProgress: void 0
	});
}
function isPlainFile(path, repository) {
	return !(require_document.formatOf(path) !== void 0 || require_formats.nameOf(path).startsWith(".") || require_formats.extensionOf(path) === "") && repository.entryAt(path)?.kind === "file";
}
function areBystanders(paths, { analysis, repository }) {
	const { loaded, commands } = analysis.inventory;
	const used = new Set([...loaded, ...commands.flatMap(({ scripts }) => scripts)].map(({ path }) => path));
	return paths.every((path) => !analysis.consulted.has(path) && !require_ignored.liesIn(used, path) && isPlainFile(path, repository));
}
async function inspectCommit(repository, options, { paths }) {
	const isLoadedByName = loadedByName(repository);
	if (options.prefilter !== false && paths.every((path) => isPlainFile(path, repository) && !isLoadedByName(path))) {
		const brief = await require_introduced.inspect(repository, {
			...options,
			followers: require_comments.followersJudging(paths)
		});
		if (areBystanders(paths, brief)) return brief;
	}
	return await require_introduced.inspect(repository, options);
}
async function outcomeOfCommit(head, change) {
	const touched = new Set(change.paths);
	const isTouched = (path) => touched.has(path);
	const isContained = touched.size === 0 || head.options.prefilter !== false && areBystanders(change.paths, head.inspection);
	const all = require_outcome.findingsOf(head.inspection, head.settings, false).filter((item) => !isContained || require_outcome.touches(item, isTouched));
	const overflow = head.inspection.analysis.overflow.filter(({ path }) => isTouched(path));
	const before = all.every(({ location }) => isTouched(location.path)) ? void 0 : change.before();
	if (!before) return {
		findings: all,
		overflow
	};
	const earlier = await inspectBefore(before, head, change.paths);
	const isNew = require_introduced.absentFrom(require_outcome.findingsOf(earlier, head.settings, false), earlier, head.inspection);
	return {
		findings: all.filter((finding) => isTouched(finding.location.path) || isNew(finding)),
		overflow
	};
}
function liesInSubmodule(repository, path) {
	for (let folder = require_formats.folderOf(path); folder !== ""; folder = require_formats.folderOf(folder)) if (repository.entryAt(folder)?.kind === "submodule") return true;
	return false;
}
function commentEdits({ inspection, settings }, before) {
	const isNewlySuppressed = require_introduced.absentFrom(before.suppressions.flatMap(({ findings }) => findings), before, inspection);
	const obeyed = require_outcome.suppressedIn(inspection, settings);
	return inspection.suppressions.flatMap((suppression) => {
		const named = suppression.findings.filter(isNewlySuppressed);
		const trustedBecause = named.every((finding) => obeyed.has(finding)) ? settings.trustedBecause : void 0;
		const { span } = suppression.subject;
		return named.length > 0 ? [{
			kind: "settings-edit",
			of: "suppression",
			span,
			trustedBecause
		}] : [];
	});
}
function excludedChanges({ inspection, settings }, changed) {
	const loaded = new Set(loadedIn(inspection));
	const isLoadedByName = loadedByName(inspection.repository);
	return changed.filter((path) => settings.config.excludes(path) && !loaded.has(path)).filter((path) => isLoadedByName(path) && inspection.repository.entryAt(path)).map((path) => ({
		kind: "excluded-change",
		span: require_formats.pathSpan(path)
	}));
}
function waysAdded(head, change, before) {
	const strays = straysUnder(head.settings.config.overrides.map(({ matches }) => matches), change);
	return (path) => {
		const ways = require_lock.addedWays({ via: before.waysTo(path) }, head.inspection.waysTo(path));
		return [path, ...ways].some((way) => strays.has(way)) ? [""] : ways;
	};
}
async function inspectBase(head, change) {
	const { inspection: now, options } = head;
	const changed = new Set(change.paths);
	const affected = now.findings.filter((finding) => require_outcome.touches(finding, (path) => changed.has(path)));
	const isPartial = options.prefilter !== false && areBystanders(change.paths, now) && affected.every((finding) => !require_outcome.touches(finding, (path) => !changed.has(path)) && finding.rule.checkAll === void 0);
	return {
		inspection: isPartial ? await require_introduced.inspect(change.before(), {
			...options,
			paths: affected.flatMap(require_introduced.pathsOf),
			onProgress: void 0
		}) : await inspectBefore(change.before(), head, change.paths),
		isPartial
	};
}
function outcomeOfChange(head, change, { inspection: before, isPartial }) {
	const { inspection: now, settings, options } = head;
	const changed = new Set([...change.paths, ...change.paths.flatMap((path) => now.repository.find(path)?.path ?? [])]);
	const isChanged = (path) => changed.has("") || require_ignored.liesIn(changed, path);
	if (isPartial) {
		const isNew = require_introduced.absentFrom(before.findings, before, now);
		const suppressions = now.suppressions.filter(({ subject }) => isChanged(subject.span.file.path));
		return {
			findings: now.findings.filter((finding) => require_outcome.touches(finding, isChanged) && isNew(finding)),
			overflow: now.analysis.overflow.filter(({ path }) => isChanged(path)),
			subjects: [...commentEdits({
				...head,
				inspection: {
					...now,
					suppressions
				}
			}, before), ...excludedChanges(head, change.paths)],
			changes: []
		};
	}
	const isUnversioned = (path) => options.isIgnored(path) || liesInSubmodule(before.repository, path);
	const isNew = require_introduced.absentFrom(require_outcome.findingsOf(before, settings, !options.paths), before, now);
	const isDueAgain = require_introduced.dueAgain(before, now);
	const findings = require_outcome.findingsOf(now, settings, !options.paths).filter((finding) => {
		const { path } = finding.location;
		if (isUnversioned(path)) return require_outcome.touches(finding, isChanged) || now.waysTo(path).some(isChanged);
		return isNew(finding) || isDueAgain(finding) || require_introduced.isAboutUnread(finding) && isChanged(path);
	});
	const newWaysTo = waysAdded(head, change, before);
	return {
		findings,
		overflow: now.analysis.overflow.filter(({ path }) => isChanged(path) || now.waysTo(path).some(isChanged)),
		subjects: [...commentEdits(head, before), ...excludedChanges(head, change.paths)],
		changes: require_capabilities.capabilityChanges(before, now).filter(({ path }) => isChanged(path) || !isUnversioned(path)),
		newWaysTo: settings.trustedBecause ? void 0 : newWaysTo
	};
}
function requireGit({ isGit, root }, options) {
	const option = [
		"staged",
		"base",
		"head"
	].find((name) => (options[name] ?? false) !== false);
	if (option && !isGit) throw new require_formats.AgentLintError(`--${option} needs a git repository, and ${root} is not in one`);
	if (options.staged && options.head !== void 0) throw new require_formats.AgentLintError("--head cannot be used with --staged");
}
function commitToCheck(root, { head, base, staged }) {
	if (head !== void 0) return require_change.namedCommit(root, "--head", head);
	return base !== void 0 && !staged && (0, node_fs.readdirSync)(root).length === 1 ? require_run.resolveCommit(root, "HEAD") : void 0;
}
function openHead(workspace, { staged, head }, staging, change) {
	const { root, paths } = workspace;
	const tree = staged ? staging?.index ?? require_tree.indexTree(root) : head && require_tree.commitTree(root, head);
	const repository = tree ? new require_folder.Repository(tree) : require_checkout.checkout(workspace, change?.expected);
	const missing = paths?.find((path) => !repository.entryAt(path));
	if (missing === void 0) return repository;
	throw new require_formats.AgentLintError(`cannot check ${missing}: ${staged ? "it is not in the index" : "no such file or folder"}`);
}
async function settingsOf(workspace, head, options, change) {
	if (options.untrusted) return require_settings.NO_SETTINGS;
	const source = require_settings.configSource(workspace, options.config, change?.base);
	if (!change) return require_settings.ownSettings(head, source);
	const settings = await settingsForChange(head, change, source, options.trustHead ?? false);
	return settings.trustedBecause ? settings : {
		...settings,
		config: withStraysRead(settings.config, change)
	};
}
function ignoredOf(workspace, head, options, change) {
	if (options.staged || options.head) return () => false;
	const isIgnored = require_ignored.ignoredIn(workspace, head);
	if (!change?.paths.some((path) => require_formats.nameOf(path) === ".gitignore") || options.trustHead) return isIgnored;
	const wasIgnored = require_ignored.ignoredByFiles(change.base);
	return (path, isFolder) => isIgnored(path, isFolder) && wasIgnored(path, isFolder);
}
function narrowed(outcome, paths) {
	if (!paths) return outcome;
	const named = new Set(paths);
	const includes = (path) => require_ignored.liesIn(named, path);
	return {
		...outcome,
		findings: outcome.findings.filter((finding) => require_outcome.touches(finding, includes)),
		overflow: outcome.overflow.filter(({ path }) => includes(path)),
		subjects: outcome.subjects?.filter(({ span }) => includes(span.file.path))
	};
}
function wholeOutcome({ inspection, settings, options }) {
	return {
		findings: require_outcome.findingsOf(inspection, settings, !options.paths),
		overflow: inspection.analysis.overflow
	};
}
function targetOf({ paths = ["."] }, commit, base) {
	const scope = paths.length === 1 ? paths[0] : require_formats.counted(paths.length, "path");
	if (commit) return `${scope} (${require_formats.counted(commit.paths.length, "staged file")})`;
	return base === void 0 ? scope : `${scope} (since ${/^[0-9a-f]{40,64}$/.test(base) ? base.slice(0, 12) : base})`;
}
async function asInBase(settings, { inspection, isPartial }) {
	const { config, subjects } = settings;
	const known = inspection.findings.flatMap(({ evidence }) => [...evidence.values()]);
	const allow = isPartial ? config.allow : {
		...config.allow,
		servers: require_config.heldTo(known, config.allow.servers)
	};
	return {
		...await require_settings.withCurrentLock(settings, inspection),
		config: {
			...config,
			allow
		},
		subjects
	};
}
async function withPastSecrets(outcome, { inspection, settings }, change) {
	if (!change.history) return outcome;
	const past = await require_history.searchHistory({
		history: change.history,
		location: inspection.repository.tree.location,
		present: inspection.findings,
		sanitiser: inspection.analysis.sanitiser,
		isWanted: (version) => !change.isLatest(version) && !settings.config.excludes(version.path),
		before: () => change.before().tree
	});
	const findings = [...outcome.findings, ...past.findings];
	const advice = past.findings.length > 0 ? [IN_EARLIER_COMMIT] : [];
	return {
		...outcome,
		findings,
		overflow: [...outcome.overflow, ...past.overflow],
		notices: [...past.notices, ...advice]
	};
}
async function outcomeOf({ root, isGit }, found, change, commit) {
	const before = change && await inspectBase(found, change);
	const settings = before && !found.settings.trustedBecause ? await asInBase(found.settings, before) : await require_settings.withCurrentLock(found.settings, found.inspection, isGit ? root : void 0);
	const head = {
		...found,
		settings
	};
	if (change && before) return {
		...await withPastSecrets(outcomeOfChange(head, change, before), head, change),
		settings
	};
	return {
		...commit ? await outcomeOfCommit(head, commit) : wholeOutcome(head),
		settings
	};
}
function acceptedBy({ label }, { config }) {
	return label?.isSet && config.signers.length === 0 ? [`The label ${label.name} accepts this commit, so its findings do not fail.`] : [];
}
async function checkWorkspace(workspace, given, staging, prefilter = true) {
	requireGit(workspace, given);
	const { root } = workspace;
	const options = {
		...given,
		head: commitToCheck(root, given)
	};
	const { policy, onProgress, base, staged = false } = options;
	const reviewer = options.review && (await Promise.resolve().then(() => require("./part-review.js"))).prepareReview(options.review);
	const change = base === void 0 ? void 0 : require_change.changeFromBase(root, base, staged, options.head);
	const repository = openHead(workspace, options, staging, change);
	const commit = staging && require_change.stagedChange(root, staging);
	const stored = await settingsOf(workspace, repository, options, change);
	const isIgnored = ignoredOf(workspace, repository, options, change);
	const looking = {
		config: stored.config,
		isIgnored,
		onProgress,
		prefilter,
		readsComments: stored.comments !== "none"
	};
	const wanted = commit?.paths ?? workspace.paths;
	const approved = commit ? stored.lock?.commands.map(({ path }) => path) ?? [] : [];
	const inspectOptions = {
		...looking,
		paths: wanted && scopeAround([...wanted, ...approved], repository, looking)
	};
	const now = commit ? await inspectCommit(repository, inspectOptions, commit) : await require_introduced.inspect(repository, inspectOptions);
	const { settings, ...found } = await outcomeOf(workspace, {
		inspection: now,
		options: inspectOptions,
		settings: stored
	}, change, commit);
	const { overflow, changes, newWaysTo, subjects = [], ...outcome } = narrowed(found, workspace.paths);
	const excused = require_outcome.excuse(outcome.findings, now, settings);
	const findings = [...excused.findings, ...require_introduced.findingsOn([...settings.subjects, ...subjects])];
	const accepted = change ? acceptedBy(options, settings) : [];
	const notices = [
		...accepted,
		...change?.notices ?? [],
		...outcome.notices ?? [],
		...excused.notices
	];
	const isLeftOut = require_introduced.leftOutBy(looking);
	const review = await reviewer?.({
		tree: repository.tree,
		folder: root,
		paths: workspace.paths,
		excludes: ({ path, kind }) => isLeftOut(path, kind === "folder"),
		sanitiser: now.analysis.sanitiser,
		change: change ?? commit
	});
	const failOn = accepted.length > 0 ? "never" : options.failOn;
	const target = targetOf(workspace, commit, base);
	const result = require_verdict.concludeUnder(settings.config, {
		...now.analysis,
		findings,
		overflow
	}, {
		target,
		commit: options.head,
		policy,
		failOn,
		notices,
		changes,
		newWaysTo,
		review
	});
	return change ? {
		...result,
		notices: [...result.notices, ...howToClear(result, settings, options)]
	} : result;
}
exports.checkWorkspace = checkWorkspace;
