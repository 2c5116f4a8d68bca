/**
 * The SDK decodes the resource, or the whole stack, anew for each policy that it calls, and that costs far more than
 * any rule. So a call shares what it was given, and each later policy that finds nothing there asks not to be called.
 *
 * Requests interleave, so the subject is shared only with the code that resumes from that same call. Whoever asks at
 * any other time is told to call the policy, which is slower and gives the same findings.
 */
export class Lookahead<Subject> {
  private subject?: Subject;
  private turn = 0;

  /** For a validation to return. A promise runs its reactions back to back: share, the caller's own, withdraw. */
  share(subject: Subject): Promise<void> {
    const resumed: Promise<void> = Promise.resolve().then(() => {
      void resumed.then(() => (this.subject = undefined));
    });
    void resumed.then(() => {
      this.subject = subject;
      this.turn++;
    });
    return resumed;
  }

  /** Makes "can this policy be left out right now?". The SDK asks several times a turn, so the answer is kept. */
  skipWhen(isClean: (subject: Subject) => boolean): () => boolean {
    let answeredTurn = 0;
    let clean = false;
    return () => {
      if (this.subject === undefined) return false;
      if (answeredTurn !== this.turn) clean = isClean(this.subject);
      answeredTurn = this.turn;
      return clean;
    };
  }
}
