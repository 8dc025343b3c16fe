#!/bin/sh
// 2>/dev/null; export MALLOC_MMAP_THRESHOLD_="${MALLOC_MMAP_THRESHOLD_:-1048576}" MALLOC_ARENA_MAX="${MALLOC_ARENA_MAX:-2}"
// 2>/dev/null; case "$NODE_OPTIONS" in *old?space?size*) heap= ;; *) heap=--max-old-space-size=1024 ;; esac
// 2>/dev/null; exec node $heap "$0" "$@"

// The shell runs those lines, and Node reads them as comments: how a process keeps its memory can only be set as it starts.
// Without the first, Linux's allocator keeps what a large picture took. Without a limit, Node lets garbage grow to three
// times what the shop holds. The limit is over three times what 10,000 products need, and one in NODE_OPTIONS replaces it.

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
