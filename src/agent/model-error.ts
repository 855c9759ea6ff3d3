/** The chosen model cannot be used. The message names the cause and the setting to fix. */
export class ModelError extends Error {
  override readonly name = "ModelError";
}
