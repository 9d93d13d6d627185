// The solver's longer runs, with real threads, files and a terminal.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pairsOf, replayTree, shapeOf } from './tree.mjs';

const CALC = 'build/native/tippstube-calc';
const SUPER = '5 8 repeats';

const scratch = mkdtempSync(join(tmpdir(), 'tippstube '));
after(() => rmSync(scratch, { recursive: true }));
const file = join(scratch, 'tree.txt');

function solve(call, [program, ...script] = [CALC]) {
  const answer = pairsOf(execFileSync(program, [...script, 'solve', ...call.split(' '), `tree=${file}`], { encoding: 'utf8' }));
  const { total, depth } = replayTree(file, shapeOf(call));
  assert.deepEqual([total, depth], [answer.total, answer.depth]);
  return answer;
}

test('Bulls and Cows needs 7 guesses, on any number of threads', () => {
  const { total, depth } = solve('4 10 unique worst');
  assert.deepEqual([total, depth], [26274, 7]);
  const alone = readFileSync(file, 'utf8');
  solve('4 10 unique worst threads=4');
  assert.equal(readFileSync(file, 'utf8'), alone);
});

test('WebAssembly writes the same tree', () => {
  assert.equal(solve('4 6 repeats worst', ['node', 'build/web/tippstube-calc.js']).total, 5626);
  const tree = readFileSync(file, 'utf8');
  solve('4 6 repeats worst');
  assert.equal(readFileSync(file, 'utf8'), tree);
});

test('a second for Super gives a whole play and a bound below it', () => {
  const { total, lower, exact } = solve(`${SUPER} optimal seconds=1 threads=2`);
  assert.ok(exact === 'no' && lower < total);
});

test('the hints for Super keep to the book, and reach its total', () => {
  const { total } = pairsOf(execFileSync(CALC, ['hints', ...SUPER.split(' '), file], { encoding: 'utf8' }));
  const replayed = replayTree(file, shapeOf(SUPER));
  const lines = [...readFileSync('core/mastermind/solver/book_lines.inc', 'utf8').matchAll(/{"(.*)", "(\d+)", (\d+)/g)];
  const [, , opening, promised] = lines[0];
  assert.deepEqual([replayed.total, total], [Number(promised), Number(promised)]);
  for (const [, rows, guess] of lines.filter((line) => line[1].startsWith(opening))) {
    assert.equal(replayed.guessAfter.get(`${rows.replaceAll(/\d{5}:/g, '')} `), guess, rows);
  }
});

test('a call that fails leaves the tree file as it was', () => {
  const fail = (path) => spawnSync(CALC, ['solve', '4', '6', 'unique', 'optimal', 'within=3', `tree=${path}`], { encoding: 'utf8' });
  writeFileSync(file, 'kept');
  assert.equal(fail(file).status, 2);
  assert.equal(readFileSync(file, 'utf8'), 'kept');
  fail(join(scratch, 'new.txt'));
  assert.ok(!existsSync(join(scratch, 'new.txt')));
  assert.match(fail(join(scratch, 'no', 'folder')).stderr, /can't write the tree.*No such file/);
});

test('only a terminal is shown the progress', () => {
  const call = [CALC, 'solve', ...SUPER.split(' '), 'optimal', 'seconds=3'];
  assert.match(execFileSync('python3', ['-c', 'import pty, sys; pty.spawn(sys.argv[1:])', ...call], { encoding: 'utf8' }), /\d s {2}\d+ <= total <= \d+/);
  assert.equal(spawnSync(call[0], call.slice(1), { encoding: 'utf8' }).stderr, '');
});
