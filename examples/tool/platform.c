#ifndef _WIN32
#define _XOPEN_SOURCE 700
#endif
#include "platform.h"
#include "tool.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>

static wchar_t *widen(const char *text) {
    int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = allocate((size_t)size, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size);
    return wide;
}

static UINT console_page;

static void restore_console(void) {
    fflush(stdout);
    SetConsoleOutputCP(console_page);
}

char **platform_start(int *argc, char **argv) {
    for (int stream = 0; stream < 3; stream++)
        _setmode(stream, _O_BINARY);
    console_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    if (!wide)
        fail("out of memory");
    argv = allocate((size_t)*argc, sizeof *argv);
    for (int i = 0; i < *argc; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        argv[i] = allocate((size_t)size, 1);
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, argv[i], size, NULL, NULL);
    }
    LocalFree(wide);
    return argv;
}

FILE *open_file(const char *path, const char *mode) {
    wchar_t *wide_path = widen(path), *wide_mode = widen(mode);
    FILE *file = _wfopen(wide_path, wide_mode);
    free(wide_path);
    free(wide_mode);
    return file;
}

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

bool is_terminal(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

static DWORD console_mode;

static void restore_console_mode(void) {
    SetConsoleMode(handle_of(stderr), console_mode);
}

/* A console prints escape sequences as text until it is told otherwise, and an old one refuses. */
bool can_erase_stderr(void) {
    DWORD mode, wanted = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    if (!GetConsoleMode(handle_of(stderr), &mode))
        return false;
    if ((mode & wanted) == wanted)
        return true;
    console_mode = mode;
    return SetConsoleMode(handle_of(stderr), mode | wanted) && atexit(restore_console_mode) == 0;
}

bool is_closed_pipe(int error) {
    return (error == EPIPE || error == EINVAL) && GetFileType(handle_of(stdout)) == FILE_TYPE_PIPE;
}

static file_facts facts_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION found;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &found))
        return (file_facts){.exists = file != INVALID_HANDLE_VALUE};
    return (file_facts){true,
                        !(found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY),
                        found.dwFileAttributes & FILE_ATTRIBUTE_READONLY,
                        found.dwVolumeSerialNumber,
                        (uint64_t)found.nFileIndexHigh << 32 | found.nFileIndexLow,
                        (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow};
}

static HANDLE look_at(const wchar_t *path) {
    return CreateFileW(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

file_facts facts_of_stream(FILE *stream) {
    return facts_of(handle_of(stream));
}

file_facts facts_of_path(const char *path) {
    wchar_t *wide = widen(path);
    HANDLE file = look_at(wide);
    file_facts facts = facts_of(file);
    CloseHandle(file);
    free(wide);
    return facts;
}

FILE *inherited_output(file_facts file) {
    return is_same_file(file, facts_of_stream(stdout)) ? _fdopen(_dup(1), "wb") : NULL;
}

bool replace_file(const char *path, void (*write)(FILE *, const void *), const void *content) {
    enum { LONGEST = 32768 };
    static wchar_t target[LONGEST], temporary[LONGEST + 16];
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, target, LONGEST))
        return errno = ENAMETOOLONG, false;
    HANDLE old = look_at(target);
    GetFinalPathNameByHandleW(old, target, LONGEST, 0);
    CloseHandle(old);
    _snwprintf(temporary, LONGEST + 16, L"%ls.%lu", target, GetCurrentProcessId());

    SetConsoleCtrlHandler(NULL, TRUE);
    int number = _wopen(temporary, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, 0600);
    FILE *out = number < 0 ? NULL : _fdopen(number, "wb");
    if (out)
        write(out, content);
    bool done = out && fflush(out) == 0 && !ferror(out) && _commit(number) == 0;
    done = out && fclose(out) == 0 && done;
    if (done && !MoveFileExW(temporary, target, MOVEFILE_REPLACE_EXISTING))
        done = false, errno = EACCES;
    if (!done && number >= 0)
        DeleteFileW(temporary);
    SetConsoleCtrlHandler(NULL, FALSE);
    return done;
}

#else
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

char **platform_start(int *argc, char **argv) {
    (void)argc;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return argv;
}

FILE *open_file(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool can_erase_stderr(void) {
    return is_terminal(stderr);
}

bool is_closed_pipe(int error) {
    return error == EPIPE;
}

static file_facts facts_of(int status, const struct stat *found) {
    if (status != 0)
        return (file_facts){.exists = false};
    return (file_facts){true,
                        S_ISREG(found->st_mode),
                        !(found->st_mode & 0222),
                        (uint64_t)found->st_dev,
                        (uint64_t)found->st_ino,
                        (uint64_t)found->st_size};
}

file_facts facts_of_stream(FILE *stream) {
    struct stat found;
    return facts_of(fstat(fileno(stream), &found), &found);
}

file_facts facts_of_path(const char *path) {
    struct stat found;
    file_facts facts = facts_of(stat(path, &found), &found);
    facts.is_read_only |= facts.exists && access(path, W_OK) != 0;
    return facts;
}

FILE *inherited_output(file_facts file) {
    struct stat found;
    for (int number = 1; number < 256; number++)
        if (is_same_file(file, facts_of(fstat(number, &found), &found)) &&
            (fcntl(number, F_GETFL) & O_ACCMODE) != O_RDONLY)
            return fdopen(dup(number), "wb");
    return NULL;
}

enum { LONGEST = 4096, MOST_LINKS = 40 };

/* Unlike realpath, this also follows a link to a file that is not there yet. */
static bool follow_links(const char *path, char target[LONGEST]) {
    char link[LONGEST];
    size_t kept = 0;
    for (int links = 0; links < MOST_LINKS; links++) {
        if ((size_t)snprintf(target + kept, LONGEST - kept, "%s", path) >= LONGEST - kept)
            return errno = ENAMETOOLONG, false;
        ssize_t size = readlink(target, link, LONGEST - 1);
        if (size < 0)
            return true;
        link[size] = '\0';
        const char *slash = strrchr(target, '/');
        kept = link[0] == '/' || !slash ? 0 : (size_t)(slash + 1 - target);
        path = link;
    }
    return errno = ELOOP, false;
}

bool replace_file(const char *path, void (*write)(FILE *, const void *), const void *content) {
    char target[LONGEST], temporary[LONGEST + sizeof ".XXXXXX"];
    if (!follow_links(path, target))
        return false;
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", target);
    struct stat old;
    mode_t mask = umask(0), mode = stat(target, &old) == 0 ? old.st_mode & 0777 : 0666 & ~mask;

    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    int number = mkstemp(temporary);
    FILE *out = number < 0 || fchmod(number, mode) != 0 ? NULL : fdopen(number, "wb");
    if (out)
        write(out, content);
    bool done = out && fflush(out) == 0 && !ferror(out) && fsync(number) == 0;
    done = out && fclose(out) == 0 && done && rename(temporary, target) == 0;
    int error = errno;
    if (!done && number >= 0)
        unlink(temporary);
    sigprocmask(SIG_SETMASK, &before, NULL);
    errno = error;
    return done;
}
#endif
