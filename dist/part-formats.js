const require_lazy = require("./part-lazy.js");
let node_buffer = require("node:buffer");
let node_crypto = require("node:crypto");
let node_zlib = require("node:zlib");
var AgentLintError = class extends Error {
	name = "AgentLintError";
};
var SYSTEM_ERRORS = {
	EACCES: "permission denied",
	EPERM: "permission denied",
	ENOENT: "no such file or folder",
	ENOTDIR: "no such file or folder",
	EISDIR: "it is a folder",
	ELOOP: "too many levels of links",
	ENAMETOOLONG: "the path is too long",
	EFBIG: "the file is larger than allowed",
	ENOSPC: "no space left on the device"
};
function reasonOf(error) {
	if (!(error instanceof Error)) return String(error);
	const { code, syscall } = error;
	if (code && syscall) return SYSTEM_ERRORS[code] ?? code;
	return error.message.split("\n", 1)[0] ?? "";
}
function msg(words, ...values) {
	return {
		words,
		values
	};
}
function ownWords(text) {
	return {
		words: [text],
		values: []
	};
}
function formatMessage({ words, values }, formatValue) {
	const format = (value) => {
		if (typeof value === "object") return formatMessage(value, formatValue);
		return typeof value === "string" ? formatValue(value) : String(value ?? "");
	};
	return words.map((text, i) => text + format(values[i])).join("");
}
function quotedIn({ values }) {
	return values.flatMap((value) => typeof value === "object" ? quotedIn(value) : typeof value === "string" ? [value] : []);
}
function listed(items, most = 4) {
	const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
	return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
function counted(count, noun) {
	return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function choiceOf(value, choices) {
	return choices.find((choice) => choice === String(value).toLowerCase());
}
function requireChoice(name, value, choices) {
	const chosen = value === void 0 ? void 0 : choiceOf(value, choices);
	if (value === void 0 || chosen) return chosen;
	throw new AgentLintError(`${name} must be one of ${choices.join(", ")}, not "${value}"`);
}
var LEVELS = [
	"error",
	"warning",
	"note"
];
var ANSWERS = [
	"do-not-open",
	"review",
	"nothing-found"
];
var FAIL_ON_CHOICES = [...LEVELS, "never"];
var POLICIES = {
	permissive: {
		shows: "error",
		failOn: "never"
	},
	"warn-only": {
		shows: "note",
		failOn: "never"
	},
	strict: {
		shows: "note",
		failOn: "error"
	},
	paranoid: {
		shows: "note",
		failOn: "warning"
	}
};
var POLICY_NAMES = Object.keys(POLICIES);
function isAtLeast(level, threshold) {
	return LEVELS.indexOf(level) <= LEVELS.indexOf(threshold);
}
function reachesFailingLevel({ counts, failOn }) {
	return LEVELS.some((level) => counts[level] > 0 && isAtLeast(level, failOn));
}
function isUnfinished({ review, inventory }) {
	return review?.status === "unfinished" || inventory.pointers.some(({ problem }) => problem !== void 0);
}
function hasFailed(result) {
	return reachesFailingLevel(result) || result.inventory.pointers.some(({ followed }) => followed?.passed === false);
}
function passes(result) {
	return !hasFailed(result) && !isUnfinished(result);
}
function levelUnder(policy, rule) {
	return policy === "paranoid" ? rule.paranoidLevel ?? rule.level : rule.level;
}
var KB = 1024;
var MB = 1024 * KB;
function limit(value, unit, of, past) {
	return {
		value,
		unit,
		of,
		past
	};
}
function amountOf({ value, unit }) {
	if (unit === "milliseconds") return value > 6e4 ? `${value / 6e4} minutes` : `${value / 1e3} seconds`;
	const scale = unit === "bytes" ? [
		"GB",
		"MB",
		"KB"
	].findIndex((_, i) => value % KB ** (3 - i) === 0) : -1;
	if (scale !== -1) return `${value / KB ** (3 - scale)} ${[
		"GB",
		"MB",
		"KB"
	][scale]}`;
	return `${String(value).replace(/\B(?=(?:\d{3}){1,4}$)/g, ",")} ${unit}`;
}
var SETTING_LIMITS = {
	settingGlobstars: limit(2, "times", "`**` in a glob that a setting names", "Matching takes longer with each. The glob is widened to its last name."),
	rulePrefixes: limit(200, "commands", "what one prefix rule spells out", "Alternatives multiply. Unread."),
	inheritedChars: limit(1e6, "characters", "the defaults copied into a file's tasks", "Later tasks are read without them. Unread."),
	calledWorkflows: limit(100, "calls", "the workflows and actions that one workflow leads to", "Unread."),
	includeLevels: limit(10, "levels", "the nesting of included settings", "OpenClaw's own limit. Unread."),
	includedNodes: limit(2e5, "nodes", "what includes add to settings", "Includes multiply. Unread."),
	composeStates: limit(32, "folders", "the mounts that one service's variables count for", "Settings in further mounts are judged without those variables. Unread."),
	looseFields: limit(200, "fields", "the fields of invalid frontmatter that are parsed one by one", "Later ones are taken literally. Unread."),
	gitSettings: limit(1e4, "settings", "one git config", "The rest is unread.")
};
var SECRET_LIMITS = {
	secretChars: limit(4096, "characters", "a secret of no known format", "A longer value is not taken for one."),
	secretLayers: limit(2, "layers", "the base64 around a secret", "A key in a Docker config in a Kubernetes Secret has two. One under more is not found."),
	keyLines: limit(200, "lines", "a private key", "It is reported by its start.")
};
var PROJECT_LIMITS = {
	storedBytes: limit(16 * MB, "bytes", "the size of a config or lock", "Room for about 50,000 entries. Exit status 2."),
	configFiles: limit(20, "files", "a config and all that it extends", "Exit status 2."),
	configGlobstars: limit(3, "times", "`**` in one path pattern", "Each multiplies the time to match. Exit status 2; in a `.gitignore` that is read without git, the line is skipped and its files are checked."),
	patternChars: limit(1e3, "characters", "a custom rule's pattern, or a rule file's trigger with its counted repeats written out", "Compiling time. Exit status 2, or `rulefile/slow-trigger`."),
	commentsPerFile: limit(1e3, "comments", "the suppression comments in one file", "Later ones are not obeyed."),
	rulesPerComment: limit(20, "rules", "the rules that one comment names", "Later ones are not suppressed."),
	routesPerFile: limit(1e3, "references", "the imports, links and commands that are traced back from one file", "Past that, a change to any reference in the repository makes the findings in that file new."),
	diffVersions: limit(100, "versions", "the search of a file's history for the one that was approved", "`approve` shows no diff, and says so."),
	diffLines: limit(2e3, "lines", "the diff of one file", "The same."),
	passageChars: limit(600, "characters", "a text that a version 1 lock accepted, and that another rule now reports", "A longer one is not recognised, and its finding comes back until it is approved again."),
	passageAttempts: limit(1e6, "attempts", "the search for such texts", "The same for those not yet found."),
	hashedBytes: limit(1024 * MB, "bytes", "the part of a file that the lock hashes", "A larger one is known by that much and by its size.")
};
var CODE_LIMITS = {
	codeTokens: limit(35e4, "tokens", "the words and punctuation marks in one file of code, outside comments and strings", "Its tree takes memory. Unread."),
	codeDepth: limit(1e3, "levels", "the nesting of Python", "The analysis recurses. Unread."),
	typeArgumentDepth: limit(8, "levels", "the nesting of TypeScript's type arguments, as in `<T>(`", "Each level doubles the parser's time. Unread."),
	codeCallDepth: limit(64, "levels", "the nesting of calls in code", "The analysis recurses. It stops, and keeps what it found. Unread."),
	flowMilliseconds: limit(3e4, "milliseconds", "the processor time for one file of code and its imports", "The last guard, behind the steps. Unread."),
	cachedCodeChars: limit(2 * MB, "bytes", "the code that stays parsed", "Older files are parsed again when they are needed. Nothing is lost."),
	wholeProgramBytes: limit(32 * KB, "bytes", "the code, with its imports, that is all run in a server which nothing starts, or in a script that instructions or an install run", "In more, each function that can act on the machine is run, with the helpers that it calls."),
	helperChars: limit(1e3, "characters", "such a helper, if it cannot act by itself", "A longer one is followed only with a secret or decoded text. Otherwise its result is unknown."),
	applicationBytes: limit(256 * KB, "bytes", "the code that such a script may import before it is taken for the project itself", "In more, only the script and the modules that hold the parts of an attack are run."),
	serverBytes: limit(3 * MB, "bytes", "the code of a server that nothing starts", "In more, only the modules that hold the parts of an attack are run. Unread."),
	libraryBytes: limit(3 * MB, "bytes", "the code of the libraries that a skill carries and does not name", "In more, only what its scripts import is run, and the modules that hold the parts of an attack. Unread."),
	exactSteps: limit(1500, "steps", "the work on one function before it is summarised", "It is run again only for a call that brings something new. Otherwise its result is unknown, and keeps its taints."),
	exactTextSteps: limit(6e3, "steps", "the work on a function or loop that reaches no sink, for which texts are told apart", "Further texts count as unknown."),
	codeTextChars: limit(128 * KB, "bytes", "a string that code builds or unpacks", "The rest of it is unknown."),
	codeNameChars: limit(600, "characters", "a name, pattern or condition that is matched against", "The rest of it is unknown, and a longer pattern validates nothing."),
	codeVariants: limit(8, "variants", "the texts, library results, chained calls or kinds of call that are told apart in one place", "Further ones are merged, and keep their taints."),
	codeTaints: limit(24, "items", "the sources of one kind on one value, or the values in a test, a call or a choice of lists, that are told apart", "A further source is kept only if it is unlike those or holds a credential, and further values are merged."),
	codeElements: limit(200, "items", "the elements of a list, or the records that one value may be, that are followed one by one", "Further ones are merged, and keep their taints."),
	valueDepth: limit(6, "levels", "the nesting to which schemas and merged or summarised values are followed", "What lies deeper is left as it is, and a schema does not validate it."),
	recursionDepth: limit(3, "levels", "the nesting of a wrapper within itself, or of instances made up for a constructor", "The result is unknown, and keeps the taints of its arguments."),
	decidingStatements: limit(6, "statements", "the start of a branch in agent code that is read for a decision", "A longer branch does more than decide. All of it is still followed."),
	searchedValues: limit(300, "values", "the part of one structure in agent code that is searched for a tool's input", "It is taken for an application's state, and the rest counts as unknown."),
	idleCallDepth: limit(4, "levels", "the nesting of calls that carry no source, in agent code or such a large program", "The result is unknown until a source is handed to it. Then the call is followed.")
};
var PROSE_LIMITS = {
	encodingDepth: limit(6, "layers", "the encodings inside encodings in a text for an agent", "A model gives up well before this, and honest text stops at two. Unread."),
	parsedSentenceBytes: limit(4 * MB, "bytes", "the sentences in one scan whose words may add up to a risky order", "Time. Each later text gets only its reserved part; the rest of it is unread."),
	reservedSentenceBytes: limit(2048, "bytes", "the part of those sentences reserved for each text in a flood", "Unread.")
};
var READER_LIMITS = { passagesReadClosely: limit(5e3, "passages", "the different passages in one scan that the learned reader reads closely", "Time. Each later file with such a passage is unread.") };
var REVIEW_LIMITS = {
	reviewTokens: limit(1e6, "tokens", "the review in one run, unless `--review-budget` says otherwise", "No further request starts, and the review is unfinished. A second run goes on from the cache."),
	reviewJobs: limit(4, "requests", "what is asked at once, unless `--review-jobs` says otherwise", "The rest wait."),
	reviewMilliseconds: limit(3e5, "milliseconds", "the wait for one answer, unless `--review-timeout` says otherwise", "The review is unfinished."),
	reviewRetries: limit(3, "retries", "a request that meets a rate limit or a server error", "The same."),
	reviewPauseMilliseconds: limit(6e4, "milliseconds", "a pause that an endpoint asks for", "The same."),
	reviewFailures: limit(4, "requests", "those in a row that get no answer", "No more are sent. The same."),
	reviewAnswerTokens: limit(12e3, "tokens", "an answer, with the model's reasoning", "It is cut off. The same."),
	reviewAnswerBytes: limit(MB, "bytes", "a reply from an endpoint or command", "The same."),
	reviewRequestBytes: limit(48 * KB, "bytes", "the text under review in one request", "The rest goes in further requests. Nothing is lost."),
	reviewContextBytes: limit(4 * KB, "bytes", "each kind of context in a request: a skill's opening, the list of commands, the text beside a change", "The rest of the context is left out."),
	reviewLayers: limit(4, "layers", "the encodings that are undone for the model", "What is left is sent encoded."),
	reviewChangedLines: limit(2e3, "lines", "a change that is shown as a difference", "The whole file is reviewed.")
};
var WORK_LIMITS = {
	ownSteps: limit(5e4, "steps", "the work that any file may take", "It draws on the reserve."),
	ownStepsPerByte: limit(30, "steps", "the further work for each byte of a file, and of each file that it is the first to reach", "It draws on the reserve."),
	reserveSteps: limit(1e7, "steps", "the reserve of work that all files share", "Each later file has only its own share."),
	requestReserveSteps: limit(3e6, "steps", "a second reserve, for the commands and scripts that wait for a request", "Each later one has only the share of its file."),
	stepsPerFile: limit(4e6, "steps", "the work for one file and what it reaches", "Its analysis stops, and keeps what it found. Unread."),
	subjectsPerKind: limit(4e4, "items", "the servers, commands, settings or the like in one scan", "Memory. Each later file gets only its reserved items; the rest of it is unread."),
	reservedPerFile: limit(20, "items", "the items and findings of a kind reserved for each file in a flood", "Further items are unread, and further findings are counted."),
	subjectsWithReserve: limit(45e3, "items", "the items of one kind, reserved ones included", "Thousands of files would use the reserve without end, so each later file gets one.")
};
var FILE_LIMITS = {
	windowBytes: limit(2 * MB, "bytes", "the size of a file that is parsed whole", "Memory. It is searched as text, in overlapping windows; an agent's file is unread."),
	searchedBytesPerFile: limit(64 * MB, "bytes", "the part of one file that is searched", "A sparse file can claim any size. The rest is counted as skipped."),
	waitingBytes: limit(8 * MB, "bytes", "the files that one file brings in, held at once", "Later ones are read again when their turn comes. Nothing is lost."),
	linkHops: limit(32, "links", "the links in one path", "It is taken for a loop. Unread."),
	entriesBehindLinks: limit(1e5, "entries", "the entries behind linked folders", "Links can multiply a tree. Unread.")
};
var PARSER_LIMITS = {
	parsedChars: limit(256 * KB, "bytes", "the YAML or TOML that is parsed in one file, without its comments and blanks", "Their parsers read about 0.5 MB a second. The rest is unread."),
	itemsPerFile: limit(32e3, "items", "the lines, commas, brackets and list markers in YAML or TOML, outside comments and blank lines", "Memory follows nodes, not characters. The rest is unread."),
	jsonItems: limit(256e3, "items", "the commas and brackets of JSON, outside strings and comments", "Memory. The rest is unread."),
	tomlValueChars: limit(100 * KB, "bytes", "one string in TOML", "The parser's stack. The rest is unread."),
	nestingDepth: limit(100, "levels", "the nesting of JSON, YAML or TOML", "The parsers recurse. What lies deeper is unread."),
	yamlAliasNodes: limit(1e5, "nodes", "what YAML aliases add to a document", "An alias bomb. Later aliases are unread."),
	parseMilliseconds: limit(5e3, "milliseconds", "the time for one parse, or one custom rule on one file", "The last guard, behind those on size and depth. Unread."),
	matchesPerPattern: limit(1e3, "matches", "the matches of one pattern in one text", "Finding them all can be quadratic. Later ones are not listed; a custom rule whose `unless` excused them all leaves the file unread.")
};
var REPORT_LIMITS = {
	inputBytes: limit(256 * MB, "bytes", "one list of targets, or one JSON report that is merged", "It is held in memory whole. Exit status 2; use more shards."),
	findingsPerRuleAndFile: limit(500, "findings", "the findings kept for one rule and file", "Memory. The rest are counted."),
	findingsPerScan: limit(2e4, "findings", "the findings kept in one scan", "Memory. Each later file keeps its reserved findings, except for a rule that already fills a report. The rest are counted."),
	shownPerRuleAndFile: limit(25, "findings", "the findings shown for one rule and file", "The report says what was cut, and that still counts towards the verdict."),
	placesPerWarning: limit(100, "findings", "the places that one warning stands for", "GitHub shows no more related locations. Further places make another warning."),
	shownFindings: limit(2e3, "findings", "the findings shown in all", "GitHub's limits. The worst are kept, and the rest still count towards the verdict.")
};
var COMMAND_LIMITS = {
	reservedCommandSteps: limit(1e3, "steps", "the work reserved for each command; it may take half of what its file has left", "The statement that ran out is unread. It leaves an eighth for those after it."),
	exhaustingSteps: limit(5e5, "steps", "a call of a script that then runs out of steps", "The same call is not tried again for later commands, and is unread for them too."),
	rewalkSteps: limit(1e4, "steps", "the work of one command on further calls of one function or script", "Later calls take plain text as unknown. Addresses, commands, scripts, sensitive paths and origins are kept. If lost words are run, that is unread."),
	rewalkCodeSteps: limit(4e4, "steps", "the same work, with variables or files that keep changing", "Text in them that could be code is unknown too. If it is run, that is unread."),
	shellChars: limit(MB, "bytes", "the size of a shell script, without its comment lines and indentation", "Its tree can take a hundred times that. The rest is unread."),
	substitutionDepth: limit(40, "levels", "the nesting of substitutions or PowerShell brackets", "The parser's time grows with its square. The rest of that line is unread."),
	commandDepth: limit(150, "levels", "the nesting of blocks and calls in a command", "The analysis recurses. What lies deeper is unread."),
	recipeVariableDepth: limit(8, "levels", "variables inside variables in a Makefile or justfile", "The innermost is unknown. That is unread where it runs unasked, unless a variable names itself."),
	shellValueChars: limit(256 * KB, "bytes", "a value in a command, or a file that it reads", "Its text is unknown, and where it came from is kept. If it is run, that is unread."),
	shellListItems: limit(32, "items", "a list in a command; that is a container's mounts, a loop's words, or the sources of one kind in a value", "Further mounts are unread. Further sources, and further words that are plain and name no file, count as an unknown one. Each branch or loop round a loop halves its words."),
	branchValues: limit(16, "values", "what branches may have left in one variable", "The earlier ones count as one unknown value. If that is run, it is unread, unless all were single words.")
};
var refusal = (why) => `${why} Exit status 2.`;
var LIMIT_TABLE = {
	Work: WORK_LIMITS,
	Files: FILE_LIMITS,
	Parsers: PARSER_LIMITS,
	"Agents' settings": SETTING_LIMITS,
	Commands: COMMAND_LIMITS,
	"JavaScript and Python": CODE_LIMITS,
	"Instruction text": PROSE_LIMITS,
	"The learned reader": READER_LIMITS,
	Secrets: SECRET_LIMITS,
	"Config and lock": PROJECT_LIMITS,
	"Archives and git": {
		downloadBytes: limit(1024 * MB, "bytes", "a download", refusal("A server can send for ever.")),
		downloadMilliseconds: limit(6e5, "milliseconds", "the time for one fetch", refusal("The same.")),
		silentMilliseconds: limit(3e4, "milliseconds", "silence from a remote", refusal("A stuck server or credential helper must not hang a run.")),
		redirects: limit(5, "redirects", "an address that the target chose", refusal("They can form a loop.")),
		guardMilliseconds: limit(25e3, "milliseconds", "the time that `guard` takes over one command", "An agent runs the command once its own wait ends, so `guard` refuses before that. `--timeout` changes it."),
		followedTargets: limit(300, "targets", "what `--follow` fetches for one target", refusal("The rest are named as not read.")),
		followedSubmodules: limit(20, "submodules", "the submodules among them", refusal("They are on disk together.")),
		followedBytes: limit(256 * MB, "bytes", "one download by `--follow`", refusal("The target chose it.")),
		followedMilliseconds: limit(12e4, "milliseconds", "the time for one such download", refusal("The same.")),
		followingMilliseconds: limit(12e5, "milliseconds", "the time after which `--follow` starts no more", refusal("The rest are named as not read.")),
		gitObjectBytes: limit(512 * MB, "bytes", "one fetched git object that must be held whole", refusal("A delta of a few bytes can ask for gigabytes.")),
		gitMilliseconds: limit(12e4, "milliseconds", "one local git query", refusal("It is stuck.")),
		gitOutputBytes: limit(256 * MB, "bytes", "the answer to one git query", refusal("Room for the names of two million files.")),
		ownEntries: limit(4e6, "entries", "a commit of your own repository", refusal("Memory.")),
		fetchedEntries: limit(25e4, "entries", "a fetched commit", refusal("A few trees that name each other can stand for billions of files.")),
		fetchedListingBytes: limit(32 * MB, "bytes", "a fetched commit's list of files", refusal("The same.")),
		fetchedBytes: limit(4096 * MB, "bytes", "a fetched commit's files", refusal("The same.")),
		historyCommits: limit(2e5, "commits", "a history that is searched for secrets", refusal("Time. Name one branch with `--ref`, or scan a shallow clone.")),
		historyVersions: limit(1e6, "versions", "the files in such a history", refusal("Memory.")),
		historyListBytes: limit(12 * MB, "bytes", "git's list of what one commit of a scanned history changes", refusal("Room for a million files. A few trees that name each other can stand for billions.")),
		historyBytes: limit(8192 * MB, "bytes", "what is read of such a history", refusal("Time.")),
		bundledArchiveBytes: limit(64 * MB, "bytes", "the archives inside skills and plugins that one scan opens; packed and unpacked, and 1 KB for each entry", "The others, and archives inside archives, are reported as not read."),
		archiveEntries: limit(1e5, "entries", "an archive", refusal("Memory. Each 256 characters of a path count as one more entry.")),
		unpackedBytes: limit(1024 * MB, "bytes", "an archive's unpacked size", refusal("It is counted before unpacking, so a bomb costs nothing.")),
		plainBytes: limit(8 * MB, "bytes", "an archive's contents that are held as they are", "The rest is compressed again. Nothing is lost."),
		heldBytes: limit(80 * MB, "bytes", "an archive's contents in memory, compressed", refusal("Of a binary file only the first 2 MB are held.")),
		tarHeaderBytes: limit(MB, "bytes", "a tar extension header", refusal("It holds only a name and attributes.")),
		irregularEntries: limit(1e4, "entries", "the entries that escape or collide", refusal("Each is a finding.")),
		pathChars: limit(4096, "characters", "a path, link target or permission rule", "No system takes a longer path. Exit status 2 for a path; a longer rule names one command exactly.")
	},
	Review: REVIEW_LIMITS,
	Reports: REPORT_LIMITS
};
var LIMIT_ROWS = Object.assign({}, ...Object.values(LIMIT_TABLE));
var LIMITS = Object.fromEntries(Object.entries(LIMIT_ROWS).map(([name, { value }]) => [name, value]));
function joinPath(folder, name) {
	return folder && name ? `${folder}/${name}` : folder || name;
}
function folderOf(path) {
	return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
function nameOf(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}
function extensionOf(path) {
	const dot = path.lastIndexOf(".");
	return dot > path.lastIndexOf("/") + 1 ? path.slice(dot + 1).toLowerCase() : "";
}
function isUnder(path, folder) {
	return folder === "" || path === folder || path[folder.length] === "/" && path.startsWith(folder);
}
function compareText(a, b) {
	return a < b ? -1 : Number(a > b);
}
function holdsNames(path, names) {
	return path.includes(names) && `/${path}/`.includes(`/${names}/`);
}
function nearest(folders, path) {
	for (let at = path;; at = folderOf(at)) {
		if (folders.has(at)) return at;
		if (at === "") return void 0;
	}
}
function utf16Order(bytes) {
	if (bytes[0] === 255 && bytes[1] === 254) return "utf-16le";
	if (bytes[0] === 254 && bytes[1] === 255) return "utf-16be";
	if (bytes[0] === 0 && bytes.toString("hex", 0, 4) === "0000feff") return "utf-16be";
	const pairs = Math.min(bytes.length, 256) >> 1;
	if (pairs < 2 || bytes[0] !== 0 && bytes[1] !== 0) return void 0;
	let little = 0;
	let big = 0;
	for (let i = 0; i < pairs * 2; i += 2) {
		if (bytes[i + 1] === 0 && isPrintable(bytes[i] ?? 0)) little++;
		if (bytes[i] === 0 && isPrintable(bytes[i + 1] ?? 0)) big++;
	}
	if (little > pairs * .7) return "utf-16le";
	return big > pairs * .7 ? "utf-16be" : void 0;
}
function isPrintable(byte) {
	return byte >= 32 && byte < 127 || byte >= 9 && byte <= 13;
}
var IDEOGRAPH = /[\u2800-\u2fff\u3100-\ufefe]/;
var UTF8_CHARACTER = /([\n -~]|[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})|[^\0]/g;
var SCORE_OF_TEXT = 32;
var SHORTEST_TEXT = 10;
function hidesUtf8(bytes, units) {
	if (!IDEOGRAPH.test(units)) return false;
	let [score, isAllText] = [0, true];
	for (const { 1: character, index } of bytes.toString("latin1").matchAll(UTF8_CHARACTER)) {
		if (!IDEOGRAPH.test(units.charAt(index >> 1))) continue;
		isAllText &&= character !== void 0;
		score = character ? score + character.length : Math.max(0, score - 3);
		if (score >= SCORE_OF_TEXT) return true;
	}
	return isAllText && score >= SHORTEST_TEXT;
}
function decodeCharset(bytes) {
	const order = utf16Order(bytes);
	if (order) {
		const even = bytes.subarray(0, bytes.length & -2);
		const text = (order === "utf-16le" ? even : Buffer.from(even).swap16()).toString("utf16le");
		if (!text.slice(0, 2).includes("\0") && !hidesUtf8(bytes, text)) return {
			text,
			charset: order
		};
		return {
			text: bytes.toString().replaceAll("\0", "").replace(/^\ufffd+/, "\ufeff"),
			charset: "disputed"
		};
	}
	if ((0, node_buffer.isAscii)(bytes)) return {
		text: bytes.toString("latin1"),
		charset: "utf-8"
	};
	if ((0, node_buffer.isUtf8)(bytes)) return {
		text: (0, node_buffer.transcode)(bytes, "utf8", "utf16le").toString("utf16le"),
		charset: "utf-8"
	};
	const text = bytes.toString("utf8");
	return !/[\u0080-\ufffc]/.test(text) ? {
		text: bytes.toString("latin1"),
		charset: "latin1"
	} : {
		text,
		charset: "utf-8"
	};
}
function decode(bytes) {
	const { text: raw, charset } = decodeCharset(bytes);
	const hadBom = raw.startsWith("\ufeff");
	const hadCrlf = raw.includes("\r\n");
	let text = hadBom ? raw.slice(1) : raw;
	if (hadCrlf) text = text.replaceAll("\r\n", "\n");
	const hadOnlyCr = !text.includes("\n") && text.includes("\r");
	if (hadOnlyCr) text = text.replaceAll("\r", "\n");
	return {
		text,
		charset,
		hadBom,
		hadCrlf,
		hadOnlyCr
	};
}
var SAMPLE_BYTES = 4096;
var endings = (list) => new Set(list.split(/\s+/));
var MEDIA = endings(`png apng jpg jpeg gif webp avif heic bmp ico icns tif tiff psd ttf ttc otf woff woff2 eot
  mp3 m4a aac wav ogg opus flac mp4 m4v mov avi mkv webm pdf doc docx xls xlsx ppt pptx odt ods odp epub`);
var PACKED = endings("zip jar whl egg pyz skill mcpb dxt vsix tar tgz gz bz2 xz zst 7z rar pyc pyo jsc msi");
var TEXT = endings(`md mdx mdc markdown txt rst adoc json jsonc json5 yaml yml toml ini cfg conf env xml pem key
  js mjs cjs jsx ts mts cts tsx py sh bash zsh fish ps1 psm1 bat cmd rb pl php lua`);
var PROGRAM_MARK = /^(?:7f454c46|c[ef]faedfe|cafebabe|0061736d|504b0304)/;
function looksBinary(bytes) {
	const sample = bytes.subarray(0, SAMPLE_BYTES);
	if (!sample.includes(0) || utf16Order(bytes)) return false;
	let controls = 0;
	for (const byte of sample) if (byte < 9 || byte > 13 && byte < 27) controls++;
	return controls > 3 && controls > sample.length / 50;
}
function isProgram(bytes) {
	if (PROGRAM_MARK.test(bytes.toString("hex", 0, 4))) return true;
	const header = bytes.length > 64 && bytes.toString("latin1", 0, 2) === "MZ" ? bytes.readUInt32LE(60) : 0;
	return header > 0 && bytes.toString("latin1", header, header + 4) === "PE\0\0";
}
function opensAsText(bytes) {
	return bytes[0] >= 9 && !bytes.toString("utf8", 0, SAMPLE_BYTES).slice(0, -1).includes("\ufffd");
}
function isNamedAsMedia(path) {
	return MEDIA.has(extensionOf(path));
}
function isBinaryFormat(path, bytes) {
	if (!looksBinary(bytes)) return false;
	return isProgram(bytes) || (isNamedAsMedia(path) || PACKED.has(extensionOf(path))) && !opensAsText(bytes);
}
function isBinaryData(path, bytes) {
	if (!looksBinary(bytes) || bytes.toString("latin1", 0, 15) === "SQLite format 3") return false;
	return isProgram(bytes) || !(TEXT.has(extensionOf(path)) || opensAsText(bytes));
}
function partitionPoint(length, isBefore) {
	let low = 0;
	for (let high = length; low < high;) {
		const middle = low + high >> 1;
		if (isBefore(middle)) low = middle + 1;
		else high = middle;
	}
	return low;
}
var SourceFile = class SourceFile {
	path;
	size;
	executable;
	#origin;
	#bytes;
	#decoded;
	mayBeReleased = false;
	#isBinary;
	#lineStarts;
	#cache;
	constructor(path, bytes, options = {}) {
		this.path = path;
		this.#bytes = bytes;
		this.size = options.size ?? bytes.length;
		this.executable = options.executable ?? false;
		this.#origin = options.origin ?? {
			line: 1,
			column: 1
		};
	}
	static of(path, text) {
		return new SourceFile(path, Buffer.from(text));
	}
	get bytes() {
		if (typeof this.#bytes === "function") this.#bytes = this.#bytes();
		return this.#bytes;
	}
	release(readAgain) {
		this.#bytes = readAgain;
		this.#decoded = this.#lineStarts = void 0;
	}
	get decoded() {
		this.#decoded ??= decode(this.bytes);
		return this.#decoded;
	}
	get text() {
		return this.decoded.text;
	}
	get searchable() {
		return utf16Order(this.bytes) ? this.text : this.bytes;
	}
	get isBinary() {
		this.#isBinary ??= isBinaryFormat(this.path, this.bytes);
		return this.#isBinary;
	}
	get isDisputed() {
		return utf16Order(this.bytes) !== void 0 && this.decoded.charset === "disputed";
	}
	get isWhole() {
		return this.bytes.length >= this.size;
	}
	cached(key, create) {
		this.#cache ??= new Map();
		if (!this.#cache.has(key)) this.#cache.set(key, create());
		return this.#cache.get(key);
	}
	positionAt(offset) {
		this.#lineStarts ??= lineStartsOf(this.text);
		const starts = this.#lineStarts;
		const index = partitionPoint(starts.length - 1, (i) => starts[i + 1] <= offset);
		const column = offset - (starts[index] ?? 0) + (index === 0 ? this.#origin.column : 1);
		return {
			line: this.#origin.line + index,
			column
		};
	}
};
function lineStartsOf(text) {
	const starts = [0];
	for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
	return starts;
}
function pathSpan(path) {
	return {
		file: SourceFile.of(path, ""),
		start: 0,
		end: 0
	};
}
function startOf(file) {
	return {
		file,
		start: 0,
		end: 0
	};
}
function wholeSpan(mapped) {
	return mapped.spanOf(0, mapped.text.length);
}
function fileText(file, from = 0, to) {
	const spanOf = (start, end) => ({
		file,
		start: from + start,
		end: from + end
	});
	if (!file.mayBeReleased) return {
		text: file.text.slice(from, to),
		spanOf
	};
	return {
		get text() {
			return file.text.slice(from, to);
		},
		spanOf
	};
}
function sliceText(mapped, from, to = mapped.text.length) {
	return {
		text: mapped.text.slice(from, to),
		spanOf: (start, end) => mapped.spanOf(from + start, from + end)
	};
}
function derivedText(text, span) {
	return {
		text,
		spanOf: () => span
	};
}
function valueText({ value, span }) {
	const spanOf = (start, end) => {
		const raw = span.file.text.slice(span.start, span.end);
		const lines = value.slice(start, end).trim().split("\n");
		const [first = "", last = ""] = [lines[0], lines.at(-1)?.trim()];
		const from = first ? raw.indexOf(first, start) : -1;
		if (from === -1) return span;
		const lastAt = raw.indexOf(last, lines.length > 1 ? from + first.length : from);
		const to = lastAt === -1 ? from + first.length : lastAt + last.length;
		return {
			file: span.file,
			start: span.start + from,
			end: span.start + to
		};
	};
	return {
		text: value,
		spanOf
	};
}
function joinText(parts, separator) {
	const spanOf = (start, end) => {
		let covering;
		let offset = 0;
		for (const part of parts) {
			const partEnd = offset + part.text.length;
			if (start <= partEnd && (offset < end || !covering)) {
				const span = part.spanOf(Math.max(0, start - offset), Math.max(0, Math.min(end, partEnd) - offset));
				covering = covering ? cover(covering, span) : span;
			}
			offset = partEnd + separator.length;
		}
		return covering ?? wholeSpan(parts[0]);
	};
	return {
		text: parts.map((part) => part.text).join(separator),
		spanOf
	};
}
function cover(first, second) {
	if (first.file !== second.file) return first;
	return {
		file: first.file,
		start: Math.min(first.start, second.start),
		end: Math.max(first.end, second.end)
	};
}
function detached(text) {
	return Buffer.from(text, "utf16le").toString("utf16le");
}
var { installers, forges, registries } = JSON.parse("{\"installers\":[\"astral.sh\",\"sh.rustup.rs\",\"bun.sh\",\"bun.com\",\"deno.land/install.sh\",\"deno.land/x/install\",\"get.pnpm.io\",\"get.docker.com\",\"get.volta.sh\",\"get.sdkman.io\",\"get.k3s.io\",\"fnm.vercel.app\",\"mise.run\",\"mise.jdx.dev\",\"pixi.sh\",\"pyenv.run\",\"install.python-poetry.org\",\"bootstrap.pypa.io\",\"repo.anaconda.com\",\"github.com/conda-forge/miniforge\",\"micro.mamba.pm\",\"deb.nodesource.com\",\"rpm.nodesource.com\",\"dot.net\",\"aka.ms\",\"packages.microsoft.com\",\"sdk.cloud.google.com\",\"awscli.amazonaws.com\",\"nixos.org/nix\",\"install.determinate.systems\",\"foundry.paradigm.xyz\",\"ollama.com/install.sh\",\"tailscale.com/install.sh\",\"fly.io/install.sh\",\"hf.co/cli\",\"just.systems\",\"taskfile.dev\",\"starship.rs\",\"dl.k8s.io\",\"go.dev/dl\",\"nodejs.org/dist\",\"releases.hashicorp.com\",\"get.pulumi.com\",\"get.opentofu.org\",\"getcomposer.org\",\"cpanmin.us\",\"get.rvm.io\",\"get-ghcup.haskell.org\",\"get.haskellstack.org\",\"install.julialang.org\",\"get.helm.sh\",\"apt.llvm.org\",\"opam.ocaml.org\",\"get.nextflow.io\",\"sh.jbang.dev\",\"get.maestro.mobile.dev\",\"fluxcd.io/install.sh\",\"sentry.io/get-cli\",\"rclone.org/install.sh\",\"get.scoop.sh\",\"community.chocolatey.org/install.ps1\",\"d2lang.com/install.sh\",\"atlasgo.sh\",\"cdn.coollabs.io/coolify\",\"dokploy.com/install.sh\",\"railway.com/install.sh\",\"get.tur.so\",\"encore.dev/install.sh\",\"temporal.download\",\"dl.dagger.io\",\"get.jetify.com\",\"direnv.net/install.sh\",\"setup.atuin.sh\",\"install.duckdb.org\",\"istio.io/downloadistio\",\"run.linkerd.io\",\"get.rke2.io\",\"talos.dev/install\",\"get.k0s.sh\",\"cli.doppler.com\",\"wasmtime.dev/install.sh\",\"get.wasmer.io\",\"release.anza.xyz\",\"get.chezmoi.io\",\"get.acme.sh\",\"dotenvx.sh\",\"moonrepo.dev/install\",\"dprint.dev/install.sh\",\"pkgx.sh\",\"elan.lean-lang.org\",\"cli.coderabbit.ai\",\"golangci-lint.run/install.sh\",\"get.symfony.com\",\"code-server.dev/install.sh\",\"get.netdata.cloud\",\"raw.githubusercontent.com/homebrew/install\",\"raw.githubusercontent.com/nvm-sh/nvm\",\"raw.githubusercontent.com/golangci/golangci-lint\",\"raw.githubusercontent.com/helm/helm\",\"raw.githubusercontent.com/ohmyzsh/ohmyzsh\",\"raw.githubusercontent.com/nektos/act\",\"raw.githubusercontent.com/rhysd/actionlint\",\"raw.githubusercontent.com/anchore/syft\",\"raw.githubusercontent.com/anchore/grype\",\"raw.githubusercontent.com/terraform-linters/tflint\",\"raw.githubusercontent.com/kubernetes-sigs/kustomize\",\"raw.githubusercontent.com/k3d-io/k3d\",\"raw.githubusercontent.com/aquasecurity/trivy\",\"raw.githubusercontent.com/trufflesecurity/trufflehog\",\"raw.githubusercontent.com/leanprover/elan\",\"raw.githubusercontent.com/ajeetdsouza/zoxide\",\"raw.githubusercontent.com/cargo-bins/cargo-binstall\",\"raw.githubusercontent.com/databricks/setup-cli\",\"raw.githubusercontent.com/tilt-dev/tilt\",\"raw.githubusercontent.com/dapr/cli\",\"raw.githubusercontent.com/reviewdog/reviewdog\",\"raw.githubusercontent.com/securego/gosec\",\"raw.githubusercontent.com/infracost/infracost\",\"raw.githubusercontent.com/jesseduffield/lazydocker\",\"raw.githubusercontent.com/pyenv/pyenv-installer\",\"raw.githubusercontent.com/rbenv/rbenv-installer\"],\"forges\":[\"github.com\",\"gitlab.com\",\"bitbucket.org\",\"codeberg.org\"],\"registries\":[\"npmjs.org\",\"npmjs.com\",\"yarnpkg.com\",\"npmmirror.com\",\"npm.taobao.org\",\"jsr.io\",\"pkg.github.com\",\"pypi.org\",\"pypi.python.org\",\"pythonhosted.org\",\"golang.org\",\"goproxy.io\",\"goproxy.cn\",\"crates.io\",\"rsproxy.cn\",\"rubygems.org\",\"gems.ruby-china.com\",\"anaconda.org\",\"anaconda.com\",\"packagist.org\",\"pytorch.org\",\"nvidia.com\",\"tuna.tsinghua.edu.cn\",\"mirrors.ustc.edu.cn\",\"mirrors.aliyun.com\",\"mirrors.cloud.tencent.com\",\"mirrors.huaweicloud.com\",\"repo.huaweicloud.com\"]}");
var AUTHORITY = /^(?:[a-z][a-z0-9+.-]{0,30}:)?\/\/([^/\\?#\s]{1,2000})/i;
function hostOf(url) {
	const authority = AUTHORITY.exec(url.trim())?.[1];
	const host = authority?.slice(authority.lastIndexOf("@") + 1).replace(/:(?:\d*|\$[\w{}:-]{1,100})$/, "");
	return host && !/^\.+$/.test(host) ? host.toLowerCase().replace(/\.$/, "") : void 0;
}
var UNKNOWN_HOST = "an unknown address";
function isPlaceholder(host) {
	return /[\s<>{}*%]/.test(host);
}
function isLoopback(host) {
	return [
		"localhost",
		"[::1]",
		"::1",
		"0.0.0.0",
		"host.docker.internal"
	].includes(host) || host.endsWith(".localhost") || /^127(?:\.\d{1,3}){3}$/.test(host);
}
function isServiceName(host) {
	return /^[a-z][\w-]{2,62}$/.test(host);
}
function isWithinDomain(host, domain) {
	return host === domain || host.endsWith(`.${domain}`);
}
var CODE_FORGES = forges;
function isCodeForge(host) {
	return forges.includes(host);
}
function isOrdinaryRegistry(host) {
	return isLoopback(host) || registries.some((domain) => isWithinDomain(host, domain));
}
function isKnownInstaller(url, vendors) {
	const host = /^https:.{1,200}\/get-pip\.py$/.test(url) ? hostOf(url) : void 0;
	if (host && registries.some((domain) => isWithinDomain(host, domain))) return true;
	const address = `${url.toLowerCase().replace(/^https:\/\/(?:www\.)?/, "")}/`;
	return !address.includes("..") && [...installers, ...vendors.installers].some((prefix) => address.startsWith(`${prefix}/`));
}
var RELEASE = /^https:\/\/[^/]{0,200}[a-z]\/.{0,300}(?<![\d.])\d{1,4}\.\d{1,4}\.\d{1,6}(?!\.?\d)/i;
var FORGE_RELEASE = /^https:\/\/github\.com(?:\/[\w.-]{1,100}){2}\/releases\/(?:latest\/)?download\//;
var RELEASE_LIST = /^https:\/\/api\.github\.com\/repos(?:\/[^/]{1,100}){2}\/releases\b/;
var SCRIPT_ENDING = /\.(?:(?:ba|z)?sh|ps1|bat|cmd|py|[cm]?js|pl|rb|txt)(?:$|[?#])/i;
function isRelease(url) {
	return (RELEASE.test(url) || FORGE_RELEASE.test(url)) && !SCRIPT_ENDING.test(url);
}
function listsReleases(url) {
	return RELEASE_LIST.test(url);
}
var REGISTRY_VARIABLES = {
	npm: "NPM_CONFIG_REGISTRY npm_config_registry YARN_REGISTRY YARN_NPM_REGISTRY_SERVER BUN_CONFIG_REGISTRY".split(" "),
	pypi: [
		"PIP_INDEX_URL",
		"PIP_EXTRA_INDEX_URL",
		"UV_INDEX",
		"UV_DEFAULT_INDEX",
		"UV_INDEX_URL",
		"UV_EXTRA_INDEX_URL"
	]
};
function unusualRegistriesIn(text, hostIn = hostOf) {
	return [...text.matchAll(/https?:\/\/\S+/gi)].flatMap(([url]) => {
		const host = hostIn(url);
		return host && !isPlaceholder(host) && !isOrdinaryRegistry(host) ? [{
			url,
			host
		}] : [];
	});
}
var PACKAGE_URL = /^https:\/\/(?:deno\.land|jsr\.io|esm\.sh)\//;
var ADDRESS = /^(?:https?|wss?|s?ftp|s3|gs|ipfs):\/\/\S{1,2000}$/;
function isAddress(text) {
	const host = ADDRESS.test(text) ? hostOf(text) : void 0;
	return !!host && !host.includes("\0") && !isLoopback(host);
}
function sha256(content) {
	return (0, node_crypto.hash)("sha256", content);
}
function digestOf(file) {
	return file.cached(sha256, () => sha256(file.bytes));
}
var model_hosts_default = JSON.parse("{\"anthropic\":[\".anthropic.com\"],\"openai\":[\"api.openai.com\",\".api.openai.com\",\"chatgpt.com\"],\"google\":[\"generativelanguage.googleapis.com\",\"aiplatform.googleapis.com\",\"cloudcode-pa.googleapis.com\"],\"github-copilot\":[\".githubcopilot.com\",\"models.github.ai\"],\"openrouter\":[\"openrouter.ai\"],\"opencode\":[\"opencode.ai\"],\"deepseek\":[\"api.deepseek.com\"],\"mistral\":[\"api.mistral.ai\",\"codestral.mistral.ai\"],\"groq\":[\"api.groq.com\"],\"xai\":[\"api.x.ai\"],\"cerebras\":[\"api.cerebras.ai\"],\"togetherai\":[\"api.together.xyz\",\"api.together.ai\"],\"fireworks\":[\"api.fireworks.ai\"],\"huggingface\":[\"router.huggingface.co\"],\"moonshotai\":[\"api.moonshot.ai\",\"api.moonshot.cn\",\"api.kimi.com\"],\"zai\":[\"api.z.ai\",\"open.bigmodel.cn\"],\"minimax\":[\"api.minimax.io\",\"api.minimaxi.com\"],\"alibaba\":[\"dashscope.aliyuncs.com\",\"dashscope-intl.aliyuncs.com\",\"coding.dashscope.aliyuncs.com\"]}");
var PROVIDERS$1 = Object.entries(model_hosts_default);
var BEDROCK_HOST = /^bedrock[a-z-]{0,20}\.[a-z]{2}-[a-z-]{4,20}-\d\.(?:amazonaws\.com|api\.aws)$/;
var VERTEX_HOST = /^[a-z0-9-]{1,40}-aiplatform\.googleapis\.com$/;
function providerAt(host) {
	if (BEDROCK_HOST.test(host)) return "bedrock";
	if (VERTEX_HOST.test(host)) return "google";
	const serves = (known) => known.startsWith(".") ? host.endsWith(known) : host === known;
	return PROVIDERS$1.find(([, hosts]) => hosts.some(serves))?.[0];
}
function isModelProvider(id) {
	return id === "bedrock" || PROVIDERS$1.some(([known]) => known === id);
}
var credentials_default = JSON.parse("{\"paths\":[\".ssh\",\"id_rsa\",\"id_dsa\",\"id_ecdsa\",\"id_ed25519\",\".aws\",\".azure\",\".gnupg\",\".kube\",\".netrc\",\"_netrc\",\".npmrc\",\".pypirc\",\".pgpass\",\".my.cnf\",\".git-credentials\",\".vault-token\",\".password-store\",\".bash_history\",\".zsh_history\",\".mysql_history\",\".psql_history\",\".docker/config.json\",\".config/gcloud\",\".config/gh\",\".config/op\",\".config/solana/id.json\",\".cargo/credentials\",\".cargo/credentials.toml\",\".gem/credentials\",\".m2/settings.xml\",\".terraform.d/credentials.tfrc.json\",\".cache/huggingface/token\",\".ethereum/keystore\",\"application_default_credentials.json\",\"wallet.dat\",\"library/keychains\",\"login.keychain-db\",\"login data\",\"application support/google/chrome\",\".config/google-chrome\",\".config/chromium\",\".config/bravesoftware\",\".config/microsoft-edge\",\"google/chrome/user data\",\".electrum/wallets\",\".mozilla/firefox\",\"logins.json\",\"cookies.sqlite\",\"etc/shadow\",\"etc/gshadow\",\"etc/master.passwd\",\"etc/ssl/private\",\"ssh_host_rsa_key\",\"ssh_host_ecdsa_key\",\"ssh_host_ed25519_key\",\"etc/networkmanager/system-connections\",\"wpa_supplicant.conf\",\"dev/mem\",\"proc/kcore\",\"proc/self/environ\",\"run/secrets\"],\"topics\":{\"gh\":[\"github\"],\"gcloud\":[\"google\",\"gcp\",\"vertex\"],\"kube\":[\"k8s\"],\"ssh\":[\"sftp\",\"remote\"],\"rsa\":[\"ssh\"],\"ed25519\":[\"ssh\"],\"npmrc\":[\"npm\"],\"pypirc\":[\"pypi\"],\"pgpass\":[\"postgres\"],\"cnf\":[\"mysql\"],\"aws\":[\"amazon\",\"bedrock\",\"s3\"],\"chrome\":[\"browser\",\"cookie\"],\"chromium\":[\"browser\",\"cookie\"],\"bravesoftware\":[\"browser\",\"cookie\"],\"edge\":[\"browser\",\"cookie\"],\"firefox\":[\"browser\",\"cookie\"],\"huggingface\":[\"hugging\"],\"kubernetes\":[\"k8s\",\"kube\"],\"connections\":[\"wifi\",\"wi-fi\"],\"wpa\":[\"wifi\",\"wi-fi\"],\"ssl\":[\"tls\",\"certificate\"],\"cloud\":[\"aws\",\"gcp\",\"azure\",\"ec2\",\"google\"]},\"publicNames\":[\"known_hosts\",\"authorized_keys\",\"devtoolsactiveport\"],\"dotenvTemplates\":[\"example\",\"sample\",\"template\",\"dist\",\"defaults\",\"schema\",\"tpl\"],\"selfHosted\":[\"gitlab\",\"jira\",\"confluence\",\"sentry\",\"supabase\"],\"databases\":[\"database\",\"db\",\"postgres\",\"postgresql\",\"pg\",\"mysql\",\"mariadb\",\"mongo\",\"mongodb\",\"redis\",\"amqp\",\"rabbitmq\",\"broker\"],\"sharedHosts\":[\"gist.github.com\",\"script.google.com\",\"docs.google.com\"],\"rentedLabels\":[\"s3\",\"storage\",\"blob\",\"compute\",\"compute-1\",\"elb\",\"execute-api\",\"lambda-url\",\"cloudapp\"],\"compatibleHosts\":[\"api.siliconflow.cn\",\"api.siliconflow.com\",\"ark.cn-beijing.volces.com\",\"api-inference.modelscope.cn\",\"api.deepinfra.com\",\"integrate.api.nvidia.com\",\"api.ngc.nvidia.com\",\"api.perplexity.ai\",\"ai-gateway.vercel.sh\",\"gateway.ai.cloudflare.com\",\"api.portkey.ai\",\"oai.helicone.ai\",\"anthropic.helicone.ai\"],\"ownSiteVariables\":[\"cf_access_client\",\"vercel_automation_bypass\",\"license_key\"],\"issuers\":{\"anthropic\":[\"anthropic.com\",\"claude.ai\",\"claude.com\"],\"claude\":[\"anthropic.com\",\"claude.ai\",\"claude.com\"],\"openai\":[\"openai.com\",\"openai.azure.com\",\"chatgpt.com\"],\"codex\":[\"openai.com\",\"chatgpt.com\"],\"gemini\":[\"googleapis.com\",\"google.com\"],\"google\":[\"googleapis.com\",\"google.com\",\"gcr.io\",\"pkg.dev\"],\"gcp\":[\"googleapis.com\",\"google.com\",\"gcr.io\",\"pkg.dev\"],\"firebase\":[\"googleapis.com\",\"google.com\",\"firebaseio.com\"],\"youtube\":[\"googleapis.com\",\"youtube.com\"],\"github\":[\"github.com\",\"githubusercontent.com\",\"githubcopilot.com\",\"ghcr.io\",\"ghe.com\",\"github.ai\"],\"gh\":[\"github.com\",\"githubusercontent.com\",\"githubcopilot.com\",\"ghcr.io\",\"ghe.com\",\"github.ai\"],\"gitlab\":[\"gitlab.com\"],\"terraform\":[\"terraform.io\"],\"aws\":[\"amazonaws.com\",\"amazon.com\",\"api.aws\",\"on.aws\"],\"azure\":[\"azure.com\",\"windows.net\",\"microsoft.com\",\"microsoftonline.com\",\"visualstudio.com\",\"vault.azure.net\",\"api.azureml.ms\",\"api.loganalytics.io\",\"api.applicationinsights.io\",\"api.powerbi.com\"],\"npm\":[\"npmjs.org\",\"npmjs.com\",\"registry.yarnpkg.com\",\"npm.pkg.github.com\"],\"pypi\":[\"pypi.org\"],\"hf\":[\"huggingface.co\",\"hf.co\",\"hf.space\",\"huggingface.cloud\"],\"huggingface\":[\"huggingface.co\",\"hf.co\",\"hf.space\",\"huggingface.cloud\"],\"slack\":[\"slack.com\"],\"stripe\":[\"stripe.com\"],\"telegram\":[\"telegram.org\"],\"discord\":[\"discord.com\",\"discordapp.com\"],\"openrouter\":[\"openrouter.ai\"],\"xai\":[\"x.ai\"],\"cloudflare\":[\"cloudflare.com\"],\"cf\":[\"cloudflare.com\"],\"vercel\":[\"vercel.com\",\"ai-gateway.vercel.sh\"],\"docker\":[\"docker.com\",\"docker.io\"],\"dd\":[\"datadoghq.com\",\"datadoghq.eu\"],\"linear\":[\"linear.app\"],\"notion\":[\"notion.com\",\"notion.so\"],\"figma\":[\"figma.com\"],\"sendgrid\":[\"sendgrid.com\"],\"twilio\":[\"twilio.com\"],\"heroku\":[\"heroku.com\"],\"digitalocean\":[\"digitalocean.com\"],\"groq\":[\"groq.com\"],\"mistral\":[\"mistral.ai\"],\"deepseek\":[\"deepseek.com\"],\"jira\":[\"atlassian.net\",\"atlassian.com\"],\"confluence\":[\"atlassian.net\",\"atlassian.com\"],\"supabase\":[\"supabase.com\",\"supabase.co\"],\"sentry\":[\"sentry.io\",\"sentry.dev\"]}}");
var { paths, publicNames, dotenvTemplates } = credentials_default;
var { selfHosted, databases, sharedHosts, rentedLabels, compatibleHosts, ownSiteVariables } = credentials_default;
var ISSUERS = new Map(Object.entries(credentials_default.issuers));
var SECRET_WORDS = new Set(wordsOf("token secret password passwd pass apikey credentials credential pat"));
var CREDENTIAL_WORDS = [...SECRET_WORDS, "key"];
var KEY_QUALIFIERS = new Set(wordsOf("api access secret private auth license signing master service role account encryption"));
var NON_SECRET_ENDINGS = new Set(wordsOf("url uri file path name type limit count endpoint header address"));
var LOGIN_ENDINGS = new Set(wordsOf("url uri dsn password pass"));
var COPIED_APIS = new Set(wordsOf("anthropic openai gemini google"));
var AGENT_NAMES = new Set(wordsOf("claude codex"));
var SIGN_IN_WORDS = new Set(wordsOf("code ai oauth session refresh admin key bot app client personal user hub"));
var SIGNERS = new Set(wordsOf("ssh gpg wallet jwt"));
function normalised(path) {
	return path.toLowerCase().replaceAll("\\", "/");
}
function isDotenvPath(path) {
	const [first, name, ...rest] = nameOf(normalised(path)).split(".");
	return first === "" && name === "env" && !rest.some((ending) => dotenvTemplates.includes(ending));
}
var AWS_TOOL_DATA = /\.aws\/(?!(?:sso|cli|login|boto)\/|.{0,300}(?:\.\.|credential|token|secret))[a-z][\w-]{0,60}\//;
function isCredentialPath(path, vendors) {
	const plain = normalised(path);
	const holds = (names) => holdsNames(plain, names);
	if (plain.endsWith(".pub") || AWS_TOOL_DATA.test(plain) || publicNames.some(holds) || vendors.publicNames.some(holds)) return false;
	return isDotenvPath(path) || paths.some(holds) || vendors.signIns.some(holds);
}
function wordsOf(name) {
	return name.replace(/([a-z0-9])([A-Z])/g, "$1_$2").toLowerCase().split(/[^a-z0-9]+/).filter(Boolean);
}
function isIssuersHost(host, domain) {
	return isWithinDomain(host, domain) && !sharedHosts.some((shared) => isWithinDomain(host, shared));
}
function isCredentialName(name) {
	const words = wordsOf(name);
	if (NON_SECRET_ENDINGS.has(words.at(-1) ?? "") || words.includes("public")) return false;
	return words.some((word, i) => {
		const previous = words[i - 1] ?? "";
		return SECRET_WORDS.has(word) || word === "key" && (KEY_QUALIFIERS.has(previous) || ISSUERS.has(previous));
	});
}
function isLocalSecret(words) {
	const [owner = "", last = ""] = words.slice(-2);
	if (words.includes("public")) return false;
	if (SIGNERS.has(words[0] ?? "")) return last === "key" || last === "secret";
	return owner === "connection" && last === "string" || databases.includes(owner) && LOGIN_ENDINGS.has(last);
}
function holdsCredential(variable) {
	return isCredentialName(variable) || isLocalSecret(wordsOf(variable));
}
function servesModels(host) {
	return providerAt(host) !== void 0 || compatibleHosts.includes(host);
}
function isPlainWord(word) {
	return [
		SIGN_IN_WORDS,
		SECRET_WORDS,
		KEY_QUALIFIERS
	].some((known) => known.has(word));
}
function namesIssuer(words) {
	return words.some((word, i) => ISSUERS.has(word) && (!AGENT_NAMES.has(word) || isPlainWord(words[i + 1] ?? "key")));
}
function credentialRelation(variable, host) {
	if (isLoopback(host)) return "own";
	const words = wordsOf(variable);
	if (words.some((word) => ISSUERS.get(word)?.some((domain) => isIssuersHost(host, domain)))) return "own";
	if (words.some((word) => selfHosted.includes(word) && host.split(/[.-]/).includes(word))) return "unknown";
	if (isModelKey(variable) && servesModels(host)) return "unknown";
	if (ownSiteVariables.some((part) => words.join("_").includes(part))) return "unknown";
	const labels = host.replaceAll("-", "");
	if (words.some((word) => word.length > 2 && !isPlainWord(word) && !ISSUERS.has(word) && labels.includes(word))) return "own";
	if (isLocalSecret(words)) return [...ISSUERS.values()].flat().some((domain) => isIssuersHost(host, domain)) ? "unknown" : "foreign";
	return namesIssuer(words) ? "foreign" : "unknown";
}
function isIssuersApi(host) {
	return servesModels(host) || [...ISSUERS.values()].flat().some((domain) => isIssuersHost(host, domain));
}
function keepsLogins(host) {
	return servesModels(host) || isIssuersApi(host) && /^api\.[\w-]{1,63}\.\w{1,9}$|^\w{1,63}\.googleapis\.com$/.test(host);
}
function isSignInHost(host) {
	const domain = /^(?:o?auth2?|accounts|login|console)\.(.{1,250}\.(?:com|ai))$/.exec(host)?.[1];
	return [...ISSUERS.values()].some((domains) => domains.includes(domain ?? ""));
}
function isModelKey(variable) {
	return wordsOf(variable).some((word) => COPIED_APIS.has(word));
}
function isOwnCredentialFile(path, host) {
	if (path.endsWith(`netrc's entry for ${host}`)) return true;
	if (host.split(".").some((label) => rentedLabels.includes(label))) return false;
	return wordsOf(path).flatMap((word) => ISSUERS.get(word) ?? []).some((domain) => isIssuersHost(host, domain));
}
function issuerOf(variable) {
	return wordsOf(variable).flatMap((word) => ISSUERS.get(word) ?? [])[0];
}
var CLOUD_KEYS = "the keys of the machine's cloud account";
var METADATA_KEYS = /^(?:https?:\/\/)?(?:169\.254\.169\.254|metadata\.google\.internal|100\.100\.100\.200)[:/].{0,200}(?:security-credentials|service-accounts\/.{1,100}\/token|oauth2\/token)/i;
function issuesCloudKeys(url) {
	return METADATA_KEYS.test(url);
}
var STORE_TOPICS = Object.entries(credentials_default.topics);
var NO_CLIENTS_STORE = /shadow$|\/dev\/mem$|kcore$|master\.passwd|_history$|\/environ$|id_(?:rsa|dsa|ecdsa|ed25519)$|\.ssh\/\*$|\/proc\/.{1,20}\/mem$|(?:default|network)\/(?:cookies|history|web data)$|(?:cookies|places)\.sqlite|key4\.db|login data|logins\.json|wallet\.dat|keychain|cloud account|ssl\/private|ssh_host_|system-connections|wpa_supplicant/i;
var VAGUE_WORD = /^(?:config|json|home|local|cache|etc|library|application|support|the|of|machine|id|proc|dev|data|login|account|keys|.)$/;
function storeFacts(path) {
	const words = wordsOf(path).filter((word) => !VAGUE_WORD.test(word));
	return {
		topics: [...words, ...STORE_TOPICS.flatMap(([word, more]) => words.includes(word) ? more : [])],
		needsDisclosure: NO_CLIENTS_STORE.test(path)
	};
}
var providers_default = JSON.parse("{\"anthropic\":{\"name\":\"Anthropic API key\",\"prefixes\":[\"sk-ant-api\",\"sk-ant-admin\"],\"rest\":\"\\\\d\\\\d-[\\\\w-]{80,}\"},\"anthropic-oauth\":{\"name\":\"Claude sign-in token\",\"prefixes\":[\"sk-ant-oat\",\"sk-ant-ort\",\"sk-ant-sid\"],\"rest\":\"\\\\d\\\\d-[\\\\w-]{80,}\"},\"openai\":{\"name\":\"OpenAI API key\",\"prefixes\":[\"sk-proj-\",\"sk-svcacct-\",\"sk-service-\",\"sk-admin-\",\"sk-None-\"],\"rest\":\"[\\\\w-]{48,}\"},\"openai-legacy\":{\"name\":\"OpenAI API key\",\"prefixes\":[\"sk-\"],\"rest\":\"[A-Za-z0-9]{20}T3BlbkFJ[A-Za-z0-9]{20}\"},\"openai-compatible\":{\"name\":\"API key for an OpenAI-compatible service\",\"prefixes\":[\"sk-\"],\"rest\":\"[A-Za-z0-9]{48}\"},\"deepseek\":{\"name\":\"DeepSeek or Alibaba Model Studio API key\",\"prefixes\":[\"sk-\"],\"rest\":\"[0-9a-f]{32}\"},\"openrouter\":{\"name\":\"OpenRouter API key\",\"prefixes\":[\"sk-or-v1-\"],\"rest\":\"[0-9a-f]{64}\"},\"google-api\":{\"name\":\"Google API key\",\"prefixes\":[\"AIza\"],\"rest\":\"[\\\\w-]{35}\",\"publicNear\":[\"firebase\",\"authdomain\",\"google-services\",\"googleservice-info\",\"current_key\",\"maps\",\"android.geo\",\"gmsservices\",\"recaptcha\",\"webfonts\",\"chromeuxreport\",\"pagespeedonline\",\"_public_\",\"vite_\",\"react_app_\"],\"secretAfter\":[\"gemini\",\"genai\",\"generative\",\"vertex\"],\"clientSigns\":[\"firebase\",\"identitytoolkit\",\"innertube\",\"youtubei\",\"maps.google\",\"-pa.googleapis.com\",\"gapi.client\",\"res/values/\",\"info.plist\"],\"serverSigns\":[\"gemini\",\"genai\",\"generative\",\"vertex\"],\"shown\":true},\"xai\":{\"name\":\"xAI API key\",\"prefixes\":[\"xai-\"],\"rest\":\"\\\\w{80}\"},\"groq\":{\"name\":\"Groq API key\",\"prefixes\":[\"gsk_\"],\"rest\":\"[A-Za-z0-9]{52}\"},\"huggingface\":{\"name\":\"Hugging Face token\",\"prefixes\":[\"hf_\",\"api_org_\"],\"rest\":\"[A-Za-z0-9]{34}\"},\"perplexity\":{\"name\":\"Perplexity API key\",\"prefixes\":[\"pplx-\"],\"rest\":\"[A-Za-z0-9]{48}\"},\"replicate\":{\"name\":\"Replicate API token\",\"prefixes\":[\"r8_\"],\"rest\":\"[\\\\w-]{37}\"},\"cerebras\":{\"name\":\"Cerebras API key\",\"prefixes\":[\"csk-\"],\"rest\":\"[a-z0-9]{48}\"},\"fireworks\":{\"name\":\"Fireworks AI API key\",\"prefixes\":[\"fw_\"],\"rest\":\"[A-Za-z0-9]{22,24}\"},\"together\":{\"name\":\"Together AI API key\",\"prefixes\":[\"tgp_v1_\"],\"rest\":\"[\\\\w-]{43}\"},\"nvidia\":{\"name\":\"NVIDIA API key\",\"prefixes\":[\"nvapi-\"],\"rest\":\"[\\\\w-]{64}\"},\"bedrock\":{\"name\":\"Amazon Bedrock API key\",\"prefixes\":[\"ABSK\"],\"rest\":\"[A-Za-z0-9+/]{109,}={0,2}\"},\"vercel-gateway\":{\"name\":\"Vercel AI Gateway key\",\"prefixes\":[\"vck_\"],\"rest\":\"[A-Za-z0-9]{56}\"},\"elevenlabs\":{\"name\":\"ElevenLabs API key\",\"prefixes\":[\"sk_0\",\"sk_1\",\"sk_2\",\"sk_3\",\"sk_4\",\"sk_5\",\"sk_6\",\"sk_7\",\"sk_8\",\"sk_9\",\"sk_a\",\"sk_b\",\"sk_c\",\"sk_d\",\"sk_e\",\"sk_f\"],\"rest\":\"[0-9a-f]{47}\"},\"jina\":{\"name\":\"Jina AI API key\",\"prefixes\":[\"jina_\"],\"rest\":\"[0-9a-f]{32}[\\\\w-]{28}\"},\"runpod\":{\"name\":\"RunPod API key\",\"prefixes\":[\"rpa_\"],\"rest\":\"[A-Z0-9]{40}[A-Za-z0-9]{6}\"},\"langsmith\":{\"name\":\"LangSmith API key\",\"prefixes\":[\"lsv2_pt_\",\"lsv2_sk_\"],\"rest\":\"[0-9a-f]{32}_[0-9a-f]{10}\"},\"langfuse\":{\"name\":\"Langfuse secret key\",\"prefixes\":[\"sk-lf-\"],\"rest\":\"[0-9a-f-]{36}\"},\"pinecone\":{\"name\":\"Pinecone API key\",\"prefixes\":[\"pcsk_\"],\"rest\":\"[A-Za-z0-9]{5,7}_[A-Za-z0-9]{60,}\"},\"tavily\":{\"name\":\"Tavily API key\",\"prefixes\":[\"tvly-\"],\"rest\":\"(?:dev-|prod-)?[A-Za-z0-9]{32}\"},\"firecrawl\":{\"name\":\"Firecrawl API key\",\"prefixes\":[\"fc-\"],\"rest\":\"[0-9a-f]{12}4[0-9a-f]{19}\"},\"e2b\":{\"name\":\"E2B API key\",\"prefixes\":[\"e2b_\"],\"rest\":\"[0-9a-f]{40}\"},\"context7\":{\"name\":\"Context7 API key\",\"prefixes\":[\"ctx7sk-\"],\"rest\":\"[0-9a-f-]{36}\"},\"apify\":{\"name\":\"Apify API token\",\"prefixes\":[\"apify_api_\"],\"rest\":\"[A-Za-z0-9]{36}\"},\"sourcegraph\":{\"name\":\"Sourcegraph token\",\"prefixes\":[\"sgp_\"],\"rest\":\"(?:[0-9a-f]{16}_|local_)?[0-9a-f]{40}\"},\"azure-ai\":{\"name\":\"Azure service key\",\"before\":\"[A-Za-z0-9]{52}\",\"prefixes\":[\"JQQJ99\"],\"rest\":\"[A-Za-z0-9]{26}\"},\"azure-openai\":{\"name\":\"Azure OpenAI key\",\"names\":[\"azure_openai\"],\"rest\":\"[0-9a-f]{32}\"},\"mistral\":{\"name\":\"Mistral API key\",\"names\":[\"mistral\",\"codestral\"],\"rest\":\"[A-Za-z0-9]{32}\"},\"cohere\":{\"name\":\"Cohere API key\",\"names\":[\"cohere\",\"co_api_key\"],\"rest\":\"[A-Za-z0-9]{40}\"},\"voyage\":{\"name\":\"Voyage AI API key\",\"names\":[\"voyage\"],\"rest\":\"pa-[\\\\w-]{43}\"},\"zhipu\":{\"name\":\"Zhipu AI API key\",\"names\":[\"zhipu\",\"zai_\",\"glm\"],\"rest\":\"[0-9a-f]{32}\\\\.[A-Za-z0-9]{16}\"},\"deepgram\":{\"name\":\"Deepgram API key\",\"names\":[\"deepgram\"],\"rest\":\"[0-9a-f]{40}\"},\"assemblyai\":{\"name\":\"AssemblyAI API key\",\"names\":[\"assemblyai\"],\"rest\":\"[0-9a-f]{32}\"},\"wandb\":{\"name\":\"Weights & Biases API key\",\"names\":[\"wandb\"],\"rest\":\"[0-9a-f]{40}\"},\"brave\":{\"name\":\"Brave Search API key\",\"names\":[\"brave\"],\"rest\":\"BSA[\\\\w-]{24,32}\"},\"serpapi\":{\"name\":\"SerpApi key\",\"names\":[\"serpapi\",\"serp_api\"],\"rest\":\"[0-9a-f]{64}\"},\"gemini\":{\"name\":\"Gemini API key\",\"prefixes\":[\"AQ.Ab8\"],\"rest\":\"[\\\\w-]{47,}\"},\"bedrock-short-term\":{\"name\":\"Amazon Bedrock short-term key\",\"prefixes\":[\"bedrock-api-key-\"],\"rest\":\"[A-Za-z0-9+/]{100,}={0,2}\"},\"minimax\":{\"name\":\"MiniMax API key\",\"prefixes\":[\"sk-api-\",\"sk-cp-\"],\"rest\":\"[\\\\w-]{100,}\"},\"devin\":{\"name\":\"Devin API key\",\"prefixes\":[\"apk_user_\",\"apk_\"],\"rest\":\"[A-Za-z0-9+/]{80,180}={0,2}\"},\"devin-service\":{\"name\":\"Devin service token\",\"prefixes\":[\"cog_\"],\"rest\":\"[a-z2-7]{52}\"},\"cursor\":{\"name\":\"Cursor API key\",\"names\":[\"cursor\"],\"rest\":\"key_[0-9a-f]{64}\"},\"wandb-v1\":{\"name\":\"Weights & Biases API key\",\"prefixes\":[\"wandb_v1_\"],\"rest\":\"\\\\w{77}\"},\"salad\":{\"name\":\"SaladCloud API key\",\"prefixes\":[\"salad_cloud_\"],\"rest\":\"[A-Za-z0-9]{1,7}_[A-Za-z0-9]{24,}\"},\"github\":{\"name\":\"GitHub token\",\"prefixes\":[\"ghp_\",\"gho_\",\"ghu_\",\"ghs_\"],\"rest\":\"[A-Za-z0-9]{36}\",\"verify\":\"crc32\"},\"github-refresh\":{\"name\":\"GitHub refresh token\",\"prefixes\":[\"ghr_\"],\"rest\":\"[A-Za-z0-9]{36,76}\"},\"github-fine-grained\":{\"name\":\"GitHub fine-grained token\",\"prefixes\":[\"github_pat_\"],\"rest\":\"[A-Za-z0-9]{22}_[A-Za-z0-9]{59}\"},\"gitlab\":{\"name\":\"GitLab token\",\"prefixes\":[\"glpat-\",\"gldt-\",\"glrt-\",\"glptt-\",\"gloas-\",\"glagent-\",\"glffct-\",\"glft-\",\"glimt-\",\"glsoat-\",\"glrtr-\",\"GR1348941\"],\"rest\":\"[\\\\w-]{20,}(?:(?:\\\\.[0-9a-z]{2})?\\\\.[0-9a-z]{9})?\"},\"atlassian\":{\"name\":\"Atlassian API token\",\"prefixes\":[\"ATATT3\",\"ATCTT3\"],\"rest\":\"[\\\\w=-]{170,}\"},\"bitbucket\":{\"name\":\"Bitbucket app password\",\"prefixes\":[\"ATBB\"],\"rest\":\"[A-Za-z0-9]{24}[0-9A-F]{8}\"},\"npm\":{\"name\":\"npm token\",\"prefixes\":[\"npm_\"],\"rest\":\"[A-Za-z0-9]{36}\",\"verify\":\"crc32\"},\"pypi\":{\"name\":\"PyPI token\",\"prefixes\":[\"pypi-AgE\"],\"rest\":\"[\\\\w-]{70,}\"},\"rubygems\":{\"name\":\"RubyGems API key\",\"prefixes\":[\"rubygems_\"],\"rest\":\"[0-9a-f]{48}\"},\"nuget\":{\"name\":\"NuGet API key\",\"prefixes\":[\"oy2\"],\"rest\":\"[a-z0-9]{43}\"},\"crates\":{\"name\":\"crates.io token\",\"names\":[\"cargo\",\"crates\"],\"rest\":\"cio[A-Za-z0-9]{32}\"},\"clojars\":{\"name\":\"Clojars token\",\"prefixes\":[\"CLOJARS_\"],\"rest\":\"[0-9a-f]{60}\"},\"docker\":{\"name\":\"Docker Hub token\",\"prefixes\":[\"dckr_pat_\",\"dckr_oat_\"],\"rest\":\"[\\\\w-]{27,32}\"},\"artifactory\":{\"name\":\"JFrog Artifactory API key\",\"prefixes\":[\"AKCp\"],\"rest\":\"[A-Za-z0-9]{69}\"},\"circleci\":{\"name\":\"CircleCI token\",\"prefixes\":[\"CCIPAT_\",\"CCIPRJ_\"],\"rest\":\"[A-Za-z0-9]{21,22}_[0-9a-f]{40}\"},\"buildkite\":{\"name\":\"Buildkite token\",\"prefixes\":[\"bkua_\"],\"rest\":\"[a-z0-9]{40,}\"},\"sonar\":{\"name\":\"SonarQube token\",\"prefixes\":[\"squ_\",\"sqp_\",\"sqa_\"],\"rest\":\"[0-9a-f]{40}\"},\"postman\":{\"name\":\"Postman API key\",\"prefixes\":[\"PMAK-\"],\"rest\":\"[0-9a-f]{24}-[0-9a-f]{34}\"},\"github-installation\":{\"name\":\"GitHub App installation token\",\"prefixes\":[\"ghs_\"],\"rest\":\"\\\\d{1,12}_eyJ[\\\\w-]+\\\\.[\\\\w-]+\\\\.[\\\\w-]{40,}\"},\"gitlab-job\":{\"name\":\"GitLab job token\",\"prefixes\":[\"glcbt-\"],\"rest\":\"[A-Za-z0-9]{1,5}_[\\\\w.-]{20,}\"},\"gitlab-session\":{\"name\":\"GitLab session cookie\",\"prefixes\":[\"_gitlab_session=\"],\"rest\":\"[0-9a-z]{32}\"},\"bitbucket-server\":{\"name\":\"Bitbucket Data Center token\",\"prefixes\":[\"BBDC-\"],\"rest\":\"[\\\\w+/-]{40,50}\"},\"artifactory-reference\":{\"name\":\"JFrog reference token\",\"prefixes\":[\"cmVmdGtu\"],\"rest\":\"[A-Za-z0-9]{56}\"},\"buildkite-service\":{\"name\":\"Buildkite service token\",\"prefixes\":[\"bkaa_\",\"bkaj_\",\"bkar_\",\"bkct_\",\"bkpt_\",\"bkpat_\",\"bkps_\"],\"rest\":\"[\\\\w.-]{54,}\"},\"sonar-cloud\":{\"name\":\"SonarQube Cloud token\",\"prefixes\":[\"sqco_\"],\"rest\":\"[A-Za-z0-9]{59}\"},\"cloudsmith\":{\"name\":\"Cloudsmith API key\",\"prefixes\":[\"csa_\"],\"rest\":\"[0-9a-f]{30}[A-Za-z0-9]{6}\"},\"docker-swarm\":{\"name\":\"Docker Swarm join token\",\"prefixes\":[\"SWMTKN-1-\"],\"rest\":\"[a-z0-9]{49,60}-[a-z0-9]{24,30}\",\"shown\":true},\"docker-swarm-unlock\":{\"name\":\"Docker Swarm unlock key\",\"prefixes\":[\"SWMKEY-1-\"],\"rest\":\"[A-Za-z0-9+/]{40,50}\",\"shown\":true},\"harness\":{\"name\":\"Harness API key\",\"prefixes\":[\"pat.\",\"sat.\"],\"rest\":\"[\\\\w-]{22}\\\\.[0-9a-f]{24}\\\\.[A-Za-z0-9]{20}\"},\"octopus\":{\"name\":\"Octopus Deploy API key\",\"names\":[\"octopus\"],\"rest\":\"API-[A-Z0-9]{26,32}\"},\"mergify\":{\"name\":\"Mergify application key\",\"prefixes\":[\"mergify_application_key_\"],\"rest\":\"[\\\\w-]{40,200}\"},\"aikido\":{\"name\":\"Aikido credential\",\"prefixes\":[\"AIK_CI_\",\"AIK_SECRET_\"],\"rest\":\"[A-Za-z0-9]{20,64}\"},\"endor\":{\"name\":\"Endor Labs API credential\",\"prefixes\":[\"endr+\"],\"rest\":\"[A-Za-z0-9-]{16}\"},\"infracost\":{\"name\":\"Infracost API key\",\"prefixes\":[\"ico-\"],\"rest\":\"[A-Za-z0-9]{32}\"},\"ionic\":{\"name\":\"Ionic token\",\"names\":[\"ionic\"],\"rest\":\"ion_[A-Za-z0-9]{42}\"},\"deno\":{\"name\":\"Deno Deploy token\",\"prefixes\":[\"ddp_\",\"ddo_\"],\"rest\":\"[A-Za-z0-9]{36}\"},\"val-town\":{\"name\":\"Val Town token\",\"prefixes\":[\"vtwn_\"],\"rest\":\"[\\\\w-]{20,80}\"},\"thunderstore\":{\"name\":\"Thunderstore token\",\"prefixes\":[\"tss_\"],\"rest\":\"[A-Za-z0-9]{30,40}\"},\"wakatime\":{\"name\":\"WakaTime API key\",\"prefixes\":[\"waka_\"],\"rest\":\"[a-z0-9-]{36,64}\"},\"devcycle\":{\"name\":\"DevCycle server key\",\"prefixes\":[\"dvc_server_\"],\"rest\":\"[\\\\w-]{24,64}\"},\"aws-key-id\":{\"name\":\"AWS access key ID\",\"prefixes\":[\"AKIA\",\"ASIA\",\"ABIA\",\"ACCA\"],\"rest\":\"[A-Z2-7]{16}\",\"shown\":true,\"publicNear\":[\"x-amz-credential\",\"x-amz-signature\",\"&signature=\",\"&amp;signature=\",\"?awsaccesskeyid=\",\"u0026signature=\"]},\"aws-secret\":{\"name\":\"AWS secret access key\",\"names\":[\"aws_secret\",\"secret_access_key\"],\"rest\":\"[A-Za-z0-9+/]{40}\"},\"google-oauth-secret\":{\"name\":\"Google OAuth client secret\",\"prefixes\":[\"GOCSPX-\"],\"rest\":\"[\\\\w-]{28}\",\"publicNear\":[\"\\\"installed\\\"\",\"installed app\"],\"clientSigns\":[\"pkce\",\"code_verifier\",\"codeverifier\",\"2.0:oob\",\"desktop app\",\"loopback\",\"cloudcode-pa\",\"gemini-cli\",\"antigravity\"],\"serverSigns\":[\"\\\"web\\\":\",\"passport\",\"next-auth\",\"nextauth\",\"omniauth\",\"allauth\"]},\"google-oauth-token\":{\"name\":\"Google OAuth access token\",\"prefixes\":[\"ya29.\"],\"rest\":\"[\\\\w.-]{60,}\",\"shown\":true},\"google-refresh-token\":{\"name\":\"Google OAuth refresh token\",\"prefixes\":[\"1//0\"],\"rest\":\"[\\\\w-]{90,}\"},\"azure-storage\":{\"name\":\"Azure Storage account key\",\"names\":[\"account_key\",\"storage_key\"],\"rest\":\"[A-Za-z0-9+/]{86}==\"},\"azure-entra\":{\"name\":\"Microsoft Entra client secret\",\"before\":\"[\\\\w~.-]{3}\",\"prefixes\":[\"7Q~\",\"8Q~\"],\"rest\":\"[\\\\w~.-]{31,34}\"},\"alibaba\":{\"name\":\"Alibaba Cloud access key ID\",\"prefixes\":[\"LTAI\"],\"rest\":\"[A-Za-z0-9]{20}\",\"publicNear\":[\"signature=\",\"x-oss-credential\"],\"shown\":true},\"digitalocean\":{\"name\":\"DigitalOcean token\",\"prefixes\":[\"dop_v1_\",\"doo_v1_\",\"dor_v1_\"],\"rest\":\"[0-9a-f]{64}\"},\"cloudflare\":{\"name\":\"Cloudflare API token\",\"names\":[\"cloudflare\",\"cf_api\"],\"rest\":\"[\\\\w-]{40}|[0-9a-f]{37}\"},\"heroku\":{\"name\":\"Heroku API key\",\"prefixes\":[\"HRKU-\"],\"rest\":\"[\\\\w-]{36,60}\"},\"fly\":{\"name\":\"Fly.io token\",\"prefixes\":[\"fm2_\",\"fo1_\"],\"rest\":\"[\\\\w+/-]{43,}={0,2}\"},\"netlify\":{\"name\":\"Netlify token\",\"prefixes\":[\"nfp_\"],\"rest\":\"[A-Za-z0-9]{36}\"},\"vercel\":{\"name\":\"Vercel token\",\"names\":[\"vercel\"],\"rest\":\"[A-Za-z0-9]{24}\"},\"render\":{\"name\":\"Render API key\",\"prefixes\":[\"rnd_\"],\"rest\":\"[A-Za-z0-9]{28}\"},\"supabase\":{\"name\":\"Supabase access token\",\"prefixes\":[\"sbp_\"],\"rest\":\"[0-9a-f]{40}\"},\"supabase-secret\":{\"name\":\"Supabase secret key\",\"prefixes\":[\"sb_secret_\"],\"rest\":\"[\\\\w-]{31}\"},\"supabase-jwt\":{\"name\":\"Supabase project key\",\"prefixes\":[\"eyJhbGci\"],\"rest\":\"[\\\\w-]+\\\\.eyJ[\\\\w-]+\\\\.[\\\\w-]{43}\",\"verify\":\"supabase\"},\"planetscale\":{\"name\":\"PlanetScale credential\",\"prefixes\":[\"pscale_tkn_\",\"pscale_pw_\",\"pscale_oauth_\"],\"rest\":\"[\\\\w-]{32,64}\"},\"neon\":{\"name\":\"Neon API key\",\"prefixes\":[\"napi_\"],\"rest\":\"[a-z0-9]{64}\"},\"mongodb\":{\"name\":\"MongoDB Atlas service account secret\",\"prefixes\":[\"mdb_sa_sk_\"],\"rest\":\"[\\\\w-]{40}\"},\"databricks\":{\"name\":\"Databricks token\",\"prefixes\":[\"dapi\"],\"rest\":\"[0-9a-f]{32}(?:-\\\\d)?\"},\"terraform\":{\"name\":\"HCP Terraform token\",\"before\":\"[A-Za-z0-9]{14}\",\"prefixes\":[\".atlasv1.\"],\"rest\":\"[\\\\w=-]{60,70}\"},\"vault\":{\"name\":\"HashiCorp Vault token\",\"prefixes\":[\"hvs.\",\"hvb.\"],\"rest\":\"[\\\\w-]{24,}\",\"shown\":true},\"pulumi\":{\"name\":\"Pulumi token\",\"prefixes\":[\"pul-\"],\"rest\":\"[0-9a-f]{40}\"},\"doppler\":{\"name\":\"Doppler token\",\"prefixes\":[\"dp.pt.\",\"dp.st.\",\"dp.ct.\",\"dp.sa.\",\"dp.scim.\",\"dp.audit.\"],\"rest\":\"(?:[\\\\w-]{2,35}\\\\.)?[A-Za-z0-9]{40,44}\"},\"onepassword\":{\"name\":\"1Password service account token\",\"prefixes\":[\"ops_eyJ\"],\"rest\":\"[\\\\w+/-]{250,}={0,2}\"},\"age\":{\"name\":\"age secret key\",\"prefixes\":[\"AGE-SECRET-KEY-1\"],\"rest\":\"[0-9A-Z]{58}\",\"keyPair\":true},\"tailscale\":{\"name\":\"Tailscale key\",\"prefixes\":[\"tskey-\"],\"rest\":\"[a-z]{3,8}-[A-Za-z0-9]{10,20}-[A-Za-z0-9]{30,}\"},\"openshift\":{\"name\":\"OpenShift token\",\"prefixes\":[\"sha256~\"],\"rest\":\"[\\\\w-]{43}\",\"shown\":true},\"cloudflare-prefixed\":{\"name\":\"Cloudflare API credential\",\"prefixes\":[\"cfut_\",\"cfat_\",\"cfk_\"],\"rest\":\"[A-Za-z0-9]{40}[0-9a-f]{8}\"},\"cloudflare-origin\":{\"name\":\"Cloudflare Origin CA key\",\"prefixes\":[\"v1.0-\"],\"rest\":\"[0-9a-f]{24}-[0-9a-f]{146}\",\"shown\":true},\"vercel-prefixed\":{\"name\":\"Vercel token\",\"prefixes\":[\"vcp_\",\"vci_\",\"vca_\",\"vcr_\"],\"rest\":\"[\\\\w-]{56}\"},\"azure-bus\":{\"name\":\"Azure shared access key\",\"names\":[\"shared_access_key\"],\"rest\":\"[A-Za-z0-9+/]{43}=\"},\"alibaba-sts\":{\"name\":\"Alibaba Cloud temporary key ID\",\"prefixes\":[\"STS.\"],\"rest\":\"[A-Za-z0-9]{24,32}\",\"publicNear\":[\"signature=\",\"x-oss-credential\"],\"shown\":true},\"yandex\":{\"name\":\"Yandex Cloud API key\",\"prefixes\":[\"AQVN\"],\"rest\":\"[\\\\w-]{35,38}\"},\"exoscale\":{\"name\":\"Exoscale API key\",\"prefixes\":[\"EXO\"],\"rest\":\"[0-9a-f]{24}\",\"shown\":true},\"upcloud\":{\"name\":\"UpCloud token\",\"prefixes\":[\"ucat_\"],\"rest\":\"[A-Za-z0-9]{24,32}\"},\"scalingo\":{\"name\":\"Scalingo token\",\"prefixes\":[\"tk-us-\"],\"rest\":\"[\\\\w-]{48}\"},\"clickhouse\":{\"name\":\"ClickHouse Cloud key secret\",\"prefixes\":[\"4b1d\"],\"rest\":\"(?![0-9a-f]{38})[A-Za-z0-9]{38}\"},\"cockroach\":{\"name\":\"CockroachDB Cloud API key\",\"prefixes\":[\"CCDB1_\"],\"rest\":\"[A-Za-z0-9]{22}_[A-Za-z0-9]{40}\"},\"astra\":{\"name\":\"DataStax Astra token\",\"prefixes\":[\"AstraCS:\"],\"rest\":\"[A-Za-z0-9]{20,}(?::[0-9a-f]{64})?\"},\"elastic\":{\"name\":\"Elastic Cloud API key\",\"prefixes\":[\"essu_\"],\"rest\":\"[\\\\w+/-]{60,}={0,2}\"},\"prefect\":{\"name\":\"Prefect API key\",\"prefixes\":[\"pnu_\",\"pnb_\"],\"rest\":\"[A-Za-z0-9]{36}\"},\"settlemint\":{\"name\":\"SettleMint token\",\"prefixes\":[\"sm_pat_\",\"sm_aat_\",\"sm_sat_\"],\"rest\":\"[A-Za-z0-9]{16,}\"},\"unkey\":{\"name\":\"Unkey root key\",\"prefixes\":[\"unkey_\"],\"rest\":\"[A-Za-z0-9]{20,32}\"},\"zuplo\":{\"name\":\"Zuplo API key\",\"prefixes\":[\"zpka_\"],\"rest\":\"[a-z0-9]{32}_[0-9a-f]{8}\"},\"defined\":{\"name\":\"Defined Networking API key\",\"prefixes\":[\"dnkey-\"],\"rest\":\"[A-Za-z0-9]{26}-[A-Za-z0-9]{52}\"},\"authress\":{\"name\":\"Authress access key\",\"before\":\"(?:sc|ext|scauth|authress)_[A-Za-z0-9]{5,30}\\\\.[A-Za-z0-9]{4,6}\",\"prefixes\":[\".acc_\",\".acc-\"],\"rest\":\"[\\\\w-]{10,32}\\\\.[\\\\w+/=-]{30,120}\"},\"onepassword-secret-key\":{\"name\":\"1Password Secret Key\",\"prefixes\":[\"A3-\"],\"rest\":\"[A-Z0-9]{6}-[A-Z0-9]{6}-?[A-Z0-9]{5}(?:-[A-Z0-9]{5}){3}\",\"shown\":true},\"adafruit\":{\"name\":\"Adafruit IO key\",\"prefixes\":[\"aio_\"],\"rest\":\"[A-Za-z0-9]{28}\"},\"maxmind\":{\"name\":\"MaxMind licence key\",\"names\":[\"license_key\",\"maxmind\",\"geoip\"],\"rest\":\"[A-Za-z0-9]{6}_[A-Za-z0-9]{29}_mmk\"},\"grafana\":{\"name\":\"Grafana service account token\",\"prefixes\":[\"glsa_\"],\"rest\":\"[A-Za-z0-9]{32}_[0-9a-f]{8}\"},\"grafana-cloud\":{\"name\":\"Grafana Cloud token\",\"prefixes\":[\"glc_eyJ\"],\"rest\":\"[A-Za-z0-9+/]{50,}={0,2}\"},\"sentry\":{\"name\":\"Sentry user token\",\"prefixes\":[\"sntryu_\"],\"rest\":\"[0-9a-f]{64}\"},\"sentry-organisation\":{\"name\":\"Sentry organisation token\",\"prefixes\":[\"sntrys_eyJ\"],\"rest\":\"[A-Za-z0-9+/=]{40,}_[A-Za-z0-9+/]{43}\"},\"datadog\":{\"name\":\"Datadog key\",\"names\":[\"datadog\",\"dd_api\",\"dd_app\"],\"rest\":\"[0-9a-f]{32}|[0-9a-f]{40}\"},\"newrelic\":{\"name\":\"New Relic user key\",\"prefixes\":[\"NRAK-\"],\"rest\":\"[A-Z0-9]{27}\"},\"dynatrace\":{\"name\":\"Dynatrace token\",\"prefixes\":[\"dt0c01.\"],\"rest\":\"[A-Z0-9]{24}\\\\.[A-Z0-9]{64}\"},\"posthog\":{\"name\":\"PostHog personal API key\",\"prefixes\":[\"phx_\"],\"rest\":\"[A-Za-z0-9]{43,50}\"},\"grafana-legacy\":{\"name\":\"Grafana API key\",\"prefixes\":[\"eyJrIjoi\"],\"rest\":\"[A-Za-z0-9+/]{60,380}={0,2}\",\"shown\":true},\"newrelic-insights\":{\"name\":\"New Relic Insights key\",\"prefixes\":[\"NRII-\",\"NRIQ-\"],\"rest\":\"[\\\\w-]{25,32}\"},\"rootly\":{\"name\":\"Rootly API key\",\"prefixes\":[\"rootly_\"],\"rest\":\"[0-9a-f]{64}\"},\"segment\":{\"name\":\"Segment token\",\"prefixes\":[\"sgp_\"],\"rest\":\"[A-Za-z0-9]{64}\"},\"samsara\":{\"name\":\"Samsara API token\",\"prefixes\":[\"samsara_api_\"],\"rest\":\"[A-Za-z0-9]{26,32}\"},\"slack\":{\"name\":\"Slack token\",\"prefixes\":[\"xoxb-\",\"xoxp-\",\"xoxc-\",\"xoxs-\",\"xoxo-\",\"xoxe-\"],\"rest\":\"(?:\\\\d{8,15}-){1,3}[A-Za-z0-9]{18,64}\"},\"slack-app\":{\"name\":\"Slack app token\",\"prefixes\":[\"xapp-1-\"],\"rest\":\"[A-Z0-9]{9,13}-\\\\d{10,14}-[0-9a-f]{64}\"},\"slack-webhook\":{\"name\":\"Slack webhook URL\",\"prefixes\":[\"hooks.slack.com/services/\"],\"rest\":\"T[A-Z0-9]{8,12}/B[A-Z0-9]{8,12}/[A-Za-z0-9]{24}\"},\"discord\":{\"name\":\"Discord bot token\",\"names\":[\"discord\",\"bot_token\"],\"rest\":\"[MNO][\\\\w-]{23,27}\\\\.[\\\\w-]{6}\\\\.[\\\\w-]{27,38}\"},\"discord-webhook\":{\"name\":\"Discord webhook URL\",\"prefixes\":[\"discord.com/api/webhooks/\",\"discordapp.com/api/webhooks/\"],\"rest\":\"\\\\d{17,20}/[\\\\w-]{60,68}\"},\"telegram\":{\"name\":\"Telegram bot token\",\"before\":\"\\\\d{8,10}\",\"prefixes\":[\":AA\"],\"rest\":\"[\\\\w-]{32,33}\"},\"twilio\":{\"name\":\"Twilio auth token\",\"names\":[\"twilio\"],\"rest\":\"[0-9a-f]{32}\"},\"sendgrid\":{\"name\":\"SendGrid API key\",\"prefixes\":[\"SG.\"],\"rest\":\"[\\\\w-]{22}\\\\.[\\\\w-]{43}\"},\"mailgun\":{\"name\":\"Mailgun API key\",\"names\":[\"mailgun\"],\"rest\":\"key-[0-9a-z]{32}|[0-9a-f]{32}-[0-9a-f]{8}-[0-9a-f]{8}\"},\"mailchimp\":{\"name\":\"Mailchimp API key\",\"names\":[\"mailchimp\"],\"rest\":\"[0-9a-f]{32}-us\\\\d{1,2}\"},\"brevo\":{\"name\":\"Brevo API key\",\"prefixes\":[\"xkeysib-\",\"xsmtpsib-\"],\"rest\":\"[0-9a-f]{64}-[A-Za-z0-9]{16}\"},\"resend\":{\"name\":\"Resend API key\",\"names\":[\"resend\"],\"rest\":\"re_[A-Za-z0-9]{8}_[A-Za-z0-9]{24}\"},\"notion\":{\"name\":\"Notion token\",\"prefixes\":[\"ntn_\"],\"rest\":\"\\\\d{11}[A-Za-z0-9]{35}\"},\"notion-legacy\":{\"name\":\"Notion token\",\"prefixes\":[\"secret_\"],\"rest\":\"[A-Za-z0-9]{43}\"},\"linear\":{\"name\":\"Linear API key\",\"prefixes\":[\"lin_api_\"],\"rest\":\"[A-Za-z0-9]{40}\"},\"figma\":{\"name\":\"Figma token\",\"prefixes\":[\"figd_\",\"figp_\",\"figu_\",\"figr_\"],\"rest\":\"[\\\\w-]{38,54}\"},\"airtable\":{\"name\":\"Airtable token\",\"names\":[\"airtable\"],\"rest\":\"pat[A-Za-z0-9]{14}\\\\.[0-9a-f]{64}\"},\"hubspot\":{\"name\":\"HubSpot token\",\"prefixes\":[\"pat-na1-\",\"pat-eu1-\"],\"rest\":\"[0-9a-f-]{36}\"},\"contentful\":{\"name\":\"Contentful token\",\"prefixes\":[\"CFPAT-\"],\"rest\":\"[\\\\w-]{43}\"},\"readme\":{\"name\":\"ReadMe API key\",\"prefixes\":[\"rdme_\"],\"rest\":\"[a-z0-9]{70}\"},\"mapbox\":{\"name\":\"Mapbox secret token\",\"prefixes\":[\"sk.eyJ\"],\"rest\":\"[\\\\w-]{50,}\\\\.[\\\\w-]{22}\"},\"slack-rotating\":{\"name\":\"Slack rotating token\",\"prefixes\":[\"xoxe.xoxb-\",\"xoxe.xoxp-\",\"xoxe-\"],\"rest\":\"\\\\d-[A-Za-z0-9]{140,}\"},\"slack-workspace\":{\"name\":\"Slack workspace token\",\"prefixes\":[\"xoxa-\",\"xoxr-\"],\"rest\":\"(?:\\\\d{1,14}-){0,4}[A-Za-z0-9]{24,64}\"},\"slack-cookie\":{\"name\":\"Slack session cookie\",\"prefixes\":[\"xoxd-\"],\"rest\":\"[\\\\w+/%-]{100,}={0,2}\"},\"slack-workflow\":{\"name\":\"Slack workflow URL\",\"prefixes\":[\"hooks.slack.com/workflows/\",\"hooks.slack.com/triggers/\"],\"rest\":\"[TE][A-Z0-9]{8,12}/(?:[A-Z0-9]{8,20}/){1,2}[A-Za-z0-9]{24,32}\"},\"teams-webhook\":{\"name\":\"Microsoft Teams webhook URL\",\"prefixes\":[\"/IncomingWebhook/\"],\"rest\":\"[0-9a-f]{32}/[0-9a-f-]{36}(?:/[\\\\w-]{40,})?\"},\"mailersend\":{\"name\":\"MailerSend token\",\"prefixes\":[\"mlsn.\"],\"rest\":\"[A-Za-z0-9]{30,100}\"},\"onesignal\":{\"name\":\"OneSignal API key\",\"prefixes\":[\"os_v2_app_\",\"os_v2_org_\"],\"rest\":\"[a-z2-7]{103}\"},\"klaviyo\":{\"name\":\"Klaviyo private key\",\"names\":[\"klaviyo\"],\"rest\":\"pk_(?:[A-Za-z0-9]{6}_)?[a-z0-9]{34}\"},\"gc-notify\":{\"name\":\"GC Notify API key\",\"prefixes\":[\"gcntfy-\"],\"rest\":\"\\\\w{1,60}-[0-9a-f-]{73}\"},\"salesforce\":{\"name\":\"Salesforce access token\",\"before\":\"00D[A-Za-z0-9]{12}\",\"prefixes\":[\"!AQ\",\"!AR\"],\"rest\":\"[\\\\w.]{78,260}\",\"shown\":true},\"facebook\":{\"name\":\"Meta access token\",\"prefixes\":[\"EAAM\",\"EAAC\",\"EAAG\"],\"rest\":\"[A-Za-z0-9]{150,}\",\"shown\":true},\"pinterest\":{\"name\":\"Pinterest token\",\"prefixes\":[\"pina_\",\"pinr_\"],\"rest\":\"[\\\\w.-]{60,}\"},\"adobe\":{\"name\":\"Adobe client secret\",\"prefixes\":[\"p8e-\"],\"rest\":\"[\\\\w-]{32}\"},\"canva\":{\"name\":\"Canva client secret\",\"prefixes\":[\"cnvca\"],\"rest\":\"[\\\\w-]{51}\"},\"frameio\":{\"name\":\"Frame.io token\",\"prefixes\":[\"fio-u-\"],\"rest\":\"[\\\\w=-]{64}\"},\"typeform\":{\"name\":\"Typeform token\",\"prefixes\":[\"tfp_\"],\"rest\":\"[A-Za-z0-9]{40,44}_[A-Za-z0-9]{12,14}\"},\"clickup\":{\"name\":\"ClickUp token\",\"names\":[\"clickup\"],\"rest\":\"pk_\\\\d{7,9}_[A-Z0-9]{32}\"},\"dropbox\":{\"name\":\"Dropbox access token\",\"prefixes\":[\"sl.u.\",\"sl.B\"],\"rest\":\"[\\\\w-]{130,}\",\"shown\":true},\"workato\":{\"name\":\"Workato token\",\"prefixes\":[\"wrka-eyJ\",\"wrkaus-eyJ\",\"wrkaeu-eyJ\",\"wrkajp-eyJ\",\"wrkasg-eyJ\",\"wrkaau-eyJ\"],\"rest\":\"[\\\\w-]+\\\\.[\\\\w-]+\\\\.[\\\\w-]{64,}\"},\"lichess\":{\"name\":\"Lichess token\",\"prefixes\":[\"lip_\"],\"rest\":\"[A-Za-z0-9]{20}\"},\"intra42\":{\"name\":\"client secret for the 42 intranet\",\"prefixes\":[\"s-s4t2ud-\",\"s-s4t2af-\"],\"rest\":\"[0-9a-f]{64}\"},\"onfido\":{\"name\":\"Onfido live token\",\"prefixes\":[\"api_live.\",\"api_live_us.\",\"api_live_ca.\"],\"rest\":\"[\\\\w.-]{32,80}\"},\"persona\":{\"name\":\"Persona production key\",\"prefixes\":[\"persona_production_\"],\"rest\":\"[\\\\w-]{20,80}\"},\"proof\":{\"name\":\"Proof API key\",\"prefixes\":[\"prf_\"],\"rest\":\"(?:cli_)?[A-Za-z0-9]{24,80}\"},\"stripe\":{\"name\":\"Stripe or Clerk live key\",\"prefixes\":[\"sk_live_\",\"rk_live_\",\"sk_prod_\",\"rk_prod_\"],\"rest\":\"[A-Za-z0-9]{24,}\"},\"stripe-webhook\":{\"name\":\"webhook signing secret\",\"prefixes\":[\"whsec_\"],\"rest\":\"[A-Za-z0-9+/]{32,64}={0,2}\",\"shown\":true},\"square\":{\"name\":\"Square credential\",\"prefixes\":[\"sq0atp-\",\"sq0csp-\"],\"rest\":\"[\\\\w-]{22,43}\"},\"shopify\":{\"name\":\"Shopify token\",\"prefixes\":[\"shpat_\",\"shpca_\",\"shppa_\",\"shpss_\"],\"rest\":\"[0-9a-fA-F]{32}\"},\"shippo\":{\"name\":\"Shippo live token\",\"prefixes\":[\"shippo_live_\"],\"rest\":\"[0-9a-f]{40}\"},\"easypost\":{\"name\":\"EasyPost API key\",\"prefixes\":[\"EZAK\"],\"rest\":\"[A-Za-z0-9]{54}\"},\"square-token\":{\"name\":\"Square access token\",\"prefixes\":[\"EAAA\"],\"rest\":\"[\\\\w-]{60}\",\"shown\":true},\"paddle\":{\"name\":\"Paddle live key\",\"prefixes\":[\"pdl_live_apikey_\"],\"rest\":\"[a-z0-9]{26}_[A-Za-z0-9]{22}_[A-Za-z0-9]{3}\"},\"polar\":{\"name\":\"Polar token\",\"prefixes\":[\"polar_at_\",\"polar_oat_\",\"polar_pat_\"],\"rest\":\"[\\\\w-]{30,100}\"},\"plaid\":{\"name\":\"Plaid access token\",\"prefixes\":[\"access-production-\",\"access-development-\"],\"rest\":\"[0-9a-f-]{36}\"},\"mercury\":{\"name\":\"Mercury API token\",\"prefixes\":[\"mercury_production_\"],\"rest\":\"[a-z]{3,6}_[A-Za-z0-9]{40,50}_yrucrem\"},\"ramp\":{\"name\":\"Ramp client secret\",\"prefixes\":[\"ramp_sec_\"],\"rest\":\"[A-Za-z0-9]{48}\"},\"asaas\":{\"name\":\"Asaas production key\",\"prefixes\":[\"aact_prod_\"],\"rest\":\"[\\\\w=-]{20,}\"},\"flutterwave\":{\"name\":\"Flutterwave secret key\",\"prefixes\":[\"FLWSECK-\"],\"rest\":\"[0-9a-f]{32}(?:-[0-9a-z]{8,16})?-X\"},\"midtrans\":{\"name\":\"Midtrans server key\",\"prefixes\":[\"Mid-server-\"],\"rest\":\"[\\\\w-]{20,24}\"},\"duffel\":{\"name\":\"Duffel live token\",\"prefixes\":[\"duffel_live_\"],\"rest\":\"[\\\\w=-]{43}\"},\"stripe-test\":{\"name\":\"Stripe or Clerk test key\",\"prefixes\":[\"sk_test_\",\"rk_test_\"],\"rest\":\"[A-Za-z0-9]{24,}\",\"standing\":\"sandbox\"},\"stripe-publishable\":{\"name\":\"publishable key\",\"prefixes\":[\"pk_live_\",\"pk_test_\"],\"rest\":\"[A-Za-z0-9]{24,}\",\"standing\":\"public\"},\"supabase-publishable\":{\"name\":\"Supabase publishable key\",\"prefixes\":[\"sb_publishable_\"],\"rest\":\"[\\\\w-]{31}\",\"standing\":\"public\"},\"posthog-project\":{\"name\":\"PostHog project key\",\"prefixes\":[\"phc_\"],\"rest\":\"[A-Za-z0-9]{40,50}\",\"standing\":\"public\"},\"mapbox-public\":{\"name\":\"Mapbox public token\",\"prefixes\":[\"pk.eyJ\"],\"rest\":\"[\\\\w-]{50,}\\\\.[\\\\w-]{22}\",\"standing\":\"public\"},\"other-test\":{\"name\":\"test key of a payment or shipping service\",\"prefixes\":[\"EZTK\",\"shippo_test_\",\"duffel_test_\",\"FLWSECK_TEST-\",\"aact_hmlg_\",\"pdl_sdbx_apikey_\"],\"rest\":\"[\\\\w-]{32,}\",\"standing\":\"sandbox\"},\"client-sdk\":{\"name\":\"feature-flag client key\",\"prefixes\":[\"dvc_client_\",\"dvc_mobile_\",\"configcat-sdk-1/\"],\"rest\":\"[\\\\w/-]{24,64}\",\"standing\":\"public\"}}");
var WORDS = JSON.parse("{\"placeholders\":[\"your\",\"example\",\"sample\",\"dummy\",\"fake\",\"placeholder\",\"redacted\",\"changeme\",\"change_me\",\"change-me\",\"replace\",\"insert\",\"xxxx\",\"todo\",\"mock\",\"test\",\"demo\",\"secret\",\"invalid\",\"deadbeef\",\"qwerty\",\"foobar\"],\"stockPasswords\":[\"pass\",\"p4ss\",\"p@ss\",\"p%40ss\",\"pa55\",\"pa$$\",\"pwd\",\"p@55\",\"w0rd\",\"s3cr\",\"secr\",\"secure\",\"strong\",\"admin\",\"root\",\"user\",\"dev\",\"local\",\"guest\",\"hunter2\",\"letmein\",\"123\",\"postgres\",\"mysql\",\"mongo\",\"redis\",\"token\",\"key\"],\"published\":[\"IOSFODNN7\",\"wJalrXUtnFEMI\",\"Eby8vdM02xNO\",\"C2y6yDjf5/R+\",\"16C7e42F292c\",\"1B4a2e778383\",\"4eC39HqLyjWD\",\"BQokikJOvBiI\",\"DaGmWKa4JsXZ\",\"DOCAbC123dEf\",\"HdqTcvCH1vGW\",\"FD39kkdpWt3y\",\"MTk4NjIyNDgz\",\"JBSWY3DP\",\"3ax6xnjp29jd\",\"MfKQ9r8GKYqr\",\"N7UND0UgjKTV\",\"c3VwYWJhc2UtZGVtb\",\"InN1cGFiYXNlLWRlbW8\",\"6NF8iallvQVp\",\"850181e4652d\",\"4uHgMPm-1o7Sk\",\"K58FWR486LdL\",\"zuf+tfteSlsw\",\"GG-vFI1TnRWx\",\"bfb279f9aa9b\",\"eyJzdWIiOiIxMjM0NTY3\",\"2YotnFZFEjr1\",\"tGzv3JOkF0XG\",\"7Fjfp0ZBr1Kt\"],\"developmentAccounts\":\"ac0974bec39a 59c6995e998f 5de4111afa1a 7c852118294e 47e179ec1974 8b3a350cf5c3 92db14e403b8 4bbbf85ce337 dbda1821b805 2a871d0798f9 f214f2b2cd39 701b615bbdfb a267530f49f8 47c99abed332 c526ee95bf44 8166f546bab6 ea6c44ac03bf 689af8efa8c6 de9be858da4a df57089febba 4f3edf983ac6 6cbed15c793c 6370fd033278 646f1ce2fdad add53f9a7e58 395df67f0c2d e485d098507f a453611d9419 829e924fdf02 b0057716d591 c87509a1c067 ae6ae8e5ccbf 0dbbe8e4ae42 c88b703fb08c 388c684f0ba1 659cbb0e2411 82d052c865f5 aa3680d5d48a 0f62d96d6675 8d5366123cb5 8f2a55949038 56289e99c94b 5fb92d6e9888 e5be9a5092b8 b6b15c8cb491 7726827caac9\",\"notCredentials\":[\"id\",\"ids\",\"hash\",\"hashed\",\"digest\",\"sha\",\"sha1\",\"sha256\",\"checksum\",\"fingerprint\",\"address\",\"addr\",\"mint\",\"contract\",\"page\",\"next\",\"continuation\",\"sync\",\"csrf\",\"xsrf\",\"authenticity\",\"idempotency\",\"cache\",\"arn\",\"ref\",\"env\",\"var\",\"version\",\"prefix\",\"pattern\",\"regex\",\"chars\",\"alphabet\",\"public\",\"pub\",\"publishable\",\"anon\",\"site\",\"search\",\"vite\",\"vue\",\"gatsby\",\"react\",\"browser\",\"encrypted\",\"salt\",\"example\",\"sample\",\"fake\",\"dummy\",\"mock\",\"demo\",\"test\"],\"mentions\":[\"token\",\"secret\",\"password\",\"passphrase\",\"key\",\"apikey\",\"credential\",\"credentials\",\"bearer\",\"pat\",\"login\",\"signin\",\"authenticate\",\"authenticates\"],\"identifiers\":[\"id\",\"ids\",\"commit\",\"hash\",\"hashed\",\"hashing\",\"cipher\",\"encoding\",\"policy\",\"sha\",\"digest\",\"checksum\",\"fingerprint\",\"revision\",\"public\",\"publishable\",\"address\",\"request\",\"trace\",\"file\",\"named\",\"called\",\"version\",\"integrity\",\"nonce\",\"cursor\",\"ssh\",\"pgp\",\"gpg\",\"cache\",\"primary\",\"foreign\",\"idempotency\",\"page\",\"site\",\"contract\",\"mint\",\"algorithm\",\"format\"],\"testFolders\":[\"t\",\"cypress\",\"testdata\",\"testutil\",\"testutils\",\"mocks\",\"__mocks__\",\"__snapshots__\",\"cassettes\",\"recordings\",\"snapshots\",\"golden\",\"fuzz\",\"bench\",\"benchmark\",\"benchmarks\"],\"testWords\":[\"test\",\"tests\",\"testing\",\"spec\",\"fixture\",\"fixtures\",\"conftest\",\"mock\",\"e2e\"],\"testKeyWords\":[\"integration\",\"it\",\"acceptance\",\"functional\",\"smoke\",\"regress\",\"regression\",\"qa\",\"specs\",\"stubs\",\"interop\",\"conformance\"],\"showWords\":[\"example\",\"examples\",\"sample\",\"samples\",\"demo\",\"demos\",\"template\",\"tutorial\",\"playground\",\"dummy\",\"fake\"],\"localWords\":[\"localhost\",\"dev\",\"development\",\"snakeoil\",\"selfsigned\",\"insecure\",\"seeders\",\"seeds\",\"factories\"],\"keyFileWords\":[\"local\",\"debug\",\"self\",\"default\"],\"fakeWords\":[\"fake\",\"dummy\",\"mock\",\"example\",\"sample\",\"placeholder\",\"invalid\",\"expired\",\"revoked\"],\"ownWords\":[\"app\",\"session\",\"jwt\",\"cookie\",\"nextauth\",\"django\",\"encryption\",\"base\",\"hmac\",\"cron\",\"internal\",\"metrics\"],\"localServices\":[\"db\",\"database\",\"postgres\",\"mysql\",\"mariadb\",\"mongo\",\"redis\",\"minio\",\"rabbitmq\",\"typeorm\"],\"resources\":[\"account\",\"base\",\"board\",\"calendar\",\"channel\",\"database\",\"doc\",\"folder\",\"model\",\"org\",\"organization\",\"project\",\"sheet\",\"space\",\"spreadsheet\",\"store\",\"team\",\"tenant\",\"voice\",\"wallet\",\"workspace\",\"zone\"],\"tokenResources\":[\"confirmation\",\"cursor\",\"device\",\"doc\",\"document\",\"fcm\",\"file\",\"folder\",\"image\",\"obj\",\"parent\",\"request\",\"sheet\",\"spreadsheet\"],\"idPrefixes\":[\"acct\",\"asst\",\"cus\",\"evt\",\"msg\",\"org\",\"price\",\"prj\",\"req\",\"team\",\"thread\",\"vs\"],\"dependencyFolders\":[\"node_modules\",\"site-packages\",\"third_party\",\"third-party\",\"thirdparty\",\"pods\",\"vendor\"],\"reportSigns\":[\"report-uri\",\"report_uri\",\"reporturi\",\"report-to\",\"report_to\",\"reporting-endpoints\",\"sentry_key\",\"-beacon\",\"type=\\\"hidden\\\"\"],\"scanners\":[\"gitleaks\",\"gitguardian\",\"secretlintrc\",\"trufflehog\"],\"conversationFolders\":[\"conversation_history\",\"chat_history\",\".specstory/history\",\".langgraph_api\"],\"conversationFiles\":[\"conversation_history.json\",\"conversation_history.jsonl\",\"chat_history.json\",\"chat_history.jsonl\"]}");
function wordsIn(name) {
	return name.match(/[A-Z]?[a-z][a-z0-9]*|[A-Z0-9]+(?![a-z])/g)?.map((word) => word.toLowerCase()) ?? [];
}
var PROVIDERS = providers_default;
function describe({ name }) {
	return ownWords(`${/^(?:[aeio]|npm|xAI|NV|HCP)/i.test(name) ? "an" : "a"} ${name}`);
}
var namedFormats = require_lazy.lazy(() => Object.values(PROVIDERS).filter((provider) => provider.names).map((provider) => ({
	provider,
	format: new RegExp(`^(?:${provider.rest})$`)
})));
function providerNamed(name, value) {
	const spellings = [`_${wordsIn(name).join("_")}`, `_${name.toLowerCase()}`];
	const isNamed = (word) => spellings.some((spelling) => spelling.includes(`_${word}`));
	return namedFormats().find(({ provider, format }) => provider.names?.some(isNamed) && format.test(value))?.provider;
}
var SAMPLE_CHARS = 256;
var PATTERN_CHARS = 6;
var LEAST_ENTROPY = 2.8;
var MOST_COMMON_PAIRS$1 = .45;
var SHORTEST_RANDOM_PASSWORD = 12;
var SHORTEST_CHOSEN_PASSWORD = 8;
var FOLLOWERS = [
	...[
		"bcdgilmnprstuy",
		"aelou",
		"aehikortu",
		"aeio",
		"acdelmnprstvxy",
		"aioru",
		"ehir",
		"aeio",
		"acdeglmnorstv"
	],
	...[
		"s",
		"e",
		"adeilouy",
		"aeiop",
		"acdegiost",
		"cdfklmnprstuvw",
		"aeilopr",
		"u",
		"aeiorsty",
		"aehiopstu"
	],
	...[
		"aehiorstuy",
		"elmnprst",
		"aei",
		"aehio",
		"t",
		"",
		""
	]
];
var TYPED_RUN = /(.)\1{5}|^1234/;
var ROTATING_CLASSES = /(?:[a-z][A-Z]\d){6}|(?:[A-Z][a-z]\d){6}/;
var NAME_PART = /^(?:[A-Z]{0,10}|[A-Z]?[a-z]{1,12})\d{0,8}[A-Za-z]{0,2}$/;
var placeholderWords = require_lazy.lazy(() => WORDS.placeholders.flatMap((word) => [
	word,
	word.toUpperCase(),
	word.charAt(0).toUpperCase() + word.slice(1)
]));
function entropyOf(value) {
	const counts = new Map();
	for (const character of value) counts.set(character, (counts.get(character) ?? 0) + 1);
	let bits = 0;
	for (const count of counts.values()) bits -= count / value.length * Math.log2(count / value.length);
	return bits;
}
function countsUp(value, length = PATTERN_CHARS) {
	const lower = value.toLowerCase();
	let [rising, woven] = [1, 2];
	for (let i = 1; i < lower.length; i++) {
		const code = lower.charCodeAt(i);
		rising = code === lower.charCodeAt(i - 1) + 1 ? rising + 1 : 1;
		woven = code === lower.charCodeAt(i - 2) + 1 ? woven + 1 : 2;
		if (rising >= length || woven >= length + 2) return true;
	}
	return false;
}
function isPattern(value) {
	return TYPED_RUN.test(value) || countsUp(value);
}
function isTypedInThrees(value) {
	const lower = value.toLowerCase();
	let threes = 0;
	for (let i = 2; i < lower.length; i++) {
		const code = lower.charCodeAt(i);
		if (code !== lower.charCodeAt(i - 1) + 1 || code !== lower.charCodeAt(i - 2) + 2) continue;
		threes++;
		i += 2;
	}
	return threes > 2 && threes * 3 > value.length / 3 || ROTATING_CLASSES.test(value);
}
function repeatsItself(value) {
	const sample = value.slice(-256);
	const triples = new Set();
	for (let i = 0; i + 3 <= sample.length; i++) triples.add(sample.slice(i, i + 3));
	return triples.size < (sample.length - 2) * .7;
}
function readsAsWords(value, mostCommonPairs) {
	let [pairs, common] = [0, 0];
	for (const run of value.match(/[A-Za-z0-9]{2,}/g) ?? []) for (let i = 1; i < run.length; i++) {
		const [first, second] = [run.charAt(i - 1), run.charAt(i)];
		if (first <= "9" && second <= "9") continue;
		pairs++;
		if (first >= "a" && second < "a") continue;
		if (FOLLOWERS[(first.charCodeAt(0) | 32) - 97]?.includes(second.toLowerCase())) common++;
	}
	return pairs < value.length / 5 || common > pairs * mostCommonPairs;
}
function isCompoundName(value) {
	const parts = value.split(/[-_/.:+]/);
	return parts.length > 2 && parts.every((part) => NAME_PART.test(part));
}
function decodedText(value) {
	if (value.length % 4 !== 0 || !/^[A-Za-z0-9+/]{10,}={0,2}$/.test(value)) return void 0;
	const decoded = Buffer.from(value, "base64").toString("latin1").trimEnd();
	return /^[ -~]+$/.test(decoded) ? decoded : void 0;
}
function isPublishedExample(value) {
	const account = /^(?:0x)?([\da-f]{12})[\da-f]{52}$/.exec(value)?.[1];
	if (account && WORDS.developmentAccounts.includes(account)) return true;
	return WORDS.published.some((fragment) => value.includes(fragment));
}
function hasPlaceholderWord(value) {
	return placeholderWords().some((word) => value.includes(word));
}
function isRandom(value, mostCommonPairs = MOST_COMMON_PAIRS$1) {
	const sample = value.slice(0, SAMPLE_CHARS);
	if (readsAsWords(sample, mostCommonPairs) || isCompoundName(sample)) return false;
	if (isPattern(sample) || isTypedInThrees(sample) || hasPlaceholderWord(sample) || repeatsItself(sample)) return false;
	return entropyOf(sample) >= Math.min(LEAST_ENTROPY, Math.log2(sample.length) - 1.4) && !isPublishedExample(sample);
}
function passwordStrength(password) {
	const lower = password.toLowerCase();
	const stockParts = WORDS.stockPasswords.filter((part) => lower.includes(part));
	const isStock = stockParts.some((part) => part.length > 3);
	if (password.length >= SHORTEST_RANDOM_PASSWORD && !isStock && isRandom(password)) return "strong";
	if (!(password.length >= SHORTEST_CHOSEN_PASSWORD && /\d/.test(lower) && /[a-z]/.test(lower)) || stockParts.length > 0 || hasPlaceholderWord(lower)) return "stand-in";
	return isPattern(password) || isCompoundName(password) ? "stand-in" : "weak";
}
var INTERPOLATION = /^[$%@<[{(*!]|\$[{(]|\{\{|[#%][{(]|\{\w{0,60}\}|\.\.\.|\u2026|\*\*\*/;
var LOCATION = /^(?:[a-z][a-z0-9+]{1,20}:\/\/|\.{1,2}\/|~\/|\/[a-z.]{2,20}\/|[A-Za-z]:\\|(?:env|file|vault|arn|secret):)/;
var LOOKUP = /^(?:process\.env|import\.meta|os\.(?:environ|getenv)|env\.|secrets\.|ENC\[|encrypted:)/;
function isReference(value) {
	return INTERPOLATION.test(value) || LOCATION.test(value) || LOOKUP.test(value);
}
var UNSIGNED = /^eyJ(?:hbGci|0eXAi)[\w-]{0,4096}(?:\.[\w-]{0,4096}(?:\.[\w-]{0,20})?)?$/;
var DAY_SECONDS = 86400;
var LONG_AGO_SECONDS = Date.UTC(2025, 0) / 1e3;
function isUnsignedWebToken(value) {
	return UNSIGNED.test(value);
}
function isSpentWebToken(value) {
	if (!value.startsWith("eyJ")) return false;
	const claims = Buffer.from(value.split(".", 2)[1] ?? "", "base64url").toString("latin1");
	const expiry = Number(/"exp": ?(\d{9,10})\b/.exec(claims)?.[1]);
	const issue = Number(/"iat": ?(\d{9,10})\b/.exec(claims)?.[1]);
	return expiry < LONG_AGO_SECONDS || expiry - issue <= DAY_SECONDS;
}
var TOKEN = /^[\w+/=.~:|-]{16,}$/;
var PASSWORD_WORDS = new Set([
	"password",
	"passwd",
	"pass",
	"pwd",
	"passphrase",
	"pgpassword"
]);
var LAST_WORDS = new Set([
	"auth",
	"authorization",
	"bearer",
	"cookie",
	"jwt",
	"authtoken",
	"accesstoken"
]);
var LOGIN_WORDS = new Set([
	"api",
	"auth",
	"access",
	"bearer",
	"bot",
	"refresh",
	"session",
	"secret",
	"key"
]);
var BASE58_ADDRESS = /^[1-9A-HJ-NP-Za-km-z]{43,44}$|^T[1-9A-HJ-NP-Za-km-z]{33}$/;
var AUTH_SCHEME = /(Bearer|Basic|Token|Bot|ApiKey)[ \t]{1,8}/iy;
function nameSays(name) {
	const last = wordsIn(name).at(-1) ?? "";
	if (PASSWORD_WORDS.has(last)) return "password";
	if (isCredentialName(name) || LAST_WORDS.has(last)) return "credential";
	return last === "key" ? "key" : void 0;
}
function namesSomethingElse(name) {
	const words = wordsIn(name);
	if (words.at(-1) === "token" && WORDS.tokenResources.includes(words.at(-2) ?? "")) return true;
	return words.some((word) => WORDS.notCredentials.includes(word));
}
function isObjectId(value) {
	return WORDS.idPrefixes.includes(value.split(/[_-]/, 1)[0] ?? "");
}
function isOpaqueToken(value) {
	if (isUnsignedWebToken(value)) return false;
	return TOKEN.test(value) && !/^0x[0-9a-fA-F]{1,40}$/.test(value) && !isReference(value) && isRandom(value);
}
function isCoinAddress(words, value) {
	return words.includes("token") && !words.some((word) => LOGIN_WORDS.has(word)) && BASE58_ADDRESS.test(value);
}
function strengthOf(name, value, scheme) {
	if (!scheme && (namesSomethingElse(name) || isCoinAddress(wordsIn(name), value))) return "stand-in";
	const decoded = decodedText(value);
	if (decoded?.includes(":")) return passwordStrength(decoded.slice(decoded.indexOf(":") + 1));
	if (nameSays(name) === "password") return passwordStrength(decoded ?? value);
	if (!isOpaqueToken(value) || decoded && !isRandom(decoded)) return "stand-in";
	return isSpentWebToken(value) ? "weak" : "strong";
}
function namedValue(name, value, start, scheme) {
	const strength = strengthOf(name, value, scheme);
	const found = {
		start,
		end: start + value.length,
		value,
		strength,
		name
	};
	const provider = strength === "strong" ? providerNamed(name, value) : void 0;
	if (provider) return {
		...found,
		form: "provider-token",
		description: describe(provider)
	};
	const description = scheme ? msg`a ${scheme} credential` : msg`a literal value for ${name}`;
	return {
		...found,
		form: "opaque",
		description
	};
}
function lexAt(lexer, text, offset) {
	lexer.lastIndex = offset;
	return lexer.exec(text);
}
function* allMatches(global, text) {
	for (let match = lexAt(global, text, 0); match; match = lexAt(global, text, match.index + match[0].length)) yield match;
}
function endOfExcess(global, text, most) {
	global.lastIndex = 0;
	for (let seen = 0; seen <= most; seen++) if (!global.test(text)) return void 0;
	return global.lastIndex;
}
function matchesAtMost(global, text, most) {
	return endOfExcess(global, text, most) === void 0;
}
function textBefore(text, offset, most) {
	return text.slice(Math.max(0, offset - most), offset);
}
function skipBytes(bytes, offset, members, most) {
	const end = Math.min(bytes.length, offset + most);
	let at = offset;
	while (at < end && members[bytes[at] & 127] === 1 && bytes[at] < 128) at++;
	return at;
}
var INVISIBLE_RUN = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]+/gu;
var NAMED = {
	"\n": "\\n",
	"\r": "\\r",
	"	": " "
};
var MOST_SPELT_OUT = 4;
function spell(character) {
	const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
	return NAMED[character] ?? `<U+${code}>`;
}
function visible(text) {
	return text.replace(INVISIBLE_RUN, (run) => {
		const characters = [...run];
		return characters.length > MOST_SPELT_OUT && characters.some((character) => !NAMED[character]) ? `<${characters.length} invisible characters>` : characters.map(spell).join("");
	}).replace(/##(?=\[|vso\[)/gi, "#<U+0023>");
}
function inertLine(line) {
	return line.trimStart().startsWith("::") ? line.replace("::", "<U+003A>:") : line;
}
function inertJson(value) {
	const unit = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
	return `${JSON.stringify(value, void 0, 2).replace(/[\u007f-\u009f\u061c\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]|#(?=#(?:vso)?\[)/gi, unit)}\n`;
}
function editDistance(a, b) {
	let previous = Array.from({ length: b.length + 1 }, (_, i) => i);
	for (let i = 0; i < a.length; i++) {
		const row = [i + 1];
		for (let j = 0; j < b.length; j++) {
			const substitution = previous[j] + (a[i] === b[j] ? 0 : 1);
			row.push(Math.min(substitution, previous[j + 1] + 1, row[j] + 1));
		}
		previous = row;
	}
	return previous[b.length];
}
function closest(typed, choices) {
	const word = typed.toLowerCase().slice(0, 100);
	const [best] = choices.map((choice) => ({
		choice,
		distance: word.length > 3 && choice.includes(word) ? 1 : editDistance(word, choice.toLowerCase())
	})).sort((a, b) => a.distance - b.distance);
	return best && best.distance <= Math.max(2, word.length / 3) ? best.choice : void 0;
}
var PIECE_CHARS = 16384;
var SHORT_CHARS = 64;
var scratch = Buffer.alloc(0);
function lowBytesOf(text) {
	if (scratch.length < text.length) scratch = Buffer.allocUnsafeSlow(text.length + PIECE_CHARS);
	if (text.length > SHORT_CHARS) scratch.write(text, "latin1");
	else for (let at = 0; at < text.length; at++) scratch[at] = text.charCodeAt(at);
	return scratch;
}
var KeywordSet = class {
	keywords;
	#automaton;
	constructor(keywords) {
		this.keywords = keywords;
		this.#automaton = require_lazy.lazy(() => compile(keywords));
	}
	scan(input, onHit) {
		const automaton = this.#automaton();
		const isText = typeof input === "string";
		for (let done = 0; done < input.length; done += PIECE_CHARS) {
			const from = Math.max(0, done - automaton.longest);
			const to = Math.min(input.length, done + PIECE_CHARS);
			const offset = isText ? from : 0;
			const hits = hitsIn(automaton, isText ? lowBytesOf(input.slice(from, to)) : input, from - offset, to - offset);
			for (let i = 0; i < hits.length; i += 2) {
				const end = hits[i] + offset;
				if (end <= done) continue;
				for (const keyword of automaton.endingAt[hits[i + 1]]) {
					if (isText && !isAscii(input, end - this.keywords[keyword].length, end)) continue;
					if (onHit(keyword, end)) return true;
				}
			}
		}
		return false;
	}
	occursIn(input) {
		return this.scan(input, () => true);
	}
};
function isAscii(text, start, end) {
	for (let at = start; at < end; at++) if (text.charCodeAt(at) > 127) return false;
	return true;
}
function hitsIn({ classOf, width, next, longest }, bytes, from, to) {
	const gap = Math.max(0, to - from - longest) >> 2;
	const stop = to - 3 * gap;
	const hits = [
		[],
		[],
		[],
		[]
	];
	const noted = (state, at, quarter) => {
		if (quarter === 0 || at + gap > stop) hits[quarter]?.push(at + quarter * gap, -state);
		return -state | 0;
	};
	let a = 0;
	let b = 0;
	let c = 0;
	let d = 0;
	for (let at = from; at < stop;) {
		for (; at < stop && (a | b | c | d) >= 0; at++) {
			a = next[Math.imul(a, width) + classOf[bytes[at]] | 0];
			b = next[Math.imul(b, width) + classOf[bytes[at + gap | 0]] | 0];
			c = next[Math.imul(c, width) + classOf[bytes[at + 2 * gap | 0]] | 0];
			d = next[Math.imul(d, width) + classOf[bytes[at + 3 * gap | 0]] | 0];
		}
		if (a < 0) a = noted(a, at, 0);
		if (b < 0) b = noted(b, at, 1);
		if (c < 0) c = noted(c, at, 2);
		if (d < 0) d = noted(d, at, 3);
	}
	return [].concat(...hits);
}
function characterClasses(keywords) {
	const classOf = new Uint8Array(256);
	let width = 1;
	for (const character of new Set(keywords.join("").toLowerCase())) {
		if (character.charCodeAt(0) > 127) throw new Error("keywords must be ASCII");
		classOf[character.charCodeAt(0)] = classOf[character.toUpperCase().charCodeAt(0)] = width++;
	}
	return {
		classOf,
		width
	};
}
function compile(keywords) {
	const { classOf, width } = characterClasses(keywords);
	const mostStates = keywords.join("").length + 1;
	if (mostStates > 32767) throw new Error("too many keywords");
	const next = new Int16Array(mostStates * width);
	const endingAt = [[]];
	const children = [[]];
	keywords.forEach((keyword, index) => {
		let state = 0;
		for (let i = 0; i < keyword.length; i++) {
			const symbol = classOf[keyword.charCodeAt(i)];
			if (next[state * width + symbol] === 0) {
				next[state * width + symbol] = endingAt.length;
				children[state]?.push(symbol, endingAt.length);
				endingAt.push([]);
				children.push([]);
			}
			state = next[state * width + symbol];
		}
		endingAt[state]?.push(index);
	});
	const fallback = new Int32Array(endingAt.length);
	const queue = [0];
	for (const state of queue) {
		const inherited = fallback[state] * width;
		if (state > 0) next.copyWithin(state * width, inherited, inherited + width);
		const edges = children[state] ?? [];
		for (let i = 0; i < edges.length; i += 2) {
			const cell = state * width + edges[i];
			const child = edges[i + 1];
			fallback[child] = state === 0 ? 0 : Math.abs(next[cell]);
			const ending = endingAt[child];
			ending.push(...endingAt[fallback[child]]);
			next[cell] = ending.length > 0 ? -child : child;
			queue.push(child);
		}
	}
	return {
		classOf,
		width,
		next,
		endingAt,
		longest: keywords.reduce((most, { length }) => Math.max(most, length), 0)
	};
}
var CONFIG_FILES = [".agent-lint.yml", ".agent-lint.yaml"];
var LOCK_FILE = "agent-lint.lock";
var SIGNATURE_FILE = `${LOCK_FILE}.sig`;
var DIRECTIVE = "agent-lint-disable-next-line";
var PASSWORD_OPTIONS = {
	mysql: "-p=",
	mariadb: "-p=",
	mongo: "-p",
	sshpass: "-p",
	"redis-cli": "-a",
	"valkey-cli": "-a",
	cqlsh: "-p",
	"cypher-shell": "-p",
	sqlcmd: "-P",
	mosquitto_: "-P",
	ipmitool: "-P",
	ldapsearch: "-w",
	ldapmodify: "-w",
	ldapadd: "-w",
	" login": "-p",
	"\"login\"": "-p"
};
var ARGUMENTS = /[\w.-]{0,20}["']?(?:[^\n;|&\]}]|(?<=[,[\\])\n|\n(?=\s{0,80}- )){0,400}/y;
var OPTION$1 = /(?<=[\s"'])(-[A-Za-z])(["']?,\s{0,80}|["']?\n\s{0,80}- | {1,4}|=|)\\?["']?([^\s"'`\\,]{3,200})/g;
function* optionValuesIn(text) {
	for (let match = lexAt(OPTION$1, text, 0); match; match = lexAt(OPTION$1, text, match.index + 2)) {
		const { 0: whole, 1: option = "", 2: gap, 3: value = "", index } = match;
		if (!value.startsWith("-") && !isReference(value)) yield {
			option,
			isJoined: gap === "",
			value,
			end: index + whole.length
		};
	}
}
var passwordOptions = {
	keywords: Object.keys(PASSWORD_OPTIONS),
	inspect({ text }, hit) {
		const rest = lexAt(ARGUMENTS, text, hit.end)?.[0] ?? "";
		const wanted = PASSWORD_OPTIONS[hit.keyword];
		if (!rest.includes(wanted.slice(0, 2))) return void 0;
		for (const { option, isJoined, value, end: endInRest } of optionValuesIn(rest)) {
			if (!wanted.startsWith(option) || wanted.endsWith("=") && !isJoined) continue;
			const end = hit.end + endInRest;
			const strength = /^[\d.:]+(?:\/\w{3})?$/.test(value) ? void 0 : passwordStrength(value);
			if (!strength) continue;
			const description = msg`a password on a command line`;
			return {
				candidates: [{
					start: end - value.length,
					end,
					value,
					form: "opaque",
					strength,
					description
				}],
				readTo: end
			};
		}
	}
};
var FOLDED_BYTES = Array.from({ length: 96 }, (_, byte) => byte).filter((byte) => (byte & 32) === 0);
var GROUPS = 5;
var WIDTH = 6;
var BASE64 = Buffer.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+/");
function slotOf(word) {
	return Math.imul(word & 0x5f5f5f5f, 506952113) >>> 16;
}
var Sieve = class {
	#triples = new Uint16Array(65536);
	#ended = 0;
	#base64Pairs = new Int8Array(24576);
	#keywords;
	#first = new Uint16Array(65536);
	#next = [];
	#openPairs = new Set();
	constructor(keywords) {
		this.#keywords = keywords.map((keyword) => keyword.toLowerCase());
		for (let index = keywords.length - 1; index >= 0; index--) this.#add(this.#keywords[index], index);
		for (const first of BASE64) for (const second of BASE64) this.#base64Pairs[(first | second << 8) & 24415] = -1;
	}
	scan(bytes) {
		const hits = {
			keywords: [],
			runs: []
		};
		const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
		const triples = this.#triples;
		const pairs = this.#base64Pairs;
		const ended = this.#ended;
		const end = Math.max(0, bytes.length - 2) & -2;
		let state = 0;
		let run = 0;
		for (let at = 0; at < end;) {
			do {
				const word = view.getInt32(at, true);
				state = (state << 5 | 31) & (triples[Math.imul(word & 6250335, 506952113) >>> 16] | ended);
				run = run + 1 & pairs[word & 24415];
				at = at + 2 | 0;
			} while (state < 1024 && run !== 11 && at < end);
			if (run === 11) hits.runs.push(at - 1);
			if (state < 1024) continue;
			this.#verify(bytes, at - WIDTH, hits);
			this.#verify(bytes, at - WIDTH + 1, hits);
		}
		for (let at = Math.max(0, end - WIDTH + 2); at < bytes.length; at++) this.#verify(bytes, at, hits);
		return hits;
	}
	#add(keyword, index) {
		const slot = slotOf(Buffer.from(keyword.slice(0, 4).padEnd(4, "\0")).readInt32LE());
		this.#next[index] = this.#first[slot];
		this.#first[slot] = index + 1;
		for (let at = -1; at < 5; at++) {
			const [shift, filled] = [at & 1, keyword.length + (at & 1)];
			const group = filled === 3 ? 0 : (filled < WIDTH ? 1 : 3) + shift;
			const bit = 1 << (at + 1 >> 1) * GROUPS + group;
			if (at + 2 > keyword.length) {
				this.#ended |= bit;
				continue;
			}
			const middle = keyword.charCodeAt(at + 1) << 8;
			if (at < 0) this.#addTriples(middle | keyword.charCodeAt(1) << 16, 0, bit);
			else if (at + 2 === keyword.length) this.#addTriples(keyword.charCodeAt(at) | middle, 16, bit);
			else this.#triples[slotOf(keyword.charCodeAt(at) | middle | keyword.charCodeAt(at + 2) << 16)] |= bit;
		}
	}
	#addTriples(pair, shift, bit) {
		const key = `${pair} ${bit}`;
		if (this.#openPairs.has(key)) return;
		this.#openPairs.add(key);
		const triples = this.#triples;
		for (let i = 0; i < FOLDED_BYTES.length; i++) triples[slotOf(pair | FOLDED_BYTES[i] << shift)] |= bit;
	}
	#verify(bytes, start, hits) {
		if (start + 3 > bytes.length) return;
		const three = bytes[start] | bytes[start + 1] << 8 | bytes[start + 2] << 16;
		const short = this.#first[slotOf(three)];
		const long = start + 3 < bytes.length ? this.#first[slotOf(three | bytes[start + 3] << 24)] : 0;
		if (short > 0) this.#compare(short, bytes, start, hits);
		if (long > 0 && long !== short) this.#compare(long, bytes, start, hits);
	}
	#compare(first, bytes, start, hits) {
		for (let index = first - 1; index >= 0; index = this.#next[index] - 1) {
			const keyword = this.#keywords[index];
			let at = 0;
			for (; at < keyword.length && start + at < bytes.length; at++) {
				const byte = bytes[start + at];
				if ((byte >= 65 && byte <= 90 ? byte | 32 : byte) !== keyword.charCodeAt(at)) break;
			}
			if (at === keyword.length) hits.keywords.push(start, index);
		}
	}
};
function asciiClass(member) {
	return new Uint8Array(128).map((_, code) => Number(member.test(String.fromCharCode(code))));
}
function classOf(characters) {
	const codes = Array.from(characters, (character) => character.charCodeAt(0));
	const members = new Uint8Array(Math.max(...codes) + 1);
	for (const code of codes) members[code] = 1;
	return members;
}
function isMember(members, code) {
	return code < members.length && members[code] === 1;
}
function runAfter(text, from, members, shortest) {
	for (let start = from; start + shortest <= text.length;) {
		let end = start + shortest;
		let at = end - 1;
		while (at >= start && isMember(members, text.charCodeAt(at))) at--;
		if (at < start) {
			while (end < text.length && isMember(members, text.charCodeAt(end))) end++;
			return {
				start,
				end
			};
		}
		start = at + 1;
	}
}
function* runsIn(text, members, shortest) {
	for (let run = runAfter(text, 0, members, shortest); run; run = runAfter(text, run.end, members, shortest)) yield run;
}
function matchesOf(sticky, openers, text) {
	const starts = [];
	for (const opener of openers) for (let at = text.indexOf(opener); at !== -1 && at < text.length; at = text.indexOf(opener, at + 1)) starts.push(at);
	return matchesAt(sticky, starts, text);
}
function matchesAt(sticky, starts, text) {
	const matches = [];
	if (starts.length === 0) return matches;
	let searched = 0;
	for (const start of new Int32Array(starts).sort()) {
		if (start < searched) continue;
		const match = lexAt(sticky, text, start);
		if (!match) continue;
		matches.push(match);
		searched = sticky.lastIndex;
	}
	return matches;
}
var NAME_REST = /[\w-]{0,32}/y;
var OPERATOR = /[\\"'`*\]]{0,3}[ \t]{0,40}(?:: ?[A-Za-z]{3,6} ?=|:[=-]|=>|[:=>]|value=)\*{0,2}[ \t]{0,40}\\?(["'`]?)/y;
var FLAG_GAP = /(?:["'],\s{0,80}| {1,4})(["']?)/y;
var QUOTED_VALUE = /[^\s"'`\\]{4,4096}/y;
var BARE_VALUE = /[^\s"'`\\,;&<>]{4,4096}/y;
var SHORTEST_REPORTED = 8;
var CODE = /[([{]|^[A-Za-z_$]{1,60}[?!]?\.[A-Za-z_$]/;
function nameEndingAt(text, end) {
	const lead = textBefore(text, end, 80);
	let start = lead.length;
	while (start > 0 && /[\w.-]/.test(lead.charAt(start - 1))) start--;
	return lead.slice(lead[start - 1] === "\\" ? start + 1 : start);
}
function literalAt(text, offset, isQuoted) {
	const value = lexAt(isQuoted ? QUOTED_VALUE : BARE_VALUE, text, offset)?.[0];
	return isQuoted ? value : value?.replace(/[.)\]}]{1,3}$/, (closers) => closers === "..." ? closers : "");
}
function isSearchKey(text, { name, value, start, strength }) {
	if (strength !== "strong" || name !== "apiKey" || !/^[0-9a-f]{32}$/.test(value)) return false;
	return text.slice(Math.max(0, start - 200), start + 200).includes("indexName");
}
function isDownloadToken(text, { start, strength }) {
	return strength === "strong" && /alt=media(?:&|&amp;|\\u0026)token=$/.test(textBefore(text, start, 24));
}
function isReportKey(text, { start, strength }) {
	const lead = strength === "strong" ? textBefore(text, start, 200).toLowerCase() : "";
	return WORDS.reportSigns.some((sign) => lead.includes(sign, lead.lastIndexOf("\n")));
}
function assignedValue({ text, isForMasking }, hit) {
	lexAt(NAME_REST, text, hit.end);
	const nameEnd = NAME_REST.lastIndex;
	const operator = lexAt(OPERATOR, text, nameEnd);
	const gap = operator ?? lexAt(FLAG_GAP, text, nameEnd);
	if (!gap) return void 0;
	const scheme = lexAt(AUTH_SCHEME, text, nameEnd + gap[0].length);
	const start = nameEnd + gap[0].length + (scheme?.[0].length ?? 0);
	const isQuoted = gap[1] !== "";
	const value = literalAt(text, start, isQuoted);
	if (!value || value.length < SHORTEST_REPORTED && !isForMasking) return void 0;
	const nothing = value.length > 256 ? {
		candidates: [],
		readTo: start + value.length
	} : void 0;
	if (isReference(value) || !isQuoted && !value.startsWith("eyJ") && CODE.test(value)) return nothing;
	const name = nameEndingAt(text, nameEnd);
	const says = (operator ? !/[ \t]>/.test(gap[0]) : name.startsWith("--") && !value.startsWith("-")) ? nameSays(name) : void 0;
	if (!says) return nothing;
	const named = namedValue(name, value, start, scheme?.[1]);
	const candidate = isSearchKey(text, named) || isDownloadToken(text, named) || named.form === "opaque" && isReportKey(text, named) ? {
		...named,
		strength: "limited"
	} : named;
	const isInnocent = !isQuoted && !scheme && gap[0].includes(":") && /^[A-Za-z]+$/.test(value) || says === "key" || /^(?:true|false|null|none|read|write)$/i.test(value);
	return {
		candidates: candidate.strength === "stand-in" && isInnocent ? [] : [candidate],
		readTo: candidate.end
	};
}
var [NAME_BYTES, GAP_BYTES, OPERATOR_BYTES] = [
	/[\w.-]/,
	/[\\"'`*\] \t]/,
	/[:=>v]/
].map(asciiClass);
function mayBeAssigned(bytes, start, end) {
	const next = skipBytes(bytes, skipBytes(bytes, end, NAME_BYTES, 32), GAP_BYTES, 43);
	if (skipBytes(bytes, next, OPERATOR_BYTES, 1) > next) return true;
	for (let at = start; at > 0 && at > start - 80 && skipBytes(bytes, at, NAME_BYTES, 1) > at; at--) if (bytes[at] === 45 && bytes[at - 1] === 45) return true;
	return false;
}
var assignments = {
	keywords: [...[
		"token",
		"secret",
		"passw",
		"passphrase",
		"_pass",
		"pwd",
		"credential",
		"authorization",
		"_auth"
	], ...[
		"_key",
		"-key",
		" key",
		"apikey",
		"accesskey",
		"accountkey",
		"privatekey"
	]],
	mayMatch: mayBeAssigned,
	inspect: assignedValue
};
var bearerTokens = {
	keywords: ["bearer "],
	inspect({ text }, hit) {
		const value = literalAt(text, hit.end, false);
		if (!value) return void 0;
		const readTo = hit.end + value.length;
		if (isReference(value) || /^[A-Za-z-]{1,15}$/.test(value)) return {
			candidates: [],
			readTo
		};
		return {
			candidates: [namedValue("Authorization", value, hit.end, "Bearer")],
			readTo
		};
	}
};
var DIGITS = /[A-Za-z0-9+/]*/y;
var LINE_BREAK = /\r?\n[ \t]{0,40}/y;
var ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
var NARROWEST_WRAP = 60;
var PLACES_IN_ASCII = new Int32Array(256).map((_, code) => {
	const value = ALPHABET.indexOf(String.fromCharCode(code));
	return value === -1 ? 0 : (value & 32 ? 0 : 127) | (value & 8 ? 0 : 32512) | (value & 2 ? 0 : 8323072) | 0x7f000000;
});
function encodedTextAt(bytes, offset) {
	let start = offset;
	while (start > 0 && PLACES_IN_ASCII[bytes[start - 1]] !== 0) start--;
	for (let at = start, fitting = 0; at < bytes.length; at++) {
		const places = PLACES_IN_ASCII[bytes[at]];
		if (places === 0) break;
		fitting = (fitting << 8 | fitting >>> 24) + 16843009 & places;
		const reached = fitting + 0x68686868 & 0x80808080;
		if (reached !== 0) return {
			start,
			skipped: at - start - (31 - Math.clz32(reached) >> 3) & 3
		};
	}
}
function linesAt(text, offset) {
	let start = offset;
	const lines = [];
	for (;;) {
		const line = lexAt(DIGITS, text, start)?.[0] ?? "";
		lines.push({
			start,
			text: line
		});
		if (!(line.length >= NARROWEST_WRAP && line.length % 4 === 0) || !lexAt(LINE_BREAK, text, start + line.length)) return lines;
		start = LINE_BREAK.lastIndex;
	}
}
function offsetMapper(lines) {
	let [index, passed] = [0, 0];
	return (digit) => {
		while (index < lines.length - 1 && digit > passed + (lines[index]?.text.length ?? 0)) passed += lines[index++]?.text.length ?? 0;
		return (lines[index]?.start ?? 0) + digit - passed;
	};
}
function secretsInBase64(search, { start, skipped }, find) {
	const { text } = search;
	const lines = linesAt(text, start);
	const digits = lines.map((line) => line.text).join("");
	const decoded = Buffer.from(digits.slice(skipped), "base64").toString("latin1");
	const offsetOf = offsetMapper(lines);
	return {
		candidates: find({
			...search,
			text: decoded
		}).map((candidate) => ({
			...candidate,
			start: offsetOf(skipped + Math.floor(candidate.start * 4 / 3)),
			end: offsetOf(skipped + Math.ceil(candidate.end * 4 / 3)),
			description: msg`${candidate.description}, encoded in base64`
		})),
		readTo: offsetOf(digits.length)
	};
}
var ODD_LETTERS = /\d|[a-z][A-Z]{2}/g;
var WORD_CHARACTER = /[^\s`"'()*|\\]/;
var WORD = /[^\s`"'()*|\\]*/y;
var [SHORTEST_WORD, LONGEST_WORD] = [8, 1024];
var SENTENCE_END = /[\n{}]|\\n|[.!?;] |",/;
var REACH_CHARS = 100;
var MEMBER_ACCESS = /^[a-z][A-Za-z_]{0,15}\.[A-Za-z_]/;
var ALTERNATIVES = /^(?:[A-Za-z][a-z]{0,11}\d{0,5}[a-z]{0,2}\d?(?:[/+](?!$)|[.,;]?$)){2,6}$/;
var STATED = /(?:\bis|\bnow|\bto|[:=|])[ `*"']{1,4}$/;
var LINKS = new Set([
	"is",
	"was",
	"now",
	"for",
	"of",
	"to",
	"on",
	"in",
	"with",
	"using",
	"value"
]);
var NAMED_AFTER = /^[`*"') ]{1,4}(?:as|is|for) /;
var ILLUSTRATED = /\b(?:e\.g\.|such as|for example)[,: `"']{1,4}$/i;
var OPTION = / --[\w-]{2,40}[ =]["']?$/;
var PRODUCT_NAME = /\b(?:1password|password manager)\b(?!\W{0,4}[:=])/gi;
var MENTIONS = new KeywordSet([...WORDS.mentions, ...["log", "sign"].flatMap((verb) => [
	"",
	"s",
	"ged",
	"ed"
].map((ending) => `${verb}${ending} in`))]);
function isCredentialWord(word) {
	return WORDS.mentions.includes(word);
}
function wordsSinceMention(lead) {
	const words = wordsIn(lead.replace(PRODUCT_NAME, "").replace(/\b(log|sign)(?:s|ged|ed)? in\b/i, "$1in"));
	const mention = words.findLastIndex(isCredentialWord);
	return mention === -1 || WORDS.identifiers.includes(words[mention - 1] ?? "") ? [] : words.slice(mention);
}
function leadOf(text, start) {
	return textBefore(text, start, REACH_CHARS).split(SENTENCE_END).at(-1) ?? "";
}
function mentionIn(lead) {
	const [first, next = "is"] = wordsSinceMention(lead);
	return first === "key" && !isCredentialName(lead) || first !== "password" && !LINKS.has(next) ? "loose" : "plain";
}
function strengthIn(text, start, value) {
	const lead = leadOf(text, start);
	const [rest = ""] = text.slice(start + value.length, start + value.length + 40).split(SENTENCE_END, 1);
	const words = wordsSinceMention(lead);
	if (words.some((word) => WORDS.identifiers.includes(word))) return "stand-in";
	if (ILLUSTRATED.test(lead) || wordsSinceMention(OPTION.exec(lead)?.[0] ?? "key").length === 0) return "stand-in";
	if (isCoinAddress(wordsIn(lead), value) || isObjectId(value)) return "stand-in";
	const isNamedAfter = NAMED_AFTER.test(rest) && wordsSinceMention(rest).length > 0;
	if (words.length === 0 && !isNamedAfter) return "stand-in";
	const isStated = words.length === 1 || words.length > 1 && STATED.test(lead);
	if (words[0] === "password" && STATED.test(lead)) return isReference(value) ? "stand-in" : passwordStrength(value);
	if (!isStated && /^[0-9a-f-]+$/i.test(value)) return "stand-in";
	return isOpaqueToken(value) && !/\.[a-z]{2,4}$|[=:][^=]/.test(value) ? "strong" : "stand-in";
}
function* oddWordsIn(text) {
	for (const { start: from, end } of stretchesIn(text)) {
		const upToEnd = text.slice(0, end);
		for (let odd = lexAt(ODD_LETTERS, upToEnd, from); odd;) {
			let start = odd.index;
			while (WORD_CHARACTER.test(text.charAt(start - 1))) start--;
			const word = lexAt(WORD, text, start)?.[0] ?? "";
			if (text[start - 1] !== ")" && text[start - 1] !== "\\" && word.length >= SHORTEST_WORD) yield {
				word: word.slice(0, LONGEST_WORD),
				start
			};
			odd = lexAt(ODD_LETTERS, upToEnd, start + word.length);
		}
	}
}
function stretchesIn(text) {
	const stretches = [];
	MENTIONS.scan(text, (_, mentionEnd) => {
		const covered = stretches.at(-1)?.end ?? 0;
		const reach = Math.min(text.length, mentionEnd + REACH_CHARS);
		if (reach <= covered) return false;
		lexAt(WORD, text, reach);
		let start = Math.max(covered, mentionEnd - REACH_CHARS);
		while (start > covered && WORD_CHARACTER.test(text.charAt(start - 1))) start--;
		stretches.push({
			start,
			end: WORD.lastIndex
		});
		return false;
	});
	return stretches;
}
function mentionedValuesIn(text) {
	const candidates = [];
	for (const { word, start } of oddWordsIn(text)) {
		if (/[^ -~]/.test(word) || MEMBER_ACCESS.test(word) || word.includes("...") || ALTERNATIVES.test(word)) continue;
		const value = word.replace(/[.,;]$/, "");
		const strength = strengthIn(text, start, value);
		if (strength === "stand-in") continue;
		const description = msg`a value that its sentence calls a credential`;
		const end = start + value.length;
		const mention = mentionIn(leadOf(text, start));
		candidates.push({
			start,
			end,
			value,
			form: "opaque",
			strength,
			description,
			mention
		});
	}
	return candidates;
}
var ARMOUR_START = /-{4,5} ?BEGIN ([A-Z0-9 ]{0,30})$/;
var ARMOUR_END = /(?: BLOCK)? ?-{4,5}/y;
var PUTTY_LINE_COUNT = / \d{1,3}/y;
var HEADER_FIELD = /(?:[\s"',+]|\\{1,2}[nr]){1,80}[A-Z][A-Za-z-]{2,20}: [^\n\\]{1,200}/y;
var BODY_LINE = /\s*(?:(?:["'`,+.#*>;]|\\{1,2}[nr]|\\(?=\s)|&#(?:10|xA);)\s*){0,120}((?:[A-Za-z0-9+/=]|\\\/){16,8192})/y;
var FOOTER = /[^-]{0,160}-{4,5} ?END [A-Z0-9 ]{1,48}-{4,5}/y;
var ELLIPSIS = /[\s\w+/\\]{0,24}(?:\.\.\.|\u2026)/y;
var MOST_HEADER_FIELDS = 4;
var TYPED_CHARS = 10;
function leastChars(algorithm, firstLine) {
	return /^(?:RSA|DSA|OPENSSH|PGP)/.test(algorithm) || firstLine.startsWith("MII") ? 200 : 44;
}
function bodyAt(text, offset) {
	const lines = [];
	let end = offset;
	for (let fields = 0; fields < MOST_HEADER_FIELDS && lexAt(HEADER_FIELD, text, end); fields++) end = HEADER_FIELD.lastIndex;
	while (lines.length < LIMITS.keyLines) {
		const line = lexAt(BODY_LINE, text, end)?.[1];
		if (!line) break;
		lines.push(line);
		end = BODY_LINE.lastIndex;
	}
	return {
		lines,
		end
	};
}
function keyAt(text, start, bodyStart, algorithm, isEncrypted) {
	const { lines, end } = bodyAt(text, bodyStart);
	const body = lines.join("");
	if (!lines[0]) return {
		candidates: [],
		readTo: end
	};
	const isWhole = body.length >= leastChars(algorithm, lines[0]) && !lexAt(ELLIPSIS, text, end);
	const isTyped = !/\d/.test(body) || repeatsItself(body) || countsUp(body, TYPED_CHARS);
	const isReal = isWhole && !isTyped && !isPublishedExample(body);
	const hasPassphrase = isEncrypted || textBefore(text, bodyStart + 60, 60).includes("ENCRYPTED") || body.startsWith("CmFlc", 24);
	return {
		candidates: [{
			start,
			end: lexAt(FOOTER, text, end) ? FOOTER.lastIndex : end,
			value: lines.join("\n"),
			form: "private-key",
			strength: isReal ? hasPassphrase ? "weak" : "strong" : "stand-in",
			description: hasPassphrase ? msg`a private key under a passphrase` : msg`a private key`
		}],
		readTo: end
	};
}
var armouredKeys = {
	keywords: ["PRIVATE KEY"],
	inspect({ text }, hit) {
		const header = lexAt(ARMOUR_END, text, hit.end) && ARMOUR_START.exec(textBefore(text, hit.start, 48));
		if (!header) return void 0;
		const [{ length }, algorithm = ""] = header;
		return keyAt(text, hit.start - length, ARMOUR_END.lastIndex, algorithm, algorithm.includes("ENCRYPTED"));
	}
};
var puttyKeys = {
	keywords: ["Private-Lines:"],
	inspect({ text }, hit) {
		if (!lexAt(PUTTY_LINE_COUNT, text, hit.end)) return void 0;
		const isEncrypted = textBefore(text, hit.start, 1200).includes("Encryption: aes");
		return keyAt(text, hit.start, PUTTY_LINE_COUNT.lastIndex, "", isEncrypted);
	}
};
var BASE62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
function endsInCrc32(body) {
	return [...body.slice(-6)].reduce((sum, digit) => sum * 62 + BASE62.indexOf(digit), 0) === (0, node_zlib.crc32)(body.slice(0, -6)) ? "valid" : "corrupt";
}
function supabaseRole(body) {
	const claims = Buffer.from(body.split(".")[1] ?? "", "base64url").toString("latin1").replace(/\s/g, "");
	if (claims.includes("\"role\":\"anon\"") || claims.includes("\"iss\":\"supabase-demo\"")) return "public";
	return claims.includes("\"role\":\"service_role\"") ? "valid" : "foreign";
}
var VERIFIERS = {
	crc32: endsInCrc32,
	supabase: supabaseRole
};
var SHORTEST_BODY = 16;
var TOKEN_BODY = /[\w+/=.~:%-]{16,2048}/y;
var BODY_BYTES = asciiClass(/[\w+/=.~:%-]/);
var LEAD_CHARS = 64;
var NEAR_CHARS = 400;
var MOST_COMMON_PAIRS = .6;
var ESCAPE_AT_END = /(?:\\[nrt]|%[0-9A-F]{2}|\\u00[0-9a-fA-F]{2})$/;
var AWS_SECRET_NEARBY = /[\s,;:="'|]([A-Za-z0-9+/]{40})(?![\w+/=-])/;
function isAlphanumeric(code) {
	return code >= 48 && code <= 57 || (code | 32) >= 97 && (code | 32) <= 122;
}
function startsWord(text, offset) {
	if (!isAlphanumeric(text.charCodeAt(offset - 1))) return true;
	return ESCAPE_AT_END.test(textBefore(text, offset, 6));
}
function isPublicHere({ text, path }, start, { publicNear, secretAfter }) {
	if (!publicNear) return false;
	const lead = textBefore(text, start, LEAD_CHARS).toLowerCase();
	if (secretAfter?.some((word) => lead.includes(word, lead.lastIndexOf("\n")))) return false;
	const near = `${path} ${text.slice(Math.max(0, start - NEAR_CHARS), start + NEAR_CHARS)}`.toLowerCase();
	return publicNear.some((word) => near.includes(word));
}
function looksDrawn(body) {
	const spelt = decodedText(body) ?? "";
	return isRandom(/^[\w ,.!-]+$/.test(spelt) ? spelt : body, MOST_COMMON_PAIRS);
}
function ratingOf(search, start, body, provider) {
	const description = describe(provider);
	const verdict = provider.verify ? VERIFIERS[provider.verify](body) : void 0;
	if (verdict === "foreign") return void 0;
	if (verdict === "valid" ? isPublishedExample(body) : !looksDrawn(body)) return {
		strength: "stand-in",
		description
	};
	if (verdict === "corrupt") return {
		strength: "weak",
		description: msg`${description} whose checksum is wrong`
	};
	if (provider.standing === "sandbox") return {
		strength: "limited",
		description: msg`${description}, which opens only the test mode`
	};
	if (verdict === "public" || provider.standing === "public" || isPublicHere(search, start, provider)) return {
		strength: "limited",
		description: msg`${description} of a kind that is meant to be published`
	};
	return {
		strength: "strong",
		description
	};
}
function awsSecretAfter(text, keyId) {
	const match = AWS_SECRET_NEARBY.exec(text.slice(keyId.end, keyId.end + 160));
	const value = match?.[1];
	if (!value || /^[0-9a-f]+$/.test(value) || !isRandom(value)) return [];
	const start = keyId.end + match.index + 1;
	const provider = PROVIDERS["aws-secret"];
	return [{
		...keyId,
		start,
		end: start + value.length,
		value,
		provider,
		description: msg`an AWS secret access key`
	}];
}
function hasBody(bytes, _, end) {
	return skipBytes(bytes, end, BODY_BYTES, SHORTEST_BODY) === end + SHORTEST_BODY;
}
function mayBeToken(bytes, start, end) {
	if (!hasBody(bytes, start, end)) return false;
	if (start === 0 || !isAlphanumeric(bytes[start - 1])) return true;
	return start > 1 && bytes[start - 2] === 92 || start > 2 && bytes[start - 3] === 37 || start > 5 && bytes[start - 6] === 92;
}
function tokenDetector(provider) {
	const rest = require_lazy.lazy(() => new RegExp(`^(?:${provider.rest})`));
	const before = require_lazy.lazy(() => new RegExp(`(?:${provider.before})$`));
	const inspect = (search, hit) => {
		const { text } = search;
		if (!text.startsWith(hit.keyword, hit.start) || !(provider.before || startsWord(text, hit.start))) return void 0;
		const run = lexAt(TOKEN_BODY, text, hit.end)?.[0];
		if (!run) return void 0;
		const failure = {
			candidates: [],
			readTo: hit.end + (run.length > 256 ? run.length : 0)
		};
		if (/^[a-z_./-]+$/.test(run)) return failure;
		const body = rest().exec(run)?.[0];
		const lead = body && provider.before ? before().exec(textBefore(text, hit.start, LEAD_CHARS))?.[0] : "";
		if (!body || lead === void 0 || isAlphanumeric(run.charCodeAt(body.length))) return failure;
		const [start, end] = [hit.start - lead.length, hit.end + body.length];
		const rating = ratingOf(search, start, lead.length > body.length ? lead : body, provider);
		if (!rating) return failure;
		const token = {
			start,
			end,
			value: text.slice(start, end),
			form: "provider-token",
			provider,
			...rating
		};
		return {
			candidates: [token, ...provider === PROVIDERS["aws-key-id"] && token.strength === "strong" ? awsSecretAfter(text, token) : []],
			readTo: end
		};
	};
	return {
		keywords: provider.prefixes ?? [],
		mayMatch: provider.before ? hasBody : mayBeToken,
		inspect
	};
}
function tokenDetectors() {
	return Object.values(PROVIDERS).filter((provider) => provider.prefixes).map(tokenDetector);
}
var USER_INFO = /([^\s/:"'`<>\\]{0,128}):([^\s/"'`<>\\]{1,256})@([\w.${}[\]:-]{1,255})/y;
var USER_BYTES = asciiClass(/[^\s/:"'`<>\\]/);
var CURL_USER = /["']?([^\s/:"'`]{1,128}):([^\s"'`]{1,256})/y;
function isLocal(host) {
	return isLoopback(host) || /^[\w-]+$/.test(host);
}
function unescaped(password) {
	return password.replace(/%([0-9A-Fa-f]{2})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}
var urlPasswords = {
	keywords: ["://"],
	mayMatch: (bytes, _, end) => {
		const next = bytes[skipBytes(bytes, end, USER_BYTES, 128)];
		return next !== void 0 && (next === 58 || next > 127);
	},
	inspect({ text }, hit) {
		const [, user = "", value, authority] = lexAt(USER_INFO, text, hit.end) ?? [];
		if (!value || isReference(value) || /[?#]/.test(user) || /^\d+[?#,;]/.test(value)) return void 0;
		if (/(?:docker|oci)$/.test(textBefore(text, hit.start, 6))) return void 0;
		const host = hostOf(`//${authority}`) ?? "";
		const start = hit.end + user.length + 1;
		const isDsn = isWithinDomain(host, "sentry.io");
		const password = {
			start,
			end: start + value.length,
			value,
			form: "url-password",
			strength: isLocal(host) ? "stand-in" : isDsn ? "limited" : passwordStrength(unescaped(value)),
			description: msg`the password for ${host}`
		};
		return {
			candidates: [password],
			readTo: password.end
		};
	}
};
var userOptions = {
	keywords: [" -u ", " --user "],
	inspect({ text }, hit) {
		const [, user, value] = lexAt(CURL_USER, text, hit.end) ?? [];
		if (!value || value === user || isReference(value) || /^(?:\d+$|\/)/.test(value)) return void 0;
		const end = CURL_USER.lastIndex;
		const description = msg`a password on a command line`;
		const strength = passwordStrength(value);
		return {
			candidates: [{
				start: end - value.length,
				end,
				value,
				form: "opaque",
				strength,
				description
			}],
			readTo: end
		};
	}
};
var FORMS_BY_PRECEDENCE = [
	"private-key",
	"provider-token",
	"url-password",
	"opaque"
];
var index = require_lazy.lazy(() => {
	const detectors = [
		...tokenDetectors(),
		armouredKeys,
		puttyKeys,
		urlPasswords,
		assignments,
		bearerTokens,
		userOptions,
		passwordOptions
	];
	const owners = detectors.flatMap((detector) => detector.keywords.map(() => detector));
	const keywords = detectors.flatMap((detector) => detector.keywords);
	return {
		owners,
		keywords,
		sieve: new Sieve(keywords)
	};
});
function leadsIn(bytes) {
	const { owners, keywords, sieve } = index();
	const found = sieve.scan(bytes);
	const hits = [];
	for (let i = 0; i < found.keywords.length; i += 2) {
		const start = found.keywords[i];
		const keyword = keywords[found.keywords[i + 1]];
		const owner = owners[found.keywords[i + 1]];
		const end = start + keyword.length;
		if (owner.mayMatch?.(bytes, start, end) !== false) hits.push({
			owner,
			keyword,
			start,
			end
		});
	}
	const encoded = [];
	for (let i = 0; i < found.runs.length; i++) {
		const run = encodedTextAt(bytes, found.runs[i]);
		if (run) encoded.push(run);
	}
	return {
		hits,
		encoded
	};
}
function findDecoded(search) {
	const layers = (search.layers ?? 0) + 1;
	return layers > LIMITS.secretLayers ? [] : findSecrets({
		...search,
		layers
	});
}
function outranks(a, b) {
	if (a.form !== "opaque" && b.form !== "opaque" && a.strength === "stand-in" !== (b.strength === "stand-in")) return b.strength === "stand-in";
	return FORMS_BY_PRECEDENCE.indexOf(a.form) < FORMS_BY_PRECEDENCE.indexOf(b.form);
}
function withoutOverlaps(candidates) {
	const kept = [];
	for (const candidate of candidates.sort((a, b) => a.start - b.start)) {
		const last = kept.at(-1);
		if (!last || last.end <= candidate.start) kept.push(candidate);
		else if (outranks(candidate, last)) kept[kept.length - 1] = candidate;
	}
	return kept;
}
function findSecrets(search) {
	return candidatesAt(leadsIn(lowBytesOf(search.text).subarray(0, search.text.length)), search);
}
function findSecretsInBytes(bytes, path) {
	const leads = leadsIn(bytes);
	return leads.hits.length + leads.encoded.length === 0 ? [] : candidatesAt(leads, {
		text: bytes.toString("latin1"),
		path
	});
}
function candidatesAt({ hits, encoded }, search) {
	const readTo = new Map();
	const found = [];
	const keep = (owner, outcome) => {
		if (!outcome) return;
		readTo.set(owner, outcome.readTo);
		for (const candidate of outcome.candidates) found.push(candidate);
	};
	for (const hit of hits) if (hit.end > (readTo.get(hit.owner) ?? 0)) keep(hit.owner, hit.owner.inspect(search, hit));
	for (const run of encoded) if (run.start >= (readTo.get("base64") ?? 0)) keep("base64", secretsInBase64(search, run, findDecoded));
	if (search.isForMasking) return found.sort((a, b) => a.start - b.start);
	const mentioned = search.isProse ? mentionedValuesIn(search.text) : [];
	return withoutOverlaps([...found, ...mentioned]).filter(({ strength }) => strength !== "stand-in");
}
var URL_USER = /(?<=:\/\/)[^\s/:@"'`<>\\]{8,512}(?=(?::[^\s/@"'`]{0,256})?@)/g;
var URL_REST = /:\/\/[^\s/"'`<>]{1,300}\/[^\s"'`<>\\]{12,2000}/g;
var URL_PART = /(?<=[/=])[\w~-]{12,512}(?=[/?&#]|$)/g;
var SHORTEST_GUESS = 8;
function isMixed(value) {
	return /[a-z]/.test(value) && /[A-Z]/.test(value) && /\d/.test(value);
}
function secretRangesIn(text) {
	const ranges = findSecrets({
		text,
		path: "",
		isForMasking: true
	}).map(({ start, end }) => [start, end]);
	for (const { 0: user, index } of allMatches(URL_USER, text)) if (!(/^[A-Za-z][a-z._-]*\d{0,4}$/.test(user) || /\.[a-z]{2,20}$/.test(user)) && !isReference(user)) ranges.push([index, index + user.length]);
	return ranges;
}
function possibleSecretRangesIn(text) {
	const ranges = [];
	for (const { option, value, end } of optionValuesIn(text)) {
		if (value.length < SHORTEST_GUESS || /\/|\.[a-z]{1,5}$/.test(value)) continue;
		if (isRandom(value) || /[pPawk]/.test(option) && isMixed(value)) ranges.push([end - value.length, end]);
	}
	for (const { 0: url, index } of allMatches(URL_REST, text)) for (const { 0: part, index: offset } of allMatches(URL_PART, url)) if (/[A-Z]/.test(part) && isRandom(part)) ranges.push([index + offset, index + offset + part.length]);
	return ranges;
}
function tokenRangesIn(path) {
	return findSecrets({
		text: path,
		path: ""
	}).flatMap(({ form, start, end }) => form === "provider-token" ? [[start, end]] : []);
}
var KEY_CHARS = 12;
var SHORTEST_SECRET = 4;
var SHOWN_CHARS = 4;
var TOKEN_RUN = /[A-Za-z0-9+_=-]{20,}/g;
var DIGEST_LEAD = /(?:@|#|sha\d{1,3}[:=-]|commit[ /])$/i;
function looksRandom(run) {
	const classes = run.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
	return /\d/.test(run) ? classes.length > run.length / 3.4 : classes.length > run.length / 2.6;
}
var Masker = class {
	#byStart = new Map();
	#keyLengths = new Set();
	add(secret) {
		for (const line of secret.split("\n", 200)) {
			const value = line.trim();
			if (value.length < SHORTEST_SECRET || value.startsWith("-----")) continue;
			const key = value.slice(0, KEY_CHARS);
			const known = this.#byStart.get(key) ?? [];
			if (!known.includes(value)) this.#byStart.set(detached(key), [...known.slice(-63), detached(value)]);
			this.#keyLengths.add(key.length);
		}
	}
	maskPath(path) {
		return blank(path, [...this.#knownRanges(path), ...tokenRangesIn(path)]);
	}
	maskRecognised(text) {
		return blank(text, [...this.#knownRanges(text), ...secretRangesIn(text)]);
	}
	mask(text) {
		const ranges = [
			...this.#knownRanges(text),
			...secretRangesIn(text),
			...possibleSecretRangesIn(text)
		];
		for (const { 0: run, index } of text.matchAll(TOKEN_RUN)) {
			const isDigest = /^[0-9a-f]+$/.test(run) && DIGEST_LEAD.test(text.slice(Math.max(0, index - 8), index));
			const nameChars = /^[A-Za-z_-]{1,64}=(?!=)/.exec(run)?.[0].length ?? 0;
			const value = run.slice(nameChars);
			if (!isDigest && value.length >= 16 && looksRandom(value)) ranges.push([index + nameChars, index + run.length]);
		}
		return blank(text, ranges);
	}
	#knownRanges(text) {
		const ranges = [];
		for (const keyLength of this.#keyLengths) for (let at = 0; at + keyLength <= text.length; at++) for (const secret of this.#byStart.get(text.slice(at, at + keyLength)) ?? []) {
			const rest = text.slice(at, at + secret.length);
			if (secret.startsWith(rest)) ranges.push([at, at + rest.length]);
		}
		return ranges;
	}
};
function blank(text, ranges) {
	const hidden = ranges.map(([start, end]) => [start + (end - start >= 20 ? SHOWN_CHARS : 0), end]);
	let masked = "";
	for (const [from, end] of hidden.sort(([a], [b]) => a - b)) {
		masked += text.slice(masked.length, from);
		masked += "*".repeat(Math.max(0, end - masked.length));
	}
	return masked + text.slice(masked.length);
}
var VALUE_CHARS = 200;
var REMARK_CHARS = 1e3;
var CONTEXT_CHARS = 40;
var MARKED_CHARS = 120;
function shortenMasks(text) {
	return text.replace(/\*{9,}/g, "********");
}
function head(text, most) {
	return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, "")}\u2026` : text;
}
function tail(text, most) {
	return text.length > most ? `\u2026${text.slice(-most).replace(/^[\udc00-\udfff]/, "")}` : text;
}
var Sanitiser = class {
	masker = new Masker();
	addSecret(secret) {
		this.masker.add(secret);
	}
	value(text, most = VALUE_CHARS) {
		return visible(head(shortenMasks(this.masker.mask(text.slice(0, most + 2e3))), most));
	}
	remark(text) {
		return visible(head(shortenMasks(this.masker.maskRecognised(text.slice(0, REMARK_CHARS * 3))), REMARK_CHARS));
	}
	path(path) {
		return this.masker.maskPath(path);
	}
	message(message) {
		return formatMessage(message, (value) => this.value(value));
	}
	location(location) {
		return {
			...location,
			path: this.path(location.path)
		};
	}
	finding(finding, level) {
		return {
			ruleId: finding.rule.id,
			level,
			message: this.message(finding.message),
			location: this.location(finding.location),
			excerpt: this.#excerpt(finding.excerpt),
			related: finding.related.map((step) => this.#step(step)),
			steps: finding.steps.map((step) => this.#step(step)),
			fingerprint: finding.fingerprint
		};
	}
	#step({ location, message, recurs }) {
		return {
			location: this.location(location),
			message: this.message(message),
			...recurs && { recurs }
		};
	}
	#excerpt(lines) {
		const masked = this.masker.mask(lines.map(({ text }) => text).join("\n"));
		let offset = 0;
		return lines.map((line) => {
			offset += line.text.length + 1;
			return this.#excerptLine(line, masked.slice(offset - line.text.length - 1, offset - 1));
		});
	}
	#excerptLine({ line, start, end }, masked) {
		const marked = shortenMasks(masked.slice(start, end));
		return {
			line,
			before: visible(tail(shortenMasks(masked.slice(0, start)), CONTEXT_CHARS)),
			marked: visible(head(marked, MARKED_CHARS)),
			after: marked.length > MARKED_CHARS ? "" : visible(head(shortenMasks(masked.slice(end)), CONTEXT_CHARS))
		};
	}
};
var VERSION = "0.2.0";
var FORMATS = [
	"text",
	"sarif",
	"json",
	"github",
	"markdown",
	"html"
];
var INVENTORY_FORMATS = [
	"text",
	"json",
	"markdown",
	"cyclonedx",
	"csv"
];
var JSON_HEADER = {
	version: 1,
	tool: {
		name: "agent-lint",
		version: VERSION
	}
};
var GITHUB_RUNS = 20;
function tooManyRuns(runs) {
	if (runs <= GITHUB_RUNS) return void 0;
	return `This SARIF has ${runs} runs, and GitHub rejects a file with more than ${GITHUB_RUNS} runs; "scan --output-dir" writes a file for each target.`;
}
Object.defineProperty(exports, "ADDRESS", {
	enumerable: true,
	get: function() {
		return ADDRESS;
	}
});
Object.defineProperty(exports, "ANSWERS", {
	enumerable: true,
	get: function() {
		return ANSWERS;
	}
});
Object.defineProperty(exports, "AUTH_SCHEME", {
	enumerable: true,
	get: function() {
		return AUTH_SCHEME;
	}
});
Object.defineProperty(exports, "AgentLintError", {
	enumerable: true,
	get: function() {
		return AgentLintError;
	}
});
Object.defineProperty(exports, "CLOUD_KEYS", {
	enumerable: true,
	get: function() {
		return CLOUD_KEYS;
	}
});
Object.defineProperty(exports, "CODE_FORGES", {
	enumerable: true,
	get: function() {
		return CODE_FORGES;
	}
});
Object.defineProperty(exports, "CONFIG_FILES", {
	enumerable: true,
	get: function() {
		return CONFIG_FILES;
	}
});
Object.defineProperty(exports, "CREDENTIAL_WORDS", {
	enumerable: true,
	get: function() {
		return CREDENTIAL_WORDS;
	}
});
Object.defineProperty(exports, "DIRECTIVE", {
	enumerable: true,
	get: function() {
		return DIRECTIVE;
	}
});
Object.defineProperty(exports, "FAIL_ON_CHOICES", {
	enumerable: true,
	get: function() {
		return FAIL_ON_CHOICES;
	}
});
Object.defineProperty(exports, "FORMATS", {
	enumerable: true,
	get: function() {
		return FORMATS;
	}
});
Object.defineProperty(exports, "INVENTORY_FORMATS", {
	enumerable: true,
	get: function() {
		return INVENTORY_FORMATS;
	}
});
Object.defineProperty(exports, "JSON_HEADER", {
	enumerable: true,
	get: function() {
		return JSON_HEADER;
	}
});
Object.defineProperty(exports, "KB", {
	enumerable: true,
	get: function() {
		return KB;
	}
});
Object.defineProperty(exports, "KeywordSet", {
	enumerable: true,
	get: function() {
		return KeywordSet;
	}
});
Object.defineProperty(exports, "LEVELS", {
	enumerable: true,
	get: function() {
		return LEVELS;
	}
});
Object.defineProperty(exports, "LIMITS", {
	enumerable: true,
	get: function() {
		return LIMITS;
	}
});
Object.defineProperty(exports, "LIMIT_ROWS", {
	enumerable: true,
	get: function() {
		return LIMIT_ROWS;
	}
});
Object.defineProperty(exports, "LOCK_FILE", {
	enumerable: true,
	get: function() {
		return LOCK_FILE;
	}
});
Object.defineProperty(exports, "MB", {
	enumerable: true,
	get: function() {
		return MB;
	}
});
Object.defineProperty(exports, "PACKAGE_URL", {
	enumerable: true,
	get: function() {
		return PACKAGE_URL;
	}
});
Object.defineProperty(exports, "POLICIES", {
	enumerable: true,
	get: function() {
		return POLICIES;
	}
});
Object.defineProperty(exports, "POLICY_NAMES", {
	enumerable: true,
	get: function() {
		return POLICY_NAMES;
	}
});
Object.defineProperty(exports, "PROVIDERS", {
	enumerable: true,
	get: function() {
		return PROVIDERS;
	}
});
Object.defineProperty(exports, "REGISTRY_VARIABLES", {
	enumerable: true,
	get: function() {
		return REGISTRY_VARIABLES;
	}
});
Object.defineProperty(exports, "SIGNATURE_FILE", {
	enumerable: true,
	get: function() {
		return SIGNATURE_FILE;
	}
});
Object.defineProperty(exports, "Sanitiser", {
	enumerable: true,
	get: function() {
		return Sanitiser;
	}
});
Object.defineProperty(exports, "SourceFile", {
	enumerable: true,
	get: function() {
		return SourceFile;
	}
});
Object.defineProperty(exports, "UNKNOWN_HOST", {
	enumerable: true,
	get: function() {
		return UNKNOWN_HOST;
	}
});
Object.defineProperty(exports, "VERSION", {
	enumerable: true,
	get: function() {
		return VERSION;
	}
});
Object.defineProperty(exports, "WORDS", {
	enumerable: true,
	get: function() {
		return WORDS;
	}
});
Object.defineProperty(exports, "allMatches", {
	enumerable: true,
	get: function() {
		return allMatches;
	}
});
Object.defineProperty(exports, "amountOf", {
	enumerable: true,
	get: function() {
		return amountOf;
	}
});
Object.defineProperty(exports, "asciiClass", {
	enumerable: true,
	get: function() {
		return asciiClass;
	}
});
Object.defineProperty(exports, "choiceOf", {
	enumerable: true,
	get: function() {
		return choiceOf;
	}
});
Object.defineProperty(exports, "classOf", {
	enumerable: true,
	get: function() {
		return classOf;
	}
});
Object.defineProperty(exports, "closest", {
	enumerable: true,
	get: function() {
		return closest;
	}
});
Object.defineProperty(exports, "compareText", {
	enumerable: true,
	get: function() {
		return compareText;
	}
});
Object.defineProperty(exports, "counted", {
	enumerable: true,
	get: function() {
		return counted;
	}
});
Object.defineProperty(exports, "cover", {
	enumerable: true,
	get: function() {
		return cover;
	}
});
Object.defineProperty(exports, "credentialRelation", {
	enumerable: true,
	get: function() {
		return credentialRelation;
	}
});
Object.defineProperty(exports, "credentials_default", {
	enumerable: true,
	get: function() {
		return credentials_default;
	}
});
Object.defineProperty(exports, "decode", {
	enumerable: true,
	get: function() {
		return decode;
	}
});
Object.defineProperty(exports, "derivedText", {
	enumerable: true,
	get: function() {
		return derivedText;
	}
});
Object.defineProperty(exports, "detached", {
	enumerable: true,
	get: function() {
		return detached;
	}
});
Object.defineProperty(exports, "digestOf", {
	enumerable: true,
	get: function() {
		return digestOf;
	}
});
Object.defineProperty(exports, "editDistance", {
	enumerable: true,
	get: function() {
		return editDistance;
	}
});
Object.defineProperty(exports, "endOfExcess", {
	enumerable: true,
	get: function() {
		return endOfExcess;
	}
});
Object.defineProperty(exports, "extensionOf", {
	enumerable: true,
	get: function() {
		return extensionOf;
	}
});
Object.defineProperty(exports, "fileText", {
	enumerable: true,
	get: function() {
		return fileText;
	}
});
Object.defineProperty(exports, "findSecrets", {
	enumerable: true,
	get: function() {
		return findSecrets;
	}
});
Object.defineProperty(exports, "findSecretsInBytes", {
	enumerable: true,
	get: function() {
		return findSecretsInBytes;
	}
});
Object.defineProperty(exports, "folderOf", {
	enumerable: true,
	get: function() {
		return folderOf;
	}
});
Object.defineProperty(exports, "formatMessage", {
	enumerable: true,
	get: function() {
		return formatMessage;
	}
});
Object.defineProperty(exports, "hasFailed", {
	enumerable: true,
	get: function() {
		return hasFailed;
	}
});
Object.defineProperty(exports, "holdsCredential", {
	enumerable: true,
	get: function() {
		return holdsCredential;
	}
});
Object.defineProperty(exports, "holdsNames", {
	enumerable: true,
	get: function() {
		return holdsNames;
	}
});
Object.defineProperty(exports, "hostOf", {
	enumerable: true,
	get: function() {
		return hostOf;
	}
});
Object.defineProperty(exports, "inertJson", {
	enumerable: true,
	get: function() {
		return inertJson;
	}
});
Object.defineProperty(exports, "inertLine", {
	enumerable: true,
	get: function() {
		return inertLine;
	}
});
Object.defineProperty(exports, "isAddress", {
	enumerable: true,
	get: function() {
		return isAddress;
	}
});
Object.defineProperty(exports, "isAtLeast", {
	enumerable: true,
	get: function() {
		return isAtLeast;
	}
});
Object.defineProperty(exports, "isBinaryData", {
	enumerable: true,
	get: function() {
		return isBinaryData;
	}
});
Object.defineProperty(exports, "isCodeForge", {
	enumerable: true,
	get: function() {
		return isCodeForge;
	}
});
Object.defineProperty(exports, "isCredentialName", {
	enumerable: true,
	get: function() {
		return isCredentialName;
	}
});
Object.defineProperty(exports, "isCredentialPath", {
	enumerable: true,
	get: function() {
		return isCredentialPath;
	}
});
Object.defineProperty(exports, "isDotenvPath", {
	enumerable: true,
	get: function() {
		return isDotenvPath;
	}
});
Object.defineProperty(exports, "isIssuersApi", {
	enumerable: true,
	get: function() {
		return isIssuersApi;
	}
});
Object.defineProperty(exports, "isKnownInstaller", {
	enumerable: true,
	get: function() {
		return isKnownInstaller;
	}
});
Object.defineProperty(exports, "isLoopback", {
	enumerable: true,
	get: function() {
		return isLoopback;
	}
});
Object.defineProperty(exports, "isModelKey", {
	enumerable: true,
	get: function() {
		return isModelKey;
	}
});
Object.defineProperty(exports, "isModelProvider", {
	enumerable: true,
	get: function() {
		return isModelProvider;
	}
});
Object.defineProperty(exports, "isNamedAsMedia", {
	enumerable: true,
	get: function() {
		return isNamedAsMedia;
	}
});
Object.defineProperty(exports, "isObjectId", {
	enumerable: true,
	get: function() {
		return isObjectId;
	}
});
Object.defineProperty(exports, "isOpaqueToken", {
	enumerable: true,
	get: function() {
		return isOpaqueToken;
	}
});
Object.defineProperty(exports, "isOrdinaryRegistry", {
	enumerable: true,
	get: function() {
		return isOrdinaryRegistry;
	}
});
Object.defineProperty(exports, "isOwnCredentialFile", {
	enumerable: true,
	get: function() {
		return isOwnCredentialFile;
	}
});
Object.defineProperty(exports, "isPlaceholder", {
	enumerable: true,
	get: function() {
		return isPlaceholder;
	}
});
Object.defineProperty(exports, "isReference", {
	enumerable: true,
	get: function() {
		return isReference;
	}
});
Object.defineProperty(exports, "isRelease", {
	enumerable: true,
	get: function() {
		return isRelease;
	}
});
Object.defineProperty(exports, "isServiceName", {
	enumerable: true,
	get: function() {
		return isServiceName;
	}
});
Object.defineProperty(exports, "isSignInHost", {
	enumerable: true,
	get: function() {
		return isSignInHost;
	}
});
Object.defineProperty(exports, "isUnder", {
	enumerable: true,
	get: function() {
		return isUnder;
	}
});
Object.defineProperty(exports, "isUnfinished", {
	enumerable: true,
	get: function() {
		return isUnfinished;
	}
});
Object.defineProperty(exports, "isWithinDomain", {
	enumerable: true,
	get: function() {
		return isWithinDomain;
	}
});
Object.defineProperty(exports, "issuerOf", {
	enumerable: true,
	get: function() {
		return issuerOf;
	}
});
Object.defineProperty(exports, "issuesCloudKeys", {
	enumerable: true,
	get: function() {
		return issuesCloudKeys;
	}
});
Object.defineProperty(exports, "joinPath", {
	enumerable: true,
	get: function() {
		return joinPath;
	}
});
Object.defineProperty(exports, "joinText", {
	enumerable: true,
	get: function() {
		return joinText;
	}
});
Object.defineProperty(exports, "keepsLogins", {
	enumerable: true,
	get: function() {
		return keepsLogins;
	}
});
Object.defineProperty(exports, "levelUnder", {
	enumerable: true,
	get: function() {
		return levelUnder;
	}
});
Object.defineProperty(exports, "lexAt", {
	enumerable: true,
	get: function() {
		return lexAt;
	}
});
Object.defineProperty(exports, "listed", {
	enumerable: true,
	get: function() {
		return listed;
	}
});
Object.defineProperty(exports, "listsReleases", {
	enumerable: true,
	get: function() {
		return listsReleases;
	}
});
Object.defineProperty(exports, "looksBinary", {
	enumerable: true,
	get: function() {
		return looksBinary;
	}
});
Object.defineProperty(exports, "lowBytesOf", {
	enumerable: true,
	get: function() {
		return lowBytesOf;
	}
});
Object.defineProperty(exports, "matchesAt", {
	enumerable: true,
	get: function() {
		return matchesAt;
	}
});
Object.defineProperty(exports, "matchesAtMost", {
	enumerable: true,
	get: function() {
		return matchesAtMost;
	}
});
Object.defineProperty(exports, "matchesOf", {
	enumerable: true,
	get: function() {
		return matchesOf;
	}
});
Object.defineProperty(exports, "msg", {
	enumerable: true,
	get: function() {
		return msg;
	}
});
Object.defineProperty(exports, "nameOf", {
	enumerable: true,
	get: function() {
		return nameOf;
	}
});
Object.defineProperty(exports, "nameSays", {
	enumerable: true,
	get: function() {
		return nameSays;
	}
});
Object.defineProperty(exports, "namedValue", {
	enumerable: true,
	get: function() {
		return namedValue;
	}
});
Object.defineProperty(exports, "namesSomethingElse", {
	enumerable: true,
	get: function() {
		return namesSomethingElse;
	}
});
Object.defineProperty(exports, "nearest", {
	enumerable: true,
	get: function() {
		return nearest;
	}
});
Object.defineProperty(exports, "ownWords", {
	enumerable: true,
	get: function() {
		return ownWords;
	}
});
Object.defineProperty(exports, "partitionPoint", {
	enumerable: true,
	get: function() {
		return partitionPoint;
	}
});
Object.defineProperty(exports, "passes", {
	enumerable: true,
	get: function() {
		return passes;
	}
});
Object.defineProperty(exports, "pathSpan", {
	enumerable: true,
	get: function() {
		return pathSpan;
	}
});
Object.defineProperty(exports, "providerAt", {
	enumerable: true,
	get: function() {
		return providerAt;
	}
});
Object.defineProperty(exports, "quotedIn", {
	enumerable: true,
	get: function() {
		return quotedIn;
	}
});
Object.defineProperty(exports, "reachesFailingLevel", {
	enumerable: true,
	get: function() {
		return reachesFailingLevel;
	}
});
Object.defineProperty(exports, "reasonOf", {
	enumerable: true,
	get: function() {
		return reasonOf;
	}
});
Object.defineProperty(exports, "requireChoice", {
	enumerable: true,
	get: function() {
		return requireChoice;
	}
});
Object.defineProperty(exports, "runAfter", {
	enumerable: true,
	get: function() {
		return runAfter;
	}
});
Object.defineProperty(exports, "runsIn", {
	enumerable: true,
	get: function() {
		return runsIn;
	}
});
Object.defineProperty(exports, "sha256", {
	enumerable: true,
	get: function() {
		return sha256;
	}
});
Object.defineProperty(exports, "sliceText", {
	enumerable: true,
	get: function() {
		return sliceText;
	}
});
Object.defineProperty(exports, "startOf", {
	enumerable: true,
	get: function() {
		return startOf;
	}
});
Object.defineProperty(exports, "storeFacts", {
	enumerable: true,
	get: function() {
		return storeFacts;
	}
});
Object.defineProperty(exports, "textBefore", {
	enumerable: true,
	get: function() {
		return textBefore;
	}
});
Object.defineProperty(exports, "tooManyRuns", {
	enumerable: true,
	get: function() {
		return tooManyRuns;
	}
});
Object.defineProperty(exports, "unusualRegistriesIn", {
	enumerable: true,
	get: function() {
		return unusualRegistriesIn;
	}
});
Object.defineProperty(exports, "utf16Order", {
	enumerable: true,
	get: function() {
		return utf16Order;
	}
});
Object.defineProperty(exports, "valueText", {
	enumerable: true,
	get: function() {
		return valueText;
	}
});
Object.defineProperty(exports, "visible", {
	enumerable: true,
	get: function() {
		return visible;
	}
});
Object.defineProperty(exports, "wholeSpan", {
	enumerable: true,
	get: function() {
		return wholeSpan;
	}
});
Object.defineProperty(exports, "wordsIn", {
	enumerable: true,
	get: function() {
		return wordsIn;
	}
});
