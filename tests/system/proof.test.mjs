// Proofs with real files and processes, and the ledger of Super. The proof of Super itself takes too long for a test.
import assert from 'node:assert/strict';
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { groupsAfter, readLedger, recheckOf, SUPER_LEDGER, sumsOf } from './ledger.mjs';
import { allCodes, pairsOf, replayTree, shapeOf } from './tree.mjs';

const CALC = 'build/native/tippstube-calc';
const SUPERS_TOTAL = 178292;
// About a twentieth of a second.
const QUICK_WORK = 500;

const scratch = mkdtempSync(join(tmpdir(), 'tippstube '));
after(() => rmSync(scratch, { recursive: true }));
const tree = join(scratch, 'tree.txt');

const calc = (words) => execFileSync(CALC, words, { encoding: 'utf8' }).trim();
const callOf = (game, ledger, ...words) => ['prove', ...game.split(' '), join(scratch, ledger), ...words];

// Ends the proof, and checks its sums and its play.
function expectProved(game, ledger, total) {
  const answer = pairsOf(calc(callOf(game, ledger, `tree=${tree}`)).split('\n')[0]);
  assert.deepEqual([answer.total, answer.lower, answer.exact], [total, total, 'yes']);
  assert.equal(replayTree(tree, shapeOf(game)).total, total);
  const sums = sumsOf(readLedger(join(scratch, ledger)));
  assert.deepEqual(sums.get(String(answer.guess)), { least: total, isExact: true });
  for (const [opening, { least }] of sums) assert.ok(least >= total, opening);
}

test('the published totals are proved', () => {
  for (const [game, total] of [['4 6 repeats', 5625], ['4 7 repeats', 11228], ['4 10 unique', 26274]]) expectProved(game, game, total);
});

test('a proof that is killed keeps what it has noted, and goes on from there', async () => {
  const noted = () => readFileSync(join(scratch, 'killed'), { encoding: 'utf8', flag: 'a+' });
  const first = spawn(CALC, callOf('4 9 repeats', 'killed'));
  const ended = once(first, 'exit');
  while (first.exitCode === null && !noted().includes('total=')) await pause(5);
  first.kill('SIGKILL');
  await ended;
  const settled = noted().split('\n').filter((line) => line.includes('total=') && !line.includes('then='));
  expectProved('4 9 repeats', 'killed', 34666);
  assert.ok(settled.length > 0 && settled.every((line) => noted().includes(line)));
});

test('two processes share a ledger', async () => {
  await Promise.all([['1123'], ['1111', '1112', '1122', '1234']].map((openings) => promisify(execFile)(CALC, callOf('4 8 repeats', 'shared', ...openings))));
  expectProved('4 8 repeats', 'shared', 20471);
});

test(`Super's ledger is a whole proof of ${SUPERS_TOTAL}, and its play reaches that`, () => {
  copyFileSync(SUPER_LEDGER, join(scratch, 'super'));
  const [whole, ...openings] = calc(callOf('5 8 repeats', 'super', 'seconds=0')).split('\n').map(pairsOf);
  assert.equal(whole.exact, 'yes');
  const reported = new Map(openings.map(({ opening, total, lower }) => [String(opening), { least: total ?? lower, isExact: total !== undefined }]));
  assert.deepEqual(sumsOf(readLedger(SUPER_LEDGER)), reported);
  expectProved('5 8 repeats', 'super', SUPERS_TOTAL);
  assert.equal(readFileSync(join(scratch, 'super'), 'utf8'), readFileSync(SUPER_LEDGER, 'utf8'));
});

test("each line of Super's ledger counts its codes right", () => {
  const { shape, findings } = readLedger(SUPER_LEDGER);
  const known = new Map([['', allCodes(shape)]]);
  const codesAfter = (rows) => {
    if (!known.has(rows.join(' '))) {
      const before = rows.slice(0, -1);
      for (const [row, codes] of groupsAfter(codesAfter(before), rows.at(-1).split(':')[0])) known.set([...before, row].join(' '), codes);
    }
    return known.get(rows.join(' '));
  };
  for (const { line, rows, codes } of findings) assert.equal(codesAfter(rows).length, codes, line);
});

test("the quick lines of Super's ledger come out the same with another hash key", () => {
  const { game, findings } = readLedger(SUPER_LEDGER);
  // A line's work says little where the cache had helped, so its size must be small too.
  const quick = findings.filter(({ work, codes }) => work <= QUICK_WORK && codes <= 300);
  assert.ok(quick.length >= 100);
  for (const { words, expected } of quick.map((finding) => recheckOf(game, finding))) assert.equal(calc([...words, 'key=1']), expected, words.join(' '));
});
