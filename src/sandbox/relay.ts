import { connect, createServer, type NetConnectOpts, type Server, type Socket } from "node:net";

/** A server that passes each connection's bytes to `target` and back. */
export function relayTo(target: NetConnectOpts): Server {
  // Some protocols finish sending and then wait for the answer.
  return createServer({ allowHalfOpen: true, noDelay: true }, (near) => relay(near, target));
}

/** Returns the connection to `target`. */
export function relay(near: Socket, target: NetConnectOpts): Socket {
  const far = connect({ ...target, allowHalfOpen: true, noDelay: true });
  near.pipe(far).pipe(near);
  near.on("error", () => far.destroy()).on("close", () => far.destroySoon());
  return far.on("error", () => near.destroy());
}
