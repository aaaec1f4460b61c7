// Sets a program's clock back by an hour, once its folder has a file called "step-back".
#define _GNU_SOURCE
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

int gettimeofday(struct timeval *time, void *zone) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    time->tv_sec = now.tv_sec - (access("step-back", F_OK) == 0 ? 3600 : 0);
    time->tv_usec = now.tv_nsec / 1000;
    return 0;
}
