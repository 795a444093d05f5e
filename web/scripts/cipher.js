// Encrypts the messages of a shared table. It uses the noble libraries, because crypto.subtle is
// missing over plain HTTP.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";

const KEY_BYTES = 32;
const withRandomNonce = managedNonce(xchacha20poly1305);

// The libraries throw at a forged message or a bad key. Python then gets None.
function undefinedOnError(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const publicKey = (secret) => x25519.getPublicKey(secret);
export const agree = (secret, other) =>
  undefinedOnError(() => x25519.getSharedSecret(secret, other));
export const derive = (secret, purpose) =>
  hkdf(sha256, secret, undefined, new TextEncoder().encode(purpose), KEY_BYTES);
export const seal = (key, plain) => withRandomNonce(key).encrypt(plain);
export const unseal = (key, sealed) => undefinedOnError(() => withRandomNonce(key).decrypt(sealed));
