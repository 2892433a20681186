const require_formats = require("./part-formats.js");
var UNCOUNTED = new Set([
	"path",
	"text-file",
	"agent-file",
	"execution",
	"gap",
	"unread"
]);
function pastLimit(name) {
	const row = require_formats.LIMIT_ROWS[name];
	return require_formats.msg`it passes the limit of ${require_formats.ownWords(require_formats.amountOf(row))} on ${require_formats.ownWords(row.of.replace(/[;,] .*/, ""))}`;
}
var Budget = class {
	onGap;
	#shares = new Map();
	#credited = new Set();
	#cuts = new Set();
	#subjects = new Map();
	timesCut = 0;
	#reserve;
	#requestReserve;
	constructor(onGap, reserve = require_formats.LIMITS.reserveSteps) {
		this.onGap = onGap;
		this.#reserve = reserve;
		this.#requestReserve = Math.min(reserve, require_formats.LIMITS.requestReserveSteps);
	}
	onRequest(work) {
		const unasked = this.#reserve;
		this.#reserve = this.#requestReserve;
		try {
			work();
		} finally {
			this.#requestReserve = this.#reserve;
			this.#reserve = unasked;
		}
	}
	left(path) {
		const { own, spent } = this.#shareOf(path);
		return Math.max(0, Math.min(require_formats.LIMITS.stepsPerFile - spent, Math.max(0, own - spent) + this.#reserve));
	}
	spend(path, steps) {
		const share = this.#shareOf(path);
		this.#reserve = Math.max(0, this.#reserve - Math.max(0, steps - Math.max(0, share.own - share.spent)));
		share.spent += steps;
	}
	credit(path, { path: analysed, size }) {
		if (this.#credited.size === this.#credited.add(analysed).size) return;
		this.#shareOf(path).own += size * require_formats.LIMITS.ownStepsPerByte;
	}
	cut(name, span, more) {
		this.timesCut++;
		if (this.#cuts.size === this.#cuts.add(`${name} ${more?.isUnasked} ${span.file.path}`).size) return;
		this.onGap({
			kind: "gap",
			cause: "too-large",
			span,
			reason: pastLimit(name),
			...more
		});
	}
	allows(name, amount, span) {
		if (amount > require_formats.LIMITS[name]) this.cut(name, span);
		return amount <= require_formats.LIMITS[name];
	}
	admits(kind, path) {
		if (UNCOUNTED.has(kind)) return true;
		const count = this.#subjects.get(kind) ?? {
			admitted: 0,
			path,
			inFile: 0
		};
		this.#subjects.set(kind, count);
		if (count.admitted >= require_formats.LIMITS.subjectsPerKind) {
			count.inFile = count.path === path ? count.inFile + 1 : 1;
			count.path = path;
			if (count.inFile > (count.admitted < require_formats.LIMITS.subjectsWithReserve ? require_formats.LIMITS.reservedPerFile : 1)) {
				this.cut("subjectsPerKind", require_formats.pathSpan(path));
				return false;
			}
		}
		count.admitted++;
		return true;
	}
	#shareOf(path) {
		const share = this.#shares.get(path) ?? {
			own: require_formats.LIMITS.ownSteps,
			spent: 0
		};
		this.#shares.set(path, share);
		return share;
	}
};
Object.defineProperty(exports, "Budget", {
	enumerable: true,
	get: function() {
		return Budget;
	}
});
Object.defineProperty(exports, "pastLimit", {
	enumerable: true,
	get: function() {
		return pastLimit;
	}
});
