/**
 * The SDK decodes the resource, or the whole stack, anew for each policy that it calls, and that costs far more than
 * any rule. So a call shares what it was given, and each later policy that finds nothing there asks not to be called.
 *
 * Requests interleave, so the subject is shared only with the code that resumes from that same call. Whoever asks at
 * any other time sees none, and has the policy called, which is slower and gives the same findings.
 */
export class Lookahead<Subject> {
  subject?: Subject;

  /** For a validation to return. A promise runs its reactions back to back: share, the caller's own, withdraw. */
  share(subject: Subject): Promise<void> {
    const resumed: Promise<void> = Promise.resolve().then(() => {
      void resumed.then(() => (this.subject = undefined));
    });
    void resumed.then(() => (this.subject = subject));
    return resumed;
  }
}
