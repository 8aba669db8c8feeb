/* The clock that `railbird check --run` gives a program. It is preloaded, so these functions take
 * the place of the C library's.
 *
 * Time passes as it would for a person, but nobody waits for it: a line of input takes a second,
 * a sleep is over at once, and each look at the clock takes a moment, so a loop that waits ends.
 */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#define MICROSECONDS_A_SECOND 1000000LL
#define MICROSECONDS_A_LOOK 1000LL

/* The layout of the file that railbird and all the processes of a run share. */
struct shared_clock {
    /* The time at the start, plus the seconds spent on input. Only railbird writes this. */
    volatile int64_t seconds;
    /* The time that the program has spent asleep, or looking at the clock. */
    int64_t microseconds;
};

/* A process that cannot open the shared file keeps a clock of its own. */
static struct shared_clock own_clock;
static struct shared_clock *shared = &own_clock;

/* The shared time when this process started, which `clock` counts from. */
static int64_t started_at;

/* Lets some time pass, and returns the time afterwards in microseconds. */
static int64_t pass(int64_t microseconds) {
    int64_t spent = __atomic_add_fetch(&shared->microseconds, microseconds, __ATOMIC_RELAXED);
    return shared->seconds * MICROSECONDS_A_SECOND + spent;
}

__attribute__((constructor)) static void open_the_shared_clock(void) {
    const char *path = getenv("RAILBIRD_CLOCK");
    int file = path ? open(path, O_RDWR) : -1;
    if (file < 0) return;
    void *mapped = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    if (mapped != MAP_FAILED) shared = mapped;
    started_at = pass(0);
}

static int64_t microseconds_in(const struct timespec *time) {
    return time->tv_sec * MICROSECONDS_A_SECOND + time->tv_nsec / 1000;
}

time_t time(time_t *result) {
    time_t now = pass(MICROSECONDS_A_LOOK) / MICROSECONDS_A_SECOND;
    if (result) *result = now;
    return now;
}

clock_t clock(void) {
    return pass(MICROSECONDS_A_LOOK) - started_at;
}

unsigned sleep(unsigned seconds) {
    pass(seconds * MICROSECONDS_A_SECOND);
    return 0;
}

int usleep(useconds_t microseconds) {
    pass(microseconds);
    return 0;
}

int nanosleep(const struct timespec *length, struct timespec *left) {
    pass(microseconds_in(length));
    return 0;
}

int thrd_sleep(const struct timespec *length, struct timespec *left) {
    return nanosleep(length, left);
}

int clock_nanosleep(clockid_t id, int flags, const struct timespec *time, struct timespec *left) {
    if (!(flags & TIMER_ABSTIME)) return nanosleep(time, left);
    /* The deadline is on a real clock, which has run on a little since the program read it.
     * Rounding up to a hundredth of a second gives the same length in every run. */
    const int64_t step = MICROSECONDS_A_SECOND / 100;
    struct timespec now;
    clock_gettime(id, &now);
    int64_t length = microseconds_in(time) - microseconds_in(&now);
    if (length > 0) pass((length + step - 1) / step * step);
    return 0;
}

/* With no files to wait for, `select` and `poll` are only ways to sleep. */
int select(int files, fd_set *reads, fd_set *writes, fd_set *errors, struct timeval *length) {
    if (length && (files == 0 || !(reads || writes || errors))) {
        pass(length->tv_sec * MICROSECONDS_A_SECOND + length->tv_usec);
        return 0;
    }
    __typeof__(select) *original = dlsym(RTLD_NEXT, "select");
    return original(files, reads, writes, errors, length);
}

int poll(struct pollfd *files, nfds_t count, int milliseconds) {
    if (count == 0 && milliseconds >= 0) {
        pass(milliseconds * 1000LL);
        return 0;
    }
    __typeof__(poll) *original = dlsym(RTLD_NEXT, "poll");
    return original(files, count, milliseconds);
}
