import { connect, createServer, type NetConnectOpts, type Server } from "node:net";

/** A server that passes each connection's bytes to `target` and back. */
export function relayTo(target: NetConnectOpts): Server {
  // Some protocols finish sending and then wait for the answer.
  return createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = connect({ ...target, allowHalfOpen: true, noDelay: true });
    near.pipe(far).pipe(near);
    near.on("error", () => far.destroy()).on("close", () => far.destroySoon());
    far.on("error", () => near.destroy());
  });
}
