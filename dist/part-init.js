Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_formats = require("./part-formats.js");
const require_commands = require("./part-commands.js");
const require_address = require("./part-address.js");
const require_run = require("./part-run.js");
const require_workspace = require("./part-workspace.js");
var ON_GITHUB = /^(?:\w{1,9}:\/\/)?(?:git@)?github\.com[:/]([\w-]{1,39}\/[\w.-]{1,100}?)(?:\.git)?\/?$/;
var REMOTE_URL = /^(?:(?:https?|ssh|git):\/\/|[\w.-]{1,100}@)[\w@:/.~+%-]{3,500}$/;
function manifestAt(path) {
	return (0, node_fs.existsSync)(path) ? JSON.parse((0, node_fs.readFileSync)(path, "utf8")) : {};
}
function ofClone(home) {
	if (!(0, node_fs.existsSync)((0, node_path.join)(home, ".git")) || manifestAt((0, node_path.join)(home, "package.json")).name !== "agent-lint") return [];
	const ask = (...args) => require_run.tryGit(home, [`--git-dir=${(0, node_path.join)(home, ".git")}`, ...args]).stdout.toString().trim();
	return [ask("config", "remote.origin.url"), ask("rev-parse", "HEAD")];
}
function ofPackage(home) {
	const { packages } = manifestAt((0, node_path.join)((0, node_path.dirname)(home), ".package-lock.json"));
	return packages?.[`node_modules/${(0, node_path.basename)(home)}`]?.resolved?.replace(/^git\+/, "").split("#") ?? [];
}
function originOf(script) {
	const home = (0, node_path.dirname)((0, node_path.dirname)(script));
	const [address = "", commit = ""] = (0, node_path.basename)((0, node_path.dirname)(home)) === "node_modules" ? ofPackage(home) : ofClone(home);
	const url = require_address.publicName(address);
	if (!REMOTE_URL.test(url) || !require_run.COMMIT_ID.test(commit)) return void 0;
	const github = ON_GITHUB.exec(url)?.[1];
	return {
		url: github ? `https://github.com/${github}` : url,
		commit,
		github
	};
}
var OWNER = "OWNER";
var CONFIG = `# Settings for "agent-lint check". "agent-lint rules" lists the rules.
version: 1

# permissive, warn-only, strict or paranoid
policy: strict

# error, warning, note or off, for a rule or a whole family
rules:
  # skill/*: note

# Patterns as in .gitignore. A file that an agent reaches is still read.
exclude:
  # - /third_party/

allow:
  hosts:
    # - gateway.example.com
`;
function hookEntry({ origin, command }) {
	if (origin) return `  - repo: ${origin.url}\n    rev: ${origin.commit}\n    hooks:\n      - id: agent-lint\n`;
	return `  - repo: local
    hooks:
      - id: agent-lint
        name: agent-lint
        language: system
        entry: ${JSON.stringify(`${command} check --pre-commit`)}
        args: ["--"]
        types: []
        types_or: [file, symlink]
        always_run: true
        require_serial: true
        verbose: true
        stages: [pre-commit, pre-merge-commit, manual]
`;
}
function workflow({ origin }) {
	return `name: agent-lint

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  agent-lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: ${origin?.github ? `${origin.github}@${origin.commit}` : `${OWNER}/agent-lint@v${require_formats.VERSION}`}
        with:
          # A maintainer can accept one commit of a pull request with the label that a failed run names.
          accept-label: true
          # What has been merged was reviewed, its approvals included.
          trust-head: \${{ github.event_name == 'push' }}
`;
}
function starterFiles(installation) {
	const entry = hookEntry(installation);
	return [
		{
			names: require_formats.CONFIG_FILES,
			text: CONFIG
		},
		{
			names: [".pre-commit-config.yaml"],
			text: `repos:\n${entry}`,
			addition: entry
		},
		{
			names: [".github/workflows/agent-lint.yml", ".github/workflows/agent-lint.yaml"],
			text: workflow(installation)
		}
	];
}
function create(root, repository, { names: [path], text }) {
	try {
		if (repository.resolve(path).status === "outside") throw new Error("a link leads out of the repository");
		(0, node_fs.mkdirSync)((0, node_path.dirname)((0, node_path.join)(root, path)), { recursive: true });
		(0, node_fs.writeFileSync)((0, node_path.join)(root, path), text, { flag: "wx" });
	} catch (error) {
		throw new require_formats.AgentLintError(`cannot write ${path}: ${require_formats.reasonOf(error)}`);
	}
}
function commandFor(script, root) {
	const inside = require_workspace.within(root, script);
	const onPath = (process.env.PATH ?? "").split(node_path.delimiter).map((folder) => (0, node_path.join)(folder, "agent-lint")).find(node_fs.existsSync);
	if (!inside && onPath && (0, node_fs.realpathSync)(onPath) === script && !onPath.includes("node_modules")) return "agent-lint";
	return `node ${require_commands.quoted(inside ?? script.replaceAll(node_path.sep, "/"))}`;
}
function init(script, cwd) {
	const workspace = require_workspace.openWorkspace(cwd);
	const repository = require_workspace.workTree(workspace);
	const real = (0, node_fs.realpathSync)(script);
	const [origin, command] = [originOf(real), commandFor(real, workspace.root)];
	const lines = starterFiles({
		origin,
		command
	}).map((starter) => {
		const existing = starter.names.find((name) => repository.entryAt(name));
		if (existing === void 0) {
			create(workspace.root, repository, starter);
			return `Wrote ${starter.names[0]}.`;
		}
		return `Left ${existing} as it is.${starter.addition && !repository.peek(existing)?.text.includes("agent-lint") ? ` Add this to its list of repos:\n\n${starter.addition}` : ""}`;
	});
	const steps = [
		`Run "pre-commit install".${origin ? "" : ` The hook starts this copy, as: ${command}`}`,
		"Run \"agent-lint check\", fix what it finds, and record the rest with \"agent-lint approve\".",
		...origin?.github ? [] : [`This copy has no known address on GitHub. Replace ${OWNER} in the workflow with the account that holds one,\n     and the version with one of its commits.`]
	];
	return [
		...lines,
		"",
		"Next:",
		...steps.map((step, i) => `  ${i + 1}. ${step}`),
		""
	].join("\n");
}
exports.init = init;
