import { closeSync, openSync, readSync } from 'node:fs';

/** Names that promise an archive. Extension bundles and wheels are zips. */
export const ARCHIVE_ENDING = /\.(?:zip|skill|mcpb|dxt|vsix|whl|tgz|tar(?:\.[a-z0-9]{1,4})?)$/i;

const SIGNATURES = [
  { format: 'zip', at: 0, bytes: 'PK\x03\x04' },
  { format: 'zip', at: 0, bytes: 'PK\x05\x06' },
  { format: 'gzip', at: 0, bytes: '\x1f\x8b\x08' },
  { format: 'tar', at: 257, bytes: 'ustar\x00' },
  { format: 'tar', at: 257, bytes: 'ustar  \x00' },
  { format: 'bzip2', at: 4, bytes: '1AY&SY' },
  { format: 'xz', at: 0, bytes: '\xfd7zXZ\x00' },
  { format: 'zstd', at: 0, bytes: '\x28\xb5\x2f\xfd' },
  { format: '7z', at: 0, bytes: '7z\xbc\xaf\x27\x1c' },
  { format: 'a git bundle', at: 4, bytes: ' git bundle\n' },
  { format: 'rar', at: 0, bytes: 'Rar!\x1a\x07' },
] as const;

export type ArchiveFormat = (typeof SIGNATURES)[number]['format'];

/** Every format whose signature the file has. A tar's first name can be made to look like any other's. */
export function formatsOf(path: string): ArchiveFormat[] {
  const start = Buffer.alloc(512);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, start, 0, start.length, 0);
  } finally {
    closeSync(descriptor);
  }
  return formatsIn(start);
}

export function formatsIn(bytes: Buffer): ArchiveFormat[] {
  const text = bytes.toString('latin1', 0, 512);
  return SIGNATURES.filter(({ at, bytes }) => text.startsWith(bytes, at)).map(({ format }) => format);
}
