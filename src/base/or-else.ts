/** What `attempt` returns, or `otherwise` if it throws. The counterpart of `.catch(() => otherwise)` for synchronous code. */
export function orElse<T, U>(attempt: () => T, otherwise: U): T | U {
  try {
    return attempt();
  } catch {
    return otherwise;
  }
}
