/* Keeps Go's runtime from breaking the program's signal handlers, as it would break three of .NET's.
 *
 * Go moves every handler to the alternate signal stack. That is too small for .NET to stop a thread for a garbage
 * collection (SIGRTMIN), or to throw on a division by zero (SIGFPE). So those two handlers are left alone. Neither
 * runs on a stack of Go's: its code raises no SIGFPE, and entry.c holds SIGRTMIN back.
 *
 * Go passes on a SIGSEGV that is not its own with every signal blocked. .NET throws on a null reference without
 * returning from the handler, so they would stay blocked. It is given the mask that it asked for.
 */
#include <signal.h>
#include <stddef.h>

static struct sigaction programs_segv;

static void pass_on_segv(int number, siginfo_t *info, void *context) {
  pthread_sigmask(SIG_SETMASK, &((ucontext_t *)context)->uc_sigmask, NULL);
  pthread_sigmask(SIG_BLOCK, &programs_segv.sa_mask, NULL);
  programs_segv.sa_sigaction(number, info, context);
}

/* This is the GNU C library's second name for sigaction. */
int __sigaction(int number, const struct sigaction *wanted, struct sigaction *previous);

/* This library's calls of sigaction come here, and nobody else's, since the symbol is hidden. To put the handlers right
 * after loading would be too late for a signal that comes in between. */
__attribute__((visibility("hidden")))
int sigaction(int number, const struct sigaction *wanted, struct sigaction *previous) {
  int failure = __sigaction(number, number == SIGRTMIN || number == SIGFPE ? NULL : wanted, previous);
  /* Go's first question about a signal is for the handler that it will pass on to. */
  static int asked_about_segv;
  if (failure || number != SIGSEGV || !previous || asked_about_segv) return failure;
  asked_about_segv = 1;
  if (previous->sa_handler != SIG_DFL && previous->sa_handler != SIG_IGN) {
    programs_segv = *previous;
    if (!(previous->sa_flags & SA_NODEFER)) sigaddset(&programs_segv.sa_mask, SIGSEGV);
    previous->sa_sigaction = pass_on_segv;
  }
  return 0;
}
