import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { onTestFinished, vi } from 'vitest';
import { tarOf, zipOf } from './archive.js';
import { bundleFolder, folderWith } from './cli.js';

// Registries and a forge on loopback, for the real npm, pip and git. Each points its client at itself through the environment.

export const hashOf = (algorithm, bytes, encoding) => createHash(algorithm).update(bytes).digest(encoding);

async function listen(server, variables) {
  const requests = [];
  server.prependListener('request', ({ url, headers }) => requests.push({ url, headers }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  for (const [name, value] of Object.entries({ no_proxy: '*', NO_PROXY: '*', ...variables(host) }))
    vi.stubEnv(name, value);
  onTestFinished(() => {
    server.close().closeAllConnections();
    vi.unstubAllEnvs();
  });
  return { host, requests, server };
}

function without(pattern) {
  return Object.fromEntries(
    Object.keys(process.env).flatMap((name) => (pattern.test(name) ? [[name, undefined]] : [])),
  );
}

/** A release has a `name`, a `version`, `files` and other keys of its manifest. `archive`, `listed` and `dist` override what is true. */
export function npmRelease({ files = {}, archive, listed, dist, ...keys }) {
  const manifest = { version: '1.0.0', ...keys };
  const entries = Object.entries({ 'package.json': JSON.stringify(manifest, null, 2), ...files });
  const bytes = archive ?? gzipSync(tarOf(entries.map(([path, data]) => ({ path: `package/${path}`, data }))));
  return { manifest: { ...manifest, ...listed }, bytes, dist };
}

export function serveNpm(...releases) {
  const server = createServer(({ url, headers }, response) => {
    const archive = releases[/^\/-\/(\d+)\.tgz$/.exec(url)?.[1]];
    if (archive) return response.end(archive.bytes);
    const versions = releases.flatMap(({ manifest, bytes, dist }, i) => {
      const integrity = `sha512-${hashOf('sha512', bytes, 'base64')}`;
      const listing = { ...manifest, dist: { tarball: `http://${headers.host}/-/${i}.tgz`, integrity, ...dist } };
      return `/${manifest.name}` === decodeURIComponent(url) ? [listing] : [];
    });
    const { name, version: latest } = versions.at(-1) ?? {};
    response.writeHead(name ? 200 : 404, { 'Content-Type': 'application/json' });
    const byVersion = Object.fromEntries(versions.map((listing) => [listing.version, listing]));
    response.end(
      JSON.stringify(name ? { name, 'dist-tags': { latest }, versions: byVersion } : { error: 'Not found' }),
    );
  });
  return listen(server, (host) => ({
    ...without(/^npm_config_/i),
    npm_config_userconfig: join(folderWith({ npmrc: `registry=http://${host}/\nnoproxy=127.0.0.1\n` }), 'npmrc'),
  }));
}

export function wheel({ name, version = '1.0.0', files = {}, entryPoints, metadata = '' }) {
  const stem = `${name.replaceAll('-', '_')}-${version}`;
  const all = {
    ...files,
    [`${stem}.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n${metadata}\nA package.\n`,
    [`${stem}.dist-info/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    ...(entryPoints && { [`${stem}.dist-info/entry_points.txt`]: entryPoints }),
  };
  const bytes = zipOf(Object.entries(all).map(([path, data]) => ({ name: path, data })));
  return { name, file: `${stem}-py3-none-any.whl`, bytes };
}

/** A release has a `name`, a `file` and its `bytes`, and may have a false `digest` or a `python` that it requires. */
export function servePypi(...releases) {
  const server = createServer(({ url }, response) => {
    const archive = releases.find(({ file }) => url === `/files/${file}`);
    if (archive) return response.end(archive.bytes);
    const links = releases.flatMap(({ name, file, bytes, python = '', digest = hashOf('sha256', bytes, 'hex') }) =>
      url === `/simple/${name}/`
        ? `<a href="/files/${file}#sha256=${digest}" data-requires-python="${python}">${file}</a>`
        : [],
    );
    response.writeHead(links.length > 0 ? 200 : 404, { 'Content-Type': 'text/html' });
    response.end(`<!DOCTYPE html><html><body>${links.join('\n')}</body></html>`);
  });
  return listen(server, (host) => ({
    ...without(/^PIP_/),
    PIP_CONFIG_FILE: devNull,
    PIP_INDEX_URL: `http://${host}/simple`,
  }));
}

/** Git over https. `routes` maps a path to a repository's folder, or to `{ redirect }` or `{ status }`. */
export function serveForge(routes) {
  const folder = folderWith();
  const [key, cert] = [join(folder, 'key'), join(folder, 'cert')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=127.0.0.1';
  const names = 'subjectAltName=IP:127.0.0.1,DNS:forge.example';
  execFileSync('openssl', [...request.split(' '), '-addext', names, '-keyout', key, '-out', cert], { stdio: 'pipe' });
  const server = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (request, response) => {
    const [, path, rest] = /^\/(.*?)(\/info\/refs.*|\/git-upload-pack)$/.exec(request.url) ?? [];
    const route = routes[path] ?? { status: 404 };
    if (route.redirect) return response.writeHead(301, { Location: route.redirect + rest }).end();
    if (route.status) return response.writeHead(route.status, { 'WWW-Authenticate': 'Basic realm="git"' }).end();
    const isListing = request.method === 'GET';
    response.setHeader('Content-Type', `application/x-git-upload-pack-${isListing ? 'advertisement' : 'result'}`);
    const env = { ...process.env, GIT_PROTOCOL: request.headers['git-protocol'] };
    const child = spawn('git', ['upload-pack', '--stateless-rpc', ...(isListing ? ['--advertise-refs'] : []), route], {
      env,
    });
    request.pipe(child.stdin).on('error', () => undefined);
    child.stdout.pipe(response);
  });
  return listen(server, () => ({ GIT_SSL_CAINFO: cert }));
}

/** The CLI in this process's environment, without blocking the servers above. */
export async function runCliBeside(args, options = {}) {
  const child = spawn(process.execPath, [join(bundleFolder(), 'cli.js'), ...args], options);
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) child[name].on('data', (text) => (output[name] += text));
  const [status] = await once(child, 'close');
  return { status, ...output };
}
