/* Checks the built library on Linux: bad pointers and handles, threads, and leaks. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "intermezzo.h"

static void expect(uint64_t handle, const char *request, const char *wanted) {
    char *reply = intermezzo_exchange(handle, request);
    if (!strstr(reply, wanted)) {
        fprintf(stderr, "%.200s\nbrings no %s, but\n%.2000s\n", request ? request : "NULL", wanted, reply);
        exit(1);
    }
    intermezzo_free(reply);
}

static uint64_t open_player(void) {
    uint64_t handle = intermezzo_new();
    expect(handle, "{\"op\":\"open\",\"noDiscovery\":true,\"maxPending\":1000}", "\"status\"");
    return handle;
}

static void check_refusals(void) {
    uint64_t handle = open_player();
    expect(handle, NULL, "\"null-pointer\"");
    expect(handle, "", "\"bad-json\"");
    expect(handle, "{\"op\":\"language\",\"words\":{\"seat.you\":\"K\xe4pt'n\"}}", "not UTF-8");
    expect(0, "{\"op\":\"view\"}", "\"bad-handle\"");
    expect(UINT64_MAX, "{\"op\":\"view\"}", "\"bad-handle\"");

    const size_t largest = 32 << 20;
    char *padded = calloc(largest + 2, 1);
    memset(padded, ' ', largest);
    memcpy(padded, "{\"op\":\"view\"}", 13);
    expect(handle, padded, "\"status\"");
    padded[largest] = ' ';
    expect(handle, padded, "\"too-large\"");
    free(padded);

    intermezzo_free(NULL);
    intermezzo_close(handle);
    intermezzo_close(handle);
    expect(handle, "{\"op\":\"view\"}", "\"bad-handle\"");
}

#define CHECK(holds) if (!(holds)) { fprintf(stderr, "not so: %s\n", #holds); exit(1); }

static void check_pixels(void) {
    static uint8_t pixels[320 * 180 * 4], wav[1 << 16];
    uint64_t handle = open_player();
    int32_t bounds[4];
    char *refusal = intermezzo_set_skin_zip(handle, pixels, 100);
    CHECK(refusal && strstr(refusal, "not a valid zip"));
    intermezzo_free(refusal);
    CHECK(!intermezzo_set_skin(handle, "examples/tavern/skin"));
    CHECK(intermezzo_showing(handle) == 0);
    expect(handle, "{\"op\":\"start\",\"game\":\"chess\"}", "\"view\"");
    CHECK(intermezzo_draw(handle, pixels, 320, 180, INTERMEZZO_REDUCED_MOTION) == 1);
    CHECK(intermezzo_cell_bounds(handle, "e2", bounds) == 1 && bounds[2] == 18);
    CHECK(intermezzo_advance(handle, 16.7) == 0 && !intermezzo_next_cue(handle));
    CHECK(intermezzo_type(handle, 'e') == 1 && intermezzo_type(handle, '4') == 1 && intermezzo_press(handle, "confirm") == 1);
    CHECK(intermezzo_advance(handle, 0) == 1 && !strcmp(intermezzo_next_cue(handle), "move"));
    CHECK(intermezzo_sound(handle, "move", NULL, 0) == intermezzo_sound(handle, "move", wav, sizeof wav) && !memcmp(wav, "RIFF", 4));
    CHECK(intermezzo_pad(handle, INTERMEZZO_PAD_NORTH) == 1 && intermezzo_pad(handle, 99) == INTERMEZZO_BAD_ARGUMENT);
    CHECK(intermezzo_press(handle, NULL) == INTERMEZZO_BAD_ARGUMENT && intermezzo_advance(handle, -1) == INTERMEZZO_BAD_ARGUMENT);
    CHECK(!intermezzo_set_skin(handle, NULL));
    intermezzo_close(handle);
    CHECK(intermezzo_sound(handle, "move", NULL, 0) == INTERMEZZO_BAD_HANDLE && !intermezzo_next_cue(handle));
}

static void *summon_100(void *shared) {
    for (int i = 0; i < 100; i++) {
        uint64_t own = open_player();
        expect(*(uint64_t *)shared, "{\"op\":\"summon\"}", "\"discovered\"");
        expect(own, "{\"op\":\"summon\"}", "\"pending\":1,");
        intermezzo_close(own);
    }
    return NULL;
}

static void check_threads(void) {
    uint64_t shared = open_player();
    pthread_t threads[8];
    for (int i = 0; i < 8; i++) pthread_create(&threads[i], NULL, summon_100, &shared);
    for (int i = 0; i < 8; i++) pthread_join(threads[i], NULL);
    expect(shared, "{\"op\":\"view\"}", "\"pending\":800,");
    intermezzo_close(shared);
}

static long resident_kib(void) {
    long pages;
    FILE *file = fopen("/proc/self/statm", "r");
    if (!file || fscanf(file, "%*d %ld", &pages) != 1) exit(1);
    fclose(file);
    return pages * (sysconf(_SC_PAGESIZE) / 1024);
}

/* A round is 250 exchanges: a player who comes and goes, and a game of one who stays. */
static void play_rounds(uint64_t stays, int rounds) {
    for (int round = 0; round < rounds; round++) {
        uint64_t guest = open_player();
        expect(guest, "{\"op\":\"start\",\"game\":\"chess\"}", "\"view\"");
        expect(stays, "{\"op\":\"start\",\"game\":\"microchess\"}", "\"view\"");
        expect(stays, "{\"op\":\"input\",\"input\":{\"control\":\"resign\"}}", "\"save\"");
        for (int i = 0; i < 123; i++) {
            expect(stays, "{\"op\":\"advance\",\"ms\":16}", "\"protocol\"");
            expect(guest, "{\"op\":\"dance\"}", "\"unknown-op\"");
        }
        intermezzo_close(guest);
    }
}

/* The smallest block that malloc gives out, lost in every exchange, would come to 30 MiB. */
static void check_leaks(void) {
    uint64_t stays = open_player();
    play_rounds(stays, 400);
    long before = resident_kib();
    play_rounds(stays, 4000);
    long after = resident_kib();
    printf("Resident memory: %ld KiB before a million exchanges, and %ld KiB after.\n", before, after);
    if (after > before + 4096) exit(1);
    intermezzo_close(stays);
}

int main(void) {
    check_leaks(); /* first, while there is no spare memory that could hide one */
    check_refusals();
    check_pixels();
    check_threads();
    return 0;
}
