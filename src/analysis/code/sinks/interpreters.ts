import { type Call, nameOfValue, optionOf, type Value } from '../flow/values.js';
import { setOf } from '../words.js';

/** These build any object that their input describes. */
const LOADERS = setOf(`pickle.loads pickle.load pickle.Unpickler yaml.unsafe_load yaml.unsafe_load_all marshal.loads
  dill.loads dill.load cloudpickle.loads jsonpickle.decode node-serialize.unserialize`);
/** These compile a template that can call out. */
const TEMPLATES =
  setOf(`jinja2.Template jinja2.Environment().from_string jinja2.nativetypes.NativeEnvironment().from_string jinja2.DictLoader
  flask.render_template_string mako.template.Template tornado.template.Template bottle.SimpleTemplate bottle.template
  chameleon.PageTemplate Cheetah.Template.Template genshi.template.MarkupTemplate genshi.template.TextTemplate ejs.render
  ejs.compile pug.render pug.compile nunjucks.renderString lodash.template underscore.template dot.template`);
/** These run what their input names. */
const IMPORTERS = setOf('__import__ importlib.import_module runpy.run_module');
/** These have a use on any input, or reach only what they are handed. */
const OTHERS = setOf(`runpy.run_path ctypes.CDLL joblib.load
  pandas.read_pickle shelve.open sympy.sympify sympy.parse_expr timeit.timeit code.InteractiveInterpreter().runsource
  code.InteractiveConsole().push django.template.Template django.template.Engine().from_string
  django.template.Engine.get_default().from_string`);

const TABLES = [
  ['loader', LOADERS],
  ['template', TEMPLATES],
  ['module', IMPORTERS],
  ['other', OTHERS],
] as const;

export interface Interpreted {
  readonly kind: (typeof TABLES)[number][0];
  readonly text: Value | undefined;
}

/** What a call that looks like the handling of data can be made to run. */
export function interpretedBy(call: Call): Interpreted | undefined {
  const { name, args } = call;
  const isUnsafe =
    name === 'yaml.load' && /^yaml\.C?(?:Unsafe)?Loader$/.test(nameOfValue(optionOf(call, 'Loader') ?? args[1]));
  const kind = isUnsafe ? 'loader' : TABLES.find(([, names]) => names.has(name))?.[0];
  return kind && { kind, text: args[0] ?? optionOf(call, 'text', 'source', 'stream') };
}
