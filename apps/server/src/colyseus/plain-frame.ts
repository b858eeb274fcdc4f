import { Protocol } from '@colyseus/core';
import { decode } from '@colyseus/schema';

/** The rest of a frame's first byte is flags. */
const CODE_BITS = 0x1f;
const EXTENSION = { undefined: 0x00, record: 0x72, date: 0xff };
/** The client library defines a record for each shape of object, and the decoder may compile a function for each. */
export const MOST_RECORDS = 64;

const FIXEXT_1 = 0xd4;
/** MessagePack's tokens from 0xc0 to 0xdf: the bytes that follow each, and how many of them give a further length. */
const FOLLOWING = [
  0, 0, 0, 0, 1, 2, 4, 2, 3, 5, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8, 2, 3, 5, 9, 17, 1, 2, 4, 2, 4, 2, 4,
];
const LENGTH_BYTES: Readonly<Record<number, number>> = {
  0xc4: 1,
  0xc5: 2,
  0xc6: 4,
  0xc7: 1,
  0xc8: 2,
  0xc9: 4,
  0xd9: 1,
  0xda: 2,
  0xdb: 4,
};

function isExtension(token: number): boolean {
  return (token >= 0xc7 && token <= 0xc9) || (token >= FIXEXT_1 && token <= 0xd8);
}

function isPlainData(bytes: Buffer, start: number): boolean {
  let records = 0;
  for (let offset = start; offset < bytes.length;) {
    const token = bytes[offset++] ?? 0;
    if (token >= 0xa0 && token < 0xc0) offset += token - 0xa0;
    if (token < 0xc0 || token >= 0xe0) continue;
    const lengthBytes = LENGTH_BYTES[token] ?? 0;
    const following = FOLLOWING[token - 0xc0] ?? 0;
    // It is cut short, which the decoder will report.
    if (offset + lengthBytes >= bytes.length) break;
    if (isExtension(token)) {
      const type = bytes[offset + lengthBytes];
      const isRecord = token === FIXEXT_1 && type === EXTENSION.record;
      if (isRecord ? ++records > MOST_RECORDS : type !== EXTENSION.undefined && type !== EXTENSION.date)
        return false;
    }
    offset += following + (lengthBytes > 0 ? bytes.readUIntBE(offset, lengthBytes) : 0);
  }
  return true;
}

/**
 * Whether a frame's payload uses only the MessagePack extensions that the client library writes. Colyseus's decoder
 * takes others too, and has no option against them. With its references, the time to decode doubles with every 13 bytes.
 */
export function isPlainFrame(frame: Buffer): boolean {
  const code = (frame[0] ?? 0) & CODE_BITS;
  if (code !== Protocol.ROOM_DATA && code !== Protocol.ROOM_REQUEST) return true;
  const cursor = { offset: 1 };
  if (code === Protocol.ROOM_REQUEST) decode.number(frame, cursor);
  if (decode.stringCheck(frame, cursor)) decode.string(frame, cursor);
  else decode.number(frame, cursor);
  return isPlainData(frame, cursor.offset);
}
