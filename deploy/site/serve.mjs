// usage: node serve.mjs [PORT]
import { listen, staticFiles } from './server.mjs';

// Not a port that other projects use, since the service worker goes on answering there.
const USUAL_PORT = 7747;
const [port] = process.argv.slice(2);
const site = staticFiles('build/site');

try {
  const { address } = await (port ? listen(site, Number(port)) : listen(site, USUAL_PORT).catch(() => listen(site, 0)));
  console.log(`Tippstube is running at ${address}`);
  console.log('Press Ctrl+C to stop.');
} catch (error) {
  const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
  console.error(`error: can't serve on port ${port}: ${code === 'EADDRINUSE' ? 'it is in use; choose another with --port' : message}`);
  process.exitCode = 1;
}
