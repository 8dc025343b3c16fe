// `npm test` starts the shop hundreds of times, and a good part of each start is finding and compiling the same libraries.
// The first process keeps where they are and their bytecode, for the rest of the run. Node 20 has no compile cache of its own.
const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const v8 = require('node:v8');
const vm = require('node:vm');

const FILE = process.env.PORUNAI_QUICK_START;
const isFirst = !fs.existsSync(FILE);
const { places, bytecode } = isFirst
  ? { places: new Map(), bytecode: new Map() }
  : v8.deserialize(fs.readFileSync(FILE));

const resolve = Module._resolveFilename;
Module._resolveFilename = function (request, parent, isMain, options) {
  if (options || !parent?.filename) return resolve.call(this, request, parent, isMain, options);
  const key = `${path.dirname(parent.filename)}\0${request}`;
  if (!places.has(key)) places.set(key, resolve.call(this, request, parent, isMain));
  return places.get(key);
};

/** The shop's own code is left to Node, for its source maps. So is whatever a plain script can't run. */
function scriptOf(source, filename) {
  if (!filename.includes('node_modules') || source.includes('import(')) return undefined;
  try {
    return new vm.Script(Module.wrap(source), { filename, cachedData: bytecode.get(filename) });
  } catch {
    return undefined;
  }
}

const unkept = new Map();
const compile = Module.prototype._compile;
Module.prototype._compile = function (source, filename, ...rest) {
  const script = scriptOf(source, filename);
  if (!script) return compile.call(this, source, filename, ...rest);
  const parts = [this.exports, Module.createRequire(filename), this, filename, path.dirname(filename)];
  script.runInThisContext().apply(this.exports, parts);
  if (isFirst) unkept.set(filename, script);
};

function keep() {
  for (const [filename, script] of unkept) bytecode.set(filename, script.createCachedData());
  unkept.clear();
}

if (isFirst) {
  // Bytecode is taken only under the flags that it was made with, and the shop changes one as it starts.
  const setFlags = v8.setFlagsFromString;
  v8.setFlagsFromString = (flags) => {
    keep();
    setFlags(flags);
  };
  process.once('exit', () => {
    keep();
    fs.writeFileSync(`${FILE}.${process.pid}`, v8.serialize({ places, bytecode }));
    fs.renameSync(`${FILE}.${process.pid}`, FILE);
  });
}
