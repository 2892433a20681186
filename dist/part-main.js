Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_output = require("./part-output.js");
const require_formats = require("./part-formats.js");
const require_check = require("./part-check.js");
const require_workspace = require("./part-workspace.js");
const require_options = require("./part-options.js");
const require_markdown_text = require("./part-markdown-text.js");
const require_github = require("./part-github.js");
const require_json = require("./part-json.js");
const require_markdown = require("./part-markdown.js");
const require_sarif = require("./part-sarif.js");
const require_text = require("./part-text.js");
const require_review_text = require("./part-review-text.js");
const require_run = require("./part-run.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
var RENDERERS = {
	text: require_text.renderText,
	sarif: require_sarif.renderSarif,
	json: require_json.renderJson,
	github: require_github.renderGithub,
	markdown: require_markdown.renderMarkdown
};
function render(results, failures, options) {
	return RENDERERS[options.format](results, failures, options);
}
var NO_BASE = "none";
var USUAL_COMMITS = 100;
var LABEL_ID_CHARS = 40;
var NO_PASS = "a pull request cannot pass without its base's config and lock; check out with fetch-depth: 0";
var FALLBACK = "Everything was checked with the default settings, and no config, lock or suppression comment was obeyed.";
function linesOf(output) {
	return output.toString().split("\n").filter(Boolean);
}
function mergedInto(root, head) {
	const [header = ""] = require_run.tryGit(root, [
		"cat-file",
		"commit",
		"HEAD"
	]).stdout.toString().split("\n\n", 1);
	const parents = header.split("\n").flatMap((line) => line.startsWith("parent ") ? line.slice(7) : []);
	return parents.length === 2 && parents[1] === head ? parents[0] : void 0;
}
function remoteOf(root) {
	const remotes = linesOf(require_run.runGit(root, ["remote"]));
	return remotes.includes("origin") ? "origin" : remotes[0];
}
function fetching(remote, extent, names) {
	return [
		"fetch",
		"--quiet",
		"--no-tags",
		"--no-recurse-submodules",
		...extent,
		"--",
		remote,
		...names
	];
}
function obtainCommit(root, ref) {
	const remote = remoteOf(root);
	const names = require_run.COMMIT_ID.test(ref) || ref.startsWith("HEAD") ? [ref] : [`refs/remotes/${remote}/${ref}`, ref];
	for (const name of names) {
		const commit = require_run.resolveCommit(root, name);
		if (commit) return commit;
	}
	if (!remote || !require_run.isRefName(ref)) throw new require_formats.AgentLintError("it is not in the checkout");
	const name = ref.startsWith(`${remote}/`) ? ref.slice(remote.length + 1) : ref;
	require_run.runGit(root, fetching(remote, require_run.isShallow(root) ? ["--depth=1"] : [], [name]));
	const commit = require_run.resolveCommit(root, "FETCH_HEAD");
	if (!commit) throw new require_formats.AgentLintError("it is not a commit");
	return commit;
}
function absentHead(root, { head, base, isOnBase }) {
	if (head === void 0 || require_run.tryGit(root, [
		"merge-base",
		"--is-ancestor",
		head,
		"HEAD"
	]).ok) return void 0;
	try {
		return obtainCommit(root, head);
	} catch (error) {
		if (!(error instanceof require_formats.AgentLintError)) throw error;
		if (!isOnBase && !(base && require_run.resolveCommit(root, base))) return void 0;
		throw new require_formats.AgentLintError(`the pull request is not checked out, and could not be fetched: ${error.message}`);
	}
}
function deepen(root, base, head, { commits = USUAL_COMMITS }) {
	const remote = require_run.isShallow(root) && remoteOf(root);
	const end = remote && (head ?? require_run.resolveCommit(root, "HEAD"));
	if (!remote || !end || end === base) return;
	require_run.tryGit(root, head ? fetching(remote, ["--unshallow"], [head, base]) : fetching(remote, [`--deepen=${commits + 1}`], [end]));
}
function labelFor({ head, labels }) {
	const name = head && `accepted:${head.slice(0, LABEL_ID_CHARS)}`;
	return name ? {
		name,
		isSet: labels.includes(name)
	} : void 0;
}
function planFor({ root, isGit }, inputs, event) {
	const { config, trustHead } = inputs;
	const merged = isGit ? mergedInto(root, event.head) : void 0;
	const head = isGit && !merged ? absentHead(root, event) : void 0;
	if (!isGit && event.isOnBase) throw new require_formats.AgentLintError("pull_request_target needs a git checkout to fetch the pull request into");
	const wanted = inputs.base ?? merged ?? event.base;
	if (wanted === void 0 || wanted === NO_BASE) {
		const wantsNoBase = wanted === NO_BASE || !event.isPush;
		if (trustHead || event.isOwn && wantsNoBase) return { options: {
			config,
			head
		} };
		return {
			options: {
				untrusted: true,
				head
			},
			warning: `There is no base to take settings from. ${FALLBACK}`
		};
	}
	try {
		if (!isGit) throw new require_formats.AgentLintError("the path is not in a git repository");
		const base = obtainCommit(root, wanted);
		deepen(root, base, head, event);
		return { options: {
			base,
			head,
			config,
			trustHead,
			label: inputs.acceptLabel ? labelFor(event) : void 0
		} };
	} catch (error) {
		if (!(error instanceof require_formats.AgentLintError)) throw error;
		const named = require_run.COMMIT_ID.test(wanted) ? `commit ${wanted}` : wanted;
		return {
			options: {
				untrusted: true,
				head
			},
			warning: `The base, ${named}, could not be fetched (${error.message}). ${FALLBACK}`,
			doubt: isGit && event.head && (merged || require_run.resolveCommit(root, event.head)) ? NO_PASS : void 0
		};
	}
}
var OWN_EVENTS = new Set([
	"push",
	"schedule",
	"workflow_dispatch",
	"repository_dispatch",
	"release"
]);
function readPayload(path) {
	try {
		return path && JSON.parse((0, node_fs.readFileSync)(path, "utf8")) || {};
	} catch (error) {
		throw new require_formats.AgentLintError(`cannot read the event: ${require_formats.reasonOf(error)}`);
	}
}
function baseOfPush({ before, ref, repository }) {
	if (before && !/^0+$/.test(before)) return before;
	const defaultBranch = repository?.default_branch;
	return ref === `refs/heads/${defaultBranch}` ? void 0 : defaultBranch;
}
function readEvent() {
	const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_BASE_REF: baseBranch } = process.env;
	const payload = readPayload(path);
	const { pull_request: pullRequest, merge_group: mergeGroup } = payload;
	const base = name === "push" ? baseOfPush(payload) : pullRequest?.base?.sha ?? mergeGroup?.base_sha ?? baseBranch;
	const isFork = pullRequest?.head?.repo?.full_name !== pullRequest?.base?.repo?.full_name;
	return {
		base: base || void 0,
		head: pullRequest?.head?.sha,
		isOnBase: name === "pull_request_target",
		commits: pullRequest?.commits ?? payload.commits?.length,
		labels: pullRequest?.labels?.map((label) => label.name.toLowerCase()) ?? [],
		isOwn: OWN_EVENTS.has(name ?? ""),
		isPush: name === "push",
		lacksSecrets: isFork || process.env.GITHUB_ACTOR === "dependabot[bot]"
	};
}
var SUMMARY_BYTES = 1048576;
var CUT_NOTICE = "\n\nThe rest is too long for a summary. The SARIF report has all of it.\n";
function input(name) {
	return process.env[`INPUT_${name.toUpperCase()}`]?.trim() || void 0;
}
function append(variable, text) {
	const file = process.env[variable];
	try {
		if (file) (0, node_fs.appendFileSync)(file, text);
	} catch (error) {
		throw new require_formats.AgentLintError(`cannot write ${variable}: ${require_formats.reasonOf(error)}`);
	}
}
function setOutputs(outputs) {
	const lines = Object.entries(outputs).map(([name, value]) => `${name}=${value}`);
	if (lines.some((line) => /[\r\n]/.test(line))) throw new require_formats.AgentLintError("an output holds a line break");
	append("GITHUB_OUTPUT", `${lines.join("\n")}\n`);
}
function fitSummary(markdown) {
	const bytes = Buffer.from(markdown);
	if (bytes.length <= SUMMARY_BYTES) return markdown;
	return bytes.toString("utf8", 0, bytes.lastIndexOf("\n", 0xfffba)) + CUT_NOTICE;
}
function writeSummary(markdown) {
	append("GITHUB_STEP_SUMMARY", fitSummary(markdown));
}
function annotation(level, line) {
	return `::${level} title=agent-lint::${line.replaceAll("%", "%25")}\n`;
}
function choice(name, choices) {
	const value = input(name);
	const chosen = choices.find((option) => option === value?.toLowerCase());
	if (value !== void 0 && chosen === void 0) throw new require_formats.AgentLintError(`the input ${name} must be one of ${choices.join(", ")}, not "${value}"`);
	return chosen;
}
function number(name) {
	return input(name) === void 0 ? void 0 : Number(input(name));
}
function readInputs() {
	const workspace = (0, node_path.resolve)(process.env.GITHUB_WORKSPACE ?? ".");
	const lines = (input("path") ?? ".").split("\n").map((line) => line.trim());
	const config = input("config");
	return {
		workspace,
		paths: lines.filter(Boolean).map((line) => (0, node_path.resolve)(workspace, line)),
		policy: choice("policy", require_formats.POLICY_NAMES),
		failOn: choice("fail-on", require_formats.FAIL_ON_CHOICES),
		config: config && (0, node_path.resolve)(workspace, config),
		trustHead: choice("trust-head", ["true", "false"]) === "true",
		acceptLabel: choice("accept-label", ["true", "false"]) === "true",
		base: input("base"),
		sarifFile: (0, node_path.resolve)(workspace, input("sarif-file") ?? "agent-lint.sarif"),
		review: require_options.ifAsked({
			url: input("review"),
			model: input("review-model"),
			api: choice("review-api", require_options.REVIEW_APIS),
			command: input("review-command"),
			dryRun: choice("review-dry-run", ["true", "false"]) === "true",
			budget: number("review-budget"),
			timeout: number("review-timeout"),
			jobs: number("review-jobs")
		})
	};
}
function nearestExisting(folder) {
	return (0, node_fs.existsSync)(folder) || (0, node_path.dirname)(folder) === folder ? folder : nearestExisting((0, node_path.dirname)(folder));
}
function writeSarifFile(path, text, workspace) {
	try {
		const folder = (0, node_fs.realpathSync)(nearestExisting((0, node_path.dirname)(path)));
		if (require_workspace.within(workspace, path) !== void 0 && require_workspace.within((0, node_fs.realpathSync)(workspace), folder) === void 0) throw new Error("a link leads out of the workspace");
		(0, node_fs.mkdirSync)((0, node_path.dirname)(path), { recursive: true });
		(0, node_fs.rmSync)(path, { force: true });
		(0, node_fs.writeFileSync)(path, text, { flag: "wx" });
	} catch (error) {
		throw new require_formats.AgentLintError(`cannot write ${path}: ${require_formats.reasonOf(error)}`);
	}
}
var NO_KEY = "The review was skipped, since a run for a fork or for Dependabot has no key. The verdict rests on the static rules.";
async function run() {
	const inputs = readInputs();
	const { workspace, paths, policy, failOn, sarifFile } = inputs;
	const event = readEvent();
	const plan = planFor(require_workspace.openWorkspace(workspace, paths), inputs, event);
	const skipsReview = inputs.review && !inputs.review.dryRun && event.lacksSecrets && !process.env["AGENT_LINT_REVIEW_KEY"];
	const review = skipsReview ? void 0 : inputs.review;
	const warnings = [...plan.warning ? [new require_formats.Sanitiser().remark(plan.warning)] : [], ...skipsReview ? [NO_KEY] : []];
	for (const warning of warnings) await require_output.writeOutput(annotation("warning", warning));
	const checked = await require_check.check({
		cwd: workspace,
		paths,
		policy,
		failOn,
		review,
		...plan.options
	});
	if (plan.doubt && checked.passed) throw new require_formats.AgentLintError(plan.doubt);
	for (const line of checked.review ? require_review_text.unreviewedLines(checked.review) : []) await require_output.writeOutput(annotation("error", line));
	await require_output.writeOutput(render([checked], [], { format: "github" }));
	const result = {
		...checked,
		notices: [...warnings, ...checked.notices]
	};
	writeSarifFile(sarifFile, render([result], [], { format: "sarif" }), workspace);
	writeSummary(render([result], [], { format: "markdown" }));
	const { passed, counts } = result;
	setOutputs({
		passed,
		errors: counts.error,
		warnings: counts.warning,
		notes: counts.note,
		"sarif-file": sarifFile
	});
	return require_output.exitStatusOf([result], []);
}
async function main() {
	try {
		process.exitCode = await run();
	} catch (error) {
		process.exitCode = require_output.EXIT.couldNotRun;
		const reason = require_output.describeFailure(error);
		await require_output.writeOutput(annotation("error", reason));
		writeSummary(`## agent-lint: could not run\n\n${require_markdown_text.inertSentence(`Reason: ${reason}`)}\n`);
		setOutputs({ passed: false });
	}
}
exports.main = main;
