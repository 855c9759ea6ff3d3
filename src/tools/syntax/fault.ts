export interface SyntaxFault {
  /** Without a position, so that it stays the same when lines move. */
  message: string;
  line?: number;
  lastLine?: number;
}
