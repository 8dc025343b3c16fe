import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const TESTS = path.join(import.meta.dirname, '..');

/** The rows of a page's tables that end with a test's file and its title. */
function testsNamedIn(page) {
  const rows = fs.readFileSync(path.join(TESTS, '../docs', page), 'utf8').split('\n');
  return rows
    .filter(
      (row, index) => row.startsWith('|') && ![row, rows[index + 1]].some((line) => line.startsWith('| --')),
    )
    .map((row) => row.split('|').map((cell) => cell.trim()))
    .filter((cells) => cells.some((cell) => /\.(test|spec)\.ts|^`api\/.*\.js`$/.test(cell)))
    .map((cells) => ({ file: cells.at(-3).replaceAll('`', ''), title: cells.at(-2) }));
}

/** A test that runs once for each of several cases is known by its title up to the case. */
function titlesIn(file) {
  const source = ts.createSourceFile(
    file,
    fs.readFileSync(path.join(TESTS, file), 'utf8'),
    ts.ScriptTarget.Latest,
  );
  const titles = [];
  (function visit(node) {
    if (ts.isCallExpression(node) && /^test($|\.each)/.test(node.expression.getText(source))) {
      const title = node.arguments[0]?.head?.text ?? node.arguments[0]?.text;
      if (title) titles.push(title, title.replace(/^%s |: (%[sj].*)?$/, ''));
    }
    ts.forEachChild(node, visit);
  })(source);
  return titles;
}

test.each(['features.md', 'security.md'])('every test that %s names exists', (page) => {
  const named = testsNamedIn(page);
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter(({ file, title }) => !titlesIn(file).includes(title))).toEqual([]);
});
