// The desktop build in an X server of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from '../browser/support/browser.mjs';

const [WIDTH, HEIGHT] = [1280, 900];

export async function startDesktop(program, words) {
  const folder = mkdtempSync(join(tmpdir(), 'tippstube-screen-'));
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', `${WIDTH}x${HEIGHT}x24`, '-fbdir', folder, '-nolisten', 'tcp', '-noreset'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [display] = await once(server.stdout, 'data');
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, SDL_VIDEODRIVER: 'x11' };
  const game = spawn(program, words, { env, cwd: tmpdir(), stdio: 'inherit' });
  const exit = once(game, 'exit');
  const send = (...command) => execFileSync('xdotool', command, { env, encoding: 'utf8', stdio: 'pipe' }).trim();
  const picture = () => ({ data: readFileSync(join(folder, 'Xvfb_screen0')).subarray(-4 * WIDTH * HEIGHT) });
  const stop = () => {
    [game, server].forEach((child) => child.kill());
    rmSync(folder, { recursive: true, force: true });
  };
  try {
    // The title names the game once the first frame is drawn.
    const findWindow = () => send('search', '--onlyvisible', '--name', '.+ Tippstube');
    const window = await eventually(findWindow, 60_000);
    send('windowfocus', '--sync', window);
    await new Promise((resolve) => setTimeout(resolve, 500)); // SDL drops the keys that come with the focus
    const quit = async () => {
      send('key', 'ctrl+q');
      return (await exit)[0];
    };
    return { pid: game.pid, window, findWindow, send, picture, stop, quit };
  } catch (error) {
    stop();
    throw error;
  }
}
