/* Intermezzo's protocol as a C library; docs/protocol.md has the requests.
 *
 * Any thread may call any function. Calls on one handle take turns. Text is UTF-8 and ends in a zero byte.
 * The library holds Go's runtime, so it cannot be unloaded, and does not work in the child of a fork.
 */
#ifndef INTERMEZZO_H
#define INTERMEZZO_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the handle of a new player, whose first request must be "open". It is never 0. */
uint64_t intermezzo_new(void);

/* Answers one JSON request. The reply is never NULL: a bad handle or request gets one with an "error".
 * Give it to intermezzo_free. The library keeps neither pointer. */
char *intermezzo_exchange(uint64_t handle, const char *request);

/* Frees a reply. NULL is ignored. */
void intermezzo_free(char *reply);

/* Frees a player. A handle that is closed or unknown is ignored. */
void intermezzo_close(uint64_t handle);

#ifdef __cplusplus
}
#endif

#endif
