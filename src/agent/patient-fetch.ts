import { getGlobalDispatcher } from "undici";

/** Node's `fetch` gives up after five silent minutes, and a model may think for longer. Each call has its own timer. */
export const patientFetch: typeof fetch = (input, init) => {
  const dispatcher = getGlobalDispatcher().compose(
    (dispatch) => (options, handler) => dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
  );
  return fetch(input, { ...init, dispatcher } as RequestInit);
};
