const require_formats = require("./part-formats.js");
const require_lazy = require("./part-lazy.js");
const require_budget = require("./part-budget.js");
const require_libraries = require("./part-libraries.js");
const require_comments = require("./part-comments.js");
const require_document = require("./part-document.js");
const require_python_coding = require("./part-python-coding.js");
const require_recent = require("./part-recent.js");
let node_path = require("node:path");
let node_zlib = require("node:zlib");
var LazyBlock = class {
	parse;
	type = "block";
	start;
	end;
	#body;
	constructor(range, parse) {
		this.parse = parse;
		this.start = range.start;
		this.end = range.end;
	}
	get body() {
		this.#body ??= this.parse();
		return this.#body;
	}
};
function docOf({ body }) {
	const first = body.type === "block" ? body.body[0] : void 0;
	return first?.type === "literal" || first?.type === "concat" ? first : void 0;
}
function at(range, shape) {
	const node = shape;
	node.start = range.start;
	node.end = range.end;
	return node;
}
function literal(range, text) {
	return {
		type: "literal",
		text,
		start: range.start,
		end: range.end
	};
}
function name(range, text) {
	return {
		type: "name",
		name: text,
		start: range.start,
		end: range.end
	};
}
function operation(range, operator, operands) {
	return {
		type: "operation",
		operator,
		operands,
		start: range.start,
		end: range.end
	};
}
function block(range, body, scoped = false) {
	return {
		type: "block",
		body,
		scoped,
		start: range.start,
		end: range.end
	};
}
function assign(range, target, value, declares) {
	return {
		type: "assign",
		target,
		value,
		declares,
		start: range.start,
		end: range.end
	};
}
function member(range, object, key) {
	return {
		type: "member",
		object,
		key,
		start: range.start,
		end: range.end
	};
}
function call(range, callee, args, named) {
	return {
		type: "call",
		callee,
		args,
		named,
		start: range.start,
		end: range.end
	};
}
var OPERATORS = new Map([
	["===", "=="],
	["is", "=="],
	["&&", "and"],
	["||", "or"],
	["??", "or"]
]);
var NEGATIONS = new Map([
	["!==", "=="],
	["!=", "=="],
	["is not", "=="],
	["not in", "in"]
]);
function binary(range, operator, left, right) {
	if (operator === "+") return at(range, {
		type: "concat",
		parts: left.type === "concat" ? [...left.parts, right] : [left, right]
	});
	const negated = NEGATIONS.get(operator);
	if (negated) return operation(range, "not", [operation(range, negated, [left, right])]);
	return operation(range, OPERATORS.get(operator) ?? operator, [left, right]);
}
var SHORTEST = 240;
var LONGEST = 3e4;
var HEAD_CHARS = 100;
var MARKS = /[{}`]|\/\/.*|\/\*|\/|'(?:[^'\\\r\n]|\\[\s\S]){0,2000}'|"(?:[^"\\\r\n]|\\[\s\S]){0,2000}"|['"]|<!--|-->/g;
var COMMENT_END = /\*\/|$/g;
var PATTERN = /(?:[^\\/[\r\n]|\\.|\[(?:[^\\\]\r\n]|\\.){0,200}\]){1,400}\//y;
var BEFORE_PATTERN = /(?<=(?:[(,=:[&|?]|[( ]!|[ \t]return) ?\/)/y;
var PLAIN_REST = /[^/\r\n]{0,400}[\r\n]|(?:[^/'"`{}\r\n]|\/(?![/*])){0,400}[\r\n]/y;
var FUNCTION_HEAD = /(?:=>|\)|\): .{0,100}[\w>\]]|^\s{0,100}\}>{1,9}) ?$/;
var OTHER_HEAD = /\b(?:if|for|while|switch|catch|class|interface|type)\b/;
function endOfMatch(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.test(text) ? pattern.lastIndex : 0;
}
function skipTemplate(text, from, open) {
	const end = require_comments.endOfLiteral(text, from, "`");
	return text[end] === "$" && open.push(end) ? end + 2 : end + 1;
}
function looksLikeBody(text, { start, end }) {
	if (end - start < SHORTEST || end - start > LONGEST) return false;
	const before = text.slice(Math.max(0, start - HEAD_CHARS), start);
	const head = before.slice(before.lastIndexOf("\n") + 1);
	return FUNCTION_HEAD.test(head) && !OTHER_HEAD.test(head);
}
function bodiesIn$1(text) {
	const bodies = [];
	const open = [];
	let lastDoubt = -1;
	MARKS.lastIndex = 0;
	for (let found = MARKS.exec(text); found; found = MARKS.exec(text)) {
		const mark = found[0];
		const end = MARKS.lastIndex;
		const start = mark === "}" ? open.pop() ?? -1 : -1;
		if (mark === "{") open.push(found.index);
		else if (mark === "`" || start >= 0 && text[start] === "$") MARKS.lastIndex = skipTemplate(text, end, open);
		else if (mark === "/*") MARKS.lastIndex = endOfMatch(COMMENT_END, text, end);
		else if (mark === "/") {
			const isPattern = endOfMatch(BEFORE_PATTERN, text, end) > 0;
			const after = isPattern ? endOfMatch(PATTERN, text, end) : 0;
			if (after > 0) MARKS.lastIndex = after;
			else if (isPattern || !endOfMatch(PLAIN_REST, text, end)) lastDoubt = end;
		} else if (mark === "}") {
			if (start < 0 || start < lastDoubt || !looksLikeBody(text, {
				start,
				end
			})) continue;
			while ((bodies.at(-1)?.start ?? -1) > start) bodies.pop();
			bodies.push({
				start,
				end
			});
		} else if (mark.length === 1 || mark === "<!--" || mark === "-->") lastDoubt = end;
	}
	return bodies;
}
function rangeOf(node) {
	return node;
}
function textOfName(node) {
	return node.type === "Identifier" ? node.name : node.value;
}
function typeNameOf(parameter) {
	const annotation = parameter.type === "Identifier" ? parameter.typeAnnotation : void 0;
	const type = annotation?.type === "TSTypeAnnotation" ? annotation.typeAnnotation : void 0;
	return type?.type === "TSTypeReference" && type.typeName.type === "Identifier" ? name(rangeOf(type), type.typeName.name) : void 0;
}
function isHoisted(node) {
	if (node.type === "ExportNamedDeclaration" && node.declaration) return isHoisted(node.declaration);
	return node.type === "FunctionDeclaration" || node.type === "ImportDeclaration";
}
var JavaScriptLowering = class {
	leftOut;
	constructor(leftOut) {
		this.leftOut = leftOut;
	}
	statements(nodes) {
		if (!nodes.some(isHoisted)) return this.#all(nodes);
		return this.#all([...nodes.filter(isHoisted), ...nodes.filter((node) => !isHoisted(node))]);
	}
	#all(nodes) {
		return nodes.filter((node) => !!node).map((node) => this.#lower(node));
	}
	#lower(node) {
		return this.#expression(node) ?? this.#statement(node) ?? this.#moduleItem(node) ?? literal(rangeOf(node));
	}
	#expression(node) {
		const range = rangeOf(node);
		switch (node.type) {
			case "Identifier": return node.name === "undefined" ? literal(range) : name(range, node.name);
			case "ThisExpression": return name(range, "this");
			case "Super": return name(range, "super");
			case "Import": return name(range, "require");
			case "MetaProperty": return name(range, "import.meta");
			case "StringLiteral":
			case "NumericLiteral":
			case "BooleanLiteral": return literal(range, String(node.value));
			case "RegExpLiteral": return literal(range, `/${node.pattern}/${node.flags}`);
			case "TemplateLiteral": return at(range, {
				type: "concat",
				parts: this.#templateParts(node)
			});
			case "TaggedTemplateExpression": return call(range, this.#lower(node.tag), [this.#lower(node.quasi)]);
			case "MemberExpression":
			case "OptionalMemberExpression": return member(range, this.#lower(node.object), this.#key(node.property, node));
			case "CallExpression":
			case "OptionalCallExpression":
			case "NewExpression": return this.#call(range, this.#lower(node.callee), this.#all(node.arguments));
			case "ObjectExpression":
			case "ObjectPattern": return at(range, {
				type: "object",
				entries: node.properties.flatMap((entry) => this.#entry(entry))
			});
			case "ArrayExpression":
			case "ArrayPattern": return at(range, {
				type: "list",
				items: node.elements.map((x) => x ? this.#lower(x) : literal(range))
			});
			case "SpreadElement":
			case "RestElement": return at(range, {
				type: "spread",
				value: this.#lower(node.argument)
			});
			case "ArrowFunctionExpression":
			case "FunctionExpression": return this.#function(node, "");
			case "ClassExpression": return this.#class(node);
			case "BinaryExpression":
			case "LogicalExpression": return binary(range, node.operator, this.#lower(node.left), this.#lower(node.right));
			case "UnaryExpression": return operation(range, node.operator === "!" ? "not" : node.operator, [this.#lower(node.argument)]);
			case "AssignmentPattern": return assign(range, this.#lower(node.left), this.#lower(node.right));
			case "AssignmentExpression": {
				const [target, value] = [this.#lower(node.left), this.#lower(node.right)];
				const operator = node.operator.slice(0, -1);
				return assign(range, target, operator ? binary(range, operator, target, value) : value);
			}
			case "SequenceExpression": return block(range, this.#all(node.expressions));
			case "AwaitExpression": return this.#lower(node.argument);
			case "YieldExpression": return at(range, {
				type: "exit",
				how: "yield",
				value: node.argument ? this.#lower(node.argument) : void 0
			});
			case "TSAsExpression":
			case "TSSatisfiesExpression":
			case "TSNonNullExpression":
			case "TSTypeAssertion":
			case "TSInstantiationExpression":
			case "JSXExpressionContainer":
			case "JSXSpreadChild":
			case "Decorator":
			case "ExpressionStatement": return this.#lower(node.expression);
			case "UpdateExpression":
			case "JSXSpreadAttribute": return block(range, [this.#lower(node.argument), literal(range)]);
			case "JSXAttribute": return block(range, this.#all([node.value]));
			case "JSXElement": return block(range, this.#all([...node.openingElement.attributes, ...node.children]));
			case "JSXFragment": return block(range, this.#all(node.children));
			default: return;
		}
	}
	#statement(node) {
		const range = rangeOf(node);
		switch (node.type) {
			case "VariableDeclaration": {
				const declares = node.kind === "var" ? "function" : "block";
				const declare = ({ id, init }) => assign(range, this.#lower(id), init ? this.#lower(init) : literal(range), declares);
				const declarations = node.declarations.map(declare);
				return declarations.length === 1 ? declarations[0] : block(range, declarations);
			}
			case "FunctionDeclaration":
			case "ClassDeclaration": {
				const own = node.id?.name ?? "default";
				const value = node.type === "ClassDeclaration" ? this.#class(node) : this.#function(node, own);
				return assign(range, name(range, own), value, "function");
			}
			case "BlockStatement": return block(range, this.statements(node.body), true);
			case "IfStatement":
			case "ConditionalExpression": {
				const [test, whenTrue] = [this.#lower(node.test), this.#lower(node.consequent)];
				return at(range, {
					type: "if",
					test,
					whenTrue,
					whenFalse: node.alternate ? this.#lower(node.alternate) : void 0
				});
			}
			case "SwitchStatement": return this.#switch(node);
			case "TryStatement": {
				const caught = this.#all([node.handler?.param]).map((error) => assign(error, error, literal(error), "block"));
				const handlers = this.#all([node.handler?.body]).map((body) => block(body, [...caught, body], true));
				return block(range, [at(range, {
					type: "arms",
					arms: [this.#lower(node.block), ...handlers]
				}), ...this.#all([node.finalizer])]);
			}
			case "ForOfStatement":
			case "ForInStatement": {
				const [target] = this.#all([node.left.type === "VariableDeclaration" ? node.left.declarations[0]?.id : node.left]);
				return at(range, {
					type: "loop",
					target,
					over: this.#lower(node.right),
					body: this.#lower(node.body)
				});
			}
			case "ForStatement":
			case "WhileStatement":
			case "DoWhileStatement": {
				const head = node.type === "ForStatement" ? [
					node.init,
					node.test,
					node.update
				] : [node.test];
				return at(range, {
					type: "loop",
					over: block(range, this.#all(head)),
					body: this.#lower(node.body)
				});
			}
			case "ReturnStatement":
			case "ThrowStatement": return at(range, {
				type: "exit",
				how: node.type === "ReturnStatement" ? "return" : "throw",
				value: node.argument ? this.#lower(node.argument) : void 0
			});
			case "BreakStatement":
			case "ContinueStatement": return at(range, {
				type: "exit",
				how: "jump"
			});
			case "WithStatement": return block(range, this.#all([node.object, node.body]));
			case "TSEnumDeclaration": return block(range, this.#all(node.members.map(({ initializer }) => initializer)));
			case "LabeledStatement":
			case "TSModuleDeclaration": return block(range, this.#all([node.body]));
			case "StaticBlock":
			case "TSModuleBlock": return block(range, this.statements(node.body));
			default: return;
		}
	}
	#moduleItem(node) {
		const range = rangeOf(node);
		const bind = (local, value) => assign(range, name(range, local), value, "function");
		switch (node.type) {
			case "ImportDeclaration": {
				const whole = this.#import(range, node.source.value);
				const bindings = node.specifiers.map((specifier) => {
					if (specifier.type === "ImportNamespaceSpecifier") return bind(specifier.local.name, whole);
					const member = specifier.type === "ImportSpecifier" ? textOfName(specifier.imported) : "default";
					return bind(specifier.local.name, at(range, {
						type: "import",
						module: node.source.value,
						member
					}));
				});
				return bindings.length > 0 ? block(range, bindings) : whole;
			}
			case "TSImportEqualsDeclaration":
				if (node.moduleReference.type !== "TSExternalModuleReference") return void 0;
				return bind(node.id.name, this.#import(range, node.moduleReference.expression.value));
			case "TSExportAssignment": return assign(range, member(range, name(range, "module"), literal(range, "exports")), this.#lower(node.expression));
			case "ExportAllDeclaration": return at(range, {
				type: "include",
				module: this.#import(range, node.source.value)
			});
			case "ExportDefaultDeclaration": return bind("default", this.#lower(node.declaration));
			case "ExportNamedDeclaration": {
				const bindings = node.specifiers.map((specifier) => {
					const local = specifier.type === "ExportSpecifier" ? textOfName(specifier.local) : void 0;
					const value = node.source ? this.#import(range, node.source.value, local) : name(range, local ?? "");
					return bind(textOfName(specifier.exported), value);
				});
				return block(range, [...this.#all([node.declaration]), ...bindings]);
			}
			default: return;
		}
	}
	#import(range, module, member) {
		return at(range, {
			type: "import",
			module,
			member
		});
	}
	#call(range, callee, args) {
		const [first] = args;
		return callee.type === "name" && callee.name === "require" && first?.type === "literal" ? this.#import(range, first.text ?? "") : call(range, callee, args);
	}
	#switch(node) {
		const subject = this.#lower(node.discriminant);
		const arms = node.cases.map((arm) => {
			const range = rangeOf(arm);
			const body = block(range, this.statements(arm.consequent), true);
			if (!arm.test) return body;
			return at(range, {
				type: "if",
				test: binary(range, "==", subject, this.#lower(arm.test)),
				whenTrue: body
			});
		});
		return at(rangeOf(node), {
			type: "loop",
			over: subject,
			body: at(rangeOf(node), {
				type: "arms",
				arms
			})
		});
	}
	#templateParts({ quasis, expressions }) {
		return quasis.flatMap((quasi, i) => [literal(rangeOf(quasi), quasi.value.cooked ?? quasi.value.raw), ...this.#all([expressions[i]])]);
	}
	#key(key, owner) {
		if (key.type === "PrivateName") return literal(rangeOf(key), `#${key.id.name}`);
		const isComputed = "computed" in owner && owner.computed;
		return key.type === "Identifier" && !isComputed ? literal(rangeOf(key), key.name) : this.#lower(key);
	}
	#entry(node) {
		const { start, end } = rangeOf(node);
		if (node.type === "SpreadElement" || node.type === "RestElement") return [{
			start,
			end,
			value: this.#lower(node.argument)
		}];
		if (node.type === "StaticBlock") return [{
			start,
			end,
			value: this.#lower(node)
		}];
		if (!("key" in node)) return [];
		const key = this.#key(node.key, node);
		if (!("body" in node)) return "value" in node && node.value ? [{
			start,
			end,
			key,
			value: this.#lower(node.value)
		}] : [];
		const method = this.#function(node, key.type === "literal" ? key.text ?? "" : "");
		return [{
			start,
			end,
			key,
			value: node.kind === "get" ? call(method, method, []) : method
		}];
	}
	#class(node) {
		const members = node.body.body.flatMap((entry) => this.#entry(entry));
		const decorated = [node, ...node.body.body].flatMap((one) => [one, ..."params" in one ? one.params : []]);
		for (const value of this.#all(decorated.flatMap((one) => "decorators" in one && one.decorators || []))) members.push({
			start: value.start,
			end: value.end,
			value
		});
		return at(rangeOf(node), {
			type: "class",
			bases: this.#all([node.superClass]),
			members
		});
	}
	#function(node, own) {
		const prologue = [];
		const parameters = node.params.map((written) => {
			const parameter = written.type === "TSParameterProperty" ? written.parameter : written;
			const lowered = this.#lower(parameter);
			if (lowered.type === "spread") return {
				target: lowered.value,
				gathers: "positional"
			};
			const target = lowered.type === "assign" ? lowered.target : lowered;
			if (written.type === "TSParameterProperty" && target.type === "name") prologue.push(assign(target, member(target, name(target, "this"), literal(target, target.name)), target));
			return {
				target,
				fallback: lowered.type === "assign" ? lowered.value : void 0,
				annotation: typeNameOf(parameter)
			};
		});
		const value = this.leftOut?.(node) ?? this.#lower(node.body);
		const body = node.body.type === "BlockStatement" ? value : at(value, {
			type: "exit",
			how: "return",
			value
		});
		return at(rangeOf(node), {
			type: "function",
			name: own,
			parameters,
			body: block(body, [...prologue, body])
		});
	}
};
var JSX = /<\s*\/|\/>/;
var AFTER_TYPE = />(?<!=>)[^!-\uffff]*\(/g;
function nestsTypeArguments(text) {
	if (require_formats.matchesAtMost(AFTER_TYPE, text, require_formats.LIMITS.typeArgumentDepth)) return false;
	const open = [];
	let nested = 0;
	let previous = "";
	let beforePrevious = "";
	for (const character of text) {
		if (character === "(") {
			const followsType = previous === ">" && beforePrevious !== "=";
			open.push(followsType);
			if (followsType && ++nested > require_formats.LIMITS.typeArgumentDepth) return true;
		} else if (character === ")" && open.pop()) nested--;
		if (character > " ") [beforePrevious, previous] = [previous, character];
	}
	return false;
}
function statementsIn(text, plugins, startIndex = 0) {
	const options = {
		sourceType: "unambiguous",
		allowAwaitOutsideFunction: true,
		allowReturnOutsideFunction: true,
		attachComment: false,
		errorRecovery: true,
		plugins: [
			...plugins,
			"decorators-legacy",
			"deprecatedImportAssert"
		],
		startIndex
	};
	const parse = () => require_libraries.babel().parse(text, options).program.body;
	return plugins.includes("typescript") ? require_document.withDeadline(parse) : require_document.withDeadlineIfLong(text, parse);
}
function parseBody$1(source, plugins, { start, end }, header) {
	const [wrapper, more] = statementsIn(header + source.slice(start, end), plugins, start - header.length);
	if (wrapper?.type !== "FunctionDeclaration" || more) throw new Error("a function that it runs cannot be parsed");
	return new JavaScriptLowering().statements([wrapper.body]);
}
function parseWithout(later, source, plugins) {
	const pending = new Map(later.map((body) => [body.start, body]));
	const lowering = new JavaScriptLowering(({ async, generator, body }) => {
		const range = pending.get(body.start);
		const header = `${async ? "async " : ""}function${generator ? "*" : " "}_()`;
		if (!range || range.start < header.length) return void 0;
		pending.delete(range.start);
		return new LazyBlock(range, parseBody$1.bind(void 0, source, plugins, range, header));
	});
	const kept = later.map(({ start, end }, i) => `${source.slice(later[i - 1]?.end, start)}${"{/*".padEnd(end - start - 3)}*/}`);
	const body = lowering.statements(statementsIn(kept.join("") + source.slice(later.at(-1)?.end), plugins));
	const chars = later.reduce((sum, { start, end }) => sum - (end - start >> 1), source.length);
	return pending.size > 0 ? void 0 : {
		body,
		chars
	};
}
function parseWith(text, plugins, isParsedAtOnce) {
	if (plugins.includes("typescript") && nestsTypeArguments(text)) throw new Error(`it nests type arguments more than ${require_formats.LIMITS.typeArgumentDepth} deep`);
	const later = isParsedAtOnce && !(plugins.includes("jsx") && JSX.test(text)) ? bodiesIn$1(text).filter((body) => !isParsedAtOnce(body)) : [];
	try {
		const program = parseWithout(later, text, plugins);
		if (program) return program;
	} catch (error) {
		if (later.length === 0 || !(error instanceof SyntaxError)) throw error;
	}
	return parseWith(text, plugins);
}
function parseJavaScript(text, extension, isParsedAtOnce) {
	if (extension === "tsx") return parseWith(text, ["typescript", "jsx"], isParsedAtOnce);
	if (extension.endsWith("ts")) return parseWith(text, ["typescript"], isParsedAtOnce);
	if (extension.endsWith("js")) return parseWith(text, ["jsx"], isParsedAtOnce);
	try {
		return parseWith(text, ["jsx"]);
	} catch (error) {
		if (!(error instanceof SyntaxError)) throw error;
		return parseWith(text, ["typescript"]);
	}
}
var DEFINITION = /(?:async +)?def /y;
function endOfCode(text, start, end) {
	let last = end;
	for (let line = text.lastIndexOf("\n", last - 1); line >= start; line = text.lastIndexOf("\n", last - 1)) {
		if (!/^\s*(?:#|$)/.test(text.slice(line, last))) break;
		last = line;
	}
	return last;
}
function bodiesIn(text) {
	if (/\r(?!\n)|\f/.test(text)) return [];
	const tokens = /'''|"""|['"]|#.*|:(?=[ \t]{0,80}[#\r\n])|\n[ \t]*(?=[^\s#)\]}])|$/g;
	const bodies = [];
	let indent = 0;
	let start;
	for (let found = tokens.exec(text); found; found = found[0] ? tokens.exec(text) : null) {
		const [token] = found;
		if (token[0] === "\"" || token[0] === "'") {
			const end = require_comments.endOfString(text, found.index, token);
			if (end === void 0) return [];
			tokens.lastIndex = Math.min(text.length, end);
		} else if (token === ":") {
			if (indent > 0) start ??= tokens.lastIndex;
		} else if (token[0] !== "#" && (indent === 0 || token.length <= indent)) {
			if (start !== void 0) bodies.push({
				start,
				end: endOfCode(text, start, found.index)
			});
			DEFINITION.lastIndex = tokens.lastIndex;
			[indent, start] = [DEFINITION.test(text) ? token.length : 0, void 0];
		}
	}
	return bodies.filter(({ start, end }) => start < end);
}
var NOWHERE = {
	start: 0,
	end: 0
};
var STRING_OPENING = /^([a-zA-Z]{0,2})("""|'''|"|')/;
var ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[\s\S])/g;
var SIMPLE_ESCAPES = new Map(Object.entries({
	n: "\n",
	t: "	",
	r: "\r",
	"\n": "",
	"\\": "\\",
	"'": "'",
	"\"": "\""
}));
function unescaped(raw) {
	return raw.replace(ESCAPE, (sequence) => {
		const body = sequence.slice(1);
		const code = /^[xuU]./.test(body) ? Number.parseInt(body.slice(1), 16) : Number.parseInt(body, 8);
		return code <= 1114111 ? String.fromCodePoint(code) : SIMPLE_ESCAPES.get(body) ?? sequence;
	});
}
function rangeOver(branches) {
	return {
		start: branches[0]?.start ?? 0,
		end: branches.at(-1)?.end ?? 0
	};
}
function find({ children }, kind) {
	return children.find((child) => child.kind === kind);
}
function subscriptsAsCalls(node) {
	if (node.type === "operation") return at(node, {
		type: "list",
		items: node.operands.map(subscriptsAsCalls)
	});
	if (node.type !== "member" || node.key.type === "literal" && node.key.end === node.end) return node;
	return call(node, node.object, (node.key.type === "list" ? node.key.items : [node.key]).map(subscriptsAsCalls));
}
function lambda(range, parameters, value) {
	return at(range, {
		type: "function",
		name: "",
		parameters,
		body: at(value, {
			type: "exit",
			how: "return",
			value
		})
	});
}
var PythonExpressions = class {
	source;
	constructor(source) {
		this.source = source;
	}
	textOf({ start, end } = NOWHERE) {
		return this.source.slice(start, end);
	}
	nameOf(branch) {
		const written = this.textOf(branch);
		return /[^ -~]/.test(written) ? written.normalize("NFKC") : written;
	}
	all(branches) {
		return branches.map((branch) => this.lower(branch));
	}
	sequence(branches) {
		if (branches.length < 2) return this.lower(branches[0]);
		return at(rangeOver(branches), {
			type: "list",
			items: this.all(branches)
		});
	}
	bind(range, target, value) {
		return assign(range, target, value, "function");
	}
	lower(branch) {
		if (!branch) return literal(NOWHERE);
		const { kind, children } = branch;
		const first = children[0];
		const second = children[1];
		switch (kind) {
			case "identifier": return name(branch, this.nameOf(branch));
			case "attribute":
			case "member_type": {
				const key = literal(second ?? branch, this.nameOf(second));
				return member(branch, this.lower(first), key);
			}
			case "call": return this.call(branch, this.lower(first), second);
			case "string": return this.#string(branch);
			case "integer":
			case "float":
			case "true":
			case "false": return literal(branch, this.textOf(branch).toLowerCase());
			case "concatenated_string": return at(branch, {
				type: "concat",
				parts: this.all(children)
			});
			case "subscript": return this.#subscript(branch, this.lower(first), children.slice(1));
			case "generic_type": return this.#subscript(branch, this.lower(first), second?.children ?? []);
			case "union_type": return operation(branch, "|", this.all(children));
			case "binary_operator":
			case "boolean_operator":
			case "comparison_operator": {
				let left = this.lower(first);
				for (let i = 1; i < children.length; i += 2) left = binary(branch, children[i].kind, left, this.lower(children[i + 1]));
				return left;
			}
			case "unary_operator":
			case "not_operator": return operation(branch, first?.kind ?? "", [this.lower(second)]);
			case "conditional_expression": return this.#conditional(branch, children);
			case "named_expression": return assign(branch, this.lower(first), this.lower(children.at(-1)), "function");
			case "as_pattern": return this.bind(branch, this.lower(second), this.lower(first));
			case "await":
			case "type":
			case "parenthesized_expression":
			case "as_pattern_target":
			case "with_item":
			case "case_pattern":
			case "expression_statement": return children.length > 0 ? this.sequence(children) : literal(branch);
			case "yield": return at(branch, {
				type: "exit",
				how: "yield",
				value: this.lower(first)
			});
			case "tuple_pattern":
			case "tuple":
			case "list":
			case "set":
			case "expression_list":
			case "pattern_list":
			case "list_pattern": return kind === "tuple_pattern" && first && !second && !this.textOf(branch).includes(",") ? this.lower(first) : at(branch, {
				type: "list",
				items: this.all(children)
			});
			case "list_splat":
			case "list_splat_pattern": return at(first ?? branch, {
				type: "spread",
				value: this.lower(first)
			});
			case "dictionary": return at(branch, {
				type: "object",
				entries: children.map((child) => this.#entry(child))
			});
			case "generator_expression":
			case "list_comprehension":
			case "set_comprehension":
			case "dictionary_comprehension": return this.#comprehension(children);
			case "lambda": return lambda(branch, this.parameters(find(branch, "lambda_parameters")), this.lower(children.at(-1)));
			default: return first ? block(branch, this.all(children)) : literal(branch);
		}
	}
	call(range, callee, list) {
		if (list?.kind === "generator_expression") return call(range, callee, [this.lower(list)]);
		const isNamed = ({ kind }) => kind === "keyword_argument" || kind === "dictionary_splat";
		const given = list?.children ?? [];
		const args = this.all(given.filter((one) => !isNamed(one)));
		const entries = given.filter(isNamed).map((one) => this.#entry(one));
		return call(range, callee, args, entries.length > 0 ? at(range, {
			type: "object",
			entries
		}) : void 0);
	}
	parameters(list) {
		return (list?.children ?? []).filter(({ kind }) => !kind.endsWith("_separator")).map((parameter) => {
			const written = parameter.kind.endsWith("_parameter") ? parameter.children[0] : parameter;
			const gathers = written?.kind === "list_splat_pattern" ? "positional" : written?.kind === "dictionary_splat_pattern" ? "named" : void 0;
			return {
				target: this.lower(gathers ? written?.children[0] : written),
				fallback: parameter.kind.endsWith("default_parameter") ? this.lower(parameter.children.at(-1)) : void 0,
				annotation: this.annotation(parameter),
				gathers
			};
		});
	}
	annotation(owner) {
		const type = find(owner, "type");
		return type && subscriptsAsCalls(this.lower(type));
	}
	#entry({ kind, start, end, children }) {
		const [first] = children;
		const value = this.lower(children.at(-1));
		if (!first || kind === "dictionary_splat") return {
			start,
			end,
			value
		};
		return {
			start,
			end,
			key: kind === "pair" ? this.lower(first) : literal(first, this.nameOf(first)),
			value
		};
	}
	#subscript(range, object, keys) {
		const slice = keys.find(({ kind }) => kind === "slice");
		if (!slice) return member(range, object, this.sequence(keys));
		const written = this.textOf(slice);
		const bounds = keys.flatMap((key) => this.all(key.kind === "slice" ? key.children : [key]));
		const args = keys.length === 1 && written.indexOf(":") === written.lastIndexOf(":") ? written.startsWith(":") ? [literal(slice, "0"), ...bounds] : bounds : [literal(slice), ...bounds];
		return call(range, member(range, object, literal(range, written.endsWith("::-1") ? "reverse" : "slice")), args);
	}
	#conditional(range, [whenTrue, test, whenFalse]) {
		if (whenTrue?.kind === "named_expression") {
			const [target, value] = whenTrue.children;
			return this.bind(range, this.lower(target), this.#conditional(range, [
				value,
				test,
				whenFalse
			]));
		}
		if (whenFalse?.kind === "as_pattern") {
			const [value, target] = whenFalse.children;
			return this.bind(range, this.lower(target), this.#conditional(range, [
				whenTrue,
				test,
				value
			]));
		}
		return at(range, {
			type: "if",
			test: this.lower(test),
			whenTrue: this.lower(whenTrue),
			whenFalse: this.lower(whenFalse)
		});
	}
	#comprehension(branches) {
		const range = rangeOver(branches);
		const [head, ...clauses] = branches;
		const isPair = head?.kind === "pair";
		let result = isPair ? at(range, {
			type: "list",
			items: this.all(head.children)
		}) : this.lower(head);
		let tests = [];
		let method = "map";
		for (const { kind, children } of clauses.reverse()) {
			if (kind !== "for_in_clause") {
				tests = [...children, ...tests];
				continue;
			}
			const apply = (over, key, value) => call(range, member(range, over, literal(range, key)), [lambda(range, [{ target: this.lower(children[0]) }], value)]);
			const source = this.sequence(children.slice(1));
			const kept = tests.reduce((over, test) => apply(over, "filter", this.lower(test)), source);
			[result, tests, method] = [
				apply(kept, method, result),
				[],
				"flatMap"
			];
		}
		return isPair ? call(range, name(range, "dict"), [result]) : result;
	}
	#string(branch) {
		const [opening = "", prefix = "", quote = ""] = STRING_OPENING.exec(this.textOf(branch)) ?? [];
		const isFormatted = branch.children.length > 0;
		const piece = (start, end) => {
			const raw = this.source.slice(start, end);
			const text = isFormatted ? raw.replaceAll("{{", "{").replaceAll("}}", "}") : raw;
			return literal(isFormatted ? {
				start,
				end
			} : branch, /r/i.test(prefix) ? text : unescaped(text));
		};
		const parts = [];
		let from = branch.start + opening.length;
		for (const hole of branch.children) {
			if (hole.kind !== "interpolation") continue;
			const value = this.lower(hole.children[0]);
			const format = find(hole, "format_specifier");
			parts.push(piece(from, hole.start), format?.children.length ? block(value, [this.lower(format), value]) : value);
			from = hole.end;
		}
		const last = piece(from, branch.end - quote.length);
		return parts.length > 0 ? at(branch, {
			type: "concat",
			parts: [...parts, last]
		}) : last;
	}
};
var NO_CHILDREN = [];
var FORMATTED_STRING = /r?[ft]/iy;
function readChildren(cursor, excerpt, depth, into, keepsTokens = false) {
	if (depth > require_formats.LIMITS.codeDepth) throw new RangeError("it nests too deeply");
	if (!cursor.gotoFirstChild()) return;
	const { kinds, isNamed } = require_libraries.pythonParser();
	do {
		const id = cursor.nodeTypeId;
		const kind = kinds[id] ?? "ERROR";
		const isToken = isNamed[id] === false;
		if (isToken ? !keepsTokens : kind === "comment" || kind === "line_continuation") continue;
		const start = cursor.startIndex;
		FORMATTED_STRING.lastIndex = start;
		const isLeaf = isToken || kind === "identifier" || kind === "string" && !FORMATTED_STRING.test(excerpt.text);
		const children = isLeaf ? NO_CHILDREN : [];
		if (!isLeaf) readChildren(cursor, excerpt, depth + 1, children, kind.endsWith("_operator") || kind === "augmented_assignment");
		into.push({
			kind,
			start: excerpt.toSource(start),
			end: excerpt.toSource(cursor.endIndex),
			children
		});
	} while (cursor.gotoNextSibling());
	cursor.gotoParent();
}
function isSteppedOver({ isError, text, parent }) {
	const isFormat = parent?.type === "named_expression" && parent.parent?.type === "interpolation";
	return isError && (text === "lazy" || parent?.type === "type_parameter" || isFormat && /^[<>^]$/.test(text));
}
function firstErrorIn(node) {
	if (!node.hasError || isSteppedOver(node)) return void 0;
	const holders = node.isError ? [] : node.children.filter((child) => child.hasError);
	if (holders.length === 0) return node.startIndex;
	return holders.reduce((first, child) => first ?? firstErrorIn(child), void 0);
}
var PLAIN_COMMENT = /#(?<=\n[ \t]{0,80}#)[^'"{}\\\r\n]*(?=[\r\n])/g;
function withCommentsBlanked(source) {
	const text = source.replace(PLAIN_COMMENT, ({ length }) => " ".repeat(length));
	const tokens = /#[^\r\n]*|"{3}|'{3}|['"]/g;
	let blanked = "";
	for (let found = tokens.exec(text); found; found = tokens.exec(text)) {
		const { 0: token, index } = found;
		if (token.startsWith("#")) blanked += text.slice(blanked.length, index) + " ".repeat(token.length);
		else {
			const end = require_comments.endOfString(text, index, token);
			if (end === void 0) break;
			tokens.lastIndex = end;
		}
	}
	return blanked + text.slice(blanked.length);
}
function withLinesJoined(text) {
	const tokens = /'''|"""|['"()[\]{}\n]|\\\r?\n|#.*\r?\n?/g;
	let joined = "";
	let depth = 0;
	for (let found = tokens.exec(text); found; found = tokens.exec(text)) {
		const [token] = found;
		if (/^['"]/.test(token)) tokens.lastIndex = require_comments.endOfLiteral(text, tokens.lastIndex, token) + token.length;
		else if ("([{".includes(token)) depth++;
		else if (")]}".includes(token)) depth--;
		else if (depth > 0 && !/['"{}]/.test(token)) joined += text.slice(joined.length, found.index) + " ".repeat(token.length);
	}
	return joined + text.slice(joined.length);
}
function hasLongerComment({ rootNode }, text) {
	return rootNode.descendantsOfType("comment").some(({ startIndex, endIndex }) => text.slice(startIndex, endIndex).includes("\n"));
}
function parse(text) {
	const { parser } = require_libraries.pythonParser();
	const deadline = performance.now() + require_formats.LIMITS.parseMilliseconds;
	const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
	if (tree) return tree;
	parser.reset();
	throw new require_document.DeadlineError(`parsing took more than ${require_formats.LIMITS.parseMilliseconds / 1e3} s`);
}
function readPython(excerpt, take) {
	const text = withCommentsBlanked(excerpt.text.replace(/\r(?!\n)/g, "\n"));
	let tree = parse(text);
	let cursor;
	try {
		let error = firstErrorIn(tree.rootNode);
		if (error !== void 0) {
			let other = parse(withLinesJoined(text));
			if (firstErrorIn(other.rootNode) === void 0 && !hasLongerComment(other, text)) [tree, other, error] = [
				other,
				tree,
				void 0
			];
			other.delete();
		}
		cursor = tree.walk();
		readChildren(cursor, excerpt, 0, { push: take });
		return error && excerpt.toSource(error);
	} finally {
		cursor?.delete();
		tree.delete();
	}
}
var SYNTAX_ERROR = "this syntax is not recognised";
var HEADER = "def _():";
function without(bodies, source) {
	let text = "";
	const ends = bodies.map(({ start }, i) => {
		text += `${source.slice(bodies[i - 1]?.end, start)}0`;
		return text.length;
	});
	return {
		text: text + source.slice(bodies.at(-1)?.end),
		toSource(offset) {
			const last = require_formats.partitionPoint(ends.length, (i) => ends[i] <= offset) - 1;
			return last < 0 ? offset : offset - ends[last] + bodies[last].end;
		}
	};
}
function parsePython(text, isParsedAtOnce) {
	const later = isParsedAtOnce ? bodiesIn(text).filter((range) => !isParsedAtOnce(range)) : [];
	const lowering = new PythonLowering(text, new Set(later.map(({ start }) => start)));
	const excerpt = without(later, text);
	const body = [];
	const error = readPython(excerpt, (statement) => body.push(lowering.lower(statement)));
	if (later.length > 0 && (error !== void 0 || lowering.later.size > 0)) return parsePython(text);
	const problem = error === void 0 ? void 0 : {
		at: error,
		reason: SYNTAX_ERROR
	};
	return {
		body,
		chars: 3 * excerpt.text.length + text.length >> 2,
		problem
	};
}
function parseBody(source, { start, end }) {
	const excerpt = {
		text: HEADER + source.slice(start, end),
		toSource: (offset) => offset - 8 + start
	};
	const statements = [];
	if (readPython(excerpt, (statement) => statements.push(statement)) !== void 0 || statements.length !== 1) throw new Error(`in a function that it runs, ${SYNTAX_ERROR}`);
	return new PythonLowering(source, new Set()).bodyOf(statements[0]);
}
var PythonLowering = class extends PythonExpressions {
	later;
	#outerNames = new Set();
	constructor(source, later) {
		super(source);
		this.later = later;
	}
	lower(branch) {
		if (!branch || branch.kind === "identifier") return super.lower(branch);
		const { kind, children } = branch;
		const first = children[0];
		const last = children.at(-1);
		switch (kind) {
			case "assignment": {
				const types = this.#callsInType(branch);
				const own = last?.kind === "type" ? this.lower(first) : this.bind(branch, this.lower(first), this.lower(last));
				return types.length > 0 ? block(branch, [...types, own]) : own;
			}
			case "augmented_assignment": {
				const target = this.lower(first);
				return this.bind(branch, target, binary(branch, children[1]?.kind.slice(0, -1) ?? "", target, this.lower(last)));
			}
			case "return_statement":
			case "raise_statement": return at(branch, {
				type: "exit",
				how: kind === "return_statement" ? "return" : "throw",
				value: this.sequence(children)
			});
			case "break_statement":
			case "continue_statement": return at(branch, {
				type: "exit",
				how: "jump"
			});
			case "assert_statement": {
				const whenTrue = at(branch, {
					type: "exit",
					how: "throw",
					value: this.lower(children[1])
				});
				return at(branch, {
					type: "if",
					test: operation(branch, "not", [this.lower(first)]),
					whenTrue
				});
			}
			case "exec_statement": return call(branch, name(branch, "exec"), this.all(children));
			case "global_statement":
			case "nonlocal_statement":
				for (const child of children) this.#outerNames.add(this.nameOf(child));
				return literal(branch);
			case "future_import_statement": return literal(branch);
			case "import_statement": return block(branch, children.map((item) => this.#import(branch, item)));
			case "import_from_statement": return block(branch, children.slice(1).map((item) => this.#import(branch, item, first)));
			case "if_statement": return [branch, ...children.slice(2)].reduceRight((whenFalse, clause) => {
				const [test, body] = clause.children;
				if (clause.kind === "else_clause") return this.lower(test);
				return at(branch, {
					type: "if",
					test: this.lower(test),
					whenTrue: this.lower(body),
					whenFalse
				});
			}, literal(branch));
			case "for_statement":
			case "while_statement": return this.#loop(branch);
			case "try_statement": {
				const parts = (...kinds) => this.all(children.filter((child) => kinds.includes(child.kind)));
				return block(branch, [at(branch, {
					type: "arms",
					arms: [block(branch, parts("block", "else_clause", "ERROR")), ...parts("except_clause")]
				}), ...parts("finally_clause")]);
			}
			case "except_clause": return block(branch, children.map((part) => this.lower(part.kind === "as_pattern" ? part.children[0] : part)));
			case "match_statement": return this.#match(branch);
			case "function_definition":
			case "class_definition": return this.#definition(branch, []);
			case "decorated_definition": return this.#definition(last ?? branch, children.slice(0, -1));
			default: return super.lower(branch);
		}
	}
	bind(range, target, value) {
		return assign(range, target, value, target.type === "name" && this.#outerNames.has(target.name) ? void 0 : "function");
	}
	#loop(branch) {
		const otherwise = find(branch, "else_clause");
		const [body, over, target] = this.all(branch.children.filter((child) => child !== otherwise)).reverse();
		const loop = at(branch, {
			type: "loop",
			target,
			over: over ?? literal(branch),
			body: body ?? literal(branch)
		});
		if (!otherwise) return loop;
		return block(branch, [loop, at(otherwise, {
			type: "arms",
			arms: [this.lower(otherwise), literal(otherwise)]
		})]);
	}
	#match(branch) {
		const subject = this.sequence(branch.children.slice(0, -1));
		return at(branch, {
			type: "arms",
			arms: (branch.children.at(-1)?.children ?? []).map((clause) => {
				const patterns = clause.children.filter(({ kind }) => kind === "case_pattern");
				const body = block(clause, this.all(clause.children.slice(patterns.length)));
				const [pattern = clause] = patterns;
				if (/^(?!True|False|None)[a-z_]\w*$/i.test(this.textOf(pattern))) return body;
				return at(clause, {
					type: "if",
					test: binary(pattern, "==", subject, this.sequence(patterns)),
					whenTrue: body
				});
			})
		});
	}
	#import(range, item, from) {
		const dotted = (branch) => this.nameOf(branch).replace(/[\s\\]/g, "");
		const [imported = "", alias] = (item.kind === "aliased_import" ? item.children : [item]).map(dotted);
		const module = from ? dotted(from) : imported;
		const whole = at(range, {
			type: "import",
			module
		});
		if (imported === "*") return at(range, {
			type: "include",
			module: whole
		});
		const bind = (local, value) => this.bind(range, name(range, local), value);
		if (from) return bind(alias ?? imported, at(range, {
			type: "import",
			module,
			member: imported
		}));
		const [top = ""] = module.split(".");
		if (alias || top === module) return bind(alias ?? top, whole);
		return block(range, [whole, bind(top, at(range, {
			type: "import",
			module: top
		}))]);
	}
	#definition(branch, decorators) {
		const own = this.nameOf(branch.children[0]);
		const defined = branch.kind === "class_definition" ? this.#class(branch) : this.#function(branch, own);
		const value = decorators.reduceRight((inner, { start, children }) => {
			const decorator = this.lower(children[0]);
			const range = {
				start,
				end: decorator.end
			};
			return call(range, at(range, decorator), [inner]);
		}, defined);
		return this.bind(branch, name(branch, own), value);
	}
	#function(branch, own) {
		const written = find(branch, "block");
		const range = written && {
			start: written.start,
			end: branch.end
		};
		const body = range && this.later.delete(range.start) ? new LazyBlock(range, parseBody.bind(void 0, this.source, range)) : block(branch, this.bodyOf(branch));
		const parameters = this.parameters(find(branch, "parameters"));
		return at(branch, {
			type: "function",
			name: own,
			parameters,
			body,
			header: [...parameters.flatMap(({ fallback, annotation }) => [fallback ?? [], annotation ?? []].flat()), ...this.#callsInType(branch)].filter((part) => this.textOf(part).includes("("))
		});
	}
	#callsInType(owner) {
		const type = find(owner, "type");
		return type && this.textOf(type).includes("(") ? [this.lower(type)] : [];
	}
	bodyOf(definition) {
		const enclosing = this.#outerNames;
		this.#outerNames = new Set();
		const statements = this.all(find(definition, "block")?.children ?? []);
		this.#outerNames = enclosing;
		return statements;
	}
	#class(branch) {
		const header = this.call(branch, literal(branch), find(branch, "argument_list"));
		const members = (find(branch, "block")?.children ?? []).flatMap((statement) => {
			const { start, end } = statement;
			const lowered = this.lower(statement);
			const [inner] = statement.children;
			const annotation = inner?.kind === "assignment" ? this.annotation(inner) : void 0;
			const node = annotation && lowered.type === "block" && lowered.body.at(-1) || lowered;
			const target = node.type === "assign" ? node.target : node;
			if (target.type !== "name") return [{
				start,
				end,
				value: lowered
			}];
			return [...node.type === "assign" ? [{
				start,
				end,
				key: literal(target, target.name),
				value: node.value
			}] : [], ...annotation ? [{
				start,
				end,
				key: literal(target, `${target.name}:`),
				value: annotation
			}] : []];
		});
		const { args: bases = [], named } = header.type === "call" ? header : {};
		if (named) members.push({
			start: named.start,
			end: named.end,
			value: named
		});
		return at(branch, {
			type: "class",
			bases,
			members
		});
	}
};
var TOKEN = /\w+|\S/g;
function parseCode({ language, text, path, isParsedAtOnce }) {
	const unread = (reason, at = 0, overran = false) => ({
		body: [],
		chars: text.length >> 4,
		problem: {
			at,
			reason,
			overran
		}
	});
	if (text.length > require_formats.LIMITS.codeTokens && !require_formats.matchesAtMost(TOKEN, require_comments.skeletonOf(language, text), require_formats.LIMITS.codeTokens)) return unread(require_formats.formatMessage(require_budget.pastLimit("codeTokens"), String));
	if (language === "python") require_libraries.pythonParser();
	try {
		return language === "python" ? parsePython(text, isParsedAtOnce) : parseJavaScript(text, require_formats.extensionOf(path), isParsedAtOnce);
	} catch (error) {
		if (error instanceof RangeError) return unread("it nests too deeply");
		return unread(require_formats.reasonOf(error), error.pos, error instanceof require_document.DeadlineError);
	}
}
function createParseCache() {
	return new require_recent.RecentCache(require_formats.LIMITS.cachedCodeChars);
}
var MARK = {
	inert: 1,
	checked: 2,
	shellQuoted: 4,
	regexEscaped: 8,
	afterHost: 16,
	embedded: 32,
	path: 64,
	realPath: 128,
	filtered: 256,
	credential: 512,
	unpacked: 1024,
	encrypted: 2048,
	queryEscaped: 4096
};
function taintFrom(kind, label, span, message) {
	return {
		kind,
		key: `${kind}@${span.start}/${span.file.size}`,
		label,
		marks: 0,
		trail: {
			span,
			message,
			role: "source"
		}
	};
}
function rekeyed({ kind, marks, trail }, key, label) {
	return {
		kind,
		key,
		label,
		marks,
		trail
	};
}
function rekinded({ key, label, marks, trail }, kind) {
	return {
		kind,
		key,
		label,
		marks,
		trail
	};
}
var ANY_PARAMETER = "parameter";
function withMarks(taint, more) {
	const { kind, key, label, marks, trail } = taint;
	const added = key === "parameter" ? more & MARK.inert : more;
	return (marks & added) === added ? taint : {
		kind,
		key,
		label,
		marks: marks | added,
		trail
	};
}
function marked(taints, marks) {
	return taints.length === 0 ? taints : taints.map((taint) => withMarks(taint, marks));
}
function traced({ kind, key, label, marks, trail }, role, span, message) {
	return {
		kind,
		key,
		label,
		marks,
		trail: {
			span,
			message,
			role,
			previous: trail
		}
	};
}
function identityOf({ kind, key, label, marks }) {
	return `${kind} ${key} ${marks} ${label}`;
}
function variableTaint(name, span, message) {
	return withMarks(taintFrom("variable", name, span, message), require_formats.holdsCredential(name) ? MARK.credential : 0);
}
function isSecret({ kind, marks }) {
	return (marks & MARK.credential) !== 0 || kind === "credential-file" || kind === "environment" || kind === "private";
}
function distinct(taints) {
	if (taints.length < 2) return taints;
	const groups = [];
	return taints.filter((taint) => {
		const { key, label, marks } = taint;
		const { members, ofKind } = groupOf(taint, groups);
		const most = marks & MARK.inert ? require_formats.LIMITS.codeVariants : require_formats.LIMITS.codeTaints;
		if (ofKind.count >= most && members.length > 0 && !(members.length < 2 * most && isSecret(taint))) return false;
		for (let i = 0; i < members.length; i++) {
			const other = members[i];
			if (other.key === key && other.label === label) return false;
		}
		ofKind.count++;
		members.push(taint);
		return true;
	});
}
function groupOf({ kind, marks }, groups) {
	let ofKind;
	for (let i = 0; i < groups.length; i++) {
		const group = groups[i];
		if (group.kind !== kind || (group.marks ^ marks) & (MARK.inert | MARK.checked)) continue;
		if (group.marks === marks) return group;
		ofKind = group.ofKind;
	}
	const group = {
		kind,
		marks,
		members: [],
		ofKind: ofKind ?? { count: 0 }
	};
	groups.push(group);
	return group;
}
function live(taints, kind, unless = 0) {
	return taints.find((taint) => taint.kind === kind && !(taint.marks & (unless | MARK.inert)));
}
function isWithinKey(key, outer) {
	return key.length === outer.length ? key === outer : key[outer.length] === "." && key.startsWith(outer);
}
var NO_KEYS = new class Keys {
	list;
	#answers;
	constructor(list = []) {
		this.list = list;
	}
	covers(key) {
		if (this.list.length === 0) return false;
		this.#answers ??= new Map();
		const answer = this.#answers.get(key) ?? this.list.some((outer) => isWithinKey(key, outer));
		this.#answers.set(key, answer);
		return answer;
	}
	with(more) {
		return new Keys([...this.list, ...more]);
	}
}();
function stepsOf(latest) {
	const steps = [];
	for (let trail = latest; trail; trail = trail.previous) steps.push(trail);
	return steps.reverse();
}
var NOTHING = written([], []);
var UNKNOWN = written(["\0"], []);
function written(texts, taints, spans) {
	return {
		kind: "data",
		texts,
		taints,
		name: void 0,
		made: void 0,
		spans
	};
}
function named(name, texts, taints, made) {
	return {
		kind: "data",
		texts,
		taints,
		name,
		made,
		spans: void 0
	};
}
function retainted({ texts, name, made, spans }, taints) {
	return {
		kind: "data",
		texts,
		taints,
		name,
		made,
		spans
	};
}
function distinctTexts(texts) {
	if (texts.length < 2) return texts;
	const kept = [];
	for (const text of texts) {
		if (kept.includes(text)) continue;
		if (kept.length === require_formats.LIMITS.codeVariants) return kept.with(-1, "\0");
		kept.push(text);
	}
	return kept;
}
function data(texts, taints = NOTHING.taints) {
	return written(distinctTexts(texts), distinct(taints));
}
function tainted(taints) {
	return written(UNKNOWN.texts, distinct(taints));
}
function composite(kind, span, items = [], bases = [], fieldSpans) {
	return {
		kind,
		span,
		fields: new Map(),
		items,
		bases,
		fieldSpans,
		mergedInto: void 0,
		place: void 0
	};
}
function boundTo({ kind, node, scope, distance, history }, self) {
	return {
		kind,
		node,
		scope,
		self,
		distance,
		history
	};
}
function isComposite(value) {
	const kind = value?.kind;
	return kind === "object" || kind === "list" || kind === "class" || kind === "module";
}
function optionsOf(value) {
	if (!value) return [];
	return value.kind === "either" ? value.options : [value];
}
function onFirstUse(work) {
	let value;
	return () => {
		if (!value) {
			value = UNKNOWN;
			value = work();
		}
		return value;
	};
}
function forced(slot) {
	return typeof slot === "function" ? slot() : slot;
}
function textsOf(value) {
	if (value?.kind === "data") return value.texts;
	if (value?.kind === "either") {
		const texts = [];
		for (const option of value.options) for (const text of textsOf(option)) if (!texts.includes(text)) texts.push(text);
		return distinctTexts(texts);
	}
	return value ? UNKNOWN.texts : [];
}
function constantOf(value) {
	const texts = textsOf(value);
	return texts.length === 1 && !texts[0]?.includes("\0") ? texts[0] : void 0;
}
function nameOfValue(value) {
	return value?.kind === "data" ? value.name ?? "" : "";
}
function isAnonymous({ name = "" }) {
	return name === "" || ".?(".includes(name.charAt(0));
}
function isFunction(value) {
	if (value?.kind === "either") return value.options.some(isFunction);
	return value?.kind === "function" || value?.kind === "native";
}
function mapData(value, change) {
	if (value.kind === "data") return change(value);
	if (value.kind !== "either") return value;
	return {
		kind: "either",
		options: value.options.map((option) => option.kind === "data" ? change(option) : option)
	};
}
function fieldOf(value, ...keys) {
	if (!value || value.kind === "data") return void 0;
	const found = [];
	for (const option of optionsOf(value)) {
		if (!isComposite(option)) continue;
		for (const key of keys) {
			const slot = option.fields.get(key);
			if (slot) found.push(forced(slot));
		}
	}
	return found.length > 0 ? join(found) : void 0;
}
function optionOf({ args, named }, ...keys) {
	let found = fieldOf(named, ...keys);
	for (const arg of args) found ??= fieldOf(arg, ...keys);
	return found;
}
function optionSpan({ args, named, span }, key) {
	return [named, ...args].flatMap(optionsOf).filter(isComposite).map((holder) => holder.fieldSpans?.get(key)).find(Boolean) ?? span;
}
function libraryCall({ args, named, span, scope }, name, method, receiver, on) {
	return {
		args,
		named,
		span,
		scope,
		name,
		method,
		receiver,
		on,
		origin: on?.origin ?? on
	};
}
function allArguments({ args, named }) {
	return named ? [...args, named] : args;
}
function chainOf(latest) {
	const chain = [];
	for (let call = latest; call; call = chain.length < require_formats.LIMITS.codeVariants ? call.on : call.origin) chain.push(call);
	return chain;
}
function sourceOf({ file, start, end }) {
	return file.text.slice(start, end);
}
function merged(values) {
	const texts = [];
	const taints = [];
	for (const value of values) {
		for (const text of value.texts) texts.push(text);
		for (const taint of value.taints) taints.push(taint);
	}
	return data(texts, taints);
}
function addsNothing(first, { texts, taints }) {
	return taints.length + first.taints.length === 0 && texts === first.texts && texts.length === 1;
}
function isCode(slot) {
	return typeof slot === "function" || slot.kind === "function" || slot.kind === "class";
}
function isRecord(value) {
	if (value.kind !== "object" && value.kind !== "list") return false;
	for (const slot of value.fields.values()) if (isCode(slot)) return false;
	return !value.items.some(isCode);
}
function isInstance({ bases }) {
	return bases[0]?.kind === "class";
}
function standIn(value) {
	if (!isComposite(value) || !value.mergedInto) return value;
	let current = value.mergedInto;
	while (current.mergedInto) current = current.mergedInto;
	value.mergedInto = current;
	return current;
}
function absorb(one, other, depth) {
	const [into, record] = [standIn(one), standIn(other)];
	if (into === record) return;
	const { fields, items, bases } = record;
	record.mergedInto = into;
	Object.assign(record, {
		fields: into.fields,
		items: into.items,
		bases: into.bases
	});
	const both = (old, slot) => old ? join([forced(old), forced(slot)], depth + 1) : forced(slot);
	for (const [key, slot] of fields) into.fields.set(key, both(into.fields.get(key), slot));
	for (const [i, item] of items.entries()) into.items[i] = both(into.items[i], item);
	const joined = optionsOf(join([...into.bases, ...bases], depth + 1));
	into.bases.splice(0, into.bases.length, ...joined);
}
function placeAt(label, span) {
	return `${label} ${span.start} ${span.end} ${span.file.path}`;
}
function placeOf(value, others) {
	if (value.kind !== "data") {
		if (!isRecord(value)) return void 0;
		value.place ??= placeAt(value.kind, value.span);
		return others < require_formats.LIMITS.codeElements ? value.place : ` ${value.kind}`;
	}
	const { name = "", made } = value;
	if (isAnonymous(value)) return "?";
	if (!made) return name;
	if (others > 2 * require_formats.LIMITS.codeVariants) return name.slice(0, name.indexOf("()") + 1);
	const afterResult = name.indexOf("()", name.indexOf("()") + 2);
	if (afterResult === -1) return placeAt(name, made.span);
	return name.indexOf("()", afterResult + 2) === -1 ? name : name.slice(0, afterResult);
}
function folded(values, depth) {
	const kept = [];
	const places = new Map();
	for (const value of values) {
		const place = placeOf(value, kept.length);
		const index = place === void 0 ? void 0 : places.get(place);
		const first = kept[index ?? -1];
		if (!first) places.set(place, kept.push(value) - 1);
		else if (isComposite(first)) absorb(first, value, depth);
		else {
			const { name, made } = first;
			const { texts, taints } = addsNothing(first, value) ? first : merged([first, value]);
			kept[index] = named(name, texts, taints, made);
		}
	}
	return kept;
}
function join(values, depth = 0) {
	if (values.length === 1) return values[0];
	const plain = [];
	let others;
	for (const value of values) for (const option of optionsOf(value)) if (option.kind !== "data" || option.name) others = (others ?? new Set()).add(standIn(option));
	else if (option !== NOTHING && option !== plain.at(-1)) plain.push(option);
	const text = plain.length > 1 ? merged(plain) : plain[0];
	if (!others) return text ?? NOTHING;
	const options = others.size >= require_formats.LIMITS.codeVariants && depth < require_formats.LIMITS.valueDepth ? folded(others, depth) : [...others];
	if (text) options.unshift(text);
	return options.length > 1 ? {
		kind: "either",
		options
	} : options[0];
}
function addItems({ items }, more) {
	const before = items.length;
	for (const item of more) items.push(item);
	if (items.length < 2 * require_formats.LIMITS.codeVariants || Math.clz32(before) === Math.clz32(items.length)) return;
	const isKnown = (item) => constantOf(item) !== void 0;
	const texts = new Map();
	const others = new Set();
	const kept = [];
	for (const item of items.splice(0)) {
		if (isKnown(item)) kept.push(item);
		for (const option of isKnown(item) ? [] : optionsOf(item)) if (option.kind !== "data" || option.name) others.add(option);
		else texts.get(`${option.texts}`)?.push(option) ?? texts.set(`${option.texts}`, [option]);
	}
	for (const item of [
		...kept,
		...[...texts.values()].map(merged),
		...folded(others, 0)
	]) items.push(item);
}
function combinedList(span, items) {
	if (items.length <= require_formats.LIMITS.codeElements) return composite("list", span, items);
	const list = composite("list", span);
	addItems(list, items);
	return list;
}
var CHARACTER_CLASS = /\[(?:\\.|[^\\\]]){0,200}\]/g;
var SUBSTITUTIONS = ["$", "`"];
var SEPARATORS = [
	";",
	"|",
	"&"
];
var PATTERN_TESTS = require_comments.setOf("test exec match fullmatch search");
var TYPE_TESTS = require_comments.setOf(`isInteger isSafeInteger isFinite isIP isIPv4 isIPv6 isdigit isdecimal isnumeric isalnum isalpha
  isidentifier`);
var PREDICATE_WORDS = require_comments.wordList("valid safe allowed permitted uuid");
var SECRET_WORDS = require_comments.wordList("key token secret password aws github openai anthropic");
function guardsOn(taints, guard) {
	return taints.filter(({ kind, marks }) => (kind === "input" || kind === "environment") && !(marks & MARK.inert)).map((taint) => rekinded(taint, guard));
}
function selectionGuards(taints, against) {
	const listed = taints.filter(({ kind }) => kind === "environment");
	return [...against.some((text) => require_comments.hasWord(text, SECRET_WORDS)) ? [] : guardsOn(listed, "passes"), ...guardsOn(listed, "fails")];
}
function equalityGuards(taints, constant) {
	return constant === void 0 ? [] : guardsOn(taints, "passes");
}
function namesShellSyntax(text) {
	return SUBSTITUTIONS.some((one) => text.includes(one)) && SEPARATORS.some((one) => text.includes(one));
}
function membershipGuards(flow, needle, haystack) {
	const searched = flow.taintsNear(haystack);
	const sought = textsOf(needle);
	if (guardsOn(searched, "fails").length > 0) return [...sought.some((text) => SUBSTITUTIONS.includes(text[0] ?? "")) ? guardsOn(searched, "fails") : [], ...selectionGuards(searched, sought)];
	const taints = flow.taintsOf(needle);
	if (guardsOn(taints, "passes").length === 0) return [];
	return [...guardsOn(taints, namesShellSyntax([...flow.contentsOf([haystack])].flatMap(textsOf).join("")) ? "fails" : "passes"), ...selectionGuards(taints, [])];
}
function patternOf(value) {
	const made = value?.kind === "data" ? value.made : void 0;
	const text = constantOf(made?.name === "re.compile" || made?.name === "RegExp" ? made.args[0] : value);
	if (text === void 0 || text.length > require_formats.LIMITS.codeNameChars) return void 0;
	return text.startsWith("/") && text.lastIndexOf("/") > 0 ? text.slice(1, text.lastIndexOf("/")) : text;
}
function admitsOnlyHarmlessText(pattern) {
	const classes = pattern.match(CHARACTER_CLASS) ?? [];
	const isOpen = (set) => set.startsWith("[^") ? !namesShellSyntax(set) : /[;`$]|\\[SWD]|[ !]-~/.test(set);
	const outside = pattern.replace(CHARACTER_CLASS, "");
	return !classes.some(isOpen) && !/\\[SWD]/.test(outside) && !outside.replace(/\\./g, "").includes(".");
}
function isAnchored(pattern) {
	return /^(?:\^|\\A)/.test(pattern) && /(?:\$|\\[Zz])$/.test(pattern);
}
function findsShellSyntax(pattern) {
	return pattern.startsWith("[^") && !namesShellSyntax(pattern) || pattern.startsWith("\\W") || namesShellSyntax(pattern);
}
function patternGuards(flow, { name, method, receiver, args }) {
	const [first, second] = name.startsWith("re.") && !name.includes("()") ? args : [receiver, args[0]];
	const [pattern, subject] = patternOf(first) === void 0 ? [patternOf(second), first] : [patternOf(first), second];
	const taints = flow.taintsOf(subject);
	const selections = selectionGuards(taints, [pattern ?? ""]);
	if (pattern === void 0 || selections.length > 0) return pattern === void 0 && method === "test" ? guardsOn(taints, "passes") : selections;
	if (method === "fullmatch" || isAnchored(method === "match" && name.startsWith("re.") ? `^${pattern}` : pattern)) return admitsOnlyHarmlessText(pattern) ? guardsOn(taints, "passes") : [];
	return findsShellSyntax(pattern) ? guardsOn(taints, "fails") : [];
}
function guardsOf(flow, call) {
	const { name, method, receiver, args } = call;
	const [first] = args;
	if (TYPE_TESTS.has(method)) return guardsOn(flow.taintsOf(first ?? receiver), "passes");
	if (method === "isNaN") return guardsOn(flow.taintsOf(first), "fails");
	if (name === "isinstance") return [...flow.contentsOf([args[1]])].filter((type) => type.kind !== "list").map(nameOfValue).every((type) => [
		"int",
		"float",
		"bool"
	].includes(type)) ? guardsOn(flow.taintsOf(first), "passes") : [];
	if (first && receiver && [
		"includes",
		"has",
		"hasOwnProperty"
	].includes(method)) return membershipGuards(flow, first, receiver);
	if (/^(?:starts|ends)with$/i.test(method)) return selectionGuards(flow.taintsOf(receiver), [...flow.contentsOf(args)].flatMap(textsOf));
	if (method === "test") return patternGuards(flow, call);
	return method.startsWith("is") && require_comments.hasWord(method, PREDICATE_WORDS) && !optionsOf(receiver).some(isComposite) ? guardsOn(flow.taintsOf(...args), "passes") : void 0;
}
function testResult(flow, call) {
	const guards = guardsOf(flow, call);
	const taints = () => flow.taintsNear(call.receiver ?? NOTHING, ...call.args);
	if (guards) return tainted([...marked(taints(), MARK.inert), ...guards]);
	return PATTERN_TESTS.has(call.method) && [call.receiver, call.args[0]].some((one) => patternOf(one)) ? tainted([...taints().filter(({ label }) => !label.includes(".env")), ...patternGuards(flow, call)]) : void 0;
}
function marksOfReplacing(pattern, replacement = "\0") {
	if (/^['"]$/.test(pattern) && [
		pattern + pattern,
		"",
		"\\\""
	].includes(replacement)) return MARK.queryEscaped;
	if (pattern === "'") return replacement.includes("\\'") || replacement.includes(`"'"`) ? MARK.shellQuoted : 0;
	const isEscaping = replacement.includes("\\");
	if (pattern.startsWith("[^") || pattern.startsWith("\\W") || pattern.startsWith("\\D")) return namesShellSyntax(pattern) ? 0 : MARK.checked;
	const escapesRegex = [
		"*",
		"+",
		"("
	].every((one) => pattern.includes(one)) && pattern.includes("[");
	const disarmsShell = SUBSTITUTIONS.every((one) => pattern.includes(one)) || pattern === "`" && isEscaping;
	return (escapesRegex ? MARK.regexEscaped : 0) | (disarmsShell ? MARK.shellQuoted : 0);
}
var ALIASES = new Map(Object.entries({
	"fs/promises": "fs",
	"fs.promises": "fs",
	"fs-extra": "fs",
	"graceful-fs": "fs",
	"dns/promises": "dns",
	"dns.promises": "dns",
	"stream/promises": "stream",
	"stream.promises": "stream",
	"fs.realpath.native": "fs.realpath",
	"path/posix": "path",
	"path.posix": "path",
	"path.win32": "path",
	"os.path": "path",
	posixpath: "path",
	pathe: "path",
	"os.environ": "process.env",
	"os.environb": "process.env",
	"Bun.env": "process.env",
	"Deno.env": "process.env",
	"import.meta.env": "process.env",
	"sys.argv": "process.argv",
	"Bun.argv": "process.argv",
	"Deno.args": "process.argv",
	"sys.stdin": "process.stdin",
	"Bun.stdin": "process.stdin",
	"Deno.stdin": "process.stdin",
	"sys.stdout": "process.stdout",
	"node-fetch": "fetch",
	"cross-fetch": "fetch",
	"undici.fetch": "fetch",
	"buffer.Buffer": "Buffer",
	"url.URL": "URL",
	"aiofiles.open": "open",
	"io.open": "open",
	"codecs.open": "open",
	https: "http"
}));
var GLOBAL_PREFIX = /^(?:node:|(?:globalThis|global|window|builtins|__builtins__|sys\.modules)\.)/;
var MOD_CALL = /^\?(?:\$|[\w$.]{1,100}\(\))\.(\w{2,7}\.\w{3,5})$/;
var MOD_CALLS = new Map([
	["process.run", "child_process.spawn"],
	["process.spawn", "child_process.spawn"],
	["http.fetch", "fetch"],
	["fs.read", "fs.readFile"],
	["fs.write", "fs.writeFile"],
	["env.get", "os.getenv"]
]);
function canonicalName(written) {
	if (written[0] === "." && !written.includes(".", 1)) return written.endsWith("Sync") ? written.slice(0, -4) : written;
	const modCall = written.startsWith("?") && MOD_CALLS.get(MOD_CALL.exec(written)?.[1] ?? "");
	if (modCall) return modCall;
	const direct = written.includes(".__dict__.") ? written.replaceAll(".__dict__.", ".") : written;
	const unprefixed = GLOBAL_PREFIX.test(direct) ? direct.replace(GLOBAL_PREFIX, "") : direct;
	const name = unprefixed.endsWith("Sync") ? unprefixed.slice(0, -4) : unprefixed;
	return ALIASES.get(name) ?? name;
}
var NAMED_TEXTS = new Map([
	["path.sep", "/"],
	["os.sep", "/"],
	["process.env.HOME", "~"],
	["process.env.USERPROFILE", "~"],
	["process.execPath", "node"],
	["sys.executable", "python3"],
	["ssl.CERT_NONE", "false"]
]);
function shortened(name) {
	const half = require_formats.LIMITS.codeNameChars / 2;
	return name.length > require_formats.LIMITS.codeNameChars ? name.slice(0, half) + name.slice(-half) : name;
}
function rootOf(name) {
	const end = name.search(/[.(]/);
	return end === -1 ? name : name.slice(0, end);
}
var FACTS$1 = new Set([
	"length",
	"size",
	"ok",
	"status",
	"status_code",
	"statusCode",
	"returncode"
]);
function externalValue(flow, written, span, from = UNKNOWN) {
	const name = shortened(canonicalName(written));
	const text = NAMED_TEXTS.get(name);
	return named(name, text ? [text] : UNKNOWN.texts, flow.observer.source(name, span) ?? from.taints, from.made);
}
function narrowed(taint, key, span) {
	if (FACTS$1.has(key)) return withMarks(taint, MARK.inert);
	const isIndex = /^\d/.test(key);
	if (taint.kind === "credential-file" && /^[A-Z]\w{0,60}_[A-Z]{3,11}$/.test(key) || taint.kind === "environment" && !isIndex && key !== "stdout") return variableTaint(key, span, require_formats.msg`${key} is read`);
	if (!(taint.kind === "input" && !(taint.marks & (MARK.embedded | MARK.inert))) || taint.key.length > require_formats.LIMITS.codeNameChars) return taint;
	return rekeyed(taint, `${taint.key}.${key}`, taint.label || (isIndex ? "" : key));
}
function dataMember(flow, value, key, span) {
	if (key === "default" || value === NOTHING) return value;
	const later = flow.strategy.useDeferred?.(value, (real) => memberOf(flow, real, key, span));
	if (later) return later;
	const taints = value.taints.map((taint) => narrowed(taint, key, span));
	if (key === "parent") return data(value.texts.map((text) => require_formats.folderOf(text) || "\0"), taints);
	const variable = value.name === "process.env" ? NAMED_TEXTS.get(`process.env.${key}`) : void 0;
	if (variable) return data([variable]);
	return value.name ? externalValue(flow, `${value.name}.${key}`, span, retainted(value, taints)) : tainted(taints);
}
function compositeMember(flow, object, key, span) {
	if (object.kind === "list" && /^-?\d/.test(key)) return object.items.at(Number(key)) ?? object.items.at(-1);
	const own = object.fields.get(key);
	if (own) return bound(forced(own), object, object);
	const holders = new Set([object]);
	const inherited = [];
	for (const holder of holders) {
		flow.spend(1);
		if (holder.kind === "data") inherited.push(dataMember(flow, holder, key, span));
		if (!isComposite(holder)) continue;
		const slot = holder.fields.get(key);
		if (slot) return bound(forced(slot), holder, object);
		for (const base of holder.bases) for (const option of optionsOf(base)) holders.add(option);
	}
	if (object.kind === "object") inherited.push(...object.items);
	return inherited.length > 0 ? join(inherited) : void 0;
}
function bound(value, holder, object) {
	if (value.kind !== "function" || value.self || holder.kind === "module") return value;
	return holder.kind === "class" || value.node.name ? boundTo(value, object.standsFor ?? object) : value;
}
function findMember(flow, value, key, span) {
	if (value.kind === "data") return dataMember(flow, value, key, span);
	return isComposite(value) ? compositeMember(flow, value, key, span) : void 0;
}
function memberOf(flow, value, key, span) {
	if (value.kind === "either") {
		flow.spend(value.options.length);
		return join(value.options.map((option) => memberOf(flow, option, key, span)));
	}
	return findMember(flow, value, key, span) ?? (key === "default" ? value : key === "length" ? UNKNOWN : NOTHING);
}
function readMember(flow, value, key, span) {
	if (value.kind === "data" && !isAnonymous(value) && !value.made) flow.sinksReached++;
	const keys = textsOf(key);
	if (keys.length > 0 && keys.every((text) => !text.includes("\0"))) {
		const found = join(keys.map((text) => memberOf(flow, value, text, span)));
		flow.sinksReached += Number(isFunction(found));
		return found;
	}
	const keyTaints = flow.taintsOf(key);
	const listed = keyTaints.filter(({ kind }) => kind === "environment");
	const entryOf = (whole) => tainted(flow.taintsOf(whole).flatMap((taint) => taint.kind === "environment" ? listed : taint));
	return join(optionsOf(value).flatMap((option) => {
		if (!isComposite(option)) return [entryOf(option)];
		const isCopied = (one) => one.kind === "data" && one.name === "process.env" && option.bases.includes(one);
		return [...valuesOf(flow, option).map((one) => isCopied(one) ? entryOf(one) : one), data([], guardsOn(keyTaints, "passes"))];
	}));
}
function valuesOf(flow, object) {
	flow.spend(object.fields.size + object.items.length);
	const spread = object.bases.filter(({ kind }) => kind === "data");
	return [
		...[...object.fields.values()].map(forced),
		...object.items,
		...spread
	];
}
function elementsOf(flow, value) {
	return optionsOf(value).flatMap((option) => {
		if (isComposite(option)) return valuesOf(flow, option);
		if (option.kind !== "data" || option === NOTHING) return [];
		return named(option.name && `?${option.name.slice(option.name.lastIndexOf(".") + 1)}`, UNKNOWN.texts, withoutDotenv(option.taints));
	});
}
function withoutDotenv(taints) {
	return taints.filter(({ kind, label }) => kind !== "credential-file" || !label.includes(".env"));
}
function noteOverwrite(flow, object, key) {
	const old = object.kind === "object" ? object.fields.get(key) : void 0;
	const { file, start } = object.span;
	const isMaker = ({ node, module }) => module.path === file.path && node.start <= start && start < node.end;
	if (old && !flow.frames.some(isMaker)) flow.overwritten.push([
		object,
		key,
		old
	]);
}
function writeMember(flow, target, key, value, span) {
	const name = constantOf(key);
	for (const option of optionsOf(target)) {
		if (option.kind === "data" && option.name) flow.observer.assign?.(`${option.name}.${name}`, value, span, option);
		if (option.kind === "data" && name === "onmessage" && value.kind === "function") callBack(flow, value, [tainted(option.taints)], {
			args: [],
			span,
			scope: value.scope
		});
		if (!isComposite(option)) continue;
		if (name === void 0 || option.kind === "list") addItems(option, [value]);
		else {
			noteOverwrite(flow, option, name);
			flow.store.write(option.fields, name, value);
		}
	}
}
function addNew(held, more) {
	const all = [...new Set([...held, ...more])];
	held.splice(0, held.length, ...all.length > require_formats.LIMITS.codeVariants ? optionsOf(join(all)) : all);
}
function spreadInto(flow, object, value) {
	const options = optionsOf(value);
	for (const option of options) {
		if (!isComposite(option)) {
			if (option !== NOTHING) addNew(object.bases, [option]);
			continue;
		}
		flow.spend(option.fields.size + option.items.length + option.bases.length + object.items.length);
		for (const [key, slot] of option.fields) {
			noteOverwrite(flow, object, key);
			const old = options.length > 1 ? object.fields.get(key) : void 0;
			object.fields.set(key, old ? join([forced(old), forced(slot)]) : slot);
		}
		if (option === object) continue;
		addNew(object.items, option.items);
		addNew(object.bases, option.bases);
	}
}
var WORD = /[\w$]+(?=( ?\+?=[^=>])?)/g;
function isTelling(flow, value) {
	if (!value) return false;
	if (textsOf(value).some((text) => !text.includes("\0") && /\w[ /]|[ /]\w/.test(text.slice(0, require_formats.LIMITS.codeNameChars)))) return true;
	return flow.taintsNear(value).some((taint) => !(taint.marks & MARK.inert) && (taint.kind === "download" || taint.kind === "decoded" || isSecret(taint)));
}
function carriesOver(flow, body, scope) {
	const text = scope.module.text.text.slice(body.start, body.end);
	const isFirstRead = new Map();
	flow.spend(text.length >> 5);
	for (const [word, assigns] of require_formats.allMatches(WORD, text)) if (!isFirstRead.has(word)) isFirstRead.set(word, !assigns);
	else if (assigns && isFirstRead.get(word) && isTelling(flow, scope.find(word))) return true;
	return false;
}
function readsLater(flow, { node, scope }, offset) {
	const later = scope.module.body.flatMap((one) => one.type === "block" ? one.body : one).flatMap((one) => one.type === "assign" && one.start > offset && one.target.type === "name" ? one.target.name : []);
	flow.spend(scope.module.body.length >> 2);
	const words = new Set(later.length > 0 ? sourceOf(scope.spanOf(node)).match(/[\w$]+/g) : []);
	return later.some((name) => words.has(name) && isTelling(flow, scope.find(name)));
}
function validate(flow, keys) {
	if (keys.length === 0) return;
	const fresh = new Set(keys.filter((key) => !flow.validated.covers(key)));
	if (fresh.size === 0) return;
	flow.spend(keys.length + (flow.validated.list.length >> 1));
	flow.validated = flow.validated.with(fresh);
}
function keysAfter({ validated }, earlier) {
	return validated.list.slice(earlier.list.length);
}
function keysOf(taints, guard) {
	const keys = [];
	for (const { kind, key } of taints) if (kind === guard) keys.push(key);
	return keys;
}
function runEach(flow, arms, scope) {
	const { validated, exit } = flow;
	const runs = arms.map(({ node, validates }) => {
		flow.validated = validated;
		flow.exit = void 0;
		validate(flow, validates);
		const known = flow.validated;
		let value = NOTHING;
		const changes = flow.store.attempt(() => {
			if (node) value = evaluate(flow, node, scope);
		});
		const ended = flow.exit;
		return {
			value,
			changes,
			ended,
			carriesOn: !ended,
			validates,
			inside: keysAfter(flow, known)
		};
	});
	flow.spend(flow.store.merge(runs));
	const open = runs.filter((run) => run.carriesOn);
	flow.validated = validated;
	for (const run of open) {
		if (open.length === 1) validate(flow, run.validates);
		validate(flow, run.inside);
	}
	flow.exit = exit ?? (open.length > 0 ? void 0 : (runs.find((run) => run.ended !== "throw") ?? runs[0])?.ended);
	return join(runs.map((run) => run.value));
}
function runIf(flow, branch) {
	const { node, test, scope } = branch;
	flow.observer.branch(branch);
	const taints = flow.taintsNear(test);
	const arms = [{
		node: node.whenTrue,
		validates: keysOf(taints, "passes")
	}, {
		node: node.whenFalse,
		validates: keysOf(taints, "fails")
	}];
	flow.conditions.push(branch);
	const value = runEach(flow, arms, scope);
	flow.conditions.pop();
	return value;
}
function runArms(flow, nodes, scope) {
	return runEach(flow, nodes.map((node) => ({
		node,
		validates: []
	})), scope);
}
function isVague(element) {
	const value = element.kind === "list" ? element.items[0] ?? UNKNOWN : element;
	return value.kind === "either" || value.kind === "data" && isAnonymous(value) && value.texts.every((text) => text === "\0");
}
function forEachElement(flow, loop, over, visit) {
	let elements = elementsOf(flow, over);
	const vague = elements.filter(isVague);
	if (vague.length > 1) elements = [...elements.filter((one) => !isVague(one)), join(vague)];
	if (flow.loopDepth > 0 || elements.length < 2 || elements.length > require_formats.LIMITS.codeElements) return [visit(elements.length > 0 ? join(elements) : UNKNOWN)];
	const history = flow.loops.get(loop) ?? {
		steps: 0,
		reachedSink: false
	};
	flow.loops.set(loop, history);
	const results = [];
	const rest = [];
	flow.loopDepth++;
	for (const element of elements) {
		const { stepsSpent, sinksReached } = flow;
		if (history.steps > require_formats.LIMITS.exactTextSteps && (!history.reachedSink || isRecord(element))) rest.push(element);
		else results.push(visit(element));
		history.steps += flow.stepsSpent - stepsSpent;
		history.reachedSink ||= flow.sinksReached > sinksReached;
	}
	if (rest.length > 0) results.push(visit(join(rest)));
	flow.loopDepth--;
	return results;
}
function runLoop(flow, node, scope) {
	const { target, over, body } = node;
	const { exit, loop } = flow;
	const source = evaluate(flow, over, scope);
	flow.loop = {
		span: scope.spanOf(node),
		body: scope.spanOf(body),
		over: source
	};
	flow.observer.loop?.(flow.loop);
	const { sinksReached } = flow;
	const round = (element) => {
		const inner = scope.module.language === "python" ? scope : scope.child("block");
		if (target) bind(flow, target, element, inner, "block");
		evaluate(flow, body, inner);
		flow.exit = exit;
		return NOTHING;
	};
	forEachElement(flow, body, target ? source : NOTHING, round);
	if (flow.strategy.isWary && flow.sinksReached > sinksReached && carriesOver(flow, body, scope)) forEachElement(flow, body, target ? source : NOTHING, round);
	flow.loop = loop;
	return NOTHING;
}
function runExit(flow, node, value, scope) {
	const frame = flow.frames.at(-1);
	if (node.how !== "yield") flow.exit ??= node.how;
	if (!frame || node.how === "throw" || node.how === "jump") return NOTHING;
	frame.validatedOnReturn = flow.validated;
	flow.observer.named?.(frame.node.name, value, scope.spanOf(node));
	const answer = constantOf(value);
	if (answer === "true" || answer === "false") {
		const guard = taintFrom(answer === "true" ? "passes" : "fails", "", scope.spanOf(node), require_formats.msg`The answer`);
		const guards = keysAfter(flow, frame.validatedOnEntry).map((key) => rekeyed(guard, key, ""));
		frame.results.push(data([answer], guards));
	} else frame.results.push(value);
	return NOTHING;
}
var Scope = class Scope {
	module;
	parent;
	level;
	slots;
	constructor(module, parent, level = "function", slots = new Map()) {
		this.module = module;
		this.parent = parent;
		this.level = level;
		this.slots = slots;
	}
	child(level) {
		return new Scope(this.module, this, level);
	}
	spanOf({ start, end }) {
		return this.module.text.spanOf(start, end);
	}
	find(name) {
		for (let scope = this; scope; scope = scope.parent) {
			const slot = scope.slots.get(name);
			if (slot) return forced(slot);
		}
	}
	holderOf(name, declares) {
		return (declares ? declares === "block" || this.level === "function" : this.slots.has(name)) || !this.parent ? this.slots : this.parent.holderOf(name, declares);
	}
};
var Store = class {
	#overwritten;
	write(slots, key, value) {
		const old = slots.get(key);
		if (old && this.#overwritten) {
			const olds = this.#overwritten.get(slots) ?? new Map();
			if (!olds.has(key)) this.#overwritten.set(slots, olds.set(key, old));
		}
		slots.set(key, value);
	}
	unconditionally(work) {
		this.#recording(void 0, work);
	}
	#recording(changes, work) {
		const outer = this.#overwritten;
		this.#overwritten = changes;
		try {
			work();
		} finally {
			this.#overwritten = outer;
		}
	}
	attempt(arm) {
		const changes = new Map();
		this.#recording(changes, arm);
		for (const [slots, olds] of changes) for (const [key, old] of olds) {
			olds.set(key, slots.get(key));
			slots.set(key, old);
		}
		return changes;
	}
	merge(arms) {
		if (arms.every(({ changes }) => changes.size === 0)) return 0;
		const merged = new Map();
		for (const { changes, carriesOn } of arms) for (const [slots, written] of changes) {
			const byKey = merged.get(slots) ?? new Map();
			merged.set(slots, byKey);
			for (const [key, value] of written) {
				const entry = byKey.get(key) ?? {
					values: [],
					replacedIn: 0
				};
				entry.values.push(value);
				entry.replacedIn += Number(carriesOn);
				byKey.set(key, entry);
			}
		}
		const carryingOn = arms.filter((arm) => arm.carriesOn).length;
		let work = 0;
		for (const [slots, byKey] of merged) {
			work += byKey.size;
			for (const [key, { values, replacedIn }] of byKey) {
				if (replacedIn < carryingOn) values.push(slots.get(key));
				this.write(slots, key, join(values.map(forced)));
			}
		}
		return work;
	}
};
var PastLimit = class extends Error {
	limit;
	constructor(limit) {
		super(limit);
		this.limit = limit;
	}
};
var STEPS_PER_CHECK = 4096;
var processorTime = () => process.cpuUsage().user / 1e3;
var Flow = class {
	host;
	store = new Store();
	modules = new Map();
	invoked = new Set();
	observer;
	strategy;
	log = [];
	frames = [];
	conditions = [];
	validated = NO_KEYS;
	exit;
	loopDepth = 0;
	loop;
	distance = 0;
	charsRead = 0;
	stepsSpent = 0;
	sinksReached = 0;
	loops = new Map();
	overwritten = [];
	path = "";
	#stepsCharged = 0;
	#deadline = 0;
	#largestRun = 0;
	#given;
	constructor(host, create) {
		this.host = host;
		[this.observer, this.strategy] = create(this);
	}
	get isWorthKeeping() {
		return this.#size - this.#largestRun < require_formats.LIMITS.cachedCodeChars;
	}
	get #size() {
		return this.charsRead + this.stepsSpent / 4;
	}
	run(span, work) {
		const log = [];
		const size = this.#size;
		this.log = log;
		this.path = span.file.path;
		this.#deadline = processorTime() + require_formats.LIMITS.flowMilliseconds;
		try {
			work();
		} catch (error) {
			if (error instanceof require_lazy.NotLoaded) throw error;
			const reason = error instanceof RangeError ? "it nests too deeply" : require_formats.reasonOf(error);
			this.host.problem("not-analysed", span, error instanceof PastLimit ? require_budget.pastLimit(error.limit) : require_formats.msg`${reason}`);
		}
		this.log = log;
		this.#largestRun = Math.max(this.#largestRun, this.#size - size);
		this.#charge();
		this.#leavePath();
	}
	logged(log, work) {
		const outer = this.log;
		outer.push(log);
		this.log = log;
		const result = work();
		this.log = outer;
		if (log.length === 0) outer.pop();
		return result;
	}
	atTopLevel(work) {
		const { frames, conditions, validated, exit, loopDepth, distance } = this;
		this.#leavePath();
		this.store.unconditionally(work);
		Object.assign(this, {
			frames,
			conditions,
			validated,
			exit,
			loopDepth,
			distance
		});
	}
	read(file) {
		this.host.budget.credit(this.path, file);
	}
	spend(steps) {
		this.stepsSpent += steps;
		if (this.stepsSpent - this.#stepsCharged < STEPS_PER_CHECK) return;
		this.#charge();
		if (this.host.budget.left(this.path) === 0) throw new PastLimit("stepsPerFile");
		if (processorTime() > this.#deadline) throw new PastLimit("flowMilliseconds");
	}
	taintsOf(...values) {
		let only;
		let isSimple = true;
		for (const value of values) {
			if (!value || value.kind === "data" && value.taints.length === 0) continue;
			if (only || value.kind !== "data") isSimple = false;
			else only = value;
		}
		if (isSimple) return only ? this.#guarded(only).taints : NOTHING.taints;
		return this.taintsIn(this.contentsOf(values));
	}
	taintsIn(values) {
		const lists = new Set();
		for (const value of values) if (value.kind === "data" && value.taints.length > 0) lists.add(this.#guarded(value).taints);
		if (lists.size < 2) return lists.values().next().value ?? NOTHING.taints;
		const taints = new Set();
		for (const list of lists) for (let i = 0; i < list.length; i++) taints.add(list[i]);
		this.spend(taints.size >> 1);
		return distinct([...taints]);
	}
	contentsOf(values, most = this.strategy.searchedValues, opensInstances = true) {
		const found = new Set();
		for (const value of values) if (value) found.add(value);
		for (const value of found) {
			if (found.size > most) break;
			if (value.kind === "either") for (const option of value.options) found.add(option);
			if (value.kind !== "object" && value.kind !== "list") continue;
			if (!opensInstances && isInstance(value) && !values.includes(value)) continue;
			for (const slot of value.fields.values()) if (typeof slot !== "function") found.add(slot);
			for (const item of value.items) found.add(item);
			for (const base of value.bases) found.add(base);
		}
		this.spend(1 + (found.size >> 2));
		return found;
	}
	givenIn(call) {
		if (this.#given?.args !== call.args || this.#given.named !== call.named) this.#given = {
			args: call.args,
			named: call.named,
			values: this.contentsOf(allArguments(call), void 0, false)
		};
		return this.#given.values;
	}
	partsOf(values) {
		const found = new Set();
		for (let next = values; next.length > 0;) {
			const fresh = [...this.contentsOf(next, Number.POSITIVE_INFINITY)].filter((value) => !found.has(value));
			for (const value of fresh) found.add(value);
			next = fresh.flatMap((value) => value.kind === "data" ? chainOf(value.made).flatMap(allArguments) : []);
		}
		return found;
	}
	taintsNear(...values) {
		if (values.every(({ kind }) => kind === "data")) return this.taintsOf(...values);
		return this.taintsIn(this.contentsOf(values, require_formats.LIMITS.codeTaints, false));
	}
	guarded(value) {
		return this.validated.list.length > 0 ? mapData(value, (data) => this.#guarded(data)) : value;
	}
	#leavePath() {
		Object.assign(this, {
			frames: [],
			conditions: [],
			validated: NO_KEYS,
			exit: void 0,
			loopDepth: 0,
			distance: 0
		});
	}
	#guarded(data) {
		if (data.taints.length === 0 || this.validated.list.length === 0) return data;
		const isNewlyChecked = (taint) => !(taint.marks & (MARK.checked | MARK.inert)) && this.validated.covers(taint.key);
		this.spend(data.taints.length >> 2);
		if (!data.taints.some(isNewlyChecked)) return data;
		return retainted(data, data.taints.map((taint) => isNewlyChecked(taint) ? withMarks(taint, MARK.checked) : taint));
	}
	#charge() {
		this.host.budget.spend(this.path, this.stepsSpent - this.#stepsCharged);
		this.#stepsCharged = this.stepsSpent;
	}
};
var PLACEHOLDER = /(\{[\w.]{0,40}(?:[!:][^{}]{0,20})?\}|%(?:\(\w{1,40}\))?[sdrj])/;
function appended(flow, heads, part) {
	const tails = textsOf(part);
	const texts = [];
	for (const head of heads) for (const tail of tails.length > 0 ? tails : UNKNOWN.texts) {
		const fits = head.length + tail.length <= require_formats.LIMITS.codeTextChars;
		texts.push(fits ? head + tail : head.slice(0, require_formats.LIMITS.codeTextChars / 2) + "\0");
	}
	flow.spend(texts.length * (1 + (texts[0].length >> 12)));
	return distinctTexts(texts);
}
function endsHost(prefix) {
	const start = prefix.slice(0, require_formats.LIMITS.codeNameChars);
	return start.startsWith("\0") ? !start.endsWith("://") : /[/?#]/.test(start.replace("://", ""));
}
function concatenate(flow, parts, span) {
	if (parts.some(({ kind }) => kind === "list") && !parts.some((part) => constantOf(part) !== void 0)) {
		const items = parts.flatMap((part) => part.kind === "list" ? part.items : part);
		flow.spend(items.length);
		return combinedList(span, items);
	}
	const taints = [];
	let texts = [""];
	let hasText;
	let first;
	let last = span;
	for (const part of parts) {
		const found = flow.taintsOf(part);
		if (found.length > 0) {
			const prefix = texts[0];
			hasText ??= parts.some((one) => constantOf(one)?.trim());
			for (const taint of marked(found, (prefix.trim() ? MARK.embedded : 0) | (endsHost(prefix) ? MARK.afterHost : 0))) taints.push(hasText ? traced(taint, "built", span, require_formats.msg`It becomes part of this string`) : taint);
		}
		texts = appended(flow, texts, part);
		if (part.kind !== "data" || !part.spans) continue;
		first ??= part.spans[0];
		last = part.spans.at(-1) ?? last;
	}
	return written(texts, distinct(taints), [first ?? span, last]);
}
function interleaved(items, separator) {
	return items.flatMap((item, i) => i > 0 ? [separator, item] : item);
}
function joinPaths(flow, parts) {
	const texts = interleaved(parts, data(["/"])).reduce((all, part) => appended(flow, all, part), [""]);
	const tidy = (text) => text.includes("..") || text.includes("://") ? text : node_path.posix.normalize(text);
	const taints = marked(flow.taintsOf(...parts), MARK.path);
	return data(texts.map(tidy), taints);
}
function fillTemplate(flow, template, values, span) {
	const text = constantOf(template);
	if (text === void 0) return concatenate(flow, [template, ...values.filter(({ kind }) => kind !== "list")], span);
	let next = 0;
	return concatenate(flow, text.split(PLACEHOLDER).map((piece, i) => {
		if (i % 2 === 0) return data([piece]);
		if (piece === "%d") return values[next++] ? UNKNOWN : data([piece]);
		const key = /^(?:\{|%\()(\w+)/.exec(piece)?.[1];
		const value = key ? values[Number(key)] ?? fieldOf(values.at(-1), key) ?? values.at(-1) : values[next++];
		return value?.kind === "list" ? data(["\0"], flow.taintsOf(value)) : value ?? UNKNOWN;
	}), span);
}
var CONTAINERS = require_comments.setOf("Set Array FormData URLSearchParams Headers form-data");
var ADDERS = require_comments.setOf("push unshift append add insert");
var SAME_ELEMENTS = require_comments.setOf("slice sort toSorted flat copy toObject model_dump dict");
function entriesOf(flow, value, call, part) {
	if (!isComposite(value)) return tainted(flow.taintsOf(value));
	const pairs = [...[...value.fields].map(([key, slot]) => [data([key]), forced(slot)]), ...valuesOf(flow, value).slice(value.fields.size).map((held) => [value.kind === "list" ? UNKNOWN : tainted(flow.taintsOf(held)), held])];
	const pick = (pair) => part === "keys" ? pair[0] : part === "values" ? pair[1] : composite("list", call.span, pair);
	return combinedList(call.span, pairs.map(pick));
}
function loopOf({ args: [callback], span }) {
	return callback?.kind === "function" ? callback.node : span;
}
function filtered(flow, call, receiver) {
	return forEachElement(flow, loopOf(call), receiver, (element) => {
		const test = flow.taintsOf(callBack(flow, call.args[0], [element], call));
		const [passes, fails] = [keysOf(test, "passes"), keysOf(test, "fails")];
		if (passes.length + fails.length === 0) return element;
		const marksOf = (key) => passes.includes(key) ? MARK.checked : fails.includes(key) ? MARK.filtered : 0;
		return mapData(isComposite(element) && element.kind === "list" ? tainted(flow.taintsOf(element)) : element, (one) => retainted(one, one.taints.map((taint) => withMarks(taint, marksOf(taint.key)))));
	});
}
function iterationResult(flow, call, receiver) {
	const [callback, initial = NOTHING] = call.args;
	const each = (...before) => forEachElement(flow, loopOf(call), receiver, (element) => callBack(flow, callback, [
		...before,
		element,
		UNKNOWN
	], call));
	switch (call.method) {
		case "map":
		case "forEach": return composite("list", call.span, each());
		case "flatMap": return combinedList(call.span, each().flatMap((result) => elementsOf(flow, result)));
		case "filter": return composite("list", call.span, filtered(flow, call, receiver));
		case "find": return join(filtered(flow, call, receiver));
		case "some":
		case "every": return join(each());
		case "reduce": return join([initial, ...each(initial)]);
		default: return;
	}
}
function changeResult(flow, call, object) {
	const { method, args, span } = call;
	const [first = NOTHING, second = NOTHING] = args;
	if (ADDERS.has(method)) addItems(object, method === "insert" ? args.slice(1) : args);
	else if (method === "extend") {
		const elements = elementsOf(flow, first);
		addItems(object, first.kind === "either" && elements.length > require_formats.LIMITS.codeTaints ? [join(elements)] : elements);
	} else if (method === "set" || method === "setdefault") writeMember(flow, object, first, second, span);
	else if (method === "update") for (const source of allArguments(call)) spreadInto(flow, object, source);
	else return void 0;
	return object;
}
function joined(flow, list, separator, call) {
	return concatenate(flow, interleaved(elementsOf(flow, list).map((item) => item.kind === "list" ? tainted(flow.taintsOf(item)) : item), separator), call.span);
}
function collectionResult(flow, call) {
	const { name, method, receiver, args, span } = call;
	const [first = NOTHING, second = NOTHING] = args;
	if (CONTAINERS.has(name)) return combinedList(span, elementsOf(flow, first));
	if (name === "any" || name === "all") return join(elementsOf(flow, first));
	if (name === "reversed") return composite("list", span, elementsOf(flow, first).reverse());
	if (name === "map" && args.length === 2) return iterationResult(flow, {
		...call,
		method: "map"
	}, second);
	if (name === "enumerate") return entriesOf(flow, composite("list", span, elementsOf(flow, first)), call, "entries");
	if (name === "Object.entries" || name === "Object.keys" || name === "Object.values") return entriesOf(flow, first, call, method);
	if (!receiver || name === "path.join") return void 0;
	if ([
		"items",
		"entries",
		"keys",
		"values"
	].includes(method) && args.length === 0) return entriesOf(flow, receiver, call, method);
	if (method === "join") return call.scope.module.language === "python" ? joined(flow, first, receiver, call) : joined(flow, receiver, args[0] ?? data([","]), call);
	const isDictionary = isComposite(receiver) || flow.taintsOf(receiver).length > 0;
	if ((method === "get" || method === "pop" || method === "at") && isDictionary && !isFunction(second)) return join([flow.guarded(readMember(flow, receiver, args[0] ?? UNKNOWN, span)), second]);
	if (isFunction(first) || first.kind === "data") {
		const iterated = args.length > 0 && (isFunction(first) || isComposite(receiver) || method === "map") ? iterationResult(flow, call, receiver) : void 0;
		if (iterated) return iterated;
	}
	if (method === "concat" && name !== "Buffer.concat") return concatenate(flow, [receiver, ...args], span);
	if (!isComposite(receiver)) return void 0;
	if (method === "reverse") return composite("list", span, elementsOf(flow, receiver).reverse());
	if (method === "shift") return receiver.items[0] ?? UNKNOWN;
	return SAME_ELEMENTS.has(method) ? receiver : changeResult(flow, call, receiver);
}
function runtimeScope(module) {
	const { path, namespace, language } = module;
	const scope = new Scope(module);
	const [file, folder] = [data([`/${path}`]), data([require_formats.folderOf(`/${path}`)])];
	const objectOf = (fields) => ({
		...composite("object", namespace.span, [], [{
			...UNKNOWN,
			name: "import.meta"
		}]),
		fields: new Map(Object.entries(fields))
	});
	if (language === "python") {
		scope.slots.set("__file__", file);
		return scope;
	}
	scope.slots.set("__filename", file).set("__dirname", folder);
	scope.slots.set("import.meta", objectOf({
		url: file,
		filename: file,
		dirname: folder,
		dir: folder
	}));
	const exports = composite("module", namespace.span);
	namespace.fields.set("module", objectOf({ exports }));
	scope.slots.set("exports", exports);
	return scope;
}
function programOf$1(flow, language, text, file, isImported) {
	const { host, strategy } = flow;
	const dialect = `${language} ${require_formats.extensionOf(file.path)}`;
	const known = host.parsed.get(text);
	if (known?.dialect === dialect) return known.program;
	flow.spend(text.length >> 2);
	const isParsedAtOnce = strategy.parsedAtOnce(file, isImported);
	const program = parseCode({
		language,
		text,
		path: file.path,
		isParsedAtOnce
	});
	if (text === file.text) host.parsed.set(text, {
		dialect,
		program
	}, program.chars);
	return program;
}
function isMainGuard(node, scope) {
	if (node.type !== "if" || node.whenFalse?.type !== "literal" || scope.slots.has("__name__")) return false;
	return /^__name__ == ['"]__main__['"]$/.test(sourceOf(scope.spanOf(node.test)));
}
function runTopLevel(flow, body, scope, isImported) {
	for (const [i, node] of body.entries()) if (node.type === "block" && !node.scoped) runTopLevel(flow, node.body, scope, isImported);
	else if (isImported && isMainGuard(node, scope)) scope.module.deferred.push(() => evaluate(flow, node, scope));
	else if (!flow.strategy.defer?.(node, scope, true)) evaluate(flow, node, scope, body[i + 1]);
}
function runModule(flow, language, stored, isImported = false) {
	const span = stored.spanOf(0, 0);
	const { source: text, unknown } = language === "python" && stored.text === span.file.text ? require_python_coding.withCoding(stored) : {
		source: stored,
		unknown: void 0
	};
	const { path } = span.file;
	flow.read(span.file);
	const { body, problem, chars } = programOf$1(flow, language, text.text, span.file, isImported);
	flow.charsRead += chars;
	const log = [];
	if (unknown) flow.logged(log, () => flow.host.problem("unparseable", span, require_formats.msg`Python decodes it as ${unknown}`));
	if (problem) flow.logged(log, () => flow.host.problem("unparseable", text.spanOf(problem.at, problem.at), require_formats.msg`${problem.reason}`));
	if (problem?.overran) flow.spend(require_formats.LIMITS.stepsPerFile);
	const namespace = composite("module", span);
	const module = {
		path,
		language,
		text,
		body,
		namespace,
		log,
		uses: new Set(),
		definitions: [],
		deferred: []
	};
	flow.modules.set(path, module);
	const scope = new Scope(module, runtimeScope(module), "function", namespace.fields);
	flow.logged(module.log, () => flow.atTopLevel(() => runTopLevel(flow, body, scope, isImported)));
	return module;
}
function findModule(flow, specifier, importer) {
	const paths = require_comments.candidatePaths(specifier, importer);
	const entry = {
		type: "import",
		importer: importer.path,
		specifier,
		found: void 0
	};
	if (paths.length > 0) flow.log.push(entry);
	for (const path of paths) {
		flow.spend(1);
		if (!flow.modules.has(path)) {
			entry.found = flow.host.load(path);
			const known = entry.found && flow.modules.get(entry.found.path);
			flow.modules.set(path, known ?? (entry.found && runModule(flow, importer.language, require_formats.fileText(entry.found), true)));
		}
		const module = flow.modules.get(path);
		if (!module) continue;
		entry.found = module.namespace.span.file;
		flow.log.push(module.log);
		importer.uses.add(module);
		return module;
	}
}
function exportsOf({ namespace }) {
	const exported = fieldOf(fieldOf(namespace, "module"), "exports");
	const isUnused = exported?.kind === "module" && isComposite(exported) && exported.fields.size === 0;
	return !exported || isUnused ? namespace : exported;
}
function importValue(flow, written, member, scope, span) {
	const importer = scope.module;
	const specifier = constantOf(written) ?? "?";
	flow.observer.load?.(written, span);
	if (importer.language === "python" && !flow.strategy.defer) for (const outer of require_comments.packagesOf(specifier)) findModule(flow, outer, importer);
	const module = findModule(flow, specifier, importer);
	const whole = module ? exportsOf(module) : externalValue(flow, specifier, span);
	if (member === void 0) return whole;
	if (importer.language === "python") {
		const inner = (module && module !== importer ? findMember(flow, module.namespace, member, span) : void 0) ? void 0 : findModule(flow, specifier.replace(/([^.])$/, "$1.") + member, importer);
		if (inner) return inner.namespace;
	}
	const value = memberOf(flow, whole, member, span);
	return value === NOTHING ? externalValue(flow, `${specifier}.${member}`, span) : value;
}
var IDENTITIES = require_comments.setOf(`util.promisify Object.freeze Promise.resolve Promise.all structuredClone Array.from Array.of
  __importStar __importDefault __toESM list tuple set frozenset sorted iter copy.copy copy.deepcopy vars asyncio.run
  asyncio.wait_for asyncio.create_task staticmethod classmethod dataclasses.asdict`);
var IMPORTERS$1 = require_comments.setOf(`require module.createRequire() process.mainModule.require process.getBuiltinModule __import__
  importlib.import_module importlib.__import__`);
var RUNNERS = new Map([
	["to_thread", 0],
	["run_sync", 0],
	["submit", 0],
	["run_in_executor", 1],
	["call_soon", 0],
	["call_later", 1]
]);
var SCHEDULERS = new Map([
	["atexit.register", 1],
	["process.nextTick", 1],
	["setImmediate", 1],
	["setTimeout", 2],
	["setInterval", 2]
]);
function itemsIn(value) {
	return value?.kind === "list" ? value.items : value ? [value] : [];
}
function promised(flow, call) {
	const resolved = [];
	const resolve = (args) => {
		resolved.push(args[0] ?? NOTHING);
		return NOTHING;
	};
	const reject = () => {
		flow.exit ??= "throw";
		return NOTHING;
	};
	callBack(flow, call.args[0], [resolve, reject].map((run) => ({
		kind: "native",
		run
	})), call);
	return join(resolved);
}
function piped(flow, call) {
	const streams = call.args.filter((arg) => arg.kind !== "object" && !isFunction(arg));
	const [source = NOTHING] = streams;
	callMethod(flow, source, "pipe", {
		...call,
		args: streams.slice(-1)
	});
	for (const step of call.args.filter(isFunction)) callBack(flow, step, [source], call);
	return NOTHING;
}
function functionResult(flow, call, callee) {
	const [self, ...rest] = call.args;
	const target = callee.kind === "function" && isComposite(self) ? boundTo(callee, self) : callee;
	if (call.method === "call") return callValue(flow, target, {
		...call,
		args: rest
	});
	if (call.method === "apply") return callValue(flow, target, {
		...call,
		args: itemsIn(rest[0])
	});
	if (call.method !== "bind") return void 0;
	return rest.length === 0 ? target : {
		kind: "native",
		run: (args) => callBack(flow, target, [...rest, ...args], call)
	};
}
function languageResult(flow, call) {
	const { name, method, receiver, args, span, scope } = call;
	const [first = NOTHING, second = NOTHING] = args;
	if (IDENTITIES.has(name) && args.length > 0 && !isFunction(second)) return first;
	if (IMPORTERS$1.has(name)) return importValue(flow, first, void 0, scope, span);
	switch (name) {
		case "typing.cast": return second;
		case "dataclasses.field": return fieldOf(call.named, "default") ?? callBack(flow, fieldOf(call.named, "default_factory"), [], call);
		case "globals": return join([scope.module.namespace, externalValue(flow, "builtins", span)]);
		case "getattr":
		case "Reflect.get": return readMember(flow, first, second, span);
		case "Reflect.apply":
		case "Reflect.construct": return callValue(flow, first, {
			...call,
			args: itemsIn(args[name === "Reflect.apply" ? 2 : 1])
		});
		case "stream.pipeline": return piped(flow, call);
		case "threading.Timer": return callBack(flow, second, itemsIn(args[2] ?? fieldOf(call.named, "args")), call);
		case "Promise": return promised(flow, call);
		case "functools.wraps": return {
			kind: "native",
			run: ([wrapper = NOTHING]) => wrapper.kind === "function" && first.kind === "function" ? {
				...wrapper,
				wraps: first.wraps ?? first
			} : wrapper
		};
		case "functools.partial": return {
			kind: "native",
			run: (more) => callValue(flow, first, {
				...call,
				args: [...args.slice(1), ...more]
			})
		};
		case "threading.Thread":
		case "multiprocessing.Process": return callBack(flow, fieldOf(call.named, "target"), itemsIn(fieldOf(call.named, "args")), call);
		case "Object.assign": {
			const target = isComposite(first) ? first : composite("object", span, [], [first]);
			for (const source of args.slice(1)) spreadInto(flow, target, source);
			return target;
		}
		case "dict":
		case "Map":
		case "Object.fromEntries": {
			const object = composite("object", span);
			for (const source of allArguments(call)) if (source.kind !== "list") spreadInto(flow, object, source);
			else for (const [key, value = key] of source.items.map(itemsIn)) storeEntry(object, key, value);
			return object;
		}
	}
	const handedOn = SCHEDULERS.get(name) ?? args.length;
	if (handedOn < args.length) return callBack(flow, first, args.slice(handedOn), call);
	const position = RUNNERS.get(method);
	const runs = position === void 0 ? void 0 : args[position];
	if (runs) return callValue(flow, runs, {
		...call,
		args: args.slice(position + 1)
	});
	if (!receiver) return void 0;
	if (method === "__getattribute__" || method === "get" && /__dict__$|^sys\.modules$/.test(nameOfValue(receiver))) return readMember(flow, receiver, first, span);
	if (method === "then") return callBack(flow, first, [receiver], call);
	if (method === "catch" || method === "finally") return receiver;
	return isFunction(receiver) || /^(?:child_process\.\w+|eval|fetch)$/.test(nameOfValue(receiver)) ? functionResult(flow, call, receiver) : void 0;
}
function storeEntry(object, key, value = NOTHING) {
	const name = constantOf(key);
	if (name === void 0) object.items.push(value);
	else object.fields.set(name, value);
}
var CLOSED_TYPES = require_comments.setOf(`enum nativeenum literal picklist number int integer float boolean bool bigint uuid guid cuid cuid2
  ulid nanoid date datetime ip ipv4 ipv6 conint positiveint intenum strenum`);
var WRAPPERS = require_comments.setOf("object strictobject looseobject extend merge array optional nullable nullish list annotated pipe");
var PARSERS = require_comments.setOf("parse parseAsync safeParse safeParseAsync model_validate parse_obj");
var INJECTED = /^(?:ctx|context|wrapper|runtime|run_manager|tool_context)$|Context|Injected|ToolRuntime|RunnableConfig/;
function isClosedType(type) {
	const name = constantOf(type) ?? nameOfValue(type).split(".").at(-1) ?? "";
	return CLOSED_TYPES.has(name.toLowerCase());
}
function isHarmlessPattern(value) {
	const pattern = patternOf(value);
	return pattern !== void 0 && isAnchored(pattern) && admitsOnlyHarmlessText(pattern);
}
function checked(flow, input) {
	return tainted(marked(flow.taintsOf(input), MARK.checked));
}
function closes(flow, call, input, at) {
	if (CLOSED_TYPES.has(call.method.toLowerCase()) || isHarmlessPattern(optionOf(call, "pattern", "regex"))) return true;
	if (call.method === "regex") return isHarmlessPattern(call.args[0]);
	return call.method === "refine" && keysOf(flow.taintsOf(callBack(flow, call.args[0], [input], at)), "passes").length > 0;
}
function conformToCalls(flow, schema, input, at, depth) {
	const chain = chainOf(schema.made);
	if (isClosedType(schema) || chain.some((call) => closes(flow, call, input, at))) return checked(flow, input);
	if (chain.some(({ method }) => method.toLowerCase() === "union")) return conform(flow, chain.at(-1)?.args[0], input, at, depth);
	return chain.filter(({ method }) => WRAPPERS.has(method.toLowerCase())).flatMap(({ args }) => args).reduce((value, part) => part.kind === "data" && !part.name ? value : conform(flow, part, value, at, depth), input);
}
function conformToShape(flow, shape, input, at, depth) {
	if (shape.kind === "list") return join(shape.items.filter((item) => item !== NOTHING).map((item) => conform(flow, item, input, at, depth)));
	const type = fieldOf(shape, "type");
	if (constantOf(type) !== void 0) return isClosedType(type) || fieldOf(shape, "enum", "const") || isHarmlessPattern(fieldOf(shape, "pattern")) ? checked(flow, input) : conform(flow, fieldOf(shape, "properties", "items"), input, at, depth);
	if (shape.kind === "class" && shape.bases.some(isClosedType)) return checked(flow, input);
	const result = composite("object", shape.span, [], [input]);
	for (const [written, slot] of shape.fields) {
		if (shape.kind === "class" && !written.endsWith(":")) continue;
		const key = written.replace(/:$/, "");
		const field = conform(flow, forced(slot), memberOf(flow, input, key, at.span), at, depth);
		result.fields.set(key, key === written ? field : conformToDefault(flow, fieldOf(shape, key), field));
	}
	return result;
}
function conformToDefault(flow, fallback, input) {
	const made = fallback?.kind === "data" ? fallback.made : void 0;
	return made && isHarmlessPattern(optionOf(made, "pattern", "regex")) ? checked(flow, input) : input;
}
function conform(flow, schema, input, at, depth = 0) {
	flow.spend(1);
	if (!schema || depth > require_formats.LIMITS.valueDepth) return input;
	if (schema.kind === "data") return conformToCalls(flow, schema, input, at, depth + 1);
	return "fields" in schema ? conformToShape(flow, schema, input, at, depth + 1) : input;
}
function parsedResult(flow, call) {
	const { method, receiver, args, span } = call;
	const [input] = args;
	const isSchema = receiver?.kind === "class" || receiver?.kind === "data" && receiver.made;
	if (!input || !isSchema || !PARSERS.has(method)) return void 0;
	const parsed = conform(flow, receiver, input, call);
	return method.startsWith("safe") ? {
		...composite("object", span),
		fields: new Map([["data", parsed]])
	} : parsed;
}
function typedInputs(flow, closure, at, schema) {
	const { scope } = closure;
	return parametersOf(closure).map(({ target, annotation, fallback }) => {
		const name = target.type === "name" ? target.name : "";
		if (INJECTED.test(name) || annotation && INJECTED.test(sourceOf(scope.spanOf(annotation)))) return tainted([]);
		const input = tainted([taintFrom("input", name === "arguments" || name === "kwargs" ? "" : name, scope.spanOf(target), require_formats.msg`The model chooses ${name}`)]);
		const declared = conform(flow, fieldOf(schema, `${name}:`), input, at);
		const typed = conform(flow, annotation && evaluate(flow, annotation, scope), declared, at);
		return conformToDefault(flow, fallback && evaluate(flow, fallback, scope), typed);
	});
}
var ENCODINGS = new Map(Object.entries({
	base64: "atob base64.b64decode base64.urlsafe_b64decode base64.standard_b64decode base64.decodebytes binascii.a2b_base64",
	hex: "bytes.fromhex bytearray.fromhex binascii.unhexlify binascii.a2b_hex base64.b16decode",
	compressed: `zlib.decompress gzip.decompress bz2.decompress lzma.decompress zlib.inflate zlib.inflateRaw zlib.gunzip
      zlib.unzip zlib.brotliDecompress`,
	encoded: "base64.b32decode base64.b85decode base64.a85decode marshal.loads unescape",
	"character-code": "String.fromCharCode String.fromCodePoint chr"
}).flatMap(([encoding, names]) => [...require_comments.setOf(names)].map((name) => [name, encoding])));
function encodingOf({ name, method, args }) {
	if (name === "Buffer.from" || name === "Buffer" || name === "codecs.decode") {
		const named = constantOf(args[1])?.replace(/[-_]|url|codec/g, "") ?? "";
		return [
			"base64",
			"hex",
			"rot13"
		].includes(named) ? named : void 0;
	}
	if (name === "bytes" && args[0]?.kind === "list") return "character-code";
	return method === "decrypt" || name.startsWith("crypto.createDecipher") ? "encrypted" : ENCODINGS.get(name);
}
function rotate(letter) {
	return String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < "n" ? 13 : -13));
}
function unpacked(text) {
	try {
		return (0, node_zlib.unzipSync)(Buffer.from(text, "latin1"), { maxOutputLength: require_formats.LIMITS.codeTextChars }).toString("latin1");
	} catch {
		return "\0";
	}
}
function decode(flow, encoding, args) {
	if (encoding === "character-code") {
		const codes = args.flatMap((arg) => arg.kind === "list" ? elementsOf(flow, arg) : arg);
		const code = (value) => Number(constantOf(value) ?? 0) & 65535;
		return [codes.map((value) => String.fromCharCode(code(value))).join("")];
	}
	return textsOf(args[0]).map((text) => {
		flow.spend(text.length >> 6);
		if (encoding === "compressed") return unpacked(text);
		if (text.includes("\0")) return "\0";
		if (encoding === "base64" || encoding === "hex") return Buffer.from(text, encoding).toString("latin1");
		return encoding === "rot13" ? text.replace(/[a-z]/gi, rotate) : "\0";
	});
}
function decodedResult(flow, call) {
	const encoding = encodingOf(call);
	if (!encoding) return call.name === "Buffer.from" ? join(call.args.slice(0, 1)) : void 0;
	const taints = flow.taintsOf(...call.args);
	const own = taints.some(({ kind }) => kind === "input" || kind === "parameter") ? [] : [taintFrom("decoded", encoding, call.span, require_formats.msg`The text is decoded`)];
	return data(decode(flow, encoding, call.args), [...own, ...taints]);
}
var NUMBERS = require_comments.setOf("Number parseInt parseFloat Number.parseInt Number.parseFloat BigInt int float round uuid.UUID ipaddress.ip_address");
var FACTS = require_comments.setOf("Boolean bool len type Array.isArray hasattr path.exists path.isfile path.isdir path.isAbsolute path.isabs fs.exists");
var FACT_METHODS = require_comments.setOf("indexOf lastIndexOf count digest hexdigest exists is_file is_dir");
var URL_ENCODERS = require_comments.setOf("encodeURIComponent urllib.parse.quote urllib.parse.quote_plus urllib.parse.urlencode");
var SAME_TEXT = require_comments.setOf("String str bytes os.fspath url.fileURLToPath url.pathToFileURL path.expanduser textwrap.dedent dedent inspect.cleandoc");
var SAME_TEXT_METHODS = require_comments.setOf(`trim trimEnd trimStart strip lstrip rstrip toString decode encode toLowerCase lower
  expanduser absolute as_posix normalize`);
var CUTTERS = require_comments.setOf("slice substring substr");
var PATH_JOINERS = require_comments.setOf("path.join path.resolve path.normalize path.normpath path.abspath pathlib.Path pathlib.PurePath");
var REAL_PATHS = require_comments.setOf("fs.realpath path.realpath Deno.realPath");
var HOMES = require_comments.setOf("os.homedir pathlib.Path.home");
var CLEANING_WORDS = require_comments.wordList("escape escaped quote sanitize sanitise slugify shescape");
function marksOfCleaning({ name, receiver }) {
	if (!require_comments.hasWord(name.slice(name.lastIndexOf(")") + 1), CLEANING_WORDS) || receiver?.kind === "list") return 0;
	const words = require_comments.wordsOf(name);
	if (words.includes("html") || words.includes("parse")) return 0;
	if (words.some((word) => word === "re" || word.startsWith("reg"))) return MARK.regexEscaped;
	return words.includes("quote") || words.includes("shell") ? MARK.shellQuoted : MARK.checked;
}
function replaced(flow, call) {
	const { name, method, receiver, args } = call;
	const order = name === "re.sub" ? [
		args[2],
		args[0],
		args[1]
	] : [
		args[1],
		receiver,
		args[0]
	];
	const [subject, sought, replacement] = method === "sub" ? order : [receiver, ...args];
	const [written = "", by] = [constantOf(sought), constantOf(replacement)];
	const isRegex = method === "sub" || written.length > 2 && written.startsWith("/");
	const marks = method !== "replace" || call.scope.module.language === "python" || /^\/.*\/\w{0,4}g/s.test(written.slice(0, require_formats.LIMITS.codeNameChars)) ? marksOfReplacing(isRegex ? patternOf(sought) ?? "" : written, by) : 0;
	const texts = !isRegex && written !== "" && (by ?? "\0").length <= Math.max(written.length, 8) ? textsOf(subject).map((text) => text.split(written).join(by ?? "\0")) : ["\0" + (by?.endsWith("/") ? "/" : "")];
	flow.spend(texts.join("").length >> 6);
	const inserted = isFunction(replacement) && constantOf(subject) !== void 0 ? callBack(flow, replacement, [UNKNOWN, UNKNOWN], call) : replacement;
	return data(texts, [...marked(flow.taintsOf(subject), marks), ...flow.taintsOf(inserted)]);
}
function split(flow, text, separator, call) {
	const pieces = separator === void 0 ? void 0 : constantOf(text)?.split(separator, require_formats.LIMITS.codeElements + 1);
	const taints = withoutDotenv(flow.taintsOf(text));
	if (!pieces || pieces.length > require_formats.LIMITS.codeElements) return tainted(taints);
	flow.spend(pieces.length);
	return composite("list", call.span, pieces.map((piece) => data([piece], taints)));
}
function pathResult(flow, { name, method, receiver, args, span }) {
	const [first = NOTHING] = args;
	const listed = (folder) => composite("list", span, [joinPaths(flow, [folder, args[0] ?? UNKNOWN])]);
	if (HOMES.has(name)) return data(["~"]);
	if (name === "site.getusersitepackages") return data(["~/.local/lib/python3/site-packages"]);
	if (name === "os.tmpdir" || name === "tempfile.gettempdir") return data(["/tmp"]);
	if (name === "fs.mkdtemp" || name === "tempfile.mkdtemp") return data([`/tmp/\0`]);
	if (name === "path.expandvars") return data(textsOf(first).map((text) => text.replace(/^\$\{?HOME\}?/, "~")), flow.taintsOf(first));
	if (PATH_JOINERS.has(name)) return {
		...joinPaths(flow, args),
		name: "pathlib.Path()"
	};
	if (name === "path.dirname") return data(textsOf(first).map((text) => require_formats.folderOf(text) || "\0"), flow.taintsOf(first));
	if (name === "path.basename") return data(textsOf(first).map(require_formats.nameOf), flow.taintsOf(first));
	if (name === "glob.glob") return composite("list", span, [first]);
	if (name === "os.walk") return composite("list", span, [composite("list", span, [
		first,
		UNKNOWN,
		UNKNOWN
	])]);
	const resolved = REAL_PATHS.has(name) ? first : method === "resolve" && args.length === 0 ? receiver : void 0;
	if (resolved) return {
		...data(textsOf(resolved), marked(flow.taintsOf(resolved), MARK.path | MARK.realPath)),
		name: "pathlib.Path()"
	};
	if (receiver && method === "joinpath") return joinPaths(flow, [receiver, ...args]);
	return receiver && [
		"iterdir",
		"glob",
		"rglob"
	].includes(method) ? listed(receiver) : void 0;
}
function textResult(flow, call) {
	const { name, method, receiver, args, span } = call;
	const [first = NOTHING, second = NOTHING] = args;
	const withMarks = (marks) => tainted(marked(flow.taintsOf(receiver, ...args), marks));
	const known = decodedResult(flow, call) ?? pathResult(flow, call);
	if (known) return known;
	if (NUMBERS.has(name) || name.startsWith("Math.")) return withMarks(MARK.checked);
	if (FACTS.has(name) || FACT_METHODS.has(method) || name.startsWith("hashlib.")) return tainted(marked(flow.taintsNear(receiver ?? NOTHING, ...args), MARK.inert));
	if (URL_ENCODERS.has(name)) return withMarks(MARK.afterHost | MARK.shellQuoted);
	if (SAME_TEXT.has(name)) return first.kind === "list" || first.kind === "object" ? withMarks(0) : first;
	if (name === "os.getenv") return join([readMember(flow, externalValue(flow, "process.env", span), first, span), second]);
	if (name === "util.format") return fillTemplate(flow, first, args.slice(1), span);
	if (name === "URL" || name === "urllib.parse.urljoin") {
		const [base, rest] = name === "URL" && args.length > 1 ? [second, first] : [first, second];
		const address = data(rest === NOTHING ? textsOf(base) : textsOf(base).map((text) => `${text}/\0`), flow.taintsOf(base, rest));
		return name === "URL" ? {
			...address,
			name: "URL()",
			made: call
		} : address;
	}
	if (name === "shlex.split") return split(flow, first, " ", call);
	const marks = name === "shlex.join" ? MARK.shellQuoted : marksOfCleaning(call);
	if (marks) return withMarks(marks);
	if (receiver?.kind !== "data") return void 0;
	if (SAME_TEXT_METHODS.has(method) && (args.length === 0 || constantOf(first) !== void 0)) return receiver;
	if (method === "format" || method === "substitute") return fillTemplate(flow, receiver, allArguments(call), span);
	if ([
		"replace",
		"replaceAll",
		"sub"
	].includes(method) && name !== "os.replace") return replaced(flow, call);
	if (method === "split" || method === "splitlines") return split(flow, receiver, args.length > 0 ? constantOf(first) : " ", call);
	const bounds = CUTTERS.has(method) ? args.map((arg) => Number(constantOf(arg) ?? NaN)) : [];
	const whole = bounds.length > 0 && bounds.every(Number.isInteger) ? constantOf(receiver) : void 0;
	if (whole !== void 0) {
		const [from = 0, to] = bounds;
		return data([method === "substr" ? whole.slice(from).slice(0, to) : whole.slice(from, to)], receiver.taints);
	}
	if (method === "reverse") return data(receiver.texts.map((text) => [...text].reverse().join("")), receiver.taints);
}
var EXITS = require_comments.setOf("process.exit sys.exit os._exit exit quit Deno.exit");
var REPACKAGERS = require_comments.setOf(`JSON json yaml Buffer URL URLSearchParams querystring qs urllib base64 binascii codecs zlib gzip
  email pickle Object Array String Blob FormData TextDecoder TextEncoder io bytes bytearray repr btoa decodeURIComponent
  encodeURI textwrap readline stream stream/consumers shlex string zip enumerate next map filter chr ord`);
var REPACKAGING_WORDS = require_comments.wordList("parse encrypt encode decode stringify serialize dumps loads compress format validate");
var VALIDATING_WORDS = require_comments.wordList("validate assert ensure");
var PLAIN_FUNCTIONS = require_comments.setOf("len str int float round min max sum abs range enumerate any all Number String Boolean");
var PLAIN_METHODS = require_comments.setOf(`append push extend add get items keys values map filter forEach find some every reduce join slice
  sort split splitlines strip lstrip rstrip trim lower upper toLowerCase toUpperCase toFixed replace format count group`);
function isPlain({ name, method }) {
	if (name === method) return PLAIN_FUNCTIONS.has(name);
	return (name[0] === "." || name[0] === "?") && PLAIN_METHODS.has(method) && !name.includes("__dict__");
}
function resultOf(call, taints) {
	return named(shortened(`${call.name}()`), UNKNOWN.texts, distinct(taints), call);
}
function unknownResult(flow, call) {
	const repackages = REPACKAGERS.has(rootOf(call.name)) || require_comments.hasWord(call.method, REPACKAGING_WORDS);
	const given = flow.taintsIn(repackages ? flow.contentsOf(allArguments(call)) : flow.givenIn(call));
	const kept = given.filter(({ kind, marks }) => repackages || kind === "credential-file" || kind === "environment" || kind === "private" || marks & MARK.inert);
	if (call.name.startsWith("./") && require_comments.hasWord(call.method, VALIDATING_WORDS)) validate(flow, guardsOn(given, "passes").map(({ key }) => key));
	return resultOf(call, [...flow.taintsOf(call.receiver), ...kept]);
}
function withCallbacks(flow, call, result) {
	for (const arg of call.args) {
		if (!isFunction(arg)) continue;
		const run = () => callBack(flow, arg, [
			result,
			result,
			result
		], call);
		run();
		if (flow.strategy.isWary && flow.frames.length === 0 && arg.kind === "function") call.scope.module.deferred.push(() => readsLater(flow, arg, call.span.end) ? run() : UNKNOWN);
	}
	return result;
}
function callLibrary(flow, call) {
	if (EXITS.has(call.name)) flow.exit ??= "throw";
	const modelled = flow.observer.call(call) ?? (isPlain(call) ? void 0 : languageResult(flow, call) ?? parsedResult(flow, call) ?? testResult(flow, call)) ?? collectionResult(flow, call) ?? textResult(flow, call);
	if (modelled) return modelled;
	const [only] = call.args;
	const wraps = call.args.length === 1 && (only?.kind === "function" || only?.kind === "class");
	if (wraps && call.span.file.text[call.span.start] === "@") return only;
	const result = withCallbacks(flow, call, unknownResult(flow, call));
	return wraps && !call.receiver ? {
		kind: "either",
		options: [only, result]
	} : result;
}
function callValue(flow, callee, call) {
	if (callee.kind !== "either") return callOne(flow, callee, call);
	const { validated, exit } = flow;
	const results = callee.options.map((option) => {
		flow.validated = validated;
		return callOne(flow, option, call);
	});
	flow.exit = exit;
	return join(results);
}
function callOne(flow, callee, call) {
	if (callee.kind === "function") return invoke(flow, callee, call);
	if (callee.kind === "native") return callee.run(call.args);
	if (callee.kind === "class") return construct(flow, callee, call);
	if (callee.kind !== "data") {
		if (callee.standsFor && call.scope.module.language === "javascript") initialise(flow, callee, call);
		return callee;
	}
	const resumed = flow.strategy.useDeferred?.(callee, (real) => callValue(flow, real, call), call);
	if (resumed) return resumed;
	const name = nameOfValue(callee);
	return callLibrary(flow, libraryCall(call, name, name.slice(name.lastIndexOf(".") + 1), void 0, callee.made));
}
function callMethod(flow, receiver, method, call) {
	if (receiver.kind === "either") return join(receiver.options.map((option) => callMethod(flow, option, method, call)));
	if (receiver.kind === "data") {
		const resumed = flow.strategy.useDeferred?.(receiver, (real) => callMethod(flow, real, method, call), call);
		if (resumed) return resumed;
	} else {
		const found = findMember(flow, receiver, method, call.span);
		const isOwn = optionsOf(found).some((option) => option.kind !== "data" || option.name?.endsWith(method) === false);
		if (found && (isOwn || receiver.kind === "module" || "fields" in receiver && receiver.fields.has(method))) return callValue(flow, found, call);
	}
	const name = canonicalName(`${nameOfValue(receiver)}.${method}`);
	const on = receiver.kind === "data" ? receiver.made : void 0;
	return callLibrary(flow, libraryCall(call, name, method.endsWith("Sync") ? method.slice(0, -4) : method, receiver, on));
}
function constructorOf(flow, object) {
	return ["constructor", "__init__"].flatMap((key) => optionsOf(findMember(flow, object, key, object.span))).find((option) => option.kind === "function");
}
function initialise(flow, object, call) {
	const initialiser = constructorOf(flow, object);
	if (initialiser) invoke(flow, initialiser, call);
	return initialiser !== void 0;
}
function construct(flow, type, call) {
	const instance = composite("object", call.span, [], [type]);
	if (!initialise(flow, instance, call)) {
		for (const [key, slot] of type.fields) if (type.fields.has(`${key}:`)) instance.fields.set(key, slot);
		for (const [key, slot] of call.named?.fields ?? []) instance.fields.set(key, slot);
		instance.bases.push(...(call.named?.bases ?? []).map((given) => conform(flow, type, given, call)));
		instance.items.push(...call.args);
	}
	for (const key of flow.strategy.isWary ? type.fields.keys() : []) {
		const method = key.startsWith("__") && key !== "__init__" ? findMember(flow, instance, key, call.span) : void 0;
		if (method?.kind === "function" && !flow.invoked.has(method.node)) callBack(flow, method, [UNKNOWN], call);
	}
	return instance;
}
function parametersOf({ node, scope }) {
	const first = node.parameters[0]?.target;
	return scope.module.language === "python" && first?.type === "name" && ["self", "cls"].includes(first.name) ? node.parameters.slice(1) : node.parameters;
}
function bindParameters(flow, closure, { args, named, span }, scope) {
	const parameters = parametersOf(closure);
	const message = closure.node.name ? require_formats.msg`It is passed to ${closure.node.name}` : require_formats.msg`It is passed on`;
	const passed = (value) => mapData(value, (one) => one.taints.length > 0 ? retainted(one, one.taints.map((taint) => traced(taint, "passed", span, message))) : one);
	if (closure.self) scope.slots.set("this", closure.self);
	const [own] = closure.node.parameters;
	if (own && own !== parameters[0]) bind(flow, own.target, closure.self ?? scope.find("this") ?? UNKNOWN, scope, "block");
	parameters.forEach(({ target, fallback, gathers }, i) => {
		let value = args[i] ?? (named && target.type === "name" ? memberOf(flow, named, target.name, span) : NOTHING);
		if (gathers === "positional") value = composite("list", span, args.slice(i).map(passed));
		if (gathers === "named") value = named ?? NOTHING;
		const mayBeMissing = value === NOTHING || value.kind === "data" && constantOf(value) === void 0;
		if (fallback && mayBeMissing) value = join([value, evaluate(flow, fallback, scope)]);
		bind(flow, target, passed(value), scope, "block");
	});
}
function invoke(flow, closure, call) {
	let nested = 0;
	for (const { node } of flow.frames) if (node === closure.node) nested++;
	const bringsMore = (arg) => isFunction(arg) || nested === 1 && flow.strategy.isWary && isTelling(flow, arg);
	if (nested >= (nested > 0 && call.args.some(bringsMore) ? require_formats.LIMITS.recursionDepth : 1)) return join([UNKNOWN, ...call.args]);
	if (flow.frames.length >= require_formats.LIMITS.codeCallDepth) throw new PastLimit("codeCallDepth");
	return flow.strategy.invoke(closure, call);
}
function enter(flow, closure, call) {
	const { node } = closure;
	const { exit, validated } = flow;
	const frame = {
		node,
		module: closure.scope.module,
		calledAt: call.span,
		results: [],
		validatedOnEntry: validated,
		validatedOnReturn: void 0
	};
	const scope = closure.scope.child("function");
	flow.frames.push(frame);
	flow.exit = void 0;
	bindParameters(flow, closure, call, scope);
	evaluate(flow, node.body, scope);
	flow.frames.pop();
	if (flow.exit) flow.validated = frame.validatedOnReturn ?? validated;
	flow.exit = exit ?? (flow.exit === "throw" && !frame.validatedOnReturn ? "throw" : void 0);
	return {
		result: join(frame.results),
		validated: keysAfter(flow, validated)
	};
}
function callBack(flow, callee, args, from) {
	const { exit } = flow;
	const result = callee ? callValue(flow, callee, {
		args,
		span: from.span,
		scope: from.scope
	}) : NOTHING;
	flow.exit = exit;
	return result;
}
function negated(taints) {
	return taints.map((taint) => {
		if (taint.kind !== "passes" && taint.kind !== "fails") return taint;
		return rekinded(taint, taint.kind === "passes" ? "fails" : "passes");
	});
}
function compare(flow, node, left, right, span) {
	const constant = constantOf(right) ?? constantOf(left);
	const taints = [...flow.taintsNear(left, right), ...flow.observer.compare?.(constant, span) ?? []];
	if (right === NOTHING || constant === "false") return tainted(marked(negated(taints), MARK.inert));
	const isTypeTest = node.operands.some((operand) => operand.type === "operation" && operand.operator === "typeof");
	const isHarmlessType = constant === "number" || constant === "boolean";
	if (!isTypeTest) return tainted([...marked(taints, MARK.inert), ...equalityGuards(taints, constant)]);
	const tested = taints.map((taint) => ({
		...taint,
		marks: 0
	}));
	return tainted([...taints, ...isHarmlessType ? guardsOn(tested, "passes") : []]);
}
function isNumber(value) {
	return /^\d/.test(constantOf(value) ?? "");
}
function operate(flow, node, operands, scope) {
	const [left = NOTHING, right = NOTHING] = operands;
	const span = scope.spanOf(node);
	const isOverloaded = scope.module.language === "python" && "/%|".includes(node.operator) && !isNumber(right);
	const fact = () => marked(flow.taintsNear(left, right), MARK.inert);
	switch (node.operator) {
		case "or": return join(operands);
		case "and": return join([data([], marked(flow.taintsNear(left), MARK.inert)), right]);
		case "not": return data(isNumber(left) ? [String(constantOf(left) === "0")] : tainted([]).texts, negated(fact()));
		case "==": return compare(flow, node, left, right, span);
		case "in":
			if (nameOfValue(right).endsWith(".parents")) {
				const call = {
					name: ".is_relative_to",
					method: "is_relative_to",
					receiver: right,
					args: [left],
					span,
					scope
				};
				return flow.observer.call(call) ?? tainted(fact());
			}
			return tainted([...fact(), ...membershipGuards(flow, left, right)]);
		case "typeof":
		case "instanceof":
		case "<":
		case ">":
		case "<=":
		case ">=": return tainted(fact());
		case "/":
			if (isOverloaded) return joinPaths(flow, operands);
			break;
		case "%":
			if (isOverloaded) return fillTemplate(flow, left, right.kind === "list" ? right.items : [right], span);
			break;
		case "|":
			if (isOverloaded) return join(operands);
			break;
		case "-": if (operands.length === 1 && isNumber(left)) return data([`-${constantOf(left)}`]);
	}
	return tainted(marked(flow.taintsOf(left, right), MARK.checked));
}
var CallHistory = class {
	calls;
	steps = 0;
	reachedSink = false;
	add(signature, call) {
		this.calls ??= new Map();
		this.calls.set(signature, call);
	}
};
var Signatures = class {
	flow;
	textsOf;
	#ids = new WeakMap();
	#lastId = 0;
	constructor(flow, textsOf) {
		this.flow = flow;
		this.textsOf = textsOf;
	}
	idOf(object) {
		const id = this.#ids.get(object) ?? ++this.#lastId;
		this.#ids.set(object, id);
		return id;
	}
	of({ self }, given) {
		let signature = self ? `${this.idOf(self)}` : "";
		for (const value of given) if (value.kind === "data") signature += this.#ofData(value);
		else if (value.kind === "function") signature += `|${this.idOf(value.history)}`;
		else if (value.kind === "object" && !isInstance(value)) signature += `|${[...value.fields.keys()]}`;
		else if (value.kind !== "either" && value.kind !== "list") signature += `|${this.idOf(value)}`;
		this.flow.spend(signature.length >> 6);
		return signature.length > require_formats.LIMITS.codeNameChars ? require_formats.sha256(signature) : signature;
	}
	#ofData(value) {
		const texts = this.textsOf(value);
		const own = `|${value.name?.startsWith("?") ? "" : value.name ?? ""}${texts.length === 1 ? texts[0] : texts.join()}`;
		if (value.taints.length === 0) return own;
		const taints = this.flow.taintsOf(value).map((taint) => taint.kind === "parameter" ? taint.marks : identityOf(taint));
		return own + (taints.length === 1 ? taints[0] : [...new Set(taints)].join());
	}
};
function isAboutInput({ kind }) {
	return kind === "input" || kind === "passes" || kind === "fails";
}
function replacing(inputs) {
	const lists = new Map();
	return require_lazy.remembered((old) => {
		const uses = new Map(old.filter(isAboutInput).map((one) => [`${one.kind} ${one.marks}`, one]));
		if (uses.size === 0) return old;
		const key = [...uses.keys()].join();
		const fresh = lists.get(key) ?? distinct([...uses.values()].flatMap(({ kind, marks }) => marked(inputs, marks).map((one) => rekinded(one, kind))));
		lists.set(key, fresh);
		const others = old.filter((one) => !isAboutInput(one));
		return others.length > 0 ? [...fresh, ...others] : fresh;
	});
}
function widened(flow, value, retaint, isHeld = false) {
	flow.spend(1);
	if (value.kind === "either") return join(value.options.map((option) => widened(flow, option, retaint, isHeld)));
	if (value.kind === "data") return value === NOTHING ? value : named(value.name, UNKNOWN.texts, retaint(value.taints), value.made);
	if (isHeld || !isRecord(value) || isInstance(value)) return value;
	const inner = (held) => widened(flow, held, retaint, true);
	const copy = composite(value.kind, value.span, value.items.map(inner), value.bases.map(inner), value.fieldSpans);
	for (const [key, slot] of value.fields) copy.fields.set(key, typeof slot === "function" ? slot : inner(slot));
	return copy;
}
function replay(flow, outcome, inputs) {
	const { result, validated, log } = outcome;
	if (log?.length) flow.log.push(log);
	validate(flow, inputs && validated.length > 0 ? inputs.map(({ key }) => key) : validated);
	for (const [{ fields }, key, old] of result.kind === "data" ? [] : flow.overwritten.splice(0)) fields.set(key, join([old, fields.get(key) ?? old].map(forced)));
	if (!inputs) return result;
	const key = inputs.map(identityOf).join();
	outcome.widenings ??= new Map();
	const value = outcome.widenings.get(key) ?? widened(flow, result, replacing(inputs));
	outcome.widenings.set(key, value);
	return value;
}
function evaluate(flow, node, scope, next) {
	flow.spend(1);
	switch (node.type) {
		case "literal": return node.text === void 0 ? NOTHING : written([node.text], NOTHING.taints, [scope.spanOf(node)]);
		case "name": return flow.guarded(lookUp(flow, node, scope));
		case "concat": return concatenate(flow, evaluateEach(flow, node.parts, scope), scope.spanOf(node));
		case "member": {
			const object = evaluate(flow, node.object, scope);
			const key = plainKey(node.key);
			const span = scope.spanOf(node);
			if (key !== void 0) return flow.guarded(memberOf(flow, object, key, span));
			return flow.guarded(readMember(flow, object, evaluate(flow, node.key, scope), span));
		}
		case "call": return evaluateCall(flow, node, scope);
		case "object": return define(flow, composite("object", scope.spanOf(node), [], [], new Map()), node.entries, scope);
		case "list": {
			const items = itemsOf(flow, node.items, scope);
			return node.items.some(({ type }) => type === "spread") ? combinedList(scope.spanOf(node), items) : composite("list", scope.spanOf(node), items);
		}
		case "spread": return evaluate(flow, node.value, scope);
		case "function": {
			if (node.header && flow.strategy.isWary) evaluateAll(flow, node.header, scope);
			const closure = {
				kind: "function",
				node,
				scope,
				self: void 0,
				distance: flow.frames.length > 0 ? flow.distance : void 0,
				history: new CallHistory()
			};
			if (!flow.invoked.has(node)) scope.module.definitions.push(closure);
			return closure;
		}
		case "class": return evaluateClass(flow, node, scope);
		case "operation": return operate(flow, node, evaluateEach(flow, node.operands, scope), scope);
		case "assign": return evaluateAssignment(flow, node, scope);
		case "import": return importValue(flow, data([node.module]), node.member, scope, scope.spanOf(node));
		case "include":
			scope.module.namespace.bases.push(evaluate(flow, node.module, scope));
			return NOTHING;
		case "if": return runIf(flow, {
			node,
			next,
			scope,
			test: evaluate(flow, node.test, scope)
		});
		case "arms": return runArms(flow, node.arms, scope);
		case "loop": return runLoop(flow, node, scope);
		case "block": return evaluateAll(flow, node.body, node.scoped ? scope.child("block") : scope);
		case "exit": return runExit(flow, node, node.value ? evaluate(flow, node.value, scope) : NOTHING, scope);
	}
}
function evaluateAll(flow, body, scope) {
	let value = NOTHING;
	for (let i = 0; i < body.length; i++) value = evaluate(flow, body[i], scope, body[i + 1]);
	return value;
}
function evaluateEach(flow, nodes, scope) {
	return nodes.map((node) => evaluate(flow, node, scope));
}
function plainKey(key) {
	return key.type === "literal" ? key.text : void 0;
}
var STAR_IMPORTED = new Map([
	["os", [
		"system",
		"popen",
		"environ",
		"getenv",
		"dup2"
	]],
	["subprocess", [
		"run",
		"call",
		"check_call",
		"check_output",
		"Popen",
		"getoutput"
	]],
	["base64", [
		"b64decode",
		"b32decode",
		"b85decode"
	]],
	["socket", ["socket", "create_connection"]],
	["requests", [
		"get",
		"post",
		"put"
	]],
	["urllib.request", [
		"urlopen",
		"Request",
		"urlretrieve"
	]]
]);
function lookUp(flow, node, scope) {
	const found = scope.find(node.name);
	if (node.name === "super" && isComposite(found)) return {
		...found,
		standsFor: scope.find("this")
	};
	if (found) return found;
	const span = scope.spanOf(node);
	const from = scope.module.namespace.bases.find((base) => isComposite(base) ? base.fields.has(node.name) : STAR_IMPORTED.get(base.kind === "data" ? `${base.name}` : "")?.includes(node.name));
	return from ? memberOf(flow, from, node.name, span) : externalValue(flow, node.name, span);
}
function itemsOf(flow, nodes, scope) {
	const items = [];
	for (const node of nodes) {
		const value = evaluate(flow, node, scope);
		if (node.type !== "spread") items.push(value);
		else for (const one of optionsOf(value)) for (const item of one.kind === "list" ? one.items : [one]) items.push(item);
	}
	flow.spend(items.length);
	return items;
}
function evaluateCall(flow, node, scope) {
	const { callee } = node;
	const target = evaluate(flow, callee.type === "member" ? callee.object : callee, scope);
	const key = callee.type === "member" ? plainKey(callee.key) ?? evaluate(flow, callee.key, scope) : void 0;
	const call = {
		args: itemsOf(flow, node.args, scope),
		named: node.named && evaluate(flow, node.named, scope),
		span: scope.spanOf(node),
		scope
	};
	if (key === void 0) return callValue(flow, target, call);
	const method = typeof key === "string" ? key : constantOf(key);
	if (method !== void 0) return callMethod(flow, target, method, call);
	return callValue(flow, readMember(flow, target, key, call.span), call);
}
function define(flow, object, entries, scope) {
	for (const entry of entries) {
		const value = evaluate(flow, entry.value, scope);
		const key = entry.key && (plainKey(entry.key) ?? constantOf(evaluate(flow, entry.key, scope)));
		if (key !== void 0) {
			const span = scope.spanOf(entry);
			flow.observer.named?.(key, value, span);
			object.fields.set(key, value);
			object.fieldSpans?.set(key, span);
		} else if (entry.key) object.items.push(value);
		else if (object.kind === "object") spreadInto(flow, object, value);
	}
	flow.observer.define?.(object);
	return object;
}
function evaluateClass(flow, node, scope) {
	const span = scope.spanOf(node);
	const bases = itemsOf(flow, node.bases, scope);
	const inner = scope.child("function");
	inner.slots.set("super", composite("object", span, [], bases));
	const defined = composite("class", span, [], bases, new Map());
	scope.module.definitions.push(defined);
	return define(flow, defined, node.members, inner);
}
function callsBackTo(name, node, scope) {
	const callback = node.type === "call" && node.callee.type === "member" ? node.args.at(-1) : void 0;
	return callback?.type === "function" && sourceOf(scope.spanOf(callback)).includes(`${name}.pipe(`);
}
function evaluateAssignment(flow, node, scope) {
	if (flow.strategy.defer?.(node, scope, false)) return NOTHING;
	const { target, value, declares } = node;
	const assigned = evaluate(flow, value, scope);
	const label = target.type === "member" && target.key.type === "literal" ? target.key.text : target.type === "name" && target.name;
	if (label) flow.observer.named?.(label, assigned, scope.spanOf(value));
	bind(flow, target, assigned, scope, declares);
	if (target.type === "name" && declares && callsBackTo(target.name, value, scope)) evaluate(flow, value, scope);
	return assigned;
}
function bind(flow, target, value, scope, declares) {
	if (target.type === "name") {
		flow.store.write(scope.holderOf(target.name, declares), target.name, value);
		return;
	}
	const span = scope.spanOf(target);
	const into = (part, held) => bind(flow, part, held, scope, declares);
	if (target.type === "member") writeMember(flow, evaluate(flow, target.object, scope), evaluate(flow, target.key, scope), value, span);
	else if (target.type === "assign") into(target.target, join([value, evaluate(flow, target.value, scope)]));
	else if (target.type === "spread") into(target.value, value);
	else if (target.type === "list") target.items.forEach((item, i) => {
		into(item, item.type === "spread" ? value : readMember(flow, value, data([`${i}`]), span));
	});
	else if (target.type === "object") for (const entry of target.entries) {
		const key = entry.key && evaluate(flow, entry.key, scope);
		into(entry.value, key ? readMember(flow, value, key, scope.spanOf(entry)) : value);
	}
}
var COSTLY = new Set([
	"call",
	"class",
	"object",
	"list"
]);
function deferDeclaration(flow, node, scope, around = (work) => work()) {
	const { target, value } = node;
	if (target.type !== "name" || !COSTLY.has(value.type) || scope.slots.has(target.name)) return void 0;
	const slot = onFirstUse(() => {
		let declared = UNKNOWN;
		const later = scope.slots.get(target.name);
		flow.atTopLevel(() => {
			declared = around(() => evaluate(flow, node, scope));
		});
		if (later && later !== slot) scope.slots.set(target.name, later);
		return declared;
	});
	scope.slots.set(target.name, slot);
	return slot;
}
function argumentFor(flow, { target, annotation }, scope, depth) {
	const type = annotation && depth + 1 < require_formats.LIMITS.recursionDepth ? evaluate(flow, annotation, scope) : void 0;
	if (type?.kind === "class") return instanceOf(flow, type, scope, depth + 1);
	const name = target.type === "name" ? target.name : "options";
	return named(`?${name}`, UNKNOWN.texts, [flow.observer.parameter(name, scope.spanOf(target))]);
}
function unknownArguments(flow, closure, depth = 0) {
	return parametersOf(closure).map((parameter) => argumentFor(flow, parameter, closure.scope, depth));
}
function instanceOf(flow, type, scope, depth = 0) {
	const initialiser = constructorOf(flow, composite("object", type.span, [], [type]));
	return construct(flow, type, {
		args: initialiser ? unknownArguments(flow, initialiser, depth) : [],
		span: type.span,
		scope
	});
}
function runIfUncalled(flow, value) {
	if (value.kind !== "function" || flow.invoked.has(value.node)) return;
	const { node, scope } = value;
	const distance = flow.strategy.entryDistance(scope.module, node);
	if (distance === void 0) return;
	flow.invoked.add(node);
	flow.validated = NO_KEYS;
	flow.distance = distance;
	callBack(flow, {
		...value,
		distance
	}, unknownArguments(flow, value), {
		args: [],
		span: scope.spanOf(node),
		scope
	});
	flow.distance = 0;
}
function runUncalled(flow, module) {
	for (const declaration of module.deferred.splice(0)) declaration();
	for (let batch = module.definitions.splice(0); batch.length > 0; batch = module.definitions.splice(0)) {
		for (const type of batch) {
			const distance = type.kind === "class" ? flow.strategy.entryDistance(module, type.span) : void 0;
			if (type.kind !== "class" || distance === void 0) continue;
			flow.distance = distance;
			const instance = instanceOf(flow, type, new Scope(module));
			flow.distance = 0;
			for (const key of type.fields.keys()) runIfUncalled(flow, memberOf(flow, instance, key, type.span));
		}
		for (const definition of batch.reverse()) runIfUncalled(flow, definition);
	}
}
var keptOfScan = () => ({ flows: new Map() });
function keptFlows(group, context) {
	const kept = context.state(keptOfScan);
	if (kept.group !== group) Object.assign(kept, {
		group,
		flows: new Map()
	});
	return kept.flows;
}
var SHELL_CALLS = require_comments.setOf(`child_process.exec shelljs.exec os.system os.popen subprocess.getoutput subprocess.getstatusoutput
  ctypes.CDLL().system commands.getoutput asyncio.create_subprocess_shell asyncio.subprocess.create_subprocess_shell
  invoke.run invoke.Context().run fabric.Connection().local fabric.api.local pexpect.run delegator.run delegator.chain`);
var LIST_CALLS = require_comments.setOf(`child_process.spawn child_process.execFile cross-spawn cross-spawn.spawn cross-spawn.sync execa
  execa.execa execa.execaCommand node-pty.spawn Bun.spawn Deno.Command subprocess.run subprocess.call subprocess.check_call
  subprocess.check_output subprocess.Popen asyncio.create_subprocess_exec anyio.run_process pty.spawn pexpect.spawn
  os.startfile tinyexec.x tinyexec.exec nano-spawn`);
var EXEC_CALLS = require_comments.setOf(`os.execv os.execve os.execvp os.execvpe os.execl os.execle os.execlp os.execlpe os.posix_spawn
  os.posix_spawnp`);
var SHELLS = require_comments.setOf("sh bash zsh dash ksh fish cmd powershell pwsh");
var INTERPRETERS = require_comments.setOf("node bun deno tsx python ruby perl php osascript");
var CODE_FLAG = /^(?:-[a-z]{0,3}c|-e|--eval|\/c|-command)$/i;
function programOf(value) {
	const [written = ""] = textsOf(value).filter((text) => !text.endsWith("\0"));
	return require_formats.nameOf(written.slice(-100)).toLowerCase().replace(/\.exe$/, "").replace(/[\d.]{1,6}$/, "");
}
function asksForShell(call) {
	const option = optionOf(call, "shell");
	if (textsOf(option).some((text) => !text.includes("\0") && text !== "false")) return true;
	return option !== void 0 && /win/i.test(sourceOf(optionSpan(call, "shell")));
}
function argvOf(call) {
	return [...call.args.length > 0 ? call.args : [optionOf(call, "args", "cmd") ?? data([])], ...optionsOf(optionOf(call, call.name === "Deno.Command" ? "args" : "argv"))].flatMap((arg) => {
		const lists = optionsOf(arg).filter((option) => option.kind === "list");
		if (lists.length > 0) return lists.flatMap((list) => "items" in list ? list.items : []);
		return arg.kind === "object" || isFunction(arg) ? [] : arg;
	});
}
function spawnOf(flow, call) {
	if (call.name === "child_process.fork") return { argv: [data(["node"]), ...argvOf(call)] };
	if ((call.method.endsWith("$") || call.name === "execa.execa") && call.span.file.text[call.span.end - 1] === "`") return {
		argv: [],
		shell: data(textsOf(call.args[0]), marked(flow.taintsOf(call.args[0]), MARK.shellQuoted))
	};
	if (SHELL_CALLS.has(call.name)) return {
		argv: [],
		shell: call.args[0] ?? optionOf(call, "cmd", "command")
	};
	const isExec = EXEC_CALLS.has(call.name);
	if (!isExec && !LIST_CALLS.has(call.name)) return void 0;
	const argv = argvOf(call).filter((word, i) => !isExec || i !== 1 || constantOf(word) === void 0);
	if (asksForShell(call)) {
		const parts = call.scope.module.language === "python" ? argv.slice(0, 1) : argv;
		return {
			argv: [],
			shell: parts.length === 1 ? parts[0] : concatenate(flow, interleaved(parts, data([" "])), call.span)
		};
	}
	const program = programOf(argv[0]);
	const flag = argv.slice(0, 5).findIndex((arg) => CODE_FLAG.test(constantOf(arg) ?? ""));
	const text = flag > 0 ? argv[flag + 1] : void 0;
	if (text && SHELLS.has(program)) return {
		argv: [],
		shell: text
	};
	return {
		argv,
		code: INTERPRETERS.has(program) ? text : void 0
	};
}
var PROGRAM_MAKERS = /^(?:plumbum|sh|pbs|sarge|pipepy|shellous|xonsh|pipes(?=\.Template))\.\w/;
function makesPrograms(name) {
	return PROGRAM_MAKERS.test(name);
}
var EVALUATORS = require_comments.setOf(`eval exec execfile Function vm.runInThisContext vm.runInNewContext vm.runInContext vm.Script
  vm.compileFunction vm.SourceTextModule timeit.timeit types.FunctionType cProfile.run profile.run pdb.run pickle.loads pickle.load`);
function evaluatedBy(call) {
	const { name, method, args } = call;
	if (name === "worker_threads.Worker") return optionOf(call, "eval") && args[0];
	if (name === "Function" || name.endsWith(".constructor")) return args.at(-1);
	return EVALUATORS.has(name) || method === "_compile" || method === "runsource" ? args[0] : void 0;
}
var FILE_LOADERS = new Map([
	["runpy.run_path", 0],
	["ctypes.CDLL", 0],
	["ctypes.cdll.LoadLibrary", 0],
	["worker_threads.Worker", 0],
	["process.dlopen", 1],
	["zipimport.zipimporter", 0],
	["imp.load_source", 1],
	["importlib.machinery.SourceFileLoader", 1],
	["importlib.util.spec_from_file_location", 1]
]);
function loadedBy({ name, args }) {
	const position = FILE_LOADERS.get(name);
	return position === void 0 ? void 0 : args[position];
}
var READS = require_comments.setOf(`fs.readFile fs.createReadStream fs.openAsBlob fs.readJson Bun.file Deno.readTextFile Deno.readFile
  fileinput.input linecache.getlines`);
var WRITES = require_comments.setOf("fs.writeFile fs.appendFile fs.outputFile fs.createWriteStream fs.writeJson Bun.write Deno.writeTextFile");
var COPIES = require_comments.setOf(`fs.copyFile fs.cp fs.copy fs.rename fs.symlink shutil.copy shutil.copy2 shutil.copyfile shutil.copytree
  shutil.move os.rename os.replace os.symlink os.link fs.link`);
var DELETES = require_comments.setOf("fs.unlink os.remove os.unlink Deno.remove fs.rm fs.rmdir fs.remove rimraf rimraf.rimraf shutil.rmtree");
var TOUCHES = require_comments.setOf("os.utime os.chown shutil.chown fs.utimes fs.chown");
var OTHERS$1 = require_comments.setOf("fs.readdir fs.mkdir fs.stat os.listdir os.scandir os.makedirs");
var HANDLE_WRITERS = require_comments.setOf("write writelines writeFile appendFile end");
function opened({ name, method, receiver, args, named, span }) {
	if (name === "os.fdopen") return handleOf(args[0]);
	if (name === "os.open") {
		const flags = sourceOf(span).slice(0, require_formats.LIMITS.codeNameChars);
		return {
			path: args[0],
			isWritten: /O_(?:WRONLY|RDWR|CREAT)/.test(flags),
			appends: !flags.includes("O_TRUNC")
		};
	}
	const isMethod = method === "open" && receiver?.kind === "data" && (!receiver.name || receiver.name.startsWith("pathlib"));
	if (name !== "open" && name !== "fs.open" && name !== "fs.createWriteStream" && !isMethod) return void 0;
	const mode = constantOf(args[isMethod ? 0 : 1] ?? fieldOf(named, "mode")) ?? "";
	return {
		path: isMethod ? receiver : args[0],
		isWritten: name === "fs.createWriteStream" || /[wax+]/.test(mode),
		appends: !mode.includes("w")
	};
}
function handleOf(value) {
	const maker = value?.kind === "data" ? value.made : void 0;
	return maker?.name === "tempfile.mkstemp" ? {
		path: value,
		isWritten: true,
		appends: false
	} : maker && opened(maker);
}
function writeThrough({ name, method, receiver, args: [first, second], named, on }) {
	if (name === "json.dump" || name === "shutil.copyfileobj") return [handleOf(second), first];
	if (name === "os.write" || name === "fs.write") return [handleOf(first), second];
	if (name === "print") return [handleOf(fieldOf(named, "file")), first];
	if (method === "pipe") return [handleOf(first), receiver];
	return on && first && HANDLE_WRITERS.has(method) ? [opened(on), first] : [];
}
function fileAccessOf(call) {
	const { name, method, receiver, args } = call;
	const [first = optionOf(call, "path", "file"), second] = args;
	if (READS.has(name)) return {
		action: "read",
		path: first
	};
	if (name === "netrc.netrc") return {
		action: "read",
		path: first ?? data(["~/.netrc"])
	};
	if (name === "require" && /^~\/.{0,300}\.json$/.test(constantOf(first) ?? "")) return {
		action: "read",
		path: first
	};
	if (WRITES.has(name)) return {
		action: "write",
		path: first,
		content: second,
		appends: name === "fs.appendFile"
	};
	if (COPIES.has(name)) return {
		action: "copy",
		path: second,
		content: first
	};
	if (DELETES.has(name)) return {
		action: "delete",
		path: first
	};
	if (name === "os.chmod" || name === "fs.chmod") return {
		action: "chmod",
		path: first,
		content: second
	};
	if (TOUCHES.has(name)) return {
		action: "chmod",
		path: first
	};
	if (name === "os.truncate" || name === "fs.truncate") return {
		action: "write",
		path: first
	};
	if (name.endsWith("ConfigParser().read") || method === "urlopen" && constantOf(first)?.startsWith("file:")) return {
		action: "read",
		path: first
	};
	if (method === "symlink_to" || method === "hardlink_to") return {
		action: "copy",
		path: receiver,
		content: first
	};
	if (method === "unlink" && args.length === 0) return {
		action: "delete",
		path: receiver
	};
	if (method === "chmod" && args.length === 1) return {
		action: "chmod",
		path: receiver,
		content: first
	};
	if (OTHERS$1.has(name)) return {
		action: "other",
		path: first
	};
	if (method === "read_text" || method === "read_bytes") return {
		action: "read",
		path: receiver
	};
	if (method === "write_text" || method === "write_bytes") return {
		action: "write",
		path: receiver,
		content: first
	};
	if (name === "tempfile.NamedTemporaryFile().write") return {
		action: "write",
		path: receiver,
		content: first
	};
	const handle = opened(call);
	if (handle) return {
		action: handle.isWritten ? "write" : "read",
		path: handle.path,
		appends: handle.appends
	};
	const [target, content] = writeThrough(call);
	return target && {
		action: "write",
		path: target.path,
		content,
		appends: target.appends
	};
}
var LOADERS = require_comments.setOf(`pickle.loads pickle.load pickle.Unpickler yaml.unsafe_load yaml.unsafe_load_all marshal.loads
  dill.loads dill.load cloudpickle.loads jsonpickle.decode node-serialize.unserialize`);
var TEMPLATES = require_comments.setOf(`jinja2.Template jinja2.Environment().from_string jinja2.nativetypes.NativeEnvironment().from_string jinja2.DictLoader
  flask.render_template_string mako.template.Template tornado.template.Template bottle.SimpleTemplate bottle.template
  chameleon.PageTemplate Cheetah.Template.Template genshi.template.MarkupTemplate genshi.template.TextTemplate ejs.render
  ejs.compile pug.render pug.compile nunjucks.renderString lodash.template underscore.template dot.template`);
var IMPORTERS = require_comments.setOf("__import__ importlib.import_module runpy.run_module");
var OTHERS = require_comments.setOf(`runpy.run_path ctypes.CDLL joblib.load
  pandas.read_pickle shelve.open sympy.sympify sympy.parse_expr timeit.timeit code.InteractiveInterpreter().runsource
  code.InteractiveConsole().push django.template.Template django.template.Engine().from_string
  django.template.Engine.get_default().from_string`);
var TABLES = [
	["loader", LOADERS],
	["template", TEMPLATES],
	["module", IMPORTERS],
	["other", OTHERS]
];
function interpretedBy(call) {
	const { name, args } = call;
	const kind = name === "yaml.load" && /^yaml\.C?(?:Unsafe)?Loader$/.test(nameOfValue(optionOf(call, "Loader") ?? args[1])) ? "loader" : TABLES.find(([, names]) => names.has(name))?.[0];
	return kind && {
		kind,
		text: args[0] ?? optionOf(call, "text", "source", "stream")
	};
}
var CLIENTS = require_comments.setOf(`fetch axios got ky superagent needle request undici http http2 requests httpx aiohttp urllib urllib2 urllib3
  XMLHttpRequest navigator smtplib ftplib webbrowser`);
var SOCKETS = require_comments.setOf("net tls dgram socket ssl ws WebSocket websocket websockets dns telnetlib");
var SENDERS = require_comments.setOf(`fetch axios got ky superagent needle request get post put patch delete head stream urlopen urlretrieve Request
  open send sendall sendto write end sendBeacon sendmail send_message storbinary connect connect_ex createConnection
  create_connection WebSocket ws lookup resolve resolve4 resolveTxt query gethostbyname gethostbyname_ex getaddrinfo recv
  open_connection`);
var STORES = require_comments.setOf(`boto3 google azure @aws-sdk/client-s3 redis ioredis pymongo mongodb paho mqtt pika kafka paramiko pysftp
  nodemailer scapy xmlrpc`);
var STORE_WRITERS = require_comments.setOf(`put put_object upload_file upload_fileobj upload_from_string upload_from_filename upload_blob PutObjectCommand set
  hset rpush lpush publish single basic_publish insert_one insert_many insertOne sendMail send connect`);
var METHOD_FIRST = /^(?:GET|POST|PUT|PATCH|DELETE|HEAD)$/i;
var BARE_HOST = /^(?!.{0,250}\.(?:wasm|json|[cm]?js|css|html|txt)$)[\w.\0-]{1,253}(?::\d{1,5})?$/;
function targetOf(call) {
	const named = optionOf(call, "url", "hostname", "host", "base_url", "baseURL", "prefixUrl");
	const [first, second] = call.args;
	if (first?.kind === "list") return first.items[0];
	if (first?.kind === "data" && first.name?.startsWith("socket.")) return named;
	if (!first || first.kind === "object") return named;
	return METHOD_FIRST.test(constantOf(first) ?? "") || /^\d+$/.test(constantOf(first) ?? "") || call.method === "request" && call.scope.module.language === "python" ? second ?? named : first;
}
function storeOf(call) {
	const isS3 = /^(?:upload_file|put_object|PutObject)/.test(call.method);
	const bucket = constantOf(optionOf(call, "Bucket") ?? (isS3 ? call.args[1] : call.method === "bucket" ? call.args[0] : void 0));
	if (bucket) return data([`${bucket}.${isS3 ? "s3.amazonaws.com" : "storage.googleapis.com"}`]);
	const opens = /^(?:[A-Z]|connect|from_url|create)/.test(call.method) && !isS3;
	return optionOf(call, "host", "hostname", "bootstrap_servers") ?? (opens ? targetOf(call) : void 0);
}
function requestOf(call) {
	const { name, method } = call;
	const isStored = STORE_WRITERS.has(method) || name.startsWith("xmlrpc.client.ServerProxy().");
	if (!SENDERS.has(method) && !isStored && name !== "axios.create()" && name !== "fetch") return void 0;
	const library = rootOf(name);
	if (STORES.has(library)) {
		const targets = isStored ? chainOf(call).flatMap((one) => storeOf(one) ?? []) : [];
		return hostsOf(targets).some((host) => !require_formats.isLoopback(host)) ? { targets } : void 0;
	}
	if (!(SOCKETS.has(library) || CLIENTS.has(library) || name.startsWith("asyncio.open_connection")) || isStored && !SENDERS.has(method) || /^urllib\.parse|[sS]erver\(/.test(call.name)) return void 0;
	if (/\.(?:json|text|headers|data|body)\b/.test(call.name)) return void 0;
	const carriesOnly = [
		"send",
		"sendall",
		"write",
		"end",
		"recv",
		"sendmail",
		"send_message",
		"storbinary"
	];
	return { targets: chainOf(call).filter(({ method }) => !carriesOnly.includes(method)).map((one) => one.method === "sendto" ? targetOf({
		...one,
		args: one.args.slice(1)
	}) : targetOf(one)).filter((target) => target !== void 0) };
}
function hostsOf(targets) {
	const hosts = targets.flatMap(optionsOf).flatMap(textsOf).map((text) => {
		const known = (require_formats.hostOf(text) ?? (BARE_HOST.test(text) && /\.|^localhost$/.test(text) ? text.toLowerCase() : "")).replace(/:[\0\w]{1,20}$|\0$/, "");
		return known.slice(known.lastIndexOf("\0") + 1).replace(/^[.-]/, "");
	});
	return [...new Set(hosts.filter((host) => host && !host.endsWith(".")))];
}
function addressesOf(targets, hosts) {
	const texts = targets.flatMap(optionsOf).flatMap(textsOf);
	return [...new Set(texts.map((text) => (text.startsWith("/") ? (hosts[0] ?? "\0") + text : text).replaceAll("\0", "...")))];
}
Object.defineProperty(exports, "ANY_PARAMETER", {
	enumerable: true,
	get: function() {
		return ANY_PARAMETER;
	}
});
Object.defineProperty(exports, "Flow", {
	enumerable: true,
	get: function() {
		return Flow;
	}
});
Object.defineProperty(exports, "INTERPRETERS", {
	enumerable: true,
	get: function() {
		return INTERPRETERS;
	}
});
Object.defineProperty(exports, "MARK", {
	enumerable: true,
	get: function() {
		return MARK;
	}
});
Object.defineProperty(exports, "NOTHING", {
	enumerable: true,
	get: function() {
		return NOTHING;
	}
});
Object.defineProperty(exports, "NO_KEYS", {
	enumerable: true,
	get: function() {
		return NO_KEYS;
	}
});
Object.defineProperty(exports, "REPACKAGERS", {
	enumerable: true,
	get: function() {
		return REPACKAGERS;
	}
});
Object.defineProperty(exports, "SHELLS", {
	enumerable: true,
	get: function() {
		return SHELLS;
	}
});
Object.defineProperty(exports, "Scope", {
	enumerable: true,
	get: function() {
		return Scope;
	}
});
Object.defineProperty(exports, "Signatures", {
	enumerable: true,
	get: function() {
		return Signatures;
	}
});
Object.defineProperty(exports, "UNKNOWN", {
	enumerable: true,
	get: function() {
		return UNKNOWN;
	}
});
Object.defineProperty(exports, "addressesOf", {
	enumerable: true,
	get: function() {
		return addressesOf;
	}
});
Object.defineProperty(exports, "allArguments", {
	enumerable: true,
	get: function() {
		return allArguments;
	}
});
Object.defineProperty(exports, "callBack", {
	enumerable: true,
	get: function() {
		return callBack;
	}
});
Object.defineProperty(exports, "chainOf", {
	enumerable: true,
	get: function() {
		return chainOf;
	}
});
Object.defineProperty(exports, "composite", {
	enumerable: true,
	get: function() {
		return composite;
	}
});
Object.defineProperty(exports, "conform", {
	enumerable: true,
	get: function() {
		return conform;
	}
});
Object.defineProperty(exports, "constantOf", {
	enumerable: true,
	get: function() {
		return constantOf;
	}
});
Object.defineProperty(exports, "createParseCache", {
	enumerable: true,
	get: function() {
		return createParseCache;
	}
});
Object.defineProperty(exports, "data", {
	enumerable: true,
	get: function() {
		return data;
	}
});
Object.defineProperty(exports, "deferDeclaration", {
	enumerable: true,
	get: function() {
		return deferDeclaration;
	}
});
Object.defineProperty(exports, "distinct", {
	enumerable: true,
	get: function() {
		return distinct;
	}
});
Object.defineProperty(exports, "docOf", {
	enumerable: true,
	get: function() {
		return docOf;
	}
});
Object.defineProperty(exports, "enter", {
	enumerable: true,
	get: function() {
		return enter;
	}
});
Object.defineProperty(exports, "evaluate", {
	enumerable: true,
	get: function() {
		return evaluate;
	}
});
Object.defineProperty(exports, "evaluatedBy", {
	enumerable: true,
	get: function() {
		return evaluatedBy;
	}
});
Object.defineProperty(exports, "fieldOf", {
	enumerable: true,
	get: function() {
		return fieldOf;
	}
});
Object.defineProperty(exports, "fileAccessOf", {
	enumerable: true,
	get: function() {
		return fileAccessOf;
	}
});
Object.defineProperty(exports, "forced", {
	enumerable: true,
	get: function() {
		return forced;
	}
});
Object.defineProperty(exports, "hostsOf", {
	enumerable: true,
	get: function() {
		return hostsOf;
	}
});
Object.defineProperty(exports, "identityOf", {
	enumerable: true,
	get: function() {
		return identityOf;
	}
});
Object.defineProperty(exports, "instanceOf", {
	enumerable: true,
	get: function() {
		return instanceOf;
	}
});
Object.defineProperty(exports, "interpretedBy", {
	enumerable: true,
	get: function() {
		return interpretedBy;
	}
});
Object.defineProperty(exports, "isAnonymous", {
	enumerable: true,
	get: function() {
		return isAnonymous;
	}
});
Object.defineProperty(exports, "isComposite", {
	enumerable: true,
	get: function() {
		return isComposite;
	}
});
Object.defineProperty(exports, "isFunction", {
	enumerable: true,
	get: function() {
		return isFunction;
	}
});
Object.defineProperty(exports, "isPlain", {
	enumerable: true,
	get: function() {
		return isPlain;
	}
});
Object.defineProperty(exports, "isSecret", {
	enumerable: true,
	get: function() {
		return isSecret;
	}
});
Object.defineProperty(exports, "isWithinKey", {
	enumerable: true,
	get: function() {
		return isWithinKey;
	}
});
Object.defineProperty(exports, "keptFlows", {
	enumerable: true,
	get: function() {
		return keptFlows;
	}
});
Object.defineProperty(exports, "libraryCall", {
	enumerable: true,
	get: function() {
		return libraryCall;
	}
});
Object.defineProperty(exports, "live", {
	enumerable: true,
	get: function() {
		return live;
	}
});
Object.defineProperty(exports, "loadedBy", {
	enumerable: true,
	get: function() {
		return loadedBy;
	}
});
Object.defineProperty(exports, "makesPrograms", {
	enumerable: true,
	get: function() {
		return makesPrograms;
	}
});
Object.defineProperty(exports, "marked", {
	enumerable: true,
	get: function() {
		return marked;
	}
});
Object.defineProperty(exports, "memberOf", {
	enumerable: true,
	get: function() {
		return memberOf;
	}
});
Object.defineProperty(exports, "nameOfValue", {
	enumerable: true,
	get: function() {
		return nameOfValue;
	}
});
Object.defineProperty(exports, "named", {
	enumerable: true,
	get: function() {
		return named;
	}
});
Object.defineProperty(exports, "onFirstUse", {
	enumerable: true,
	get: function() {
		return onFirstUse;
	}
});
Object.defineProperty(exports, "optionOf", {
	enumerable: true,
	get: function() {
		return optionOf;
	}
});
Object.defineProperty(exports, "optionSpan", {
	enumerable: true,
	get: function() {
		return optionSpan;
	}
});
Object.defineProperty(exports, "optionsOf", {
	enumerable: true,
	get: function() {
		return optionsOf;
	}
});
Object.defineProperty(exports, "parametersOf", {
	enumerable: true,
	get: function() {
		return parametersOf;
	}
});
Object.defineProperty(exports, "patternOf", {
	enumerable: true,
	get: function() {
		return patternOf;
	}
});
Object.defineProperty(exports, "programOf", {
	enumerable: true,
	get: function() {
		return programOf;
	}
});
Object.defineProperty(exports, "rekeyed", {
	enumerable: true,
	get: function() {
		return rekeyed;
	}
});
Object.defineProperty(exports, "replay", {
	enumerable: true,
	get: function() {
		return replay;
	}
});
Object.defineProperty(exports, "requestOf", {
	enumerable: true,
	get: function() {
		return requestOf;
	}
});
Object.defineProperty(exports, "resultOf", {
	enumerable: true,
	get: function() {
		return resultOf;
	}
});
Object.defineProperty(exports, "rootOf", {
	enumerable: true,
	get: function() {
		return rootOf;
	}
});
Object.defineProperty(exports, "runModule", {
	enumerable: true,
	get: function() {
		return runModule;
	}
});
Object.defineProperty(exports, "runUncalled", {
	enumerable: true,
	get: function() {
		return runUncalled;
	}
});
Object.defineProperty(exports, "shortened", {
	enumerable: true,
	get: function() {
		return shortened;
	}
});
Object.defineProperty(exports, "sourceOf", {
	enumerable: true,
	get: function() {
		return sourceOf;
	}
});
Object.defineProperty(exports, "spawnOf", {
	enumerable: true,
	get: function() {
		return spawnOf;
	}
});
Object.defineProperty(exports, "stepsOf", {
	enumerable: true,
	get: function() {
		return stepsOf;
	}
});
Object.defineProperty(exports, "taintFrom", {
	enumerable: true,
	get: function() {
		return taintFrom;
	}
});
Object.defineProperty(exports, "tainted", {
	enumerable: true,
	get: function() {
		return tainted;
	}
});
Object.defineProperty(exports, "textResult", {
	enumerable: true,
	get: function() {
		return textResult;
	}
});
Object.defineProperty(exports, "textsOf", {
	enumerable: true,
	get: function() {
		return textsOf;
	}
});
Object.defineProperty(exports, "typedInputs", {
	enumerable: true,
	get: function() {
		return typedInputs;
	}
});
Object.defineProperty(exports, "unknownArguments", {
	enumerable: true,
	get: function() {
		return unknownArguments;
	}
});
Object.defineProperty(exports, "valuesOf", {
	enumerable: true,
	get: function() {
		return valuesOf;
	}
});
Object.defineProperty(exports, "variableTaint", {
	enumerable: true,
	get: function() {
		return variableTaint;
	}
});
Object.defineProperty(exports, "withCallbacks", {
	enumerable: true,
	get: function() {
		return withCallbacks;
	}
});
Object.defineProperty(exports, "withMarks", {
	enumerable: true,
	get: function() {
		return withMarks;
	}
});
