/* The clock that `railbird check --run` gives a program. It is preloaded, so these functions take
 * the place of the C library's.
 *
 * Time passes as it would for a person, but nobody waits for it: a line of input takes a second or
 * two, a pause in the game is over at once, and each look at the clock takes a moment, so a loop
 * that waits ends. All times here are in nanoseconds.
 */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define MICROSECOND 1000LL
#define MILLISECOND (1000 * MICROSECOND)
#define SECOND (1000 * MILLISECOND)

/* A look at the clock takes about as long as a real one. A program that has looked very often is
 * waiting in a loop, and its looks take longer so that the loop soon ends. */
#define QUICK_LOOK 1237
#define MOST_QUICK_LOOKS 1000

/* A real sleep always lasts a little longer than was asked. */
#define OVERSLEEP 73000

/* A longer sleep is no pause in a game. It is more likely to be a watchdog's. */
#define LONGEST_SKIPPED (20 * SECOND)

/* A process that has slept more often than this is waiting for something that it cannot hurry. */
#define MOST_SKIPS 50000

/* The C library's own version of a function. */
#define ORIGINAL(function) ((__typeof__(function) *)dlsym(RTLD_NEXT, #function))

/* The layout of the file that railbird and all the processes of a run share. */
struct shared_clock {
    /* The time at the start, plus the time spent on input. Only railbird writes these two. */
    volatile int64_t given;
    int64_t may_skip_sleeps;
    /* The time that the program has spent asleep, or looking at the clock. */
    int64_t spent;
    int64_t has_skipped_a_sleep;
};

/* A process that cannot open the shared file keeps a clock of its own. */
static struct shared_clock own_clock;
static struct shared_clock *shared = &own_clock;

/* The time when this process started, which `clock` counts from. */
static int64_t started_at;

/* How many sleeps this process has skipped, and their length. */
static int64_t skips, skipped;

/* How often this process has looked at the clock since it last slept or was given input. */
static int64_t looks, given_at_last_look;

/* The real time of this process's last look at fractions of a second, and the real time that it
 * has spent working between such looks. */
static int64_t last_fine_look, worked;

/* Whether this thread has just looked for a key or a child process, and found none. */
static __thread bool has_looked_in_vain;

static int64_t from_timespec(const struct timespec *time) {
    return time->tv_sec * SECOND + time->tv_nsec;
}

static struct timespec to_timespec(int64_t time) {
    return (struct timespec){time / SECOND, time % SECOND};
}

static int64_t real_time(clockid_t id) {
    struct timespec now = {0};
    syscall(SYS_clock_gettime, id, &now);
    return from_timespec(&now);
}

/* Lets some time pass, and returns the time of day afterwards. */
static int64_t pass(int64_t length) {
    return shared->given + worked + __atomic_add_fetch(&shared->spent, length, __ATOMIC_RELAXED);
}

__attribute__((constructor)) static void open_the_shared_clock(void) {
    const char *path = getenv("RAILBIRD_CLOCK");
    int file = path ? open(path, O_RDWR) : -1;
    if (file >= 0) {
        void *mapped = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        if (mapped != MAP_FAILED) shared = mapped;
        close(file);
    } else {
        own_clock.given = real_time(CLOCK_REALTIME);
    }
    started_at = pass(0);
}

/* ---- Reading the time ---- */

static int64_t look(void) {
    if (given_at_last_look != shared->given) looks = 0;
    given_at_last_look = shared->given;
    return pass(++looks <= MOST_QUICK_LOOKS ? QUICK_LOOK : MILLISECOND);
}

/* A program that reads fractions of a second would notice if its own work took no time. One that
 * reads only whole seconds is never charged for it, so it behaves the same in every run. */
static int64_t fine_look(void) {
    int64_t now = real_time(CLOCK_MONOTONIC);
    if (last_fine_look && now - last_fine_look >= MILLISECOND) worked += now - last_fine_look;
    last_fine_look = now;
    return look();
}

static bool is_time_of_day(clockid_t id) {
    return id == CLOCK_REALTIME || id == CLOCK_REALTIME_COARSE || id == CLOCK_TAI;
}

static bool is_stopwatch(clockid_t id) {
    return id == CLOCK_MONOTONIC || id == CLOCK_MONOTONIC_RAW || id == CLOCK_MONOTONIC_COARSE ||
           id == CLOCK_BOOTTIME;
}

/* What a clock says, without the cost of a look. A stopwatch counts only this process's own skipped
 * sleeps, so that a command such as `timeout` is not hurried by the program that it watches. */
static int64_t supplied_time(clockid_t id) {
    return is_time_of_day(id) ? pass(0) : real_time(id) + skipped;
}

int clock_gettime(clockid_t id, struct timespec *result) {
    if (!is_time_of_day(id) && !is_stopwatch(id)) return syscall(SYS_clock_gettime, id, result);
    *result = to_timespec(is_time_of_day(id) ? fine_look() : supplied_time(id));
    return 0;
}

int gettimeofday(struct timeval *result, void *zone) {
    int64_t now = fine_look();
    if (result) *result = (struct timeval){now / SECOND, now % SECOND / MICROSECOND};
    return 0;
}

int timespec_get(struct timespec *result, int base) {
    *result = to_timespec(fine_look());
    return base;
}

/* This is the beginning of `struct timeb`, whose header not every system still has. */
struct seconds_and_milliseconds {
    time_t seconds;
    unsigned short milliseconds;
};

int ftime(struct seconds_and_milliseconds *result) {
    int64_t now = fine_look();
    *result = (struct seconds_and_milliseconds){now / SECOND, now % SECOND / MILLISECOND};
    return 0;
}

time_t time(time_t *result) {
    time_t now = look() / SECOND;
    if (result) *result = now;
    return now;
}

clock_t clock(void) {
    return (look() - started_at) / MICROSECOND;
}

/* ---- Sleeping ---- */

/* Only a pause in the game is skipped. A thread that sleeps beside the game, or between two looks
 * for something, is waiting for an event that would not come any sooner. A read that finds no key
 * leaves EAGAIN behind. */
static bool is_a_pause(int64_t length) {
    bool is_polling = has_looked_in_vain || errno == EAGAIN;
    has_looked_in_vain = false;
    if (errno == EAGAIN) errno = 0;
    return !is_polling && length <= LONGEST_SKIPPED && skips < MOST_SKIPS &&
           syscall(SYS_gettid) == getpid();
}

/* Sleeps, or seems to. Returns the time that is left, which is 0 unless a signal came. */
static int64_t doze(int64_t length) {
    struct timespec left = {0};
    if (shared->may_skip_sleeps && is_a_pause(length)) {
        shared->has_skipped_a_sleep = true;
        skips++;
        skipped += length + OVERSLEEP;
    } else {
        struct timespec whole = to_timespec(length);
        if (ORIGINAL(clock_nanosleep)(CLOCK_MONOTONIC, 0, &whole, &left) != EINTR) left = to_timespec(0);
        last_fine_look = 0;
    }
    looks = 0;
    pass(length - from_timespec(&left) + OVERSLEEP);
    return from_timespec(&left);
}

/* The result of a sleep, as most of the C library's functions give it. */
static int status_of(int64_t left) {
    if (left == 0) return 0;
    errno = EINTR;
    return -1;
}

unsigned sleep(unsigned seconds) {
    return doze(seconds * SECOND) / SECOND;
}

int usleep(useconds_t microseconds) {
    return status_of(doze(microseconds * MICROSECOND));
}

int nanosleep(const struct timespec *length, struct timespec *left) {
    /* A sleep of centuries would overflow. */
    if (length->tv_sec > INT32_MAX) return ORIGINAL(nanosleep)(length, left);
    int64_t rest = doze(from_timespec(length));
    if (rest && left) *left = to_timespec(rest);
    return status_of(rest);
}

int thrd_sleep(const struct timespec *length, struct timespec *left) {
    return nanosleep(length, left);
}

int clock_nanosleep(clockid_t id, int flags, const struct timespec *time, struct timespec *left) {
    if (!(flags & TIMER_ABSTIME)) return nanosleep(time, left) ? EINTR : 0;
    /* The clock has run on a little since the program read it. Rounding up to a millisecond gives
     * the same length in every run. */
    int64_t length = from_timespec(time) - supplied_time(id);
    if (length <= 0) return 0;
    return doze((length + MILLISECOND - 1) / MILLISECOND * MILLISECOND) ? EINTR : 0;
}

/* ---- Waiting for something else ---- */

/* Records what a wait of at most `length` found, and returns that. */
static int after_waiting(int found, int64_t length) {
    has_looked_in_vain = found == 0;
    if (found == 0) pass(length);
    return found;
}

/* With no files to wait for, `select` and `poll` are only ways to sleep. */
int select(int files, fd_set *reads, fd_set *writes, fd_set *errors, struct timeval *limit) {
    int64_t length = limit ? limit->tv_sec * SECOND + limit->tv_usec * MICROSECOND : 0;
    if (limit && (files == 0 || !(reads || writes || errors))) return status_of(doze(length));
    return after_waiting(ORIGINAL(select)(files, reads, writes, errors, limit), length);
}

int poll(struct pollfd *files, nfds_t count, int milliseconds) {
    int64_t length = milliseconds * MILLISECOND;
    if (count == 0 && length >= 0) return status_of(doze(length));
    return after_waiting(ORIGINAL(poll)(files, count, milliseconds), length);
}

pid_t waitpid(pid_t child, int *status, int options) {
    return after_waiting(ORIGINAL(waitpid)(child, status, options), 0);
}

/* The kernel knows only its own clocks, so a deadline on the supplied ones is moved to those. */
static struct timespec for_the_kernel(clockid_t id, const struct timespec *deadline) {
    if (deadline->tv_sec > UINT32_MAX) return *deadline;
    int64_t moved = from_timespec(deadline) - supplied_time(id) + real_time(id);
    return to_timespec(moved > 0 ? moved : 0);
}

int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                           const struct timespec *deadline) {
    /* A condition does not tell which clock it has, but no stopwatch has run for thirty years. */
    clockid_t id = deadline->tv_sec > 1000000000 ? CLOCK_REALTIME : CLOCK_MONOTONIC;
    struct timespec moved = for_the_kernel(id, deadline);
    __typeof__(pthread_cond_timedwait) *original = ORIGINAL(pthread_cond_timedwait);
#ifdef __GLIBC__
    /* Asked for no version, older releases of glibc give one that no program uses any more. */
    void *current = dlvsym(RTLD_NEXT, "pthread_cond_timedwait", "GLIBC_2.3.2");
    if (current) original = current;
#endif
    return original(condition, mutex, &moved);
}

int pthread_cond_clockwait(pthread_cond_t *condition, pthread_mutex_t *mutex, clockid_t id,
                           const struct timespec *deadline) {
    struct timespec moved = for_the_kernel(id, deadline);
    return ORIGINAL(pthread_cond_clockwait)(condition, mutex, id, &moved);
}

int sem_timedwait(sem_t *semaphore, const struct timespec *deadline) {
    struct timespec moved = for_the_kernel(CLOCK_REALTIME, deadline);
    return ORIGINAL(sem_timedwait)(semaphore, &moved);
}

int sem_clockwait(sem_t *semaphore, clockid_t id, const struct timespec *deadline) {
    struct timespec moved = for_the_kernel(id, deadline);
    return ORIGINAL(sem_clockwait)(semaphore, id, &moved);
}
