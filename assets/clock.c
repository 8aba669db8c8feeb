/* The clock that `railbird check --run` gives a program. It is preloaded, so these functions take
 * the place of the C library's.
 *
 * Time passes as it would for a person, but nobody waits for it: a line of input takes a second,
 * a sleep is over at once, and each look at the clock takes a moment, so a loop that waits ends.
 */

#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define MICROSECONDS_A_SECOND 1000000LL
#define MICROSECONDS_A_LOOK 1000LL

static long long elapsed_microseconds;

static long long setting(const char *name) {
    const char *value = getenv(name);
    return value ? atoll(value) : 0;
}

static void take_a_line(void) {
    elapsed_microseconds += setting("RAILBIRD_SECONDS_A_LINE") * MICROSECONDS_A_SECOND;
}

/* stdio does not go through `read` below, so its input is noticed by how its buffer has moved. */
static void notice_buffered_input(void) {
#ifdef __GLIBC__
    static char *last_position;
    if (stdin->_IO_read_ptr != last_position) take_a_line();
    /* Rewind a buffer that is used up, or the next line would leave it just as it is now. */
    if (stdin->_IO_read_ptr == stdin->_IO_read_end) {
        stdin->_IO_read_ptr = stdin->_IO_read_end = stdin->_IO_read_base;
    }
    last_position = stdin->_IO_read_ptr;
#endif
}

ssize_t read(int file, void *buffer, size_t size) {
    if (file == STDIN_FILENO) take_a_line();
    return syscall(SYS_read, file, buffer, size);
}

time_t time(time_t *result) {
    notice_buffered_input();
    elapsed_microseconds += MICROSECONDS_A_LOOK;
    time_t now = setting("RAILBIRD_START_TIME") + elapsed_microseconds / MICROSECONDS_A_SECOND;
    if (result) *result = now;
    return now;
}

clock_t clock(void) {
    elapsed_microseconds += MICROSECONDS_A_LOOK;
    return elapsed_microseconds;
}

unsigned sleep(unsigned seconds) {
    elapsed_microseconds += seconds * MICROSECONDS_A_SECOND;
    return 0;
}

int usleep(useconds_t microseconds) {
    elapsed_microseconds += microseconds;
    return 0;
}

int nanosleep(const struct timespec *length, struct timespec *left) {
    elapsed_microseconds += length->tv_sec * MICROSECONDS_A_SECOND + length->tv_nsec / 1000;
    return 0;
}
