import { Decoder, type Packet } from 'socket.io-parser';

/** Writes what socket.io's own does, without first searching each message for binary data. */
class Encoder {
  encode({ type, nsp, id, data }: Packet): [string] {
    const namespace = nsp === '/' ? '' : `${nsp},`;
    return [`${type}${namespace}${id ?? ''}${data === undefined ? '' : JSON.stringify(data)}`];
  }
}

/** We send no binary data. Clients need no parser but the usual one. */
export const textParser = { Encoder, Decoder };
