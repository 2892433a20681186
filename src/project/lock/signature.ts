import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { AgentLintError, reasonOf } from '../../core/errors.js';
import { type Message, msg } from '../../text/message.js';

/** Keeps a signature that the same key made for git or for a file from counting here. */
const NAMESPACE = 'agent-lint';
const VERIFY_MILLISECONDS = 30_000;

function sshKeygen(args: readonly string[], input: string, timeout?: number): { output?: string; complaint: string } {
  // Windows looks for a program in the working folder first, so that must not be a repository.
  const options = { cwd: dirname(process.execPath), input, timeout, encoding: 'utf8' } as const;
  const { error, status, stdout, stderr } = spawnSync('ssh-keygen', ['-Y', ...args], options);
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (error && code !== 'EPIPE') {
    const reason = code === 'ENOENT' ? 'it is not on the PATH' : reasonOf(error);
    throw new AgentLintError(`signatures need ssh-keygen from OpenSSH 8.2 or later, which could not be run: ${reason}`);
  }
  return { output: status === 0 ? stdout : undefined, complaint: stderr.trim().split('\n').at(-1)?.trim() ?? '' };
}

/** `keyPath` is absolute: a private key, or a public one whose private half an SSH agent holds. */
export function sign(text: string, keyPath: string): string {
  const { output, complaint } = sshKeygen(['sign', '-n', NAMESPACE, '-f', keyPath], text);
  if (!output) throw new AgentLintError(`ssh-keygen could not sign with ${keyPath}: ${complaint}`);
  return output;
}

/** From the `.pub` file that `keyPath` is, or has beside it. */
export function publicKeyOf(keyPath: string): string | undefined {
  const path = keyPath.endsWith('.pub') ? keyPath : `${keyPath}.pub`;
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8').trim() : undefined;
}

/** The comment of the key that signed `text`, or what is wrong with the signature. */
export function signerOf(
  text: string,
  signature: string,
  signers: readonly string[],
): { signer?: string; failure?: Message } {
  const keys = signers.map((line) => line.split(' '));
  const folder = mkdtempSync(join(tmpdir(), 'agent-lint-'));
  try {
    const [signersPath, signaturePath] = [join(folder, 'signers'), join(folder, 'signature')];
    // Each key's principal is its position, so nothing else from the config reaches ssh-keygen.
    writeFileSync(signersPath, keys.map(([type, key], index) => `${index} ${type} ${key}\n`).join(''));
    writeFileSync(signaturePath, signature);
    const files = ['-f', signersPath, '-s', signaturePath];
    const principal = sshKeygen(['find-principals', ...files], '', VERIFY_MILLISECONDS).output?.split(/\s/, 1)[0];
    if (!principal) return { failure: msg`is damaged, or was made by a key that is not among the signers` };
    const { output } = sshKeygen(['verify', '-n', NAMESPACE, '-I', principal, ...files], text, VERIFY_MILLISECONDS);
    if (output === undefined) return { failure: msg`does not match its contents` };
    return { signer: keys[Number(principal)]?.slice(2).join(' ') || `signer ${Number(principal) + 1}` };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
