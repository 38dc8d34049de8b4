import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import compression from 'compression';
import sirv, { type RequestHandler } from 'sirv';

// The package's types require Express, though it uses nothing of Express.
const compress = compression() as unknown as RequestHandler;

/** sirv throws on a range that runs backwards, and misreads `0-0`, `-5` and lists of ranges. */
function isPlainRange(range: string): boolean {
  const match = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(range);
  if (!match) return false;
  const [, first, last] = match;
  return last === '' || Number(last) >= Math.max(1, Number(first));
}

/**
 * Ends a response that has failed. Once its headers are sent, breaking the connection is the only way to tell the
 * browser.
 */
function fail(response: ServerResponse): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(500).end();
}

/** Serves a folder. Whatever goes wrong with a request or a file ends only that response. */
export function siteIn(folder: string): RequestListener {
  // In its dev mode sirv looks for a file at each request, so files may come and go while it runs.
  const files = sirv(folder, { dev: true, etag: true });

  function send(request: IncomingMessage, response: ServerResponse): void {
    try {
      files(request, response);
    } catch {
      fail(response);
    }
  }

  return (request, response) => {
    // sirv pipes a file into the response, but neither listens for its errors nor closes it early.
    response.on('pipe', (file) => {
      file.on('error', () => fail(response));
      response.on('close', () => file.destroy());
    });
    // A range counts the file's own bytes, so it is not compressed.
    if (isPlainRange(request.headers.range ?? '')) return send(request, response);
    // HTTP lets a server answer any range with the whole file.
    delete request.headers.range;
    compress(request, response, () => send(request, response));
  };
}
