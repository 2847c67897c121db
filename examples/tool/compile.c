/* The compile command: writes a dictionary's image, as bytes or as C source. */
#include "tool.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    unsigned char *bytes;
    size_t size, solver_size, small_solver_size;
    const char *array_name; /* NULL for plain bytes */
} image;

/* Those of C11. A name that only C++ or a later C reserves still serves a C99 program. */
static const char keywords[] =
    " auto break case char const continue default do double else enum extern float for goto if"
    " inline int long register restrict return short signed sizeof static struct switch typedef"
    " union unsigned void volatile while _Alignas _Alignof _Atomic _Bool _Complex _Generic"
    " _Imaginary _Noreturn _Static_assert _Thread_local ";

static void check_identifier(const char *name) {
    bool valid = *name && !isdigit((unsigned char)*name);
    for (const char *c = name; *c; c++)
        valid &= isalnum((unsigned char)*c) || *c == '_';
    if (!valid)
        fail("--c-array takes a C identifier, not \"%s\"", name);
    for (const char *found = keywords; (found = strstr(found + 1, name));)
        if (found[-1] == ' ' && found[strlen(name)] == ' ')
            fail("--c-array cannot take %s, which is a keyword of C", name);
}

static void define(FILE *out, const char *name, const char *suffix, size_t value) {
    fputs("#define ", out);
    for (const char *c = name; *c; c++)
        fputc(toupper((unsigned char)*c), out);
    fprintf(out, "_%s %zu\n", suffix, value);
}

/* The words go in as numbers, so none can be read as code. */
static void write_image(FILE *out, const void *content) {
    const image *image = content;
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

/* `path` may be NULL. */
static bool is_file_of(const char *path, file_facts file) {
    return path && is_same_file(file, is_standard_input(path) ? facts_of_stream(stdin)
                                                              : facts_of_path(path));
}

static bool is_being_read(const arguments *args, file_facts file) {
    for (option o = 0; o < OPTIONS; o++)
        if (names_a_list(o) && is_file_of(args->value[o], file))
            return true;
    return false;
}

static bool write_and_close(FILE *out, const image *image) {
    if (!out)
        return false;
    write_image(out, image);
    bool written = fflush(out) == 0 && !ferror(out);
    return fclose(out) == 0 && written;
}

static void save(const arguments *args, const image *image) {
    const char *path = args->value[OPT_OUTPUT];
    bool to_standard_output = strcmp(path, "-") == 0, written;
    file_facts old = to_standard_output ? facts_of_stream(stdout) : facts_of_path(path);
    if (is_being_read(args, old))
        fail("%s is a word list that is being read; choose another output",
             to_standard_output ? "standard output" : path);
    /* Such as /dev/stdout, which the shell may have opened to append. */
    FILE *inherited = to_standard_output ? NULL : inherited_output(old);
    /* An image that was read may be replaced whole, but not written into. */
    if ((to_standard_output || inherited) && is_file_of(args->value[OPT_IMAGE], old))
        fail(
            "the output is open on the image that is being read; to replace that, name it with -o");
    if (to_standard_output) {
        if (!image->array_name && is_terminal(stdout))
            fail("an image is binary; send it to a file or a pipe");
        write_image(stdout, image);
        return;
    }
    if (inherited || (old.exists && !old.is_regular))
        written = write_and_close(inherited ? inherited : open_file(path, "wb"), image);
    else if (old.is_read_only)
        fail("%s is read-only", path);
    else
        written = replace_file(path, write_image, image);
    if (!written)
        fail("%s: %s", path, strerror(errno));
}

/* `text` is numbers and ranges, parted by commas. */
static word_ladder_dict *with_lengths(const word_ladder_dict *dict, const char *text) {
    size_t *lengths = allocate(WORD_LADDER_MAX_LETTERS + 1, sizeof *lengths);
    char *copy = strcpy(allocate(strlen(text), 1), text);
    for (char *item = strtok(copy, ","); item; item = strtok(NULL, ",")) {
        char *dash = strchr(item + 1, '-');
        if (dash)
            *dash = '\0';
        uint64_t first = parse_number("--letters", item, 1, UINT32_MAX);
        uint64_t last = dash ? parse_number("--letters", dash + 1, first, UINT32_MAX) : first;
        for (size_t letters = (size_t)first; letters <= last && letters <= WORD_LADDER_MAX_LETTERS;
             letters++)
            lengths[letters] = letters;
    }
    word_ladder_dict *part;
    must(word_ladder_dict_with_lengths(dict, lengths, WORD_LADDER_MAX_LETTERS + 1, &part));
    if (word_ladder_dict_word_count(part) == 0)
        fail("the list has no words of %s letters", text);
    free(copy);
    free(lengths);
    return part;
}

int run_compile(const job *job) {
    image image = {.array_name = job->args.value[OPT_C_ARRAY]};
    if (image.array_name)
        check_identifier(image.array_name);

    const char *lengths = job->args.value[OPT_LETTERS];
    word_ladder_dict *part = lengths ? with_lengths(job->dict, lengths) : NULL;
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
