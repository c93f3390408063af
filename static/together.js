// The libraries for games on separate phones, for static/app/browser/network.py. Keys are hex, and events are JSON.
import * as nip44 from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";
import { renderSVG } from "uqr";

/** The result of `work`, or an empty text if its input is refused. */
function orEmpty(work) {
  try {
    return work();
  } catch {
    return "";
  }
}

export const publicKey = (secret) => getPublicKey(hexToBytes(secret));
export const sharedKey = (secret, publicKey) =>
  orEmpty(() => bytesToHex(nip44.getConversationKey(hexToBytes(secret), publicKey)));
export const sign = (event, secret) => JSON.stringify(finalizeEvent(JSON.parse(event), hexToBytes(secret)));
export const verify = (event) => orEmpty(() => verifyEvent(JSON.parse(event))) === true;
export const encrypt = (text, key) => nip44.encrypt(text, hexToBytes(key));
export const decrypt = (text, key) => orEmpty(() => nip44.decrypt(text, hexToBytes(key)));

export const qrCode = (text) =>
  `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { ecc: "L", border: 4, pixelSize: 1 }))}`;
