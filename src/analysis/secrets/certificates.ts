import { createPrivateKey, X509Certificate } from 'node:crypto';
import type { Repository } from '../../core/repository.js';
import { folderOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';

const CERTIFICATE_FILE = /\.(?:pem|crt|cert|cer)$/;
const MOST_NEIGHBOURS = 8;
const MOST_BYTES = 16_384;
const NAME = /(?<=^CN=|DNS:|IP Address:)[^\n,]{1,253}/gm;
const LOCAL_NAME = /^(?:(?:[\w*-]{1,63}\.)?localhost|127\.0\.0\.1|0\.0\.0\.0|[0:]{2,14}1)$/;

function certifiesLocalhost(certificate: SourceFile | undefined, key: SourceFile): boolean {
  if (!certificate || certificate.size > MOST_BYTES) return false;
  try {
    const parsed = new X509Certificate(certificate.text);
    const names = `${parsed.subject}\n${parsed.subjectAltName ?? ''}`.match(NAME);
    return !!names?.every((name) => LOCAL_NAME.test(name)) && parsed.checkPrivateKey(createPrivateKey(key.text));
  } catch {
    // Whatever is no certificate, or no key, vouches for nothing.
    return false;
  }
}

/** Whether a file is one key, whose certificate lies beside it and names only the user's own machine. */
export function isKeyForLocalhost(file: SourceFile, repository: Repository): boolean {
  return file.cached(isKeyForLocalhost, () => {
    if (file.size > MOST_BYTES || file.text.split('PRIVATE KEY-----').length !== 3) return false;
    return repository
      .list(folderOf(file.path))
      .filter(({ path }) => CERTIFICATE_FILE.test(path))
      .slice(0, MOST_NEIGHBOURS)
      .some(({ path }) => certifiesLocalhost(repository.peek(path), file));
  });
}
