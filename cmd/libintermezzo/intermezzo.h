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

/* The next two keep a player in a file for you, as the bindings do; see docs/engines.md.
 *
 * intermezzo_open takes the place of the request "open". It takes the bytes of a settings file, and a JSON object of keys
 * to lay over them; either may be NULL. The economy is yours, the date the system's, and "minRank" 0 unless set. The
 * file at path is locked until intermezzo_close, and a damaged one is set aside for the one before it. The reply is that
 * of "open", with what you last kept as its "data". Give it to intermezzo_free. */
char *intermezzo_open(uint64_t handle, const uint8_t *settings, int32_t size, const char *keys, const char *path);

/* Writes the save together with any JSON of yours, such as your gold, in one step that a crash cannot halve. NULL keeps
 * your data as it was. It costs little if nothing has changed, so call it after each reply. To pay each payout once, add it
 * to your data, send "paid", and only then call this. Returns NULL, or else a sentence to give to intermezzo_free. */
char *intermezzo_keep(uint64_t handle, const char *data);

/* The functions below draw the menu and the games for you; see docs/graphics.md. Each returns 1 for yes,
 * 0 for no, or one of these. */
enum { INTERMEZZO_BAD_HANDLE = -1, INTERMEZZO_NOT_OPEN = -2, INTERMEZZO_BAD_ARGUMENT = -3, INTERMEZZO_INTERNAL = -4 };

/* The flags for drawing. With none, the picture is opaque, and dark or in the skin. */
enum {
  INTERMEZZO_LIGHT = 1,         /* the light theme, if there is no skin */
  INTERMEZZO_TRANSPARENT = 2,   /* no background and no backdrop: your game shows through */
  INTERMEZZO_BOARD_ALONE = 4,   /* only a game's board, for a host with its own dialogue and buttons */
  INTERMEZZO_REDUCED_MOTION = 8 /* pieces jump, and there are no effects */
};

/* Lets time pass, like the request "advance" but with no JSON, and says whether there is news: events, a view,
 * a payout or a save. The reply to your next request has them, so then send {"op":"advance","ms":0}.
 * When this and intermezzo_draw both say no, the frame has cost next to nothing. */
int32_t intermezzo_advance(uint64_t handle, double milliseconds);

/* Says whether a menu or a game is on screen. If not, the picture is transparent. */
int32_t intermezzo_showing(uint64_t handle);

/* Brings a picture up to date, and says whether it changed. It has 4 * width * height bytes: red, green,
 * blue and alpha, premultiplied, from the top row down. A side is at most 8192. Pass the same buffer each
 * time and leave its bytes alone; one at another address is filled whole. */
int32_t intermezzo_draw(uint64_t handle, uint8_t *pixels, int32_t width, int32_t height, uint32_t flags);

enum { INTERMEZZO_MOVE, INTERMEZZO_DOWN, INTERMEZZO_UP, INTERMEZZO_ABORT, INTERMEZZO_SCROLL_UP, INTERMEZZO_SCROLL_DOWN };

/* Takes one of those gestures at a pixel of the picture, and says whether it was the picture's and not your
 * game's. What it brings about is in the next reply. */
int32_t intermezzo_point(uint64_t handle, int32_t gesture, int32_t x, int32_t y);

/* Takes a key by its meaning, and says whether it was used: "up", "down", "left", "right", "confirm", "cancel",
 * "next-option" (Tab, which in a game leads to the buttons), "menu", "hint", or another of the protocol's controls. */
int32_t intermezzo_press(uint64_t handle, const char *control);

/* Takes a Unicode character of a move that is being typed, or 8 to take one back, and says whether it was used.
 * After a game R starts the review, and in a menu H opens the history. */
int32_t intermezzo_type(uint64_t handle, int32_t character);

/* A gamepad's buttons, by their places. On an Xbox pad, south is A, east is B, west is X and north is Y. */
enum {
  INTERMEZZO_PAD_UP, INTERMEZZO_PAD_DOWN, INTERMEZZO_PAD_LEFT, INTERMEZZO_PAD_RIGHT,
  INTERMEZZO_PAD_SOUTH, INTERMEZZO_PAD_EAST, INTERMEZZO_PAD_WEST, INTERMEZZO_PAD_NORTH, INTERMEZZO_PAD_START
};

/* Takes the press of one, and says whether it was used. The picture then shows what the buttons do. */
int32_t intermezzo_pad(uint64_t handle, int32_t button);

/* Says whether a cell, such as "e4", is in the picture that was last drawn. If so, bounds gets its x, y, width and height. */
int32_t intermezzo_cell_bounds(uint64_t handle, const char *cell, int32_t bounds[4]);

/* Takes the oldest cue that you have not had yet: "move", "capture", "check", "correct", "wrong", "win", "loss", "draw",
 * "low-time" or "discovered". Returns NULL if there is none, or for a bad handle. The text stays valid, and is not to
 * be freed. The last 32 cues are kept, from the first call of intermezzo_advance or intermezzo_draw on. */
const char *intermezzo_next_cue(uint64_t handle);

/* Returns the size of a cue's sound, which is a WAV file, or 0 if it has none. Copies it to wav if capacity is enough,
 * so ask first with NULL and 0. The sound is the skin's, or else the default one. It works before "open" too. */
int32_t intermezzo_sound(uint64_t handle, const char *cue, uint8_t *wav, int32_t capacity);

/* Read a skin (see docs/skins.md) from the path of a folder or a zip, or from the bytes of a zip, which are not kept.
 * A NULL path means no skin. They work before "open" too. Each returns NULL if all is well. Otherwise the look stays as
 * it was, and you get a sentence with the file and the cause, to give to intermezzo_free. */
char *intermezzo_set_skin(uint64_t handle, const char *path);
char *intermezzo_set_skin_zip(uint64_t handle, const uint8_t *zip, int32_t size);

/* Copies a .ttf, .otf or .ttc file, to draw with before the built-in font. Says whether it is a font. */
int32_t intermezzo_add_font(uint64_t handle, const uint8_t *file, int32_t size);

#ifdef __cplusplus
}
#endif

#endif
