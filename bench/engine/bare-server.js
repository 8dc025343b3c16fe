// The least that Node can do: it looks an address up, and sends headers and bytes that are ready.
import fs from 'node:fs';
import http from 'node:http';

const answers = new Map(
  JSON.parse(fs.readFileSync(process.argv[2], 'utf8')).map(({ path, headers, text }) => [
    path,
    { headers: Object.entries(headers).flat(), bytes: Buffer.from(text) },
  ]),
);

http
  .createServer((request, response) => {
    const { headers, bytes } = answers.get(request.url);
    response.writeHead(200, headers).end(bytes);
  })
  .listen(process.env.PORT, '127.0.0.1');
