const NO_SPACE = /\b(?:ENOSPC|EDQUOT)\b|No space left on device|Disk quota exceeded|Out of diskspace/i;

/** Git reports a full disk only in words. */
export const isDiskFull = (error: unknown): boolean => error instanceof Error && NO_SPACE.test(error.message);
