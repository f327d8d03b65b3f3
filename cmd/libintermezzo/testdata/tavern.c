/* Wins against the tavern's cat through a built library, and finds the gold in the save. Run it beside the folder "tavern". */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "intermezzo.h"

#define CHECK(holds) if (!(holds)) { fprintf(stderr, "not so: %s\n", #holds); exit(1); }

static uint8_t settings[1 << 16], pixels[320 * 180 * 4];
static char reply[1 << 20];

static void take(char *text) {
    snprintf(reply, sizeof reply, "%s", text);
    intermezzo_free(text);
}

/* Sends a request in which %s stands for the string that follows a text in the last reply. */
static void send_with(uint64_t handle, const char *request, const char *before) {
    char value[64], filled[256];
    const char *found = strstr(reply, before);
    CHECK(found && sscanf(found + strlen(before), "%63[^\"]", value) == 1);
    snprintf(filled, sizeof filled, request, value);
    take(intermezzo_exchange(handle, filled));
}

static uint64_t open_tavern(void) {
    FILE *file = fopen("tavern/tavern.json", "rb");
    CHECK(file);
    int32_t size = (int32_t)fread(settings, 1, sizeof settings, file);
    fclose(file);
    uint64_t handle = intermezzo_new();
    take(intermezzo_open(handle, settings, size, "{\"seed\":\"1\"}", "Spielst\xc3\xa4nde/save.json"));
    CHECK(!strstr(reply, "\"error\""));
    return handle;
}

int main(void) {
    uint64_t handle = open_tavern();
    CHECK(!intermezzo_set_skin(handle, "tavern/skin"));
    take(intermezzo_exchange(handle, "{\"op\":\"start\",\"game\":\"chess\",\"tier\":\"soot\"}"));
    take(intermezzo_exchange(handle, "{\"op\":\"grant\",\"hints\":9}"));
    while (!strstr(reply, "\"payouts\"")) {
        CHECK(intermezzo_advance(handle, 9000) >= 0);
        CHECK(intermezzo_draw(handle, pixels, 320, 180, 0) == 1);
        take(intermezzo_exchange(handle, "{\"op\":\"input\",\"input\":{\"control\":\"hint\"}}"));
        CHECK(strstr(reply, "\"kind\":\"hint\""));
        memmove(reply, strstr(reply, "\"kind\":\"hint\""), strlen(strstr(reply, "\"kind\":\"hint\"")) + 1);
        send_with(handle, "{\"op\":\"input\",\"input\":{\"control\":\"type\",\"text\":\"%s\"}}", "\"action\":\"");
        CHECK(!intermezzo_keep(handle, NULL));
    }
    send_with(handle, "{\"op\":\"paid\",\"id\":\"%s\"}", "\"payouts\":[{\"id\":\"");
    CHECK(!intermezzo_keep(handle, "{\"gold\":15}"));
    intermezzo_close(handle);

    intermezzo_close(open_tavern());
    CHECK(strstr(reply, "\"data\":{\"gold\":15}") && !strstr(reply, "\"payouts\""));
    puts("paid once");
    return 0;
}
