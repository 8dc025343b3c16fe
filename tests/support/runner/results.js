// The runners' reports as one list of `{name, hasPassed, why}`, and what `npm test` says of it last.
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';

const [MOST_TOLD, LINES_EACH] = [10, 25];

/** A file can fail in a hook, with every test in it passed. */
export function ofVitest({ testResults }) {
  return testResults.flatMap(({ name: file, status, message, assertionResults }) => {
    const own = assertionResults.map((test) => ({
      name: `${path.basename(file)}: ${test.fullName}`,
      hasPassed: test.status === 'passed',
      why: test.failureMessages?.join('\n') || message || test.status,
    }));
    if (status === 'failed' && own.every(({ hasPassed }) => hasPassed))
      own.push({ name: path.basename(file), hasPassed: false, why: message || 'A hook failed.' });
    return own;
  });
}

export function ofPlaywright({ suites = [], specs = [] }) {
  const own = specs.flatMap(({ file, title, tests }) =>
    tests.map(({ projectName, status, results }) => ({
      name: `${file} (${projectName}): ${title}`,
      hasPassed: status === 'expected',
      why: results.flatMap(({ errors }) => errors.map(({ message }) => message)).join('\n') || status,
    })),
  );
  return [...own, ...suites.flatMap(ofPlaywright)];
}

/** A log is often read only at its end, so failures are told again there. */
export function summaryOf(results) {
  const failed = results.filter(({ hasPassed }) => !hasPassed);
  const told = failed.slice(0, MOST_TOLD).map(({ name, why }) => {
    const lines = stripVTControlCharacters(why).trim().split('\n').slice(0, LINES_EACH);
    return [`Failed: ${name}`, ...lines.map((line) => `  ${line.slice(0, 200)}`), ''].join('\n');
  });
  return [...told, `${results.length - failed.length} passed, ${failed.length} failed`].join('\n');
}

export function timesOf(phases) {
  const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return phases.map(({ name, ms }) => `${clock(Math.round(ms / 1000)).padStart(6)}  ${name}`).join('\n');
}
