/** A reason the shop can't start that its owner can mend. The command prints the sentence and no stack. */
export class StartError extends Error {
  override name = 'StartError';
}
