#!/usr/bin/env node
// The entry of every command. The launcher is plain JavaScript, since it runs before anything is installed,
// and this file keeps to syntax that an old Node can parse, so that it can say "too old".
// package.json runs it with `exec`, or the shell between would keep npm's SIGTERM from reaching the shop.
import { nodeVersionError } from './node-version.mjs';

/** @param {Error} error */
function fail(error) {
  console.error(error.name === 'StartError' ? error.message : error);
  process.exit(1);
}

const fault = nodeVersionError(process.versions.node);
if (fault) {
  console.error(fault);
  process.exit(1);
}
import('./commands.mjs').then((commands) => commands.run(process.argv[2], process.argv.slice(3))).catch(fail);
