const require_formats = require("./part-formats.js");
const require_run = require("./part-run.js");
var BATCH_BYTES = 6291456;
var KEPT_BYTES = 2 * BATCH_BYTES;
var OVERHEAD_BYTES = 200;
var FEWEST_AHEAD = 8;
var LOOK_BEHIND = 512;
var AHEAD_PER_READ = 6;
function readBlobs(repository, ids, maxBytes) {
	const input = `${ids.join("\n")}\n`;
	const { ok, stdout, truncated, complaint } = require_run.tryGit(repository, [
		"cat-file",
		"--batch",
		"--buffer"
	], {
		input,
		maxBytes
	});
	const blobs = new Map();
	for (let start = 0, end = stdout.indexOf("\n"); end >= 0; end = stdout.indexOf("\n", start)) {
		const [id = "", type, sizeText] = stdout.toString("latin1", start, end).split(" ");
		const size = Number(sizeText ?? -1);
		if (type === "blob") blobs.set(id, {
			bytes: stdout.subarray(end + 1, end + 1 + size),
			size
		});
		start = end + size + 2;
	}
	if (!ok && !truncated && blobs.size === 0) throw new Error(`git cannot read it: ${complaint}`);
	return blobs;
}
var BlobReader = class {
	#repository;
	#ids;
	#wasRead;
	#kept = new Map();
	#keptBytes = 0;
	constructor(repository, ids) {
		this.#repository = repository;
		this.#ids = ids;
		this.#wasRead = new Uint8Array(ids.length);
	}
	read(position, end) {
		const id = this.#ids[position];
		const covers = (blob) => blob !== void 0 && blob.bytes.length >= Math.min(end, blob.size);
		this.#wasRead[position] = 1;
		const kept = this.#kept.get(id);
		if (covers(kept)) return kept;
		const blobs = end > 6291256 ? readBlobs(this.#repository, [id], Math.max(end, require_formats.LIMITS.searchedBytesPerFile) + BATCH_BYTES) : readBlobs(this.#repository, [id, ...this.#ahead(position)], BATCH_BYTES);
		const blob = blobs.get(id);
		if (!covers(blob)) throw new Error("the repository does not have its contents");
		this.#keep(blobs);
		return blob;
	}
	#ahead(position) {
		const count = FEWEST_AHEAD + AHEAD_PER_READ * this.#wasRead.subarray(Math.max(0, position - LOOK_BEHIND), position).reduce((sum, read) => sum + read, 0);
		const next = this.#ids.slice(position + 1, position + 1 + count);
		const wanted = new Set(next.filter((id, i) => !this.#wasRead[position + 1 + i] && !this.#kept.has(id)));
		wanted.delete(this.#ids[position]);
		return [...wanted];
	}
	#keep(blobs) {
		for (const [id, blob] of blobs) {
			this.#drop(id);
			this.#kept.set(id, blob);
			this.#keptBytes += blob.bytes.length + OVERHEAD_BYTES;
		}
		for (const id of this.#kept.keys()) {
			if (this.#keptBytes <= KEPT_BYTES || blobs.has(id)) break;
			this.#drop(id);
		}
	}
	#drop(id) {
		const blob = this.#kept.get(id);
		if (blob) this.#keptBytes -= blob.bytes.length + OVERHEAD_BYTES;
		this.#kept.delete(id);
	}
};
Object.defineProperty(exports, "BlobReader", {
	enumerable: true,
	get: function() {
		return BlobReader;
	}
});
Object.defineProperty(exports, "readBlobs", {
	enumerable: true,
	get: function() {
		return readBlobs;
	}
});
