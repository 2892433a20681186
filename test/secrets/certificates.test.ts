import { generateKeyPairSync, sign } from 'node:crypto';
import { expect, test } from 'vitest';
import { findingsIn } from '../support/scan.js';

function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.from([tag, ...(body.length < 128 ? [] : [0x81]), body.length, ...body]);
}

/** A key, and the least that passes for its self-signed certificate. */
function pairFor(host) {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const algorithm = der(0x30, der(6, [43, 101, 112]));
  const name = der(0x30, der(0x31, der(0x30, der(6, [85, 4, 3]), der(12, host))));
  const dates = der(0x30, der(23, '200101000000Z'), der(23, '400101000000Z'));
  const spki = publicKey.export({ type: 'spki', format: 'der' });
  const signed = der(0x30, der(2, [1]), algorithm, name, dates, name, spki);
  const whole = der(0x30, signed, algorithm, der(3, [0], sign(null, signed, privateKey)));
  return {
    'certs/key.pem': privateKey.export({ type: 'pkcs8', format: 'pem' }),
    'certs/cert.pem': `-----BEGIN CERTIFICATE-----\n${whole.toString('base64')}\n-----END CERTIFICATE-----\n`,
  };
}

test.each([
  ['its own certificate for localhost', pairFor('localhost'), 'note secret/sample-key'],
  ['its own certificate for a site', pairFor('shop.example'), 'error secret/private-key'],
  [
    "another key's certificate",
    { ...pairFor('localhost'), 'certs/cert.pem': pairFor('localhost')['certs/cert.pem'] },
    'error secret/private-key',
  ],
])('a key beside %s', async (_, files, rule) => {
  expect(await findingsIn(files, { notes: true })).toEqual([`${rule} certs/key.pem:1`]);
});
