/* The functions of intermezzo.h. Each passes its call on to Go. */
#include <stdlib.h>

#include "_cgo_export.h"
#include "intermezzo.h"

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT
#endif

#ifdef __linux__
#include <signal.h>

/* The handler of SIGRTMIN must not run on one of Go's small stacks; see signals_linux.c. */
static sigset_t hold_signal(void) {
  sigset_t held, before;
  sigemptyset(&held);
  sigaddset(&held, SIGRTMIN);
  pthread_sigmask(SIG_BLOCK, &held, &before);
  return before;
}

static void release_signal(const sigset_t *before) { pthread_sigmask(SIG_SETMASK, before, NULL); }

#define HOLD_SIGNAL_UNTIL_RETURN __attribute__((cleanup(release_signal), unused)) const sigset_t before = hold_signal()
#else
#define HOLD_SIGNAL_UNTIL_RETURN
#endif

EXPORT uint64_t intermezzo_new(void) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoNew();
}

EXPORT char *intermezzo_exchange(uint64_t handle, const char *request) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoExchange(handle, request);
}

EXPORT void intermezzo_free(char *reply) { free(reply); }

EXPORT void intermezzo_close(uint64_t handle) {
  HOLD_SIGNAL_UNTIL_RETURN;
  intermezzoGoClose(handle);
}

EXPORT char *intermezzo_open(uint64_t handle, const uint8_t *settings, int32_t size, const char *keys, const char *path) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoOpen(handle, settings, size, keys, path);
}

EXPORT char *intermezzo_keep(uint64_t handle, const char *data) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoKeep(handle, data);
}

EXPORT int32_t intermezzo_draw(uint64_t handle, uint8_t *pixels, int32_t width, int32_t height, uint32_t flags) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoDraw(handle, pixels, width, height, flags);
}

EXPORT int32_t intermezzo_point(uint64_t handle, int32_t gesture, int32_t x, int32_t y) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoPoint(handle, gesture, x, y);
}

EXPORT int32_t intermezzo_add_font(uint64_t handle, const uint8_t *file, int32_t size) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoAddFont(handle, file, size);
}

EXPORT char *intermezzo_set_skin(uint64_t handle, const char *path) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoSetSkin(handle, path);
}

EXPORT char *intermezzo_set_skin_zip(uint64_t handle, const uint8_t *zip, int32_t size) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoSetSkinZip(handle, zip, size);
}

EXPORT int32_t intermezzo_advance(uint64_t handle, double milliseconds) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoAdvance(handle, milliseconds);
}

EXPORT int32_t intermezzo_showing(uint64_t handle) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoShowing(handle);
}

EXPORT int32_t intermezzo_press(uint64_t handle, const char *control) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoPress(handle, control);
}

EXPORT int32_t intermezzo_type(uint64_t handle, int32_t character) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoType(handle, character);
}

EXPORT int32_t intermezzo_pad(uint64_t handle, int32_t button) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoPad(handle, button);
}

EXPORT int32_t intermezzo_cell_bounds(uint64_t handle, const char *cell, int32_t bounds[4]) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoCellBounds(handle, cell, bounds);
}

EXPORT const char *intermezzo_next_cue(uint64_t handle) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoNextCue(handle);
}

EXPORT int32_t intermezzo_sound(uint64_t handle, const char *cue, uint8_t *wav, int32_t capacity) {
  HOLD_SIGNAL_UNTIL_RETURN;
  return intermezzoGoSound(handle, cue, wav, capacity);
}
