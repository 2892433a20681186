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
/** These run what their input names, or reach only what they are handed. */
const OTHERS = setOf(`__import__ importlib.import_module runpy.run_path runpy.run_module ctypes.CDLL joblib.load
  pandas.read_pickle shelve.open sympy.sympify sympy.parse_expr timeit.timeit code.InteractiveInterpreter().runsource
  code.InteractiveConsole().push django.template.Template django.template.Engine().from_string
  django.template.Engine.get_default().from_string`);

export interface Interpreted {
  readonly kind: 'loader' | 'template' | 'other';
  readonly text: Value | undefined;
}

/** What a call that looks like the handling of data can be made to run. */
export function interpretedBy(call: Call): Interpreted | undefined {
  const { name, args } = call;
  const loader = name === 'yaml.load' && nameOfValue(optionOf(call, 'Loader') ?? args[1]);
  const loads = loader ? /^yaml\.C?(?:Unsafe)?Loader$/.test(loader) : LOADERS.has(name);
  const kind = loads ? 'loader' : TEMPLATES.has(name) ? 'template' : OTHERS.has(name) ? 'other' : undefined;
  return kind && { kind, text: args[0] ?? optionOf(call, 'text', 'source', 'stream') };
}
