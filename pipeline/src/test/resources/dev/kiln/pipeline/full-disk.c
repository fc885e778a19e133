/*
 * Preloaded into a JVM, makes the calls that need room on a disk fail with ENOSPC, for paths that contain "/disk/".
 *
 * The program steers it by making a folder, which is never really made:
 *   mkdir("/full-disk N 0")  lets N such calls pass and fails the next
 *   mkdir("/full-disk N 1")  the same, and fails all later ones too
 * A negative N fails none. The mkdir succeeds if a call has failed since the one before.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static atomic_int passes = -1, lasting, failed;

static int full(const char *path) {
    if (!strstr(path, "/disk/") || !(atomic_fetch_sub(&passes, 1) == 0 || (failed && lasting))) {
        return 0;
    }
    failed = 1;
    errno = ENOSPC;
    return 1;
}

static int full_descriptor(int descriptor) {
    char link[32], path[4096] = {0};
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    return readlink(link, path, sizeof path - 1) > 0 && full(path);
}

int mkdir(const char *path, mode_t mode) {
    int count, stays;
    if (sscanf(path, "/full-disk %d %d", &count, &stays) == 2) {
        passes = count;
        lasting = stays;
        errno = EPERM;
        return atomic_exchange(&failed, 0) ? 0 : -1;
    }
    return access(path, F_OK) != 0 && full(path) ? -1 : REAL(mkdir)(path, mode);
}

int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return flags & O_CREAT && full(path) ? -1 : REAL(open64)(path, flags, mode);
}

/* A write that fails has often put some of its bytes down. */
ssize_t write(int descriptor, const void *bytes, size_t count) {
    int fails = full_descriptor(descriptor);
    ssize_t written = REAL(write)(descriptor, bytes, fails ? count / 2 : count);
    return fails ? (errno = ENOSPC, -1) : written;
}

ssize_t pwrite64(int descriptor, const void *bytes, size_t count, off64_t offset) {
    int fails = full_descriptor(descriptor);
    ssize_t written = REAL(pwrite64)(descriptor, bytes, fails ? count / 2 : count, offset);
    return fails ? (errno = ENOSPC, -1) : written;
}

int fsync(int descriptor) {
    return full_descriptor(descriptor) ? -1 : REAL(fsync)(descriptor);
}

int rename(const char *from, const char *to) {
    return full(to) ? -1 : REAL(rename)(from, to);
}
