var TRIGGER_PHRASES = {
	open: "on opening the folder, with no prompt",
	trust: "once the folder is trusted",
	use: "while the agent works, with no further prompt",
	approval: "once it is approved",
	request: "when a person or the model asks for it",
	registration: "only if settings outside the repository name it"
};
function quoted(word) {
	return /^[^\s'"|&;<>()]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
function written(invocation) {
	if (invocation.type === "code") return invocation.text.text.trim();
	if (invocation.type === "file") return invocation.path;
	if (invocation.type === "variable") return `${invocation.name.value}=${invocation.value.value}`;
	return invocation.argv.length === 1 ? invocation.argv[0].value : invocation.argv.map(({ value }) => quoted(value)).join(" ");
}
Object.defineProperty(exports, "TRIGGER_PHRASES", {
	enumerable: true,
	get: function() {
		return TRIGGER_PHRASES;
	}
});
Object.defineProperty(exports, "quoted", {
	enumerable: true,
	get: function() {
		return quoted;
	}
});
Object.defineProperty(exports, "written", {
	enumerable: true,
	get: function() {
		return written;
	}
});
