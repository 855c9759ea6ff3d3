export type DeepReadonly<T> = T extends object ? { readonly [K in keyof T]: DeepReadonly<T[K]> } : T;

/** A copy that may be changed. Only the reducers in this folder make one. */
export type Draft<T> = T extends object ? { -readonly [K in keyof T]: Draft<T[K]> } : T;

export const draftOf = <T>(value: T): Draft<T> => structuredClone(value) as Draft<T>;
