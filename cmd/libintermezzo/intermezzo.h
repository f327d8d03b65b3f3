/* Intermezzo's protocol as a C library; docs/protocol.md has the requests.
 *
 * Any thread may call any function. Calls on one handle take turns. Text is UTF-8 and ends in a zero byte.
 * The library holds Go's runtime, so it cannot be unloaded, and does not work in the child of a fork.
 *
 * Outside Windows, Go has a rule for signal handlers: one that can run while its thread is in this library, or on one of
 * the library's own threads, must have the flag SA_ONSTACK. Loading the library adds that flag to the handlers that exist,
 * so give it to any that you install later. A later handler for SIGSEGV, SIGBUS or SIGURG must also call the one
 * that it replaces. See https://pkg.go.dev/os/signal.
 *
 * On Linux the handlers for SIGFPE and SIGRTMIN are left as they are, as .NET needs, and may do without the flag. SIGRTMIN
 * is blocked during each call. Send it only to threads of your own, and never to the whole process.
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

/* The functions below draw the menu and the games for you; see docs/graphics.md. Each returns 1 for yes,
 * 0 for no, or one of these. */
enum { INTERMEZZO_BAD_HANDLE = -1, INTERMEZZO_NOT_OPEN = -2, INTERMEZZO_BAD_ARGUMENT = -3, INTERMEZZO_INTERNAL = -4 };

/* The flags for drawing. With none, the picture is dark and opaque. */
enum { INTERMEZZO_LIGHT = 1, INTERMEZZO_TRANSPARENT = 2 };

/* Brings a picture up to date, and says whether it changed. It has 4 * width * height bytes: red, green,
 * blue and alpha, premultiplied, from the top row down. A side is at most 8192. Pass the same buffer each
 * time and leave its bytes alone; one at another address is filled whole. */
int32_t intermezzo_draw(uint64_t handle, uint8_t *pixels, int32_t width, int32_t height, uint32_t flags);

enum { INTERMEZZO_MOVE, INTERMEZZO_DOWN, INTERMEZZO_UP, INTERMEZZO_ABORT, INTERMEZZO_SCROLL_UP, INTERMEZZO_SCROLL_DOWN };

/* Takes one of those gestures at a pixel of the picture, and says whether it was the picture's and not your
 * game's. What it brings about is in the next reply. */
int32_t intermezzo_point(uint64_t handle, int32_t gesture, int32_t x, int32_t y);

/* Copies a .ttf, .otf or .ttc file, to draw with before the built-in font. Says whether it is a font. */
int32_t intermezzo_add_font(uint64_t handle, const uint8_t *file, int32_t size);

#ifdef __cplusplus
}
#endif

#endif
