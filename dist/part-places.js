const require_formats = require("./part-formats.js");
const require_group = require("./part-group.js");
var PROSE_ROLES = new Set([
	"instructions",
	"rule",
	"memory",
	"skill",
	"command",
	"subagent",
	"reference"
]);
var DATA_EXTENSIONS = new Set([
	"json",
	"jsonc",
	"yml",
	"yaml",
	"toml",
	"ini",
	"env",
	"txt",
	"md",
	"lock"
]);
var SHELL_EXTENSIONS = new Set([
	"",
	"sh",
	"bash",
	"zsh",
	"cmd",
	"bat",
	"ps1"
]);
var WORD = /[\w@.\-/\\]+/g;
var MOST_WRAPPER_BYTES = 4e3;
var MOST_WRAPPERS = 3;
function isData(path) {
	return DATA_EXTENSIONS.has(require_formats.extensionOf(path)) || /^\.(?:npmrc|yarnrc|env)\b/.test(require_formats.nameOf(path));
}
function stemOf(name) {
	return name.replace(/(?<=.)\.\w{1,8}$/, "");
}
function lastNamed(text, paths) {
	const byName = new Map();
	for (const path of paths) for (const name of new Set([require_formats.nameOf(path), stemOf(require_formats.nameOf(path))])) require_group.append(byName, name, path);
	for (const written of text.slice(-4e3).match(WORD)?.reverse() ?? []) {
		const word = written.replaceAll("\\", "/").replace(/^[./]{0,20}\//, "");
		const named = byName.get(require_formats.nameOf(word));
		if (named) return named.find((path) => `/${path}`.endsWith(`/${word}`)) ?? named[0];
	}
}
function handoverOf(file) {
	if (file.size > MOST_WRAPPER_BYTES) return "";
	const lines = file.text.split("\n").filter((line) => !/^(?:#|exit\b|$)/.test(line.trim()));
	return lines.filter((line, i) => i === lines.length - 1 || /\bexec /.test(line)).join("\n");
}
function finalScript(line, scripts, repository) {
	let paths = scripts.flatMap(({ path, part }) => part || isData(path) ? [] : path);
	if (paths.length < 2) return paths[0];
	let current = lastNamed(line, paths) ?? paths[0];
	for (let i = 0; i < MOST_WRAPPERS; i++) {
		paths = paths.slice(paths.indexOf(current) + 1);
		const file = paths.length > 0 && SHELL_EXTENSIONS.has(require_formats.extensionOf(current)) && repository.peek(current);
		const next = file && lastNamed(handoverOf(file), paths);
		if (!next) break;
		current = next;
	}
	return current;
}
var NAME_CHARS = 80;
var LEAD_CHARS = 400;
var BLOCK_CHARS = 4e3;
var SCANNED_FORMATS = 3;
var GIVEN_TO = /(\w{1,60})(?:: ?[\w&'[\] ]{1,16}(?= =))?["'\]]{0,2} {0,8}[:=]{1,2}>? {0,8}(?:[\w[\]]{1,12}\()?[br]?["'`]{0,3}\\?\s{0,12}(?:Bearer )?$/;
var COMMENT = /^\s{0,80}(?:#|\/\/|\/?\*|--|;)/;
var DOCUMENTED_FIELD = /^\s{0,80}\* {1,80}"\w{1,60}": ?"$/;
var CALLED_PUBLIC = /\bpublic(?:ly known)? (?:\w{1,12} )?(?:key|credential|token)|\bnot (?:an? )?secret|\bsafe to (?:embed|commit|publish|expose)/i;
var CALLED_THROWAWAY = /\b(?:test(?:s|ing)?|development|demo|dummy|fake|throwaway|example)\b(?![.@/-]\w)/i;
var ILLUSTRATION = /\b(?:examples?|samples?|e\.g|response|bad|wrong|insecure|vulnerable)\b(?![.@/-]\w)|\u274c/i;
var PATTERN_SYNTAX = /\(\?|\[(?:\\{1,2}[wd]|[0aA]-|\[:)|\\{1,2}[wd]/y;
var REPLY_HEADING = /\b(?:(?:example|sample) (?:response|output|result)|response(?: example| body)?)[:*\s]{0,12}$/i;
var OWN_SERVER = /(?:\/\/|@)(?:10\.\d|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|127\.|localhost|[\w.-]{1,60}\.(?:local|lan|internal)\b)/;
var CREDENTIAL_PARAMETER = /^token$|api|access|auth|private|refresh|secret|passw/i;
var BODY_FIELD = /"(?:(?:access|refresh|session)_?)?token": ?"$/i;
var MEDIA_LINK = /\.(?:png|jpe?g|gif|webp|svg|mp[34]|wav|webm|pdf|glb)\?(?:\w{1,20}=\w{1,20}&)?$/i;
var API_VERSION = /^[ {]{0,4}"?(?:openapi|swagger)"?: ?["']?\d/m;
var CLUSTER_ADDRESS = /server"?: "?(https:\/\/[\w.:[\]-]{1,260})/g;
function once(file, question, answer) {
	return file.cached(`secrets: ${question}`, () => answer(file.text));
}
function captionOf({ text }, start) {
	const lines = require_formats.textBefore(text, start, LEAD_CHARS).split("\n").slice(0, -1);
	while (lines.at(-1)?.trim() === "") lines.pop();
	return lines.slice(lines.findLastIndex((line) => !COMMENT.test(line)) + 1).join("\n");
}
function isNamedAsFake({ text }, { start, form }) {
	return require_formats.wordsIn(GIVEN_TO.exec(require_formats.textBefore(text, start, NAME_CHARS))?.[1] ?? "").some((word) => require_formats.WORDS.fakeWords.includes(word) || form === "private-key" && word.startsWith("test"));
}
function holdsPatternFor(prefix, text) {
	for (let at = text.indexOf(prefix); at !== -1; at = text.indexOf(prefix, at + 1)) if (require_formats.lexAt(PATTERN_SYNTAX, text, at + prefix.length)) return true;
	return false;
}
function isScannersSample(file, { provider }) {
	if (!provider) return false;
	return once(file, "scanner", (text) => {
		return [...new Set(Object.values(require_formats.PROVIDERS).flatMap(({ prefixes = [] }) => prefixes))].filter((prefix) => holdsPatternFor(prefix, text)).length >= SCANNED_FORMATS;
	});
}
function showsSigns(file, signs) {
	if (!signs) return false;
	return once(file, signs.join(), (text) => {
		const lower = `${file.path} ${text}`.toLowerCase();
		return signs.some((sign) => lower.includes(sign));
	});
}
function isShippedInClient(file, { provider }) {
	return showsSigns(file, provider?.clientSigns) && !showsSigns(file, provider?.serverSigns);
}
function isOnShow(candidate, file, isDocument) {
	const { provider, start } = candidate;
	if (!provider?.shown || showsSigns(file, provider.serverSigns)) return false;
	const lead = require_formats.textBefore(file.text, start, LEAD_CHARS);
	return isDocument || COMMENT.test(lead.slice(lead.lastIndexOf("\n") + 1)) || isIllustrated(candidate, file);
}
function opensLocalCluster(file, { start }) {
	if (!require_formats.textBefore(file.text, start, 24).includes("client-key-data")) return false;
	return once(file, "cluster", (text) => {
		const hosts = Array.from(text.matchAll(CLUSTER_ADDRESS), ([, address = ""]) => require_formats.hostOf(address) ?? "");
		return hosts.length > 0 && hosts.every(require_formats.isLoopback);
	});
}
function isInSampleReply({ path, text }, { start }) {
	if (!/\.mdx?$/.test(path)) return false;
	const lead = require_formats.textBefore(text, start, BLOCK_CHARS);
	const fence = lead.lastIndexOf("```");
	return fence !== -1 && REPLY_HEADING.test(require_formats.textBefore(lead, fence, NAME_CHARS));
}
function isDisowned(candidate, file) {
	if (isNamedAsFake(file, candidate)) return true;
	const caption = captionOf(file, candidate.start);
	if (candidate.form === "private-key") return CALLED_THROWAWAY.test(caption);
	return CALLED_PUBLIC.test(caption) || isShippedInClient(file, candidate);
}
function isIllustrated({ start }, { text }) {
	return ILLUSTRATION.test(require_formats.textBefore(text, start, LEAD_CHARS).split("\n").slice(-5).join("\n"));
}
function isInSampleBody({ start }, { text }) {
	return BODY_FIELD.test(require_formats.textBefore(text, start, NAME_CHARS));
}
function isForOwnServer({ start }, { text }) {
	return OWN_SERVER.test(text.slice(Math.max(0, start - 160), start + 240));
}
function isCommentedExample(candidate, file) {
	const lead = require_formats.textBefore(file.text, candidate.start, LEAD_CHARS);
	const line = lead.slice(lead.lastIndexOf("\n") + 1);
	return COMMENT.test(line) && (DOCUMENTED_FIELD.test(line) || isIllustrated(candidate, file));
}
function isInSharedLink({ start, name = "" }, { text }) {
	const mark = start - name.length - 2;
	if (!/[?&]/.test(text.charAt(mark))) return false;
	return !CREDENTIAL_PARAMETER.test(name) || MEDIA_LINK.test(require_formats.textBefore(text, mark + 1, NAME_CHARS));
}
function describesApi(file) {
	if (!/\.(?:json|ya?ml)$/i.test(file.path)) return false;
	return /openapi|swagger/i.test(require_formats.nameOf(file.path)) || API_VERSION.test(file.text.slice(0, LEAD_CHARS));
}
var NOTES_ROLES = new Set([
	"instructions",
	"rule",
	"memory",
	"skill",
	"command",
	"subagent"
]);
var SETTINGS_ROLES = new Set([
	"settings",
	"mcp",
	"hooks",
	"plugin"
]);
var MANUAL = /\.(?:mdx?|rst|adoc|html?)$|[a-z]\.[1-8]$|\b(?:manual|readme|guide)\.txt$/i;
var GUIDE_ROLES = new Set([
	"skill",
	"command",
	"subagent"
]);
var SKILLS_OWN_TEST = /(?:^|\/)(?:tests?|__tests__|fixtures|testdata)\/|[._](?:test|spec)\.\w{1,4}$|\/test_[\w-]{1,80}\.py$/;
var JOINED_TO_TEST = /^test(?!net|ament|imon|flight)|(?<!la|con|at|pro|grea|fas|shor|smar)tests?$/;
var KEY_FILE = /\.(?:key|pem|private|p8|pk8)$|(?:^|\/)(?:id_|ssh_host_)\w{1,24}$/;
var UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
var MANUAL_PAGE = /(?:^|\/)docs?\/.{1,300}\.(?:mdx?|rst|adoc)$/;
var DEVELOPMENT_DOTENV = /\.env\.(?:dev|development|docker|ci)$/;
var DEV_CONTAINER = /(?:^|\/)\.devcontainer[/.]|compose[\w.-]{0,40}\.ya?ml$/;
function conversationStoreOf(path, vendors) {
	const name = require_formats.nameOf(path);
	if (require_formats.WORDS.conversationFiles.includes(name) || vendors.conversationFiles.includes(name)) return path;
	if (!/^(?:jsonl?|md|txt|log|pckl|)$/.test(require_formats.extensionOf(path))) return void 0;
	const parent = require_formats.folderOf(path);
	const holds = (known) => require_formats.holdsNames(parent, known);
	const folder = require_formats.WORDS.conversationFolders.find(holds) ?? vendors.conversationFolders.find(holds);
	return folder && path.slice(0, `/${path}`.indexOf(`/${folder}/`) + folder.length);
}
function holdsNotes(path, role, vendors) {
	return role !== void 0 && NOTES_ROLES.has(role) || conversationStoreOf(path, vendors) !== void 0;
}
function isTestPath(path) {
	const folders = require_formats.folderOf(path).toLowerCase().split("/");
	const isForTests = (folder) => require_formats.WORDS.testFolders.includes(folder) || JOINED_TO_TEST.test(folder);
	if (folders.some(isForTests) || pathSays(path, require_formats.WORDS.testWords)) return true;
	return KEY_FILE.test(path) && pathSays(path, require_formats.WORDS.testKeyWords);
}
function isSkillsTest(path, role) {
	return (role === "script" || role === "reference" && !MANUAL.test(path)) && SKILLS_OWN_TEST.test(path);
}
function inlineTestsAt(file) {
	return file.cached(inlineTestsAt, () => {
		const at = require_formats.extensionOf(file.path) === "rs" ? file.text.search(/^#\[cfg\((?:all\()?test\b.{0,200}\n(?:#.{0,200}\n){0,5}(?:pub\S{0,9} )?mod \w{1,80} \{/m) : -1;
		return at === -1 ? Number.POSITIVE_INFINITY : at;
	});
}
function pathSays(path, words) {
	return require_formats.wordsIn(path).some((word) => words.includes(word));
}
function isInDependency(path) {
	const folders = require_formats.folderOf(path).toLowerCase().split("/");
	return folders.some((folder, i) => require_formats.WORDS.dependencyFolders.includes(folder) && (folder !== "vendor" || i + 2 < folders.length));
}
function isIllustration(path) {
	return pathSays(path, require_formats.WORDS.showWords) || MANUAL.test(path);
}
function isSample(candidate, file) {
	const { path } = file;
	if (isKeyPair(candidate, file)) return pathSays(path, require_formats.WORDS.showWords) || isInDependency(path);
	return candidate.form !== "private-key" && !candidate.provider?.prefixes && isIllustration(path) && isForOwnServer(candidate, file);
}
function isKeyPair({ form, provider }, file) {
	return form === "private-key" ? !/"private_key_id" ?:|gserviceaccount/.test(file.text) : !!provider?.keyPair;
}
function isThrowaway(candidate, file, vendors) {
	const { form } = candidate;
	const { path } = file;
	const name = require_formats.nameOf(path);
	if (describesApi(file) || isInDependency(path)) return true;
	if (pathSays(name, require_formats.WORDS.scanners) && !/report|result/i.test(name)) return true;
	if (form === "provider-token") return !require_formats.isCredentialPath(path, vendors) && isOnShow(candidate, file, isIllustration(path));
	if (pathSays(path, require_formats.WORDS.showWords)) return true;
	const isLocalKeyFile = KEY_FILE.test(name) && pathSays(name, require_formats.WORDS.keyFileWords);
	return form === "private-key" && (isLocalKeyFile || MANUAL_PAGE.test(path) || pathSays(path, require_formats.WORDS.localWords));
}
function isOwnSecret(words) {
	return /^(?:secret_key|(?:better_)?auth_secret)$/.test(words.join("_")) || words.some((word) => require_formats.WORDS.ownWords.includes(word));
}
function rateOpaque(candidate, file, role, vendors) {
	const { strength, name = "", value, mention } = candidate;
	const { path } = file;
	const isVague = name !== "" && require_formats.nameSays(name) === "key";
	const words = require_formats.wordsIn(name);
	const isOwn = isOwnSecret(words);
	if (words.includes("algolia") && !words.includes("admin") && holdsNotes(path, role, vendors)) return "doubtful";
	if (require_formats.isCredentialPath(path, vendors)) {
		const isLocalService = DEVELOPMENT_DOTENV.test(path) && words.some((word) => require_formats.WORDS.localServices.includes(word));
		return strength === "strong" && !isVague && !isOwn && !isLocalService && !pathSays(path, require_formats.WORDS.showWords) && !isTestPath(path) ? "opaque" : "doubtful";
	}
	if (role && SETTINGS_ROLES.has(role)) {
		if (pathSays(require_formats.nameOf(path), require_formats.WORDS.showWords)) return "doubtful";
		if (DEV_CONTAINER.test(path) && (isOwn || require_formats.nameSays(name) === "password")) return "doubtful";
		return isVague && /[a-z]Key$/.test(name) || strength === "weak" && !name ? "doubtful" : "opaque";
	}
	if (holdsNotes(path, role, vendors)) {
		if (strength !== "strong" || isVague) return role === "memory" ? "doubtful" : "unreported";
		if (role && GUIDE_ROLES.has(role)) return mention || isIllustrated(candidate, file) || isInSampleBody(candidate, file) || isForOwnServer(candidate, file) ? "doubtful" : "opaque";
		return mention === "loose" && role && role !== "memory" ? "doubtful" : "opaque";
	}
	if (require_formats.extensionOf(path) === "lock") return "unreported";
	if (!(strength === "strong" && value.length >= 20 && /\d/.test(value)) || isVague || isIllustration(path) || isInSharedLink(candidate, file)) return "unreported";
	if (role === "script") return isForOwnServer(candidate, file) ? "doubtful" : "opaque";
	const isId = UUID.test(value) && !require_formats.nameSays(words.at(-1) ?? "key");
	const isForCi = isOwn && path.includes(".github/workflows/");
	const isExample = describesApi(file) || isCommentedExample(candidate, file) || isNamedAsFake(file, candidate);
	return isId || isForCi || isExample || isInDependency(path) ? "unreported" : "doubtful";
}
function rateByPath(candidate, file, role, vendors) {
	const { form, strength } = candidate;
	if (strength === "limited") return "limited";
	if (form === "opaque") return rateOpaque(candidate, file, role, vendors);
	if (strength === "strong") {
		if (role && role !== "reference") return form;
		if (isSample(candidate, file)) return "sample";
		return isThrowaway(candidate, file, vendors) ? "doubtful" : form;
	}
	return form === "url-password" && isInUse(role) && !DEV_CONTAINER.test(file.path) ? form : "doubtful";
}
function isInUse(role) {
	return role !== void 0 && (SETTINGS_ROLES.has(role) || role === "memory");
}
function rateAnywhere(candidate, file, role, vendors) {
	const rating = rateByPath(candidate, file, role, vendors);
	if (rating !== candidate.form || isInUse(role) || require_formats.isCredentialPath(file.path, vendors)) return rating;
	if (isScannersSample(file, candidate)) return role ? "doubtful" : "sample";
	if (isInSampleReply(file, candidate)) return candidate.provider?.prefixes ? "doubtful" : "sample";
	if (opensLocalCluster(file, candidate)) return "sample";
	return role === "reference" && MANUAL.test(file.path) && isIllustrated(candidate, file) || isDisowned(candidate, file) ? "doubtful" : rating;
}
function rate(candidate, file, role, vendors) {
	const { path } = file;
	const loadedAs = role === "source" || isSkillsTest(path, role) ? void 0 : role;
	const rating = rateAnywhere(candidate, file, loadedAs, vendors);
	if (loadedAs || rating === "unreported") return rating;
	if (!isTestPath(path) && candidate.start < inlineTestsAt(file)) return rating;
	if (!(candidate.strength === "strong" && candidate.form !== "opaque")) return "unreported";
	return isKeyPair(candidate, file) || rating === "sample" ? "sample" : "in-tests";
}
Object.defineProperty(exports, "PROSE_ROLES", {
	enumerable: true,
	get: function() {
		return PROSE_ROLES;
	}
});
Object.defineProperty(exports, "conversationStoreOf", {
	enumerable: true,
	get: function() {
		return conversationStoreOf;
	}
});
Object.defineProperty(exports, "finalScript", {
	enumerable: true,
	get: function() {
		return finalScript;
	}
});
Object.defineProperty(exports, "holdsNotes", {
	enumerable: true,
	get: function() {
		return holdsNotes;
	}
});
Object.defineProperty(exports, "isData", {
	enumerable: true,
	get: function() {
		return isData;
	}
});
Object.defineProperty(exports, "isTestPath", {
	enumerable: true,
	get: function() {
		return isTestPath;
	}
});
Object.defineProperty(exports, "rate", {
	enumerable: true,
	get: function() {
		return rate;
	}
});
