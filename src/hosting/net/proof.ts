// How a guest proves who they are. Hosts in two homes may have the same address, so a guest never
// sends a secret. They sign the host's nonce, and the signature is useless at any other host.

import { getPublicKey, hashes, sign } from '@noble/ed25519';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { plainCode } from './address.ts';

// A page on plain http has no `crypto.subtle` to hash with.
hashes.sha512 = sha512;

/** An Ed25519 public key and its signature, in hexadecimal. */
export interface Proof {
  readonly key: string;
  readonly signature: string;
  /** From `tokenProof`, if the guest has a token from before there were keys. */
  readonly token?: string;
}

/** With the code in it, what a guest signs on joining one table is refused at every other. */
export const signedText = (nonce: string, code: string): Uint8Array =>
  utf8ToBytes(`hackahtzee ${nonce} ${plainCode(code)}`);

const digestOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** A table that was stored before there were keys knows each guest by the `digest` of a token. */
export const tokenProof = (digest: string, nonce: string): string => digestOf(`${digest} ${nonce}`);

export function prove(
  secret: string,
  token: string | undefined,
  nonce: string,
  code: string,
): Proof {
  const privateKey = sha256(utf8ToBytes(secret));
  return {
    key: bytesToHex(getPublicKey(privateKey)),
    signature: bytesToHex(sign(signedText(nonce, code), privateKey)),
    token: token && tokenProof(digestOf(token), nonce),
  };
}
