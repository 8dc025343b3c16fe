/** A reason the shop can't start that its owner can mend. The command prints the sentence and no stack. */
export class StartError extends Error {
  override name = 'StartError';
}

/** Gathers reasons, so that the owner hears of them all in one go. */
export class StartErrors {
  readonly messages: string[] = [];

  /** What `read` gives. If it refuses, that is noted, and the result must not be used before `refuseIfAny`. */
  read<Value>(read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      this.note(error);
      return undefined as Value;
    }
  }

  note(error: unknown): void {
    if (!(error instanceof StartError)) throw error;
    this.messages.push(error.message);
  }

  refuseIfAny(): void {
    const [first, second] = this.messages;
    if (!first) return;
    const heading = `The shop cannot start, for ${this.messages.length} reasons:`;
    throw new StartError(second ? [heading, ...this.messages].join('\n- ') : first);
  }
}
