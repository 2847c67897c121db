/* The compile command: writes a dictionary's image, as bytes or as C source. */
#include "tool.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    unsigned char *bytes;
    size_t size, solver_size, small_solver_size;
    const char *array_name; /* NULL for plain bytes */
} image;

static void check_identifier(const char *name) {
    bool valid = *name && !isdigit((unsigned char)*name);
    for (const char *c = name; *c; c++)
        valid &= isalnum((unsigned char)*c) || *c == '_';
    if (!valid)
        fail("--c-array takes a C identifier, not \"%s\"", name);
}

static void define(FILE *out, const char *name, const char *suffix, size_t value) {
    fputs("#define ", out);
    for (const char *c = name; *c; c++)
        fputc(toupper((unsigned char)*c), out);
    fprintf(out, "_%s %zu\n", suffix, value);
}

/* The words go in as numbers, so none can be read as code. */
static void write_image(FILE *out, const image *image) {
    const char *name = image->array_name;
    if (!name) {
        fwrite(image->bytes, 1, image->size, out);
        return;
    }
    fputs("/* A dictionary image from `word-ladder compile`. Include it in one source file. */\n",
          out);
    define(out, name, "SIZE", image->size);
    define(out, name, "DICT_BUFFER_SIZE", WORD_LADDER_DICT_BUFFER_SIZE);
    define(out, name, "SOLVER_BUFFER_SIZE", image->solver_size);
    define(out, name, "SMALL_SOLVER_BUFFER_SIZE", image->small_solver_size);
    fprintf(out, "const unsigned char %s[%zu] = {", name, image->size);
    for (size_t i = 0; i < image->size; i++)
        fprintf(out, "%s0x%02x,", i % 16 ? " " : "\n    ", image->bytes[i]);
    fputs("\n};\n", out);
}

static bool write_and_close(FILE *out, const image *image, bool sync) {
    if (!out)
        return false;
    write_image(out, image);
    bool written = fflush(out) == 0 && !ferror(out) && (!sync || fsync(fileno(out)) == 0);
    return fclose(out) == 0 && written;
}

/* Writes beside the file and then renames, so that a failure leaves an older image whole. */
static void replace_file(const char *path, mode_t mode, const image *image) {
    char *resolved = realpath(path, NULL);
    const char *target = resolved ? resolved : path;
    size_t size = strlen(target) + sizeof ".XXXXXX";
    char *temporary = allocate(size, 1);
    snprintf(temporary, size, "%s.XXXXXX", target);
    int file = mkstemp(temporary);
    if (file < 0 || fchmod(file, mode) != 0 || !write_and_close(fdopen(file, "wb"), image, true) ||
        rename(temporary, target) != 0) {
        int error = errno;
        if (file >= 0)
            unlink(temporary);
        fail("%s: %s", path, strerror(error));
    }
    free(temporary);
    free(resolved);
}

static bool is_being_read(const arguments *args, const struct stat *file) {
    struct stat list;
    for (option o = 0; o < OPTIONS; o++)
        if (names_a_list(o) && args->value[o] && stat(args->value[o], &list) == 0 &&
            list.st_dev == file->st_dev && list.st_ino == file->st_ino)
            return true;
    return false;
}

static void save(const arguments *args, const image *image) {
    const char *path = args->value[OPT_OUTPUT];
    struct stat old;
    if (strcmp(path, "-") == 0) {
        if (!image->array_name && isatty(STDOUT_FILENO))
            fail("an image is binary; send it to a file or a pipe");
        write_image(stdout, image);
    } else if (stat(path, &old) != 0) {
        mode_t mask = umask(0);
        replace_file(path, 0666 & ~mask, image);
    } else if (!S_ISREG(old.st_mode)) {
        if (!write_and_close(fopen(path, "wb"), image, false))
            fail("%s: %s", path, strerror(errno));
    } else if (is_being_read(args, &old)) {
        fail("%s is a word list that is being read; choose another output", path);
    } else {
        replace_file(path, old.st_mode & 0777, image);
    }
}

int run_compile(const job *job) {
    image image = {.array_name = job->args.value[OPT_C_ARRAY]};
    if (image.array_name)
        check_identifier(image.array_name);

    word_ladder_dict *part = NULL;
    size_t letters = (size_t)job->args.number[OPT_LETTERS];
    if (letters > 0) {
        must(word_ladder_dict_with_letters(job->dict, letters, &part));
        if (word_ladder_dict_word_count(part) == 0)
            fail("the list has no words of %zu letters", letters);
    }
    const word_ladder_dict *dict = part ? part : job->dict;
    image.size = word_ladder_dict_image_size(dict);
    image.solver_size = word_ladder_solver_buffer_size(dict);
    image.small_solver_size = word_ladder_solver_small_buffer_size(dict);
    image.bytes = allocate(image.size, 1);
    must(word_ladder_dict_write_image(dict, image.bytes, image.size));

    save(&job->args, &image);
    note("%zu words in an image of %zu bytes; a solver needs %zu",
         word_ladder_dict_word_count(dict), image.size, image.solver_size);
    free(image.bytes);
    word_ladder_dict_free(part);
    return EXIT_YES;
}
