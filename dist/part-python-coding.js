const require_formats = require("./part-formats.js");
const require_document = require("./part-document.js");
var CODING_LINE = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;
var EXTENDS_ASCII = /^(?:utf-?8(?:-.*)?|u8|(?:us-)?ascii|(?:iso-)?latin-?\d{0,2}(?:-.*)?|iso-?8859-.*|(?:cp|windows-)(?:125\d|437|85\d|866|874)|koi8-.|mac-?roman|euc-?(?:jp|kr|cn)|gb2312)$/;
var DOUBLE_BYTE = /^(?:gbk|gb18030|big5|cp9(?:32|36|49|50)|s(?:hift-?)?jis)$/;
function fromUtf7(source) {
	const edits = Array.from(require_formats.allMatches(/\+([A-Za-z\d+/]*)-?/g, source.text), ({ 0: run, 1: digits = "", index }) => {
		const bytes = Buffer.from(digits, "base64");
		const text = digits ? bytes.subarray(0, bytes.length & -2).swap16().toString("utf16le") : "+";
		return {
			start: index,
			end: index + run.length,
			text
		};
	});
	return require_document.rewrite(require_document.layerOf(source), edits);
}
function withCoding(source) {
	const coding = CODING_LINE.exec(source.text)?.[1]?.toLowerCase().replaceAll("_", "-");
	if (!coding || EXTENDS_ASCII.test(coding)) return { source };
	if (/^(?:utf-?7|u7)$/.test(coding)) return { source: fromUtf7(source) };
	return DOUBLE_BYTE.test(coding) && !/[^\0-\x7f]\\/.test(source.text) ? { source } : {
		source,
		unknown: coding
	};
}
Object.defineProperty(exports, "withCoding", {
	enumerable: true,
	get: function() {
		return withCoding;
	}
});
