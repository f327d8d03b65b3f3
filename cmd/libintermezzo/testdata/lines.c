/* Does through the library what "intermezzo serve" does. */
#include <stdio.h>
#include <stdlib.h>

#include "intermezzo.h"

int main(void) {
    uint64_t handle = intermezzo_new();
    char *line = NULL;
    size_t capacity = 0;
    for (ssize_t length; (length = getline(&line, &capacity, stdin)) > 0;) {
        if (line[length - 1] == '\n') line[length - 1] = 0;
        char *reply = intermezzo_exchange(handle, line);
        puts(reply);
        intermezzo_free(reply);
    }
    free(line);
    intermezzo_close(handle);
    return 0;
}
