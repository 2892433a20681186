let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_run = require("./part-run.js");
var REMOVAL = {
	recursive: true,
	force: true,
	maxRetries: 3
};
var JANITOR = `process.stdin.resume().on('close', () => require('node:fs').rmSync(process.argv[1], ${JSON.stringify(REMOVAL)}))`;
function createScratch() {
	const path = (0, node_path.resolve)((0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "agent-lint-")));
	const janitor = (0, node_child_process.spawn)(process.execPath, [
		"--eval",
		JANITOR,
		path
	], {
		cwd: (0, node_path.dirname)(process.execPath),
		env: {
			...process.env,
			NODE_OPTIONS: "",
			NODE_EXTRA_CA_CERTS: ""
		},
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		],
		detached: true,
		windowsHide: true
	});
	janitor.on("error", () => void 0);
	return {
		path,
		remove() {
			janitor.kill("SIGKILL");
			(0, node_fs.rmSync)(path, REMOVAL);
		}
	};
}
function initialise(gitDir, objectFormat) {
	for (const name of ["config", "HEAD"]) (0, node_fs.rmSync)((0, node_path.join)(gitDir, name), { force: true });
	require_run.runGit({ gitDir }, [
		"init",
		"--quiet",
		"--bare",
		"--template=",
		`--object-format=${objectFormat}`
	]);
}
Object.defineProperty(exports, "createScratch", {
	enumerable: true,
	get: function() {
		return createScratch;
	}
});
Object.defineProperty(exports, "initialise", {
	enumerable: true,
	get: function() {
		return initialise;
	}
});
