import { expect, test } from 'vitest';
import { VENDORS } from '../../src/agents/index.js';
import { breachesOfArguments, breachesOfMounts, breachesOfService } from '../../src/analysis/containers/containers.js';
import { parseFile } from '../../src/syntax/document.js';
import { SourceFile } from '../../src/text/source-file.js';
import { pathSpan } from '../../src/text/span.js';

const located = (value) => ({ value, span: pathSpan('a') });
const kindsOf = (breaches) => breaches.map(({ kind }) => kind).join(' ');

test.each([
  ['//var/run/docker.sock:/s', 'docker-socket'],
  [`\${SOCKET:-/run/user/1000/podman/podman.sock}:/s`, 'docker-socket'],
  ['/var/run:/host-run', 'docker-socket'],
  ['type=bind,src=/,dst=/host', 'host-root'],
  ['/srv/../:/host', 'host-root'],
  ['C:\\:/host', 'host-root'],
  ['/etc:/host-etc:ro', 'host-root'],
  ['$HOME:/h', 'host-home'],
  ['/Users/sam/:/h', 'host-home'],
  [`source=\${localEnv:HOME}\${localEnv:USERPROFILE}/.ssh,target=/k,type=bind`, 'credential-mount'],
  ['~/.config:/c', 'credential-mount'],
  ['/etc/localtime:/etc/localtime:ro', ''],
  ['/home/sam/site:/w', ''],
  ['~/.ssh/known_hosts:/k:ro', ''],
  ['keys:/root/.ssh', ''],
  ['./fixtures/.aws:/root/.aws', ''],
  ['/srv/app/.env:/app/.env', ''],
  ['/root', ''],
])('the mount %s', (mount, kind) => {
  expect(kindsOf(breachesOfMounts({ type: 'scalar', ...located(mount) }, VENDORS))).toBe(kind);
});

test.each([
  ['-it --rm --privileged image', 'privileged'],
  ['--privileged=false image', ''],
  ['--name box --pid host --net=host image', 'host-namespace host-network'],
  ['-itv /:/host image', 'host-root'],
  ['-v/:/host image', 'host-root'],
  ['--cap-add cap_sys_admin --cap-drop ALL', 'capability'],
  ['--cap-add NET_ADMIN', ''],
  ['--security-opt seccomp:unconfined', 'unconfined'],
  ['--security-opt no-new-privileges', ''],
  ['--device /dev/nvme0n1 --device /dev/dri', 'host-root'],
  ['-e MODE=host --hostname host image', ''],
  ['--rm image tool --privileged', ''],
])('the arguments %s', (line, kinds) => {
  expect(kindsOf(breachesOfArguments(line.split(' ').map(located), VENDORS))).toBe(kinds);
});

test.each([
  ['{ privileged: true, userns_mode: host }', 'privileged host-namespace'],
  ['{ capAdd: [ALL], securityOpt: ["apparmor=unconfined"] }', 'capability unconfined'],
  ['{ runArgs: [--ipc=host] }', 'host-namespace'],
  ['{ privileged: false, cap_drop: [ALL], labels: { pid: host }, volumes: 7 }', ''],
])('the service %s', (text, kinds) => {
  expect(kindsOf(breachesOfService(parseFile(SourceFile.of('a.yml', text), 'yaml').root, VENDORS))).toBe(kinds);
});
