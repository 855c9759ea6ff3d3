/** A stream's bytes. Reading stops once there are more than `mostBytes`, and `isCut` then says so. */
export async function readUpTo(stream: AsyncIterable<Uint8Array> | Iterable<Uint8Array>, mostBytes: number) {
  const chunks: Uint8Array[] = [];
  let room = mostBytes;
  for await (const chunk of stream) {
    chunks.push(chunk.subarray(0, room));
    room -= chunk.length;
    if (room < 0) break;
  }
  return { body: Buffer.concat(chunks), isCut: room < 0 };
}
