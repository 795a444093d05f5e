// The bundler gives this to mqtt-packet, which expects Node's global Buffer.
export { Buffer } from "buffer";
