import { createECDH, createHmac, pbkdf2Sync } from 'node:crypto';
import { expect, test } from 'vitest';
import { fakeSecret } from '../support/fake-secrets.js';
import { findingsIn } from '../support/scan.js';

const CURVE_ORDER = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n;
const HARDENED = 2 ** 31;

/** The private key of an Ethereum account, by BIP-39 and BIP-32. */
function keyOf(phrase, account) {
  const hmac = (key, ...parts) => createHmac('sha512', key).update(Buffer.concat(parts)).digest();
  const master = hmac('Bitcoin seed', pbkdf2Sync(phrase, 'mnemonic', 2048, 64, 'sha512'));
  let [key, chain] = [master.toString('hex', 0, 32), master.subarray(32)];
  for (const index of [HARDENED + 44, HARDENED + 60, HARDENED, 0, account]) {
    const curve = createECDH('secp256k1');
    curve.setPrivateKey(key, 'hex');
    const parent = index >= HARDENED ? `00${key}` : curve.getPublicKey('hex', 'compressed');
    const child = hmac(chain, Buffer.from(parent + index.toString(16).padStart(8, '0'), 'hex'));
    key = ((BigInt(`0x${child.toString('hex', 0, 32)}`) + BigInt(`0x${key}`)) % CURVE_ORDER).toString(16);
    [key, chain] = [key.padStart(64, '0'), child.subarray(32)];
  }
  return key;
}

const dotenvOf = (phrase, count) => ({
  '.env': Array.from({ length: count }, (_, i) => `WALLET${i}_PRIVATE_KEY=0x${keyOf(phrase, i)}\n`).join(''),
});

test.each([
  ['Hardhat and Anvil', `${'test '.repeat(11)}junk`, 20],
  ['Ganache', 'myth like bonus scare over problem client lizard pioneer submit female collect', 10],
  ['Truffle', 'candy maple cake sugar pudding cream honey rich smooth crumble sweet treat', 10],
])('the accounts that %s give everyone are no secret', async (_, phrase, count) => {
  expect(await findingsIn(dotenvOf(phrase, count))).toEqual([]);
});

test("any other account's key is one", async () => {
  expect(await findingsIn(dotenvOf('a phrase of our own', 1))).toEqual(['error secret/opaque-credential .env:1']);
});

test("a saved page's hidden form field was sent to every visitor", async () => {
  const page = (type) => ({ 'saved.txt': `<input type="${type}" name="form_secret" value="${fakeSecret('opaque')}">` });
  expect(await findingsIn(page('hidden'), { notes: true })).toEqual(['note secret/limited-key saved.txt:1']);
  expect(await findingsIn(page('text'))).toEqual(['warning secret/possible-credential saved.txt:1']);
});
