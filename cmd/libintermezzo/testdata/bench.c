/* Times a quiet "advance" beside an empty call into the library. Each figure is the median of its batches. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "intermezzo.h"

enum { batches = 201, calls = 500 };

static uint64_t handle;

static void exchange(const char *request) { intermezzo_free(intermezzo_exchange(handle, request)); }
static void advance(void) { exchange("{\"op\":\"advance\",\"ms\":16.667}"); }
static void empty_call(void) { intermezzo_close(0); }

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

static int compare(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static double median_time(void (*call)(void)) {
    double times[batches];
    for (int batch = 0; batch < batches; batch++) {
        double start = microseconds();
        for (int i = 0; i < calls; i++) call();
        times[batch] = (microseconds() - start) / calls;
    }
    qsort(times, batches, sizeof *times, compare);
    return times[batches / 2];
}

static void report(const char *when) {
    double empty = median_time(empty_call), quiet = median_time(advance);
    printf("A quiet advance %s: %.2f µs, or %.0f empty calls of %.3f µs.\n", when, quiet, quiet / empty, empty);
}

int main(void) {
    handle = intermezzo_new();
    exchange("{\"op\":\"open\",\"minRank\":0,\"economy\":\"host\"}");
    report("between games");
    exchange("{\"op\":\"start\",\"game\":\"chess\"}");
    report("during a game");
    intermezzo_close(handle);
    return 0;
}
