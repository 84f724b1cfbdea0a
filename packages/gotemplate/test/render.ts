import { encodingFunctions, fn, fromJson, parseTemplate, Run, sprig, TemplateSet } from '../src/index.js';

export const functions = {
  ...sprig,
  ...encodingFunctions,
  include: fn(['string', 'any'], (name, data, run) => run.include(name, data)),
  tpl: fn(['string', 'any'], (text, data, run) => run.tpl(text, data).replaceAll('<no value>', '')),
};

export const data = {
  text: 'web',
  empty: '',
  count: 3,
  big: 20971520,
  ratio: 0.25,
  zero: 0,
  yes: true,
  no: false,
  nothing: null,
  list: ['b', 'a', 1, null, ['x'], { k: 'v' }],
  none: [],
  map: { b: 2, a: { x: 1, y: '', z: null }, c: [1, 2], 'a.b': 'dotted', é: false },
  other: { a: { x: 0, y: 'why', w: [] }, b: null, c: [], d: {} },
  blank: {},
};

export function render(text, { values = fromJson(data), missingKey = 'zero', run = new Run() } = {}) {
  return new TemplateSet({ missingKey }).add(parseTemplate('main', text, functions)).execute('main', values, run);
}

/** The error that rendering ends with. */
export function failure(text, options = {}) {
  try {
    render(text, options);
  } catch (error) {
    return error;
  }
  throw new Error(`${text} did not fail`);
}
