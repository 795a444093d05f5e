// The seal of a shared table. crypto.subtle is missing over plain HTTP, and these need none of it.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";

const KEY_BYTES = 32;
const withRandomNonce = managedNonce(xchacha20poly1305);

// The libraries throw at a wrong tag or a bad key. Python gets None.
function unlessRefused(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const publicKey = (secret) => x25519.getPublicKey(secret);
export const agree = (secret, other) => unlessRefused(() => x25519.getSharedSecret(secret, other));
export const derive = (secret, purpose) =>
  hkdf(sha256, secret, undefined, new TextEncoder().encode(purpose), KEY_BYTES);
export const seal = (key, plain) => withRandomNonce(key).encrypt(plain);
export const unseal = (key, sealed) => unlessRefused(() => withRandomNonce(key).decrypt(sealed));
